package main

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	_ "embed"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/uuid"
	"sigs.k8s.io/controller-runtime/pkg/client"
	kueue "sigs.k8s.io/kueue/apis/kueue/v1beta2"

	"github.com/sparkwarden/sparkwarden/test/harness"
	"github.com/sparkwarden/sparkwarden/test/standin"
)

const crowdExecutors = 3

// ownValue is in the model's settings and labels. Each copy has another value in its place.
const ownValue = "value-of-this-job-alone"

// realPods are the driver and an executor that Spark 4.1.2 made for the application "small".
//
//go:embed testdata/real-pods.json
var realPods string

// crowd fills a namespace with Kubeflow applications in one situation. One job, the model, gets there for real.
// The others are copies of its objects in etcd, byte for byte but for names and UIDs, so they have the statuses
// and managedFields that the real controllers wrote. Running them all would take some 100,000 writes.
type crowd struct {
	*harness.Env
	model *harness.Job
	size  int
}

func crowdName(i int) string { return fmt.Sprintf("job-%06d", i) }

// newCrowd submits the model, and lets arrange take it to its situation.
func newCrowd(env *harness.Env, spec harness.Spec, arrange func(*crowd)) *crowd {
	warden := env.Run()
	defer warden.Kill()
	spec.Kind, spec.Name = harness.KubeflowApplication, crowdName(0)
	spec.Labels, spec.Conf = map[string]string{"example.com/run": ownValue}, map[string]string{"spark.example.input": ownValue}
	spec.Template = func(_ string, template *corev1.PodTemplateSpec) {
		template.Labels = map[string]string{"example.com/run": ownValue}
		template.Spec.Containers[0].Env = []corev1.EnvVar{{Name: "INPUT", Value: ownValue}}
	}
	c := &crowd{Env: env, model: env.Submit(spec), size: 1}
	arrange(c)
	return c
}

// runningCrowd has static jobs, each with two budgets.
func runningCrowd(env *harness.Env) *crowd {
	spec := harness.Spec{
		Executors:   crowdExecutors,
		Annotations: map[string]string{"sparkwarden.io/driver-pdb": "maxUnavailable: 0", "sparkwarden.io/executor-pdb": "maxUnavailable: 1"},
	}
	return newCrowd(env, spec, func(c *crowd) {
		c.model.WaitRunning(crowdExecutors)
		c.model.WaitWorkload(kueue.WorkloadPodsReady)
		c.Eventually("the operator and both budgets to count every pod", func() error {
			executors, _, _ := unstructured.NestedMap(c.model.Get().Object, "status", "executorState")
			var budgets policyv1.PodDisruptionBudgetList
			c.List(&budgets)
			var healthy int32
			for _, budget := range budgets.Items {
				healthy += budget.Status.CurrentHealthy
			}
			return harness.Expect(len(executors) == crowdExecutors && healthy == 1+crowdExecutors, "they count %d and %d", len(executors), healthy)
		})
	})
}

// stopControllers leaves the API server, Kueue and Kubeflow's webhook.
func stopControllers(cluster *harness.Cluster) {
	cluster.StandIns.Stop()
	cluster.Kubeflow.Kill()
	cluster.ControllerManager.Kill()
	cluster.Scheduler.Kill()
}

func (c *crowd) stopKueue() {
	// Without this, the API server would ask Kueue in vain for each Workload's older version.
	harness.Update(c.Env, &apiextensionsv1.CustomResourceDefinition{ObjectMeta: metav1.ObjectMeta{Name: "workloads.kueue.x-k8s.io"}},
		func(crd *apiextensionsv1.CustomResourceDefinition) { crd.Spec.Conversion = nil })
	c.Cluster.Kueue.Kill()
}

// parts are the model's objects, the application first.
func (c *crowd) parts() []client.Object {
	parts := []client.Object{c.model.Get()}
	var budgets policyv1.PodDisruptionBudgetList
	var pods corev1.PodList
	c.List(&budgets)
	c.List(&pods, client.MatchingLabels{"sparkoperator.k8s.io/app-name": c.model.Name})
	for _, workload := range c.model.Workloads() {
		parts = append(parts, &workload)
	}
	for _, budget := range budgets.Items {
		if budget.OwnerReferences[0].UID == c.model.UID {
			parts = append(parts, &budget)
		}
	}
	for _, pod := range pods.Items {
		parts = append(parts, &pod)
	}
	return parts
}

// enlargePods puts Spark's own pods in place of the stand-ins' small ones.
func (c *crowd) enlargePods() {
	ctx, status := context.Background(), map[string]corev1.PodStatus{}
	for _, pod := range c.model.Pods() {
		status[pod.Labels[standin.RoleLabel]] = pod.Status
		harness.Must(c.T, c.Client.Delete(ctx, &pod, client.GracePeriodSeconds(0)))
	}
	create := func(pod *corev1.Pod, owner types.UID) {
		pod.Namespace, pod.OwnerReferences[0].UID, pod.Spec.NodeName = c.Namespace, owner, standin.FirstNode
		c.Create(pod)
		harness.UpdateStatus(c.Env, pod, func(pod *corev1.Pod) { pod.Status = status[pod.Labels[standin.RoleLabel]] })
	}
	var pods corev1.PodList
	harness.Must(c.T, json.Unmarshal([]byte(strings.ReplaceAll(realPods, `"small`, `"`+c.model.Name)), &pods))
	driver := &pods.Items[0]
	create(driver, c.model.UID)
	for id := 1; id <= crowdExecutors; id++ {
		executor := pods.Items[1].DeepCopy()
		executor.Labels["spark-exec-id"] = strconv.Itoa(id)
		executor.Name = strings.TrimSuffix(executor.Name, "1") + strconv.Itoa(id)
		create(executor, driver.UID)
	}
}

// growTo returns when the API server has that many jobs in its caches, the model included.
func (c *crowd) growTo(jobs int) {
	store, parts := etcd{c.T, c.Cluster.EtcdURL()}, c.parts()
	var originals []entry
	for _, prefix := range []string{"sparkoperator.k8s.io/sparkapplications", "kueue.x-k8s.io/workloads", "poddisruptionbudgets", "pods"} {
		originals = append(originals, store.list("/registry/"+prefix+"/"+c.Namespace+"/"+c.model.Name)...)
	}
	if len(originals) != len(parts) {
		c.T.Fatalf("etcd has %d of the model's %d objects", len(originals), len(parts))
	}
	rename := strings.NewReplacer()
	var copies []entry
	for ; c.size < jobs; c.size++ {
		rename = c.renamer(parts, crowdName(c.size))
		for _, original := range originals {
			copies = append(copies, entry{[]byte(rename.Replace(string(original.Key))), []byte(rename.Replace(string(original.Value)))})
		}
		if len(copies) > 100 || c.size == jobs-1 {
			store.put(copies)
			copies = nil
		}
	}
	fromCache := &client.GetOptions{Raw: &metav1.GetOptions{ResourceVersion: "0"}}
	for _, part := range parts {
		key := client.ObjectKey{Namespace: c.Namespace, Name: rename.Replace(part.GetName())}
		harness.EventuallyWithin(c.T, 10*time.Minute, "the last copy to be cached", func() error {
			return c.Client.Get(context.Background(), key, part.DeepCopyObject().(client.Object), fromCache)
		})
	}
}

// renamer turns the model's objects into another job's. It keeps every length, so protobuf stays valid.
func (c *crowd) renamer(parts []client.Object, name string) *strings.Replacer {
	var pairs []string
	for _, part := range parts {
		pairs = append(pairs, string(part.GetUID()), string(uuid.NewUUID()))
	}
	// Real jobs differ, so their values cannot be shared in memory.
	pairs = append(pairs, ownValue, "v"+rand.Text()[:len(ownValue)-1])
	return strings.NewReplacer(append(pairs, c.model.Name, name, nameDigest(c.model.Name, pairs[0]), nameDigest(name, pairs[1]))...)
}

// nameDigest ends the names of a job's Workload and budgets. If Sparkwarden's ever differed, the pass would write.
func nameDigest(name, uid string) string {
	sum := sha256.Sum256([]byte(harness.KubeflowApplication.Name + "\x00" + name + "\x00" + uid))
	return fmt.Sprintf("%x", sum[:5])
}
