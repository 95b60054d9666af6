package standin

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/sparkwarden/sparkwarden/test/standin/sparkpod"
)

// driver is the memory of one Spark driver.
type driver struct {
	uid    types.UID
	lastID int
	// executors names the pods that it asked for and still counts on, oldest first.
	executors []string
}

func itsDriver(pod client.Object) string {
	if _, found := pod.GetAnnotations()[sparkpod.ExecutorsAnnotation]; found {
		return pod.GetName()
	}
	if owner := metav1.GetControllerOf(pod); owner != nil && owner.Kind == "Pod" {
		return owner.Name
	}
	return ""
}

// runDriver keeps the wanted number of executors while a driver runs, and
// deletes them when it stops. It leaves the drivers of real Spark alone.
func (s *StandIns) runDriver(ctx context.Context, key client.ObjectKey) (time.Duration, error) {
	pod := &corev1.Pod{}
	if err := s.client.Get(ctx, key, pod); err != nil {
		s.mu.Lock()
		defer s.mu.Unlock()
		delete(s.drivers, key) // The garbage collector takes its executors.
		return 0, err
	}
	annotation, found := pod.Annotations[sparkpod.ExecutorsAnnotation]
	if !found {
		return 0, nil
	}
	var plan sparkpod.Executors
	if err := json.Unmarshal([]byte(annotation), &plan); err != nil {
		return 0, err
	}
	id, _ := JobOf(pod)
	wanted := max(0, ptr.Deref(s.behavior(id).Executors, plan.Initial))
	if pod.Status.Phase != corev1.PodRunning || pod.DeletionTimestamp != nil {
		wanted = 0
	}

	memory := s.driverOf(pod)
	executors, err := s.survivors(ctx, pod.Namespace, memory)
	if err != nil {
		return 0, err
	}
	for _, surplus := range executors[min(wanted, len(executors)):] {
		if err := s.remove(ctx, surplus); err != nil {
			return 0, err
		}
		memory.forget(surplus.Name)
	}
	for len(memory.executors) < wanted {
		if err := s.client.Create(ctx, memory.nextExecutor(pod, plan.Template)); err != nil {
			return 0, err
		}
	}
	return 0, nil
}

func (s *StandIns) driverOf(pod *corev1.Pod) *driver {
	s.mu.Lock()
	defer s.mu.Unlock()
	key := client.ObjectKeyFromObject(pod)
	if known := s.drivers[key]; known == nil || known.uid != pod.UID {
		s.drivers[key] = &driver{uid: pod.UID}
	}
	return s.drivers[key]
}

// survivors forgets lost executors and returns the others in the order in which
// Spark would keep them: placed ones before Pending ones, old before new.
func (s *StandIns) survivors(ctx context.Context, namespace string, memory *driver) ([]*corev1.Pod, error) {
	var placed, pending []*corev1.Pod
	for _, name := range slices.Clone(memory.executors) {
		pod, err := s.findPod(ctx, client.ObjectKey{Namespace: namespace, Name: name})
		switch {
		case err != nil:
			return nil, err
		case pod == nil || pod.DeletionTimestamp != nil:
			memory.forget(name)
		case !Live(pod):
			if err := s.remove(ctx, pod); err != nil {
				return nil, err
			}
			memory.forget(name)
		case pod.Status.Phase == corev1.PodRunning:
			placed = append(placed, pod)
		default:
			pending = append(pending, pod)
		}
	}
	return append(placed, pending...), nil
}

// findPod returns nil for a pod that is gone. The cache may lack a new pod, so
// absence is checked with the server.
func (s *StandIns) findPod(ctx context.Context, key client.ObjectKey) (*corev1.Pod, error) {
	pod := &corev1.Pod{}
	err := s.client.Get(ctx, key, pod)
	if apierrors.IsNotFound(err) {
		err = s.uncached.Get(ctx, key, pod)
	}
	if err != nil {
		return nil, client.IgnoreNotFound(err)
	}
	return pod, nil
}

// nextExecutor counts on the pod before it exists, since a failed request may still create it.
func (d *driver) nextExecutor(owner *corev1.Pod, template corev1.PodTemplateSpec) *corev1.Pod {
	d.lastID++
	template = *template.DeepCopy()
	pod := &corev1.Pod{ObjectMeta: template.ObjectMeta, Spec: template.Spec}
	pod.Namespace, pod.Name = owner.Namespace, fmt.Sprintf("%s-%.8s-exec-%d", strings.TrimSuffix(owner.Name, "-driver"), owner.UID, d.lastID)
	pod.Labels["spark-exec-id"] = strconv.Itoa(d.lastID)
	pod.OwnerReferences = []metav1.OwnerReference{{APIVersion: "v1", Kind: "Pod", Name: owner.Name, UID: owner.UID, Controller: new(true)}}
	d.executors = append(d.executors, pod.Name)
	return pod
}

func (d *driver) forget(name string) {
	d.executors = slices.DeleteFunc(d.executors, func(other string) bool { return other == name })
}
