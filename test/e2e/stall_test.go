package e2e

import (
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	kueue "sigs.k8s.io/kueue/apis/kueue/v1beta2"

	"github.com/sparkwarden/sparkwarden/test/harness"
)

const queueLabel = "kueue.x-k8s.io/queue-name"

func (s *scene) waitStalled(job *harness.Job, cause string) {
	s.T.Helper()
	s.warden.WaitMetric(1, "sparkwarden_job_stalled", "name="+job.Name, "cause="+cause)
}

func (s *scene) wantNoStall(job *harness.Job) {
	s.T.Helper()
	s.warden.WaitMetric(0, "sparkwarden_job_stalled", "name="+job.Name)
	s.is.Equal(job.WaitStatus("running", "").Detail, "")
}

// mendInadmissible checks that the job gives Kueue's reason, and that after the remedy it runs on the Workload that waited.
func (s *scene) mendInadmissible(job *harness.Job, reason string, remedy func()) {
	s.T.Helper()
	s.is.Equal(job.WaitEvent("Inadmissible", reason).Type, corev1.EventTypeWarning)
	waiting := job.Workload()
	s.is.True(!job.WaitStatus("queued", reason).Since.After(waiting.CreationTimestamp.Time)) // the wait counts
	s.waitStalled(job, "inadmissible")

	remedy()
	job.WaitRunning(2)
	s.wantHoldsQuota(job, waiting)
	s.wantNoStall(job)
}

func TestMissingQueue(t *testing.T) {
	play(t, oneJob, func(s *scene) {
		job := s.submit(harness.Spec{Name: "job", Labels: map[string]string{queueLabel: "later"}})
		s.mendInadmissible(job, "LocalQueue later doesn't exist", func() {
			s.Create(&kueue.LocalQueue{
				ObjectMeta: metav1.ObjectMeta{Namespace: s.Namespace, Name: "later"},
				Spec:       kueue.LocalQueueSpec{ClusterQueue: kueue.ClusterQueueReference(s.Namespace)},
			})
		})
	}, loop)
}

func TestImpossibleQueueName(t *testing.T) {
	play(t, oneJob, func(s *scene) {
		job := s.submit(harness.Spec{Name: "job", Labels: map[string]string{queueLabel: "Team_A"}})
		job.WaitEvent("InvalidJob", queueLabel)
		job.WaitStatus("invalid", "Team_A")
		s.waitStalled(job, "invalid")

		job.Edit(func(object *unstructured.Unstructured) {
			harness.Set(object, harness.LocalQueue, "metadata", "labels", queueLabel)
		})
		job.WaitRunning(2)
	}, loop)
}

func TestJobTooLargeForItsQueue(t *testing.T) {
	t.Parallel()
	// With 1 CPU the driver fits; with 2 each pod set does, and only their sum is too large.
	for i, cpu := range []int{0, 1, 2} {
		t.Run(harness.Kinds[i].Name, func(t *testing.T) {
			t.Parallel()
			s := newScene(t, harness.Kinds[i], harness.Quota{CPU: cpu}, loop)
			s.mendInadmissible(s.submit(harness.Spec{Name: "job"}), "maximum capacity", func() { s.SetCPU("default", 3) })
		})
	}
}

func TestFullQueueIsNoStall(t *testing.T) {
	t.Parallel()
	s := newScene(t, harness.ApacheApplication, oneJob, loop)
	s.running(harness.Spec{Name: "first"})
	second := s.submit(harness.Spec{Name: "second"})
	second.WaitStatus("queued", "insufficient unused quota")
	s.look()
	s.is.Equal(len(s.warden.Metrics().Select("sparkwarden_job_stalled")), 0)
	s.is.Equal(len(second.Events("Inadmissible")), 0)
}

func (s *scene) editLimitRange(edit func(*corev1.LimitRangeItem)) {
	s.T.Helper()
	limits := &corev1.LimitRange{ObjectMeta: metav1.ObjectMeta{Namespace: s.Namespace, Name: "defaults"}}
	harness.Update(s.Env, limits, func(limits *corev1.LimitRange) { edit(&limits.Spec.Limits[0]) })
}

// Kueue would give a pod set without a limit the namespace's default, which is below its request.
func TestPodSetsCarryTheLimitsOfThePods(t *testing.T) {
	play(t, oneJob, func(s *scene) {
		job := s.running(harness.Spec{Name: "job"})
		for _, set := range job.Workload().Spec.PodSets {
			reserved, actual := set.Template.Spec.Containers[0].Resources.Limits, job.Pods(string(set.Name))[0].Spec.Containers[0].Resources.Limits
			s.is.Equal(reserved.Memory().String(), "896Mi")
			s.is.Equal(reserved.Memory().String(), actual.Memory().String())
			s.is.Equal(reserved.Cpu().String(), actual.Cpu().String())
		}
	}, loop)
}

func TestPodsAboveTheLimitRangesMaximum(t *testing.T) {
	play(t, oneJob, func(s *scene) {
		s.editLimitRange(func(item *corev1.LimitRangeItem) {
			item.Max = corev1.ResourceList{corev1.ResourceMemory: resource.MustParse("600Mi")}
		})
		s.warden = s.Run()
		s.mendInadmissible(s.submit(harness.Spec{Name: "job"}), "LimitRange", func() {
			s.editLimitRange(func(item *corev1.LimitRangeItem) { item.Max = nil })
			s.SetCPU("default", 4) // Kueue looks at the Workload again only when its queue changes.
		})
	}, manual)
}

func TestUnschedulableDriver(t *testing.T) {
	play(t, oneJob, func(s *scene) {
		job := s.submit(harness.Spec{Name: "job", Behavior: &harness.Behavior{Unscheduled: true}})
		event := job.WaitEvent("PodsPending", "anti-affinity")
		// The scheduler's figures change as other tests add nodes.
		cause := s.kind.Head + " " + job.Pods(s.kind.Head)[0].Name + " cannot start (Unschedulable)"
		s.is.True(strings.HasPrefix(event.Message, cause))
		s.is.True(strings.HasPrefix(job.WaitStatus("starting", "anti-affinity").Detail, cause))
		s.waitStalled(job, "pods-pending")

		job.Steer(func(behavior *harness.Behavior) { behavior.Unscheduled = false })
		job.WaitRunning(2)
		s.wantNoStall(job)
	}, loop)
}
