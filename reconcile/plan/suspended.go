package plan

import (
	"time"

	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
)

// dropUnlabelled takes a job out of the queue. It stays suspended, with its spec as its user wrote it.
func (j *jobPlan) dropUnlabelled() bool {
	if j.queue != "" {
		return false
	}
	const why = "the job is no longer queued"
	if j.workload != nil && !j.withdraw(why) {
		return true
	}
	if (j.record != nil || j.job.HasGate()) && j.stopped() {
		if change, err := j.job.Restore(j.record); err == nil {
			j.do(Queueing, j.patchJob(change, "remove what the last start added: "+why))
		}
	}
	return j.is(Unqueued, time.Time{}, "suspended")
}

// keepDeactivated keeps the Workload, since deleting it would undo the pause. Kueue has stopped counting it.
func (j *jobPlan) keepDeactivated() bool {
	w := j.workload
	if w == nil || !w.Deactivated() || w.Is(kueue.Finished) {
		return false
	}
	if j.settings.ReleaseInPlace && w.Reserved() && w.Is(kueue.Evicted) {
		j.expect(forOperator)
		if j.stopped() {
			j.patchStatus(w, Tidying, w.ReleaseInPlace(j.now), "release in place: "+w.WhyRevoked())
		}
	}
	return j.wait()
}

func (j *jobPlan) releaseEvicted() bool {
	w := j.workload
	if w == nil || !w.Reserved() || !w.Revoked() {
		return false
	}
	j.state.Since = j.revokedAt(w)
	switch {
	case !j.drained(w, w.WhyRevoked()):
		return true
	case j.settings.ReleaseInPlace && !w.Deleting():
		j.release(w, j.patchStatus(w, Evicting, w.ReleaseInPlace(j.now), "release in place: "+w.WhyRevoked()))
	case w.BackingOff(j.now):
		// Deleting the Workload would forget the backoff, so it stays, holding nothing.
		j.reclaim(w, nil)
		return j.wait()
	default:
		j.release(w, j.deleteWorkload(w, Evicting, "release, to queue the job again: "+w.WhyRevoked()))
	}
	return j.is(Stopping, time.Time{}, "stopped; its quota is being released")
}

// requeueSpent replaces a Workload that can start nothing more.
func (j *jobPlan) requeueSpent() bool {
	w := j.workload
	var why string
	switch {
	case w == nil || j.failedToStart():
		return false
	case w.Is(kueue.Finished):
		why = "its Workload has finished, but the job has not"
	case j.startedOnAdmission():
		why = "someone else suspended it"
	case w.Reclaimed():
		why = "its quota was given back"
	default:
		return false
	}
	if !j.withdraw(why) {
		return true
	}
	j.tellAfter(reasonRequeued, "queued again: "+why)
	return j.is(Queued, j.now, "to be queued again: "+why)
}

// seekAdmission keeps the Workload in step with the job, and starts the job once it is admitted.
func (j *jobPlan) seekAdmission() bool {
	w := j.workload
	if !j.knows(snapshot.Source{Topic: snapshot.Classes}) {
		// Someone with access to one namespace only can still be told why the job waits.
		if w != nil && !w.Is(kueue.Admitted) && !w.Is(kueue.Finished) {
			return j.wait()
		}
		return j.undecided("priority classes")
	}
	request, err := j.request()
	if err != nil {
		if w != nil {
			j.withdraw("the job can no longer be sized")
		}
		return j.invalid(err.Error())
	}
	for _, caveat := range request.caveats {
		j.warn(reasonInvalid, caveat)
	}
	switch {
	case w == nil:
		return j.createWorkload(request)
	case !request.matches(w):
		return j.updateWorkload(request)
	case j.failedToStart():
		return j.is(Invalid, w.Since(kueue.Finished), j.tellFailedToStart(w.Condition(kueue.Finished).Message))
	case w.Startable():
		return j.start(request)
	}
	return j.wait()
}

func (j *jobPlan) createWorkload(request *request) bool {
	j.chain.priority, j.state.Quota = request.spec.Priority, request.total()
	j.do(Queueing, j.createChild(kueue.WorkloadType, request.meta(j), request.spec, "queue in "+j.queue+": "+request.String()))
	return j.tellWait(j.waitOf(&kueue.Workload{Spec: request.spec}))
}

// updateWorkload edits the Workload where Kueue allows it, which keeps its place in the queue.
func (j *jobPlan) updateWorkload(request *request) bool {
	w, why := j.workload, "the job changed; it now asks "+j.queue+" for "+request.String()
	if w.Is(kueue.QuotaReserved) || w.Is(kueue.Finished) {
		if !j.withdraw(why) {
			return true
		}
	} else {
		annotations := map[string]*string{shapeAnnotation: &request.digest, elasticAnnotation: nil}
		if request.elastic {
			annotations[elasticAnnotation] = new("true")
		}
		spec := request.spec
		j.patchWorkload(w, Queueing, metaPatch{Annotations: annotations},
			requestPatch{spec.QueueName, spec.PodSets, priorityPatch{spec.Priority, spec.Class}, spec.MaxExecTime}, why)
	}
	j.expect(forKueue)
	return j.is(Queued, w.QueuedAt(j.now), why)
}
