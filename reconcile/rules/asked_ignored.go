package rules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
)

// MultiKueue is the spec.managedBy of a job that is to run on another cluster.
const MultiKueue = "kueue.x-k8s.io/multikueue"

// MultiKueueWarning is for a job that is meant for another cluster.
const MultiKueueWarning = "the job is meant for MultiKueue, but Sparkwarden runs jobs on this cluster only; " +
	"remove spec.managedBy, and use a queue without MultiKueue's admission check"

// KeyPlace is what carries some labels and annotations.
type KeyPlace int

// The places. A pod that stands for its job is both.
const (
	OnJob KeyPlace = 1 << iota
	OnPods
)

var jobLabels = []string{kueue.QueueLabel, kueue.PriorityClassLabel, kueue.MaxExecTimeLabel}

// notAsks are on pods by a start of ours or by Kueue's pod integration, which has a warning of its own.
var notAsks = []string{
	kueue.QueueLabel, kueue.PodSetLabel, kueue.LocalQueueLabel, kueue.ClusterQueueLabel, kueue.WorkloadAnnotation,
	"kueue.x-k8s.io/managed", "kueue.x-k8s.io/role-hash",
}

// mostIgnored bounds the events that one job can cause.
const mostIgnored = 5

// IgnoredKeys has a warning for each of Kueue's keys that has no effect where it is. whose reads like "the driver's".
func IgnoredKeys(whose string, place KeyPlace, metadata kube.PodMetadata) (warnings []string) {
	for i, keys := range []map[string]string{metadata.Labels, metadata.Annotations} {
		kind := []string{"label", "annotation"}[i]
		for key := range keys {
			if !kube.IsKueues(key) || place&OnPods != 0 && slices.Contains(notAsks, key) {
				continue
			}
			if readAs, readOn := whereRead(key); readAs != kind || readOn&place == 0 {
				warnings = append(warnings, fmt.Sprintf("%s %s %.120s is ignored: %s", whose, kind, key, remedy(key)))
			}
		}
	}
	slices.Sort(warnings)
	if more := len(warnings) - mostIgnored; more > 0 {
		return append(warnings[:mostIgnored], whose+" labels and annotations have "+kube.Plural(more, "more key")+" of Kueue's with no effect")
	}
	return warnings
}

func whereRead(key string) (kind string, place KeyPlace) {
	switch {
	case slices.Contains(jobLabels, key):
		return "label", OnJob
	case key == GatedBy || strings.HasPrefix(key, provisioningPrefix):
		return "annotation", OnJob
	case kueue.IsTopologyAnnotation(key):
		return "annotation", OnPods
	}
	return "", 0
}

func remedy(key string) string {
	lower := strings.ToLower(key)
	kind, place := whereRead(lower)
	switch {
	case strings.Contains(lower, "multikueue"):
		return "Sparkwarden does not support MultiKueue"
	case place == 0:
		return "Sparkwarden does not act on it"
	case lower != key && !strings.HasPrefix(key, provisioningPrefix):
		return "write it in lower case"
	case place == OnJob:
		return "it belongs among the job's " + kind + "s"
	}
	return "it belongs among the annotations of the job's pods"
}
