package reconcile

import (
	"maps"
	"slices"
	"time"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
	"github.com/sparkwarden/sparkwarden/reconcile/volcano"
)

// volcanoView is what Volcano's gauges are made from. No write rests on it.
type volcanoView struct {
	queues []*volcano.Queue
	// groups and pods are by namespace. stale has those that have changed since, and "" for the queues.
	groups map[string][]*volcano.PodGroup
	pods   map[string][]*spark.Pod
	stale  map[string]bool
	// restUntil keeps these reads to a tenth of the time.
	restUntil time.Time
}

func newVolcanoView() volcanoView {
	return volcanoView{groups: map[string][]*volcano.PodGroup{}, pods: map[string][]*spark.Pod{}, stale: map[string]bool{}}
}

func (v *volcanoView) add(s *snapshot.Snapshot, pods []*spark.Pod) {
	v.queues = append(v.queues, s.Queues...)
	for _, group := range s.PodGroups {
		v.groups[group.Namespace] = append(v.groups[group.Namespace], group)
	}
	for _, pod := range distinct(slices.Clone(pods), func(pod *spark.Pod) *kube.Meta { return &pod.Meta }) {
		if pod.PodGroup != "" {
			v.pods[pod.Namespace] = append(v.pods[pod.Namespace], pod)
		}
	}
}

func (v *volcanoView) lookups() (lookups []Lookup) {
	for _, namespace := range slices.Sorted(maps.Keys(v.stale)) {
		if namespace == "" {
			lookups = append(lookups, Lookup{Type: volcano.QueueType, Optional: true})
		} else {
			lookups = append(lookups,
				Lookup{Type: volcano.PodGroupType, Namespace: namespace, Optional: true}, Lookup{Type: spark.PodType, Namespace: namespace, Selector: spark.RoleLabel})
		}
	}
	return lookups
}

// refresh takes in what the lookups found.
func (v *volcanoView) refresh(s *snapshot.Snapshot) {
	for namespace := range v.stale {
		delete(v.groups, namespace)
		if delete(v.pods, namespace); namespace == "" {
			v.queues = nil
		}
	}
	clear(v.stale)
	v.add(s, s.Pods)
}

func (v *volcanoView) summarize(m *memory, now time.Time, terminatingTimeout time.Duration) []volcano.Summary {
	groups, idle := slices.Concat(slices.Collect(maps.Values(v.groups))...), map[spark.Key]bool{}
	for _, group := range groups {
		job, _, _ := spark.OwnerOf(&group.Meta)
		idle[job] = m.peek(job).idle
	}
	pods := slices.DeleteFunc(slices.Concat(slices.Collect(maps.Values(v.pods))...), func(pod *spark.Pod) bool { return !pod.Live(now, terminatingTimeout) })
	return volcano.Summarize(v.queues, groups, pods, idle, now)
}
