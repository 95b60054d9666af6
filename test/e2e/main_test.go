// Package e2e runs the real binary against a real API server and a real Kueue.
package e2e

import (
	"testing"

	"github.com/matryer/is"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kueue "sigs.k8s.io/kueue/apis/kueue/v1beta2"

	"github.com/sparkwarden/sparkwarden/test/harness"
)

var cluster *harness.Cluster

func TestMain(m *testing.M) { harness.Main(m, &cluster, harness.Options{}) }

// mode is how Sparkwarden runs during a test.
type mode string

const (
	// loop is one `run` process.
	loop mode = "run"
	// timer is a new `once` process before every check, so nothing can live in memory.
	timer mode = "once"
	// manual runs `once` only where the test says so.
	manual mode = "manual"
)

// oneJob has room for exactly one job of the default size.
var oneJob = harness.Quota{CPU: 3}

// scene is one test for one kind.
type scene struct {
	*harness.Env
	is   *is.I
	kind harness.Kind
	// warden is nil unless the mode is loop.
	warden *harness.Sparkwarden
}

func newScene(t *testing.T, kind harness.Kind, quota harness.Quota, how mode) *scene {
	s := &scene{Env: cluster.NewEnv(t, quota), is: is.New(t), kind: kind}
	switch how {
	case loop:
		s.warden = s.Run()
	case timer:
		s.Poll = func() { s.Once() }
	}
	return s
}

// play runs a test in parallel for each kind and each mode.
func play(t *testing.T, quota harness.Quota, test func(*scene), modes ...mode) {
	t.Parallel()
	for _, how := range modes {
		t.Run(string(how), func(t *testing.T) {
			t.Parallel()
			harness.ForEach(t, harness.Kinds, func(t *testing.T, kind harness.Kind) { test(newScene(t, kind, quota, how)) })
		})
	}
}

func (s *scene) submit(spec harness.Spec) *harness.Job {
	s.T.Helper()
	spec.Kind = s.kind
	return s.Submit(spec)
}

// running submits a job of the default size and waits until it runs.
func (s *scene) running(spec harness.Spec) *harness.Job {
	s.T.Helper()
	job := s.submit(spec)
	job.WaitRunning(2)
	return job
}

// look returns once Sparkwarden has seen the cluster as it is now and has acted on it.
func (s *scene) look() {
	s.T.Helper()
	if s.warden != nil {
		s.warden.WaitPasses(2)
	} else {
		s.Once()
	}
}

// waitPods waits until a job has that many live pods.
func (s *scene) waitPods(job *harness.Job, count int) {
	s.T.Helper()
	s.Eventually("the pods of "+job.Name, func() error {
		got := len(job.Pods())
		return harness.Expect(got == count, "there are %d, not %d", got, count)
	})
}

func (s *scene) wantNeverStarted(job *harness.Job) {
	s.T.Helper()
	if suspended, runs := job.Suspended(), job.Runs(); !suspended || runs > 0 {
		s.T.Fatalf("%s was started: suspend is %v after %d runs", job.Name, suspended, runs)
	}
}

func (s *scene) wantHoldsQuota(job *harness.Job, held *kueue.Workload) {
	s.T.Helper()
	now := job.Workload()
	if !harness.Is(now, kueue.WorkloadQuotaReserved) || harness.Is(now, kueue.WorkloadFinished) || now.UID != held.UID {
		s.T.Fatalf("%s gave up its quota", job.Name)
	}
}

func waitReplaced(job *harness.Job, old *kueue.Workload) *kueue.Workload {
	return job.WaitWorkloadThat("is new", func(workload *kueue.Workload) bool { return workload.UID != old.UID })
}

func waitEvicted(job *harness.Job, reason string) *kueue.Workload {
	return job.WaitWorkloadThat("is evicted for "+reason, func(workload *kueue.Workload) bool {
		evicted := meta.FindStatusCondition(workload.Status.Conditions, kueue.WorkloadEvicted)
		return evicted != nil && evicted.Status == metav1.ConditionTrue && evicted.Reason == reason
	})
}
