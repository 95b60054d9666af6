package inspect

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/duration"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/plan"
	"github.com/sparkwarden/sparkwarden/reconcile/rules"
	"github.com/sparkwarden/sparkwarden/reconcile/stored"
)

// Paused is the summary of a job that a person has deactivated.
const Paused = "paused"

// Kueue says what is short only in words.
var (
	shortOf  = regexp.MustCompile(`insufficient unused quota for (\S+) in flavor`)
	tooLarge = regexp.MustCompile(`insufficient quota for (\S+) in flavor`)
)

// summaryOf puts a few words in place of Kueue's paragraphs. Our own messages begin with what matters, and stay.
func summaryOf(job *plan.Case) string {
	j, w := job.Facts, mainWorkload(job.Facts)
	switch reason := job.Decision.Reason; {
	case reason == rules.Ended || reason == rules.PodsEnding:
		return strings.Trim(outcomeOf(j)+"; "+job.Detail, "; ")
	case w == nil && reason == rules.WaitingForQuota:
		return "waiting for quota"
	case w == nil || len(j.Foreign) > 0 || job.Decision.Stall != "" && reason != rules.Inadmissible && reason != rules.Deactivated:
	case reason == rules.WaitingForQuota && rules.WhyPending(w) == rules.Preempting:
		return "waiting for preempted jobs to stop"
	case reason == rules.WaitingForQuota:
		return strings.TrimSuffix("waiting for quota: "+resourcesIn(shortOf, w), ": ")
	case reason == rules.Inadmissible && resourcesIn(tooLarge, w) != "":
		return "larger than its queue: " + resourcesIn(tooLarge, w)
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
	case job.State == plan.Stopping && w.Is(kueue.Evicted):
		return evictedBy(j, w) + "; " + cmp.Or(beforeBracket(job), "being stopped")
	}
	return job.Detail
}

func beforeBracket(job *plan.Case) string {
	if job.Decision.Reason == rules.BeingStopped {
		return ""
	}
	text, _, _ := strings.Cut(job.Detail, " (")
	return text
}

func resourcesIn(pattern *regexp.Regexp, w *kueue.Workload) string {
	var names []string
	for _, match := range pattern.FindAllStringSubmatch(w.Condition(kueue.QuotaReserved).Message, -1) {
		names = append(names, match[1])
	}
	slices.Sort(names)
	return strings.Join(slices.Compact(names), ", ")
}

func pausedBy(j *rules.Job, w *kueue.Workload) string {
	cause, byKueue := strings.CutPrefix(w.Condition(kueue.Evicted).Reason, "DeactivatedDueTo")
	if !byKueue {
		cause = j.Annotation(stored.Deactivated)
	}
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
