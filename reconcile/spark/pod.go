package spark

import (
	"slices"
	"time"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
)

const (
	// RoleLabel holds a pod's Role.
	RoleLabel = "spark-role"
	// WorkloadLabel names the Workload whose place an elastic executor has.
	WorkloadLabel = kube.Prefix + "workload"
	// PodGroupAnnotation names a pod's Volcano PodGroup.
	PodGroupAnnotation = "scheduling.k8s.io/group-name"
)

// QuotaGate keeps an elastic executor from being scheduled until it has a place.
var QuotaGate = kube.Gate{Name: kube.Prefix + "quota"}

// PodType is the core Pod.
var PodType = kube.Type{APIVersion: "v1", Kind: "Pod", Resource: "pods"}

// Pod is a Spark pod.
type Pod struct {
	kube.Meta
	Requests kube.Resources
	// Terminated is the phase Succeeded or Failed.
	Terminated bool
	Succeeded  bool
	// Exited says that Spark's container has ended, though a sidecar may keep the pod running.
	Exited bool
	Ready  bool
	// ReadySince is zero where the pod does not tell.
	ReadySince time.Time
	// Pending says that none of its containers has started. Obstacle is why, if Kubernetes has said.
	Pending  bool
	Obstacle Obstacle
	// Placed says that the pod has a node.
	Placed bool
	// PodGroup is the pod's Volcano PodGroup, if any.
	PodGroup string
	// NodeSelector is kept for a pod that we or Kueue have let in. It tells the pod's topology domain.
	NodeSelector map[string]string
	// Gated is the pod's spec while it has the QuotaGate, and nil otherwise.
	Gated *kube.PodTemplate
}

// Obstacle is what keeps a pod from starting: another controller's gate, the scheduler, or its kubelet.
type Obstacle struct{ Reason, Message string }

type containerStatus struct {
	Name  string `json:"name"`
	State struct {
		Terminated *struct{} `json:"terminated"`
		Waiting    struct {
			Reason  string `json:"reason"`
			Message string `json:"message"`
		} `json:"waiting"`
	} `json:"state"`
}

type podStatus struct {
	Phase      string `json:"phase"`
	Conditions []struct {
		Type    string    `json:"type"`
		Status  string    `json:"status"`
		Reason  string    `json:"reason"`
		Message string    `json:"message"`
		Since   time.Time `json:"lastTransitionTime"`
	} `json:"conditions"`
	InitContainerStatuses []containerStatus `json:"initContainerStatuses"`
	ContainerStatuses     []containerStatus `json:"containerStatuses"`
}

func (s *podStatus) obstacle(gates []kube.Gate) Obstacle {
	if i := slices.IndexFunc(gates, func(gate kube.Gate) bool { return gate != QuotaGate }); i >= 0 {
		return Obstacle{"SchedulingGated", "it has the scheduling gate " + gates[i].Name}
	}
	for _, condition := range s.Conditions {
		// The reason SchedulingGated outlasts the gate for a moment.
		if condition.Type == "PodScheduled" && condition.Status == "False" && condition.Reason != "SchedulingGated" {
			return Obstacle{condition.Reason, condition.Message}
		}
	}
	for _, container := range slices.Concat(s.InitContainerStatuses, s.ContainerStatuses) {
		if waiting := container.State.Waiting; waiting.Reason != "" && waiting.Reason != "ContainerCreating" && waiting.Reason != "PodInitializing" {
			return Obstacle(waiting)
		}
	}
	return Obstacle{}
}

// DecodePod reads one pod.
func DecodePod(data []byte) (*Pod, error) {
	var wire struct {
		Metadata kube.Meta    `json:"metadata"`
		Spec     kube.PodSpec `json:"spec"`
		Status   podStatus    `json:"status"`
	}
	if err := kube.Decode(data, &wire); err != nil {
		return nil, err
	}
	pod := &Pod{
		Meta:       wire.Metadata,
		Terminated: wire.Status.Phase == "Succeeded" || wire.Status.Phase == "Failed",
		Succeeded:  wire.Status.Phase == "Succeeded",
		Placed:     wire.Spec.NodeName != "",
		PodGroup:   wire.Metadata.Annotations[PodGroupAnnotation],
	}
	var err error
	if pod.Requests, err = wire.Spec.Requests(); err != nil {
		// Only an absurd request fails here. It must exceed every reservation, and hold up no other job.
		pod.Requests = kube.Resources{"unreadable": 1}
	}
	for _, condition := range wire.Status.Conditions {
		if condition.Type == "Ready" && condition.Status == "True" {
			pod.Ready, pod.ReadySince = true, condition.Since
		}
	}
	if pod.Pending = wire.Status.Phase == "Pending"; pod.Pending {
		pod.Obstacle = wire.Status.obstacle(wire.Spec.SchedulingGates)
	}
	pod.Exited = pod.Terminated
	for _, container := range wire.Status.ContainerStatuses {
		pod.Exited = pod.Exited || container.Name == containerName(pod.Role()) && container.State.Terminated != nil
	}
	if slices.Contains(wire.Spec.SchedulingGates, QuotaGate) {
		pod.Gated = &kube.PodTemplate{Metadata: kube.PodMetadata{Labels: pod.Labels, Annotations: pod.Annotations}, Spec: wire.Spec}
	}
	if pod.Labels[WorkloadLabel] != "" || pod.Annotations[kueue.WorkloadAnnotation] != "" {
		pod.NodeSelector = wire.Spec.NodeSelector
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
