package standin

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// FirstNode is a node that every cluster has.
const FirstNode = "node-0"

// repel makes the real scheduler find no node for a job's new pods, or ends that. It takes
// one pod whose anti-affinity covers every node.
func (s *StandIns) repel(ctx context.Context, id JobID, repelled bool) error {
	pod := &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: metav1.NamespaceSystem, Name: fmt.Sprintf("repels-%s-%s-%s", id.Namespace, id.Kind.Name, id.Name)},
		Spec: corev1.PodSpec{
			NodeName: FirstNode, Containers: []corev1.Container{{Name: "idle", Image: "idle"}},
			Affinity: &corev1.Affinity{PodAntiAffinity: &corev1.PodAntiAffinity{
				RequiredDuringSchedulingIgnoredDuringExecution: []corev1.PodAffinityTerm{{
					TopologyKey: corev1.LabelOSStable, Namespaces: []string{id.Namespace},
					LabelSelector: &metav1.LabelSelector{MatchLabels: map[string]string{id.Kind.NameLabel: id.Name}},
				}},
			}},
		},
	}
	if repelled {
		return errors.Join(client.IgnoreAlreadyExists(s.client.Create(ctx, bell())), s.client.Create(ctx, pod))
	}
	return s.client.Delete(ctx, pod, client.GracePeriodSeconds(0))
}

// bell is a node with a taint and no room. The scheduler does not try a repelled pod again when the
// repelling one goes, but it does when a node that refused the pod loses its taint.
func bell() *corev1.Node { return &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: "bell"}} }

// retryRepelled rings for a pod that is no longer repelled, until the scheduler has noticed.
func (s *StandIns) retryRepelled(ctx context.Context, pod *corev1.Pod) (time.Duration, error) {
	if !slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool { return strings.Contains(c.Message, "existing pods anti-affinity") }) {
		return 0, nil
	}
	for _, taints := range []string{`null`, `[{"key":"bell","effect":"NoSchedule"}]`} {
		if err := s.client.Patch(ctx, bell(), client.RawPatch(types.MergePatchType, []byte(`{"spec":{"taints":`+taints+`}}`))); err != nil {
			return 0, err
		}
	}
	return time.Second, nil
}
