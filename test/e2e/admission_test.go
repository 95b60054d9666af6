package e2e

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	kueue "sigs.k8s.io/kueue/apis/kueue/v1beta2"

	"github.com/sparkwarden/sparkwarden/test/harness"
)

func TestNextJobStartsWhenOneFinishes(t *testing.T) {
	play(t, oneJob, func(s *scene) {
		first := s.running(harness.Spec{Name: "first"})
		first.WaitEvent("KueueAdmitted", "")
		workload := first.WaitWorkload(kueue.WorkloadAdmitted, kueue.WorkloadPodsReady)
		s.is.Equal(workload.Labels["app.kubernetes.io/managed-by"], "sparkwarden")
		s.is.Equal(metav1.GetControllerOf(workload).UID, first.UID)
		s.is.Equal(len(workload.Spec.PodSets), 2)
		for _, set := range workload.Spec.PodSets {
			pods := first.Pods(string(set.Name))
			s.is.Equal(len(pods), int(set.Count))
			reserved, requested := set.Template.Spec.Containers[0].Resources.Requests, pods[0].Spec.Containers[0].Resources.Requests
			s.is.Equal(reserved.Cpu().MilliValue(), requested.Cpu().MilliValue())
			s.is.Equal(reserved.Memory().Value(), requested.Memory().Value())
			s.is.Equal(pods[0].Labels["kueue.x-k8s.io/queue-name"], "") // Kueue would queue the pod again
		}

		second := s.submit(harness.Spec{Name: "second"})
		second.WaitEvent("KueueAdmissionPending", "waiting for quota")

		first.HoldPods(first.Pods(s.kind.Worker)[0].Name)
		first.Succeed()
		s.waitPods(first, 1)
		s.look()
		s.wantHoldsQuota(first, workload)
		s.wantNeverStarted(second)

		first.ReleasePods()
		first.WaitWorkload(kueue.WorkloadFinished)
		second.WaitRunning(2)
		second.Fail()
		second.WaitWorkload(kueue.WorkloadFinished)
		s.WaitReservedCPU(0)
		s.look()
		s.is.Equal(first.Runs(), 1)
		s.is.Equal(second.Runs(), 1)
	}, loop, timer)
}

func TestOneCallOfOnceStartsAJob(t *testing.T) {
	play(t, oneJob, func(s *scene) {
		job := s.submit(harness.Spec{Name: "job"})
		s.Once()
		s.is.True(!job.Suspended())
		job.WaitRunning(2)
	}, manual)
}

func TestEditWhileWaiting(t *testing.T) {
	play(t, oneJob, func(s *scene) {
		job := s.submit(harness.Spec{Name: "job", Executors: 5})
		job.WaitEvent("Inadmissible", "maximum capacity")

		job.Edit(func(object *unstructured.Unstructured) {
			harness.Set(object, "elsewhere", "metadata", "labels", "kueue.x-k8s.io/queue-name")
			harness.Set(object, harness.HighPriority, "metadata", "labels", "kueue.x-k8s.io/priority-class")
		})
		job.WaitWorkloadThat("has the new queue and priority", func(workload *kueue.Workload) bool {
			return workload.Spec.QueueName == "elsewhere" && *workload.Spec.Priority == 100
		})

		job.Edit(func(object *unstructured.Unstructured) {
			harness.Set(object, harness.LocalQueue, "metadata", "labels", "kueue.x-k8s.io/queue-name")
			harness.SetExecutors(object, s.kind, 1)
		})
		job.WaitRunning(1)
		s.WaitReservedCPU(2)
		s.is.Equal(len(job.Workloads()), 1)
		s.is.Equal(job.Runs(), 1)
	}, loop, timer)
}

func TestEditBetweenAdmissionAndStart(t *testing.T) {
	play(t, checked, func(s *scene) {
		job := s.submit(harness.Spec{Name: "job"})
		admitUnseen(s, job)
		job.Edit(func(object *unstructured.Unstructured) { harness.SetExecutors(object, s.kind, 5) })
		s.Poll = func() { s.Once() }
		job.WaitWorkloadThat("has the new size", func(workload *kueue.Workload) bool { return workload.Spec.PodSets[1].Count == 5 })
		s.WaitReservedCPU(0)
		s.wantNeverStarted(job)
	}, manual)
}

func TestHigherPriorityGoesFirst(t *testing.T) {
	noPreemption := harness.Quota{Edit: func(queue *kueue.ClusterQueue) { queue.Spec.Preemption = nil }}
	play(t, noPreemption, func(s *scene) {
		early := s.submit(harness.Spec{Name: "early", Priority: harness.LowPriority})
		low := early.WaitWorkload()
		s.is.Equal(*low.Spec.Priority, int32(-100))
		s.is.Equal(low.Spec.PriorityClassRef, kueue.NewWorkloadPriorityClassRef(harness.LowPriority))
		late := s.submit(harness.Spec{Name: "late", Priority: harness.HighPriority})
		s.Eventually("Kueue to queue both", func() error {
			pending := s.ClusterQueue().Status.PendingWorkloads
			return harness.Expect(pending == 2, "%d are pending", pending)
		})

		s.SetCPU("default", 3)
		late.WaitRunning(2)
		s.wantNeverStarted(early)
	}, loop)
}

func TestPriorityFromThePods(t *testing.T) {
	play(t, oneJob, func(s *scene) {
		s.AddPodPriorityClass(7)
		job := s.running(harness.Spec{Name: "job", Template: func(role string, template *corev1.PodTemplateSpec) {
			if role == s.kind.Head {
				template.Spec.PriorityClassName = s.Namespace
			}
		}})
		workload := job.Workload()
		s.is.Equal(*workload.Spec.Priority, int32(7))
		s.is.Equal(workload.Spec.PriorityClassRef, kueue.NewPodPriorityClassRef(s.Namespace))
	}, loop)
}

func TestReservingTheMaximum(t *testing.T) {
	play(t, harness.Quota{CPU: 10}, func(s *scene) {
		job := s.submit(harness.Spec{
			Name: "job", Dynamic: &harness.Range{Min: 1, Max: 4},
			Annotations: map[string]string{"sparkwarden.io/dynamic-allocation": "reserve-max"},
		})
		job.WaitRunning(1)
		s.WaitReservedCPU(5)
		job.Scale(4)
		job.WaitRunning(4)
		s.is.Equal(len(job.Workloads()), 1)
	}, loop)
}
