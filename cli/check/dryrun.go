package check

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/sparkwarden/sparkwarden/reconcile/cluster"
	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

const probeName = "sparkwarden-check"

// probeSpecs are the least that each kind's API accepts.
var probeSpecs = map[*spark.Kind]string{
	spark.KubeflowApplication: `{"type":"Scala","sparkVersion":"4.0.0","image":"spark","mainApplicationFile":"local:///check.jar","driver":{},"executor":{}}`,
	spark.ApacheApplication:   `{"jars":"local:///check.jar","runtimeVersions":{"sparkVersion":"4.0.0"}}`,
	spark.ApacheCluster:       `{"runtimeVersions":{"sparkVersion":"4.0.0"}}`,
}

// mayCreate tells a lack of rights from a refusal by a policy, which has the same status.
func (c *Checker) mayCreate(ctx context.Context, of kube.Type, namespace string) error {
	allowed, err := c.may(ctx, "", right{Type: of, verb: "create"}, namespace)
	if err == nil && !allowed {
		return errors.New("the dry run needs the right to create " + of.Resource)
	}
	return err
}

// kueueAnswers goes by Kueue's webhook, which shares a process with its scheduler.
func (c *Checker) kueueAnswers(ctx context.Context) Finding {
	const check = "kueue"
	namespace := metav1.NamespaceDefault
	if len(c.tenants) > 0 {
		namespace = c.tenants[0].name
	}
	manifest := fmt.Appendf(nil, `{"apiVersion":%q,"kind":"Workload","metadata":{"name":%q},"spec":{"podSets":[{"count":1,"template":{"spec":{"containers":[{"name":"check"}]}}}]}}`, kueue.APIVersion, probeName)
	if _, err := cluster.TryCreate[struct{}](ctx, c.Client, kueue.WorkloadType, namespace, manifest); apierrors.IsInternalError(err) {
		return fault(check, "no Workload can be created, so no job is queued: "+err.Error(), "see that Kueue runs: kubectl -n kueue-system get pods")
	}
	return ok(check, kueue.APIVersion+" is served")
}

// suspension submits a job that forgets spec.suspend. The policies cover all kinds alike.
func (c *Checker) suspension(ctx context.Context, t *tenant) []Finding {
	const check = "suspend-policy"
	if len(c.suspendable) == 0 {
		return nil
	}
	kind := c.suspendable[0]
	if err := c.mayCreate(ctx, kind.Type, t.name); err != nil {
		return []Finding{skipped(check, err)}
	}
	manifest := fmt.Appendf(nil, `{"apiVersion":%q,"kind":%q,"metadata":{"name":%q,"labels":{%q:"check"}},"spec":%s}`, kind.APIVersion, kind.Kind, probeName, kueue.QueueLabel, probeSpecs[kind])
	job, err := cluster.TryCreate[kube.WithSpec[struct {
		Suspend bool `json:"suspend"`
	}]](ctx, c.Client, kind.Type, t.name, manifest)
	switch {
	case err != nil && strings.Contains(err.Error(), "spec.suspend"):
		return []Finding{ok(check, "a queued job that is not created suspended is refused")}
	case err != nil:
		return []Finding{warning(check, "a plain "+kind.Name+" is refused: "+err.Error(), "unless that is meant, fix the webhook or policy that refuses it")}
	case job.Spec.Suspend:
		return []Finding{ok(check, "a queued job is suspended as it is created")}
	}
	return []Finding{warning(check, "a job that is created without spec.suspend starts before it is admitted", "apply deploy/policies/mutating or deploy/policies/validating")}
}

// probePod is a driver of Spark's default size. Like Spark's own it has no CPU limit. It passes Pod Security's restricted level.
func probePod() *corev1.Pod {
	memory := resource.MustParse("1408Mi")
	return &corev1.Pod{
		TypeMeta:   metav1.TypeMeta{APIVersion: spark.PodType.APIVersion, Kind: spark.PodType.Kind},
		ObjectMeta: metav1.ObjectMeta{Name: probeName, Labels: map[string]string{spark.RoleLabel: string(spark.Driver), spark.AppLabel: probeName}},
		Spec: corev1.PodSpec{RestartPolicy: corev1.RestartPolicyNever, Containers: []corev1.Container{{
			Name: "spark-kubernetes-driver", Image: "spark",
			Resources: corev1.ResourceRequirements{
				Requests: corev1.ResourceList{corev1.ResourceCPU: resource.MustParse("1"), corev1.ResourceMemory: memory},
				Limits:   corev1.ResourceList{corev1.ResourceMemory: memory},
			},
			SecurityContext: &corev1.SecurityContext{
				RunAsNonRoot: new(true), AllowPrivilegeEscalation: new(false), Capabilities: &corev1.Capabilities{Drop: []corev1.Capability{"ALL"}},
				SeccompProfile: &corev1.SeccompProfile{Type: corev1.SeccompProfileTypeRuntimeDefault},
			},
		}}},
	}
}

func (c *Checker) pods(ctx context.Context, t *tenant) (findings []Finding) {
	const check = "pods"
	if err := c.mayCreate(ctx, spark.PodType, t.name); err != nil {
		return []Finding{skipped(check, err)}
	}
	probe, gate := probePod(), corev1.PodSchedulingGate{Name: spark.QuotaGate.Name}
	pod, err := cluster.TryCreate[corev1.Pod](ctx, c.Client, spark.PodType, t.name, kube.Encode(probe))
	switch {
	case err != nil && strings.Contains(err.Error(), gate.Name):
		findings = append(findings, ok("gate-policy", "a Spark pod without the gate is refused, so each job needs pod templates that have it"))
		probe.Labels[spark.GovernedQueueLabel], probe.Spec.SchedulingGates = cmp.Or(t.governedBy, "check"), []corev1.PodSchedulingGate{gate}
		pod, err = cluster.TryCreate[corev1.Pod](ctx, c.Client, spark.PodType, t.name, kube.Encode(probe))
	case err != nil:
	case slices.Contains(pod.Spec.SchedulingGates, gate):
		findings = append(findings, ok("gate-policy", "a Spark pod is gated as it is created"))
	case t.governedBy != "":
		findings = append(findings, fault("gate-policy", "the namespace is governed, yet a Spark pod is not gated, and so runs outside the quota",
			"apply deploy/policies/gate-mutating or deploy/policies/gate-validating"))
	}
	if err != nil {
		return append(findings, refusal(err))
	}
	return append(findings, podIntegration(&pod), limitRange(&pod))
}

const cpuLimitRemedy = "take the CPU limit (default and max) out of the LimitRange, or have each job set spark.kubernetes.driver.limit.cores and spark.kubernetes.executor.limit.cores"

// refusal goes by the wording, since admission plugins give no reason of their own.
func refusal(err error) Finding {
	detail := "a Spark pod of the default size is refused: " + err.Error()
	says := func(text string) bool { return strings.Contains(err.Error(), text) }
	switch {
	case says("cpu limit") || says("cpu usage per"):
		return fault("limit-range", detail, cpuLimitRemedy)
	case says("usage per") || says("limit to request ratio"):
		return fault("limit-range", detail, "widen the namespace's LimitRange to the size of its Spark pods")
	case says("exceeded quota"):
		return warning("pods", detail, "raise the ResourceQuota above the queue's quota, or remove it: Kueue does not know of it")
	case apierrors.IsInternalError(err):
		return fault("pods", detail, "see that the webhook's server runs")
	}
	return fault("pods", detail, "have Spark's pods meet that rule, or exempt them")
}

func podIntegration(pod *corev1.Pod) Finding {
	const check = "pod-integration"
	if slices.ContainsFunc(pod.Spec.SchedulingGates, func(gate corev1.PodSchedulingGate) bool { return strings.HasPrefix(gate.Name, "kueue.x-k8s.io/") }) {
		return fault(check, "Kueue queues a Spark pod by itself too, so it may wait for the quota that its own job holds",
			"patch Kueue's webhooks with the files in deploy/kueue, or leave this namespace out of its managedJobsNamespaceSelector")
	}
	return ok(check, "Kueue leaves Spark's pods alone")
}

func limitRange(pod *corev1.Pod) Finding {
	const check = "limit-range"
	for _, container := range pod.Spec.Containers {
		if limit, limited := container.Resources.Limits[corev1.ResourceCPU]; limited && container.Name == probePod().Spec.Containers[0].Name {
			return warning(check, "Spark's pods get a CPU limit of "+limit.String()+", so one that requests more is refused", cpuLimitRemedy)
		}
	}
	return ok(check, "a Spark pod of the default size is accepted")
}
