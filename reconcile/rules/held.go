package rules

import (
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
)

// dropUnqueued takes a job out of the queue.
func dropUnqueued(j *Job) Decision {
	const why = "the job is no longer queued"
	if j.Queue != "" {
		return nothing
	}
	d := Because(NoQueue, "suspended")
	if j.Workload != nil {
		if delay := delayWithdrawal(j, why); delay.Applies() {
			return delay
		}
		d = d.And(Do(withdrawal(j, why)))
	}
	switch {
	case !j.Altered:
		return d
	case j.Stopped() == Yes:
		return d.And(Do(j.Hold.Drop(why)...))
	}
	return d.And(j.NeedPodsIf(j.Stopped()))
}

// keepDeactivated keeps the Workload, since deleting it would undo the pause. Kueue has stopped counting it.
func keepDeactivated(j *Job) Decision {
	w := j.Workload
	if w == nil || !w.Deactivated() || w.Is(kueue.Finished) {
		return nothing
	}
	d := waitOf(j, w)
	// Kueue's clock runs for as long as the Workload is admitted, and would undo each reactivation.
	inPlace := (j.ReleaseInPlace || w.Spec.MaxExecTime != nil) && w.Is(kueue.Evicted) && !j.Silent
	switch {
	case !w.Reserved() || !inPlace && j.Acknowledged && !j.Silent:
		return d
	case j.Stopped() != Yes:
		return d.And(expectStop(j))
	case inPlace:
		return d.And(Do(releaseInPlace(j, w, Tidying)), Expect(ForOperator))
	}
	return d
}

func releaseEvicted(j *Job) Decision {
	w := j.Workload
	if w == nil || !w.Reserved() || !w.Revoked() {
		return nothing
	}
	released := Because(Releasing, "stopped; its quota is being released").From(revokedAt(j, w))
	switch {
	case j.Stopped() != Yes:
		return awaitStop(j, w.WhyRevoked()).From(revokedAt(j, w))
	case (j.ReleaseInPlace || blocksNodes(j, w)) && !w.Deleting() && !j.Silent:
		return released.And(Do(releasing(w, releaseInPlace(j, w, Evicting))))
	case w.BackingOff(j.Now):
		// Deleting the Workload would forget the backoff, so it stays, holding nothing.
		return waitOf(j, w).And(reclaim(j, w, nil))
	}
	return released.And(release(j, w, "release, to queue the job again: "+w.WhyRevoked()))
}

// requeueSpent replaces a Workload that can start nothing more.
func requeueSpent(j *Job) Decision {
	var why string
	switch w := j.Workload; {
	case w == nil || failedToStart(w):
		return nothing
	case w.Is(kueue.Finished):
		why = "its Workload has finished, but the job has not"
	case j.OnAdmission:
		why = "someone else suspended it"
	case w.Reclaimed():
		why = "its quota was given back"
	case j.Silent:
		why = "its operator does not answer"
	default:
		return nothing
	}
	return requeueWorkload(j, why)
}

func requeueWorkload(j *Job, why string) Decision {
	if delay := delayWithdrawal(j, why); delay.Applies() {
		return delay
	}
	return Because(Requeueing, "to be queued again: "+why).From(j.Now).
		And(Do(withdrawal(j, why).Reporting(EventRequeued, "queued again: "+why)))
}
