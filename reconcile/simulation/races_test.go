package simulation

import (
	"strings"
	"testing"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
)

// TestRaces makes sure that each race of docs/safety.md really happens, in a history that keeps within its bound.
func TestRaces(t *testing.T) {
	for race, focus := range map[string]func(*climate){
		raceStart:       static("preempt"),
		raceRelease:     static("suspend", "unsuspend"),
		raceSuccess:     with(static("preempt", "finish"), func(c *climate) { c.kinds, c.jobCount, c.onDemand = applications, 2, 24 }),
		raceLatePod:     with(static("preempt"), func(c *climate) { c.kinds, c.sluggish, c.faults = kinds[1:], 0.9, 0 }),
		raceDriverStart: gated(connect, "preempt"),
		racePlacement:   with(elastic("delete a growth Workload"), func(c *climate) { c.ambushes = 0.4 }),
	} {
		t.Run(race, func(t *testing.T) {
			t.Parallel()
			for seed := range uint64(patience) {
				w := newWorld(seed, focus).run(t)
				if w.violation != nil {
					t.Fatal(report(t, seed, focus))
				}
				if w.reached[race] > 0 {
					t.Logf("history %d", seed)
					return
				}
			}
			t.Fatalf("it did not happen in %d histories", patience)
		})
	}
}

// TestEvictionDuringAMove aims at a moment that chance hardly ever hits: a running executor has a claim on a
// second Workload, and that one is evicted. The executor's own place stands, so it must run on.
func TestEvictionDuringAMove(t *testing.T) {
	needsLongRun(t)
	t.Parallel()
	hits := 0
	for seed := uint64(0); hits < 2; seed++ {
		if seed == patience {
			t.Fatalf("it happened only %d times in %d histories", hits, patience)
		}
		w := newWorld(seed, crowded)
		w.tracing, w.afterStep = true, func(w *world, settled bool) {
			if !settled && w.evictTargetOfMove() {
				hits++
			}
		}
		if w.run(t).violation != nil {
			t.Fatalf("seed %d: %s\n%s", seed, w.violation, w.lastLines("", shortTrace))
		}
	}
}

// crowded is a climate in which growth Workloads pile up, and executors move between them.
var crowded = with(elastic("scale"), func(c *climate) { c.unrest, c.ambushes, c.faults, c.onDemand = 1, 0.5, 0.12, 40 })

// evictTargetOfMove also kills the instances, so that the move stays half done.
func (w *world) evictTargetOfMove() bool {
	for _, wl := range w.workloads {
		for _, p := range w.pods {
			if p.placed && wl.growth() && !wl.is("Evicted") && strings.Contains(wl.Annotations["sparkwarden.io/claims"], kube.Digest(p.Name, p.UID, p.ResourceVersion)) {
				for _, in := range w.instances {
					in.crash()
				}
				return w.evict(wl, "Preempted")
			}
		}
	}
	return false
}

// TestMovesComeToAnEnd guards against executors that two half-full Workloads take from each other for ever.
func TestMovesComeToAnEnd(t *testing.T) {
	needsLongRun(t)
	t.Parallel()
	moved := 0
	for seed := range uint64(100) {
		w := newWorld(seed, crowded).run(t)
		if w.violation != nil {
			t.Fatal(report(t, seed, crowded))
		}
		moved += w.reached["an executor moved to another Workload"]
	}
	if moved == 0 {
		t.Error("no executor moved")
	}
}
