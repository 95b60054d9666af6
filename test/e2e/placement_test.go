package e2e

import (
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	kueue "sigs.k8s.io/kueue/apis/kueue/v1beta2"

	"github.com/sparkwarden/sparkwarden/test/harness"
)

func tolerate(keys ...string) (tolerations []corev1.Toleration) {
	for _, key := range keys {
		tolerations = append(tolerations, corev1.Toleration{Key: key, Operator: corev1.TolerationOpExists, Effect: corev1.TaintEffectNoSchedule})
	}
	return tolerations
}

// tolerated returns the keys of the tolerations that the API server did not add.
func tolerated(pod corev1.Pod) (keys []string) {
	for _, toleration := range pod.Spec.Tolerations {
		if toleration.Effect == corev1.TaintEffectNoSchedule {
			keys = append(keys, toleration.Key)
		}
	}
	slices.Sort(keys)
	return keys
}

func TestPodSetUpdatesReachThePods(t *testing.T) {
	play(t, checked, func(s *scene) {
		job := s.submit(harness.Spec{Name: "job"})
		answer := ready
		for _, role := range []string{s.kind.Head, s.kind.Worker} {
			cluster.AddNode(s.T, harness.Node{Labels: map[string]string{"example.com/booked-for": role}})
			answer.PodSetUpdates = append(answer.PodSetUpdates, kueue.PodSetUpdate{
				Name:         kueue.PodSetReference(role),
				Labels:       map[string]string{"example.com/booking": role},
				Annotations:  map[string]string{"example.com/request": role},
				NodeSelector: map[string]string{"example.com/booked-for": role},
				Tolerations:  tolerate(role),
			})
		}
		job.SetCheck(answer)
		job.WaitRunning(2)
		for _, pod := range job.Pods() {
			role := pod.Labels["spark-role"]
			s.is.Equal(pod.Labels["example.com/booking"], role)
			s.is.Equal(pod.Annotations["example.com/request"], role)
			s.is.Equal(pod.Spec.NodeSelector, map[string]string{"example.com/booked-for": role})
			s.is.Equal(tolerated(pod), []string{role})
		}
		s.is.Equal(job.Runs(), 1)
	}, loop, timer)
}

func TestSecondFlavorLeavesNothingOfTheFirst(t *testing.T) {
	// Flavor a shares a label and a toleration with the user, which must outlive it.
	flavors := harness.Quota{Flavors: []harness.Flavor{
		{Name: "a", CPU: 3, NodeLabels: map[string]string{"pool": "a", "only-a": "yes", "disk": "ssd"}, Tolerations: tolerate("a", "mine")},
		{Name: "b", NodeLabels: map[string]string{"pool": "b"}, Tolerations: tolerate("b")},
	}}
	play(t, flavors, func(s *scene) {
		job := s.running(harness.Spec{Name: "job", Template: func(_ string, template *corev1.PodTemplateSpec) {
			template.Labels = map[string]string{"team": "etl"}
			template.Spec.NodeSelector = map[string]string{"disk": "ssd"}
			template.Spec.Tolerations = tolerate("mine")
		}})
		for _, pod := range job.Pods() {
			s.is.Equal(pod.Spec.NodeSelector, map[string]string{"pool": "a", "only-a": "yes", "disk": "ssd"})
			s.is.Equal(tolerated(pod), []string{"a", "mine"})
		}

		urgent := s.running(harness.Spec{Name: "urgent", Priority: harness.HighPriority})
		s.is.Equal(urgent.Pods()[0].Spec.NodeSelector["pool"], "a")
		cluster.AddNode(s.T, harness.Node{Labels: map[string]string{"pool": "b", "disk": "ssd"}})
		s.SetCPU("b", 3)
		job.WaitRunning(2)
		for _, pod := range job.Pods() {
			s.is.Equal(pod.Spec.NodeSelector, map[string]string{"pool": "b", "disk": "ssd"})
			s.is.Equal(tolerated(pod), []string{"b", "mine"})
			s.is.Equal(pod.Labels["team"], "etl")
		}
		s.is.Equal(job.Runs(), 2)
	}, loop, timer)
}

func TestConflictingPlacementFailsToStart(t *testing.T) {
	play(t, checked, func(s *scene) {
		job := s.submit(harness.Spec{Name: "job", Template: func(_ string, template *corev1.PodTemplateSpec) {
			template.Spec.NodeSelector = map[string]string{"zone": "north"}
		}})
		south := ready
		south.PodSetUpdates = []kueue.PodSetUpdate{{Name: kueue.PodSetReference(s.kind.Worker), NodeSelector: map[string]string{"zone": "south"}}}
		job.SetCheck(south)
		failed := job.WaitWorkload(kueue.WorkloadFinished)
		job.WaitEvent("FailedToStart", "north")
		job.WaitEvent("FailedToStart", "south")
		s.WaitReservedCPU(0)
		s.look()
		s.is.Equal(job.Workload().UID, failed.UID)
		s.wantNeverStarted(job)

		job.Edit(func(object *unstructured.Unstructured) {
			harness.Set(object, "south", append(harness.TemplatePath(s.kind, s.kind.Worker), "spec", "nodeSelector", "zone")...)
		})
		waitReplaced(job, failed)
		addZones(s)
		job.SetCheck(south)
		job.WaitRunning(2)
	}, loop)
}

func addZones(s *scene) {
	for _, zone := range []string{"north", "south"} {
		cluster.AddNode(s.T, harness.Node{Labels: map[string]string{"zone": zone}})
	}
}
