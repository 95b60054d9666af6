package kube

import (
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// PodSetInfo is Kueue's PodSetInfo: what an admission adds to the pods of one pod set.
type PodSetInfo struct {
	Labels       map[string]string   `json:"labels,omitempty"`
	Annotations  map[string]string   `json:"annotations,omitempty"`
	NodeSelector map[string]string   `json:"nodeSelector,omitempty"`
	Tolerations  []corev1.Toleration `json:"tolerations,omitempty"`
	// Gates come with a topology assignment, never from an admission check.
	Gates []Gate `json:"-"`
}

// Info is what the template has already of the things an admission can add.
func (t *PodTemplate) Info() PodSetInfo {
	return PodSetInfo{t.Metadata.Labels, t.Metadata.Annotations, t.Spec.NodeSelector, t.Spec.Tolerations, t.Spec.SchedulingGates}
}

// Merge returns the union, and refuses a key with two values.
func (i PodSetInfo) Merge(other PodSetInfo) (PodSetInfo, error) {
	for _, err := range []error{
		conflict("node selector", i.NodeSelector, other.NodeSelector),
		conflict("label", i.Labels, other.Labels),
		conflict("annotation", i.Annotations, other.Annotations),
	} {
		if err != nil {
			return PodSetInfo{}, err
		}
	}
	merged := PodSetInfo{
		Labels:       Overlay(i.Labels, other.Labels),
		Annotations:  Overlay(i.Annotations, other.Annotations),
		NodeSelector: Overlay(i.NodeSelector, other.NodeSelector),
		Tolerations:  slices.Clone(i.Tolerations),
		Gates:        slices.Clone(i.Gates),
	}
	for _, gate := range other.Gates {
		if !slices.Contains(merged.Gates, gate) {
			merged.Gates = append(merged.Gates, gate)
		}
	}
	for _, toleration := range other.Tolerations {
		if !slices.ContainsFunc(merged.Tolerations, func(t corev1.Toleration) bool { return t.MatchToleration(&toleration) }) {
			merged.Tolerations = append(merged.Tolerations, toleration)
		}
	}
	return merged, nil
}

func conflict(what string, first, second map[string]string) error {
	for _, key := range slices.Sorted(maps.Keys(second)) {
		if value, found := first[key]; found && value != second[key] {
			return fmt.Errorf("%s %s is both %.80q and %.80q", what, key, value, second[key])
		}
	}
	return nil
}
