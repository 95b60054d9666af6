package budgets

import (
	"context"
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/intstr"
	metav1apply "k8s.io/client-go/applyconfigurations/meta/v1"
	policyapply "k8s.io/client-go/applyconfigurations/policy/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	kueue "sigs.k8s.io/kueue/apis/kueue/v1beta2"

	"github.com/sparkwarden/sparkwarden/test/harness"
)

// Each step hands our fields to another manager while Sparkwarden is not running.
func TestBudgetConvergesWhoeverOwnsItsFields(t *testing.T) {
	play(t, func(s *scene) {
		s.Poll = func() { s.Once() }
		job := s.protected("maxUnavailable: 1")
		s.Poll = nil
		s.Once()
		want := job.WaitBudget(s.kind.Worker, 4, 1)
		ctx := context.Background()
		patch := func(manager, change string) error {
			return s.Client.Patch(ctx, want.DeepCopy(), client.RawPatch(types.MergePatchType, []byte(change)), client.FieldOwner(manager))
		}
		applyAsOlderManager := func(spec *policyapply.PodDisruptionBudgetSpecApplyConfiguration) error {
			budget := policyapply.PodDisruptionBudget(want.Name, s.Namespace).WithLabels(want.Labels).
				WithSpec(spec.WithSelector(metav1apply.LabelSelector().WithMatchLabels(want.Spec.Selector.MatchLabels)))
			return s.Client.Apply(ctx, budget, client.FieldOwner("sparkwarden-old"), client.ForceOwnership)
		}
		for _, step := range []struct {
			name    string
			disturb func() error
		}{
			{"an older manager name", func() error {
				return applyAsOlderManager(policyapply.PodDisruptionBudgetSpec().WithMinAvailable(intstr.FromInt32(1)))
			}},
			{"a client-side apply", func() error {
				return patch("kubectl-client-side-apply", `{"metadata": {"annotations": {"`+corev1.LastAppliedConfigAnnotation+`": "{}"}},
					"spec": {"minAvailable": "50%", "unhealthyPodEvictionPolicy": "AlwaysAllow"}}`)
			}},
			{"a person's edit", func() error {
				return patch("kubectl-edit", `{"spec": {"minAvailable": null, "maxUnavailable": 2,
					"selector": {"matchLabels": {"stage": "2"}, "matchExpressions": [{"key": "team", "operator": "Exists"}]}}}`)
			}},
			{"a lost label", func() error { return patch("kubectl-label", `{"metadata": {"labels": null}}`) }},
			{"a lost owner", func() error { return patch("kubectl-edit", `{"metadata": {"ownerReferences": null}}`) }},
			{"a leftover maxUnavailable", func() error {
				s.is.NoErr(s.Client.Delete(ctx, want))
				return applyAsOlderManager(policyapply.PodDisruptionBudgetSpec().WithMaxUnavailable(intstr.FromInt32(1)))
			}},
			{"a deletion", func() error { return s.Client.Delete(ctx, want) }},
		} {
			s.T.Logf("converging after %s", step.name)
			s.is.NoErr(step.disturb())
			s.Once()
			s.is.Equal(job.WaitBudget(s.kind.Worker, 4, 1).Spec, want.Spec)
			s.is.Equal(len(job.Budgets()), 1)
		}
	}, harness.Kinds...)
}

func TestOthersFieldsSurviveOurWrites(t *testing.T) {
	t.Parallel()
	harness.ForEach(t, harness.Kinds, func(t *testing.T, kind harness.Kind) {
		s := newScene(t, kind, harness.Quota{Flavors: []harness.Flavor{{Name: "default", NodeLabels: map[string]string{"pool": "batch"}}}})
		cluster.AddNode(t, harness.Node{Labels: map[string]string{"pool": "batch", "disk": "ssd"}})
		s.Run()
		job := s.submit(harness.Spec{
			Annotations: harness.BudgetAnnotations(keepAll, kind.Worker), Conf: map[string]string{"spark.example.owner": "data"},
			Template: func(_ string, template *corev1.PodTemplateSpec) {
				template.Spec.NodeSelector = map[string]string{"disk": "ssd"}
				template.Spec.Containers[0].Env = []corev1.EnvVar{{Name: "TEAM", Value: "data"}}
			},
		})
		job.Edit(func(object *unstructured.Unstructured) { mark(object) })
		workload := job.WaitWorkload()
		harness.Update(s.Env, workload, func(workload *kueue.Workload) { mark(workload) })
		harness.UpdateStatus(s.Env, workload, func(workload *kueue.Workload) {
			meta.SetStatusCondition(&workload.Status.Conditions, metav1.Condition{Type: theirKey, Status: metav1.ConditionTrue, Reason: "Audited"})
		})

		job.Edit(func(object *unstructured.Unstructured) {
			harness.SetExecutors(object, kind, 3)
			harness.NoMinWorkers(object)
		})
		job.WaitWorkloadThat("follows the edit", func(workload *kueue.Workload) bool { return workload.Spec.PodSets[1].Count == 3 })
		written := job.Get()
		s.SetCPU("default", 4)
		budget := job.WaitBudget(kind.Worker, 3, 0)
		harness.Update(s.Env, budget, func(budget *policyv1.PodDisruptionBudget) { mark(budget) })
		annotate(job, kind.Worker, "maxUnavailable: 1")
		s.is.True(marked(job.WaitBudget(kind.Worker, 3, 1)))

		started := job.Get()
		harness.Set(started, true, "spec", "suspend")
		for _, role := range []string{kind.Head, kind.Worker} {
			unstructured.RemoveNestedField(started.Object, append(harness.TemplatePath(kind, role), "spec", "nodeSelector", "pool")...)
			labelsPath := append(harness.TemplatePath(kind, role), "metadata", "labels")
			labels, _, _ := unstructured.NestedStringMap(started.Object, labelsPath...)
			s.is.Equal(labels, map[string]string{
				"kueue.x-k8s.io/podset": role, "kueue.x-k8s.io/local-queue-name": "batch", "kueue.x-k8s.io/cluster-queue-name": s.Namespace,
			})
			unstructured.RemoveNestedField(started.Object, labelsPath...)
		}
		s.is.Equal(started.Object["spec"], written.Object["spec"])

		job.WaitWorkload(kueue.WorkloadPodsReady)
		job.Succeed()
		s.is.True(marked(job.WaitWorkload(kueue.WorkloadFinished, kueue.WorkloadPodsReady, kueue.WorkloadAdmitted, theirKey)))
		s.is.True(marked(job.Get()))
	})
}

const theirKey = "example.com/audit"

// mark adds what another controller might to each map and list of the metadata.
func mark(object client.Object) {
	object.SetLabels(with(object.GetLabels()))
	object.SetAnnotations(with(object.GetAnnotations()))
	object.SetFinalizers(append(object.GetFinalizers(), theirKey))
}

func with(values map[string]string) map[string]string {
	if values == nil {
		values = map[string]string{}
	}
	values[theirKey] = "kept"
	return values
}

func marked(object client.Object) bool {
	return object.GetLabels()[theirKey] == "kept" && object.GetAnnotations()[theirKey] == "kept" && slices.Contains(object.GetFinalizers(), theirKey)
}
