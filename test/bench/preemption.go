package main

import (
	"fmt"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/sparkwarden/sparkwarden/test/controlplane"
	"github.com/sparkwarden/sparkwarden/test/harness"
	"github.com/sparkwarden/sparkwarden/test/standin"
)

// preemption lets an elastic job fill its queue, and counts the executors that preemptors cost it.
func preemption(t harness.T, o options) (sections []section) {
	for _, size := range []int{30, 1000} {
		sections = append(sections, within(t, func(t harness.T) section { return preemptionsOf(t, max(10, o.scaled(size))) }))
	}
	return sections
}

func preemptionsOf(t harness.T, size int) section {
	cluster := harness.Start(t, harness.Options{ControlPlane: controlplane.Options{NoKubeflow: true}})
	cluster.Run(t)
	env := newEnv(t, cluster)
	cluster.AddNodes(t, size, harness.Node{})
	env.SetCPU("default", 1+size)
	job := env.Submit(harness.Spec{Kind: harness.ApacheApplication, Name: "elastic", Dynamic: &harness.Range{Min: 1}})
	executors := watchExecutors(t, cluster, job)
	job.WaitRunning(1)
	began := time.Now()
	job.Scale(size)
	executors.wait(size)

	s := section{title: fmt.Sprintf("Executors lost over executors needed, for a job of %d", size)}
	s.note("growth", "%.0f s, into %d Workloads", time.Since(began).Seconds(), len(job.Workloads()))
	for _, needed := range sets.List(sets.New(2, max(2, size/10), size/3)) {
		before := executors.wait(size)
		taker := env.Submit(harness.Spec{Kind: job.Kind, Name: fmt.Sprint("needs-", needed), Executors: needed - 1, Priority: harness.HighPriority})
		watchExecutors(t, cluster, taker).wait(needed - 1)
		lost := before.Difference(executors.wait(size - needed)).Len()
		s.note(fmt.Sprintf("%d needed", needed), "%d lost, %.2f x", lost, float64(lost)/float64(needed))
		s.atMost(fmt.Sprintf("lost beyond those %d", needed), float64(lost-needed), float64(max(2, size/10)), "%.0f")
		taker.Delete()
	}
	return s
}

// readyExecutors follows a job's by watch, since listing a thousand pods again and again would slow the job down.
type readyExecutors struct {
	t    harness.T
	mu   sync.Mutex
	uids sets.Set[types.UID]
}

func watchExecutors(t harness.T, cluster *harness.Cluster, job *harness.Job) *readyExecutors {
	r := &readyExecutors{t: t, uids: sets.New[types.UID]()}
	harness.Watch(t, cluster, &corev1.Pod{}, func(pod *corev1.Pod, gone bool) {
		r.mu.Lock()
		defer r.mu.Unlock()
		if id, _ := standin.JobOf(pod); id == job.JobID && pod.Labels[standin.RoleLabel] == job.Kind.Worker && !gone && standin.Ready(pod) {
			r.uids.Insert(pod.UID)
		} else {
			r.uids.Delete(pod.UID)
		}
	})
	return r
}

// wait returns them once there are exactly that many.
func (r *readyExecutors) wait(count int) (uids sets.Set[types.UID]) {
	harness.EventuallyWithin(r.t, 10*time.Minute, fmt.Sprintf("%d ready executors", count), func() error {
		r.mu.Lock()
		defer r.mu.Unlock()
		uids = r.uids.Clone()
		return harness.Expect(uids.Len() == count, "there are %d", uids.Len())
	})
	return uids
}
