package cluster

import (
	"context"
	"errors"
	"slices"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/parallel"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
)

const parallelReads = 4

// query is the requests that, if they all succeed, make some sources known. The sources have one topic.
type query struct {
	types               []kube.Type
	namespace, selector string
	sources             []snapshot.Source
	// namespaces, if set, are each listed in place of namespace.
	namespaces []string
	// name asks for one object, and about gives the topic of a query that has no sources.
	name  string
	about snapshot.Topic
	// mayBeUnserved says that a group can be served without this kind, of which there are then none.
	mayBeUnserved bool
	// optional says that jobs are queued and measured without it, so a refusal is no error.
	optional bool
}

func (q *query) topic() snapshot.Topic {
	if len(q.sources) == 0 {
		return q.about
	}
	return q.sources[0].Topic
}

// run merges in what succeeds, and a gap for what does not. One query's failure leaves the others alone.
func (c *Cluster) run(ctx context.Context, into *snapshot.Snapshot, queries []query) error {
	var mu sync.Mutex
	errs := make([]error, len(queries))
	parallel.Each(parallelReads, queries, func(i int, q query) {
		var found *snapshot.Snapshot
		found, errs[i] = c.query(ctx, &q)
		mu.Lock()
		defer mu.Unlock()
		into.Merge(found)
	})
	c.widen(into.Gaps)
	return errors.Join(errs...)
}

func (c *Cluster) query(ctx context.Context, q *query) (*snapshot.Snapshot, error) {
	found := &snapshot.Snapshot{}
	for _, objectType := range q.types {
		if err := c.add(ctx, found, objectType, q); err != nil && (!q.mayBeUnserved || !apierrors.IsNotFound(err)) {
			return q.missed(objectType, err)
		}
	}
	if q.topic() == snapshot.SelectedPods {
		found.Selected, found.Pods = found.Pods, nil
	}
	if q.topic() == snapshot.Neighbours {
		found.Neighbours, found.Workloads = found.Workloads, nil
	}
	for _, source := range q.sources {
		found.MarkRead(source)
	}
	return found, nil
}

func (c *Cluster) add(ctx context.Context, found *snapshot.Snapshot, objectType kube.Type, q *query) error {
	if q.topic() == snapshot.ConfigMap {
		return c.configMaps(ctx, found, q)
	}
	if q.name != "" {
		return c.one(ctx, found, objectType, q)
	}
	for _, namespace := range q.namespaces {
		one := *q
		one.namespace = namespace
		if err := c.list(ctx, found, objectType, &one); err != nil {
			return err
		}
	}
	if q.namespaces != nil {
		return nil
	}
	return c.list(ctx, found, objectType, q)
}

// missed is what a failed query adds to a snapshot: a gap, and none of the objects that it had read.
func (q *query) missed(objectType kube.Type, err error) (*snapshot.Snapshot, error) {
	s := &snapshot.Snapshot{Gaps: []snapshot.Gap{{Type: objectType, Namespace: q.namespace, Cause: snapshot.Failed, Blinding: !q.optional, Err: err}}}
	if !q.optional || !apierrors.IsForbidden(err) {
		return s, err
	}
	s.Gaps[0].Cause = snapshot.Denied
	for _, source := range q.sources {
		s.MarkDenied(source)
	}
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
