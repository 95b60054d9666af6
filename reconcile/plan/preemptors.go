package plan

import (
	"cmp"
	"slices"
	"sync"

	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
)

// jobsBehind finds jobs by the UIDs of their Workloads. Most passes have no preemption, so it indexes them on first use.
func jobsBehind(s *snapshot.Snapshot) func(uid string) string {
	index := sync.OnceValue(func() map[string]snapshot.OtherWorkload {
		byUID := map[string]snapshot.OtherWorkload{}
		for _, w := range s.OtherWorkloads {
			byUID[w.UID] = w
		}
		for _, w := range s.Workloads {
			byUID[w.UID] = snapshot.OtherWorkloadOf(&w.Meta)
		}
		return byUID
	})
	return func(uid string) string {
		switch w, found := index()[uid]; {
		case !found:
			return ""
		case w.Job != "":
			return "job " + w.Namespace + "/" + w.Job
		default:
			return "Workload " + w.Namespace + "/" + w.Name
		}
	}
}

// neighbours sorts them on first use, which most passes never come to.
func neighbours(s *snapshot.Snapshot) func(namespace string) []*kueue.Workload {
	order := func(a, b *kueue.Workload) int {
		return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	}
	index := sync.OnceValue(func() map[string][]*kueue.Workload {
		all := slices.Concat(s.Workloads, s.Neighbours)
		slices.SortStableFunc(all, order)
		byNamespace := map[string][]*kueue.Workload{"": slices.CompactFunc(all, func(a, b *kueue.Workload) bool { return order(a, b) == 0 })}
		for _, w := range byNamespace[""] {
			byNamespace[w.Namespace] = append(byNamespace[w.Namespace], w)
		}
		return byNamespace
	})
	return func(namespace string) []*kueue.Workload { return slices.Clone(index()[namespace]) }
}
