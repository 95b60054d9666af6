package shipping

import (
	"strings"
	"testing"

	"github.com/matryer/is"
	corev1 "k8s.io/api/core/v1"
	kueue "sigs.k8s.io/kueue/apis/kueue/v1beta2"

	"github.com/sparkwarden/sparkwarden/test/harness"
)

const stuckAlert = "SparkwardenEvictedWorkloadStuck"

func TestStuckAlertWhenScraped(t *testing.T) {
	t.Parallel()
	env := cluster().NewEnv(t, harness.Quota{CPU: 3})
	warden := env.Run()
	assertStuckAlertFiresAndClears(t, env, startPrometheus(t, "sparkwarden", warden.URL, env.Run().URL), 2)

	// Kueue does not count a deactivated Workload, so its pods may linger without an alert.
	paused := env.Job(harness.ApacheApplication, "preemptor")
	paused.HoldPods()
	paused.SetActive(false)
	paused.WaitWorkload(kueue.WorkloadEvicted, kueue.WorkloadQuotaReserved)
	warden.WaitPasses(1)
	is.New(t).Equal(len(warden.Metrics().Select("sparkwarden_evicted_quota_hold_seconds")), 0)
}

func TestStuckAlertWhenPushed(t *testing.T) {
	t.Parallel()
	env := cluster().NewEnv(t, harness.Quota{CPU: 3})
	gateway := startPushgateway(t)
	env.Poll = func() { env.Once("SPARKWARDEN_PUSHGATEWAY_URL=" + gateway) }
	prometheus := startPrometheus(t, "pushgateway", gateway)
	assertStuckAlertFiresAndClears(t, env, prometheus, 1)

	// When the CronJob stops, its last push stays and grows old, until the runbook's command deletes it.
	env.Poll = nil
	failing := `ALERTS{alertname="SparkwardenPassesFailing", alertstate="firing"}`
	scope := prometheus.await(env, 1, failing)[0].Metric["scope"]
	entry := sections(t, "docs/runbook.md")["SparkwardenPassesFailing"]
	deletion := strings.Replace(entry[len(entry)-1], "/job/sparkwarden", "/job/sparkwarden/scope/"+scope, 1)
	harness.Program(t, "curl")
	follow(t, t.TempDir(), []string{deletion}, "PUSHGATEWAY_URL="+gateway)
	prometheus.await(env, 1, `ALERTS{alertname="SparkwardenAbsent", alertstate="firing"}`)
	prometheus.await(env, 0, failing)
}

// The rule's durations are cut to seconds; see shortenedRules.
func assertStuckAlertFiresAndClears(t *testing.T, env *harness.Env, prometheus prometheus, replicas int) {
	is := is.New(t)
	victim := env.Submit(harness.Spec{Kind: harness.KubeflowApplication, Name: "victim", Priority: harness.LowPriority})
	victim.WaitRunning(2)
	workload := victim.Workload().Name
	pod := &victim.Pods("executor")[0]
	harness.Update(env, pod, func(pod *corev1.Pod) { pod.Finalizers = []string{"example.com/refuses-to-die"} })
	prometheus.await(env, replicas, `sparkwarden_jobs{state="running"} == 1`)
	is.Equal(len(prometheus.query(`ALERTS{alertname="`+stuckAlert+`"}`)), 0)

	preemptor := env.Submit(harness.Spec{Kind: harness.ApacheApplication, Name: "preemptor", Priority: harness.HighPriority})
	prometheus.await(env, replicas, `sparkwarden_evicted_quota_hold_seconds{waiting_for="pods"}`)
	alert := prometheus.await(env, 1, `ALERTS{alertname="`+stuckAlert+`", alertstate="firing"}`)[0].Metric
	is.Equal(alert["namespace"], env.Namespace)
	is.Equal(alert["workload"], workload)
	is.Equal(alert["cluster_queue"], env.Namespace)
	is.Equal(alert["reason"], "Preempted")
	is.True(preemptor.Suspended())

	// The runbook names the pod, and then removes its finalizer.
	entry := sections(t, "docs/runbook.md")[stuckAlert]
	variables := []string{"NAMESPACE=" + alert["namespace"], "WORKLOAD=" + alert["workload"], "POD=" + pod.Name}
	status, _, _ := strings.Cut(entry[0], "\n")
	is.True(strings.Contains(follow(t, t.TempDir(), []string{status}, variables...), pod.Name))
	follow(t, t.TempDir(), entry, variables...)

	preemptor.WaitRunning(2)
	prometheus.await(env, 0, `ALERTS{alertname="`+stuckAlert+`"}`)
	prometheus.await(env, replicas, `sparkwarden_jobs{kind="apache-application", state="running"} == 1`) // It cleared on fresh metrics.
}
