package shipping

import (
	"fmt"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/matryer/is"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/util/retry"
	kueue "sigs.k8s.io/kueue/apis/kueue/v1beta2"

	"github.com/sparkwarden/sparkwarden/test/harness"
)

const gpu = "nvidia.com/gpu"

type target struct{ Expr, LegendFormat string }

func dashboardTargets(t *testing.T) []target {
	text := read(t, "deploy/monitoring/dashboard.json")
	var targets []target
	for _, panel := range decode[struct{ Panels []struct{ Targets []target } }](t, text).Panels {
		targets = append(targets, panel.Targets...)
	}
	is.New(t).Equal(len(targets), strings.Count(text, `"expr"`)) // none hides in a collapsed row
	return targets
}

// filtered fills in the dashboard's variables, as Grafana does.
func filtered(query, namespace, queue string) string {
	return strings.NewReplacer("$__rate_interval", "1m", "$namespace", namespace, "$queue", queue).Replace(query)
}

// TestDashboardAndRulesHaveData puts a cluster in every kind of trouble. Each of
// the dashboard's queries must then draw a line, and each rule must find its metrics.
func TestDashboardAndRulesHaveData(t *testing.T) {
	start := strconv.FormatInt(time.Now().Unix(), 10)
	env := cluster().NewEnv(t, harness.Quota{CPU: 9, Edit: func(queue *kueue.ClusterQueue) {
		group := &queue.Spec.ResourceGroups[0]
		group.CoveredResources = append(group.CoveredResources, gpu)
		group.Flavors[0].Resources = append(group.Flavors[0].Resources, kueue.ResourceQuota{Name: gpu, NominalQuota: resource.MustParse("2")})
	}})
	env.Submit(harness.Spec{Kind: harness.ApacheApplication, Name: "stray", Unsuspended: true})
	// Only a Sparkwarden for the whole cluster reads Volcano's queues.
	warden := cluster().Run(t, "SPARKWARDEN_INTERVAL=300ms", "SPARKWARDEN_STRAY_GRACE=1ms")
	prometheus := startPrometheus(t, "sparkwarden", warden.URL)
	stallJobs(env, prometheus)
	victim := makeTrouble(t, env, prometheus)
	prometheus.await(env, 1, `sparkwarden_evicted_quota_hold_seconds{workload=~"victim.*"}`)
	victim.ReleasePods()

	graph := func(query string) (found []series) {
		env.Eventually("data for "+query, func() error {
			end := strconv.FormatInt(time.Now().Unix(), 10)
			found = prometheus.get("query_range", url.Values{"query": {query}, "start": {start}, "end": {end}, "step": {"250ms"}})
			return harness.Expect(len(found) > 0, "there is none")
		})
		return found
	}
	for _, target := range dashboardTargets(t) {
		line := graph(filtered(target.Expr, env.Namespace, harness.LocalQueue))[0]
		for label, query := range map[string]string{"namespace": filtered(target.Expr, "other", ".*"), "queue": filtered(target.Expr, ".*", "other")} {
			// Volcano's queues are not Kueue's.
			if line.Metric[label] != "" && !strings.Contains(query, "volcano") && len(prometheus.query(query)) > 0 {
				t.Errorf("%s ignores the filter for the %s", target.Expr, label)
			}
		}
		for _, label := range regexp.MustCompile(`{{(\w+)}}`).FindAllStringSubmatch(target.LegendFormat, -1) {
			if line.Metric[label[1]] == "" && label[1] != "scope" { // Only a push has a scope.
				t.Errorf("%s has no label %s for its legend", target.Expr, label[1])
			}
		}
	}
	for _, block := range regexp.MustCompile("(?s)```promql\n(.*?)```").FindAllStringSubmatch(read(t, "docs/metrics.md"), -1) {
		graph(strings.ReplaceAll(block[1], `"etl"`, strconv.Quote(env.Namespace)) + " > 0")
	}
	for _, rule := range shippedRules(t) {
		for _, selector := range regexp.MustCompile(`sparkwarden_\w+({[^}]*})?`).FindAllString(rule.Expr, -1) {
			series := graph(selector)[0]
			for _, label := range regexp.MustCompile(`\$labels\.(\w+)`).FindAllStringSubmatch(rule.Annotations["summary"], -1) {
				if series.Metric[label[1]] == "" {
					t.Errorf("%s has no label %s for the summary of %s", selector, label[1], rule.Alert)
				}
			}
		}
	}

	// The stuck alert's entry is followed where that alert is tested.
	harness.Program(t, "curl")
	var commands []string
	for alert, entry := range sections(t, "docs/runbook.md") {
		if alert != stuckAlert {
			commands = append(commands, entry...)
		}
	}
	follow(t, t.TempDir(), commands, "NAMESPACE="+env.Namespace, "CLUSTER_QUEUE="+env.Namespace, "QUEUE="+harness.LocalQueue, "NAME=stray", "PUSHGATEWAY_URL="+startPushgateway(t))
}

// stallJobs leaves an invalid job and one past its time limit, after a third has been seen starting. They hold no quota.
func stallJobs(env *harness.Env, prometheus prometheus) {
	env.Submit(harness.Spec{Kind: harness.KubeflowApplication, Name: "invalid", Annotations: map[string]string{"sparkwarden.io/min-executors": "some"}})
	env.Submit(harness.Spec{Kind: harness.KubeflowApplication, Name: "late", Labels: map[string]string{"kueue.x-k8s.io/max-exec-time-seconds": "1"}})
	often := env.Submit(harness.Spec{Kind: harness.KubeflowApplication, Name: "often", Executors: 99})
	preemption := fmt.Sprintf(`{"at":%q,"reason":"Preempted"}`, time.Now().Format(time.RFC3339))
	often.Edit(func(job *unstructured.Unstructured) {
		history := fmt.Sprintf(`{"job":%q,"evictions":3,"recent":[%s,%[2]s,%[2]s]}`, job.GetUID(), preemption)
		harness.Set(job, history, "metadata", "annotations", "sparkwarden.io/history")
	})
	prometheus.await(env, 1, `sparkwarden_job_repeated_preemptions{name="often"}`)
	often.Delete()
	unready := env.Submit(harness.Spec{Kind: harness.KubeflowApplication, Name: "unready", Behavior: &harness.Behavior{Unready: true}})
	prometheus.await(env, 1, `sparkwarden_job_stalled{name="invalid",cause="invalid"}`)
	prometheus.await(env, 1, `sparkwarden_job_stalled{name="late",cause="deactivated-by-kueue"}`)
	prometheus.await(env, 1, `sparkwarden_oldest_starting_seconds{namespace="`+env.Namespace+`"}`)
	unready.Delete()
}

// makeTrouble fills 9 CPUs, and returns a preempted job whose pods refuse to die.
func makeTrouble(t *testing.T, env *harness.Env, prometheus prometheus) *harness.Job {
	env.Cluster.AddNode(t, harness.Node{Devices: corev1.ResourceList{gpu: resource.MustParse("8")}})
	victim := env.Submit(harness.Spec{Kind: harness.KubeflowApplication, Name: "victim", Priority: harness.LowPriority,
		Conf: map[string]string{"spark.executor.resource.gpu.amount": "1", "spark.executor.resource.gpu.vendor": "nvidia.com"}})
	ended := env.Submit(harness.Spec{Kind: harness.KubeflowApplication, Name: "ended", Priority: harness.HighPriority})
	elastic := env.Submit(harness.Spec{Kind: harness.KubeflowApplication, Name: "elastic", Priority: harness.HighPriority, Dynamic: &harness.Range{Min: 2},
		Annotations: map[string]string{"sparkwarden.io/driver-pdb": "maxUnavailable: 0", "sparkwarden.io/executor-priority-class": harness.LowPriority}})
	for _, job := range []*harness.Job{victim, ended, elastic} {
		job.WaitRunning(2)
	}
	node := &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: elastic.Pods("driver")[0].Spec.NodeName}}
	harness.Update(env, node, func(node *corev1.Node) { node.Spec.Unschedulable = true })
	prometheus.await(env, 1, `sparkwarden_drain_blocked_seconds{name="elastic"}`)
	harness.Update(env, node, func(node *corev1.Node) { node.Spec.Unschedulable = false })
	// Conditions have whole seconds, and the victim is to lose some.
	prometheus.await(env, 1, `count_over_time(sparkwarden_namespace_quota_held{resource="`+gpu+`"}[10m]) > 2`)
	victim.HoldPods()
	ended.HoldPods()
	env.Submit(harness.Spec{Kind: harness.ApacheApplication, Name: "preemptor"})
	env.Submit(harness.Spec{Kind: harness.ApacheApplication, Name: "too-large", Executors: 50, Priority: harness.LowPriority})
	ended.Succeed()
	elastic.Scale(5)

	// The driver outgrows its reservation. A kubelet that can resize pods reports their resources.
	harness.UpdateStatus(env, &elastic.Pods("driver")[0], func(driver *corev1.Pod) {
		driver.Status.ContainerStatuses[0].Resources = &driver.Spec.Containers[0].Resources
	})
	harness.Must(t, retry.RetryOnConflict(retry.DefaultRetry, func() error {
		driver := &elastic.Pods("driver")[0]
		driver.Spec.Containers[0].Resources.Requests[corev1.ResourceCPU] = resource.MustParse("2")
		return env.Client.SubResource("resize").Update(t.Context(), driver)
	}))
	env.Apply(fmt.Sprintf(`
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: %[1]s}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: PodGroup
metadata:
  name: spark-elastic-pg
  ownerReferences:
    - {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: elastic, uid: %[2]s, controller: true}
spec: {queue: %[1]s, minMember: 1}
`, harness.LocalQueue, elastic.UID))
	return victim
}
