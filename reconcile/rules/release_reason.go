package rules

import (
	"slices"

	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
)

// ReleaseWaitsFor names what keeps an evicted Workload's quota held, and asks for what it takes to tell.
func ReleaseWaitsFor(j *Job, w *kueue.Workload) (what string, needs Decision) {
	switch growth := slices.Contains(j.Growth, w); {
	case growth && !j.Pods.Known:
		return "pods", j.NeedPods()
	case growth && layoutOf(j).Of(w).Used() > 0:
		return "pods", nothing
	case !growth && !j.Acknowledged:
		return "operator", nothing
	case !growth && j.Stopped() != Yes:
		return "pods", j.NeedPods()
	case j.backingOff(w):
		return "backoff", nothing
	}
	return "release", nothing
}
