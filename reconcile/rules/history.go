package rules

import (
	"cmp"
	"strings"
	"time"

	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/stored"
)

// History is the job's stored past, with what its present Workload adds to that.
func History(j *Job) stored.Past {
	past, w := stored.PastOf(j.Annotations, j.Object.UID), j.Workload
	switch {
	case j.GrowsOnly:
		return past.Including(lossesOf(j))
	case w == nil || w.Is(kueue.QuotaReserved) && past.Through == admissionFingerprint(w):
		return past
	case !w.Is(kueue.QuotaReserved) && (w.Deactivated() || w.Is(kueue.Finished)):
		return past
	}
	began, ended := cmp.Or(past.WaitingSince, w.QueuedAt(j.Now)), j.Now
	evicted := w.Is(kueue.QuotaReserved) && w.Is(kueue.Evicted)
	switch {
	case w.Is(kueue.Admitted):
		ended = w.Since(kueue.Admitted)
	case evicted:
		ended = w.Since(kueue.Evicted)
	}
	past = past.Waited(ended.Sub(began)).Including(lossesOf(j))
	past.Through, past.WaitingSince = admissionFingerprint(w), time.Time{}
	if !evicted {
		return past
	}
	eviction := stored.Eviction{At: w.Since(kueue.Evicted), Reason: w.Condition(kueue.Evicted).Reason, For: j.Preemptor(w)}
	if !strings.HasPrefix(eviction.Reason, "Deactivated") {
		past.WaitingSince = eviction.At
	}
	past.Reclaimed = past.Reclaimed || w.Is(kueue.Preempted) && strings.HasPrefix(w.Condition(kueue.Preempted).Reason, "InCohort")
	return past.Evicted(eviction)
}

// remembering follows a write that ends the job's admission with a note of what that admission came to.
//
// The note is not part of the stop: a job whose annotations are full would then escape eviction. And it is
// written only to a job that has stopped, since a write during a submission can make Kubeflow fail it.
func remembering(j *Job, w *kueue.Workload, write Write) Write {
	if w != j.Workload || !j.Held || !j.Acknowledged || j.Silent || j.Ended == Yes {
		return write
	}
	if history := unrecordedHistory(j); history != "" {
		note := j.Object.Patching(Annotation(stored.History, history), Queueing, "remember its waits and evictions")
		write.Then = []Write{note}
	}
	return write
}

// unrecordedHistory is the annotation that counts the job's present reservation, or empty if that needs no write.
func unrecordedHistory(j *Job) string {
	if w := j.Workload; !w.Reserved() || stored.PastOf(j.Annotations, j.Object.UID).Through == admissionFingerprint(w) {
		return ""
	}
	return History(j).String()
}
