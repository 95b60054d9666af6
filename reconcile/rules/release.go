package rules

import (
	"slices"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/placement"
)

// awaitStop is the state of a job that has a reservation and has yet to stop. Meanwhile its quota returns pod by pod.
func awaitStop(j *Job, why string) Decision {
	d := Because(WaitingForStop, whyNotStopped(j)+" ("+why+")").And(expectStop(j))
	if !j.Acknowledged || !j.Pods.Known {
		return d
	}
	w := j.Workload
	workers := w.Set(string(j.Kind.Workers)).Places()
	if !j.LeaderAtWork() {
		workers = layoutOf(j).Of(w).Used()
	}
	return d.And(reclaim(j, w, map[string]int32{string(j.Kind.Leader): int32(len(j.Pods.Of(j.Kind.Leader))), string(j.Kind.Workers): workers}))
}

// expectStop looks out for the end of a stop that is under way.
func expectStop(j *Job) Decision {
	d := j.NeedPodsIf(j.Stopped()).And(Expect(ForOperator))
	if !j.Acknowledged {
		d = d.And(noteStop(j))
	}
	return d
}

func whyNotStopped(j *Job) string {
	if !j.Acknowledged {
		return "waiting for the operator to stop the job"
	}
	if !j.Pods.Known {
		return "could not read the job's pods"
	}
	var names []string
	for _, pod := range j.Pods.Live {
		names = append(names, pod.Name)
	}
	return "waiting for pods to end: " + kube.Some(names)
}

// delayWithdrawal applies while the job's Workload cannot be deleted: a pod rests on it, or it is going already.
func delayWithdrawal(j *Job, why string) Decision {
	switch w := j.Workload; {
	case w.Deleting():
		return Because(Releasing, "Workload "+w.Name+" is being deleted").From(w.Deleted)
	case w.Reserved() && j.Stopped() != Yes:
		return awaitStop(j, why)
	}
	return nothing
}

func withdrawal(j *Job, why string) Write {
	return remembering(j, j.Workload, version(j.Workload).Deleting(Tidying, why).While(j.Object))
}

// blocksNodes reports whether an evicted Workload that is kept for its backoff would keep others off its nodes.
func blocksNodes(j *Job, w *kueue.Workload) bool {
	return w.HasTopology() && w.Is(kueue.Evicted) && w.BackingOff(j.Now)
}

func releaseInPlace(j *Job, w *kueue.Workload, urgency Urgency) Write {
	return remembering(j, w, patchStatus(j, w, w.ReleaseInPlace(j.Now), urgency, "release in place: "+w.WhyRevoked()))
}

// release deletes a Workload whose quota someone may be waiting for.
func release(j *Job, w *kueue.Workload, why string) Decision {
	if w.Deleting() {
		return nothing
	}
	return Do(remembering(j, w, releasing(w, version(w).Deleting(Evicting, why).While(j.Object))))
}

// releasing marks a write that frees the last of a Workload's quota, for the metrics, if that ends an eviction.
func releasing(w *kueue.Workload, write Write) Write {
	if w.Is(kueue.Evicted) && w.Counted() && w.HasPlaces() {
		write.Releases = w
	}
	return write
}

// reclaim gives back a Workload's places beyond those in use.
func reclaim(j *Job, w *kueue.Workload, inUse map[string]int32) Decision {
	change, frees := w.Reclaim(inUse)
	if !frees || w.Deactivated() {
		return nothing
	}
	write := patchStatus(j, w, change, Tidying, "reclaim the quota of pods that are gone")
	if w.Revoked() {
		write.Urgency = Evicting
	}
	if !slices.ContainsFunc(w.Sets, func(set kueue.PodSet) bool { return inUse[set.Name] > 0 }) {
		write = releasing(w, write)
	}
	return Do(write)
}

func reclaimUnused(j *Job, set *placement.Set) Decision {
	return reclaim(j, set.Workload, map[string]int32{set.Name: set.Used()})
}

// releaseGrowth gives back the growth Workloads of a job that is held or has ended.
func releaseGrowth(j *Job) Decision {
	if len(j.Growth) == 0 || !j.Held && j.Ended != Yes {
		return nothing
	}
	d, layout := j.NeedPodsIf(j.Stopped()), layoutOf(j)
	for _, w := range j.Growth {
		switch set := layout.Of(w); {
		case j.Object.Name == "" && w.Deactivated() && w.Is(kueue.Evicted) && j.Now.Sub(revokedAt(j, w)) < AnswerTime:
			// A client is about to replace the executors that we deleted, and the pause must outlast that moment.
		case !w.Reserved():
			d = d.And(deleteWorkload(j, w, "the job needs no more executors"))
		case !j.Acknowledged && j.Workload == nil && w.Revoked() && !j.Pods.Known:
			d = d.And(j.NeedPods())
		case !j.Acknowledged && j.Workload == nil && w.Revoked():
			// Without the job's own Workload, no clock runs for an operator that fails to stop it.
			d = d.And(shrink(j, set))
		case !j.Acknowledged || !j.Pods.Known || j.LeaderAtWork():
		case set.Used() == 0:
			d = d.And(release(j, w, "the job has stopped, and these executors are gone"))
		default:
			d = d.And(reclaimUnused(j, set))
		}
	}
	return d
}
