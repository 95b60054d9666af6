package cluster

import (
	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

// compactor shrinks the objects of one list as they arrive. Jobs of one team have much in common.
type compactor struct {
	keys    SharedMaps[string]
	amounts SharedMaps[int64]
	records spark.Records
	// jobs and workloads count those that are done.
	jobs, workloads int
}

func newCompactor() *compactor {
	return &compactor{keys: SharedMaps[string]{}, amounts: SharedMaps[int64]{}}
}

func (c *compactor) catchUp(s *snapshot.Snapshot) {
	for _, job := range s.Jobs[c.jobs:] {
		c.records.Compact(job)
		c.shareKeys(&job.Meta)
		c.sizeIfRunning(job)
	}
	for _, w := range s.Workloads[c.workloads:] {
		c.shareKeys(&w.Meta)
		for i := range w.Sets {
			set := &w.Sets[i]
			set.Asked, set.Size = c.amounts.Of(set.Asked), c.amounts.Of(set.Size)
		}
	}
	c.jobs, c.workloads = len(s.Jobs), len(s.Workloads)
}

func (c *compactor) shareKeys(meta *kube.Meta) {
	meta.Labels, meta.Annotations = c.keys.Of(meta.Labels), c.keys.Of(meta.Annotations)
}

// sizeIfRunning does once what each of a pass's plans would do.
func (c *compactor) sizeIfRunning(job *spark.Job) {
	if job.Unreadable != nil || job.Phase != spark.Active || job.IsSuspended() || job.Labels[kueue.QueueLabel] == "" {
		return
	}
	if demand, err := job.SizeDemand(); err == nil {
		job.Demand = &demand
		job.Demand.Leader, job.Demand.Worker = c.amounts.Of(job.Demand.Leader), c.amounts.Of(job.Demand.Worker)
	}
}
