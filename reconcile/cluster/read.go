package cluster

import (
	"context"
	"errors"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
	"github.com/sparkwarden/sparkwarden/reconcile/volcano"
)

// Read takes the part of a snapshot that every pass needs. With an error it still returns all that was read whole.
func (c *Cluster) Read(ctx context.Context) (*snapshot.Snapshot, error) {
	s := &snapshot.Snapshot{}
	served, err := c.servedVersions(ctx)
	if err != nil {
		err = fmt.Errorf("discovering the cluster's APIs: %w", err)
		s.Gaps = []snapshot.Gap{{Cause: snapshot.Failed, Blinding: true, Err: err}}
		return s, err
	}
	s.NoKueue = !served[kueue.APIVersion]
	var jobs, rest, governedPods []query
	for _, namespace := range c.namespaces {
		add := func(queries *[]query, objectType kube.Type, q query) {
			if q.types, q.namespace = []kube.Type{objectType}, namespace; served[objectType.APIVersion] {
				*queries = append(*queries, q)
			}
		}
		for _, kind := range spark.Kinds {
			source := snapshot.Source{Topic: snapshot.Jobs, Namespace: namespace, Kind: kind}
			add(&jobs, kind.Type, query{sources: []snapshot.Source{source}, mayBeUnserved: true})
			if !served[kind.APIVersion] {
				s.MarkRead(source)
			}
		}
		add(&rest, kueue.WorkloadType, query{sources: []snapshot.Source{{Topic: snapshot.Workloads, Namespace: namespace}, {Topic: snapshot.Neighbours, Namespace: namespace}}})
		add(&rest, kube.PDBType, query{sources: []snapshot.Source{{Topic: snapshot.PDBs, Namespace: namespace}}})
		add(&rest, volcano.PodGroupType, query{mayBeUnserved: true, optional: true})
		governedPods = append(governedPods, pods(spark.GovernedQueueLabel+","+spark.RoleLabel, snapshot.Source{Topic: snapshot.Governed, Namespace: namespace}))
		// Queues belong to no namespace, and an install limited to some should need no access to them.
		if namespace == "" {
			add(&rest, volcano.QueueType, query{mayBeUnserved: true, optional: true})
		}
	}
	// The order matters: see snapshot.Snapshot.
	return s, errors.Join(c.run(ctx, s, jobs), c.readSchedules(ctx, s), c.run(ctx, s, rest), c.run(ctx, s, governedPods))
}

// servedVersions is asked in every pass, so that a CRD is noticed when it appears.
func (c *Cluster) servedVersions(ctx context.Context) (map[string]bool, error) {
	data, err := c.rest.Get().AbsPath("/apis").SetHeader("Accept", "application/json").Do(ctx).Raw()
	var groups metav1.APIGroupList
	if err == nil {
		err = kube.Decode(data, &groups)
	}
	served := map[string]bool{}
	for _, version := range metav1.ExtractGroupVersions(&groups) {
		served[version] = true
	}
	return served, err
}

// readSchedules gives runs their schedules' annotations. Where schedules could not be read, the runs are
// left out of the pass: planned without the annotations, they would lose their budgets.
func (c *Cluster) readSchedules(ctx context.Context, s *snapshot.Snapshot) error {
	var queries []query
	for _, namespace := range c.namespaces {
		if slices.ContainsFunc(s.Jobs, func(job *spark.Job) bool { return spark.NeedsSchedule(job) && covers(namespace, job.Namespace) }) {
			queries = append(queries, query{types: []kube.Type{spark.ScheduleType}, namespace: namespace, mayBeUnserved: true, optional: true})
		}
	}
	err := c.run(ctx, s, queries)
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
	return err
}

func covers(scope, namespace string) bool { return scope == "" || scope == namespace }
