package e2e

import (
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	kueue "sigs.k8s.io/kueue/apis/kueue/v1beta2"

	"github.com/sparkwarden/sparkwarden/test/harness"
)

func TestDeactivationWhileWaiting(t *testing.T) {
	play(t, harness.Quota{}, func(s *scene) {
		job := s.submit(harness.Spec{Name: "job"})
		job.SetActive(false)
		job.WaitEvent("KueueAdmissionPending", "deactivated")
		paused := job.Workload()

		s.SetCPU("default", 3)
		job.Edit(func(object *unstructured.Unstructured) { harness.SetExecutors(object, s.kind, 1) })
		s.look()
		s.wantNeverStarted(job)
		s.is.Equal(job.Workload().UID, paused.UID)
		s.is.Equal(job.Workload().Generation, paused.Generation) // not even an edit changes it

		job.SetActive(true)
		job.WaitRunning(1)
		s.WaitReservedCPU(2)
	}, loop)
}

func TestDeactivationBetweenAdmissionAndStart(t *testing.T) {
	play(t, checked, func(s *scene) {
		job := s.submit(harness.Spec{Name: "job"})
		admitUnseen(s, job)
		job.SetActive(false)
		paused := waitEvicted(job, kueue.WorkloadDeactivated)
		s.is.True(harness.Is(paused, kueue.WorkloadQuotaReserved)) // Kueue leaves the admission in place

		s.Once()
		s.wantNeverStarted(job)
		s.is.Equal(job.Workload().UID, paused.UID)
		s.is.Equal(job.Workload().Generation, paused.Generation)
		job.WaitEvent("KueueAdmissionPending", "deactivated")

		job.SetActive(true)
		s.Poll = func() { s.Once() }
		job.SetCheck(ready)
		job.WaitRunning(2)
		s.is.Equal(job.Runs(), 1)
	}, manual)
}

func TestDeactivationWhileRunning(t *testing.T) {
	play(t, oneJob, func(s *scene) {
		job := s.running(harness.Spec{Name: "job"})
		job.SetActive(false)
		paused := job.Workload()
		job.WaitStopped()
		job.WaitEvent("KueueAdmissionPending", "deactivated")

		other := s.running(harness.Spec{Name: "other"})
		s.is.Equal(job.Workload().UID, paused.UID)
		s.is.Equal(job.Workload().Generation, paused.Generation)

		// The old admission is still on the Workload, and the quota is now the other job's.
		job.SetActive(true)
		waitReplaced(job, paused)
		s.WaitReservedCPU(3)
		s.look()
		s.is.True(job.Suspended())
		s.is.Equal(job.Runs(), 1)

		other.Succeed()
		job.WaitRunning(2)
		s.is.Equal(job.Runs(), 2)
	}, loop, timer)
}

func TestMaximumExecutionTime(t *testing.T) {
	play(t, oneJob, func(s *scene) {
		job := s.submit(harness.Spec{Name: "job", Labels: map[string]string{"kueue.x-k8s.io/max-exec-time-seconds": "10"}})
		workload := waitEvicted(job, "DeactivatedDueToMaximumExecutionTimeExceeded")
		s.is.Equal(*workload.Spec.MaximumExecutionTimeSeconds, int32(10))
		job.WaitStopped()
		job.WaitEvent("KueueAdmissionPending", "deactivated")
		s.look()
		s.is.True(job.Suspended())
		s.is.Equal(job.Workload().UID, workload.UID)
		s.is.Equal(job.Runs(), 1)
	}, loop)
}
