package inspect

import (
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/duration"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/stored"
)

const (
	// recentWaits is how many admissions of the last day an estimate goes by, and fewestWaits how many it needs.
	recentWaits, fewestWaits = 20, 3
	lastDay                  = 24 * time.Hour
)

// Estimate is a time at which a waiting job may start.
type Estimate struct {
	At    time.Time `json:"at"`
	Basis string    `json:"basis"`
}

// estimatesFor gives none that rests on nothing.
func estimatesFor(waiting *kueue.Workload, clusterQueue string, workloads []*kueue.Workload, now time.Time) (estimates []Estimate) {
	admitted := slices.DeleteFunc(slices.Clone(workloads), func(w *kueue.Workload) bool {
		return w.ClusterQueue != clusterQueue || !w.Is(kueue.Admitted) || w.Labels[stored.Growth] != ""
	})
	slices.SortFunc(admitted, func(a, b *kueue.Workload) int { return b.Since(kueue.Admitted).Compare(a.Since(kueue.Admitted)) })
	var waits []time.Duration
	var ends []time.Time
	var holders int
	for _, w := range admitted {
		if at := w.Since(kueue.Admitted); len(waits) < recentWaits && now.Sub(at) < lastDay {
			waits = append(waits, max(at.Sub(w.QueuedAt(at)), 0))
		}
		if w.Counted() {
			if holders++; !limitEnds(w).IsZero() {
				ends = append(ends, limitEnds(w))
			}
		}
	}
	// Only waits as long as this one says anything of how it will end.
	since := waiting.QueuedAt(now)
	longer := slices.DeleteFunc(slices.Clone(waits), func(wait time.Duration) bool { return wait < now.Sub(since) })
	if slices.Sort(longer); len(waits) >= fewestWaits && len(longer) > 0 {
		typical := longer[len(longer)/2]
		estimates = append(estimates, Estimate{writable(since.Add(typical)), fmt.Sprintf("of the last %s admitted by ClusterQueue %s, %d waited as long as this one has, typically %s and at most %s",
			kube.Plural(len(waits), "job"), clusterQueue, len(longer), duration.HumanDuration(typical), duration.HumanDuration(slices.Max(longer)))})
	}
	if slices.SortFunc(ends, time.Time.Compare); len(ends) > 0 {
		estimates = append(estimates, Estimate{writable(ends[0]), fmt.Sprintf("the first time limit among the holders ends then; %d of the %d have one, and the last ends in %s",
			len(ends), holders, duration.HumanDuration(max(ends[len(ends)-1].Sub(now), 0)))})
	}
	return estimates
}

// limitEnds is when Kueue stops an admitted Workload for its time limit, or zero.
func limitEnds(w *kueue.Workload) time.Time {
	if w == nil || w.Spec.MaxExecTime == nil || !w.Is(kueue.Admitted) {
		return time.Time{}
	}
	return w.Since(kueue.Admitted).Add(time.Duration(*w.Spec.MaxExecTime-w.PastExecutionTime) * time.Second)
}
