package kueue

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
)

// TopologySet is one of a job's two pod sets.
type TopologySet struct {
	Role     string
	Template *kube.PodTemplate
	Count    int32
	// Varies says that the job may run another number of these pods.
	Varies bool
	// NoGates says that the pods cannot be made to wait for a domain.
	NoGates bool
}

// JobTopology is what a job's pod sets ask for.
type JobTopology struct {
	Leader, Workers TopologyRequest
	// Caveats say where the job may not get what its user has in mind.
	Caveats []string
}

// TopologyOfJob reads and checks a job's request. Kueue checks only those of its own kinds, and leaves a bad Workload pending for ever.
func TopologyOfJob(leader, workers TopologySet) (job JobTopology, err error) {
	if job.Leader, err = leader.read(); err != nil {
		return JobTopology{}, err
	}
	if workers.Count == 0 {
		job.Leader.Group = ""
		return job, nil
	}
	if job.Workers, err = workers.read(); err != nil {
		return JobTopology{}, err
	}
	both := "the " + leader.Role + " and the " + workers.Role + "s"
	switch a, b := job.Leader, job.Workers; {
	case a.Group != b.Group:
		return JobTopology{}, fmt.Errorf("annotation %s: a group is %s together, but they have %q and %q; give both the same", GroupAnnotation, both, a.Group, b.Group)
	case a.Group != "" && a != b:
		return JobTopology{}, fmt.Errorf("annotation %s: %s are one group, so give both the same %s or %s", GroupAnnotation, both, RequiredTopology, PreferredTopology)
	case a.Group != "" && chosenPlacement(leader.Template.Spec) != chosenPlacement(workers.Template.Spec):
		job.Caveats = append(job.Caveats, both+" differ in node selector, affinity or tolerations, but Kueue chooses a group's nodes by those of one role; give both the same")
	case a.Group == "" && a.Required != "" && a.Required == b.Required:
		job.Caveats = append(job.Caveats, both+" each require one "+a.Required+", but may get different ones; to keep them together, give both the same "+GroupAnnotation)
	}
	if workers.NoGates && (job.Leader != TopologyRequest{} || job.Workers != TopologyRequest{}) {
		job.Caveats = append(job.Caveats, "the pods may not run where Kueue places them: "+whyNoGates)
	}
	return job, nil
}

const whyNoGates = "that takes a scheduling gate in a pod template, which needs Spark 3.3 or later and a sparkVersion written like 3.5.1"

func (s TopologySet) read() (TopologyRequest, error) {
	r, err := ReadTopology(s.Template.Metadata.Annotations)
	switch {
	case err != nil:
		return r, fmt.Errorf("the %s's %w", s.Role, err)
	case r.Binding() && s.NoGates:
		return r, fmt.Errorf("the %s cannot require a topology: %s", s.Role, whyNoGates)
	case r.SliceSize > 1 && s.Varies:
		return r, fmt.Errorf("the %s's annotation %s: slices need a fixed number of pods, without dynamic allocation or a minimum; remove it", s.Role, SliceSize)
	case r.SliceSize > 0 && s.Count%r.SliceSize != 0:
		// Kueue would place whole slices only, and the other pods would stay gated.
		return r, fmt.Errorf("the %s's annotation %s: %d does not divide the number of pods, %d", s.Role, SliceSize, r.SliceSize, s.Count)
	}
	return r, nil
}

// chosenPlacement leaves out the tolerations that the API server gives every pod, which a driver has and a template has not.
func chosenPlacement(spec kube.PodSpec) string {
	spec.Tolerations = slices.DeleteFunc(slices.Clone(spec.Tolerations), func(t corev1.Toleration) bool {
		return t.Effect == corev1.TaintEffectNoExecute && (t.Key == corev1.TaintNodeNotReady || t.Key == corev1.TaintNodeUnreachable)
	})
	return spec.Placement()
}
