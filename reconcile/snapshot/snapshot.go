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

// maxNoticeText is twice the longest message that we write. Tenants can forge notices of a megabyte.
const maxNoticeText = 2 << 10

// Event is such an event.
type Event struct {
	kube.Meta `json:"metadata"`
	About     kube.Owner `json:"involvedObject"`
	Reason    string     `json:"reason"`
	Message   string     `json:"message"`
	Count     int32      `json:"count"`
	LastSeen  time.Time  `json:"lastTimestamp"`
}

// OtherPod is a Workload that a plan may only need to name. Job is empty unless it is a Spark job's.
type OtherPod struct {
	UID, Namespace, Name, Job string
	// HoldsIn is the ClusterQueue in which it has quota, if that is known.
	HoldsIn string
}

// OtherPodOf is the Workload with this metadata.
func OtherPodOf(meta *kube.Meta) OtherPod {
	owner, _, _ := spark.OwnerOf(meta)
	return OtherPod{UID: meta.UID, Namespace: meta.Namespace, Name: meta.Name, Job: cmp.Or(owner.Name, meta.Labels[stored.App])}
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
	Bystanders []OtherPod
	Budgets    []*kube.PDB
	Flavors    []*kueue.Flavor
	Classes    kueue.Classes
	Notices    []*Event
	// Pods come from JobPods, and Selected from SelectedPods; a pod may be in Selected several times.
	Pods, Selected []*spark.Pod
	PodGroups      []*volcano.PodGroup
	Queues         []*volcano.Queue
	// Governed has the pods of the topic Governed. Those that a rule asked for by job are in Pods too.
	Governed   []*spark.GovernedPod
	ConfigMaps []*spark.ConfigMap
	Nodes      []*kueue.Node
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
	s.Bystanders = append(s.Bystanders, other.Bystanders...)
	s.Budgets = append(s.Budgets, other.Budgets...)
	s.Flavors = append(s.Flavors, other.Flavors...)
	s.Classes = append(s.Classes, other.Classes...)
	s.Notices = append(s.Notices, other.Notices...)
	s.Pods = append(s.Pods, other.Pods...)
	s.Selected = append(s.Selected, other.Selected...)
	s.PodGroups = append(s.PodGroups, other.PodGroups...)
	s.Queues = append(s.Queues, other.Queues...)
	s.Governed = append(s.Governed, other.Governed...)
	s.ConfigMaps = append(s.ConfigMaps, other.ConfigMaps...)
	s.Nodes = append(s.Nodes, other.Nodes...)
	s.Schedules = append(s.Schedules, other.Schedules...)
	s.Gaps = append(s.Gaps, other.Gaps...)
	s.NoKueue = s.NoKueue || other.NoKueue
	s.read.merge(other.read)
	s.denied.merge(other.denied)
	s.incomplete.merge(other.incomplete)
}

// ourWorkloadName matches the names of a job's own Workload and of its growth Workloads.
var ourWorkloadName = regexp.MustCompile(`-spark-[0-9a-f]{10}(-x[0-9]+)?$`)

// Add decodes one object of a known type.
func (s *Snapshot) Add(objectType kube.Type, data []byte) error {
	switch objectType {
	case kueue.WorkloadType:
		workload := kueue.DecodeWorkload(data)
		if _, _, owned := spark.OwnerOf(&workload.Meta); owned || workload.Managed() || ourWorkloadName.MatchString(workload.Name) {
			s.Workloads = append(s.Workloads, workload)
		} else {
			other := OtherPodOf(&workload.Meta)
			if workload.Counted() {
				other.HoldsIn = workload.ClusterQueue
			}
			s.Bystanders = append(s.Bystanders, other)
		}
	case kueue.WorkloadClassType, kueue.PodClassType:
		class, err := kueue.DecodeClass(objectType, data)
		s.Classes = append(s.Classes, class)
		return err
	case spark.PodType:
		return addTo(&s.Pods, spark.DecodePod, data)
	case kube.PDBType:
		return decodeInto(&s.Budgets, data)
	case kueue.FlavorType:
		return decodeInto(&s.Flavors, data)
	case EventType:
		return s.addNotice(data)
	case spark.ScheduleType:
		return addTo(&s.Schedules, spark.DecodeSchedule, data)
	case spark.ConfigMapType:
		return addTo(&s.ConfigMaps, spark.DecodeConfigMap, data)
	case kueue.NodeType:
		return addTo(&s.Nodes, kueue.DecodeNode, data)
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

func addTo[T any](list *[]*T, decode func([]byte) (*T, error), data []byte) error {
	item, err := decode(data)
	if err == nil {
		*list = append(*list, item)
	}
	return err
}

func (s *Snapshot) addNotice(data []byte) error {
	if err := decodeInto(&s.Notices, data); err != nil {
		return err
	}
	notice := s.Notices[len(s.Notices)-1]
	for _, text := range []*string{&notice.Message, &notice.Reason, &notice.About.APIVersion, &notice.About.Kind, &notice.About.Name, &notice.About.UID} {
		if len(*text) > maxNoticeText {
			*text = strings.Clone(strings.ToValidUTF8((*text)[:maxNoticeText], ""))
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
