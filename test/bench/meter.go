package main

import (
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"
	kueue "sigs.k8s.io/kueue/apis/kueue/v1beta2"

	"github.com/sparkwarden/sparkwarden/test/harness"
	"github.com/sparkwarden/sparkwarden/test/standin"
)

// meter follows one Env's pods, Workloads and ClusterQueue by watch.
type meter struct {
	mu                       sync.Mutex
	used, reserved, reported integral
	gatedSince               map[string]time.Time
	counts                   reading
}

// reading has CPU-seconds, and what they cost.
type reading struct {
	// used counts a pod from when it is free of gates until it has ended or is gone.
	used float64
	// reserved comes from the Workloads. reported is Kueue's own sum of them, which lags.
	reserved, reported float64
	mostWorkloads      int
	gateWaits          samples
	neverPassed        int
}

func newMeter(env *harness.Env) *meter {
	m := &meter{gatedSince: map[string]time.Time{}}
	follow(m, env, &corev1.Pod{}, &m.used, usedCPU, m.noteGate)
	follow(m, env, &kueue.ClusterQueue{}, &m.reported, reportedCPU, nil)
	follow(m, env, &kueue.Workload{}, &m.reserved, reservedCPU, func(*kueue.Workload, bool) {
		m.counts.mostWorkloads = max(m.counts.mostWorkloads, len(m.reserved.levels))
	})
	return m
}

func follow[O client.Object](m *meter, env *harness.Env, kind O, sum *integral, cpu func(O) float64, also func(object O, gone bool)) {
	sum.levels = map[string]float64{}
	harness.Watch(env.T, env.Cluster, kind, func(object O, gone bool) {
		if object.GetNamespace() != env.Namespace && object.GetName() != env.Namespace {
			return
		}
		m.mu.Lock()
		defer m.mu.Unlock()
		sum.advance()
		if sum.levels[object.GetName()] = cpu(object); gone {
			delete(sum.levels, object.GetName())
		}
		if also != nil {
			also(object, gone)
		}
	})
}

func (m *meter) noteGate(pod *corev1.Pod, gone bool) {
	since, known := m.gatedSince[pod.Name]
	switch gated := len(pod.Spec.SchedulingGates) > 0; {
	case gated && gone:
		m.counts.neverPassed++
		delete(m.gatedSince, pod.Name)
	case gated && !known:
		m.gatedSince[pod.Name] = time.Now()
	case !gated && known:
		m.counts.gateWaits = append(m.counts.gateWaits, time.Since(since))
		delete(m.gatedSince, pod.Name)
	}
}

func (m *meter) reset() {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, sum := range []*integral{&m.used, &m.reserved, &m.reported} {
		sum.total, sum.until = 0, time.Now()
	}
	m.counts = reading{mostWorkloads: len(m.reserved.levels)}
}

func (m *meter) read() reading {
	m.mu.Lock()
	defer m.mu.Unlock()
	r := m.counts
	r.used, r.reserved, r.reported = m.used.advance(), m.reserved.advance(), m.reported.advance()
	r.gateWaits, r.neverPassed = slices.Clone(r.gateWaits), r.neverPassed+len(m.gatedSince)
	return r
}

// integral adds up the levels of some objects over time.
type integral struct {
	levels map[string]float64
	total  float64
	until  time.Time
}

func (i *integral) advance() float64 {
	now := time.Now()
	for _, level := range i.levels {
		i.total += level * now.Sub(i.until).Seconds()
	}
	i.until = now
	return i.total
}

func usedCPU(pod *corev1.Pod) (cpu float64) {
	if !standin.Live(pod) || len(pod.Spec.SchedulingGates) > 0 {
		return 0
	}
	for _, container := range pod.Spec.Containers {
		cpu += container.Resources.Requests.Cpu().AsApproximateFloat64()
	}
	return cpu
}

// reservedCPU counts as Kueue does: the granted pods, or those not reclaimed if they are fewer.
func reservedCPU(workload *kueue.Workload) (cpu float64) {
	if workload.Status.Admission == nil || harness.Is(workload, kueue.WorkloadFinished) {
		return 0
	}
	left := map[kueue.PodSetReference]int32{}
	for _, set := range workload.Spec.PodSets {
		left[set.Name] = set.Count
	}
	for _, reclaimed := range workload.Status.ReclaimablePods {
		left[reclaimed.Name] -= reclaimed.Count
	}
	for _, set := range workload.Status.Admission.PodSetAssignments {
		if granted := ptr.Deref(set.Count, 0); granted > 0 {
			cpu += set.ResourceUsage.Cpu().AsApproximateFloat64() * float64(min(granted, left[set.Name])) / float64(granted)
		}
	}
	return cpu
}

func reportedCPU(queue *kueue.ClusterQueue) (cpu float64) {
	for _, flavor := range queue.Status.FlavorsReservation {
		for _, usage := range flavor.Resources {
			if usage.Name == corev1.ResourceCPU {
				cpu += usage.Total.AsApproximateFloat64()
			}
		}
	}
	return cpu
}
