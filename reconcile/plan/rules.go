package plan

import (
	"slices"
	"time"

	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

// A rule reports whether it applies. The first that does has the last word on the job.
type rule func(*jobPlan) bool

var rules = []rule{
	(*jobPlan).skipUnreadable,
	(*jobPlan).needKueue,
	(*jobPlan).yieldToOtherController,
	(*jobPlan).manage,
}

// The rules for a job that is not suspended.
var runningRules = []rule{
	(*jobPlan).stopUnadmitted,
	(*jobPlan).stopRevoked,
	(*jobPlan).stopOutgrown,
	(*jobPlan).keepRunning,
}

// The rules for a job that is suspended.
var waitingRules = []rule{
	(*jobPlan).dropUnlabelled,
	(*jobPlan).keepDeactivated,
	(*jobPlan).releaseEvicted,
	(*jobPlan).requeueSpent,
	(*jobPlan).seekAdmission,
}

func (j *jobPlan) applyFirst(rules []rule) {
	for _, applies := range rules {
		if applies(j) {
			return
		}
	}
}

func (j *jobPlan) skipUnreadable() bool {
	if err := j.job.Unreadable; err != nil {
		return j.invalid("the resource cannot be read: " + err.Error())
	}
	for _, w := range j.ownWorkloads() {
		if w.Unreadable != nil {
			return j.invalid("Workload " + w.Name + " cannot be read; delete it: " + w.Unreadable.Error())
		}
	}
	return false
}

// needKueue plans nothing on quota while Workloads are unknown. An API server that has just restarted
// can deny that they exist, so even a missing CRD is not taken for a missing Workload.
func (j *jobPlan) needKueue() bool {
	switch {
	case j.snapshot.NoKueue && j.ended():
		return j.is(Finished, j.job.EndedAt, "")
	case j.snapshot.NoKueue && j.queue == "":
		return j.is(Unqueued, time.Time{}, "")
	case j.snapshot.NoKueue:
		return j.invalid("label " + kueue.QueueLabel + ": the cluster does not serve " + kueue.APIVersion + "; install Kueue, or remove the label")
	case !j.snapshot.Has(snapshot.Source{Topic: snapshot.Workloads, Namespace: j.job.Namespace}):
		return j.undecided("Workloads")
	}
	return false
}

// yieldToOtherController leaves a job with someone else's Workload alone. Ours stays only while nothing else counts its pods.
func (j *jobPlan) yieldToOtherController() bool {
	if len(j.foreign) == 0 {
		return false
	}
	counted := slices.ContainsFunc(j.foreign, (*kueue.Workload).Counted)
	if counted || !j.startedOnAdmission() || j.stopped() {
		for _, w := range j.ownWorkloads() {
			j.deleteWorkload(w, Tidying, "Workload "+j.foreign[0].Name+" of another controller queues this job")
		}
	}
	return j.observe(j.foreign[0])
}

// observe describes a job by a Workload that is not ours.
func (j *jobPlan) observe(w *kueue.Workload) bool {
	detail := "managed by another controller through Workload " + w.Name
	switch {
	case j.ended() && w.Counted():
		return j.is(Ending, j.job.EndedAt, detail)
	case j.ended():
		return j.is(Finished, j.job.EndedAt, detail)
	case w.Counted() && w.Revoked():
		return j.is(Stopping, w.Since(kueue.Evicted), detail)
	case w.Startable() && j.job.IsSuspended():
		return j.is(Launching, w.Since(kueue.Admitted), detail)
	case w.Counted() && w.Is(kueue.Admitted) && !j.job.IsSuspended():
		return j.is(Running, w.Since(kueue.Admitted), detail)
	case !j.job.IsSuspended() && !w.Revoked():
		return j.is(Unadmitted, time.Time{}, detail)
	}
	wait := j.waitOf(w)
	return j.is(wait.state, wait.since, wait.message+"; "+detail)
}

func (j *jobPlan) manage() bool {
	for _, w := range j.duplicates {
		j.deleteWorkload(w, Tidying, "the job has another Workload, "+j.workload.Name)
	}
	if j.recordErr != nil && !j.ended() && (j.queue != "" || j.workload != nil) {
		j.warn(reasonRecordDamaged, "annotation "+spark.RecordAnnotation+" is damaged, so what the last start added to the spec cannot be removed: "+j.recordErr.Error())
	}
	switch {
	case j.ended():
		j.releaseGrowth()
		j.finishEnded()
	case j.job.IsSuspended():
		j.releaseGrowth()
		j.applyFirst(waitingRules)
	default:
		j.applyFirst(runningRules)
	}
	j.tellEviction()
	j.repairOwnership()
	return true
}
