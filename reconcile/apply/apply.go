// Package apply carries a plan out: different jobs side by side, each job's actions in order, events last.
package apply

import (
	"context"
	"errors"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/sparkwarden/sparkwarden/reconcile/plan"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
)

// ErrRaced says that an object is no longer as it was read. That is normal: the next pass plans again.
var ErrRaced = errors.New("not applied")

// Writer is the cluster, as far as writes go. Both methods report a lost race as ErrRaced.
type Writer interface {
	Check(ctx context.Context, guard plan.Guard) error
	Write(ctx context.Context, action plan.Action) error
}

const (
	// minBatch is the least that a pass applies before it puts work off, so that refused writes cannot starve the rest.
	minBatch = 50
	// busyNotices is how many lasting events a pass with other work writes.
	busyNotices = 5
)

// Applier applies plans.
type Applier struct {
	Writer  Writer
	Workers int
	// Done hears of every action that was tried, from several goroutines.
	Done func(action plan.Action, err error)
}

// Outcome counts what became of a plan's actions.
type Outcome struct {
	Applied, Raced, Failed int
	// Deferred counts the jobs and events that were left for the next pass.
	Deferred int
}

// run is one call of Apply.
type run struct {
	Applier
	mu      sync.Mutex
	outcome Outcome
	events  []plan.Action
}

// Apply works through the chains in order. After the time slice it begins only evictions, so that
// the next pass, and any eviction that it finds, need not wait for a burst to drain.
func (a Applier) Apply(ctx context.Context, chains []plan.Chain, slice time.Duration) Outcome {
	r := &run{Applier: a}
	deadline := time.Now().Add(slice)
	overdue := func() bool { return r.outcome.Applied >= minBatch && time.Now().After(deadline) }

	inParallel(ctx, a.Workers, chains, func(chain plan.Chain) {
		if !r.putOff(func() bool { return chain.Urgency < plan.Evicting && chain.Urgency > plan.Telling && overdue() }) {
			r.chain(ctx, chain.Actions)
		}
	})
	busy, notices := r.outcome.Applied > 0, 0
	inParallel(ctx, a.Workers, r.events, func(event plan.Action) {
		if !event.CanWait || !r.putOff(func() bool { notices++; return notices > busyNotices && (busy || overdue()) }) {
			r.try(ctx, event)
		}
	})
	return r.outcome
}

func inParallel[T any](ctx context.Context, workers int, items []T, do func(T)) {
	var group errgroup.Group
	group.SetLimit(workers)
	for _, item := range items {
		if ctx.Err() == nil {
			group.Go(func() error { do(item); return nil })
		}
	}
	_ = group.Wait()
}

func (r *run) putOff(due func() bool) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !due() {
		return false
	}
	r.outcome.Deferred++
	return true
}

func (r *run) chain(ctx context.Context, actions []plan.Action) {
	leadSucceeded := false
	for _, action := range actions {
		switch {
		case ctx.Err() != nil || action.Follows && !leadSucceeded:
		case action.Type == snapshot.EventType:
			r.mu.Lock()
			r.events = append(r.events, action)
			r.mu.Unlock()
		case action.Follows:
			r.try(ctx, action)
		default:
			leadSucceeded = r.try(ctx, action)
		}
	}
}

func (r *run) try(ctx context.Context, action plan.Action) (succeeded bool) {
	var err error
	if action.Guard != nil {
		err = r.Writer.Check(ctx, *action.Guard)
	}
	if err == nil {
		err = r.Writer.Write(ctx, action)
	}
	if err != nil && ctx.Err() != nil {
		return false
	}
	r.Done(action, err)
	r.mu.Lock()
	defer r.mu.Unlock()
	switch {
	case err == nil:
		r.outcome.Applied++
	case errors.Is(err, ErrRaced):
		r.outcome.Raced++
	default:
		r.outcome.Failed++
	}
	return err == nil
}
