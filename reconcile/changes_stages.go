package reconcile

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/rules"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
	"github.com/sparkwarden/sparkwarden/reconcile/stored"
	"github.com/sparkwarden/sparkwarden/reconcile/volcano"
)

// namesPerSelector keeps a request's URL under 8 KiB.
const namesPerSelector = 50

// A readStage gives the lookups for the subjects of one namespace.
type readStage func(namespace string, scope []subject) []Lookup

func (r *reading) jobs(namespace string, scope []subject) (lookups []Lookup) {
	for _, s := range scope {
		if isResource(s) && s.Name != "" {
			lookups = append(lookups, Lookup{Type: s.Kind.Type, Namespace: namespace, Name: s.Name, Topic: snapshot.Jobs})
		}
	}
	return lookups
}

func isResource(s subject) bool { return s.Kind != nil && s.Kind != spark.Client }

func (r *reading) schedules(namespace string, _ []subject) (lookups []Lookup) {
	var names []string
	for _, job := range r.s.Jobs {
		if name := spark.ScheduleNameOf(job); job.Namespace == namespace && name != "" {
			names = append(names, name)
		}
	}
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		lookups = append(lookups, Lookup{Type: spark.ScheduleType, Namespace: namespace, Name: name, Optional: true})
	}
	return lookups
}

// labelled finds Workloads by their labels, so that one whose creation we have not heard of is not missed.
func (r *reading) labelled(namespace string, scope []subject) []Lookup {
	var uids []string
	for _, job := range r.s.Jobs {
		if job.Namespace == namespace {
			uids = append(uids, job.UID)
		}
	}
	workloads := Lookup{Type: kueue.WorkloadType, Namespace: namespace, Topic: snapshot.Workloads}
	return slices.Concat(workloads.with(kueue.JobUIDLabel, uids), workloads.with(stored.App, namesOf(scope, spark.Client)))
}

// with narrows a lookup to the objects that have one of the values under a label.
func (l Lookup) with(label string, values []string) (lookups []Lookup) {
	values = slices.DeleteFunc(slices.Clone(values), func(value string) bool { return value == "" || len(validation.IsValidLabelValue(value)) > 0 })
	for some := range slices.Chunk(values, namesPerSelector) {
		narrowed := l
		narrowed.Selector = strings.TrimPrefix(l.Selector+","+label+" in ("+strings.Join(some, ",")+")", ",")
		lookups = append(lookups, narrowed)
	}
	return lookups
}

func namesOf(scope []subject, kind *spark.Kind) (names []string) {
	for _, s := range scope {
		if s.Kind == kind {
			names = append(names, s.Name)
		}
	}
	return names
}

// named asks for the parts that no label has found. A job's own Workload is among them even if it was never seen.
func (r *reading) named(namespace string, scope []subject) []Lookup {
	r.lock.Lock()
	defer r.lock.Unlock()
	for _, job := range r.s.Jobs {
		if identity := (rules.Identity{Key: job.Key(), Object: rules.Version{UID: job.UID}}); job.Namespace == namespace {
			r.memory.house(part{kueue.WorkloadType.Resource, namespace, identity.WorkloadName()}, job.Key())
		}
	}
	workloads := slices.DeleteFunc(r.parts(scope, Lookup{Type: kueue.WorkloadType, Topic: snapshot.Workloads}), func(l Lookup) bool {
		return slices.ContainsFunc(r.s.Workloads, func(w *kueue.Workload) bool { return w.Name == l.Name && w.Namespace == namespace })
	})
	return slices.Concat(workloads, r.parts(scope, Lookup{Type: kube.PDBType, Topic: snapshot.PDBs}), r.parts(scope, Lookup{Type: volcano.PodGroupType, Optional: true}))
}

// parts is a lookup like this one for each remembered part of its type.
func (r *reading) parts(scope []subject, like Lookup) (lookups []Lookup) {
	for _, s := range scope {
		for _, p := range r.memory.peek(s).parts {
			if like.Namespace, like.Name = p.namespace, p.name; p.resource == like.Type.Resource {
				lookups = append(lookups, like)
			}
		}
	}
	return lookups
}

// pods lists governed pods. No rule would add to a suspended job, or end it, for the lack of some.
func (r *reading) pods(namespace string, scope []subject) (lookups []Lookup) {
	pods, apps := Lookup{Type: spark.PodType, Namespace: namespace, Topic: snapshot.Governed, Selector: spark.GovernedQueueLabel + "," + spark.RoleLabel}, namesOf(scope, spark.Client)
	for _, label := range appLabels {
		lookups = append(lookups, pods.with(label, apps)...)
	}
	// A resource's pods are mostly those of its apps, and may be thousands.
	if found := pods.with(spark.AppLabel, apps); len(found) == 1 {
		pods.Selector = strings.Replace(found[0].Selector, " in (", " notin (", 1)
	}
	for _, kind := range spark.Kinds {
		names := slices.DeleteFunc(namesOf(scope, kind), func(name string) bool {
			key := subject{Kind: kind, Namespace: namespace, Name: name}
			return slices.ContainsFunc(r.s.Jobs, func(job *spark.Job) bool { return job.Key() == key && job.IsSuspended() })
		})
		lookups = append(lookups, pods.with(kind.NameLabel, names)...)
	}
	return lookups
}

// othersBudgets lists the budgets that one of ours might overlap.
func (r *reading) othersBudgets(namespace string, _ []subject) []Lookup {
	asks := func(in string, annotations map[string]string) bool {
		return in == namespace && asksForBudgets(annotations, r.settings)
	}
	if !slices.ContainsFunc(r.s.Jobs, func(job *spark.Job) bool {
		return asks(job.Namespace, job.Annotations) || job.Namespace == namespace && spark.NeedsSchedule(job)
	}) &&
		!slices.ContainsFunc(r.s.Governed, func(pod *spark.GovernedPod) bool { return asks(pod.Namespace, pod.Settings) }) {
		return nil
	}
	return []Lookup{{Type: kube.PDBType, Namespace: namespace, Topic: snapshot.PDBs, Selector: kube.ManagedByLabel + "!=" + kube.Manager}}
}
