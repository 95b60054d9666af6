package plan

import (
	"strconv"
	"time"

	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/object"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

// probeAnnotation holds the generation that a job has if its CRD kept the suspend field that we sent.
const probeAnnotation = object.Prefix + "suspend-probe"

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
	mayHaveFinished := j.job.Phase == spark.Active || j.job.Phase == spark.New || j.job.Phase == spark.Submitting
	if mayHaveFinished && !j.knowsPods() {
		return j.undecided("the job's pods")
	}
	if j.job.Phase == spark.Ending || mayHaveFinished && j.driverFinished() {
		return j.is(Ending, time.Time{}, "the driver has finished; waiting for the operator to record that")
	}
	change := spark.Change{Spec: []byte(`{"suspend":true}`)}
	// Where the field is dropped, the probe is the only change. During a submission, that would make Kubeflow fail the job.
	if j.job.Suspend == nil && j.job.Generation > 0 && j.job.Phase == spark.Active {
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
