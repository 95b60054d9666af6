package e2e

import (
	"context"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	kueueconfig "sigs.k8s.io/kueue/apis/config/v1beta2"
	kueue "sigs.k8s.io/kueue/apis/kueue/v1beta2"

	"github.com/sparkwarden/sparkwarden/test/controlplane"
	"github.com/sparkwarden/sparkwarden/test/harness"
)

// Retention is a setting of all of Kueue, so no other test runs beside this one.
func TestRetentionRestartsNothing(t *testing.T) {
	harness.Must(t, cluster.ReconfigureKueue(t.Context(), controlplane.KueueOptions{Edit: func(config *kueueconfig.Configuration) {
		atOnce := &metav1.Duration{}
		config.ObjectRetentionPolicies = &kueueconfig.ObjectRetentionPolicies{
			Workloads: &kueueconfig.WorkloadRetentionPolicy{AfterFinished: atOnce, AfterDeactivatedByKueue: atOnce},
		}
	}}))
	t.Cleanup(func() { harness.Must(t, cluster.ReconfigureKueue(context.Background(), controlplane.KueueOptions{})) })

	t.Run("ended", func(t *testing.T) {
		play(t, harness.Quota{CPU: 6}, func(s *scene) {
			succeeded, failed := s.running(harness.Spec{Name: "succeeded"}), s.running(harness.Spec{Name: "failed"})
			succeeded.Succeed()
			failed.Fail()
			for _, job := range []*harness.Job{succeeded, failed} {
				s.wantNoNewWorkload(job)
				job.WaitStatus("finished", "")
				s.is.Equal(job.Runs(), 1)
			}
		}, loop)
	})
	t.Run("failed to start", func(t *testing.T) {
		play(t, checked, func(s *scene) {
			job := s.submit(harness.Spec{Name: "job", Template: func(_ string, template *corev1.PodTemplateSpec) {
				template.Spec.NodeSelector = map[string]string{"zone": "north"}
			}})
			south := ready
			south.PodSetUpdates = []kueue.PodSetUpdate{{Name: kueue.PodSetReference(s.kind.Worker), NodeSelector: map[string]string{"zone": "south"}}}
			job.SetCheck(south)
			s.wantNoNewWorkload(job)
			job.WaitStatus("invalid", "south")

			job.Edit(func(object *unstructured.Unstructured) { harness.SetExecutors(object, s.kind, 1) })
			addZones(s)
			job.SetCheck(ready)
			job.WaitRunning(1)
		}, loop)
	})
	t.Run("deactivated", func(t *testing.T) {
		play(t, oneJob, func(s *scene) {
			job := s.runOutOfTime()
			s.look()
			// Kueue 0.17 applies this policy to its own kinds alone, so the test does the deleting.
			expired := job.Workload()
			s.is.NoErr(s.Client.Delete(context.Background(), expired))
			s.is.True(!*waitReplaced(job, expired).Spec.Active)
			s.look()
			job.WaitStatus("deactivated", "MaximumExecutionTimeExceeded")
			s.is.True(job.Suspended())

			job.SetActive(true)
			job.WaitRunning(2)
			s.is.Equal(job.Runs(), 2)
		}, loop)
	})
}

// wantNoNewWorkload waits until Kueue has deleted the job's Workload, and checks that no other follows.
func (s *scene) wantNoNewWorkload(job *harness.Job) {
	s.T.Helper()
	creations := func() float64 {
		return s.warden.Metrics().Sum("sparkwarden_actions_total", "verb=create", "kind=Workload")
	}
	before := creations()
	s.is.True(before > 0)
	s.Eventually("Kueue to delete the Workload", func() error { return harness.Expect(job.Workload() == nil, "it is there") })
	s.look()
	s.is.Equal(len(job.Workloads()), 0)
	s.is.Equal(creations(), before)
}
