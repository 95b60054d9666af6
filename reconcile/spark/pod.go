package spark

import (
	"slices"
	"time"

	"github.com/sparkwarden/sparkwarden/reconcile/object"
	"github.com/sparkwarden/sparkwarden/reconcile/podspec"
)

const (
	// RoleLabel holds a pod's Role.
	RoleLabel = "spark-role"
	// WorkloadLabel names the Workload whose place an elastic executor has.
	WorkloadLabel = object.Prefix + "workload"

	podGroupAnnotation = "scheduling.k8s.io/group-name"
)

// QuotaGate keeps an elastic executor from being scheduled until it has a place.
var QuotaGate = podspec.Gate{Name: object.Prefix + "quota"}

// PodType is the core Pod.
var PodType = object.Type{APIVersion: "v1", Kind: "Pod", Resource: "pods"}

// Pod is a Spark pod.
type Pod struct {
	object.Meta
	Requests podspec.Resources
	// Terminated is the phase Succeeded or Failed.
	Terminated bool
	Succeeded  bool
	// Exited says that Spark's container has ended, though a sidecar may keep the pod running.
	Exited bool
	Ready  bool
	// Placed says that the pod has a node.
	Placed bool
	// PodGroup is the pod's Volcano PodGroup, if any.
	PodGroup string
	// Gated is the pod's spec while it has the QuotaGate, and nil otherwise.
	Gated *podspec.Template
}

type podStatus struct {
	Phase      string `json:"phase"`
	Conditions []struct {
		Type   string `json:"type"`
		Status string `json:"status"`
	} `json:"conditions"`
	ContainerStatuses []struct {
		Name  string `json:"name"`
		State struct {
			Terminated *struct{} `json:"terminated"`
		} `json:"state"`
	} `json:"containerStatuses"`
}

// DecodePod reads one pod.
func DecodePod(data []byte) (*Pod, error) {
	var wire struct {
		Metadata object.Meta  `json:"metadata"`
		Spec     podspec.Spec `json:"spec"`
		Status   podStatus    `json:"status"`
	}
	if err := object.Decode(data, &wire); err != nil {
		return nil, err
	}
	pod := &Pod{
		Meta:       wire.Metadata,
		Terminated: wire.Status.Phase == "Succeeded" || wire.Status.Phase == "Failed",
		Succeeded:  wire.Status.Phase == "Succeeded",
		Placed:     wire.Spec.NodeName != "",
		PodGroup:   wire.Metadata.Annotations[podGroupAnnotation],
	}
	var err error
	if pod.Requests, err = wire.Spec.Requests(); err != nil {
		// Only an absurd request fails here. It must exceed every reservation, and hold up no other job.
		pod.Requests = podspec.Resources{"unreadable": 1}
	}
	for _, condition := range wire.Status.Conditions {
		pod.Ready = pod.Ready || condition.Type == "Ready" && condition.Status == "True"
	}
	pod.Exited = pod.Terminated
	for _, container := range wire.Status.ContainerStatuses {
		pod.Exited = pod.Exited || container.Name == containerName(pod.Role()) && container.State.Terminated != nil
	}
	if slices.Contains(wire.Spec.SchedulingGates, QuotaGate) {
		pod.Gated = &podspec.Template{Metadata: podspec.Metadata{Labels: pod.Labels, Annotations: pod.Annotations}, Spec: wire.Spec}
	}
	pod.Annotations, pod.Owners = nil, nil
	return pod, nil
}

// Role is the pod's role.
func (p *Pod) Role() Role { return Role(p.Labels[RoleLabel]) }

// Job is the job that the pod's labels name.
func (p *Pod) Job() (Key, bool) {
	for _, kind := range Kinds {
		if name := p.Labels[kind.NameLabel]; name != "" && (p.Role() == kind.Leader || p.Role() == kind.Workers) {
			return Key{kind, p.Namespace, name}, true
		}
	}
	return Key{}, false
}

// Live reports whether the pod may still use its node. A deletion timestamp is the end of the grace period.
func (p *Pod) Live(now time.Time, terminatingTimeout time.Duration) bool {
	return !p.Terminated && (!p.Deleting() || now.Before(p.Deleted.Add(terminatingTimeout)))
}
