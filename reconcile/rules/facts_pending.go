package rules

import (
	"slices"
	"strings"

	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
)

// Pending is what Kueue has said of a Workload without a reservation.
type Pending string

// The answers that we tell apart.
const (
	Unanswered Pending = ""
	NoRoom     Pending = "no room"
	Preempting Pending = "preempting"
	// NeverFits will last until somebody changes the job or its queue.
	NeverFits Pending = "never fits"
	// QueueUnusable is a queue that is missing, stopped or inactive.
	QueueUnusable Pending = "no queue"
)

// Kueue gives most causes the one reason Pending, so only its wording tells them apart. Any that
// we do not know counts as a lack of room.
var (
	passing = []string{"insufficient unused quota", "allows to fit only", "doesn't allow to fit any"}
	lasting = []string{
		"unavailable in ClusterQueue", "doesn't match node affinity", "untolerated taint", "doesn't match ClusterQueue selector",
		"LimitRange constraints", "resources validation failed", "TopologyAwareScheduling", "does not contain the requested level",
	}
)

// WhyPending classifies Kueue's answer.
func WhyPending(w *kueue.Workload) Pending {
	answer := w.Condition(kueue.QuotaReserved)
	switch {
	case answer.Message == "":
		return Unanswered
	case answer.Reason == "Inadmissible":
		return QueueUnusable
	case strings.Contains(answer.Message, "Pending the preemption"):
		return Preempting
	}
	// Kueue words the full request, though a part of it might fit.
	partial := slices.ContainsFunc(w.Sets, func(set kueue.PodSet) bool { return set.MinCount > 0 })
	for ofSet := range strings.SplitSeq(answer.Message, "couldn't assign flavors to pod set") {
		says := func(text string) bool { return strings.Contains(ofSet, text) }
		switch tooLarge := says("> maximum capacity"); {
		case slices.ContainsFunc(passing, says) || tooLarge && partial:
		case tooLarge || slices.ContainsFunc(lasting, says):
			return NeverFits
		}
	}
	return NoRoom
}
