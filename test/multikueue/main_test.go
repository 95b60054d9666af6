// Package multikueue tests a manager and its workers, each a real control plane with Kueue and Kubeflow's operator.
package multikueue

import (
	"flag"
	"slices"
	"testing"
	"time"

	"github.com/matryer/is"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	kueueconfig "sigs.k8s.io/kueue/apis/config/v1beta2"
	kueue "sigs.k8s.io/kueue/apis/kueue/v1beta2"

	"github.com/sparkwarden/sparkwarden/test/controlplane"
	"github.com/sparkwarden/sparkwarden/test/harness"
)

// readyTimeout is the manager's waitForPodsReady. It allows for a start on a busy machine.
const readyTimeout, workerLost = 40 * time.Second, 5 * time.Second

var (
	managerCluster *harness.Cluster
	workers        []harness.Worker
)

func TestMain(m *testing.M) {
	_ = flag.Set("test.parallel", "6") // The flag exists, and the command line still overrides it.
	flag.Parse()
	harness.Script(func(t harness.T) {
		managerCluster = harness.StartManager(t, harness.Options{ControlPlane: controlplane.Options{Kueue: controlplane.KueueOptions{
			WaitForPodsReady: &kueueconfig.WaitForPodsReady{Timeout: metav1.Duration{Duration: readyTimeout}, BlockAdmission: new(false)},
		}}}, workerLost)
		workers = []harness.Worker{managerCluster.AddWorker(t, "east", harness.Options{}), managerCluster.AddWorker(t, "west", harness.Options{})}
		if m.Run() != 0 {
			t.Fatalf("some tests failed")
		}
	})
}

// scene is a namespace on each cluster, each with a Sparkwarden of its own. Its Env is the manager's.
type scene struct {
	*harness.Env
	is      *is.I
	on      map[string]*harness.Env
	wardens []*harness.Sparkwarden
}

func newScene(t *testing.T, cpu int, workers ...harness.Worker) *scene {
	return newSceneWith(t, harness.Quota{CPU: cpu}, workers...)
}

func newSceneWith(t *testing.T, quota harness.Quota, workers ...harness.Worker) *scene {
	s := &scene{is: is.New(t)}
	s.Env, s.on = managerCluster.NewDispatchingEnv(t, quota, workers...)
	s.wardens = append(s.wardens, s.Run())
	for _, env := range s.on {
		s.wardens = append(s.wardens, env.Run())
	}
	return s
}

// submit creates a job as a user of one cluster would.
func (s *scene) submit(spec harness.Spec) *harness.Job {
	spec.Kind = harness.KubeflowApplication
	return s.Submit(spec)
}

// waitCopy waits until the job runs on a worker that is not among those excluded.
func (s *scene) waitCopy(job *harness.Job, executors int, not ...string) (worker string, copied *harness.Job) {
	s.T.Helper()
	job.WaitWorkloadThat("is ready on a worker", func(workload *kueue.Workload) bool {
		worker = ptr.Deref(workload.Status.ClusterName, "")
		return worker != "" && !slices.Contains(not, worker) && harness.Is(workload, kueue.WorkloadPodsReady) && !harness.Is(workload, kueue.WorkloadEvicted)
	})
	copied = s.on[worker].Job(job.Kind, job.Name)
	copied.WaitRunning(executors)
	return worker, copied
}

func (s *scene) waitSucceeded(job *harness.Job) {
	s.T.Helper()
	job.WaitStatus("finished", "")
	s.Eventually("the outcome to be copied", func() error { return harness.Expect(job.State() == "COMPLETED", "it is %q", job.State()) })
	s.is.True(job.Suspended() && job.Runs() == 0) // nothing ran on the manager
}
