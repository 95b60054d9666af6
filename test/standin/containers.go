package standin

import (
	"context"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/sparkwarden/sparkwarden/test/standin/jvm"
	"github.com/sparkwarden/sparkwarden/test/standin/sparkpod"
)

// container is the JVM of a pod.
type container struct {
	*jvm.Container
	pod *corev1.Pod // As it was at the start.
	// graceEnd is set once the pod's deadline has brought SIGTERM.
	graceEnd time.Time
}

// Containers returns the JVMs that a job's pods of one role have run, ended ones included, oldest first.
func (s *StandIns) Containers(id JobID, role string) []*jvm.Container {
	s.mu.Lock()
	defer s.mu.Unlock()
	var found []*jvm.Container
	for _, c := range s.started {
		if job, _ := JobOf(c.pod); job == id && c.pod.Labels[RoleLabel] == role {
			found = append(found, c.Container)
		}
	}
	return found
}

// ofRealSpark tells Spark's own pods from those of the stand-in spark-submit and driver.
func ofRealSpark(pod *corev1.Pod) bool {
	spark := sparkContainer(pod)
	if spark == nil {
		return false
	}
	if pod.Labels[RoleLabel] == "executor" {
		return slices.ContainsFunc(spark.Env, func(variable corev1.EnvVar) bool { return variable.Name == "SPARK_DRIVER_URL" })
	}
	_, standIn := pod.Annotations[sparkpod.ExecutorsAnnotation]
	return !standIn
}

func (s *StandIns) startContainer(ctx context.Context, pod *corev1.Pod) error {
	spark := sparkContainer(pod)
	files, err := s.mountedFiles(ctx, pod, spark)
	if err != nil {
		return err
	}
	process, err := s.image.Start(pod, spark, files)
	if err != nil {
		return err
	}
	started := &container{Container: process, pod: pod}
	s.mu.Lock()
	s.running[client.ObjectKeyFromObject(pod)], s.started = started, append(s.started, started)
	s.mu.Unlock()
	go func() {
		s.nudge(pod)
		<-process.Exited()
		s.nudge(pod)
	}()
	return nil
}

// containerOf returns the JVM of a live pod. It kills that of a pod that has ended, gone or been replaced.
func (s *StandIns) containerOf(key client.ObjectKey, pod *corev1.Pod) *container {
	s.mu.Lock()
	defer s.mu.Unlock()
	running := s.running[key]
	if running != nil && (running.pod.UID != pod.UID || !Live(pod)) {
		running.Kill()
		delete(s.running, key)
		return nil
	}
	return running
}

// superviseContainer reports a JVM's state. A deleted pod gets SIGTERM and its grace period. Its
// container's exit is then reported before its final phase, which Spark counts as an executor's failure.
func (s *StandIns) superviseContainer(ctx context.Context, pod *corev1.Pod, running *container) (time.Duration, error) {
	if code, exited := running.ExitCode(); exited {
		if !running.graceEnd.IsZero() {
			return 0, s.failAtDeadline(ctx, pod, code)
		}
		phase, state := exitedState(code)
		reported := slices.ContainsFunc(pod.Status.ContainerStatuses, func(status corev1.ContainerStatus) bool { return status.State.Terminated != nil })
		if pod.DeletionTimestamp != nil && !reported {
			phase = corev1.PodRunning
		}
		return 0, s.setPhase(ctx, pod, phase, false, state)
	}
	if pastDeadline(pod) && running.graceEnd.IsZero() {
		running.graceEnd = time.Now().Add(time.Duration(*pod.Spec.TerminationGracePeriodSeconds) * time.Second)
	}
	if end := ptr.Deref(pod.DeletionTimestamp, metav1.NewTime(running.graceEnd)); !end.IsZero() {
		running.Terminate()
		grace := time.Until(end.Time)
		if grace <= 0 {
			running.Kill()
		}
		return max(grace, 0), nil
	}
	ready := hasReadyCondition(pod) || running.Ready()
	if pod.Status.Phase != corev1.PodRunning || hasReadyCondition(pod) != ready {
		return 0, s.setPhase(ctx, pod, corev1.PodRunning, ready, runningState())
	}
	if !ready {
		return 500 * time.Millisecond, nil
	}
	return untilDeadline(pod), nil
}

func (s *StandIns) killContainers() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, running := range s.running {
		running.Kill()
	}
}
