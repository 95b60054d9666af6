package e2e

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/matryer/is"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kueue "sigs.k8s.io/kueue/apis/kueue/v1beta2"

	"github.com/sparkwarden/sparkwarden/test/harness"
)

func waitStatus(s *scene, warden *harness.Sparkwarden, path string, want int) {
	s.T.Helper()
	s.Eventually(path+" to answer "+http.StatusText(want), func() error {
		status, body := warden.Get(path)
		return harness.Expect(status == want, "it answers %d: %s", status, body)
	})
}

func TestSIGTERMEndsItCleanlyAndStopsNoJob(t *testing.T) {
	t.Parallel()
	s := newScene(t, harness.KubeflowApplication, oneJob, loop)
	job := s.running(harness.Spec{Name: "job"})
	admitted := job.WaitWorkload(kueue.WorkloadPodsReady)
	s.is.Equal(s.warden.Terminate(), 0)

	s.Run().WaitPasses(2)
	s.wantHoldsQuota(job, admitted)
	job.WaitRunning(2)
	s.is.Equal(job.Runs(), 1)
}

func TestReadinessFollowsTheReads(t *testing.T) {
	t.Parallel()
	s := newScene(t, harness.KubeflowApplication, oneJob, manual)
	kubeconfig, err := cluster.WriteKubeconfig(cluster.As(t, s.Namespace, "default")) // An account with no rights yet.
	s.is.NoErr(err)
	s.is.Equal(s.Exec([]string{"KUBECONFIG=" + kubeconfig}, "once").Code, 1)

	warden := s.Run("KUBECONFIG=" + kubeconfig)
	warden.WaitPasses(1)
	waitStatus(s, warden, "/readyz", http.StatusServiceUnavailable)
	waitStatus(s, warden, "/healthz", http.StatusOK)
	waitStatus(s, warden, "/elsewhere", http.StatusNotFound)
	s.is.Equal(warden.Metrics().Sum("sparkwarden_last_success_timestamp_seconds"), 0.0)

	for _, role := range []string{"sparkwarden-read", "sparkwarden-read-classes"} {
		s.Create(&rbacv1.ClusterRoleBinding{
			ObjectMeta: metav1.ObjectMeta{Name: s.Namespace + "-" + role},
			RoleRef:    rbacv1.RoleRef{Kind: "ClusterRole", Name: role},
			Subjects:   []rbacv1.Subject{{Kind: "ServiceAccount", Namespace: s.Namespace, Name: "default"}},
		})
	}
	waitStatus(s, warden, "/readyz", http.StatusOK)
	s.is.True(warden.Metrics().Sum("sparkwarden_last_success_timestamp_seconds") > 0)
}

func TestMetricsFollowAPreemption(t *testing.T) {
	play(t, oneJob, func(s *scene) {
		const held, evictedHold = "sparkwarden_quota_held", "sparkwarden_evicted_quota_hold_seconds"
		queue := "cluster_queue=" + s.Namespace
		victim := s.running(harness.Spec{Name: "victim"})
		s.warden.WaitMetric(3, held, queue, "flavor="+s.Flavor("default"), "resource=cpu", "state=admitted")
		s.warden.WaitMetric(3*896<<20, held, queue, "resource=memory")
		s.warden.WaitMetric(1, "sparkwarden_admission_latency_seconds_count", queue, "kind="+s.kind.Name)

		victim.HoldPods(victim.Pods(s.kind.Worker)[0].Name)
		urgent := s.submit(harness.Spec{Name: "urgent", Priority: harness.HighPriority})
		evicted := waitEvicted(victim, kueue.WorkloadEvictedByPreemption)
		s.Eventually("the hold to show", func() error {
			seconds := s.warden.Metrics().Sum(evictedHold, queue, "namespace="+s.Namespace, "workload="+evicted.Name, "reason=Preempted", "waiting_for=pods")
			return harness.Expect(seconds > 0, "it does not")
		})
		// The pods that have gone are reclaimed, and Kueue agrees.
		s.warden.WaitMetric(1, held, queue, "resource=cpu", "state=evicted")
		s.WaitReservedCPU(1)

		victim.ReleasePods()
		urgent.WaitRunning(2)
		s.warden.WaitMetric(2, "sparkwarden_admission_latency_seconds_count", queue)
		s.warden.WaitMetric(1, "sparkwarden_jobs", "state=queued")
		metrics := s.warden.Metrics()
		s.is.Equal(len(metrics.Select(evictedHold)), 0)
		s.is.Equal(metrics.Sum(held, queue, "resource=cpu"), 3.0)
	}, loop)
}

func TestSettledClusterCostsNoWrites(t *testing.T) {
	play(t, oneJob, func(s *scene) {
		running := s.running(harness.Spec{Name: "running"})
		running.WaitWorkload(kueue.WorkloadPodsReady)
		running.WaitEvent("KueueAdmitted", "")
		s.submit(harness.Spec{Name: "waiting"}).WaitEvent("KueueAdmissionPending", "waiting for quota")
		s.submit(harness.Spec{Name: "invalid", Priority: "no-such-class"}).WaitEvent("InvalidJob", "")
		s.look()
		s.warden.Kill()

		// A new process remembers nothing, and still finds nothing to write.
		successor := s.Run()
		successor.WaitPasses(3)
		s.is.Equal(successor.Metrics().Sum("sparkwarden_actions_total"), 0.0)
	}, loop)
}

func TestCronScheduleRunsPasses(t *testing.T) {
	t.Parallel()
	s := newScene(t, harness.ApacheApplication, oneJob, manual)
	// With an interval this long, only the schedule can notice the job.
	s.Run("SPARKWARDEN_SCHEDULE=@every 1s", "SPARKWARDEN_INTERVAL=1h").WaitPasses(1)
	s.running(harness.Spec{Name: "job"})
}

func TestLivePlanWritesNothing(t *testing.T) {
	play(t, oneJob, func(s *scene) {
		type action struct{ Verb, Kind, Namespace string }
		job := s.submit(harness.Spec{Name: "job"})
		result := s.Exec(nil, "plan", "-o", "json")
		s.is.Equal(result.Code, 0)
		var actions []action
		s.is.NoErr(json.Unmarshal([]byte(result.Stdout), &actions))
		s.is.True(slices.Contains(actions, action{"create", "Workload", s.Namespace}))
		s.is.Equal(len(job.Workloads()), 0)
	}, manual)
}

func TestBadSettingStopsTheStart(t *testing.T) {
	t.Parallel()
	is := is.New(t)
	result := cluster.Exec(t, []string{"SPARKWARDEN_INTERVAL=soon"}, "run")
	is.Equal(result.Code, 2)
	is.True(strings.Contains(result.Stderr, "SPARKWARDEN_INTERVAL"))
}
