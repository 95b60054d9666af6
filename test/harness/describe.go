package harness

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	kueue "sigs.k8s.io/kueue/apis/kueue/v1beta2"
)

// Describe sums up the namespace's jobs, Workloads, pods and events, for a
// failure report. It leaves out what it cannot read.
func (e *Env) Describe() string {
	var out strings.Builder
	read := func(list client.ObjectList) {
		_ = e.Client.List(context.Background(), list, client.InNamespace(e.Namespace), client.Limit(60))
	}
	for _, kind := range Kinds {
		var jobs unstructured.UnstructuredList
		jobs.SetGroupVersionKind(kind.GVK)
		read(&jobs)
		for _, job := range jobs.Items {
			fmt.Fprintf(&out, "%s %s suspend=%v state=%q %v\n", kind.Name, job.GetName(), suspended(&job), state(&job), job.GetAnnotations())
		}
	}
	var workloads kueue.WorkloadList
	read(&workloads)
	for _, workload := range workloads.Items {
		fmt.Fprintf(&out, "workload %s reclaimable=%v\n", workload.Name, workload.Status.ReclaimablePods)
		for _, c := range workload.Status.Conditions {
			fmt.Fprintf(&out, "  %s %s=%s %s: %s\n", c.LastTransitionTime.Format(time.TimeOnly), c.Type, c.Status, c.Reason, c.Message)
		}
	}
	var pods corev1.PodList
	read(&pods)
	for _, pod := range pods.Items {
		fmt.Fprintf(&out, "pod %s %s terminating=%v gates=%v\n", pod.Name, pod.Status.Phase, pod.DeletionTimestamp != nil, pod.Spec.SchedulingGates)
	}
	var events corev1.EventList
	read(&events)
	slices.SortStableFunc(events.Items, func(a, b corev1.Event) int { return a.CreationTimestamp.Compare(b.CreationTimestamp.Time) })
	for _, event := range events.Items {
		fmt.Fprintf(&out, "event %s %s %s: %s\n", event.CreationTimestamp.Format(time.TimeOnly), event.InvolvedObject.Name, event.Reason, event.Message)
	}
	return out.String()
}
