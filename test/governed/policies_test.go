package governed

import (
	"context"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/matryer/is"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/sparkwarden/sparkwarden/test/controlplane"
	"github.com/sparkwarden/sparkwarden/test/harness"
	"github.com/sparkwarden/sparkwarden/test/standin"
)

const (
	workloadLabel   = "sparkwarden.io/workload"
	kueueQueueLabel = "kueue.x-k8s.io/queue-name"
)

type labels = map[string]string

func sparkLabels(role string, more labels) labels {
	all := labels{"spark-role": role, "spark-app-selector": "app"}
	maps.Copy(all, more)
	return all
}

func newPod(env *harness.Env, labels labels, gates ...string) *corev1.Pod {
	pod := &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: env.Namespace, GenerateName: "pod-", Labels: labels},
		Spec: corev1.PodSpec{Containers: []corev1.Container{{
			Name: "spark", Image: "spark",
			// Spark's settings and a template can both set a variable.
			Env: []corev1.EnvVar{{Name: "SPARK_USER", Value: "a"}, {Name: "SPARK_USER", Value: "b"}},
		}}},
	}
	for _, gate := range gates {
		pod.Spec.SchedulingGates = append(pod.Spec.SchedulingGates, corev1.PodSchedulingGate{Name: gate})
	}
	return pod
}

func dryRun(user client.Client, object client.Object) error {
	return user.Create(context.Background(), object, client.DryRunAll)
}

func mergePatch(text string) client.Patch { return client.RawPatch(types.MergePatchType, []byte(text)) }

func gatesOf(pod *corev1.Pod) (names []string) {
	for _, gate := range pod.Spec.SchedulingGates {
		names = append(names, gate.Name)
	}
	return names
}

func TestWhichPodsAreGated(t *testing.T) {
	t.Parallel()
	governed, other := cluster.NewEnv(t, harness.Quota{}), cluster.NewEnv(t, harness.Quota{})
	governed.Govern()
	ours := []string{harness.QuotaGate}
	server := labels{"spark-role": "connect-server", "sparkoperator.k8s.io/connect-name": "sql"}
	for name, test := range map[string]struct {
		pod   *corev1.Pod
		queue string
		gates []string
	}{
		"a driver":                  {newPod(governed, sparkLabels("driver", nil)), "batch", ours},
		"an executor":               {newPod(governed, sparkLabels("executor", nil)), "batch", ours},
		"a Connect server":          {newPod(governed, server), "batch", ours},
		"with a queue of its own":   {newPod(governed, sparkLabels("driver", labels{harness.QueueLabel: "own"})), "own", ours},
		"with an empty queue":       {newPod(governed, sparkLabels("driver", labels{harness.QueueLabel: ""})), "batch", ours},
		"with our gate":             {newPod(governed, sparkLabels("executor", nil), harness.QuotaGate), "batch", ours},
		"with another gate":         {newPod(governed, sparkLabels("executor", nil), "example.com/a"), "batch", []string{"example.com/a", harness.QuotaGate}},
		"a pod with no label":       {newPod(governed, nil), "", nil},
		"a notebook called driver":  {newPod(governed, labels{"spark-role": "driver"}), "", nil},
		"a cluster's worker":        {newPod(governed, labels{"spark-role": "worker"}), "", nil},
		"elsewhere":                 {newPod(other, sparkLabels("driver", nil)), "", nil},
		"elsewhere, opted in":       {newPod(other, sparkLabels("executor", labels{harness.QueueLabel: "own"})), "own", ours},
		"elsewhere, an empty queue": {newPod(other, sparkLabels("driver", labels{harness.QueueLabel: ""})), "", nil},
	} {
		err := dryRun(cluster.Client, test.pod)
		// Kueue's pod integration has its own say about pods that are not Spark's.
		gates := slices.DeleteFunc(gatesOf(test.pod), func(gate string) bool { return strings.HasPrefix(gate, "kueue.x-k8s.io/") && test.gates == nil })
		if queue := test.pod.Labels[harness.QueueLabel]; err != nil || queue != test.queue || !slices.Equal(gates, test.gates) {
			t.Errorf("%s has the queue %q and the gates %v, want %q and %v (error: %v)", name, queue, gates, test.queue, test.gates, err)
		}
	}
}

func TestPodsThatAreRefused(t *testing.T) {
	t.Parallel()
	env := cluster.NewEnv(t, harness.Quota{})
	env.Govern()
	user := tenant(env)
	placed := newPod(env, sparkLabels("executor", nil))
	placed.Spec.NodeName = standin.FirstNode
	for message, pod := range map[string]*corev1.Pod{
		"spec.nodeName: Forbidden":                            placed,
		"must not be created with the label " + workloadLabel: newPod(env, sparkLabels("executor", labels{workloadLabel: "admitted"})),
		"in the label spark-app-selector":                     newPod(env, labels{"spark-role": "executor"}),
		"in sparkoperator.k8s.io/connect-name":                newPod(env, sparkLabels("connect-server", nil)),
	} {
		env.Eventually("a refusal", func() error { return refusedFor(dryRun(user, pod.DeepCopy()), message) })
	}
}

func TestOnlySparkwardenLetsAPodIn(t *testing.T) {
	t.Parallel()
	is, ctx := is.New(t), t.Context()
	env := cluster.NewEnv(t, harness.Quota{})
	env.Govern()
	user := tenant(env)
	pod := newPod(env, sparkLabels("executor", nil), "example.com/a")
	is.NoErr(user.Create(ctx, pod))

	lift := mergePatch(`{"spec":{"schedulingGates":null}}`)
	env.Eventually("the guard", func() error {
		return refusedFor(user.Patch(ctx, pod, lift, client.DryRunAll), "only Sparkwarden may lift")
	})
	for key, value := range map[string]string{
		workloadLabel: `"admitted"`, "spark-role": "null", "spark-app-selector": `"other"`,
		"sparkoperator.k8s.io/app-name": `"a"`, "sparkoperator.k8s.io/connect-name": `"a"`,
		"spark.operator/spark-app-name": `"a"`, "spark.operator/spark-cluster-name": `"a"`,
	} {
		relabel := mergePatch(`{"metadata":{"labels":{"` + key + `":` + value + `}}}`)
		is.NoErr(refusedFor(user.Patch(ctx, pod, relabel), "may change the label "+key))
		is.NoErr(refusedFor(user.Status().Patch(ctx, pod, relabel), "may change the label "+key))
		binding := &corev1.Binding{
			ObjectMeta: metav1.ObjectMeta{Namespace: pod.Namespace, Name: pod.Name, Labels: labels{key: "a"}},
			Target:     corev1.ObjectReference{Kind: "Node", Name: standin.FirstNode},
		}
		is.NoErr(refusedFor(user.SubResource("binding").Create(ctx, pod, binding), "a Binding must not carry"))
		is.NoErr(refusedFor(user.Create(ctx, binding), "a Binding must not carry"))
	}
	is.NoErr(refusedFor(user.Patch(ctx, pod, mergePatch(`{"metadata":{"labels":null}}`)), "may change the label"))
	is.NoErr(refusedFor(user.SubResource("binding").Create(ctx, pod, &corev1.Binding{
		ObjectMeta: metav1.ObjectMeta{Name: pod.Name}, Target: corev1.ObjectReference{Kind: "Node", Name: standin.FirstNode},
	}), "non-empty .spec.schedulingGates"))

	move := mergePatch(`{"metadata":{"labels":{"sparkwarden.io/queue":"other"}}}`)
	is.NoErr(user.Patch(ctx, pod, move, client.DryRunAll)) // it still waits
	is.NoErr(refusedFor(user.Patch(ctx, pod, mergePatch(`{"metadata":{"labels":{"sparkwarden.io/queue":null}}}`)), "may change the label "+harness.QueueLabel))
	is.NoErr(refusedFor(user.Create(ctx, &corev1.Binding{
		ObjectMeta: metav1.ObjectMeta{Namespace: pod.Namespace, Name: pod.Name, Labels: labels{harness.QueueLabel: "a"}},
		Target:     corev1.ObjectReference{Kind: "Node", Name: standin.FirstNode},
	}), "a Binding must not carry"))

	// What Spark and other controllers do to a pod goes through.
	is.NoErr(user.Patch(ctx, pod, mergePatch(`{"metadata":{"labels":{"spark-exec-inactive":"true"}},"spec":{"schedulingGates":[{"name":"sparkwarden.io/quota"}]}}`)))

	warden, err := client.New(cluster.Shipped, client.Options{Scheme: controlplane.Scheme})
	is.NoErr(err)
	letIn := mergePatch(`{"metadata":{"labels":{"sparkwarden.io/workload":"admitted"}},"spec":{"schedulingGates":null}}`)
	is.NoErr(cluster.Client.Patch(ctx, pod, letIn, client.DryRunAll))
	is.NoErr(warden.Patch(ctx, pod, letIn))
	is.NoErr(refusedFor(user.Patch(ctx, pod, move), "may change the label "+harness.QueueLabel))
	is.NoErr(refusedFor(user.Patch(ctx, pod, mergePatch(`{"metadata":{"labels":{"sparkwarden.io/workload":null}}}`)), "may change the label "+workloadLabel))
	is.NoErr(user.Delete(ctx, pod))
}

func TestAPodCannotBecomeSparksAfterItsCreation(t *testing.T) {
	t.Parallel()
	env := cluster.NewEnv(t, harness.Quota{})
	env.Govern()
	user := tenant(env)
	for key, pod := range map[string]*corev1.Pod{"spark-role": newPod(env, nil), "spark-app-selector": newPod(env, labels{"spark-role": "driver"})} {
		env.Create(pod)
		env.Eventually("a refusal", func() error {
			relabel := mergePatch(`{"metadata":{"labels":{"` + key + `":"driver"}}}`)
			return refusedFor(user.Patch(t.Context(), pod, relabel, client.DryRunAll), "may change the label "+key)
		})
	}
}

func TestTheGuardOutsideGovernedNamespaces(t *testing.T) {
	t.Parallel()
	cluster.NewEnv(t, harness.Quota{}).Govern()
	env := cluster.NewEnv(t, harness.Quota{})
	user := tenant(env)
	elastic, free := newPod(env, sparkLabels("executor", nil), harness.QuotaGate), newPod(env, sparkLabels("executor", nil))
	env.Create(elastic, free)
	env.Eventually("the guard", func() error {
		return refusedFor(user.Patch(t.Context(), elastic, mergePatch(`{"spec":{"schedulingGates":null}}`), client.DryRunAll), "only Sparkwarden may lift")
	})
	harness.Must(t, user.Patch(t.Context(), free, mergePatch(`{"metadata":{"labels":{"spark-role":null}}}`)))
}

func TestASparkClusterJoinsItsNamespacesQueue(t *testing.T) {
	t.Parallel()
	is := is.New(t)
	env := cluster.NewEnv(t, harness.Quota{CPU: 3})
	older := env.Submit(harness.Spec{Kind: harness.ApacheCluster, Name: "older", Unqueued: true, Unsuspended: true})
	env.Govern()
	user := tenant(env)
	is.NoErr(user.Patch(t.Context(), older.Get(), mergePatch(`{"metadata":{"labels":{"team":"etl"}}}`)))
	older.WaitRunning(2)

	own := harness.Spec{Kind: harness.ApacheCluster, Name: "own", Labels: labels{kueueQueueLabel: "own"}}.Object(env.Namespace)
	is.NoErr(dryRun(user, own))
	is.Equal(own.GetLabels()[kueueQueueLabel], "own")

	job := env.Submit(harness.Spec{Kind: harness.ApacheCluster, Name: "shared", Unqueued: true, Unsuspended: true})
	is.True(job.Suspended())
	env.Run()
	job.WaitRunning(2)
	env.WaitReservedCPU(3)
	is.NoErr(refusedFor(user.Patch(t.Context(), job.Get(), mergePatch(`{"metadata":{"labels":null}}`)), "must keep the label"))
}
