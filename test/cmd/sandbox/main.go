// Command sandbox keeps a control plane and Sparkwarden running, for people to
// try their own jobs.
package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/sparkwarden/sparkwarden/test/controlplane"
	"github.com/sparkwarden/sparkwarden/test/harness"
)

const welcome = `
The sandbox is running. Press Ctrl-C to remove it. In another terminal:

  export KUBECONFIG=%[1]s
  kubectl apply -f %[2]s
  %[3]s status
  %[3]s queues
  %[3]s explain apache-cluster
  kubectl get workloads,pods
  curl %[4]s/metrics
  tail -f %[5]s

The namespace "default" has the queue "batch", with 8 CPUs of the flavor "default-on-demand" and
8 of "default-spot". The priority classes are "low" and "high". A job of your own needs
spec.suspend: true and the label kueue.x-k8s.io/queue-name: batch.
`

const withoutSpark = `Pods are simulated: no container starts, and each job succeeds after %s.
Set SPARK_HOME to run drivers and executors as real JVMs.
`

const withSpark = `
Kubeflow's jobs run on real Spark, with each pod as a local JVM that logs in
%s. They find the class demo.Job at local:///app/job.jar, and your
own jar at local:// and its path. Apache's jobs are simulated, and succeed after %s.
`

func main() {
	runFor := flag.Duration("run-for", time.Minute, "how long each simulated job, and each sample, runs")
	workers := flag.Int("workers", 0, "start a MultiKueue manager with so many workers, in place of one cluster")
	flag.Parse()
	harness.Script(func(t harness.T) {
		if *workers > 0 {
			runFleet(t, *workers, *runFor)
		}
		fmt.Println("Starting etcd, Kubernetes, Kueue and Kubeflow's Spark operator on loopback.")
		cluster := harness.Start(t, harness.Options{
			ControlPlane: controlplane.Options{SparkHome: os.Getenv("SPARK_HOME"), Kueue: controlplane.KueueOptions{Visibility: true}},
			Behavior:     harness.Behavior{RunFor: *runFor},
		})
		env := cluster.NewEnv(t, harness.Quota{Name: "default", Flavors: []harness.Flavor{
			{Name: "on-demand", CPU: 8, NodeLabels: map[string]string{"example.com/capacity": "on-demand"}},
			{
				Name: "spot", CPU: 8, NodeLabels: map[string]string{"example.com/capacity": "spot"},
				Tolerations: []corev1.Toleration{{Key: "example.com/spot", Operator: corev1.TolerationOpExists}},
			},
		}})
		warden := cluster.Run(t, ownSettings()...)
		fmt.Printf(welcome, cluster.Kubeconfig, writeSamples(env, *runFor, harness.Kinds...), cluster.Binary(t), warden.URL, warden.LogPath)
		if cluster.Spark == nil {
			fmt.Printf(withoutSpark, *runFor)
		} else {
			fmt.Printf(withSpark, cluster.Spark.Dir, *runFor)
		}
		<-warden.Exited()
		t.Fatalf("Sparkwarden ended by itself")
	})
}

// ownSettings passes the user's settings on to Sparkwarden.
func ownSettings() []string {
	return slices.DeleteFunc(os.Environ(), func(variable string) bool {
		return !strings.HasPrefix(variable, "SPARKWARDEN_") || strings.HasPrefix(variable, "SPARKWARDEN_TEST_")
	})
}

// writeSamples saves a job for each of the kinds. Only two of them fit at a time.
func writeSamples(env *harness.Env, runFor time.Duration, kinds ...harness.Kind) string {
	var documents []byte
	for i, kind := range kinds {
		name := kind.Name
		if slices.Index(kinds, kind) < i {
			name = fmt.Sprint(name, "-", i+1)
		}
		spec := harness.Spec{Kind: kind, Name: name, Executors: 5}
		if kind == harness.KubeflowApplication && env.Cluster.Spark != nil {
			// As many CPUs in fewer JVMs.
			spec.Executors, spec.Conf = 1, map[string]string{"spark.demo.tasks": "5", "spark.demo.taskTime": fmt.Sprint(runFor.Milliseconds(), "ms")}
			spec.Edit = func(job *unstructured.Unstructured) { harness.Set(job, 5, "spec", "executor", "cores") }
		}
		document, err := yaml.Marshal(spec.Object(env.Namespace))
		harness.Must(env.T, err)
		documents = fmt.Appendf(documents, "---\n%s", document)
	}
	path := filepath.Join(env.Cluster.Dir, "jobs.yaml")
	harness.Must(env.T, os.WriteFile(path, documents, 0o600))
	return path
}
