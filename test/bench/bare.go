package main

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"
	kueue "sigs.k8s.io/kueue/apis/kueue/v1beta2"

	"github.com/sparkwarden/sparkwarden/test/harness"
)

// queueBarely is the floor of the burst: the two writes that any integration makes for a job, with no read,
// check or event. It copies the Workload that Sparkwarden made for the first job.
func (a *arena) queueBarely() {
	var workloads kueue.WorkloadList
	a.List(&workloads)
	model, kind := workloads.Items[0], harness.KubeflowApplication
	writes := make(chan func(), 4*burstJobs)
	for range 8 {
		go func() {
			for write := range writes {
				write()
			}
		}()
	}
	first := model.OwnerReferences[0].Name
	queued, started := sets.New(first), sets.New(first)
	jobs := &metav1.PartialObjectMetadata{}
	jobs.SetGroupVersionKind(kind.GVK)
	harness.Watch(a.T, a.Cluster, jobs, func(job *metav1.PartialObjectMetadata, _ bool) {
		if !queued.Has(job.Name) {
			queued.Insert(job.Name)
			owner := []metav1.OwnerReference{*metav1.NewControllerRef(job, kind.GVK)}
			writes <- func() {
				a.Create(&kueue.Workload{ObjectMeta: metav1.ObjectMeta{Namespace: a.Namespace, Name: job.Name, OwnerReferences: owner}, Spec: *model.Spec.DeepCopy()})
			}
		}
	})
	harness.Watch(a.T, a.Cluster, &kueue.Workload{}, func(workload *kueue.Workload, _ bool) {
		if name := workload.OwnerReferences[0].Name; harness.Is(workload, kueue.WorkloadAdmitted) && !started.Has(name) {
			started.Insert(name)
			job := kind.Empty()
			job.SetNamespace(a.Namespace)
			job.SetName(name)
			writes <- func() {
				harness.Must(a.T, a.Client.Patch(context.Background(), job, client.RawPatch(types.MergePatchType, []byte(`{"spec":{"suspend":false}}`))))
			}
		}
	})
}
