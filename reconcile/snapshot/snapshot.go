// Package snapshot holds what one pass knows of the cluster, and which parts of it were read.
package snapshot

import (
	"cmp"
	"regexp"
	"strings"
	"time"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
	"github.com/sparkwarden/sparkwarden/reconcile/stored"
	"github.com/sparkwarden/sparkwarden/reconcile/volcano"
)

// EventType is the core Event.
var EventType = kube.Type{APIVersion: "v1", Kind: "Event", Resource: "events"}

// EventLabel marks our events that describe a lasting situation. They are read back, so that none is written twice.
const EventLabel = kube.Prefix + "notice"

// maxEventText is twice the longest message that we write. Tenants can forge notices of a megabyte.
const maxEventText = 2 << 10

// Event is such an event.
type Event struct {
	kube.Meta `json:"metadata"`
	About     kube.Owner `json:"involvedObject"`
	Reason    string     `json:"reason"`
	Message   string     `json:"message"`
	Count     int32      `json:"count"`
	LastSeen  time.Time  `json:"lastTimestamp"`
	// Remembered says that it was not read in this pass, so no write may rest on its version.
	Remembered bool `json:"-"`
}

// Source is the event as it is now.
func (e *Event) Source() Source { return Source{Topic: OneEvent, Namespace: e.Namespace, Name: e.Name} }

// OtherWorkload is a Workload that a plan may only need to name. Job is empty unless it is a Spark job's.
type OtherWorkload struct {
	UID, Namespace, Name, Job string
	// HoldsIn is the ClusterQueue in which it has quota, if that is known.
	HoldsIn string
}

// OtherWorkloadOf is the Workload with this metadata.
func OtherWorkloadOf(meta *kube.Meta) OtherWorkload {
	owner, _, _ := spark.OwnerOf(meta)
	return OtherWorkload{UID: meta.UID, Namespace: meta.Namespace, Name: meta.Name, Job: cmp.Or(owner.Name, meta.Labels[stored.App])}
}

// Snapshot is the input of a plan.
//
// Jobs are read first, then Workloads and budgets, then pods. So a job's Workload is never older than the job,
// and one that is missing is really gone.
type Snapshot struct {
	Jobs []*spark.Job
	// Workloads has those of Spark jobs, and any that has taken a name like ours.
	Workloads []*kueue.Workload
	// Neighbours has those of the topic Neighbours, unless they were read as Workloads.
	Neighbours []*kueue.Workload
	// Bystanders name the other Workloads, any of which may be a preemptor.
	OtherWorkloads []OtherWorkload
	PDBs           []*kube.PDB
	Flavors        []*kueue.Flavor
	Classes        kueue.Classes
	Events         []*Event
	// Pods come from JobPods, and Selected from SelectedPods; a pod may be in Selected several times.
	Pods, Selected []*spark.Pod
	PodGroups      []*volcano.PodGroup
	Queues         []*volcano.Queue
	// Governed has the pods of the topic Governed. Those that a rule asked for by job are in Pods too.
	Governed      []*spark.GovernedPod
	ConfigMaps    []*spark.ConfigMap
	Nodes         []*kube.Node
	ClusterQueues []*kueue.ClusterQueue
	Checks        []*kueue.AdmissionCheck
	// Unsuspendable has the kinds whose CRD lacks spec.suspend.
	Unsuspendable []*spark.Kind
	// Scopes say whose objects were read. With none, it is everyone's.
	Scopes []Scope
	// Schedules have already given their annotations to their runs in Jobs.
	Schedules []*spark.Schedule

	// Gaps lists what could not be read. It is for logs and metrics; rules ask Has.
	Gaps []Gap
	// NoKueue says that the cluster does not serve Workloads.
	NoKueue bool
	// Whole says that there is nothing more to read, as with files.
	Whole                    bool
	read, denied, incomplete sources
}

// Merge adds everything in other.
func (s *Snapshot) Merge(other *Snapshot) {
	s.Jobs = append(s.Jobs, other.Jobs...)
	s.Workloads = append(s.Workloads, other.Workloads...)
	s.Neighbours = append(s.Neighbours, other.Neighbours...)
	s.OtherWorkloads = append(s.OtherWorkloads, other.OtherWorkloads...)
	s.PDBs = append(s.PDBs, other.PDBs...)
	s.Flavors = append(s.Flavors, other.Flavors...)
	s.Classes = append(s.Classes, other.Classes...)
	s.Events = append(s.Events, other.Events...)
	s.Pods = append(s.Pods, other.Pods...)
	s.Selected = append(s.Selected, other.Selected...)
	s.PodGroups = append(s.PodGroups, other.PodGroups...)
	s.Queues = append(s.Queues, other.Queues...)
	s.Governed = append(s.Governed, other.Governed...)
	s.ConfigMaps = append(s.ConfigMaps, other.ConfigMaps...)
	s.Nodes = append(s.Nodes, other.Nodes...)
	s.Schedules = append(s.Schedules, other.Schedules...)
	s.ClusterQueues = append(s.ClusterQueues, other.ClusterQueues...)
	s.Checks = append(s.Checks, other.Checks...)
	s.Unsuspendable = append(s.Unsuspendable, other.Unsuspendable...)
	s.Gaps = append(s.Gaps, other.Gaps...)
	s.NoKueue = s.NoKueue || other.NoKueue
	s.read.merge(other.read)
	s.denied.merge(other.denied)
	s.incomplete.merge(other.incomplete)
}

// ourWorkloadName matches the names of a job's own Workload and of its growth Workloads.
var ourWorkloadName = regexp.MustCompile(`-spark-[0-9a-f]{10}(-x[0-9]+)?$`)

// IsSparks reports whether a Workload is a Spark job's, or has a name like ours.
func IsSparks(workload *kube.Meta) bool {
	_, _, owned := spark.OwnerOf(workload)
	return owned || workload.Managed() || ourWorkloadName.MatchString(workload.Name)
}

// Add decodes one object of a known type.
func (s *Snapshot) Add(objectType kube.Type, data []byte) error {
	switch objectType {
	case kueue.WorkloadType:
		workload := kueue.DecodeWorkload(data)
		if IsSparks(&workload.Meta) {
			s.Workloads = append(s.Workloads, workload)
		} else {
			other := OtherWorkloadOf(&workload.Meta)
			if workload.Counted() {
				other.HoldsIn = workload.ClusterQueue
			}
			s.OtherWorkloads = append(s.OtherWorkloads, other)
		}
	case kueue.WorkloadClassType, kueue.PodClassType:
		class, err := kueue.DecodeClass(objectType, data)
		s.Classes = append(s.Classes, class)
		return err
	case spark.PodType:
		return addTo(&s.Pods, spark.DecodePod, data)
	case kube.PDBType:
		return decodeInto(&s.PDBs, data)
	case kueue.FlavorType:
		return decodeInto(&s.Flavors, data)
	case EventType:
		return s.addEvent(data)
	case spark.ScheduleType:
		return addTo(&s.Schedules, spark.DecodeSchedule, data)
	case spark.ConfigMapType:
		return addTo(&s.ConfigMaps, spark.DecodeConfigMap, data)
	case kube.NodeType:
		return addTo(&s.Nodes, kube.DecodeNode, data)
	case kueue.ClusterQueueType:
		return decodeInto(&s.ClusterQueues, data)
	case kueue.CheckType:
		return decodeInto(&s.Checks, data)
	case volcano.PodGroupType:
		return decodeInto(&s.PodGroups, data)
	case volcano.QueueType:
		return decodeInto(&s.Queues, data)
	default:
		s.Jobs = append(s.Jobs, spark.KindOf(objectType.APIVersion, objectType.Kind).Decode(data))
	}
	return nil
}

// AddGoverned decodes one pod of the topic Governed.
func (s *Snapshot) AddGoverned(data []byte) error {
	return addTo(&s.Governed, spark.DecodeGoverned, data)
}

// AddJobPod decodes one pod of the topic JobPods, and keeps it if its job's pods are marked as read.
func (s *Snapshot) AddJobPod(data []byte, alsoGoverned bool) error {
	pod, err := spark.DecodePod(data)
	if err != nil {
		return err
	}
	if job, found := spark.ResourceOf(&pod.Meta); found && s.read[PodsOf(job)] {
		s.Pods = append(s.Pods, pod)
	}
	if alsoGoverned && IsGoverned(&pod.Meta) {
		return s.AddGoverned(data)
	}
	return nil
}

func addTo[T any](list *[]*T, decode func([]byte) (*T, error), data []byte) error {
	item, err := decode(data)
	if err == nil {
		*list = append(*list, item)
	}
	return err
}

func (s *Snapshot) addEvent(data []byte) error {
	if err := decodeInto(&s.Events, data); err != nil {
		return err
	}
	notice := s.Events[len(s.Events)-1]
	for _, text := range []*string{&notice.Message, &notice.Reason, &notice.About.APIVersion, &notice.About.Kind, &notice.About.Name, &notice.About.UID} {
		if len(*text) > maxEventText {
			*text = strings.Clone(strings.ToValidUTF8((*text)[:maxEventText], ""))
		}
	}
	return nil
}

func decodeInto[T any, P interface {
	*T
	DropForeignKeys()
}](list *[]P, data []byte) error {
	item := new(T)
	if err := kube.Decode(data, item); err != nil {
		return err
	}
	P(item).DropForeignKeys()
	*list = append(*list, item)
	return nil
}
