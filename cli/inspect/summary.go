package inspect

import (
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/util/duration"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/plan"
	"github.com/sparkwarden/sparkwarden/reconcile/rules"
)

// Paused is the summary of a job that a person has deactivated.
const Paused = "paused"

// summaryOf puts a few words in place of Kueue's paragraphs. Our own messages begin with what matters, and stay.
func summaryOf(job *plan.Case) string {
	j, w := job.Facts, mainWorkload(job.Facts)
	var short string
	if w != nil {
		short = strings.Join(rules.ShortOf(w), ", ")
	}
	switch reason := job.Decision.Reason; {
	case reason == rules.Ended || reason == rules.PodsEnding:
		return strings.Trim(outcomeOf(j)+"; "+job.Detail, "; ")
	case w == nil && reason == rules.WaitingForQuota:
		return "waiting for quota"
	case w == nil || len(j.Foreign) > 0 || job.Decision.Stall != "" && reason != rules.Inadmissible && reason != rules.Deactivated:
	case reason == rules.WaitingForQuota && rules.WhyPending(w) == rules.Preempting:
		return "waiting for preempted jobs to stop"
	case reason == rules.WaitingForQuota:
		return strings.TrimSuffix("waiting for quota: "+short, ": ")
	case reason == rules.Inadmissible && short != "":
		return "larger than its queue: " + short
	case reason == rules.Inadmissible:
		return "cannot be admitted: " + w.Condition(kueue.QuotaReserved).Message
	case reason == rules.Running && job.GatedExecutors > 0 && job.ExcessPods == 0:
		summary := "waiting for " + kube.Plural(job.GatedExecutors, "more executor")
		if lost := rules.History(j).LostExecutors; lost > 0 {
			summary += fmt.Sprintf("; %d lost", lost)
		}
		return summary
	case reason == rules.BackingOff:
		return strings.TrimSuffix("retries in "+duration.HumanDuration(max(w.RequeueAt.Sub(j.Now), 0))+" after "+w.Condition(kueue.Evicted).Reason, " after ")
	case reason == rules.Deactivated:
		return pausedBy(j, w)
	case reason == rules.NoVerdict:
		return "waiting, with no verdict from Kueue"
	case job.State != rules.StateStopping || !w.Is(kueue.Evicted):
	case reason == rules.WaitingForStop:
		return evictedBy(j, w) + "; " + rules.WhyNotStopped(j)
	case reason == rules.BeingStopped:
		return evictedBy(j, w) + "; being stopped"
	default:
		return evictedBy(j, w) + "; " + job.Detail
	}
	return job.Detail
}

func pausedBy(j *rules.Job, w *kueue.Workload) string {
	cause := rules.DeactivatedFor(j, w)
	if cause == "" {
		return Paused
	}
	return "paused by Kueue: " + cause
}

func evictedBy(j *rules.Job, w *kueue.Workload) string {
	switch preemptor := j.Preemptor(w); {
	case preemptor != "":
		return "preempted for " + preemptor
	case w.Deactivated():
		return pausedBy(j, w)
	}
	return "evicted: " + w.Condition(kueue.Evicted).Reason
}
