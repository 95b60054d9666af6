// Package sparkpod builds driver and executor pods as Spark does, from its
// configuration and pod templates. It shares no code with Sparkwarden, so that
// one can be checked against the other.
package sparkpod

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
)

// ExecutorsAnnotation holds an Executors on a driver pod. Real Spark passes the
// same knowledge in ConfigMaps.
const ExecutorsAnnotation = "standin.sparkwarden.io/executors"

// Executors tells the stand-in driver what to create.
type Executors struct {
	Initial  int                    `json:"initial"`
	Template corev1.PodTemplateSpec `json:"template"`
}

// Submission is what spark-submit is given.
type Submission struct {
	Conf             map[string]string
	Driver, Executor corev1.PodTemplateSpec
	// Python and R applications get a larger memory overhead.
	Python, R bool
}

// DriverPod returns the driver, annotated with the executors that it will create.
func (s Submission) DriverPod() (*corev1.Pod, error) {
	conf := &settings{values: s.Conf}
	id := "spark-" + strings.ToLower(rand.Text())
	driver := s.template(conf, "driver", id, s.Driver)
	executors, err := json.Marshal(Executors{Initial: initialExecutors(conf), Template: s.template(conf, "executor", id, s.Executor)})
	if err := errors.Join(err, conf.err); err != nil {
		return nil, err
	}
	pod := &corev1.Pod{ObjectMeta: driver.ObjectMeta, Spec: driver.Spec}
	pod.Name, pod.Namespace = s.Conf["spark.kubernetes.driver.pod.name"], s.Conf["spark.kubernetes.namespace"]
	pod.Annotations[ExecutorsAnnotation] = string(executors)
	return pod, nil
}

func initialExecutors(conf *settings) int {
	if master := conf.values["spark.master"]; strings.HasPrefix(master, "local") || strings.HasPrefix(master, "spark://") {
		return 0
	}
	if conf.values["spark.dynamicAllocation.enabled"] != "true" {
		return int(conf.number("spark.executor.instances", 2))
	}
	return int(max(conf.number("spark.executor.instances", 0),
		conf.number("spark.dynamicAllocation.minExecutors", 0), conf.number("spark.dynamicAllocation.initialExecutors", 0)))
}

func (s Submission) template(conf *settings, role, id string, given corev1.PodTemplateSpec) corev1.PodTemplateSpec {
	pod, prefix := *given.DeepCopy(), "spark.kubernetes."+role+"."
	pod.Labels = conf.overlay(pod.Labels, prefix+"label.")
	pod.Labels["spark-role"], pod.Labels["spark-app-selector"] = role, id
	pod.Annotations = conf.overlay(pod.Annotations, prefix+"annotation.")
	pod.Spec.NodeSelector = conf.overlay(conf.overlay(pod.Spec.NodeSelector, "spark.kubernetes.node.selector."), prefix+"node.selector.")
	pod.Spec.SchedulerName = cmp.Or(s.Conf[prefix+"scheduler.name"], s.Conf["spark.kubernetes.scheduler.name"], pod.Spec.SchedulerName)
	pod.Spec.RestartPolicy = corev1.RestartPolicyNever

	if len(pod.Spec.Containers) == 0 {
		pod.Spec.Containers = []corev1.Container{{}}
	}
	named := slices.IndexFunc(pod.Spec.Containers, func(c corev1.Container) bool { return c.Name == s.Conf[prefix+"podTemplateContainerName"] })
	spark := &pod.Spec.Containers[max(named, 0)]
	spark.Name = cmp.Or(spark.Name, "spark-kubernetes-"+role)
	spark.Image = cmp.Or(s.Conf[prefix+"container.image"], s.Conf["spark.kubernetes.container.image"], spark.Image, "spark")

	cpu, err := resource.ParseQuantity(cmp.Or(s.Conf[prefix+"request.cores"], s.Conf["spark."+role+".cores"], "1"))
	conf.fail("the cores of the "+role, err)
	memory := *resource.NewQuantity(s.memory(conf, role)<<20, resource.BinarySI)
	spark.Resources.Requests = with(spark.Resources.Requests, corev1.ResourceList{corev1.ResourceCPU: cpu, corev1.ResourceMemory: memory})
	spark.Resources.Limits = with(spark.Resources.Limits, corev1.ResourceList{corev1.ResourceMemory: memory})
	return pod
}

// memory is the request of Spark's container in MiB.
func (s Submission) memory(conf *settings, role string) int64 {
	prefix, factor := "spark."+role+".", 0.1
	if s.Python || s.R {
		factor = 0.4
	}
	factor = conf.number(prefix+"memoryOverheadFactor", conf.number("spark.kubernetes.memoryOverheadFactor", factor))
	heap := conf.mebibytes(prefix+"memory", "m", 1024)
	total := heap + conf.mebibytes(prefix+"memoryOverhead", "m", max(int64(factor*float64(heap)), conf.mebibytes(prefix+"minMemoryOverhead", "m", 384)))
	if role == "executor" && s.Conf["spark.memory.offHeap.enabled"] == "true" {
		total += conf.mebibytes("spark.memory.offHeap.size", "b", 0)
	}
	if role == "executor" && s.Python {
		total += conf.mebibytes("spark.executor.pyspark.memory", "m", 0)
	}
	return total
}

func with(base, over corev1.ResourceList) corev1.ResourceList {
	merged := corev1.ResourceList{}
	maps.Copy(merged, base)
	maps.Copy(merged, over)
	return merged
}

// settings reads Spark's configuration and collects what is wrong with it.
type settings struct {
	values map[string]string
	err    error
}

func (s *settings) fail(key string, err error) {
	if err != nil {
		s.err = errors.Join(s.err, fmt.Errorf("%s: %w", key, err))
	}
}

func (s *settings) number(key string, fallback float64) float64 {
	text, set := s.values[key]
	if !set {
		return fallback
	}
	value, err := strconv.ParseFloat(text, 64)
	s.fail(key, err)
	return value
}

var sizePattern = regexp.MustCompile(`^(\d+)(?:([bkmgtp])b?)?$`)

func (s *settings) mebibytes(key, bareUnit string, fallback int64) int64 {
	text, set := s.values[key]
	if !set {
		return fallback
	}
	match := sizePattern.FindStringSubmatch(strings.ToLower(strings.TrimSpace(text)))
	if match == nil {
		s.fail(key, fmt.Errorf("%q is not a size", text))
		return 0
	}
	value, err := strconv.ParseInt(match[1], 10, 64)
	s.fail(key, err)
	return value << (10 * strings.Index("bkmgtp", cmp.Or(match[2], bareUnit))) >> 20
}

// overlay returns base with the settings under prefix on top.
func (s *settings) overlay(base map[string]string, prefix string) map[string]string {
	merged := map[string]string{}
	maps.Copy(merged, base)
	for key, value := range s.values {
		if name, found := strings.CutPrefix(key, prefix); found {
			merged[name] = value
		}
	}
	return merged
}
