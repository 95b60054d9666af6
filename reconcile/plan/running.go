package plan

import (
	"fmt"
	"strconv"
	"time"

	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/object"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

const (
	// probeAnnotation holds the generation that a job has if its CRD kept the suspend field that we sent.
	probeAnnotation = object.Prefix + "suspend-probe"
	// outgrownAnnotation, on a Workload, names the driver that was running when an edit outgrew it.
	outgrownAnnotation = object.Prefix + "outgrown-by"
)

// stopUnadmitted handles a job that runs without quota. Work that was there before us is never killed.
func (j *jobPlan) stopUnadmitted() bool {
	w := j.workload
	// A damaged record is reported, but is no reason to kill a job that has its quota.
	if w != nil && w.Reserved() && !w.Reclaimed() && (j.startedOnAdmission() || j.recordErr != nil && w.Is(kueue.Admitted)) {
		return false
	}
	switch {
	case j.queue == "":
		return j.runUnqueued()
	case j.everStarted():
		return j.requeue("the admission that it was started on is gone")
	case w != nil || j.recordErr != nil || j.now.Sub(j.job.CreatedAt(j.now)) < j.settings.StrayGrace:
		return j.suspendStray()
	}
	return j.reportUnadmitted("it is older than the stray grace period, so it is left running; suspend it to queue it")
}

func (j *jobPlan) runUnqueued() bool {
	for _, w := range j.ownWorkloads() {
		j.deleteWorkload(w, Tidying, "the job is no longer queued")
	}
	if j.job.HasGate() {
		j.liftAllGates()
	}
	return j.is(Unqueued, time.Time{}, "")
}

func (j *jobPlan) suspendStray() bool {
	reason := "it is not admitted to queue " + j.queue
	if request, err := j.sizeRequest(); err != nil {
		reason += "; it cannot be queued: " + err.Error()
	} else {
		j.state.Quota = request.total()
		reason += "; it will reserve " + request.String()
	}
	j.suspend(Tidying, reason)
	if j.stopping && j.job.Phase == spark.New {
		j.is(Queued, time.Time{}, "to be suspended: "+reason)
	}
	return true
}

func (j *jobPlan) reportUnadmitted(why string) bool {
	message := "the job runs outside the quota of queue " + j.queue + ": " + why
	j.warn(reasonUnadmitted, message)
	return j.is(Unadmitted, time.Time{}, message)
}

func (j *jobPlan) stopRevoked() bool {
	if !j.workload.Revoked() {
		return false
	}
	j.state.Since = j.revokedAt(j.workload)
	return j.suspend(Evicting, j.workload.WhyRevoked())
}

// stopOutgrown requeues a job whose user edited it beyond its admission. A spec that merely sizes
// differently now, as after an upgrade of ours, is reported and left running.
func (j *jobPlan) stopOutgrown() bool {
	misfit := j.sizeMisfit()
	if j.recordErr == nil {
		if !j.job.EditedSince(j.record) {
			return false
		}
		if misfit == "" {
			misfit = j.placementMisfit()
		}
	}
	if misfit == "" || !j.job.Kind.RerunsOnEdit && j.attemptPredatesEdit() {
		return false
	}
	return j.requeue("it was edited and no longer fits its admission: " + misfit)
}

// attemptPredatesEdit reports whether the attempt under way still runs the admitted spec.
// A restart can come between two passes, so the driver at the time of the edit is noted on the Workload.
func (j *jobPlan) attemptPredatesEdit() bool {
	if j.job.Phase != spark.Active && j.job.Phase != spark.Ending {
		return false
	}
	if !j.knowsPods() || j.driver() == nil {
		return true
	}
	edit, attempt := strconv.FormatInt(j.job.Generation, 10), object.Digest(j.driver().Name, j.driver().UID)
	var notedEdit, notedAttempt string
	if _, err := fmt.Sscan(j.workload.Annotations[outgrownAnnotation], &notedEdit, &notedAttempt); err == nil && notedEdit == edit {
		return notedAttempt == attempt
	}
	j.annotate(j.workload, outgrownAnnotation, edit+" "+attempt, "the job was edited; it is queued again before its next attempt")
	return true
}

// sizeMisfit says how the spec asks for more than is reserved, or is empty.
func (j *jobPlan) sizeMisfit() string {
	shape, err := j.currentShape()
	if err != nil {
		return err.Error()
	}
	for _, pod := range []*spark.PodShape{&shape.Leader, &shape.Workers} {
		if size := j.workload.Set(string(pod.Role)).Size; !pod.Requests.Within(size) {
			return fmt.Sprintf("each %s requests %s, and %s is reserved", pod.Role, pod.Requests, size)
		}
	}
	switch granted := j.workload.Set(string(shape.Workers.Role)).Granted; {
	case j.elastic() && !j.job.HasGate():
		return "its executors no longer have the scheduling gate " + spark.QuotaGate.Name
	case !j.elastic() && shape.Max > granted:
		return fmt.Sprintf("it can run %d %ss, and %d are reserved", shape.Max, shape.Workers.Role, granted)
	}
	return ""
}

// placementMisfit says how the pods might no longer land on the admitted flavors, or is empty.
func (j *jobPlan) placementMisfit() string {
	shape, err := j.job.Size(j.job.UserSpec(j.record))
	if err != nil {
		return err.Error()
	}
	for _, pod := range []*spark.PodShape{&shape.Leader, &shape.Workers} {
		if admitted := j.workload.Set(string(pod.Role)).Placement; admitted != "" && admitted != pod.Template.Spec.Placement() {
			return "the " + string(pod.Role) + "'s placement changed"
		}
	}
	if !j.job.Keeps(j.record) {
		return "what the admission added to its pod templates was removed"
	}
	return ""
}

func (j *jobPlan) requeue(why string) bool {
	j.suspend(Evicting, why)
	if j.stopping {
		j.tellAfter(reasonRequeued, "stopped, to be queued again: "+why)
	}
	return true
}

// suspend stops the job, unless that would run a finished one again. It sends no other field of
// the spec, since Kubeflow takes any other edit as a request to rerun.
func (j *jobPlan) suspend(urgency Urgency, reason string) bool {
	if j.cannotSuspend() {
		return j.reportUnadmitted(noSuspendField)
	}
	mayHaveFinished := j.job.Phase == spark.Active || j.job.Phase == spark.New
	if mayHaveFinished && !j.knowsPods() {
		return j.undecided("the job's pods")
	}
	if j.job.Phase == spark.Ending || mayHaveFinished && j.driver() != nil && j.driver().Exited {
		return j.is(Ending, time.Time{}, "the driver has finished; waiting for the operator to record that")
	}
	change := spark.Change{Spec: []byte(`{"suspend":true}`)}
	if j.job.Suspend == nil && j.job.Generation > 0 {
		change.Annotations = map[string]*string{probeAnnotation: new(strconv.FormatInt(j.job.Generation+1, 10))}
	}
	j.do(urgency, j.patchJob(change, "suspend: "+reason))
	j.stopping = true
	j.expect(forOperator)
	return j.is(Stopping, time.Time{}, reason)
}

const noSuspendField = "spec.suspend: its CRD has no such field; upgrade to Kubeflow's operator 2.4 or Apache's 1.1, CRDs included"

// cannotSuspend spots a CRD that drops the field. A manifest that no server has seen tells nothing of that.
func (j *jobPlan) cannotSuspend() bool {
	if j.job.Suspend != nil {
		return false
	}
	if j.job.Kind.DefaultsSuspend {
		return !j.job.Created.IsZero()
	}
	return j.job.Annotations[probeAnnotation] == strconv.FormatInt(j.job.Generation+1, 10)
}
