package elastic

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	kueue "sigs.k8s.io/kueue/apis/kueue/v1beta2"

	"github.com/sparkwarden/sparkwarden/test/harness"
)

const (
	allocation       = "sparkwarden.io/dynamic-allocation"
	executorPriority = "sparkwarden.io/executor-priority-class"
)

func TestJobGrowsIntoTheQueueAndShrinksForAWaitingOne(t *testing.T) {
	play(t, harness.Applications, harness.Quota{CPU: 21}, func(s *scene) {
		warden := s.Run()
		job := s.grown(harness.Spec{}, 1)
		job.WaitWorkload(kueue.WorkloadPodsReady)
		s.waitHeld(warden, 2)

		job.Scale(23)
		job.WaitRunning(20)
		s.waitHeld(warden, 21)
		s.waitRequest(job, 3)
		warden.WaitMetric(3, "sparkwarden_gated_executors", "queue="+harness.LocalQueue)
		status := job.Status()
		s.is.Equal(status.State, "running")
		s.is.Equal(status.Quota["cpu"], "21")
		s.is.True(strings.Contains(status.Detail, "20 executors") && strings.Contains(status.Detail, "3 gated: waiting for quota"))

		waiting := s.submit(harness.Spec{Name: "waiting", Executors: 16})
		waiting.WaitEvent("KueueAdmissionPending", "waiting for quota")
		job.Scale(3)
		waiting.WaitRunning(16)
		job.WaitRunning(3)
		s.waitHeld(warden, 21)
		warden.WaitMetric(0, "sparkwarden_gated_executors")

		job.Succeed()
		job.WaitWorkload(kueue.WorkloadFinished)
		s.waitNoGrowth(job)
		s.waitHeld(warden, 17)
		s.is.Equal(job.Runs(), 1)
	})
}

func TestUnboundedJobScalesFromZeroThroughOnce(t *testing.T) {
	play(t, harness.Applications, harness.Quota{CPU: 10}, func(s *scene) {
		job := s.submit(harness.Spec{Name: "job", Dynamic: &harness.Range{}, Behavior: &harness.Behavior{Executors: new(0)}})
		s.Once()
		job.WaitRunning(0)
		s.WaitReservedCPU(2) // The driver, and always one executor.

		job.Scale(6)
		s.waitGated(job, 6) // They wait while Sparkwarden is down.
		s.Once()
		job.WaitRunning(6)
		s.WaitReservedCPU(7)

		job.Scale(0)
		s.Poll = func() { s.Once() }
		s.waitNoGrowth(job)
		s.WaitReservedCPU(2)
		job.WaitWorkload(kueue.WorkloadPodsReady)
	})
}

func TestOwnWorkloadCoversTheMinimum(t *testing.T) {
	play(t, harness.Applications, harness.Quota{CPU: 10}, func(s *scene) {
		warden := s.Run()
		job := s.submit(harness.Spec{Name: "job", Dynamic: &harness.Range{Min: 3}})
		job.WaitRunning(3)
		s.is.Equal(len(job.Workloads()), 1)
		s.waitHeld(warden, 4)

		s.is.NoErr(s.Client.Delete(context.Background(), &job.Pods("executor")[0]))
		job.WaitRunning(3)
		s.waitNoGrowth(job)
		s.waitHeld(warden, 4)
		s.is.Equal(harness.Places(job.Workload(), "executor"), int32(3))
	})
}

func TestOwnWorkloadCoversApachesInitExecutors(t *testing.T) {
	play(t, []harness.Kind{harness.ApacheApplication}, harness.Quota{CPU: 10}, func(s *scene) {
		s.Run()
		job := s.submit(harness.Spec{Name: "job", Dynamic: &harness.Range{Min: 1}, Edit: func(job *unstructured.Unstructured) {
			harness.Set(job, 4, "spec", "applicationTolerations", "instanceConfig", "initExecutors")
		}})
		s.is.Equal(harness.Places(job.WaitWorkload(kueue.WorkloadAdmitted), "executor"), int32(4))
		job.Scale(4)
		job.WaitRunning(4)
		s.is.Equal(len(job.Workloads()), 1)
	})
}

func TestRequestFollowsDemandAndIsWithdrawn(t *testing.T) {
	play(t, harness.Applications, harness.Quota{CPU: 2}, func(s *scene) {
		s.Run()
		job := s.grown(harness.Spec{}, 1)
		job.Scale(4)
		first := s.waitRequest(job, 3)
		s.is.Equal(first.Spec.PodSets[0].MinCount, nil)
		job.Scale(3)
		s.is.Equal(s.waitRequest(job, 2).UID, first.UID) // it keeps its place in the queue
		job.Scale(1)
		s.waitNoGrowth(job)
	})
}

func TestTwoInstancesNeverGiveOnePlaceTwice(t *testing.T) {
	play(t, harness.Applications, harness.Quota{CPU: 13}, func(s *scene) {
		const eager = "SPARKWARDEN_INTERVAL=100ms"
		steady, killed := s.Run(eager), s.Run(eager)
		job := s.grown(harness.Spec{}, 1)
		for round, want := range []int{16, 4, 9, 2, 15, 7, 14, 3} {
			job.Scale(want)
			if round%3 == 2 {
				killed.Kill()
				killed = s.Run(eager)
			}
			job.WaitRunning(min(want, 12))
			// A lost executor frees a place that a gated one, its replacement and a reclaim all want.
			s.is.NoErr(s.Client.Delete(context.Background(), &slices.DeleteFunc(job.Pods("executor"), notReady)[0]))
		}
		job.WaitRunning(3)
		s.waitHeld(steady, 4)
		s.is.Equal(job.Runs(), 1)
	})
}

func notReady(pod corev1.Pod) bool {
	return pod.Status.Phase != corev1.PodRunning || pod.DeletionTimestamp != nil
}

func TestExecutorsLandOnAnotherFlavorThanTheDriver(t *testing.T) {
	spot := corev1.Toleration{Key: "spot", Operator: corev1.TolerationOpExists, Effect: corev1.TaintEffectNoSchedule}
	quota := harness.Quota{Flavors: []harness.Flavor{
		{Name: "reserved", CPU: 2, NodeLabels: map[string]string{"pool": "reserved", "disk": "ssd"}},
		{Name: "spot", CPU: 4, NodeLabels: map[string]string{"pool": "spot", "disk": "ssd"}, Tolerations: []corev1.Toleration{spot}},
	}}
	play(t, harness.Applications, quota, func(s *scene) {
		warden := s.Run()
		job := s.grown(harness.Spec{Template: func(_ string, template *corev1.PodTemplateSpec) {
			template.Spec.NodeSelector = map[string]string{"disk": "ssd"}
		}}, 4)
		s.waitHeld(warden, 5)
		s.wantPlacement(job, spot, map[string]int{"driver on reserved": 1, "executor on reserved": 1, "executor on spot": 3})

		// The free place on the first flavor is no use to a pod that runs on the second.
		pods := job.Pods("executor")
		first := pods[slices.IndexFunc(pods, func(pod corev1.Pod) bool { return pod.Spec.NodeSelector["pool"] == "reserved" })]
		job.HoldPods(first.Name)
		s.is.NoErr(s.Client.Delete(context.Background(), &first))
		job.WaitRunning(4)
		job.ReleasePods()
		s.Eventually("the executor to go", func() error { return harness.Expect(len(job.Pods()) == 5, "it has not") })
		warden.WaitPasses(2)
		s.wantPlacement(job, spot, map[string]int{"driver on reserved": 1, "executor on spot": 4})
		s.waitHeld(warden, 6)
	})
}

func (s *scene) wantPlacement(job *harness.Job, spot corev1.Toleration, want map[string]int) {
	s.T.Helper()
	charged := map[string]string{"": s.Flavor("reserved")}
	for _, workload := range job.Workloads() {
		charged[workload.Name] = string(workload.Status.Admission.PodSetAssignments[0].Flavors[corev1.ResourceCPU])
	}
	got := map[string]int{}
	for _, pod := range job.Pods() {
		pool := pod.Spec.NodeSelector["pool"]
		got[fmt.Sprintf("%s on %s", pod.Labels["spark-role"], pool)]++
		s.is.Equal(charged[pod.Labels[workloadLabel]], s.Flavor(pool))
		s.is.Equal(slices.Contains(pod.Spec.Tolerations, spot), pool == "spot")
		s.is.Equal(pod.Spec.NodeSelector["disk"], "ssd")
	}
	s.is.Equal(got, want)
}

func TestFurtherExecutorsPassTheAdmissionCheck(t *testing.T) {
	play(t, harness.Applications, harness.Quota{CPU: 10, AdmissionCheck: true}, func(s *scene) {
		warden := s.Run()
		job := s.submit(harness.Spec{Name: "job", Dynamic: &harness.Range{Min: 1}})
		job.SetCheck(kueue.AdmissionCheckState{State: kueue.CheckStateReady})
		job.WaitRunning(1)
		job.Scale(2)
		s.waitHeld(warden, 3)
		warden.WaitPasses(2)
		s.is.Equal(count(job.Pods(), gated), 1)

		cluster.AddNode(s.T, harness.Node{Labels: map[string]string{"order": "7"}})
		request := s.waitRequest(job, 1)
		harness.UpdateStatus(s.Env, &request, func(workload *kueue.Workload) {
			check := &workload.Status.AdmissionChecks[0]
			check.State = kueue.CheckStateReady
			check.PodSetUpdates = []kueue.PodSetUpdate{{
				Name: "executor", NodeSelector: map[string]string{"order": "7"}, Labels: map[string]string{"order": "7"}, Annotations: map[string]string{"order": "7"},
			}}
		})
		job.WaitRunning(2)
		for _, pod := range job.Pods() {
			updated := pod.Spec.NodeSelector["order"]+pod.Labels["order"]+pod.Annotations["order"] == "777"
			s.is.Equal(updated, pod.Labels[workloadLabel] == request.Name)
		}
	})
}

func TestOnlyOurGateIsLifted(t *testing.T) {
	theirs := []corev1.PodSchedulingGate{{Name: "example.com/gate"}}
	play(t, harness.Applications, harness.Quota{CPU: 3}, func(s *scene) {
		s.Run()
		job := s.submit(harness.Spec{Name: "job", Dynamic: &harness.Range{Min: 2}, Template: func(role string, template *corev1.PodTemplateSpec) {
			if role == "executor" {
				template.Spec.SchedulingGates = theirs
			}
		}})
		s.Eventually("the executors to get their places", func() error {
			placed := count(job.Pods(), func(pod corev1.Pod) bool { return pod.Labels[workloadLabel] != "" })
			return harness.Expect(placed == 2, "%d have", placed)
		})
		for _, pod := range job.Pods("executor") {
			s.is.Equal(pod.Spec.SchedulingGates, theirs)
		}
	})
}

func TestLargerExecutorIsChargedAtItsRealSize(t *testing.T) {
	play(t, harness.Applications, harness.Quota{CPU: 10}, func(s *scene) {
		warden := s.Run()
		job := s.submit(harness.Spec{Name: "job", Dynamic: &harness.Range{}})
		job.WaitRunning(0)
		// Application code can ask for this with a resource profile. The one free place is too small.
		s.Create(&corev1.Pod{
			ObjectMeta: metav1.ObjectMeta{Namespace: s.Namespace, Name: "large", Labels: map[string]string{s.kind.NameLabel: job.Name, "spark-role": "executor"}},
			Spec: corev1.PodSpec{
				SchedulingGates: []corev1.PodSchedulingGate{{Name: quotaGate}},
				Containers: []corev1.Container{{Name: "executor", Image: "spark", Resources: corev1.ResourceRequirements{
					Requests: corev1.ResourceList{corev1.ResourceCPU: resource.MustParse("3500m")},
				}}},
			},
		})
		job.WaitRunning(1)
		s.waitHeld(warden, 5.5)
	})
}

func TestRetryGrowsAgainOnTheSameAdmission(t *testing.T) {
	play(t, harness.Applications, harness.Quota{CPU: 4}, func(s *scene) {
		warden := s.Run()
		job := s.grown(harness.Spec{Edit: func(job *unstructured.Unstructured) {
			if s.kind == harness.KubeflowApplication {
				harness.Set(job, map[string]any{"type": "OnFailure", "onFailureRetries": int64(1), "onFailureRetryInterval": int64(1)}, "spec", "restartPolicy")
			} else {
				harness.Set(job, map[string]any{"restartPolicy": "OnFailure", "restartBackoffMillis": int64(1000)}, "spec", "applicationTolerations", "restartConfig")
			}
		}}, 3)
		first := job.Workload()
		job.Fail()
		s.Eventually("a second run", func() error { return harness.Expect(job.Runs() == 2, "there is none") })
		job.WaitRunning(3)
		s.waitHeld(warden, 4)
		s.is.Equal(job.Workload().UID, first.UID)
	})
}

func TestReserveMaxHasNoGate(t *testing.T) {
	play(t, harness.Applications, harness.Quota{CPU: 10}, func(s *scene) {
		warden := s.Run()
		job := s.submit(harness.Spec{Name: "job", Dynamic: &harness.Range{Min: 1, Max: 5}, Annotations: map[string]string{allocation: "reserve-max"}})
		job.WaitRunning(1)
		job.WaitWorkload(kueue.WorkloadPodsReady)
		s.waitHeld(warden, 6)

		s.is.Equal(warden.Terminate(), 0)
		job.Scale(5)
		job.WaitRunning(5)
		s.is.Equal(len(job.Workloads()), 1)
	})
}
