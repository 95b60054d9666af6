package cluster

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

const (
	// configMapsPerQuery is how many are read in a row. A refusal spares the requests for the rest of them.
	configMapsPerQuery = 50
	// configMapsPerNamespace is a second of the default rate. One that never appears is asked for in every pass.
	configMapsPerNamespace = 200
)

// configMapQueries takes one namespace's sources. Of too many it picks at random, so that each has its turn.
func configMapQueries(sources []snapshot.Source) (queries []query) {
	if len(sources) > configMapsPerNamespace {
		sources = slices.Clone(sources)
		rand.Shuffle(len(sources), func(i, j int) { sources[i], sources[j] = sources[j], sources[i] })
		sources = sources[:configMapsPerNamespace]
	}
	for some := range slices.Chunk(sources, configMapsPerQuery) {
		queries = append(queries, query{topic: snapshot.ConfigMap, types: []kube.Type{spark.ConfigMapType}, namespace: some[0].Namespace, sources: some, optional: true})
	}
	return queries
}

// configMaps adds the query's ConfigMaps that exist. They are read by name, so that no right to list them is needed.
func (c *Cluster) configMaps(ctx context.Context, found *snapshot.Snapshot, q *query) error {
	for _, source := range q.sources {
		// A pod's volume can hold any text as a name.
		if len(validation.IsDNS1123Subdomain(source.Name)) > 0 {
			continue
		}
		data, err := c.configMap(ctx, source)
		if apierrors.IsNotFound(err) {
			continue
		}
		if err == nil {
			err = found.Add(spark.ConfigMapType, data)
		}
		if err != nil {
			return fmt.Errorf("getting ConfigMap %s/%s: %w", source.Namespace, source.Name, err)
		}
	}
	return nil
}

// configMap streams, since client-go logs the body of any other answer at a high enough level.
func (c *Cluster) configMap(ctx context.Context, source snapshot.Source) ([]byte, error) {
	body, err := c.get(spark.ConfigMapType, source.Namespace).Suffix(source.Name).Stream(ctx)
	if err != nil {
		return nil, err
	}
	defer func() { _ = body.Close() }()
	return io.ReadAll(body)
}
