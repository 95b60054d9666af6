package sizing

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
)

// Spark's defaults, with sizes in MiB.
const (
	DefaultHeap        = 1024
	DefaultMinOverhead = 384
	DefaultExecutors   = 2
	jvmFactor          = 0.1
	nonJVMFactor       = 0.4
)

// Spark's settings.
const (
	InstancesKey = "spark.executor.instances"
	DynamicKey   = "spark.dynamicAllocation.enabled"
	MinKey       = "spark.dynamicAllocation.minExecutors"
	InitialKey   = "spark.dynamicAllocation.initialExecutors"
	MaxKey       = "spark.dynamicAllocation.maxExecutors"
	FactorKey    = "spark.kubernetes.memoryOverheadFactor"
	ImageKey     = "spark.kubernetes.container.image"
	MasterKey    = "spark.master"
	// DriverMasterKey replaces the master inside the driver pod.
	DriverMasterKey = "spark.kubernetes.driver.master"
	// SelectorPrefix starts the node selector of both roles.
	SelectorPrefix = "spark.kubernetes.node.selector."
	// StageAttemptsKey is how often in a row a stage may find its shuffle data gone.
	StageAttemptsKey = "spark.stage.maxConsecutiveAttempts"
	// PollingKey says whether the driver lists its executors' pods from time to time.
	PollingKey = "spark.kubernetes.executor.enableApiPolling"

	streamingKey     = "spark.streaming.dynamicAllocation.enabled"
	streamingMinKey  = "spark.streaming.dynamicAllocation.minExecutors"
	streamingMaxKey  = "spark.streaming.dynamicAllocation.maxExecutors"
	offHeapKey       = "spark.memory.offHeap.enabled"
	offHeapSizeKey   = "spark.memory.offHeap.size"
	pysparkMemoryKey = "spark.executor.pyspark.memory"
)

// Language is what an application's main file is written in.
type Language int

// The languages that Spark sizes differently.
const (
	JVM Language = iota
	Python
	R
)

// Submission is what spark-submit is given. The driver's pod is made by the submitter's own Spark, which
// is taken to be recent. The executors are made by the Spark in the image, whose version the Conf has.
type Submission struct {
	*Conf
	Language Language
}

// ContainerName is the default name of Spark's container.
func ContainerName(role Role) string { return "spark-kubernetes-" + string(role) }

// RoleKey is a setting like spark.driver.memory.
func RoleKey(role Role, name string) string { return "spark." + string(role) + "." + name }

// PodKey is a setting like spark.kubernetes.driver.request.cores.
func PodKey(role Role, name string) string { return "spark.kubernetes." + string(role) + "." + name }

// yarnOverheadKey is the old name of memoryOverhead, which Spark still reads under any cluster manager.
func yarnOverheadKey(role Role) string { return "spark.yarn." + string(role) + ".memoryOverhead" }

// Unbounded is the maximum of a job that has none.
const Unbounded = math.MaxInt32

// Executors counts a job's executors. The numbers are equal unless the job is Dynamic.
type Executors struct {
	Min, Initial, Max int32
	Dynamic           bool
}

// Executors counts the executors that are pods.
func (s Submission) Executors() (e Executors) {
	switch {
	case !s.executorsArePods():
	case s.enabled(DynamicKey):
		e = Executors{Dynamic: true, Min: s.Count(MinKey, 0), Max: s.Count(MaxKey, Unbounded)}
		e.Initial = max(e.Min, s.Count(InitialKey, 0), s.Count(InstancesKey, 0))
		if e.Max < max(e.Initial, 1) {
			s.Fail(MaxKey, fmt.Sprintf("is too low; Spark needs at least %d here", max(e.Initial, 1)))
		}
	case s.enabled(streamingKey):
		e = Executors{Dynamic: true, Min: s.Count(streamingMinKey, 1), Initial: s.Count(InstancesKey, DefaultExecutors)}
		e.Max = max(e.Min, e.Initial, s.Count(streamingMaxKey, Unbounded))
	default:
		count := s.Count(InstancesKey, DefaultExecutors)
		e = Executors{Min: count, Initial: count, Max: count}
	}
	return e
}

// Blames reports whether Spark would fail to overlook an executor that has the placeholder for its ID.
// It learns of that one's end only by polling, and before 3.3 it cannot parse the placeholder.
func (s Submission) Blames() bool {
	polls, found := s.Lookup(PollingKey)
	return found && strings.EqualFold(polls, "false") || s.Before(3, 3)
}

// LimitsStages reports whether the user has left the attempts of a stage at Spark's default, which is 4.
func (s Submission) LimitsStages() bool {
	_, chosen := s.Lookup(StageAttemptsKey)
	return !chosen
}

// DropsGates reports whether a scheduling gate in the executors' template would be lost.
func (s Submission) DropsGates() bool { return !s.knows(Executor, 3, 3) }

func (s Submission) executorsArePods() bool {
	master, found := s.Lookup(DriverMasterKey)
	if !found {
		master, _ = s.Lookup(MasterKey)
	}
	return runsPods(master)
}

func runsPods(master string) bool {
	return !strings.HasPrefix(master, "local") && !strings.HasPrefix(master, "spark://")
}

// knows reports whether the Spark that makes the role's pod is at least this release.
func (s Submission) knows(role Role, major, minor uint) bool {
	return role == Driver || !s.Before(major, minor)
}

// Pod sizes a role from its template, whose containers it changes.
func (s Submission) Pod(role Role, template kube.PodTemplate) Pod {
	requests := s.customResources(role)
	requests[kube.CPU] = s.millicores(PodKey(role, "request.cores"), 1000*int64(s.Count(RoleKey(role, "cores"), 1)))
	memory := s.memory(role)
	requests[kube.Memory] = memory.Total() * Mebibyte

	container := s.sparkContainer(role, &template.Spec)
	limits := kube.Resources{kube.Memory: requests[kube.Memory]}
	if cpu, limited := s.cpuLimit(role, container, requests[kube.CPU]); limited {
		limits[kube.CPU] = cpu
	}
	container.Request(requests)
	container.Image = string(cmp.Or(s.values[PodKey(role, "container.image")], s.values[ImageKey], Text(container.Image)))

	template.Spec.NodeSelector = kube.Overlay(template.Spec.NodeSelector, s.prefixed(SelectorPrefix))
	if s.knows(role, 3, 3) {
		template.Spec.NodeSelector = kube.Overlay(template.Spec.NodeSelector, s.prefixed(PodKey(role, "node.selector.")))
	}
	template.Metadata.Labels = kube.Overlay(template.Metadata.Labels, s.prefixed(PodKey(role, "label.")))
	template.Metadata.Annotations = kube.Overlay(template.Metadata.Annotations, s.prefixed(PodKey(role, "annotation.")))
	pod := Pod{Role: role, Template: template, Memory: memory}
	pod.Limit(container, limits)
	return pod
}

// cpuLimit is the configured limit, else the template's, which Spark leaves in place.
func (s Submission) cpuLimit(role Role, container *kube.Container, request int64) (millicores int64, limited bool) {
	key := PodKey(role, "limit.cores")
	if _, found := s.Lookup(key); !found {
		s.Override(key, "the CPU limit in the "+string(role)+"'s pod template", Text(container.Resources.Limits[kube.CPU]))
	}
	if _, found := s.Lookup(key); !found || role == Executor && !s.executorsArePods() {
		return 0, false
	}
	if millicores = s.millicores(key, 0); millicores < request {
		s.Fail(key, fmt.Sprintf("is below the request of %s, so Kubernetes would refuse the pod", kube.Resources{kube.CPU: request}))
	}
	return millicores, true
}

// sparkContainer is the container with the configured name, else the first.
func (s Submission) sparkContainer(role Role, spec *kube.PodSpec) *kube.Container {
	if len(spec.Containers) == 0 {
		return spec.Container(ContainerName(role))
	}
	name, _ := s.Lookup(PodKey(role, "podTemplateContainerName"))
	named := slices.IndexFunc(spec.Containers, func(c kube.Container) bool { return name != "" && c.Name == name })
	container := &spec.Containers[max(named, 0)]
	container.Name = cmp.Or(container.Name, ContainerName(role))
	return container
}

// Memory is the parts of what Spark's container requests, in MiB.
type Memory struct{ Heap, Overhead, OffHeap, PySpark int64 }

// Total is the request.
func (m Memory) Total() int64 { return m.Heap + m.Overhead + m.OffHeap + m.PySpark }

func (s Submission) memory(role Role) Memory {
	heap := s.Mebibytes(RoleKey(role, "memory"), Mebibyte, DefaultHeap)
	overheadKey := RoleKey(role, "memoryOverhead")
	if _, found := s.Lookup(overheadKey); !found {
		overheadKey = yarnOverheadKey(role)
	}
	memory := Memory{Heap: heap, Overhead: s.Mebibytes(overheadKey, Mebibyte, s.defaultOverhead(role, heap))}
	if role == Executor && s.enabled(offHeapKey) {
		memory.OffHeap = s.Mebibytes(offHeapSizeKey, 1, 0)
	}
	if role == Executor && s.Language == Python {
		memory.PySpark = s.Mebibytes(pysparkMemoryKey, Mebibyte, 0)
	}
	return memory
}

func (s Submission) defaultOverhead(role Role, heap int64) int64 {
	factor := jvmFactor
	if s.Language != JVM {
		factor = nonJVMFactor
	}
	factor = s.factor(FactorKey, factor)
	if s.knows(role, 3, 3) {
		factor = s.factor(RoleKey(role, "memoryOverheadFactor"), factor)
	}
	floor := int64(DefaultMinOverhead)
	if s.knows(role, 4, 0) {
		floor = s.Mebibytes(RoleKey(role, "minMemoryOverhead"), Mebibyte, floor)
	}
	return max(int64(factor*float64(heap)), floor)
}

func (s Submission) customResources(role Role) kube.Resources {
	resources := kube.Resources{}
	prefix := RoleKey(role, "resource.")
	settings := s.prefixed(prefix)

	for _, key := range slices.Sorted(maps.Keys(settings)) {
		name, isAmount := strings.CutSuffix(key, ".amount")
		if !isAmount {
			continue
		}
		amount, vendor := s.Count(prefix+key, 0), settings[name+".vendor"]
		switch {
		case amount == 0:
		case !isName(vendor + "/" + name):
			s.Fail(prefix+key, "needs "+prefix+name+".vendor, like nvidia.com")
		default:
			resources[vendor+"/"+name] = int64(amount)
		}
	}
	return resources
}
