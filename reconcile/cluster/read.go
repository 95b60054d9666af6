package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/sparkwarden/sparkwarden/reconcile/budget"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/object"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
	"github.com/sparkwarden/sparkwarden/reconcile/volcano"
)

const (
	parallelReads = 4
	// namesPerSelector keeps a request's URL under 8 KiB.
	namesPerSelector = 100
)

// query is the lists that, if they all succeed, make some sources known.
type query struct {
	types               []object.Type
	namespace, selector string
	sources             []snapshot.Source
}

// Read takes the part of a snapshot that every pass needs. With an error it still returns all that was read whole.
func (c *Cluster) Read(ctx context.Context) (*snapshot.Snapshot, error) {
	s := &snapshot.Snapshot{}
	served, err := c.servedVersions(ctx)
	if err != nil {
		return s, fmt.Errorf("discovering the cluster's APIs: %w", err)
	}
	s.NoKueue = !served[kueue.APIVersion]
	var jobs, rest []query
	for _, namespace := range c.namespaces {
		add := func(queries *[]query, objectType object.Type, sources ...snapshot.Source) {
			if served[objectType.APIVersion] {
				*queries = append(*queries, query{types: []object.Type{objectType}, namespace: namespace, sources: sources})
			}
		}
		for _, kind := range spark.Kinds {
			add(&jobs, kind.Type)
		}
		add(&rest, kueue.WorkloadType, snapshot.Source{Topic: snapshot.Workloads, Namespace: namespace})
		add(&rest, budget.Type, snapshot.Source{Topic: snapshot.Budgets, Namespace: namespace})
		add(&rest, volcano.PodGroupType)
		// Queues belong to no namespace, and an install limited to some should need no access to them.
		if namespace == "" {
			add(&rest, volcano.QueueType)
		}
	}
	// The order matters: see snapshot.Snapshot.
	err = c.run(ctx, s, jobs)
	return s, errors.Join(err, c.run(ctx, s, rest))
}

// servedVersions is asked in every pass, so that a CRD is noticed when it appears.
func (c *Cluster) servedVersions(ctx context.Context) (map[string]bool, error) {
	data, err := c.rest.Get().AbsPath("/apis").SetHeader("Accept", "application/json").Do(ctx).Raw()
	var groups metav1.APIGroupList
	if err == nil {
		err = object.Decode(data, &groups)
	}
	served := map[string]bool{}
	for _, version := range metav1.ExtractGroupVersions(&groups) {
		served[version] = true
	}
	return served, err
}

// Fetch adds the sources that a plan asked for, which must be sorted as it sorts them.
func (c *Cluster) Fetch(ctx context.Context, s *snapshot.Snapshot, wants []snapshot.Source) error {
	var queries []query
	for len(wants) > 0 {
		first, count := wants[0], 1
		q := query{namespace: first.Namespace, types: []object.Type{spark.PodType}}
		switch first.Topic {
		case snapshot.Flavors:
			q.types = []object.Type{kueue.FlavorType}
		case snapshot.Classes:
			q.types = []object.Type{kueue.WorkloadClassType, kueue.PodClassType}
		case snapshot.Notices:
			q.types, q.selector = []object.Type{snapshot.EventType}, snapshot.NoticeLabel
		case snapshot.SelectedPods:
			q.selector = first.Name
		default:
			q.selector, count = podSelector(wants)
		}
		q.sources, wants = wants[:count], wants[count:]
		queries = append(queries, q)
	}
	return c.run(ctx, s, queries)
}

// podSelector selects the pods of as many of the leading jobs as one request can.
func podSelector(wants []snapshot.Source) (selector string, jobs int) {
	var names []string
	for _, want := range wants[:min(len(wants), namesPerSelector)] {
		if want.Topic != snapshot.JobPods || want.Namespace != wants[0].Namespace || want.Kind != wants[0].Kind {
			break
		}
		names = append(names, want.Name)
	}
	return wants[0].Kind.NameLabel + " in (" + strings.Join(names, ",") + ")", len(names)
}

// run merges in what succeeds. One query's failure leaves the others alone.
func (c *Cluster) run(ctx context.Context, into *snapshot.Snapshot, queries []query) error {
	var group errgroup.Group
	group.SetLimit(parallelReads)
	var mu sync.Mutex
	errs := make([]error, len(queries))
	for i, q := range queries {
		group.Go(func() error {
			var found *snapshot.Snapshot
			if found, errs[i] = c.query(ctx, q); errs[i] == nil {
				mu.Lock()
				defer mu.Unlock()
				into.Merge(found)
			}
			return nil
		})
	}
	return cmp.Or(group.Wait(), errors.Join(errs...))
}

func (c *Cluster) query(ctx context.Context, q query) (*snapshot.Snapshot, error) {
	found := &snapshot.Snapshot{}
	for _, objectType := range q.types {
		part, err := c.list(ctx, objectType, q.namespace, q.selector)
		// A group can be served without every kind in it. No rule reads anything into such a kind's absence.
		if apierrors.IsNotFound(err) && len(q.sources) == 0 {
			continue
		}
		if err != nil {
			return nil, err
		}
		found.Merge(part)
	}
	if slices.ContainsFunc(q.sources, func(s snapshot.Source) bool { return s.Topic == snapshot.SelectedPods }) {
		found.Selected, found.Pods = found.Pods, nil
	}
	for _, source := range q.sources {
		found.MarkRead(source)
	}
	return found, nil
}
