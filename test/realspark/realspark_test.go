// Package realspark checks Sparkwarden against the pods that Spark itself
// creates, under Kubeflow's real operator.
package realspark

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/matryer/is"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	kueue "sigs.k8s.io/kueue/apis/kueue/v1beta2"

	"github.com/sparkwarden/sparkwarden/test/controlplane"
	"github.com/sparkwarden/sparkwarden/test/harness"
)

// jvmPatience allows for a JVM's start on a busy machine.
const jvmPatience = 5 * time.Minute

var batchOnly = corev1.Toleration{Key: "batch", Operator: corev1.TolerationOpExists, Effect: corev1.TaintEffectNoSchedule}

// spark is an installation, and the cluster whose operator uses it.
type spark struct {
	home, java string
	cluster    *harness.Cluster
}

func TestRealSpark(t *testing.T) {
	s := spark{home: os.Getenv("SPARK_HOME")}
	if _, err := os.Stat(filepath.Join(s.home, "bin", "spark-submit")); err != nil {
		harness.Missing(t, "this test needs SPARK_HOME to be an installation of Spark 4.1, and it is %q", s.home)
	}
	s.java = filepath.Join(filepath.Dir(harness.Program(t, "javac")), "java") // Only a JDK can run a source file.
	t.Setenv("SPARK_LOCAL_IP", "127.0.0.1")
	t.Setenv("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC") // These JVMs do little more than start.
	s.cluster = harness.Start(t, harness.Options{ControlPlane: controlplane.Options{SparkHome: s.home, NoApache: true}})

	t.Run("static", s.testStaticJob)
	t.Run("elastic", s.testElasticJob)
}

func (s spark) newEnv(t *testing.T, cpu int) *harness.Env {
	return s.cluster.NewEnv(t, harness.Quota{Flavors: []harness.Flavor{
		{Name: "batch", CPU: cpu, NodeLabels: map[string]string{"pool": "batch"}, Tolerations: []corev1.Toleration{batchOnly}},
	}})
}

func (s spark) testStaticJob(t *testing.T) {
	is := is.New(t)
	env := s.newEnv(t, 4)
	warden := env.Run()
	job := env.Submit(harness.Spec{
		Kind: harness.KubeflowApplication, Name: "static", Executors: 5,
		Annotations: map[string]string{"sparkwarden.io/min-executors": "1", "sparkwarden.io/executor-pdb": "maxUnavailable: 1"},
		Conf:        map[string]string{"spark.memory.offHeap.enabled": "true", "spark.memory.offHeap.size": "300m", "spark.driver.memoryOverheadFactor": "0.33"},
		Template: func(_ string, template *corev1.PodTemplateSpec) {
			template.Spec.Containers = append(template.Spec.Containers, corev1.Container{Name: "logs", Image: "logs", Resources: corev1.ResourceRequirements{
				Requests: corev1.ResourceList{corev1.ResourceCPU: resource.MustParse("100m"), corev1.ResourceMemory: resource.MustParse("64Mi")},
			}})
		},
		Edit: func(job *unstructured.Unstructured) {
			harness.Set(job, "3g", "spec", "driver", "memory")
			harness.Set(job, "5g", "spec", "executor", "memory")
			harness.Set(job, "750m", "spec", "executor", "coreRequest")
		},
	})
	driver := s.startDriver(t, env, job)
	job.WaitRunning(3) // 1.1 CPUs for the driver leave room for three executors of 0.85.
	job.WaitWorkload(kueue.WorkloadPodsReady)
	job.WaitBudget("executor", 3, 1)
	is.Equal(len(job.Pods()), 4)
	wantPodsAsAdmitted(t, job)

	driver.stop()
	job.Succeed()
	job.WaitWorkload(kueue.WorkloadFinished)
	env.WaitReservedCPU(0)
	completed := job.Get()
	is.Equal(job.State(), "COMPLETED")

	// Kubeflow would take any edit of the spec as a request to run it again.
	for _, provoke := range []func(){
		func() { job.SetActive(false) },
		func() { is.NoErr(env.Client.Delete(t.Context(), job.Workload())) },
		func() {
			job.Edit(func(job *unstructured.Unstructured) { job.SetLabels(nil) })
		},
	} {
		provoke()
		warden.WaitPasses(2)
		is.Equal(job.Get().GetGeneration(), completed.GetGeneration())
	}
	is.Equal(job.Get().Object["status"].(map[string]any)["submissionID"], completed.Object["status"].(map[string]any)["submissionID"])
	is.Equal(job.State(), "COMPLETED")
	is.Equal(job.Runs(), 1)
	is.Equal(len(job.Workloads()), 0)
}

func (s spark) testElasticJob(t *testing.T) {
	is := is.New(t)
	env := s.newEnv(t, 4)
	job := env.Submit(harness.Spec{
		Kind: harness.KubeflowApplication, Name: "elastic", Dynamic: &harness.Range{Min: 1},
		Conf: map[string]string{"spark.dynamicAllocation.executorIdleTimeout": "1s"},
	})
	env.Once()
	driver := s.startDriver(t, env, job)
	driver.setBacklog(5)
	waitGated(env, job, 5) // Sparkwarden is not running.

	warden := env.Run()
	job.WaitRunning(3)
	waitGated(env, job, 2)
	env.WaitReservedCPU(4)
	warden.WaitMetric(2, "sparkwarden_gated_executors")
	wantPodsAsAdmitted(t, job)

	driver.setBacklog(0) // Spark takes back the executors that are still Pending.
	waitGated(env, job, 0)
	env.Eventually("the request to be withdrawn", func() error {
		open := slices.ContainsFunc(job.Workloads(), func(workload kueue.Workload) bool { return workload.Status.Admission == nil })
		return harness.Expect(!open, "it is open")
	})

	// A driver that is killed deletes nothing. Running executors exit without it, but gated ones never will.
	driver.setBacklog(5)
	waitGated(env, job, 2)
	driver.Kill()
	job.Fail()
	for _, pod := range slices.DeleteFunc(job.Pods("executor"), gated) {
		is.NoErr(s.cluster.StandIns.EndPod(t.Context(), &pod, false))
	}
	job.WaitWorkload(kueue.WorkloadFinished)
	env.WaitReservedCPU(0)
	is.Equal(job.Runs(), 1)
}

func gated(pod corev1.Pod) bool {
	return slices.Contains(pod.Spec.SchedulingGates, corev1.PodSchedulingGate{Name: "sparkwarden.io/quota"})
}

func waitGated(env *harness.Env, job *harness.Job, want int) {
	env.T.Helper()
	env.Eventually("the gated executors", func() error {
		got := len(slices.DeleteFunc(job.Pods(), func(pod corev1.Pod) bool { return !gated(pod) }))
		return harness.Expect(got == want, "there are %d, not %d", got, want)
	})
}

// wantPodsAsAdmitted checks each ungated pod's placement, and that it requests exactly what Kueue charges for it.
func wantPodsAsAdmitted(t *testing.T, job *harness.Job) {
	t.Helper()
	is := is.New(t)
	workloads := map[string]*kueue.Workload{"": job.Workload()}
	for _, workload := range job.Workloads() {
		workloads[workload.Name] = &workload
	}
	for _, pod := range slices.DeleteFunc(job.Pods(), gated) {
		is.True(pod.Labels["spark-version"] != "") // Spark made it, and no stand-in
		is.Equal(pod.Spec.NodeSelector, map[string]string{"pool": "batch"})
		is.True(slices.Contains(pod.Spec.Tolerations, batchOnly))

		sets := workloads[pod.Labels["sparkwarden.io/workload"]].Status.Admission.PodSetAssignments
		set := sets[slices.IndexFunc(sets, func(set kueue.PodSetAssignment) bool { return string(set.Name) == pod.Labels["spark-role"] })]
		for _, name := range []corev1.ResourceName{corev1.ResourceCPU, corev1.ResourceMemory} {
			var requested resource.Quantity
			for _, container := range pod.Spec.Containers {
				requested.Add(container.Resources.Requests[name])
			}
			if charged := set.ResourceUsage[name]; requested.MilliValue()*int64(*set.Count) != charged.MilliValue() {
				t.Errorf("%s requests %v %s, and Kueue charges %v for %d such pods", pod.Name, &requested, name, &charged, *set.Count)
			}
		}
	}
}
