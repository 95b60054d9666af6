package cluster

import (
	"cmp"
	"context"
	"errors"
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

// Read takes the part of a snapshot that every pass needs, for the scopes or, given none, for everything.
// With an error it still returns all that was read whole.
func (c *Cluster) Read(ctx context.Context, scopes ...snapshot.Scope) (*snapshot.Snapshot, error) {
	s := &snapshot.Snapshot{Scopes: scopes}
	if scopes == nil || c.served.Load() == nil {
		if _, err := c.Discover(ctx); err != nil {
			s.Gaps = []snapshot.Gap{{Cause: snapshot.Failed, Blinding: true, Err: err}}
			return s, err
		}
	}
	if s.NoKueue = !c.serves(kueue.WorkloadType); scopes == nil {
		scopes = snapshot.Everything(c.namespaces)
	}
	var errs []error
	// The order matters: see snapshot.Snapshot.
	for _, stage := range []stage{c.jobs, schedules, c.workloadsAndPDBs, governedPods} {
		var queries []query
		for i := range scopes {
			queries = append(queries, stage(s, &scopes[i])...)
		}
		errs = append(errs, c.run(ctx, s, slices.DeleteFunc(queries, func(q query) bool { return !c.serves(q.types[0]) })))
	}
	annotateRuns(s)
	confine(s, scopes)
	return s, errors.Join(errs...)
}

// A stage gives the queries for one scope, which may depend on what the earlier stages have read.
type stage func(s *snapshot.Snapshot, scope *snapshot.Scope) []query

func (c *Cluster) jobs(s *snapshot.Snapshot, scope *snapshot.Scope) (queries []query) {
	for _, kind := range spark.Kinds {
		source := snapshot.Source{Topic: snapshot.Jobs, Namespace: scope.Namespace, Kind: kind}
		q := query{topic: snapshot.Jobs, types: []kube.Type{kind.Type}, namespace: scope.Namespace, sources: []snapshot.Source{source}, mayBeUnserved: true}
		switch {
		case !c.serves(kind.Type):
			s.MarkRead(source)
		case scope.Subjects == nil:
			queries = append(queries, q)
		}
		for _, q.name = range namesOf(scope.Subjects, kind) {
			queries = append(queries, q)
		}
	}
	return queries
}

func schedules(s *snapshot.Snapshot, scope *snapshot.Scope) []query {
	if !slices.ContainsFunc(s.Jobs, func(job *spark.Job) bool { return spark.NeedsSchedule(job) && covers(scope.Namespace, job.Namespace) }) {
		return nil
	}
	return []query{{types: []kube.Type{spark.ScheduleType}, namespace: scope.Namespace, mayBeUnserved: true, optional: true}}
}

func (c *Cluster) workloadsAndPDBs(s *snapshot.Snapshot, scope *snapshot.Scope) (queries []query) {
	in := func(topic snapshot.Topic) snapshot.Source {
		return snapshot.Source{Topic: topic, Namespace: scope.Namespace}
	}
	workloads := query{topic: snapshot.Workloads, types: []kube.Type{kueue.WorkloadType}, namespace: scope.Namespace, sources: []snapshot.Source{in(snapshot.Workloads)}}
	if scope.Subjects == nil || scope.AllWorkloads {
		workloads.sources = append(workloads.sources, in(snapshot.Neighbours))
		queries = append(queries, workloads)
	} else {
		var uids []string
		ofResources := workloads
		// A job that has never started has nothing to lose, and its start is guarded.
		ofResources.mayLag = true
		for _, job := range s.Jobs {
			if job.Namespace == scope.Namespace {
				uids = append(uids, job.UID)
				ofResources.mayLag = ofResources.mayLag && job.IsSuspended() && job.ManagedBy == "" && job.Annotations[spark.RecordAnnotation] == ""
			}
		}
		queries = slices.Concat(ofResources.with(kueue.JobUIDLabel, uids), workloads.with(stored.App, namesOf(scope.Subjects, spark.Client)))
	}
	if !scope.NoPDBs {
		queries = append(queries, pdbs(s, scope)...)
	}
	if !scope.NoPodGroups {
		queries = append(queries, c.volcano(scope.Namespace)...)
	}
	return queries
}

// pdbs leaves out those that we keep for other jobs. Anyone else's may select these jobs' pods.
func pdbs(s *snapshot.Snapshot, scope *snapshot.Scope) []query {
	q := query{topic: snapshot.PDBs, types: []kube.Type{kube.PDBType}, namespace: scope.Namespace, sources: []snapshot.Source{{Topic: snapshot.PDBs, Namespace: scope.Namespace}}}
	if scope.Subjects == nil || scope.AllPDBs {
		return []query{q}
	}
	foreign := q
	foreign.selector = kube.ManagedByLabel + "!=" + kube.Manager
	queries := append(q.with(stored.App, namesOf(scope.Subjects, spark.Client)), foreign)
	for _, job := range s.Jobs {
		if job.Namespace == scope.Namespace {
			for _, q.name = range rules.PDBNames(job.Key(), job.UID) {
				queries = append(queries, q)
			}
		}
	}
	return queries
}

func (c *Cluster) volcano(namespace string) []query {
	if !c.serves(volcano.PodGroupType) {
		return nil
	}
	queries := []query{{types: []kube.Type{volcano.PodGroupType}, namespace: namespace, mayBeUnserved: true, optional: true}}
	// Queues belong to no namespace, and an install limited to some should need no access to them.
	if namespace == "" {
		queries = append(queries, query{types: []kube.Type{volcano.QueueType}, mayBeUnserved: true, optional: true})
	}
	return queries
}

// governedPods leaves out those of a suspended resource: no rule would add to it, or end it, for the lack of some.
func governedPods(s *snapshot.Snapshot, scope *snapshot.Scope) (queries []query) {
	source := snapshot.Source{Topic: snapshot.Governed, Namespace: scope.Namespace}
	governed := pods(spark.GovernedQueueLabel+","+spark.RoleLabel, source)
	if scope.Subjects == nil {
		return []query{governed}
	}
	s.MarkRead(source)
	for _, kind := range spark.Kinds {
		var sources []snapshot.Source
		for _, subject := range scope.Subjects {
			suspended := slices.ContainsFunc(s.Jobs, func(job *spark.Job) bool { return job.Key() == subject && job.IsSuspended() })
			if subject.Kind == kind && !suspended && isLabelValue(subject.Name) {
				sources = append(sources, snapshot.PodsOf(subject))
			}
		}
		for _, q := range jobPods(sources) {
			q.alsoGoverned = true
			queries = append(queries, q)
		}
	}
	apps := namesOf(scope.Subjects, spark.Client)
	return slices.Concat(queries, governed.with(spark.Submit.NameLabel, apps), governed.with(spark.Connect.NameLabel, apps))
}

// confine keeps what two queries have both found once. One failed query of several makes its topic unknown.
func confine(s *snapshot.Snapshot, scopes []snapshot.Scope) {
	topics := map[kube.Type]snapshot.Topic{kueue.WorkloadType: snapshot.Workloads, spark.PodType: snapshot.Governed}
	for _, gap := range s.Gaps {
		if gap.Blinding && slices.ContainsFunc(scopes, func(scope snapshot.Scope) bool { return scope.Subjects != nil }) && gap.Type != kube.PDBType {
			s.MarkIncomplete(cmp.Or(topics[gap.Type], snapshot.Jobs), gap.Namespace)
		}
	}
	s.Workloads = distinct(s.Workloads, func(w *kueue.Workload) *kube.Meta { return &w.Meta })
	s.Governed = distinct(s.Governed, func(pod *spark.GovernedPod) *kube.Meta { return &pod.Meta })
}

func distinct[T any](items []T, metaOf func(T) *kube.Meta) []T {
	seen := map[[2]string]bool{}
	return slices.DeleteFunc(items, func(item T) bool {
		key := [2]string{metaOf(item).Namespace, metaOf(item).Name}
		repeated := seen[key]
		seen[key] = true
		return repeated
	})
}

func namesOf(subjects []spark.Key, kind *spark.Kind) (names []string) {
	for _, subject := range subjects {
		if subject.Kind == kind {
			names = append(names, subject.Name)
		}
	}
	return names
}

func isLabelValue(value string) bool {
	return value != "" && len(validation.IsValidLabelValue(value)) == 0
}

// with narrows a query to the objects that have one of the values under a label.
func (q query) with(label string, values []string) (queries []query) {
	values = slices.DeleteFunc(slices.Clone(values), func(value string) bool { return !isLabelValue(value) })
	for some := range slices.Chunk(values, namesPerSelector) {
		narrowed := q
		narrowed.selector = strings.TrimPrefix(q.selector+","+label+" in ("+strings.Join(some, ",")+")", ",")
		queries = append(queries, narrowed)
	}
	return queries
}

// annotateRuns gives runs their schedules' annotations. Where schedules could not be read, the runs are
// left out of the pass: planned without the annotations, they would lose their budgets.
func annotateRuns(s *snapshot.Snapshot) {
	spark.AnnotateRun(s.Jobs, s.Schedules)
	for i, missing := range s.Gaps {
		if missing.Type == spark.ScheduleType && missing.Cause != snapshot.Denied {
			s.Gaps[i].Blinding = missing.Cause == snapshot.Failed
			s.Jobs = slices.DeleteFunc(s.Jobs, func(job *spark.Job) bool {
				leftOut := spark.NeedsSchedule(job) && covers(missing.Namespace, job.Namespace)
				if leftOut {
					s.MarkIncomplete(snapshot.Jobs, job.Namespace)
				}
				return leftOut
			})
		}
	}
}

func covers(scope, namespace string) bool { return scope == "" || scope == namespace }
