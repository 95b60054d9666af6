package placement

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
	"github.com/sparkwarden/sparkwarden/reconcile/stored"
)

// maxClaims keeps the claims annotation under 20 KiB. Any more pods get their places in the next pass.
const maxClaims = 1000

// Filling is who enters one admitted Workload.
type Filling struct {
	*Set
	// Newcomers need a claim. Entering adds those that an earlier pass left claimed.
	Newcomers, Entering []*spark.Pod
	Info                kube.PodSetInfo
	// Idle says that nobody wants its free places.
	Idle bool
	// Err says why the admission cannot be put on the pods that want them.
	Err error

	// Domains are the node selectors of a topology assignment. awaited pods have a place, but Kueue is yet to give them theirs.
	Domains map[*spark.Pod]map[string]string
	awaited []*spark.Pod
}

// Fill gives the free places away, and lists the gated pods that get none.
func (l *Layout) Fill(flavors map[string]*kueue.Flavor) (fillings []Filling, waiting []*spark.Pod) {
	taken, byShape := map[*spark.Pod]bool{}, map[string][]*spark.Pod{}
	for _, pod := range l.Gated {
		// Format 2 went by the size alone.
		for _, shape := range []string{ShapeOf(pod), kube.Digest(pod.Requests.String())} {
			byShape[shape] = append(byShape[shape], pod)
		}
	}
	for _, set := range l.Sets {
		if !set.Workload.Startable() {
			continue
		}
		var candidates []*spark.Pod
		switch {
		case set.Used() >= set.Places():
		case !set.Growth:
			candidates = l.ownCandidates(set)
		case !l.Home.Lost() || set.Assignment == l.Home.Anchor:
			candidates = slices.Clone(byShape[set.Workload.Annotations[stored.Shape]])
		}
		filling := l.fill(set, candidates, taken, flavors)
		for _, pod := range slices.Concat(filling.Entering, filling.awaited) {
			taken[pod] = true
		}
		fillings = append(fillings, filling)
	}
	return fillings, slices.DeleteFunc(slices.Clone(l.Gated), func(pod *spark.Pod) bool { return taken[pod] })
}

func (l *Layout) fill(set *Set, candidates []*spark.Pod, taken map[*spark.Pod]bool, flavors map[string]*kueue.Flavor) Filling {
	filling, tab := Filling{Set: set}, set.tab()
	candidates = slices.DeleteFunc(candidates, func(pod *spark.Pod) bool {
		alone := *tab
		return taken[pod] || pod.Deleting() || !alone.take(pod.Requests)
	})
	if filling.Idle = len(set.Claimed) == 0 && len(candidates) == 0; filling.Idle {
		return filling
	}
	if filling.Info, filling.Err = l.infoFor(set, flavors); filling.Err == nil {
		candidates, filling.Err = compatible(kueuesChoiceFirst(candidates, set.Workload.Name), filling.Info)
	}
	if filling.Err != nil {
		return filling
	}
	for _, pod := range candidates {
		if len(set.Claimed)+len(filling.Newcomers) < maxClaims && tab.take(pod.Requests) {
			filling.Newcomers = append(filling.Newcomers, pod)
		}
	}
	filling.Entering = slices.DeleteFunc(slices.Concat(set.Claimed, filling.Newcomers), func(pod *spark.Pod) bool { return taken[pod] })
	if set.HasTopology && !l.Home.misses(set) {
		filling.giveDomains()
	}
	return filling
}

// infoFor is the set's PodSetInfo. A job's own domain beats one that Kueue has assigned elsewhere.
func (l *Layout) infoFor(set *Set, flavors map[string]*kueue.Flavor) (kube.PodSetInfo, error) {
	info, err := set.Workload.PodSetInfo(set.Name, flavors)
	if err != nil {
		return info, err
	}
	if l.Home.misses(set) {
		info = kueue.WithoutTopologyMarks(info)
	}
	return info.Merge(kube.PodSetInfo{NodeSelector: l.Home.Selector()})
}

// ownCandidates lists the pods that could enter the job's own Workload, those that it was asked for first.
// Its places cannot be given back, so running executors move in from the newest growth Workloads.
func (l *Layout) ownCandidates(own *Set) []*spark.Pod {
	var meant, others []*spark.Pod
	for _, pod := range l.Gated {
		if pod.Requests[kube.CPU] == own.Size[kube.CPU] && Fits(pod.Requests, own.PodSet) {
			meant = append(meant, pod)
		} else {
			others = append(others, pod)
		}
	}
	for _, from := range slices.Backward(l.HeldGrowth()) {
		if from.Workload.Startable() && interchangeable(from, own) {
			// A leader that has moved here would be taken for the one that has the leader's place.
			others = append(others, slices.DeleteFunc(slices.Clone(from.Members), func(pod *spark.Pod) bool { return string(pod.Role()) != own.Name })...)
		}
	}
	return append(meant, others...)
}

// interchangeable reports whether a running pod can change Workloads, though its placement is fixed.
func interchangeable(a, b *Set) bool {
	return len(a.Workload.Checks)+len(b.Workload.Checks) == 0 && a.Workload.ClusterQueue == b.Workload.ClusterQueue &&
		slices.EqualFunc(a.Charges, b.Charges, func(x, y kueue.Charge) bool { return x.Flavor == y.Flavor && x.Resource == y.Resource }) &&
		!a.HasTopology && !b.HasTopology
}

// compatible drops the gated pods that conflict with the PodSetInfo. It fails if that leaves none.
func compatible(pods []*spark.Pod, info kube.PodSetInfo) ([]*spark.Pod, error) {
	var conflict error
	pods = slices.DeleteFunc(pods, func(pod *spark.Pod) bool {
		if pod.Gated == nil {
			return false
		}
		// What a template has from the job's own Workload gives way to the Workload that the pod enters.
		own := kueue.WithoutTopologyMarks(pod.Gated.Info())
		own.Labels = maps.Clone(own.Labels)
		maps.DeleteFunc(own.Labels, func(key, _ string) bool { return kube.IsKueues(key) })
		_, err := own.Merge(info)
		conflict = cmp.Or(conflict, err)
		return err != nil
	})
	if len(pods) == 0 && conflict != nil {
		return nil, fmt.Errorf("the executors and their admission disagree: %w", conflict)
	}
	return pods, nil
}
