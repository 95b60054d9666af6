package rules

import (
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
	"github.com/sparkwarden/sparkwarden/reconcile/volcano"
)

// Answer is a fact that may rest on something unread.
type Answer int8

// The answers.
const (
	No Answer = iota
	Yes
	Unknown
)

// Is turns a known fact into an Answer.
func Is(fact bool) Answer {
	if fact {
		return Yes
	}
	return No
}

// Cluster is what all the jobs of one pass share.
type Cluster struct {
	// Has reports whether a source was read to its end.
	Has func(snapshot.Source) bool
	// Denied reports whether we lack the right to read it.
	Denied func(snapshot.Source) bool
	// Behind names the job that has the Workload with this UID, or is empty.
	Behind func(uid string) string
	// Neighbours lists the Spark jobs' Workloads in a namespace or, for "", in all. OthersHold reports whether
	// any other Workload has quota in a ClusterQueue. Both need the topic Neighbours.
	Neighbours func(namespace string) []*kueue.Workload
	OthersHold func(clusterQueue string) bool
	NoKueue    bool
	Classes    kueue.Classes
	Flavors    map[string]*kueue.Flavor
	// Nodes are by host name, and Cordoned by name.
	Nodes, Cordoned map[string]*kube.Node
	ClusterQueues   []*kueue.ClusterQueue
	Checks          []*kueue.AdmissionCheck

	ReleaseInPlace bool
	StrayGrace     time.Duration
	CopyLabels     []string
	// MaxGrace and DrainTimeout are zero for no limit.
	MaxGrace, DrainTimeout time.Duration
}

// The sources that belong to no namespace.
var (
	Classes       = snapshot.Source{Topic: snapshot.Classes}
	AllNeighbours = snapshot.Source{Topic: snapshot.Neighbours}
	Cordoned      = snapshot.Source{Topic: snapshot.Cordoned}
	ClusterQueues = snapshot.Source{Topic: snapshot.ClusterQueues}
	Checks        = snapshot.Source{Topic: snapshot.Checks}
	Flavors       = snapshot.Source{Topic: snapshot.Flavors}
)

// Job is everything that a rule may look at.
type Job struct {
	*Cluster
	*Clock
	Identity
	// Queue is empty unless the job is ours to queue.
	Queue string
	// QueuedAs is the job that its pods are queued as instead, or zero.
	QueuedAs spark.Key
	// LaunchedBy is the resource whose pods this job is, or zero.
	LaunchedBy spark.Key
	Hold       Hold
	Run
	Workloads
	Pods Pods
	PDBs PDBs
	// PodGroups are Volcano's, where the job owns any.
	PodGroups []*volcano.PodGroup
	// TurnsTaken counts the older drivers with unknown executors that this pass puts in the job's queue.
	TurnsTaken int
	// Told are our events about the job's lasting situations.
	Recorded []*snapshot.Event
}

// Label is the value of one of the job's labels, as people type it.
func (j *Job) Label(key string) string { return strings.TrimSpace(j.Labels[key]) }

// Annotation is the value of one of the job's annotations, as people type it.
func (j *Job) Annotation(key string) string { return strings.TrimSpace(j.Annotations[key]) }

// InNamespace is a topic in the job's namespace.
func (j *Job) InNamespace(topic snapshot.Topic) snapshot.Source {
	return snapshot.Source{Topic: topic, Namespace: j.Namespace}
}

// NeedOptional asks for a source that we may have no right to. known is true once asking is over.
func (j *Job) NeedOptional(source snapshot.Source) (d Decision, known bool) {
	if j.Has(source) || j.Denied(source) {
		return d, true
	}
	return Need(source), false
}

// Stopped says whether nothing of the job runs or is about to.
func (j *Job) Stopped() Answer {
	switch {
	case !j.Acknowledged:
		return No
	case !j.Pods.Known:
		return Unknown
	}
	return Is(len(j.Pods.Live) == 0)
}

// NeedPods asks for the job's pods, unless they are known. Pods are most of a pass's cost, so a rule asks only when it must.
func (j *Job) NeedPods() Decision {
	if j.Pods.Known {
		return Decision{}
	}
	return Need(snapshot.PodsOf(j.Key))
}

// NeedPodsIf asks for the job's pods if the answer waits on them.
func (j *Job) NeedPodsIf(answer Answer) Decision {
	if answer != Unknown {
		return Decision{}
	}
	return j.NeedPods()
}

// Selecting is a budget with its selector.
type Selecting struct {
	*kube.PDB
	Selector labels.Selector
}

// PDBs are the PodDisruptionBudgets that concern a job.
type PDBs struct {
	// Defaults apply to a role that has no annotation.
	Defaults map[spark.Role]kube.PDBPolicy
	// Policies are shared by the jobs of a pass.
	Policies PDBPolicies
	// Named finds any budget in the job's namespace.
	Named func(name string) *kube.PDB
	// Owned name the job as their owner. Selecting might select its pods, and may be ours.
	Owned     []*kube.PDB
	Selecting []Selecting
	// SelectedPods are the job's live pods that were read for some budget's selector.
	SelectedPods []*spark.Pod
}
