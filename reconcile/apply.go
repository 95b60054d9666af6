package reconcile

import (
	"context"
	"errors"
	"math/rand/v2"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/sparkwarden/sparkwarden/reconcile/cluster"
	"github.com/sparkwarden/sparkwarden/reconcile/plan"
	"github.com/sparkwarden/sparkwarden/reconcile/rules"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

// Writer is the cluster, as far as writes go. Both methods report a lost race as cluster.ErrRaced.
type Writer interface {
	Check(ctx context.Context, guard rules.Version) error
	Write(ctx context.Context, action rules.Write) error
}

const (
	// minBatch is the least that a pass applies before it puts work off, so that refused writes cannot starve the rest.
	minBatch = 50
	// podsAtOnce is how many of a job's pods are written side by side before the chain may give way.
	podsAtOnce = 16
	// busyEvents is how many lasting events a pass with other work writes.
	busyEvents = 5
)

// Applier applies plans.
type Applier struct {
	Writer  Writer
	Workers int
	// Done hears of every action that was tried, from several goroutines.
	Done func(action rules.Write, err error)
	// Skipped, if set, hears instead of an Optional action that we have no right to.
	Skipped func(action rules.Write, err error)
	// GiveWay, if set, says when to leave the rest of a namespace's work to a later pass. PutOff hears of each job with work left.
	GiveWay func(namespace string) bool
	PutOff  func(job spark.Key)
}

// Outcome counts what became of a plan's actions.
type Outcome struct {
	Applied, Raced, Failed int
	// Deferred counts the jobs and events that were left for the next pass.
	Deferred int
	// Told counts the events among Applied.
	Events int
}

// run is one call of Apply.
type run struct {
	Applier
	mu       sync.Mutex
	outcome  Outcome
	events   []rules.Write
	recorded map[rules.Target]bool
	refusals refusals
}

// Apply works through the chains in order. After the time slice it begins only evictions, so that
// the next pass, and any eviction that it finds, need not wait for a burst to drain.
func (a Applier) Apply(ctx context.Context, chains []plan.Chain, slice time.Duration) Outcome {
	r := &run{Applier: a, recorded: map[rules.Target]bool{}, refusals: refusals{wasted: map[string]time.Duration{}, lacking: map[right]bool{}}}
	deadline := time.Now().Add(slice)
	overdue := func() bool { return r.outcome.Applied >= minBatch && time.Now().After(deadline) }

	ordinary := func(chain plan.Chain) bool { return chain.Urgency < rules.Evicting && chain.Urgency > rules.Recording }
	r.fairly(ctx, inTurns(chains), ordinary, func(chain plan.Chain) {
		if first := &chain.Writes[0]; !ordinary(chain) || !r.putOff(first, func() bool { return overdue() || r.givesWay(first) }) {
			r.inOrder(ctx, chain.Writes, new(int))
		}
	})

	changes, notices := r.outcome.Applied, 0
	events := make([]plan.Chain, len(r.events))
	for i := range events {
		events[i].Writes = r.events[i : i+1]
	}
	canWait := func(event plan.Chain) bool { return event.Writes[0].CanWait }
	r.fairly(ctx, events, canWait, func(event plan.Chain) {
		first := &event.Writes[0]
		if !canWait(event) || !r.putOff(first, func() bool {
			notices++
			return notices > busyEvents && (changes > 0 || overdue() || r.givesWay(first))
		}) {
			if r.try(ctx, *first) {
				for _, copied := range first.Then {
					r.try(ctx, copied)
				}
			}
		}
	})
	r.outcome.Events = r.outcome.Applied - changes
	return r.outcome
}

// fairly keeps a namespace whose writes are slow to fail from holding up the others. Its chains that can wait
// go last, and get a second allowance in a random order, so that over several passes each has its turn.
func (r *run) fairly(ctx context.Context, chains []plan.Chain, canWait func(plan.Chain) bool, do func(plan.Chain)) {
	for round := 0; round < 2 && len(chains) > 0; round++ {
		clear(r.refusals.wasted)
		var later []plan.Chain
		sideBySide(r.Workers, chains, func(chain plan.Chain) {
			switch {
			case ctx.Err() != nil || len(chain.Writes) == 0:
			case canWait(chain) && r.refusals.wastedMore(chain.Writes[0].Namespace, time.Duration(r.Workers)*wastePerWorker):
				r.mu.Lock()
				defer r.mu.Unlock()
				later = append(later, chain)
			default:
				do(chain)
			}
		})
		rand.Shuffle(len(later), func(i, j int) { later[i], later[j] = later[j], later[i] })
		chains = later
	}
	for _, chain := range chains {
		r.putOff(&chain.Writes[0], func() bool { return true })
	}
}

func (r *run) givesWay(action *rules.Write) bool {
	return r.GiveWay != nil && r.GiveWay(action.Namespace)
}

func (r *run) putOff(action *rules.Write, due func() bool) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !due() {
		return false
	}
	if r.outcome.Deferred++; r.PutOff != nil {
		r.PutOff(action.Job)
	}
	return true
}

// inOrder sends each write, and if it succeeds those that follow it. Writes to pods go side by side.
// A job can have thousands, so after the first few it gives way even in an eviction. Its events are still recorded.
func (r *run) inOrder(ctx context.Context, writes []rules.Write, sent *int) {
	gaveWay := false
	for len(writes) > 0 && ctx.Err() == nil {
		batch := writes[:max(1, leadingPods(writes))]
		first := &batch[0]
		switch writes = writes[len(batch):]; {
		case first.Type == snapshot.EventType:
			r.record(*first)
		case gaveWay || *sent >= podsAtOnce && r.putOff(first, func() bool { return r.givesWay(first) }):
			gaveWay = true
		case first.Type == spark.PodType:
			*sent += len(batch)
			sideBySide(r.Workers, batch, func(write rules.Write) {
				if r.try(ctx, write) {
					r.inOrder(ctx, write.Then, new(int))
				}
			})
		case r.try(ctx, *first):
			*sent++
			r.inOrder(ctx, first.Then, sent)
		}
	}
}

// tell queues an event, once: two refused writes of a job can have the same one.
func (r *run) record(event rules.Write) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.recorded[event.Target] {
		r.recorded[event.Target], r.events = true, append(r.events, event)
	}
}

func (r *run) try(ctx context.Context, action rules.Write) (succeeded bool) {
	if ctx.Err() != nil || action.Optional && r.refusals.lacksRight(action) {
		return false
	}
	began := time.Now()
	err := r.send(ctx, action)
	switch {
	case err == nil:
	case ctx.Err() != nil:
		return false
	case action.Optional && apierrors.IsForbidden(err):
		r.refusals.noteLack(action)
		if r.Skipped != nil {
			r.Skipped(action, err)
		}
		return false
	default:
		r.refusals.waste(action.Namespace, time.Since(began))
		r.recordRefusal(action, err)
	}
	r.Done(action, err)
	r.count(err)
	return err == nil
}

func (r *run) send(ctx context.Context, action rules.Write) error {
	if action.Guard != nil {
		if err := r.Writer.Check(ctx, *action.Guard); err != nil {
			return err
		}
	}
	return r.Writer.Write(ctx, action)
}

func (r *run) recordRefusal(action rules.Write, err error) {
	if errors.Is(err, cluster.ErrRaced) || action.Type == snapshot.EventType {
		return
	}
	if event, ok := action.Refused(err); ok {
		r.record(event)
	}
}

func (r *run) count(err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch {
	case err == nil:
		r.outcome.Applied++
	case errors.Is(err, cluster.ErrRaced):
		r.outcome.Raced++
	default:
		r.outcome.Failed++
	}
}
