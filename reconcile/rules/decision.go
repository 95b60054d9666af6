package rules

import (
	"cmp"
	"slices"
	"time"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
)

// Decision is what to write for one job, what to say of it, and what must still be read. The zero value is nothing.
type Decision struct {
	// Reason gives the job's state. A decision without one only adds to another.
	Reason Reason
	// Detail words the reason for people. No code reads it.
	Detail string
	// Since is when the state began, or zero where the objects do not tell.
	Since  time.Time
	Stall  Stall
	Effect Effect

	Writes []Write
	Events []Occurrence
	Needs  []snapshot.Source
	// Patience is how long after a write it is worth looking for another controller's answer.
	Patience time.Duration

	// Asks and Priority describe a Workload that does not exist yet.
	Asks     kube.Resources
	Priority int32
	// GatedPods wait for a place; ExcessPods are larger or more than was reserved.
	GatedPods, ExcessPods int
	// Preemptions counts the recent ones of a job that keeps being preempted.
	Preemptions int
	// HoldsNode is the cordoned node that the job has kept from draining for longest, or nil.
	HoldsNode *kube.Node
	// LookAgain is when the decision may change though no object does, or zero.
	LookAgain time.Time
}

// Effect is what a decision does to the job itself.
type Effect int

// The effects.
const (
	Leaves Effect = iota
	Starts
	Stops
	// Undecided says that something unread might start or stop the job.
	Undecided
)

// How long a pass that wrote is worth repeating.
const (
	// ForKueue covers a Workload that Kueue has yet to look at.
	ForKueue = 10 * time.Second
	// ForOperator covers a stop that the operator has yet to carry out.
	ForOperator = 5 * time.Second
	// ForQuota covers a waiting job, which may get what the write freed.
	ForQuota = time.Second
)

// Because is a decision that gives the job's state.
func Because(reason Reason, detail string) Decision { return Decision{Reason: reason, Detail: detail} }

// Do is a decision that only writes.
func Do(writes ...Write) Decision { return Decision{Writes: writes} }

// Need is a decision that only asks for a read.
func Need(source snapshot.Source) Decision { return Decision{Needs: []snapshot.Source{source}} }

// Expect is a decision that only asks for patience.
func Expect(patience time.Duration) Decision { return Decision{Patience: patience} }

// Applies reports whether the decision gives the job's state.
func (d Decision) Applies() bool { return d.Reason != "" }

// Empty reports whether the decision is nothing.
func (d *Decision) Empty() bool {
	return d.Reason == "" && d.Detail == "" && d.Stall == "" && d.Patience == 0 && len(d.Writes)+len(d.Events)+len(d.Needs) == 0
}

// From sets when the state began.
func (d Decision) From(since time.Time) Decision {
	d.Since = since
	return d
}

// With sets the effect.
func (d Decision) With(effect Effect) Decision {
	d.Effect = effect
	return d
}

// And joins decisions. Where two say the same kind of thing about the job, the earlier stands.
func (d Decision) And(others ...Decision) Decision {
	for i := range others {
		other := &others[i]
		d.Reason, d.Detail, d.Effect = cmp.Or(d.Reason, other.Reason), cmp.Or(d.Detail, other.Detail), cmp.Or(d.Effect, other.Effect)
		d.Stall, d.HoldsNode = cmp.Or(d.Stall, other.Stall), cmp.Or(d.HoldsNode, other.HoldsNode)
		if d.Since.IsZero() {
			d.Since = other.Since
		}
		if d.Asks == nil {
			d.Asks, d.Priority = other.Asks, other.Priority
		}
		d.Writes, d.Events, d.Needs = joined(d.Writes, other.Writes), joined(d.Events, other.Events), joined(d.Needs, other.Needs)
		d.Patience, d.Preemptions = max(d.Patience, other.Patience), max(d.Preemptions, other.Preemptions)
		d.GatedPods, d.ExcessPods = d.GatedPods+other.GatedPods, d.ExcessPods+other.ExcessPods
	}
	return d
}

// joined never writes to its arguments, which other decisions may share.
func joined[T any](first, second []T) []T {
	switch {
	case len(second) == 0:
		return first
	case len(first) == 0:
		return second
	}
	return slices.Concat(first, second)
}
