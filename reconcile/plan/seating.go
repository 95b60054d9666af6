package plan

import (
	"slices"
	"strings"

	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/object"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

// claimsAnnotation, on a Workload, lists the pods that were last promised its places.
//
// Giving a place away takes two objects, and only one can be written at a time. So the promise is first
// written to the Workload, conditional on its version, where it excludes any rival promise or reclaim.
// A claim names the pod's version too, so it lapses exactly when the patch of the pod can no longer succeed.
const claimsAnnotation = object.Prefix + "claims"

// voidedAnnotation, on a pod, means nothing. Writing it changes the pod's version, which ends a claim on it.
const voidedAnnotation = object.Prefix + "claim-voided"

func claimOn(pod *spark.Pod) string { return object.Digest(pod.Name, pod.UID, pod.ResourceVersion) }

// pool is the workers' places in one Workload.
type pool struct {
	workload *kueue.Workload
	set      *kueue.PodSet
	// members are live pods that have a place; promised ones have a claim on one.
	members, promised []*spark.Pod
}

func (p *pool) used() int32 { return int32(len(p.members) + len(p.promised)) }

func (p *pool) free() int { return int(max(p.set.Places()-p.used(), 0)) }

func (p *pool) inUse() map[string]int32 { return map[string]int32{p.set.Name: p.used()} }

// seating says where each live worker is counted.
type seating struct {
	// pools has every Workload with a reservation, the job's own first.
	pools []*pool
	// gated pods wait for a place. strays name a Workload that has none for them.
	gated, strays []*spark.Pod
}

func (s *seating) poolOf(w *kueue.Workload) *pool {
	if i := slices.IndexFunc(s.pools, func(p *pool) bool { return p.workload == w }); i >= 0 {
		return s.pools[i]
	}
	return &pool{workload: w, set: &kueue.PodSet{}}
}

func (j *jobPlan) seats() *seating {
	seats := &seating{}
	byName, claims := map[string]*pool{}, map[string][]*pool{}
	for _, w := range slices.Concat([]*kueue.Workload{j.workload}, j.growth) {
		if w == nil || !w.Reserved() {
			continue
		}
		p := &pool{workload: w, set: w.Set(string(j.job.Kind.Workers))}
		seats.pools, byName[w.Name] = append(seats.pools, p), p
		for claim := range strings.FieldsSeq(w.Annotations[claimsAnnotation]) {
			claims[claim] = append(claims[claim], p)
		}
	}
	for _, pod := range j.livePods(j.job.Kind.Workers) {
		name := pod.Labels[spark.WorkloadLabel]
		if byName[name] == nil && j.workload != nil && (name == "" || !j.elastic()) {
			name = j.workload.Name
		}
		var promises []*pool
		if len(claims) > 0 {
			promises = claims[claimOn(pod)]
		}
		switch home := byName[name]; {
		case pod.Gated != nil && len(promises) == 0 && !pod.Deleting():
			seats.gated = append(seats.gated, pod)
		case pod.Gated != nil:
		case home == nil:
			seats.strays = append(seats.strays, pod)
		default:
			home.members = append(home.members, pod)
			promises = slices.DeleteFunc(slices.Clone(promises), func(p *pool) bool { return p == home })
		}
		for _, p := range promises {
			p.promised = append(p.promised, pod)
		}
	}
	return seats
}
