package kueue

import "strings"

// A job's annotations that Kueue reads on its Workload.
const (
	// GatedBy lists the controllers that must let a job go before Kueue considers it.
	GatedBy = "kueue.x-k8s.io/admission-gated-by"
	// ProvisioningPrefix starts a parameter of a ProvisioningRequest.
	ProvisioningPrefix = "provreq.kueue.x-k8s.io/"
)

// JobLabels are Kueue's labels that people put on a job.
var JobLabels = []string{QueueLabel, PriorityClassLabel, MaxExecTimeLabel}

// IsWorkloadRequest reports whether a job's annotation is one for its Workload.
func IsWorkloadRequest(key string) bool {
	return key == GatedBy || strings.HasPrefix(key, ProvisioningPrefix)
}
