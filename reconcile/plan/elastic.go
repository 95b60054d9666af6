package plan

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/podspec"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

// maxClaims keeps the claims annotation under 20 KiB. Any more pods get their places in the next pass.
const maxClaims = 1000

// stretch charges an elastic job for the executors that it runs.
func (j *jobPlan) stretch(seats *seating) {
	j.state.GatedExecutors = len(seats.gated)
	j.deleteStrays(seats)
	for _, p := range seats.pools {
		if p.workload.Revoked() {
			j.shrink(p)
		}
	}
	handled := map[*spark.Pod]bool{}
	for _, p := range seats.pools {
		if p.workload.Startable() && j.fill(p, seats, handled) && p.workload != j.workload {
			j.trim(p)
		}
	}
	waiting := slices.DeleteFunc(slices.Clone(seats.gated), func(pod *spark.Pod) bool { return handled[pod] })
	why := j.grow(waiting, seats)

	running := 0
	for _, p := range seats.pools {
		running += len(p.members)
	}
	j.state.Detail = counted(running, "executor") + " in " + counted(len(seats.pools), "Workload")
	if len(waiting) > 0 {
		j.state.Detail += fmt.Sprintf("; %d gated: %s", len(waiting), why)
	}
}

// deleteStrays removes executors whose Workload was deleted or finished under them. Spark replaces them, gated.
func (j *jobPlan) deleteStrays(seats *seating) {
	for _, pod := range seats.strays {
		name := pod.Labels[spark.WorkloadLabel]
		// Pods are read after Workloads, so this one may be newer than our list.
		still := &Guard{Target: Target{kueue.WorkloadType, pod.Namespace, name}, Absent: true}
		if i := slices.IndexFunc(j.growth, func(w *kueue.Workload) bool { return w.Name == name }); i >= 0 {
			still = guard(kueue.WorkloadType, &j.growth[i].Meta)
		}
		j.deletePod(pod, still, "Workload "+name+" no longer holds quota for it")
	}
}

func (j *jobPlan) deletePod(pod *spark.Pod, still *Guard, reason string) {
	if !pod.Deleting() {
		j.do(Evicting, remove(spark.PodType, &pod.Meta, reason)).Guard = still
	}
}

// shrink deletes the executors of an evicted or deactivated growth Workload. The job runs on without them.
func (j *jobPlan) shrink(p *pool) {
	w := p.workload
	for _, pod := range slices.Concat(p.members, p.promised) {
		if pod.Gated == nil && pod.Labels[spark.WorkloadLabel] != w.Name {
			// It was only to move here, and keeps its place elsewhere. Any change to it voids the claim.
			void := metaPatch{Annotations: map[string]*string{voidedAnnotation: &pod.ResourceVersion}}
			j.do(Evicting, patch(spark.PodType, &pod.Meta, void, body{}, "call off its move: "+w.WhyRevoked()))
			continue
		}
		// The Workload's name may have been reused since it was read.
		j.deletePod(pod, guard(kueue.WorkloadType, &w.Meta), w.WhyRevoked())
	}
	j.tellRevoked(w, "the job runs on with fewer executors: "+w.WhyRevoked())
	if p.used() > 0 {
		j.expect(forOperator)
	}
	if p.used() == 0 && !w.Deactivated() && !w.BackingOff(j.now) {
		j.release(w, j.deleteWorkload(w, Evicting, "its executors are gone: "+w.WhyRevoked()))
	} else {
		j.reclaim(w, p.inUse())
	}
}

// trim gives back what a growth Workload no longer needs. Spark's next executor will be gated, and asked for anew.
func (j *jobPlan) trim(p *pool) {
	w := p.workload
	switch {
	case p.used() == 0:
		j.deleteWorkload(w, Tidying, "none of its executors is left")
	case !w.Is(kueue.PodsReady) && countReady(p.members) == p.used():
		j.patchStatus(w, Starting, w.MarkPodsReady(j.now), "its executors are ready")
	default:
		j.reclaim(w, p.inUse())
	}
}

// fill gives a pool's free places away. It reports whether the pool is at rest, with nobody to seat.
func (j *jobPlan) fill(p *pool, seats *seating, handled map[*spark.Pod]bool) (atRest bool) {
	if len(p.promised) == 0 && p.free() == 0 {
		return true
	}
	candidates := slices.DeleteFunc(j.candidates(p, seats), func(pod *spark.Pod) bool {
		return handled[pod] || pod.Deleting() || !pod.Requests.Within(p.set.Size)
	})
	if len(p.promised) == 0 && len(candidates) == 0 {
		return true
	}
	if !j.knows(snapshot.Source{Topic: snapshot.Flavors}) {
		for _, pod := range candidates {
			handled[pod] = true
		}
		return false
	}
	info, err := p.workload.PodSetInfo(p.set.Name, j.flavors)
	if err == nil {
		candidates, err = compatible(candidates, info)
	}
	if err != nil {
		j.failPool(p, err)
		return !errors.Is(err, kueue.ErrNoFlavor)
	}
	j.seat(p, candidates[:min(len(candidates), p.free(), max(maxClaims-len(p.promised), 0))], info, handled)
	return false
}

// candidates lists the pods that could take a pool's free places, in order. Running executors are moved
// into the job's own Workload, whose places cannot be given back, and out of small Workloads when there are many.
func (j *jobPlan) candidates(p *pool, seats *seating) []*spark.Pod {
	sources := slices.DeleteFunc(j.growthPools(seats), func(from *pool) bool { return from == p || !interchangeable(from, p) })
	if p.workload == j.workload {
		pods := slices.Clone(seats.gated)
		for _, from := range sources {
			pods = append(pods, from.members...)
		}
		return pods
	}
	if len(j.growthPools(seats)) > fewWorkloads {
		if emptied := p.used() == 0 && p.workload.Annotations[claimsAnnotation] != ""; emptied {
			// Refilling it would undo the move that emptied it.
			return nil
		}
		for _, from := range sources {
			// Only into a larger Workload, so that two can never trade executors back and forth.
			if size := len(from.members); size > 0 && size <= p.free() && from.set.Places() < p.set.Places() {
				return slices.Concat(from.members, seats.gated)
			}
		}
	}
	return slices.Clone(seats.gated)
}

// growthPools lists the admitted growth Workloads, smallest first.
func (j *jobPlan) growthPools(seats *seating) []*pool {
	pools := slices.DeleteFunc(slices.Clone(seats.pools), func(p *pool) bool { return p.workload == j.workload || !p.workload.Startable() })
	slices.SortStableFunc(pools, func(a, b *pool) int { return cmp.Compare(a.used(), b.used()) })
	return pools
}

// interchangeable reports whether a running pod can change Workloads, though its placement is fixed.
func interchangeable(a, b *pool) bool {
	return len(a.workload.Checks)+len(b.workload.Checks) == 0 && a.workload.ClusterQueue == b.workload.ClusterQueue &&
		slices.Equal(a.set.Charges, b.set.Charges)
}

// compatible drops the gated pods that conflict with the PodSetInfo. It fails if that leaves none.
func compatible(pods []*spark.Pod, info podspec.Info) ([]*spark.Pod, error) {
	var conflict error
	pods = slices.DeleteFunc(pods, func(pod *spark.Pod) bool {
		if pod.Gated == nil {
			return false
		}
		_, err := pod.Gated.Info().Merge(info)
		conflict = cmp.Or(conflict, err)
		return err != nil
	})
	if len(pods) == 0 && conflict != nil {
		return nil, fmt.Errorf("the executors and their admission disagree: %w", conflict)
	}
	return pods, nil
}

// failPool finishes an unusable growth Workload. It stays until the job stops, so that we do not ask again and again.
func (j *jobPlan) failPool(p *pool, err error) {
	w := p.workload
	j.tellFailedToStart("Workload " + w.Name + ": " + err.Error())
	if w != j.workload && p.used() == 0 && !errors.Is(err, kueue.ErrNoFlavor) {
		j.patchStatus(w, Tidying, w.Finish(kueue.FailedToStart, err.Error(), j.now), "failed to start: "+err.Error())
	}
}

// seat claims places for the newcomers, then patches them and the pods that an earlier pass left promised.
func (j *jobPlan) seat(p *pool, newcomers []*spark.Pod, info podspec.Info, handled map[*spark.Pod]bool) {
	w, pods := p.workload, slices.Concat(p.promised, newcomers)
	var claims []string
	for _, pod := range pods {
		claims = append(claims, claimOn(pod))
	}
	if len(newcomers) > 0 && j.annotate(w, claimsAnnotation, strings.Join(claims, " "), "claim places for "+counted(len(newcomers), "executor")) == nil {
		return
	}
	for _, pod := range pods {
		if handled[pod] {
			continue
		}
		handled[pod] = true
		action := placePod(pod, w.Name, info)
		action.Follows = len(newcomers) > 0
		j.do(Starting, action)
		if pod.Gated != nil {
			j.seated++
		}
	}
}

// placePod is the one patch that lifts the gate, adds the PodSetInfo and names the Workload.
func placePod(pod *spark.Pod, workload string, info podspec.Info) Action {
	meta := metaPatch{}
	if workload != "" {
		meta.Labels = map[string]string{spark.WorkloadLabel: workload}
	}
	if pod.Gated == nil {
		return patch(spark.PodType, &pod.Meta, meta, body{}, "move to Workload "+workload+", to free another")
	}
	meta.Labels, meta.Annotations = podspec.Overlay(info.Labels, meta.Labels), map[string]*string{}
	for key, value := range info.Annotations {
		meta.Annotations[key] = &value
	}
	spec := struct {
		Gates        []podspec.Gate      `json:"schedulingGates"`
		NodeSelector map[string]string   `json:"nodeSelector,omitempty"`
		Tolerations  []corev1.Toleration `json:"tolerations,omitempty"`
	}{NodeSelector: info.NodeSelector}
	for _, gate := range pod.Gated.Spec.SchedulingGates {
		if gate != spark.QuotaGate {
			spec.Gates = append(spec.Gates, gate)
		}
	}
	if len(info.Tolerations) > 0 {
		merged, _ := podspec.Info{Tolerations: pod.Gated.Spec.Tolerations}.Merge(podspec.Info{Tolerations: info.Tolerations})
		spec.Tolerations = merged.Tolerations
	}
	reason := "lift the gate: it has a place in Workload " + workload
	if workload == "" {
		reason = "lift the gate: the job is no longer queued"
	}
	return patch(spark.PodType, &pod.Meta, meta, body{Spec: spec}, reason)
}

// liftAllGates frees the executors of a job that left the queue with our gate in its template.
func (j *jobPlan) liftAllGates() {
	if !j.knowsPods() {
		return
	}
	for _, pod := range j.livePods(spark.Executor) {
		if pod.Gated != nil && !pod.Deleting() {
			j.do(Starting, placePod(pod, "", podspec.Info{})).Guard = j.jobGuard()
		}
	}
}
