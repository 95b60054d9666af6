package standin

import (
	"context"
	"time"

	corev1 "k8s.io/api/core/v1"
)

// deadlineOf is when spec.activeDeadlineSeconds ends a pod. The kubelet counts from status.startTime, and ignores a pod without one.
func deadlineOf(pod *corev1.Pod) (time.Time, bool) {
	if pod.Spec.ActiveDeadlineSeconds == nil || pod.Status.StartTime == nil {
		return time.Time{}, false
	}
	return pod.Status.StartTime.Add(time.Duration(*pod.Spec.ActiveDeadlineSeconds) * time.Second), true
}

func pastDeadline(pod *corev1.Pod) bool {
	deadline, has := deadlineOf(pod)
	return has && !time.Now().Before(deadline)
}

// untilDeadline is zero for a pod that has none.
func untilDeadline(pod *corev1.Pod) time.Duration {
	if deadline, has := deadlineOf(pod); has {
		return max(time.Until(deadline), time.Millisecond)
	}
	return 0
}

// failAtDeadline reports a pod whose containers have been stopped. It fails whatever their exit code.
func (s *StandIns) failAtDeadline(ctx context.Context, pod *corev1.Pod, code int) error {
	_, state := exitedState(code)
	pod.Status.Reason, pod.Status.Message = "DeadlineExceeded", "Pod was active on the node longer than the specified deadline"
	return s.setPhase(ctx, pod, corev1.PodFailed, false, state)
}
