// Package placement says which Workload pays for each of a job's workers, and who gets the places that are free. It is pure.
package placement

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
	"github.com/sparkwarden/sparkwarden/reconcile/stored"
)

// Set is one pod set of a Workload, with the pods that take its places.
type Set struct {
	Workload *kueue.Workload
	*kueue.PodSet
	// Growth is false for the job's own Workload.
	Growth bool
	// Members are live pods that have a place; Claimed ones are promised one.
	Members, Claimed []*spark.Pod
	// leaderExcess is what the leader takes from these places, beyond its own.
	leaderExcess kube.Resources
}

// Layout says where each live worker is counted.
type Layout struct {
	// Sets has every Workload with a reservation, the job's own first.
	Sets []*Set
	// Gated pods wait for a place. Unplaced ones run, and name a Workload that has none for them.
	Gated, Unplaced []*spark.Pod
	// Outside pods run without ever having had our gate, in a job that has no Workload of its own to count them in.
	Outside []*spark.Pod
	// Home is zero until FindHome.
	Home Home

	byName map[string]*Set
}

// Job is what a layout is made from.
type Job struct {
	Role spark.Role
	Pods []*spark.Pod
	// Own may be nil.
	Own    *kueue.Workload
	Growth []*kueue.Workload
	// Leader, if not nil, has or gets the leader's place in Own through our gate.
	Leader *spark.Pod
	// Gated says that workers get their places at the gate, so that their label tells which they have.
	Gated bool
}

func ClaimOn(pod *spark.Pod) string { return kube.Digest(pod.Name, pod.UID, pod.ResourceVersion) }

// Count works out the layout.
func Count(job Job) *Layout {
	layout := &Layout{byName: map[string]*Set{}}
	byName, claims := layout.byName, map[string][]*Set{}
	for _, w := range slices.Concat([]*kueue.Workload{job.Own}, job.Growth) {
		if w == nil || !w.Reserved() {
			continue
		}
		set := &Set{Workload: w, PodSet: w.Set(string(job.Role)), Growth: w != job.Own}
		if !set.Growth && job.Leader != nil {
			set.leaderExcess = Excess(job.Leader.Requests, w.Set(string(job.Leader.Role())))
		}
		layout.Sets, byName[w.Name] = append(layout.Sets, set), set
		for claim := range strings.FieldsSeq(w.Annotations[stored.Claims]) {
			claims[claim] = append(claims[claim], set)
		}
	}
	for _, pod := range job.Pods {
		name := pod.Labels[spark.WorkloadLabel]
		if byName[name] == nil && job.Own != nil && (name == "" || !job.Gated) {
			name = job.Own.Name
		}
		var promising []*Set
		if len(claims) > 0 {
			promising = claims[ClaimOn(pod)]
		}
		layout.add(pod, byName[name], promising)
	}
	return layout
}

func (l *Layout) add(pod *spark.Pod, home *Set, promising []*Set) {
	switch {
	case pod.Gated != nil && len(promising) == 0 && !pod.Deleting():
		l.Gated = append(l.Gated, pod)
	case pod.Gated != nil:
	case home == nil && pod.Labels[spark.WorkloadLabel] == "":
		l.Outside = append(l.Outside, pod)
	case home == nil:
		l.Unplaced = append(l.Unplaced, pod)
	default:
		home.Members = append(home.Members, pod)
	}
	for _, set := range promising {
		if set != home || pod.Gated != nil {
			set.Claimed = append(set.Claimed, pod)
		}
	}
}

// Of is the Workload's set, which is empty if it has no reservation.
func (l *Layout) Of(w *kueue.Workload) *Set {
	if set := l.byName[w.Name]; set != nil {
		return set
	}
	return &Set{Workload: w, PodSet: &kueue.PodSet{}}
}

// Running is the number of workers that have a place.
func (l *Layout) Running() (count int) {
	for _, set := range l.Sets {
		count += len(set.Members)
	}
	return count
}

// HeldGrowth lists the growth Workloads whose quota the job keeps, oldest first.
func (l *Layout) HeldGrowth() []*Set {
	sets := slices.DeleteFunc(slices.Clone(l.Sets), func(s *Set) bool { return !s.Growth || s.Workload.Revoked() })
	slices.SortStableFunc(sets, func(a, b *Set) int {
		// Kueue's times are whole seconds, and within one it has admitted the higher priority first.
		x, y := a.Workload, b.Workload
		return cmp.Or(x.Since(kueue.QuotaReserved).Compare(y.Since(kueue.QuotaReserved)), cmp.Compare(y.Spec.Priority, x.Spec.Priority),
			cmp.Compare(len(x.Name), len(y.Name)))
	})
	return sets
}
