package kueue

import (
	"maps"
	"slices"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
)

// WorkloadAnnotation names the Workload whose assignment counts a pod.
const WorkloadAnnotation = "kueue.x-k8s.io/workload"

// TopologyGate holds a pod until Kueue has given it a domain.
var TopologyGate = kube.Gate{Name: "kueue.x-k8s.io/topology"}

// Marks is what the pods of a set with an assignment need. Kueue also finds them by the set's name in a label.
func (r TopologyRequest) Marks(workload string) kube.PodSetInfo {
	info := kube.PodSetInfo{Annotations: map[string]string{WorkloadAnnotation: workload}, Gates: []kube.Gate{TopologyGate}}
	if r.level() == "" && !r.Unconstrained {
		// Without any such annotation Kueue ignores the pod's events, and counts it twice on its node.
		info.Annotations[UnconstrainedTopology] = "true"
	}
	return info
}

// WithoutTopologyMarks is a PodSetInfo for pods that will not be where the assignment says. Kueue then counts them where they run.
func WithoutTopologyMarks(info kube.PodSetInfo) kube.PodSetInfo {
	info.Gates, info.Annotations = nil, maps.Clone(info.Annotations)
	maps.DeleteFunc(info.Annotations, func(key, _ string) bool { return IsTopologyMark(key) })
	return info
}

// IsTopologyMark reports whether Kueue takes a pod with this annotation for one that an assignment counts.
func IsTopologyMark(key string) bool { return key == WorkloadAnnotation || IsTopologyAnnotation(key) }

// LeftToKueue reports whether Kueue is yet to give the pod a domain in this Workload.
func LeftToKueue(pod *kube.PodTemplate, workload string) bool {
	return slices.Contains(pod.Spec.SchedulingGates, TopologyGate) && pod.Metadata.Annotations[WorkloadAnnotation] == workload
}
