package sizing

import (
	"regexp"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
)

// withheld replaces a value that is not what its key calls for. A slip of quoting can put a password there.
// It is no number, size, boolean or name, so the rule that reads it fails and names the key.
const withheld = "(not shown)"

// ResourceTypeKey holds the language that spark-submit found.
const ResourceTypeKey = "spark.kubernetes.resource.type"

var scalar = regexp.MustCompile(`(?i)^(true|false|[+-]?[0-9.]{1,24}(e[+-]?[0-9]{1,2})?([kmgtp]?i?b?))$`)

var scalarKeys = map[string]bool{
	InstancesKey: true, DynamicKey: true, MinKey: true, InitialKey: true, MaxKey: true,
	streamingKey: true, streamingMinKey: true, streamingMaxKey: true,
	StageAttemptsKey: true, PollingKey: true,
	FactorKey: true, offHeapKey: true, offHeapSizeKey: true, pysparkMemoryKey: true, yarnOverheadKey(Executor): true,
	RoleKey(Executor, "cores"): true, PodKey(Executor, "request.cores"): true, PodKey(Executor, "limit.cores"): true,
	RoleKey(Executor, "memory"): true, RoleKey(Executor, "memoryOverhead"): true,
	RoleKey(Executor, "memoryOverheadFactor"): true, RoleKey(Executor, "minMemoryOverhead"): true,
}

// KeepExecutorSettings is the allow-list for settings that may hold passwords. It keeps only what decides
// the executors' number, size and placement, and of that only what is well formed.
func KeepExecutorSettings(settings map[string]string) map[string]Text {
	kept := map[string]Text{}
	for key, value := range settings {
		if value, ok := keep(key, strings.TrimSpace(value)); ok {
			// A substring would hold the whole text in memory.
			kept[strings.Clone(key)] = Text(strings.Clone(value))
		}
	}
	return kept
}

// KeepAnnotations is the allow-list for the annotations of such a job's executors: their topology request.
func KeepAnnotations(annotations map[string]string) map[string]string {
	kept := map[string]string{}
	for key, value := range annotations {
		if value, ok := keepAnnotation(key, value); ok {
			kept[key] = value
		}
	}
	return kept
}

func keepAnnotation(key, value string) (kept string, ok bool) {
	if !kueue.WellFormedTopology(key, value) {
		value = withheld
	}
	return value, kueue.IsTopologyAnnotation(key)
}

func keep(key, value string) (kept string, ok bool) {
	onlyIf := func(wellFormed bool) (string, bool) {
		if !wellFormed {
			return withheld, true
		}
		return value, true
	}
	if scalarKeys[key] {
		return onlyIf(scalar.MatchString(value))
	}
	switch key {
	case MasterKey, DriverMasterKey:
		if runsPods(value) {
			return "k8s", true
		}
		return "local", true

	case ResourceTypeKey:
		return value, value == "python"
	case PodKey(Executor, "podTemplateContainerName"):
		return value, len(validation.IsDNS1123Label(value)) == 0
	}
	if annotation, found := strings.CutPrefix(key, PodKey(Executor, "annotation.")); found {
		return keepAnnotation(annotation, value)
	}
	for _, prefix := range []string{SelectorPrefix, PodKey(Executor, "node.selector.")} {
		if label, found := strings.CutPrefix(key, prefix); found {
			return value, isLabel(label, value)
		}
	}
	if resource, found := strings.CutPrefix(key, RoleKey(Executor, "resource.")); found {
		switch name, field, _ := strings.Cut(resource, "."); {
		case field == "amount" && isName(name):
			return onlyIf(scalar.MatchString(value))
		case field == "vendor":
			return value, isName(value + "/" + name)
		}
	}
	return "", false
}
