package plan

import (
	"slices"
	"time"

	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

// finishEnded gives back the quota of a job that has ended for good.
func (j *jobPlan) finishEnded() {
	w, detail := j.workload, ""
	if j.stranded() && w != nil {
		detail = "driver " + j.driver().Name + " has ended, but the operator lost track of it and will not record that; delete the job"
		j.warn(reasonStranded, detail)
	}
	if w == nil || w.Is(kueue.Finished) {
		j.is(Finished, j.job.EndedAt, detail)
		return
	}
	if w.Reserved() && !j.drained(w, "the job has ended") {
		j.deleteAbandoned()
		j.is(Ending, j.job.EndedAt, j.state.Detail)
		return
	}
	reason, message := "Succeeded", "the job has ended"
	switch {
	case j.job.Deleting() && j.job.Phase != spark.Ended:
		reason, message = "Failed", "the job is being deleted"
	case j.job.Failed || j.stranded() && !j.driver().Succeeded:
		reason, message = "Failed", "the job has failed"
	}
	j.release(w, j.patchStatus(w, Tidying, w.Finish(reason, message, j.now), message))
	j.is(Finished, j.job.EndedAt, detail)
}

// deleteAbandoned removes the gated executors of a driver that died. Others exit by themselves, but these never start.
func (j *jobPlan) deleteAbandoned() {
	if !j.knowsPods() || j.mayReplaceWorkers() {
		return
	}
	for _, pod := range j.livePods(spark.Executor) {
		if pod.Gated != nil {
			j.deletePod(pod, j.jobGuard(), "the job has ended, and this executor is still gated")
		}
	}
}

// withdraw deletes the job's Workload, once no pod rests on it. It reports whether this pass does.
func (j *jobPlan) withdraw(why string) bool {
	w := j.workload
	if w.Deleting() {
		j.is(Stopping, w.Deleted, "Workload "+w.Name+" is being deleted")
		return false
	}
	return (!w.Reserved() || j.drained(w, why)) && j.deleteWorkload(w, Tidying, why) != nil
}

// drained reports whether the job is stopped. Until then, its quota returns pod by pod.
func (j *jobPlan) drained(w *kueue.Workload, why string) bool {
	if j.stopped() {
		return true
	}
	if j.halted() && j.knowsPods() {
		workers := w.Set(string(j.job.Kind.Workers)).Places()
		if !j.mayReplaceWorkers() {
			workers = j.seats().poolOf(w).used()
		}
		j.reclaim(w, map[string]int32{string(j.job.Kind.Leader): int32(len(j.livePods(j.job.Kind.Leader))), string(j.job.Kind.Workers): workers})
	}
	j.expect(forOperator)
	j.is(Stopping, time.Time{}, j.whyNotStopped()+" ("+why+")")
	return false
}

// mayReplaceWorkers reports whether a driver is still at work. Apache's operator acknowledges a suspension before it deletes one.
func (j *jobPlan) mayReplaceWorkers() bool {
	return slices.ContainsFunc(j.livePods(j.job.Kind.Leader), func(pod *spark.Pod) bool { return !pod.Deleting() && !pod.Exited })
}

// reclaim gives back a Workload's places beyond those in use. Nothing else waits for it to succeed.
func (j *jobPlan) reclaim(w *kueue.Workload, inUse map[string]int32) {
	change, frees := w.Reclaim(inUse)
	if !frees || w.Deactivated() {
		return
	}
	urgency := Tidying
	if w.Revoked() {
		urgency = Evicting
	}
	action := j.patchStatus(w, urgency, change, "reclaim the quota of pods that are gone")
	if !slices.ContainsFunc(w.Sets, func(set kueue.PodSet) bool { return inUse[set.Name] > 0 }) {
		j.release(w, action)
	}
}

// release marks the action, if there is one, that frees the last of an evicted Workload's quota.
func (j *jobPlan) release(w *kueue.Workload, action *Action) {
	if action != nil && w.Is(kueue.Evicted) && w.Counted() && w.HasPlaces() {
		action.Releases = new(j.hold(w))
	}
}

// releaseGrowth gives back the further Workloads of a job that is stopping or has ended.
func (j *jobPlan) releaseGrowth() {
	if len(j.growth) == 0 {
		return
	}
	mayRelease := j.halted() && j.knowsPods() && !j.mayReplaceWorkers()
	seats := j.seats()
	for _, w := range j.growth {
		switch pool := seats.poolOf(w); {
		case !w.Reserved():
			j.deleteWorkload(w, Tidying, "the job needs no more executors")
		case !mayRelease:
		case pool.used() == 0:
			j.release(w, j.deleteWorkload(w, Evicting, "the job has stopped, and these executors are gone"))
		default:
			j.reclaim(w, pool.inUse())
		}
	}
}

func (p *planner) revokedAt(w *kueue.Workload) time.Time {
	if w.Is(kueue.Evicted) {
		return w.Since(kueue.Evicted)
	}
	return p.now
}
