package reconcile

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/plan"
	"github.com/sparkwarden/sparkwarden/reconcile/rules"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
	"github.com/sparkwarden/sparkwarden/reconcile/stored"
)

// maxRounds is how often a scope may turn out to need more subjects.
const maxRounds = 3

var errTangled = errors.New("the pods that were read keep naming further jobs")

// reading is the ordinary requests for some subjects. Its snapshot is whole for them, and has no other job.
type reading struct {
	cluster Followed
	watch   Watch
	memory  *memory
	// lock guards the memory against a scrape.
	lock     sync.Locker
	settings *plan.Settings
	scope    []subject
	s        *snapshot.Snapshot
}

// read starts again with a larger scope if it finds that the subjects share an object with another.
func (r *reading) read(ctx context.Context) error {
	for range maxRounds {
		r.scope, r.s = r.memory.withLinks(r.scope), &snapshot.Snapshot{NoKueue: !r.watch.Serves(kueue.WorkloadType)}
		if err := r.gatherAll(ctx); err != nil {
			return err
		}
		spark.AnnotateRun(r.s.Jobs, r.s.Schedules)
		r.tidy()
		missed := r.missed()
		if r.scope = append(r.scope, missed...); len(missed) == 0 {
			return nil
		}
	}
	return errTangled
}

// gatherAll keeps the order that snapshot.Snapshot asks for.
func (r *reading) gatherAll(ctx context.Context) error {
	if err := r.gather(ctx, r.jobs, r.schedules); err != nil {
		return err
	}
	// The API server answers one fresh list every 100 ms, so the list is saved for the pass that starts the job.
	if r.isOneUnstartedJob() {
		if err := r.gather(ctx, r.named); err != nil {
			return err
		}
		if !slices.ContainsFunc(r.s.Workloads, (*kueue.Workload).Reserved) {
			return r.gather(ctx, r.pods, r.othersBudgets)
		}
		r.s.Workloads, r.s.Budgets, r.s.PodGroups = nil, nil, nil
	}
	return r.gather(ctx, r.labelled, r.named, r.pods, r.othersBudgets)
}

// isOneUnstartedJob tells a job that has no growth Workloads. A rival Workload that we miss might as well have come a moment later.
func (r *reading) isOneUnstartedJob() bool {
	if len(r.scope) != 1 || len(r.s.Jobs) != 1 {
		return false
	}
	_, started := r.s.Jobs[0].Annotations[spark.RecordAnnotation]
	return r.s.Jobs[0].IsSuspended() && !started
}

// gather finishes each stage before it begins the next.
func (r *reading) gather(ctx context.Context, stages ...readStage) error {
	byNamespace := map[string][]subject{}
	for _, s := range r.scope {
		byNamespace[s.Namespace] = append(byNamespace[s.Namespace], s)
	}
	for _, stage := range stages {
		var lookups []Lookup
		for _, namespace := range slices.Sorted(maps.Keys(byNamespace)) {
			lookups = append(lookups, stage(namespace, byNamespace[namespace])...)
		}
		// An owner reference can hold any text as a name.
		lookups = slices.DeleteFunc(lookups, func(l Lookup) bool {
			return !r.watch.Serves(l.Type) || l.Name != "" && len(validation.IsDNS1123Subdomain(l.Name)) > 0
		})
		if err := r.cluster.Gather(ctx, r.s, lookups); err != nil {
			return err
		}
	}
	return nil
}

// tidy drops what two lookups have both found, and completes the snapshot.
func (r *reading) tidy() {
	s := r.s
	s.Workloads = distinct(s.Workloads, func(w *kueue.Workload) *kube.Meta { return &w.Meta })
	s.Governed = distinct(s.Governed, func(pod *spark.GovernedPod) *kube.Meta { return &pod.Meta })
	s.Budgets = slices.DeleteFunc(distinct(s.Budgets, func(b *kube.PDB) *kube.Meta { return &b.Meta }), func(b *kube.PDB) bool {
		// Without its pods, another client's budget would look left behind.
		return b.Labels[stored.App] != "" && !slices.Contains(r.scope, appSubject(b.Namespace, b.Labels[stored.App]))
	})
	for _, w := range s.Workloads {
		if preemptor, known := r.memory.workloads[rules.PreemptorUID(w)]; known {
			s.Bystanders = append(s.Bystanders, preemptor)
		}
	}
	for _, subject := range r.scope {
		for _, topic := range []snapshot.Topic{snapshot.Workloads, snapshot.PDBs, snapshot.Governed} {
			s.MarkRead(snapshot.Source{Topic: topic, Namespace: subject.Namespace})
		}
		if isResource(subject) {
			s.MarkRead(snapshot.Source{Topic: snapshot.Jobs, Namespace: subject.Namespace, Kind: subject.Kind})
		}
	}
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

// missed lists the subjects outside the scope that a pod or a Workload in the snapshot names.
func (r *reading) missed() []subject {
	named := map[subject]bool{}
	for _, pod := range r.s.Governed {
		for _, s := range subjectsOf(&pod.Meta) {
			named[s] = true
		}
	}
	for _, w := range r.s.Workloads {
		if name := w.Labels[stored.App]; name != "" {
			named[appSubject(w.Namespace, name)] = true
		}
	}
	for _, s := range r.scope {
		delete(named, s)
	}
	return slices.SortedFunc(maps.Keys(named), compareSubjects)
}

// fetch asks for events by name where their names are known, since a list of events scans etcd.
func (r *reading) fetch(ctx context.Context, wants []snapshot.Source) error {
	known := func(want snapshot.Source) bool {
		return want.Topic == snapshot.Events && r.memory.noticed[want.Namespace]
	}
	var lookups []Lookup
	for _, want := range wants {
		if known(want) {
			here := slices.DeleteFunc(slices.Clone(r.scope), func(s subject) bool { return s.Namespace != want.Namespace })
			lookups = append(lookups, r.parts(here, Lookup{Type: snapshot.EventType, Topic: snapshot.Events})...)
			r.s.MarkRead(want)
		}
	}
	return errors.Join(r.cluster.Gather(ctx, r.s, lookups), r.cluster.Fetch(ctx, r.s, slices.DeleteFunc(slices.Clone(wants), known)))
}
