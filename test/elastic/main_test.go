// Package elastic tests, under a real Kueue, the ways in which a job holds less
// than it could: reclaimable pods, partial admission, release in place and
// elastic executors.
package elastic

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/matryer/is"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kueue "sigs.k8s.io/kueue/apis/kueue/v1beta2"

	"github.com/sparkwarden/sparkwarden/test/harness"
)

const (
	quotaGate     = "sparkwarden.io/quota"
	workloadLabel = "sparkwarden.io/workload"
	growthLabel   = "sparkwarden.io/growth"
	inPlace       = "SPARKWARDEN_EVICTION_RELEASE=in-place"
	recreate      = "SPARKWARDEN_EVICTION_RELEASE=recreate"
)

var cluster *harness.Cluster

func TestMain(m *testing.M) { harness.Main(m, &cluster, harness.Options{}) }

// scene is one test for one kind. It fails at the end if pods ever outnumbered their places.
type scene struct {
	*harness.Env
	is      *is.I
	kind    harness.Kind
	history *history
}

func newScene(t *testing.T, kind harness.Kind, quota harness.Quota) *scene {
	s := &scene{Env: cluster.NewEnv(t, quota), is: is.New(t), kind: kind}
	s.history = record(s.Env)
	t.Cleanup(func() {
		if !t.Failed() {
			harness.Must(t, overcommitment(s.history.changes()))
		}
	})
	return s
}

// play runs a test in parallel for each kind.
func play(t *testing.T, kinds []harness.Kind, quota harness.Quota, test func(*scene)) {
	t.Parallel()
	harness.ForEach(t, kinds, func(t *testing.T, kind harness.Kind) { test(newScene(t, kind, quota)) })
}

func (s *scene) submit(spec harness.Spec) *harness.Job {
	s.T.Helper()
	spec.Kind = s.kind
	return s.Submit(spec)
}

// grown submits an elastic job, lets it start with one executor and scales it up.
func (s *scene) grown(spec harness.Spec, executors int) *harness.Job {
	s.T.Helper()
	spec.Name, spec.Dynamic = "elastic", &harness.Range{Min: 1, Max: 100}
	job := s.submit(spec)
	job.WaitRunning(1)
	job.Scale(executors)
	job.WaitRunning(executors)
	return job
}

// waitForALaterSecond avoids a tie, since Kueue orders Workloads by whole seconds.
func (s *scene) waitForALaterSecond(than metav1.Time) {
	s.Eventually("the next second", func() error { return harness.Expect(time.Since(than.Time) > time.Second, "it has not come") })
}

func gated(pod corev1.Pod) bool {
	return slices.Contains(pod.Spec.SchedulingGates, corev1.PodSchedulingGate{Name: quotaGate})
}

func count[T any](items []T, matches func(T) bool) (matching int) {
	for _, item := range items {
		if matches(item) {
			matching++
		}
	}
	return matching
}

func (s *scene) waitGated(job *harness.Job, want int) {
	s.T.Helper()
	s.Eventually(fmt.Sprintf("%d gated executors", want), func() error {
		got := count(job.Pods(), gated)
		return harness.Expect(got == want, "there are %d", got)
	})
}

// growth returns the job's further Workloads.
func growth(job *harness.Job) []kueue.Workload {
	return slices.DeleteFunc(job.Workloads(), func(workload kueue.Workload) bool { return workload.Labels[growthLabel] != "true" })
}

func (s *scene) waitNoGrowth(job *harness.Job) {
	s.T.Helper()
	s.Eventually("the further Workloads to go", func() error {
		left := len(growth(job))
		return harness.Expect(left == 0, "%d are left", left)
	})
}

// waitRequest waits until the job's open requests are for that many executors, and returns one.
func (s *scene) waitRequest(job *harness.Job, executors int32) kueue.Workload {
	s.T.Helper()
	var open []kueue.Workload
	s.Eventually(fmt.Sprintf("a request for %d executors", executors), func() error {
		open = slices.DeleteFunc(growth(job), func(workload kueue.Workload) bool { return harness.Is(&workload, kueue.WorkloadAdmitted) })
		var asked int32
		for _, workload := range open {
			asked += workload.Spec.PodSets[0].Count
		}
		return harness.Expect(asked == executors, "they are for %d", asked)
	})
	return open[0]
}

// waitHeld waits until that many CPUs are reserved, and quota_held agrees with
// the ClusterQueue's status on every flavor and resource.
func (s *scene) waitHeld(warden *harness.Sparkwarden, cpu float64) {
	s.T.Helper()
	s.WaitReservedCPU(cpu)
	s.Eventually("quota_held to agree with the ClusterQueue", func() error {
		held := warden.Metrics().Select("sparkwarden_quota_held", "cluster_queue="+s.Namespace)
		for _, flavor := range s.ClusterQueue().Status.FlavorsReservation {
			for _, usage := range flavor.Resources {
				ours := held.Sum("sparkwarden_quota_held", "flavor="+string(flavor.Name), "resource="+string(usage.Name))
				if theirs := usage.Total.AsApproximateFloat64(); ours != theirs {
					return fmt.Errorf("%s of %s is %v, and Kueue says %v", usage.Name, flavor.Name, ours, theirs)
				}
			}
		}
		total := held.Sum("sparkwarden_quota_held", "resource=cpu")
		return harness.Expect(total == cpu, "they agree on %v CPUs", total)
	})
}
