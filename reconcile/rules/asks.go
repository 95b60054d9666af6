package rules

import (
	"slices"
	"strings"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

// followAsks keeps a waiting job's admission gates and provisioning parameters on its Workloads, and names what has no effect.
func followAsks(j *Job) (d Decision) {
	if j.Queue == "" || j.Ended == Yes || !j.Held && !j.GrowsOnly {
		return nothing
	}
	place := OnJob
	if j.Fixed {
		place |= OnPods
	}
	d = ignored(IgnoredKeys("the job's", place, kube.PodMetadata{Labels: j.Labels, Annotations: j.Annotations})...)
	if j.ManagedBy == MultiKueue || j.Workload != nil && slices.ContainsFunc(j.Workload.Checks, isMultiKueues) {
		d = d.And(ignored(MultiKueueWarning))
	}
	for _, w := range j.Ours() {
		if (w == j.Workload || j.GrowsOnly) && !w.Is(kueue.Finished) {
			d = d.And(passAsks(j, w))
		}
	}
	return d
}

// isMultiKueues goes by the check's words, since we do not read AdmissionChecks.
func isMultiKueues(check kueue.Check) bool {
	return strings.Contains(strings.ToLower(check.Message), "multikueue")
}

func passAsks(j *Job, w *kueue.Workload) (d Decision) {
	changes, late := AskedChanges(j.Annotations, w.Annotations)
	switch {
	case w.Reserved() && len(AdmissionGates(w.Annotations)) > 0:
		return ignored("annotation " + GatedBy + " is ignored by Kueue; turn on its feature gate AdmissionGatedBy")
	case len(late) > 0:
		d = ignored("annotation " + GatedBy + " has a gate that came after Workload " + w.Name + ", and Kueue adds none later; delete the Workload to queue the job behind it")
	}
	if w.Reserved() || len(changes) == 0 {
		return d
	}
	patch := version(w).Patching(Change{Annotations: changes}, Queueing, "the job's admission gates or provisioning parameters changed")
	return d.And(Do(patch), Expect(ForKueue))
}

// warnOfIgnoredOnPods is for pod templates. A fixed job's keys are its pod's, and followAsks has seen those.
func warnOfIgnoredOnPods(j *Job, r *Request) (d Decision) {
	for _, pod := range []*spark.PodShape{&r.Shape.Leader, &r.Shape.Workers} {
		if !j.Fixed {
			d = d.And(ignored(IgnoredKeys("the "+string(pod.Role)+"'s", OnPods, pod.Template.Metadata)...))
		}
	}
	return d
}

func ignored(messages ...string) (d Decision) {
	for _, message := range messages {
		d = d.And(Warn(EventIgnored, message))
	}
	return d
}
