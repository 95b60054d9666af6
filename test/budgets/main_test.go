// Package budgets tests Sparkwarden's PodDisruptionBudgets against the real
// disruption controller and Eviction API, and its conduct beside other controllers.
package budgets

import (
	"testing"

	"github.com/matryer/is"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/sparkwarden/sparkwarden/test/controlplane"
	"github.com/sparkwarden/sparkwarden/test/harness"
)

const keepAll = "maxUnavailable: 0"

var cluster *harness.Cluster

func TestMain(m *testing.M) {
	harness.Main(m, &cluster, harness.Options{ControlPlane: controlplane.Options{
		Volcano: true, KubeflowFlags: []string{"--enable-driver-pdb", "--enable-batch-scheduler"},
	}})
}

// scene is one test for one kind.
type scene struct {
	*harness.Env
	is   *is.I
	kind harness.Kind
}

// tenPods is the quota of most tests.
var tenPods = harness.Quota{CPU: 10}

func newScene(t *testing.T, kind harness.Kind, quota harness.Quota) *scene {
	return &scene{Env: cluster.NewEnv(t, quota), is: is.New(t), kind: kind}
}

// play runs a test in parallel for each kind.
func play(t *testing.T, test func(*scene), kinds ...harness.Kind) {
	t.Parallel()
	harness.ForEach(t, kinds, func(t *testing.T, kind harness.Kind) { test(newScene(t, kind, tenPods)) })
}

// submit gives a cluster no budget of Apache's, unless the spec has its own Edit.
func (s *scene) submit(spec harness.Spec) *harness.Job {
	s.T.Helper()
	spec.Kind = s.kind
	if spec.Name == "" {
		spec.Name = "job"
	}
	if spec.Edit == nil {
		spec.Edit = harness.NoMinWorkers
	}
	return s.Submit(spec)
}

// protected runs a job with four workers under a policy.
func (s *scene) protected(policy string) *harness.Job {
	s.T.Helper()
	job := s.submit(harness.Spec{Executors: 4, Annotations: harness.BudgetAnnotations(policy, s.kind.Worker)})
	job.WaitRunning(4)
	return job
}

func (s *scene) keepBothRoles() map[string]string {
	return harness.BudgetAnnotations(keepAll, s.kind.Head, s.kind.Worker)
}

func annotate(job *harness.Job, role, policy string) {
	job.Edit(func(object *unstructured.Unstructured) {
		harness.Set(object, policy, "metadata", "annotations", "sparkwarden.io/"+role+"-pdb")
	})
}

// waitQuiet waits for a few passes in a row that attempt no write. Two
// controllers that undo each other's work never get there.
func (s *scene) waitQuiet(warden *harness.Sparkwarden) {
	s.T.Helper()
	s.Eventually("Sparkwarden to stop writing", func() error {
		before := warden.Metrics().Sum("sparkwarden_actions_total")
		warden.WaitPasses(3)
		writes := warden.Metrics().Sum("sparkwarden_actions_total") - before
		return harness.Expect(writes == 0, "it made %v more", writes)
	})
}
