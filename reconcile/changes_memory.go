package reconcile

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/plan"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
	"github.com/sparkwarden/sparkwarden/reconcile/stored"
	"github.com/sparkwarden/sparkwarden/reconcile/volcano"
)

// subject is what is read and planned as one: a resource, or the governed pods that have one name.
// With no Kind it is a Workload of ours that names no job.
type subject = spark.Key

func appSubject(namespace, name string) subject {
	return subject{Kind: spark.Client, Namespace: namespace, Name: name}
}

func subjectOf(job spark.Key) subject {
	if job.Kind != nil && job.Kind.Type == spark.PodType {
		return appSubject(job.Namespace, job.Name)
	}
	return job
}

// ownerOf is the subject that a Workload, budget or PodGroup names.
func ownerOf(meta *kube.Meta) (owner subject, found bool) {
	if owner, _, found = spark.OwnerOf(meta); found {
		return owner, true
	}
	return appSubject(meta.Namespace, meta.Labels[stored.App]), meta.Labels[stored.App] != ""
}

// subjectsOf lists every subject that a pod's labels name.
func subjectsOf(meta *kube.Meta) (subjects []subject) {
	if resource, named := (&spark.Pod{Meta: *meta}).Job(); named {
		subjects = append(subjects, resource)
	}
	if _, queued := meta.Labels[spark.GovernedQueueLabel]; !queued {
		return subjects
	}
	for _, label := range appLabels {
		if name := meta.Labels[label]; name != "" {
			subjects = append(subjects, appSubject(meta.Namespace, name))
		}
	}
	return subjects
}

var appLabels = []string{spark.Submit.NameLabel, spark.Connect.NameLabel}

// partTypes are the types of the objects that are found by remembered names.
var partTypes = []kube.Type{kueue.WorkloadType, kube.PDBType, volcano.PodGroupType, snapshot.EventType}

// part names an object of one of the partTypes.
type part struct {
	resource, namespace, name string
}

func partOf(objectType kube.Type, meta *kube.Meta) part {
	return part{objectType.Resource, meta.Namespace, meta.Name}
}

// record is what is remembered of one subject.
type record struct {
	states     []plan.JobState
	holds      []plan.Hold
	admissions []plan.Admission

	parts []part
	// links are the subjects that share a pod with it, and so are read with it.
	links    []subject
	schedule string
	// readsPods and wantsBudgets say which changes can matter to it. pods is how many it had.
	readsPods, wantsBudgets bool
	pods                    int
	// idle says that it is suspended or has ended.
	idle bool
}

// memory is all that is remembered. A full read replaces it.
type memory struct {
	records map[subject]*record
	homes   map[part]subject
	// budgets has a digest of each budget without its status, which changes with every pod and concerns no rule.
	budgets map[part]string
	// workloads has every Workload by UID, to name a preemptor.
	workloads map[string]snapshot.OtherPod
	// noticed has the namespaces whose events have been listed, so that their names are known.
	noticed map[string]bool
}

func newMemory() memory {
	return memory{map[subject]*record{}, map[part]subject{}, map[part]string{}, map[string]snapshot.OtherPod{}, map[string]bool{}}
}

func (m *memory) of(s subject) *record {
	if m.records[s] == nil {
		m.records[s] = &record{}
	}
	return m.records[s]
}

// peek is an empty record for a subject that has none.
func (m *memory) peek(s subject) *record { return cmp.Or(m.records[s], &record{}) }

func (m *memory) house(p part, home subject) {
	if r := m.of(home); !slices.Contains(r.parts, p) {
		r.parts = append(r.parts, p)
	}
	m.homes[p] = home
}

func (m *memory) link(subjects []subject) {
	for _, a := range subjects {
		for _, b := range subjects {
			if r := m.of(a); a != b && !slices.Contains(r.links, b) {
				r.links = append(r.links, b)
			}
		}
	}
}

func (m *memory) forget(s subject) {
	for _, p := range m.peek(s).parts {
		if m.homes[p] == s {
			delete(m.homes, p)
		}
	}
	delete(m.records, s)
}

// withLinks adds to a scope all that must be read with it.
func (m *memory) withLinks(scope []subject) []subject {
	seen := map[subject]bool{}
	var all []subject
	for i := 0; i < len(scope); i++ {
		if s := scope[i]; !seen[s] {
			seen[s], all, scope = true, append(all, s), append(scope, m.peek(s).links...)
		}
	}
	return all
}

func budgetDigest(meta *kube.Meta) string {
	return kube.Digest(meta.UID, strconv.FormatInt(meta.Generation, 10), meta.Labels[kube.ManagedByLabel], meta.Labels[stored.App],
		strconv.Itoa(len(meta.Owners)), strconv.FormatBool(meta.Deleting()))
}
