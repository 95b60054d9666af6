package spark

import (
	"slices"
	"strings"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
)

// The annotations that people put on a job. What we store on one is in package stored.
const (
	MinExecutors          = kube.Prefix + "min-executors"
	DynamicAllocation     = kube.Prefix + "dynamic-allocation"
	PreemptibleExecutors  = kube.Prefix + "preemptible-executors"
	ExecutorPriorityClass = kube.Prefix + "executor-priority-class"
	DrainTimeout          = kube.Prefix + "drain-timeout"
)

// SizingOptions decide what a job's own Workload reserves.
var SizingOptions = []string{MinExecutors, DynamicAllocation, PreemptibleExecutors}

// Options lists every annotation of ours that people set.
var Options = append(slices.Clone(SizingOptions), ExecutorPriorityClass, DrainTimeout, PDBOption(Driver), PDBOption(Executor), PDBOption(Master), PDBOption(Worker))

// PDBOption is the annotation that asks for a role's PodDisruptionBudget. A Connect server counts as a driver.
func PDBOption(role Role) string {
	if role == ConnectServer {
		role = Driver
	}
	return kube.Prefix + string(role) + "-pdb"
}

// IsOption reports whether the annotation is one of the Options.
func IsOption(key string) bool { return slices.Contains(Options, key) }

// OptionsIn picks the Options out of a job's annotations.
func OptionsIn(annotations map[string]string) map[string]string {
	options := map[string]string{}
	for _, key := range Options {
		if value, found := annotations[key]; found {
			options[key] = strings.TrimSpace(value)
		}
	}
	return options
}
