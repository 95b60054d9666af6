package budgets

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	kueue "sigs.k8s.io/kueue/apis/kueue/v1beta2"

	"github.com/sparkwarden/sparkwarden/test/controlplane"
	"github.com/sparkwarden/sparkwarden/test/harness"
)

// This restarts Kueue, so it cannot run beside other tests.
func TestKueuesOwnSparkIntegration(t *testing.T) {
	before := newScene(t, harness.KubeflowApplication, tenPods)
	earlyWarden := before.Run()
	early := before.submitForEither(harness.Spec{})
	early.WaitWorkload(kueue.WorkloadPodsReady)

	harness.Must(t, cluster.ReconfigureKueue(t.Context(), controlplane.KueueOptions{SparkIntegration: true}))
	t.Cleanup(func() { harness.Must(t, cluster.ReconfigureKueue(context.Background(), controlplane.KueueOptions{})) })

	// Kueue takes over a job that we started, and may run it again to do so.
	before.Eventually("Kueue to take the job over", func() error {
		status := before.Exec(nil, "status").Stdout
		return harness.Expect(strings.Contains(status, "managed by another controller"), "the status is %s", status)
	})
	before.wantPeace(earlyWarden, early)

	t.Run("races for new jobs", func(t *testing.T) {
		t.Parallel()
		s := newScene(t, harness.KubeflowApplication, harness.Quota{CPU: 3})
		warden := s.Run("SPARKWARDEN_INTERVAL=100ms")
		victim := s.submitForEither(harness.Spec{Name: "victim"})
		s.wantPeace(warden, victim)
		s.is.Equal(victim.Runs(), 1)

		urgent := s.submitForEither(harness.Spec{Name: "urgent", Priority: harness.HighPriority})
		s.wantPeace(warden, urgent)
		warden.WaitMetric(1, "sparkwarden_jobs", "state=queued")
		victim.WaitBudgets(0)

		urgent.Succeed()
		s.wantPeace(warden, victim)
		warden.WaitMetric(1, "sparkwarden_jobs", "state=finished")
		s.is.Equal([]int{victim.Runs(), urgent.Runs()}, []int{2, 1})
	})

	t.Run("is first", func(t *testing.T) {
		t.Parallel()
		s := newScene(t, harness.KubeflowApplication, tenPods)
		job := s.submitForEither(harness.Spec{})
		job.WaitRunning(2)
		warden := s.Run()
		s.wantPeace(warden, job)
		s.is.Equal(job.Runs(), 1)
		for _, kind := range []string{"Workload", "SparkApplication"} {
			s.is.Equal(warden.Metrics().Sum("sparkwarden_actions_total", "kind="+kind), 0.0)
		}
		s.is.Equal(len(warden.Metrics().Select("sparkwarden_recent_admission_latency_seconds", "quantile=0.5")), 1)

		s.Submit(harness.Spec{Kind: harness.ApacheApplication, Name: "ours"}).WaitRunning(2)
		warden.WaitMetric(6, "sparkwarden_quota_held", "resource=cpu")
	})
}

// submitForEither spells out what Kueue's integration needs to size a job.
func (s *scene) submitForEither(spec harness.Spec) *harness.Job {
	spec.Annotations = s.keepBothRoles()
	spec.Edit = func(job *unstructured.Unstructured) {
		for _, role := range []string{"driver", "executor"} {
			harness.Set(job, "1", "spec", role, "coreRequest")
		}
	}
	return s.submit(spec)
}

// wantPeace checks that a job runs, charged once, and that neither controller goes on writing.
func (s *scene) wantPeace(warden *harness.Sparkwarden, job *harness.Job) {
	s.T.Helper()
	versions := func() (all []string) {
		for _, workload := range job.Workloads() {
			all = append(all, workload.ResourceVersion)
		}
		return append(all, job.Get().GetResourceVersion())
	}
	s.Eventually("both controllers to rest", func() error {
		job.WaitRunning(2)
		before := fmt.Sprint(versions())
		s.waitQuiet(warden)
		return harness.Expect(before == fmt.Sprint(versions()), "the job or its Workloads keep changing")
	})
	s.is.Equal(len(job.Workloads()), 1)
	s.WaitReservedCPU(3)
	warden.WaitMetric(3, "sparkwarden_quota_held", "resource=cpu", "state=admitted")
	warden.WaitMetric(1, "sparkwarden_jobs", "state=running")
	job.WaitBudget("executor", 2, 0)
}
