package placement

import (
	"math"
	"slices"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

// Excess is what a pod requests beyond one of the set's places, of the resources that Kueue charges.
func Excess(requests kube.Resources, set *kueue.PodSet) (excess kube.Resources) {
	for name, amount := range requests {
		if amount > set.Size[name] && set.Counts(name) {
			excess = kube.Overlay(excess, kube.Resources{name: amount - set.Size[name]})
		}
	}
	return excess
}

// Fits reports whether one of the set's places pays for a pod.
func Fits(requests kube.Resources, set *kueue.PodSet) bool { return Excess(requests, set) == nil }

// LeaderFits reports whether the Workload pays for the leader, if need be from its workers' places.
func LeaderFits(leader *spark.Pod, w *kueue.Workload, workers spark.Role) bool {
	own, others := w.Set(string(leader.Role())), &Set{Workload: w, PodSet: w.Set(string(workers))}
	others.leaderExcess = Excess(leader.Requests, own)
	return others.leaderExcess == nil || others.pooled() && slices.Equal(own.Flavors(), others.Flavors()) && !others.Overdrawn()
}

// pooled says that the set's places are one amount, of which ten of 1 CPU pay for nine pods of 1.1.
// A topology's places are on particular nodes, and a growth Workload's are of its pods' very size.
func (s *Set) pooled() bool { return !s.Growth && !s.HasTopology }

// tab is what has been taken from a set.
type tab struct {
	*Set
	pods  int32
	total kube.Resources
}

func (s *Set) tab() *tab {
	t := &tab{Set: s, pods: int32(len(s.Members) + len(s.Claimed)), total: kube.Resources{}}
	if s.pooled() {
		t.total.Add(s.leaderExcess, 1)
		for _, pod := range slices.Concat(s.Members, s.Claimed) {
			t.total.Add(pod.Requests, 1)
		}
	}
	return t
}

// places is at least one for each pod.
func (t *tab) places() int32 {
	places := int64(t.pods)
	for name, amount := range t.total {
		if size := t.Size[name]; size > 0 && amount > 0 && t.Counts(name) {
			places = max(places, (amount-1)/size+1)
		}
	}
	return int32(min(places, math.MaxInt32))
}

// overdrawn includes a resource that the places do not have at all.
func (t *tab) overdrawn() bool {
	for name, amount := range t.total {
		if amount > 0 && t.Size[name] == 0 && t.Counts(name) {
			return true
		}
	}
	return t.places() > t.Places()
}

// take adds a pod if the set pays for it.
func (t *tab) take(requests kube.Resources) bool {
	next := tab{Set: t.Set, pods: t.pods + 1, total: kube.Resources{}}
	if t.pooled() {
		next.total.Add(t.total, 1)
		next.total.Add(requests, 1)
	}
	if !t.pooled() && !Fits(requests, t.PodSet) || next.overdrawn() {
		return false
	}
	*t = next
	return true
}

// Used is the number of places that cannot be given back.
func (s *Set) Used() int32 { return s.tab().places() }

// Overdrawn reports whether the set's pods request more than all its places have.
func (s *Set) Overdrawn() bool { return s.tab().overdrawn() }

// PaysFor is how many pods of a size the set would pay for, were it empty.
func (s *Set) PaysFor(requests kube.Resources) int32 {
	if !s.pooled() && !Fits(requests, s.PodSet) {
		return 0
	}
	pods := int64(s.Places())
	for name, amount := range requests {
		if amount > 0 && s.Counts(name) {
			pods = min(pods, int64(float64(s.Size[name])*float64(s.Places())-float64(s.leaderExcess[name]))/amount)
		}
	}
	return int32(max(pods, 0))
}
