package budgets

import (
	"context"
	"testing"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/intstr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/sparkwarden/sparkwarden/test/harness"
)

func TestKubeflowsDriverBudgetTakesThePlaceOfOurs(t *testing.T) {
	play(t, func(s *scene) {
		warden := s.Run()
		job := s.submit(harness.Spec{Annotations: s.keepBothRoles(), Edit: func(job *unstructured.Unstructured) {
			harness.Set(job, true, "spec", "driverPodDisruptionBudget")
		}})
		s.wantYielded(warden, job, "driver", "job-driver")
		job.WaitBudget("executor", 2, 0)
		s.is.Equal(s.Drain(job.Pods()...), 3)
	}, harness.KubeflowApplication)
}

func TestApachesWorkerBudgetTakesThePlaceOfOurs(t *testing.T) {
	play(t, func(s *scene) {
		warden := s.Run()
		job := s.Submit(harness.Spec{Kind: s.kind, Name: "job", Annotations: s.keepBothRoles()})
		s.wantYielded(warden, job, "worker", "job-worker-pdb")
		job.WaitBudget("master", 1, 0)
		s.waitEvictable(job.Pods("worker")[0])
	}, harness.ApacheCluster)
}

func TestTeamsBudgetComesAndGoes(t *testing.T) {
	play(t, func(s *scene) {
		warden := s.Run()
		job := s.submit(harness.Spec{Annotations: s.keepBothRoles()})
		job.WaitBudget(s.kind.Worker, 2, 0)

		theirs := s.createTeamsBudget(&metav1.LabelSelector{MatchExpressions: []metav1.LabelSelectorRequirement{
			{Key: "spark-role", Operator: metav1.LabelSelectorOpIn, Values: []string{"executor", "worker"}},
		}})
		s.wantYielded(warden, job, s.kind.Worker, theirs.Name)
		job.WaitBudget(s.kind.Head, 1, 0)
		s.waitEvictable(job.Pods(s.kind.Worker)[0])

		s.is.NoErr(s.Client.Delete(context.Background(), theirs))
		job.WaitBudget(s.kind.Worker, 2, 0)
	}, harness.Kinds...)
}

func TestTeamsBudgetOnALabelThatOnlyThePodsHave(t *testing.T) {
	play(t, func(s *scene) {
		warden := s.Run()
		theirs := s.createTeamsBudget(&metav1.LabelSelector{MatchLabels: map[string]string{"team": "data"}})
		job := s.protected(keepAll)
		job.WaitBudget(s.kind.Worker, 4, 0) // So far it selects none of them.

		for _, pod := range job.Pods(s.kind.Worker)[:2] {
			harness.Update(s.Env, &pod, func(pod *corev1.Pod) { pod.Labels["team"] = "data" })
		}
		s.wantYielded(warden, job, s.kind.Worker, theirs.Name)
		s.waitEvictable(job.Pods(s.kind.Worker)[0])
	}, harness.Kinds...)
}

func TestBudgetOverTheWholeNamespaceLeavesUsNoneToMake(t *testing.T) {
	play(t, func(s *scene) {
		theirs := s.createTeamsBudget(&metav1.LabelSelector{})
		warden := s.Run()
		job := s.submit(harness.Spec{Annotations: s.keepBothRoles()})
		s.wantYielded(warden, job, s.kind.Head, theirs.Name)
		s.wantYielded(warden, job, s.kind.Worker, theirs.Name)
		s.is.Equal(warden.Metrics().Sum("sparkwarden_actions_total", "kind=PodDisruptionBudget"), 0.0)
	}, harness.Kinds...)
}

func (s *scene) createTeamsBudget(selector *metav1.LabelSelector) *policyv1.PodDisruptionBudget {
	budget := &policyv1.PodDisruptionBudget{
		ObjectMeta: metav1.ObjectMeta{Namespace: s.Namespace, Name: "the-teams"},
		Spec:       policyv1.PodDisruptionBudgetSpec{Selector: selector, MinAvailable: new(intstr.FromInt32(1))},
	}
	s.Create(budget)
	return budget
}

// wantYielded checks that a role has no budget of ours, that we said why, and that we never wrote to theirs.
func (s *scene) wantYielded(warden *harness.Sparkwarden, job *harness.Job, role, theirName string) {
	s.T.Helper()
	s.is.Equal(job.WaitEvent("BudgetOverlap", theirName+" already selects the "+role).Type, "Warning")
	s.Eventually("the workers", func() error { return harness.Expect(job.ReadyPods(s.kind.Worker) >= 2, "they are not ready") })
	s.waitQuiet(warden)
	s.is.True(job.Budget(role) == nil)

	theirs := &policyv1.PodDisruptionBudget{}
	s.is.NoErr(s.Client.Get(context.Background(), client.ObjectKey{Namespace: s.Namespace, Name: theirName}, theirs))
	for _, writer := range theirs.ManagedFields {
		s.is.True(writer.Manager != "sparkwarden")
	}
}

// waitEvictable fails at once on a pod under two budgets, for which the Eviction API has only an error.
func (s *scene) waitEvictable(pod corev1.Pod) {
	s.T.Helper()
	s.Eventually("the eviction of "+pod.Name, func() error {
		// While two budgets select a pod, Kubernetes updates the status of only one. Any change to the pod refreshes the other.
		harness.Update(s.Env, &pod, func(pod *corev1.Pod) { metav1.SetMetaDataAnnotation(&pod.ObjectMeta, "touched", pod.ResourceVersion) })
		return harness.Expect(s.Drain(pod) == 0, "a budget keeps it")
	})
}
