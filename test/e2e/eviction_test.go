package e2e

import (
	"context"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kueueconfig "sigs.k8s.io/kueue/apis/config/v1beta2"
	kueue "sigs.k8s.io/kueue/apis/kueue/v1beta2"

	"github.com/sparkwarden/sparkwarden/test/controlplane"
	"github.com/sparkwarden/sparkwarden/test/harness"
)

// checked has room for one job, and an admission check that the test answers.
var checked = harness.Quota{CPU: 3, AdmissionCheck: true}

var ready = kueue.AdmissionCheckState{State: kueue.CheckStateReady}

// admitUnseen has Kueue admit a job while no Sparkwarden runs.
func admitUnseen(s *scene, job *harness.Job) *kueue.Workload {
	s.Once()
	job.SetCheck(ready)
	return job.WaitWorkload(kueue.WorkloadAdmitted)
}

func TestPreemptorWaitsForTheVictimsPods(t *testing.T) {
	play(t, oneJob, func(s *scene) {
		victim := s.running(harness.Spec{Name: "victim"})
		victim.HoldPods(victim.Pods(s.kind.Worker)[0].Name)

		urgent := s.submit(harness.Spec{Name: "urgent", Priority: harness.HighPriority})
		evicted := waitEvicted(victim, kueue.WorkloadEvictedByPreemption)
		victim.WaitSuspended(true)
		victim.WaitEvent("KueueEvicted", "")
		s.waitPods(victim, 1)
		s.look()
		s.wantHoldsQuota(victim, evicted)
		s.wantNeverStarted(urgent)

		victim.ReleasePods()
		urgent.WaitRunning(2)
		s.is.Equal(len(victim.Pods()), 0)
		s.is.True(!harness.Is(waitReplaced(victim, evicted), kueue.WorkloadQuotaReserved))

		urgent.Succeed()
		victim.WaitRunning(2)
		s.is.Equal(victim.Runs(), 2)
		s.is.Equal(urgent.Runs(), 1)
	}, loop, timer)
}

func TestPreemptionSparesAJobThatHasFinished(t *testing.T) {
	play(t, oneJob, func(s *scene) {
		victim := s.submit(harness.Spec{Name: "victim"})
		s.Once()
		victim.WaitRunning(2)
		// The preemptor's Workload exists, but cannot preempt until its priority is raised.
		urgent := s.submit(harness.Spec{Name: "urgent"})
		s.Once()
		victim.Succeed()
		s.waitPods(victim, 0)
		harness.Update(s.Env, urgent.Workload(), func(workload *kueue.Workload) { workload.Spec.Priority = new(int32(100)) })
		waitEvicted(victim, kueue.WorkloadEvictedByPreemption)

		s.Poll = func() { s.Once() }
		urgent.Succeed()
		urgent.WaitWorkload(kueue.WorkloadFinished)
		s.WaitReservedCPU(0)
		s.is.True(!victim.Suspended())
		s.is.Equal(victim.Runs(), 1)
	}, manual)
}

func TestCheckRetriesBeforeAdmission(t *testing.T) {
	play(t, checked, func(s *scene) {
		job := s.submit(harness.Spec{Name: "job"})
		job.WaitEvent("KueueAdmissionPending", "waiting for admission check")
		first, asked := job.Workload(), time.Now().Truncate(time.Second)

		job.SetCheck(kueue.AdmissionCheckState{State: kueue.CheckStateRetry, RequeueAfterSeconds: new(int32(4))})
		second := waitReplaced(job, first)
		s.is.True(second.CreationTimestamp.Sub(asked) >= 4*time.Second) // the backoff was kept
		s.wantNeverStarted(job)

		job.SetCheck(ready)
		job.WaitRunning(2)
		s.is.Equal(job.Runs(), 1)
	}, loop, timer)
}

func TestCheckRetriesBetweenAdmissionAndStart(t *testing.T) {
	play(t, checked, func(s *scene) {
		job := s.submit(harness.Spec{Name: "job"})
		admitUnseen(s, job)
		job.SetCheck(kueue.AdmissionCheckState{State: kueue.CheckStateRetry})
		evicted := waitEvicted(job, kueue.WorkloadEvictedByAdmissionCheck)
		s.is.True(harness.Is(evicted, kueue.WorkloadQuotaReserved))

		s.Once()
		waitReplaced(job, evicted)
		s.wantNeverStarted(job)

		job.SetCheck(ready)
		job.WaitWorkload(kueue.WorkloadAdmitted)
		s.Once()
		job.WaitRunning(2)
	}, manual)
}

// The timeout is a setting of all of Kueue, so no other test runs beside this one.
func TestPodsReadyTimeoutBacksOff(t *testing.T) {
	harness.Must(t, cluster.ReconfigureKueue(t.Context(), controlplane.KueueOptions{WaitForPodsReady: &kueueconfig.WaitForPodsReady{
		Timeout:           metav1.Duration{Duration: 8 * time.Second},
		BlockAdmission:    new(false),
		RequeuingStrategy: &kueueconfig.RequeuingStrategy{BackoffBaseSeconds: new(int32(10))},
	}}))
	t.Cleanup(func() { harness.Must(t, cluster.ReconfigureKueue(context.Background(), controlplane.KueueOptions{})) })

	harness.ForEach(t, harness.Kinds, func(t *testing.T, kind harness.Kind) {
		s := newScene(t, kind, oneJob, loop)
		job := s.submit(harness.Spec{Name: "job", Behavior: &harness.Behavior{Unready: true}})
		evicted := waitEvicted(job, kueue.WorkloadEvictedByPodsReadyTimeout)
		s.is.True(harness.Is(evicted, kueue.WorkloadAdmitted)) // Kueue leaves it True
		job.WaitStopped()
		job.WaitEvent("KueueAdmissionPending", "backing off until")
		job.Steer(func(behavior *harness.Behavior) { behavior.Unready = false })

		next := waitReplaced(job, evicted)
		s.is.True(!next.CreationTimestamp.Before(evicted.Status.RequeueState.RequeueAt)) // the backoff was kept
		job.WaitRunning(2)
		job.WaitWorkload(kueue.WorkloadPodsReady)
		s.is.True(job.Runs() >= 2) // a slow machine may run into the timeout again
	})
}

func TestHoldAndDrain(t *testing.T) {
	play(t, oneJob, func(s *scene) {
		stop := func(policy kueue.StopPolicy) {
			harness.Update(s.Env, s.ClusterQueue(), func(queue *kueue.ClusterQueue) { queue.Spec.StopPolicy = &policy })
		}
		job := s.running(harness.Spec{Name: "job"})
		admitted := job.Workload()

		stop(kueue.HoldAndDrain)
		job.WaitStopped()
		waitReplaced(job, admitted)
		s.WaitReservedCPU(0)
		s.look()
		s.is.True(job.Suspended())

		stop(kueue.None)
		job.WaitRunning(2)
		s.is.Equal(job.Runs(), 2)
	}, loop, timer)
}
