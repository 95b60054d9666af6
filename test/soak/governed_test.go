package soak

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/sparkwarden/sparkwarden/test/harness"
	"github.com/sparkwarden/sparkwarden/test/standin"
)

const priorityLabel = "kueue.x-k8s.io/priority-class"

const sparkConnect = `
apiVersion: sparkoperator.k8s.io/v1alpha1
kind: SparkConnect
metadata: {name: connect}
spec:
  sparkVersion: 4.1.2
  image: spark:4.1.2
  server:
    cores: 1
    template:
      metadata: {labels: {kueue.x-k8s.io/priority-class: low}}
      spec: {containers: [{name: spark-kubernetes-driver}]}
  executor: {instances: 1, cores: 1, memory: 512m}
`

// governed is the soak's second namespace, whose jobs are held by their gates.
type governed struct {
	t      *testing.T
	env    *harness.Env
	seen   *tally
	random *rand.Rand
	serial int
	// submissions are those of the current round, the victim first.
	submissions []harness.AppSpec
	session     *harness.App
	// uncounted names the pods that were seen outside the gate with no Workload.
	uncounted sync.Map
}

func newGoverned(t *testing.T, seen *tally, random *rand.Rand) *governed {
	g := &governed{t: t, env: cluster.NewEnv(t, harness.Quota{CPU: 7}), seen: seen, random: random}
	g.env.Govern()
	harness.Watch(t, cluster, &corev1.Pod{}, func(pod *corev1.Pod, _ bool) {
		ours := pod.Namespace == g.env.Namespace && pod.Labels[harness.QueueLabel] != ""
		if ours && !harness.Gated(pod) && pod.Labels["sparkwarden.io/workload"] == "" {
			g.uncounted.Store(pod.Name, true)
		}
	})
	return g
}

func (g *governed) newSpec(kind, priority string) harness.AppSpec {
	g.serial++
	return harness.AppSpec{
		Name: fmt.Sprint(kind, "-", g.serial), Labels: map[string]string{priorityLabel: priority},
		Annotations: harness.BudgetAnnotations("maxUnavailable: 0", "driver", "executor"), Behavior: &harness.Behavior{},
	}
}

func (g *governed) submit(spec harness.AppSpec) *harness.App {
	g.submissions = append(g.submissions, spec)
	return g.env.SparkSubmit(spec)
}

// squat fills the queue with one job of each kind, at the lowest priority.
func (g *governed) squat() {
	victim := g.submit(g.newSpec("submit", harness.LowPriority))
	g.session = g.env.StartClient(g.newSpec("client", harness.LowPriority))
	g.env.Apply(sparkConnect)
	victim.WaitPods(3, 0)
	g.session.WaitPods(2, 0)
	g.env.Connect("connect").WaitPods(2, 0)
}

// submitWave also has the client change its mind. A round's first submission needs all the quota, so every victim is preempted.
func (g *governed) submitWave(count int) {
	g.session.Scale(g.random.IntN(4))
	for range count {
		spec := g.newSpec("submit", pick(g.random, harness.LowPriority, harness.HighPriority))
		spec.Executors, spec.Behavior.RunFor = 1+g.random.IntN(2), between(g.random, 2*time.Second, 6*time.Second)
		if len(g.submissions) == 1 {
			spec.Executors, spec.Labels[priorityLabel] = 6, harness.HighPriority
		} else if g.random.IntN(3) == 0 {
			spec.Dynamic, spec.Behavior.Executors = &harness.Range{Min: 1}, new(3)
			spec.Annotations["sparkwarden.io/executor-priority-class"] = harness.LowPriority
		}
		g.submit(spec)
	}
}

// endSquatters ends the two that never end by themselves. The third is left to its preemption.
func (g *governed) endSquatters() {
	g.session.Succeed()
	harness.Must(g.t, g.env.Client.DeleteAllOf(g.t.Context(), standin.SparkConnect.Empty(), client.InNamespace(g.env.Namespace)))
}

// drivers returns the phase of each submission's driver that still exists.
func (g *governed) drivers() map[string]corev1.PodPhase {
	var pods corev1.PodList
	g.env.List(&pods, client.MatchingLabels{standin.RoleLabel: "driver"})
	phases := map[string]corev1.PodPhase{}
	for _, pod := range pods.Items {
		phases[pod.Labels[standin.Unmanaged.NameLabel]] = pod.Status.Phase
	}
	return phases
}

func (g *governed) unfinished() (names []string) {
	phases := g.drivers()
	for _, spec := range g.submissions {
		if phase := phases[spec.Name]; phase == corev1.PodPending || phase == corev1.PodRunning {
			names = append(names, spec.Name+":"+strings.ToLower(string(phase)))
		}
	}
	return names
}

// audit ends a round. Deleting a driver destroys its job, so one that nothing could preempt must have succeeded.
func (g *governed) audit() {
	phases := g.drivers()
	for _, spec := range g.submissions {
		switch {
		case phases[spec.Name] == corev1.PodSucceeded:
			g.seen.add("submissions that succeeded")
		case spec.Labels[priorityLabel] == harness.LowPriority:
			g.seen.add("submissions ended by a preemption")
		default:
			g.t.Errorf("%s has the highest priority, and lost its driver", spec.Name)
		}
	}
	for name := range g.uncounted.Range {
		g.t.Errorf("pod %s was let through the gate with no Workload", name)
	}
	g.submissions = nil
}
