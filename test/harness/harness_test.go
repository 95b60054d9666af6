package harness_test

import (
	"context"
	"slices"
	"testing"
	"time"

	"github.com/matryer/is"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	kueue "sigs.k8s.io/kueue/apis/kueue/v1beta2"

	"github.com/sparkwarden/sparkwarden/test/harness"
)

// These tests run no Sparkwarden: they check what the other tests rely on.

var cluster *harness.Cluster

func TestMain(m *testing.M) { harness.Main(m, &cluster, harness.Options{}) }

func suspend(job *harness.Job, suspend bool) {
	job.Edit(func(object *unstructured.Unstructured) { harness.Set(object, suspend, "spec", "suspend") })
}

func waitEnded(env *harness.Env, job *harness.Job, states ...string) {
	env.Eventually("the job to end", func() error {
		state, pods := job.State(), len(job.Pods())
		return harness.Expect(slices.Contains(states, state) && pods == 0, "it is %s with %d pods", state, pods)
	})
}

func TestKueueAdmitsAfterRestarts(t *testing.T) {
	is := is.New(t)
	is.NoErr(cluster.StartAPIServer(t.Context()))
	is.NoErr(cluster.StartKueue(t.Context()))
	env := cluster.NewEnv(t, harness.Quota{CPU: 3})
	env.Apply(`
apiVersion: kueue.x-k8s.io/v1beta2
kind: Workload
metadata: {name: bare}
spec:
  queueName: batch
  podSets:
    - name: main
      count: 2
      template: {spec: {containers: [{name: main, resources: {requests: {cpu: 1}}}]}}
`)
	env.WaitReservedCPU(2)
	var workloads kueue.WorkloadList
	env.List(&workloads)
	is.True(harness.Is(&workloads.Items[0], kueue.WorkloadAdmitted))
}

func TestOperatorsSuspendAndResume(t *testing.T) {
	t.Parallel()
	for _, role := range []string{"driver", "executor", "master", "worker"} {
		cluster.AddNode(t, harness.Node{Labels: map[string]string{"pool": role}})
	}
	harness.ForEach(t, harness.Kinds, func(t *testing.T, kind harness.Kind) {
		is := is.New(t)
		env := cluster.NewEnv(t, harness.Quota{})
		job := env.Submit(harness.Spec{Kind: kind, Name: "job", Template: func(role string, template *corev1.PodTemplateSpec) {
			template.Spec.NodeSelector = map[string]string{"pool": role}
		}})
		suspend(job, false)
		job.WaitRunning(2)
		for _, pod := range job.Pods() {
			is.Equal(pod.Spec.NodeSelector["pool"], pod.Labels["spark-role"])
			is.Equal(pod.Spec.Containers[0].Resources.Requests.Memory().String(), "896Mi")
		}

		held := job.Pods(kind.Worker)[0].Name
		job.HoldPods(held)
		suspend(job, true)
		env.Eventually("all but the held pod to go", func() error {
			pods := job.Pods()
			return harness.Expect(len(pods) == 1 && pods[0].Name == held && pods[0].DeletionTimestamp != nil, "%d are left", len(pods))
		})
		job.ReleasePods()
		job.WaitStopped()

		suspend(job, false)
		job.WaitRunning(2)
		job.Fail()
		waitEnded(env, job, "FAILED", "Failed", "ResourceReleased")
		is.Equal(job.Runs(), 2)
	})
}

func TestJobsEndByThemselves(t *testing.T) {
	t.Parallel()
	harness.ForEach(t, harness.Kinds, func(t *testing.T, kind harness.Kind) {
		env := cluster.NewEnv(t, harness.Quota{})
		job := env.Submit(harness.Spec{Kind: kind, Name: "job", Unsuspended: true, Behavior: &harness.Behavior{RunFor: 3 * time.Second}})
		waitEnded(env, job, "COMPLETED", "ResourceReleased")
		is.New(t).Equal(job.Runs(), 1)
	})
}

func TestDriverReplacesExecutorsAndDropsPendingOnesFirst(t *testing.T) {
	t.Parallel()
	harness.ForEach(t, harness.Applications, func(t *testing.T, kind harness.Kind) {
		is := is.New(t)
		env := cluster.NewEnv(t, harness.Quota{})
		job := env.Submit(harness.Spec{
			Kind: kind, Name: "job", Unsuspended: true, Dynamic: &harness.Range{Min: 1},
			Template: func(role string, template *corev1.PodTemplateSpec) {
				if role == kind.Worker {
					template.Spec.SchedulingGates = []corev1.PodSchedulingGate{{Name: "example.com/gate"}}
				}
			},
		})
		executors := func(count int) (pods []corev1.Pod) {
			env.Eventually("executors", func() error {
				pods = job.Pods(kind.Worker)
				return harness.Expect(len(pods) == count, "there are %d, not %d", len(pods), count)
			})
			return pods
		}
		executors(1)
		job.Scale(3)
		newest := executors(3)[2]
		job.WaitRunning(0)
		harness.Update(env, &newest, func(pod *corev1.Pod) { pod.Spec.SchedulingGates = nil })
		job.WaitRunning(1)

		job.Scale(1)
		is.Equal(executors(1)[0].Name, newest.Name)
		is.NoErr(env.Client.Delete(context.Background(), &newest))
		job.WaitRunning(0)
		env.Eventually("a replacement", func() error { return harness.Expect(executors(1)[0].Name != newest.Name, "there is none") })
	})
}
