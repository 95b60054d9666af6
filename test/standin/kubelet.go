package standin

import (
	"context"
	"slices"
	"syscall"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// runPod is the kubelet of every node.
func (s *StandIns) runPod(ctx context.Context, key client.ObjectKey) (time.Duration, error) {
	pod := &corev1.Pod{}
	err := s.client.Get(ctx, key, pod)
	if running := s.containerOf(key, pod); running != nil {
		return s.superviseContainer(ctx, pod, running)
	}
	if err != nil {
		return 0, err
	}
	id, _ := JobOf(pod)
	behavior := s.behavior(id)
	switch {
	case pod.DeletionTimestamp != nil:
		if behavior.Stuck != nil && behavior.Stuck(pod) {
			return 0, nil
		}
		return 0, s.client.Delete(ctx, pod, client.GracePeriodSeconds(0), client.Preconditions{UID: &pod.UID})
	case !Live(pod), pod.Spec.NodeName == "" && behavior.Unscheduled:
		return 0, nil
	case pod.Spec.NodeName == "":
		return s.awaitScheduler(ctx, pod)
	case pastDeadline(pod):
		if behavior.Stuck != nil && behavior.Stuck(pod) {
			return 0, nil
		}
		return 0, s.failAtDeadline(ctx, pod, 128+int(syscall.SIGTERM))
	case s.image != nil && ofRealSpark(pod):
		return 0, s.startContainer(ctx, pod)
	case pod.Status.Phase != corev1.PodRunning, hasReadyCondition(pod) == behavior.Unready:
		return 0, s.setPhase(ctx, pod, corev1.PodRunning, !behavior.Unready, runningState())
	case behavior.RunFor > 0 && pod.Labels[RoleLabel] == "driver" && pod.Status.StartTime != nil:
		if left := time.Until(pod.Status.StartTime.Add(behavior.RunFor)); left > 0 {
			return left, nil
		}
		return 0, s.EndPod(ctx, pod, !behavior.Fails)
	}
	return untilDeadline(pod), nil
}

// awaitScheduler plays any scheduler but the default one, such as Volcano's.
func (s *StandIns) awaitScheduler(ctx context.Context, pod *corev1.Pod) (time.Duration, error) {
	if pod.Spec.SchedulerName == corev1.DefaultSchedulerName || len(pod.Spec.SchedulingGates) > 0 {
		return s.retryRepelled(ctx, pod)
	}
	return 0, s.client.SubResource("binding").Create(ctx, pod, &corev1.Binding{Target: corev1.ObjectReference{Kind: "Node", Name: FirstNode}})
}

// EndPod makes a pod's containers exit. It fails if the pod has changed since it was read.
func (s *StandIns) EndPod(ctx context.Context, pod *corev1.Pod, succeed bool) error {
	code := 1
	if succeed {
		code = 0
	}
	phase, state := exitedState(code)
	return s.setPhase(ctx, pod, phase, false, state)
}

func runningState() corev1.ContainerState {
	return corev1.ContainerState{Running: &corev1.ContainerStateRunning{StartedAt: metav1.Now()}}
}

func exitedState(code int) (corev1.PodPhase, corev1.ContainerState) {
	phase, reason := corev1.PodSucceeded, "Completed"
	if code != 0 {
		phase, reason = corev1.PodFailed, "Error"
	}
	return phase, corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{Reason: reason, ExitCode: int32(code), FinishedAt: metav1.Now()}}
}

func (s *StandIns) setPhase(ctx context.Context, pod *corev1.Pod, phase corev1.PodPhase, ready bool, state corev1.ContainerState) error {
	condition := corev1.PodCondition{Type: corev1.PodReady, Status: corev1.ConditionFalse, LastTransitionTime: metav1.Now()}
	if ready {
		condition.Status = corev1.ConditionTrue
	}
	status := &pod.Status
	status.Phase = phase
	status.Conditions = append(slices.DeleteFunc(status.Conditions, func(c corev1.PodCondition) bool { return c.Type == corev1.PodReady }), condition)
	if status.StartTime == nil {
		status.StartTime = new(metav1.Now())
	}
	status.ContainerStatuses = nil
	for _, container := range pod.Spec.Containers {
		status.ContainerStatuses = append(status.ContainerStatuses, corev1.ContainerStatus{Name: container.Name, Image: container.Image, Ready: ready, State: state})
	}
	return s.client.Status().Update(ctx, pod)
}
