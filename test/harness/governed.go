package harness

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/sparkwarden/sparkwarden/test/controlplane"
)

const (
	// QueueLabel governs a namespace, and names a pod's queue.
	QueueLabel = "sparkwarden.io/queue"
	// QuotaGate is the scheduling gate behind which a pod waits.
	QuotaGate = "sparkwarden.io/quota"
)

// Govern makes the Env's namespace a governed one as docs/governing.md does, with
// LocalQueue as its queue. It returns once a new Spark pod would be gated.
func (e *Env) Govern() {
	e.T.Helper()
	e.GrantConfigMaps()
	e.GovernWithoutConfigMaps()
}

// GovernWithoutConfigMaps is Govern, but leaves out Sparkwarden's right to get ConfigMaps.
func (e *Env) GovernWithoutConfigMaps() {
	e.T.Helper()
	Must(e.T, e.Cluster.Apply(context.Background(), e.Cluster.GatingPolicies(e.T)...))
	Update(e, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: e.Namespace}}, func(namespace *corev1.Namespace) {
		metav1.SetMetaDataLabel(&namespace.ObjectMeta, QueueLabel, LocalQueue)
	})
	e.WaitGating(true)
}

// GrantConfigMaps applies the shipped RoleBinding in the Env's namespace.
func (e *Env) GrantConfigMaps() {
	e.T.Helper()
	binding := e.Cluster.manifests(e.T, "deploy/governed/rolebinding.yaml")[0]
	binding.SetNamespace(e.Namespace)
	Must(e.T, e.Cluster.Apply(context.Background(), binding))
}

func (e *Env) probePod() *corev1.Pod {
	return &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: e.Namespace, GenerateName: "probe-", Labels: map[string]string{"spark-role": "executor", "spark-app-selector": "probe"}},
		Spec:       corev1.PodSpec{Containers: []corev1.Container{{Name: "spark", Image: "spark"}}},
	}
}

// WaitGating waits until the API server gates a new Spark pod in the Env, or leaves it alone.
func (e *Env) WaitGating(want bool) {
	e.T.Helper()
	Eventually(e.T, fmt.Sprint("the gating of new pods to be ", want), func() error {
		pod := e.probePod()
		if err := e.Client.Create(context.Background(), pod, client.DryRunAll); err != nil {
			return err
		}
		return Expect(Gated(pod) == want, "its gates are %v", pod.Spec.SchedulingGates)
	})
}

// GatingPolicies is what deploy/policies/gate-mutating-v1beta1 renders, with no need for kubectl.
func (c *Cluster) GatingPolicies(t T) []*unstructured.Unstructured {
	t.Helper()
	mutating := c.manifests(t, "deploy/policies/gate-mutating/*.yaml")
	for _, object := range mutating {
		object.SetAPIVersion("admissionregistration.k8s.io/v1beta1")
	}
	return append(c.manifests(t, "deploy/policies/gate-validating/*.yaml"), mutating...)
}

func (c *Cluster) manifests(t T, pattern string) []*unstructured.Unstructured {
	t.Helper()
	objects, err := controlplane.ReadManifests(filepath.Join(c.Root, pattern))
	Must(t, err)
	return objects
}

// Gated says that a pod waits behind Sparkwarden's gate.
func Gated(pod *corev1.Pod) bool {
	return slices.Contains(pod.Spec.SchedulingGates, corev1.PodSchedulingGate{Name: QuotaGate})
}
