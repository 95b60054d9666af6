package simulation

import (
	"slices"

	"github.com/sparkwarden/sparkwarden/reconcile/plan"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
)

// A mutation breaks the product from outside: in what it reads, or in what it planned. The zero value breaks nothing.
type mutation struct {
	// drop removes actions, and change edits them.
	drop   func(plan.Action) bool
	change func(*plan.Action)
	// misread edits the snapshot. It must replace what it changes, since snapshots share their objects.
	misread                           func(*snapshot.Snapshot)
	workloadsFirst, failedReadIsEmpty bool
}

func (w *world) mutate(m mutation) *world {
	w.mutation = m
	return w
}

func (m mutation) applyTo(actions []plan.Action) []plan.Action {
	if m.drop != nil {
		actions = slices.DeleteFunc(actions, m.drop)
	}
	for i := 0; m.change != nil && i < len(actions); i++ {
		m.change(&actions[i])
	}
	return actions
}

func (m mutation) blind(s *snapshot.Snapshot) {
	if m.misread != nil {
		m.misread(s)
	}
}
