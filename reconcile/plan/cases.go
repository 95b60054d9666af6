package plan

import (
	"slices"
	"time"

	"github.com/sparkwarden/sparkwarden/reconcile/rules"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
)

// Case is one job with all that the planner knew and decided of it.
type Case struct {
	JobState
	Facts *rules.Job
	// Decision includes what was decided of the job's budgets.
	Decision rules.Decision
	Writes   []rules.Write
}

// Cases plans as Plan does, and keeps what a pass throws away, for commands that explain. The order is that of Result.Jobs.
func Cases(s *snapshot.Snapshot, settings Settings, now time.Time) (cases []*Case) {
	p := newPlanner(s, settings, now)
	p.keep = func(c *Case) { cases = append(cases, c) }
	p.plan()
	slices.SortStableFunc(cases, func(a, b *Case) int { return compareKeys(a.Key, b.Key) })
	return cases
}
