// Package topology tests topology-aware scheduling, and a job's other requests, on the real Kueue.
package topology

import (
	"fmt"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/matryer/is"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	kueue "sigs.k8s.io/kueue/apis/kueue/v1beta2"

	"github.com/sparkwarden/sparkwarden/test/harness"
	"github.com/sparkwarden/sparkwarden/test/standin"
)

const (
	zone = corev1.LabelTopologyZone
	host = corev1.LabelHostname
)

var cluster *harness.Cluster

func TestMain(m *testing.M) { harness.Main(m, &cluster, harness.Options{}) }

// scene is a queue with ample quota, whose one flavor has a topology and nodes of its own.
type scene struct {
	*harness.Env
	is    *is.I
	nodes []*corev1.Node
}

var scenes atomic.Int32

// newScene has a node for each entry, like "a2" for one with 2 CPUs in zone a. Every Spark pod takes one CPU.
func newScene(t *testing.T, nodes string, levels ...string) *scene {
	name := fmt.Sprint("zones-", scenes.Add(1))
	topology := &kueue.Topology{ObjectMeta: metav1.ObjectMeta{Name: name}}
	for _, level := range levels {
		topology.Spec.Levels = append(topology.Spec.Levels, kueue.TopologyLevel{NodeLabel: level})
	}
	harness.Must(t, cluster.Client.Create(t.Context(), topology))
	flavor := harness.Flavor{Name: "default", CPU: 100, NodeLabels: map[string]string{"pool": name}, Topology: new(kueue.TopologyReference(name)), NoNodes: true}
	s := &scene{Env: cluster.NewEnv(t, harness.Quota{Name: name, Flavors: []harness.Flavor{flavor}}), is: is.New(t)}
	s.addNodes(nodes)
	return s
}

func (s *scene) addNodes(nodes string) {
	for entry := range strings.FieldsSeq(nodes) {
		cpu, err := strconv.Atoi(entry[1:])
		s.is.NoErr(err)
		s.nodes = append(s.nodes, cluster.AddNode(s.T, harness.Node{
			Name: fmt.Sprintf("%s-%s-%d", s.Namespace, entry[:1], len(s.nodes)), CPU: cpu, Labels: map[string]string{"pool": s.Namespace, zone: entry[:1]},
		}))
	}
}

// job is what the tests need of any kind.
type job interface {
	Pods(roles ...string) []corev1.Pod
	Workloads() []kueue.Workload
	Scale(executors int)
}

// waitIn waits until the job has that many ready pods in each zone, like "map[a:3]", and that many gated ones.
// It fails at once if a pod could have run in another zone.
func (s *scene) waitIn(job job, want string, gated int) {
	s.T.Helper()
	s.Eventually(fmt.Sprintf("pods in %s, and %d gated", want, gated), func() error {
		zones, waiting := map[string]int{}, 0
		for _, pod := range job.Pods() {
			if len(pod.Spec.SchedulingGates) > 0 {
				waiting++
			} else if standin.Ready(&pod) {
				zones[s.zoneOf(&pod)]++
			}
		}
		return harness.Expect(fmt.Sprint(zones) == want && waiting == gated, "they are in %v, and %d are gated", zones, waiting)
	})
}

func (s *scene) zoneOf(pod *corev1.Pod) (found string) {
	s.T.Helper()
	for _, node := range s.nodes {
		if labels.SelectorFromSet(pod.Spec.NodeSelector).Matches(labels.Set(node.Labels)) {
			harness.Must(s.T, harness.Expect(found == "" || found == node.Labels[zone], "%s may run in any zone: %v", pod.Name, pod.Spec.NodeSelector))
			found = node.Labels[zone]
		}
	}
	return found
}

// waitTurnedAway waits until Kueue has found no room on the nodes for one of the job's Workloads.
func (s *scene) waitTurnedAway(job job) {
	s.T.Helper()
	s.Eventually("Kueue to find no room", func() error {
		var answers []string
		for _, workload := range job.Workloads() {
			for _, condition := range workload.Status.Conditions {
				if condition.Type == kueue.WorkloadQuotaReserved && strings.Contains(condition.Message, " to fit ") {
					return nil
				}
				answers = append(answers, condition.Message)
			}
		}
		return fmt.Errorf("it says %q", answers)
	})
}

func annotated(annotations map[string]string) func(string, *corev1.PodTemplateSpec) {
	return func(_ string, template *corev1.PodTemplateSpec) { template.Annotations = annotations }
}

var oneZone = annotated(map[string]string{kueue.PodSetRequiredTopologyAnnotation: zone, kueue.PodSetGroupName: "job"})
