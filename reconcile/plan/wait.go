package plan

import (
	"fmt"
	"strings"
	"time"
	"unicode"

	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
)

// wait is why a Workload is not admitted.
type wait struct {
	state   State
	since   time.Time
	message string
	// situation changes when the wait does, and not when Kueue merely updates its figures.
	situation string
	unseen    bool
}

func (j *jobPlan) waitOf(w *kueue.Workload) wait {
	result := wait{state: Queued, since: w.QueuedAt(j.now)}
	reservation := w.Condition(kueue.QuotaReserved)
	switch {
	case w.Deactivated():
		result.state, result.since = Deactivated, j.revokedAt(w)
		result.message = "deactivated: set spec.active to true on Workload " + w.Name + " to queue the job again"
		if w.Is(kueue.Evicted) && strings.HasPrefix(w.Condition(kueue.Evicted).Reason, "DeactivatedDueTo") {
			result.message += " (" + w.Condition(kueue.Evicted).Message + ")"
		}
	case w.BackingOff(j.now):
		result.state = Backoff
		result.message = "backing off until " + w.RequeueAt.UTC().Format(time.RFC3339)
		result.situation = result.message
		if w.Is(kueue.Evicted) {
			result.since, result.message = j.revokedAt(w), result.message+" after "+w.Condition(kueue.Evicted).Reason
		}
		return result
	case w.Reserved():
		result.message = "waiting for admission check" + unreadyChecks(w)
	default:
		result.message, result.unseen = "waiting for quota in queue "+w.Spec.QueueName, reservation.Type == ""
		if reservation.Message != "" {
			result.message += ": " + reservation.Message
		}
	}
	result.situation = strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) {
			return -1
		}
		return r
	}, result.message)
	return result
}

func unreadyChecks(w *kueue.Workload) string {
	var checks []string
	for _, check := range w.Checks {
		if check.State != "Ready" {
			checks = append(checks, strings.TrimSuffix(fmt.Sprintf(" %s (%s): %s", check.Name, check.State, check.Message), ": "))
		}
	}
	if len(checks) == 0 {
		return "s to be confirmed by Kueue"
	}
	return strings.Join(checks, ";")
}

func (j *jobPlan) wait() bool { return j.tellWait(j.waitOf(j.workload)) }

func (j *jobPlan) tellWait(wait wait) bool {
	j.announce(wait)
	return j.is(wait.state, wait.since, wait.message)
}

func (j *jobPlan) announce(wait wait) {
	switch {
	case wait.unseen && j.now.Sub(wait.since) < forKueue:
		j.expect(forKueue)
	case wait.state == Queued:
		j.expect(forQuota)
	}
	j.tell(notice{reason: reasonPending, situation: wait.situation, message: wait.message, exclusive: true})
}
