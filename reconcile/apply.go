package reconcile

import (
	"context"
	"errors"
	"math/rand/v2"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/sparkwarden/sparkwarden/reconcile/parallel"
	"github.com/sparkwarden/sparkwarden/reconcile/plan"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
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
	// podsAtOnce is how many of a job's pods are written side by side before the chain may give way.
	podsAtOnce = 16
	// busyNotices is how many lasting events a pass with other work writes.
	busyNotices = 5
)

// Applier applies plans.
type Applier struct {
	Writer  Writer
	Workers int
	// Done hears of every action that was tried, from several goroutines.
	Done func(action plan.Action, err error)
	// Skipped, if set, hears instead of an Optional action that we have no right to.
	Skipped func(action plan.Action, err error)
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
	Told int
}

// run is one call of Apply.
type run struct {
	Applier
	mu       sync.Mutex
	outcome  Outcome
	events   []plan.Action
	told     map[plan.Target]bool
	refusals refusals
}

// Apply works through the chains in order. After the time slice it begins only evictions, so that
// the next pass, and any eviction that it finds, need not wait for a burst to drain.
func (a Applier) Apply(ctx context.Context, chains []plan.Chain, slice time.Duration) Outcome {
	r := &run{Applier: a, told: map[plan.Target]bool{}, refusals: refusals{wasted: map[string]time.Duration{}, lacking: map[right]bool{}}}
	deadline := time.Now().Add(slice)
	overdue := func() bool { return r.outcome.Applied >= minBatch && time.Now().After(deadline) }

	ordinary := func(chain plan.Chain) bool { return chain.Urgency < plan.Evicting && chain.Urgency > plan.Telling }
	r.fairly(ctx, inTurns(chains), ordinary, func(chain plan.Chain) {
		if first := &chain.Actions[0]; !ordinary(chain) || !r.putOff(first, func() bool { return overdue() || r.givesWay(first) }) {
			r.chain(ctx, chain.Actions)
		}
	})

	changes, notices := r.outcome.Applied, 0
	events := make([]plan.Chain, len(r.events))
	for i := range events {
		events[i].Actions = r.events[i : i+1]
	}
	canWait := func(event plan.Chain) bool { return event.Actions[0].CanWait }
	r.fairly(ctx, events, canWait, func(event plan.Chain) {
		first := &event.Actions[0]
		if !canWait(event) || !r.putOff(first, func() bool {
			notices++
			return notices > busyNotices && (changes > 0 || overdue() || r.givesWay(first))
		}) {
			r.try(ctx, event.Actions[0])
		}
	})
	r.outcome.Told = r.outcome.Applied - changes
	return r.outcome
}

// fairly keeps a namespace whose writes are slow to fail from holding up the others. Its chains that can wait
// go last, and get a second allowance in a random order, so that over several passes each has its turn.
func (r *run) fairly(ctx context.Context, chains []plan.Chain, canWait func(plan.Chain) bool, do func(plan.Chain)) {
	for round := 0; round < 2 && len(chains) > 0; round++ {
		clear(r.refusals.wasted)
		var later []plan.Chain
		parallel.Each(r.Workers, chains, func(_ int, chain plan.Chain) {
			switch {
			case ctx.Err() != nil || len(chain.Actions) == 0:
			case canWait(chain) && r.refusals.wastedMore(chain.Actions[0].Namespace, time.Duration(r.Workers)*wastePerWorker):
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
		r.putOff(&chain.Actions[0], func() bool { return true })
	}
}

func (r *run) givesWay(action *plan.Action) bool {
	return r.GiveWay != nil && r.GiveWay(action.Namespace)
}

func (r *run) putOff(action *plan.Action, due func() bool) bool {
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

// chain gives way, even in an eviction, if it is long: a job can have thousands of pods. Its events are still told.
func (r *run) chain(ctx context.Context, actions []plan.Action) {
	leadSucceeded := false
	for done := 0; done < len(actions); {
		action, count := &actions[done], max(1, independentPods(actions[done:]))
		switch {
		case ctx.Err() != nil || action.Follows && !leadSucceeded:
		case action.Type == snapshot.EventType:
			r.tell(*action)
		case done >= podsAtOnce && r.putOff(action, func() bool { return r.givesWay(action) }):
			leadSucceeded = false
		case count > 1:
			parallel.Each(r.Workers, actions[done:done+count], func(_ int, action plan.Action) { r.try(ctx, action) })
		case action.Follows:
			r.try(ctx, *action)
		default:
			leadSucceeded = r.try(ctx, *action)
		}
		done += count
	}
}

// tell queues an event, once: two refused writes of a job can have the same one.
func (r *run) tell(event plan.Action) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.told[event.Target] {
		r.told[event.Target], r.events = true, append(r.events, event)
	}
}

func (r *run) try(ctx context.Context, action plan.Action) (succeeded bool) {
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
		r.tellRefusal(action, err)
	}
	r.Done(action, err)
	r.count(err)
	return err == nil
}

func (r *run) send(ctx context.Context, action plan.Action) error {
	if action.Guard != nil {
		if err := r.Writer.Check(ctx, *action.Guard); err != nil {
			return err
		}
	}
	return r.Writer.Write(ctx, action)
}

func (r *run) tellRefusal(action plan.Action, err error) {
	if errors.Is(err, ErrRaced) || action.Type == snapshot.EventType {
		return
	}
	if event, ok := action.Refused(err); ok {
		r.tell(event)
	}
}

func (r *run) count(err error) {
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
}
