package placement

import (
	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

// maxOpen is the number of requests, for one shape of executor, that wait in the queue together.
const maxOpen = 8

// ShapeOf fingerprints a gated pod's size and placement. A growth Workload is for pods of one shape.
func ShapeOf(pod *spark.Pod) string {
	return kube.Digest(pod.Requests.String(), pod.Gated.Spec.Placement())
}

// Largest is the most places for a growth Workload that comes after this many executors.
//
// Kueue preempts whole Workloads, the last first, so it takes at most one less than this beyond what it needs.
// Since only earlier executors count, that still holds after each preemption.
func Largest(before int32) int32 { return before/16 + 1 }

// Demand splits waiting pods of one shape into requests. Kueue has reserved places for the first promised of them.
//
// Each request is exact: for a range, Kueue would preempt for the least and then admit the most, without end.
// So where quota is scarce they begin at 1 and double, which gets all that is free or due to the team.
func (l *Layout) Demand(waiting, promised int32, scarce bool) (counts []int32) {
	left, before, open := waiting-promised, int32(l.Running())+promised, maxOpen
	if l.Home.Undecided() {
		// The first admission chooses the job's domain.
		open = 1 - min(1, int(promised))
	}
	for left > 0 && len(counts) < open {
		count := min(left, Largest(before))
		if scarce {
			count = min(count, 1<<len(counts))
		}
		counts, left, before = append(counts, count), left-count, before+count
	}
	return counts
}
