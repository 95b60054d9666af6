package snapshot

import (
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

// Topic is a class of things that can be read.
type Topic string

// The first four topics are read in every pass. The others are read when a rule asks.
const (
	// Jobs are the resources of one kind.
	Jobs      Topic = "jobs"
	Workloads Topic = "workloads"
	PDBs      Topic = "PodDisruptionBudgets"
	// Governed are the Spark pods that have our queue label.
	Governed Topic = "governed pods"
	Flavors  Topic = "flavors"
	Classes  Topic = "priority classes"
	Events   Topic = "events"
	// JobPods are the pods of one job.
	JobPods Topic = "pods"
	// SelectedPods are the Spark pods that a selector matches.
	SelectedPods Topic = "selected pods"
	// ConfigMap is one ConfigMap of a driver.
	ConfigMap Topic = "configmap"
	// Neighbours are the Workloads of every job, for the few rules that depend on other jobs.
	Neighbours Topic = "other jobs' workloads"
	// Node is the node with one host name.
	Node Topic = "node"
	// Cordoned are the nodes whose drain has begun, and NodePods the Spark pods on the one that is named.
	Cordoned Topic = "cordoned nodes"
	NodePods Topic = "pods on a node"
	// OneEvent is the present version of an event that was remembered.
	OneEvent      Topic = "event"
	ClusterQueues Topic = "cluster queues"
	Checks        Topic = "admission checks"
	// Volcano is its PodGroups and queues.
	Volcano Topic = "volcano"
	// SuspendField is whether one kind's CRD has spec.suspend.
	SuspendField Topic = "schema"
)

// Source is something that is read whole or not at all. An empty Namespace means all of them.
type Source struct {
	Topic     Topic
	Namespace string
	// Kind and Name give the job for JobPods. Jobs has only a Kind, and ConfigMap and Node only a Name.
	// For SelectedPods, Name is the selector.
	Kind *spark.Kind
	Name string
}

// PodsOf is the source of one job's pods.
func PodsOf(job spark.Key) Source {
	return Source{Topic: JobPods, Namespace: job.Namespace, Kind: job.Kind, Name: job.Name}
}

type sources map[Source]bool

func (s *sources) add(source Source) {
	if *s == nil {
		*s = sources{}
	}
	(*s)[source] = true
}

func (s *sources) merge(other sources) {
	for source := range other {
		s.add(source)
	}
}

// MarkRead records that a source was read to its end.
func (s *Snapshot) MarkRead(source Source) { s.read.add(source) }

// MarkDenied records that we lack the right to read a source.
func (s *Snapshot) MarkDenied(source Source) { s.denied.add(source) }

// MarkIncomplete records that an object of a topic was left out, whatever else was read in its namespace.
func (s *Snapshot) MarkIncomplete(topic Topic, namespace string) {
	s.incomplete.add(Source{Topic: topic, Namespace: namespace})
}

// Has reports whether a source was read, so that what is missing from it is absent.
func (s *Snapshot) Has(source Source) bool {
	everywhere := source
	everywhere.Namespace = ""
	return (s.Whole || s.read[source] || s.read[everywhere]) && (len(s.incomplete) == 0 || !s.lacksSomeOf(source))
}

func (s *Snapshot) lacksSomeOf(source Source) bool {
	if source.Namespace != "" {
		return s.incomplete[Source{Topic: source.Topic, Namespace: source.Namespace}] || s.incomplete[Source{Topic: source.Topic}]
	}
	for lacking := range s.incomplete {
		if lacking.Topic == source.Topic {
			return true
		}
	}
	return false
}

// Denied reports whether the API server refused to let us read a source. Has is false for it.
func (s *Snapshot) Denied(source Source) bool { return s.denied[source] }
