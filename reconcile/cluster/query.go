package cluster

import (
	"context"
	"errors"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

const parallelReads = 4

// query is the requests that, if they all succeed, make some sources known.
type query struct {
	topic snapshot.Topic
	types []kube.Type
	// name asks for one object. Otherwise the selectors narrow a list.
	namespace, name, selector, fields string
	sources                           []snapshot.Source
	// everywhere lists in each namespace that we work in.
	everywhere bool
	// alsoGoverned picks the governed ones out of a job's pods.
	alsoGoverned bool
	// mayBeUnserved says that a group can be served without this kind, of which there are then none.
	mayBeUnserved bool
	// mayLag says that a list can do with what the watch has heard of, since no harm comes of missing a later change.
	mayLag bool
	// optional says that jobs are queued and measured without it, so a refusal is no error.
	optional bool
}

// run merges in what succeeds, and a gap for what does not. One query's failure leaves the others alone.
func (c *Cluster) run(ctx context.Context, into *snapshot.Snapshot, queries []query) error {
	var mu sync.Mutex
	errs := make([]error, len(queries))
	var group errgroup.Group
	group.SetLimit(parallelReads)
	for i := range queries {
		group.Go(func() error {
			var found *snapshot.Snapshot
			found, errs[i] = c.query(ctx, &queries[i])
			mu.Lock()
			defer mu.Unlock()
			into.Merge(found)
			return nil
		})
	}
	_ = group.Wait()
	c.widen(into.Gaps)
	return errors.Join(errs...)
}

func (c *Cluster) query(ctx context.Context, q *query) (*snapshot.Snapshot, error) {
	found := &snapshot.Snapshot{}
	for _, source := range q.sources {
		found.MarkRead(source)
	}
	for _, objectType := range q.types {
		if err := c.add(ctx, found, objectType, q); err != nil && (!q.mayBeUnserved || !apierrors.IsNotFound(err)) {
			return q.missed(objectType, err)
		}
	}
	switch q.topic {
	case snapshot.SelectedPods, snapshot.NodePods:
		found.Selected, found.Pods = found.Pods, nil
	case snapshot.Neighbours:
		found.Neighbours, found.Workloads = found.Workloads, nil
	case snapshot.OneEvent:
		found.Events = slices.DeleteFunc(found.Events, func(event *snapshot.Event) bool { return !found.Has(event.Source()) })
	}
	return found, nil
}

func (c *Cluster) add(ctx context.Context, found *snapshot.Snapshot, objectType kube.Type, q *query) error {
	switch {
	case q.topic == snapshot.ConfigMap:
		return c.configMaps(ctx, found, q)
	case q.topic == snapshot.SuspendField:
		if kind := q.sources[0].Kind; c.lacksSuspend(ctx, kind) {
			found.Unsuspendable = []*spark.Kind{kind}
		}
		return nil
	case q.name != "":
		return c.one(ctx, found, objectType, q)
	case !q.everywhere:
		return c.list(ctx, found, objectType, q)
	}
	for _, namespace := range c.namespaces {
		one := *q
		one.namespace = namespace
		if err := c.list(ctx, found, objectType, &one); err != nil {
			return err
		}
	}
	return nil
}

// missed is what a failed query adds to a snapshot: a gap, and none of the objects that it had read.
func (q *query) missed(objectType kube.Type, err error) (*snapshot.Snapshot, error) {
	s := &snapshot.Snapshot{Gaps: []snapshot.Gap{{Type: objectType, Namespace: q.namespace, Cause: snapshot.Failed, Blinding: !q.optional, Err: err}}}
	if q.topic == snapshot.PDBs {
		// Other queries may have read the rest.
		s.MarkIncomplete(q.topic, q.namespace)
	}
	if !apierrors.IsForbidden(err) {
		return s, err
	}
	for _, source := range q.sources {
		s.MarkDenied(source)
	}
	if !q.optional {
		return s, err
	}
	s.Gaps[0].Cause = snapshot.Denied
	return s, nil
}

// widen says of a pass that is blind in each of its namespaces that it is blind in all.
func (c *Cluster) widen(gaps []snapshot.Gap) {
	for _, namespace := range c.namespaces {
		if !slices.ContainsFunc(gaps, func(g snapshot.Gap) bool { return g.Blinding && g.Namespace == namespace }) {
			return
		}
	}
	for i := range gaps {
		if gaps[i].Blinding {
			gaps[i].Namespace = ""
		}
	}
}
