package plan_test

import (
	"fmt"
	"sort"
	"testing"
	"time"

	"github.com/matryer/is"

	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

func TestRulesSayWhenToLookAgain(t *testing.T) {
	for name, c := range map[string]struct {
		arrange func(w *world)
		want    time.Duration
	}{
		"a settled job": {func(w *world) { w.running() }, 0},
		"an event's refresh": {func(w *world) {
			w.queued().setCondition(w.workload(), kueue.QuotaReserved, "False", "Pending", "no room")
			w.settle()
		}, 30 * time.Minute},
		"a driver that idles": {func(w *world) { w.started() }, 5 * time.Minute},
		"a silent operator":   {func(w *world) { w.running().evict(w.workload(), "Preempted"); w.settle() }, 5 * time.Second},
		"a backoff": {func(w *world) {
			w.queued().admit("a")
			w.evict(w.workload(), "PodsReadyTimeout")
			w.backOff(w.workload(), 77*time.Second)
			w.settle()
		}, 77 * time.Second},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, spark.KubeflowApplication)
			c.arrange(w)
			// The oracle plans for each later second, until something differs.
			began, outline := w.now, func() string {
				result := w.plan()
				return fmt.Sprint(result.Jobs[0].State, result.Jobs[0].Stalled, len(result.Chains))
			}
			now := outline()
			changesAfter := sort.Search(3600, func(i int) bool {
				w.now = began.Add(time.Duration(i) * time.Second)
				return outline() != now
			}) % 3600
			is.New(t).Equal(time.Duration(changesAfter)*time.Second, c.want)
			for w.now = began; w.now.Sub(began) < c.want; {
				next := w.state().LookAgain
				is.New(t).True(next.After(w.now) && next.Sub(began) <= c.want)
				w.now = next
			}
		})
	}
}
