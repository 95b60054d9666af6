package cluster

import (
	"context"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/sparkwarden/sparkwarden/reconcile"
	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
)

// Gather adds what the lookups find. An object that does not exist is no error.
func (c *Cluster) Gather(ctx context.Context, into *snapshot.Snapshot, lookups []reconcile.Lookup) error {
	queries := make([]query, len(lookups))
	for i, l := range lookups {
		queries[i] = query{types: []kube.Type{l.Type}, namespace: l.Namespace, name: l.Name, selector: l.Selector, about: l.Topic, optional: l.Optional}
	}
	return c.run(ctx, into, queries)
}

func (c *Cluster) one(ctx context.Context, found *snapshot.Snapshot, objectType kube.Type, q *query) error {
	data, err := c.get(objectType, q.namespace).Name(q.name).Do(ctx).Raw()
	switch {
	case apierrors.IsNotFound(err):
	case err != nil:
		return fmt.Errorf("getting %s %s/%s: %w", objectType.Kind, q.namespace, q.name, err)
	default:
		if err := found.Add(objectType, data); err != nil {
			skip(found, objectType, q, data, err)
		}
	}
	return nil
}
