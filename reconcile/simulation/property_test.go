package simulation

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/sparkwarden/sparkwarden/reconcile/plan"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
)

// objects lists the flavors, the classes, and everything of the jobs that match.
func (w *world) objects(matches func(*job) bool) []stored {
	all := slices.Concat(asStored(w.flavors), asStored(w.classes), asStored(w.jobs), asStored(w.workloads), asStored(w.pods), asStored(w.budgets), asStored(w.events))
	return slices.DeleteFunc(all, func(item stored) bool { return item.head().job != nil && !matches(item.head().job) })
}

func asStored[T stored](items []T) (all []stored) {
	for _, item := range items {
		all = append(all, item)
	}
	return all
}

// snapshotOf decodes afresh, so that the result shares nothing with any other snapshot.
func snapshotOf(t *testing.T, objects []stored) *snapshot.Snapshot {
	t.Helper()
	s := &snapshot.Snapshot{Whole: true}
	for _, item := range objects {
		if err := s.Add(item.head().typ, encode(item)); err != nil {
			t.Fatal(err)
		}
	}
	return s
}

// TestPlanIsPureAndComesToRest takes snapshots from the middle of histories, and from wherever they have settled.
func TestPlanIsPureAndComesToRest(t *testing.T) {
	t.Parallel()
	const every = 45
	busy, settledRunning := 0, 0
	for seed := range max(setting(t, "SPARKWARDEN_HISTORIES", 0)/20, 6) {
		w, random := newWorld(seed, func(c *climate) { c.jobCount = 3 }), rand.New(rand.NewPCG(seed, 1))
		w.afterStep = func(w *world, settled bool) {
			if !settled && w.steps%every != 0 {
				return
			}
			objects := w.objects(func(*job) bool { return true })
			input := snapshotOf(t, objects)
			result := plan.Plan(input, w.settings, w.now)
			if !reflect.DeepEqual(input, snapshotOf(t, objects)) {
				t.Fatalf("seed %d, step %d: Plan changed its input", seed, w.steps)
			}
			random.Shuffle(len(objects), reflect.Swapper(objects))
			for name, s := range map[string]*snapshot.Snapshot{"the same": input, "a shuffled": snapshotOf(t, objects)} {
				if again := plan.Plan(s, w.settings, w.now); !reflect.DeepEqual(result, again) {
					t.Fatalf("seed %d, step %d: %s snapshot gives another plan:\n%+v\n%+v", seed, w.steps, name, result, again)
				}
			}
			switch actions := result.Actions(); {
			case settled && len(actions) > 0:
				t.Fatalf("seed %d: a settled cluster has the plan %s", seed, encode(actions))
			case len(actions) > 0:
				busy++
			case settled && slices.ContainsFunc(w.jobs, (*job).running):
				settledRunning++
			}
		}
		if w.run().violation != nil {
			t.Fatalf("seed %d: %s", seed, w.violation)
		}
	}
	t.Logf("%d snapshots had actions; %d were settled with jobs running", busy, settledRunning)
	if busy == 0 || settledRunning == 0 {
		t.Error("both kinds of snapshot are needed")
	}
}

func TestSeedDecidesTheHistory(t *testing.T) {
	t.Parallel()
	busy := func(c *climate) { c.jobCount, c.processes, c.faults, c.crashes = 2, 2, 0.1, 0.02 }
	first, again, other := traced(1, busy), traced(1, busy), traced(2, busy)
	if !slices.Equal(first.trace, again.trace) {
		t.Error("one seed gave two histories")
	}
	if slices.Equal(first.trace, other.trace) {
		t.Error("two seeds gave one history")
	}
}
