package shipping

import (
	"context"
	"regexp"
	"testing"

	"github.com/matryer/is"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	kueueconfig "sigs.k8s.io/kueue/apis/config/v1beta2"
	kueue "sigs.k8s.io/kueue/apis/kueue/v1beta2"
	"sigs.k8s.io/yaml"

	"github.com/sparkwarden/sparkwarden/test/controlplane"
	"github.com/sparkwarden/sparkwarden/test/harness"
)

// These tests restart Kueue, so they cannot run beside others.

// useShippedKueue takes the guide's patches off Kueue's webhooks until the test ends.
func useShippedKueue(t *testing.T, edit func(*kueueconfig.Configuration)) {
	t.Cleanup(func() { harness.Must(t, cluster().ReconfigureKueue(context.Background(), controlplane.KueueOptions{})) })
	harness.Must(t, cluster().ReconfigureKueue(t.Context(), controlplane.KueueOptions{ShippedWebhooks: true, Edit: edit}))
}

func TestKueueWebhooksAsDocumented(t *testing.T) {
	useShippedKueue(t, nil)
	env := cluster().NewEnv(t, harness.Quota{CPU: 9})
	waitKueueClaims(env, "driver", true)
	stuck := queuedTwice(t)

	follow(t, inRepo("."), sections(t, "docs/kueue.md")["Set up Kueue"])
	for _, role := range []string{"driver", "executor", "connect-server"} {
		waitKueueClaims(env, role, false)
	}
	waitKueueClaims(env, "", true)
	wantChargedOnce(t, env, harness.Kinds...)

	// A job that was caught runs once it has been paused and resumed.
	for _, job := range stuck {
		job.SetActive(false)
	}
	for _, job := range stuck {
		job.WaitStopped()
		job.SetActive(true)
	}
	for _, job := range stuck {
		job.WaitRunning(2)
	}

	// Spark no longer needs Kueue in order to create a pod.
	cluster().Kueue.Kill()
	job := env.Job(harness.ApacheApplication, harness.ApacheApplication.Name)
	job.Scale(3)
	job.WaitRunning(3)
}

// queuedTwice returns a job of each kind whose pods Kueue has claimed, once each has named the remedies.
func queuedTwice(t *testing.T) (jobs []*harness.Job) {
	for _, kind := range harness.Kinds {
		env := cluster().NewEnv(t, harness.Quota{CPU: 3})
		warden := env.Run()
		job := env.Submit(harness.Spec{Kind: kind, Name: "job"})
		for _, remedy := range []string{"deploy/kueue", "managedJobsNamespaceSelector", "integrations.externalFrameworks"} {
			job.WaitEvent("QueuedTwice", remedy)
			job.WaitStatus("starting", remedy)
		}
		warden.WaitMetric(1, "sparkwarden_job_stalled", "cause=queued-twice")
		jobs = append(jobs, job)
	}
	return jobs
}

var yamlBlock = regexp.MustCompile("(?ms)^```yaml\n((?:managedJobsNamespaceSelector|integrations):.*?)^```$")

func TestKueueConfigurationAsDocumented(t *testing.T) {
	settings := yamlBlock.FindAllStringSubmatch(read(t, "docs/kueue.md"), -1)
	is.New(t).Equal(len(settings), 2)
	useShippedKueue(t, func(config *kueueconfig.Configuration) {
		for _, setting := range settings {
			harness.Must(t, yaml.UnmarshalStrict([]byte(setting[1]), config))
		}
	})

	t.Run("a namespace that is left out", func(t *testing.T) {
		t.Parallel()
		env := cluster().NewEnv(t, harness.Quota{Name: "spark-jobs", CPU: 9})
		wantChargedOnce(t, env, harness.Kinds...)
	})
	t.Run("a governed namespace", func(t *testing.T) {
		t.Parallel()
		env := cluster().NewEnv(t, harness.Quota{})
		waitKueueClaims(env, "driver", true)
		harness.Update(env, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: env.Namespace}}, func(namespace *corev1.Namespace) {
			namespace.Labels[harness.QueueLabel] = harness.LocalQueue
		})
		waitKueueClaims(env, "driver", false)
	})
	t.Run("an external framework", func(t *testing.T) {
		t.Parallel()
		env := cluster().NewEnv(t, harness.Quota{CPU: 3})
		waitKueueClaims(env, "driver", true)
		wantChargedOnce(t, env, harness.KubeflowApplication)
	})
}

// waitKueueClaims waits until Kueue would queue a new pod with that spark-role and no owner, or would not.
func waitKueueClaims(env *harness.Env, role string, want bool) {
	env.T.Helper()
	env.Eventually("Kueue's verdict on a pod with the role "+role, func() error {
		pod := &corev1.Pod{
			ObjectMeta: metav1.ObjectMeta{Namespace: env.Namespace, Name: "probe"},
			Spec:       corev1.PodSpec{Containers: []corev1.Container{{Name: "main", Image: "main"}}},
		}
		if role != "" {
			pod.Labels = map[string]string{"spark-role": role}
		}
		if err := env.Client.Create(context.Background(), pod, client.DryRunAll); err != nil {
			return err
		}
		return harness.Expect((pod.Labels["kueue.x-k8s.io/managed"] == "true") == want, "its labels are %v", pod.Labels)
	})
}

// wantChargedOnce runs a job of each kind in a queue that they fill, so that a second charge would deadlock.
func wantChargedOnce(t *testing.T, env *harness.Env, kinds ...harness.Kind) {
	t.Helper()
	env.Run()
	var jobs []*harness.Job
	for _, kind := range kinds {
		jobs = append(jobs, env.Submit(harness.Spec{Kind: kind, Name: kind.Name}))
	}
	for _, job := range jobs {
		job.WaitRunning(2)
	}
	var workloads kueue.WorkloadList
	env.List(&workloads)
	is.New(t).Equal(len(workloads.Items), len(kinds))
}
