package main

import (
	"cmp"
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/sparkwarden/sparkwarden/test/harness"
	"github.com/sparkwarden/sparkwarden/test/standin"
)

// idleTime is how long an elastic job keeps executors that it has no task for.
const idleTime = taskTime / 3

// progress plays one job's work on the pods that it really has.
type progress struct {
	tracedJob
	*harness.Job
	elastic                      bool
	submitted, started, finished time.Time

	// driver is that of the present run. Another begins the work again.
	driver types.UID
	// unstarted are the stage's tasks that wait. running has how far each of the others has got, the newest last.
	stage, unstarted int
	running          []time.Duration
	// done is the work of the present run, and repeated all that was lost.
	done, repeated time.Duration
	wanted         int
	busySince      time.Time
}

// advance moves the work on by one tick. It reports how many pods work, and whether any work waits.
func (p *progress) advance(now time.Time, tick time.Duration, pods readyPods) (working int, waits bool) {
	if pods.driver != p.driver {
		p.repeated += p.done
		p.driver, p.stage, p.unstarted, p.running, p.done = pods.driver, 0, p.stages[0], nil, 0
	}
	if p.driver == "" {
		return 0, true
	}
	p.started = cmp.Or(p.started, now)
	for len(p.running) > pods.executors {
		lost := p.running[len(p.running)-1]
		p.running, p.unstarted, p.done, p.repeated = p.running[:len(p.running)-1], p.unstarted+1, p.done-lost, p.repeated+lost
	}
	for i := range p.running {
		p.running[i], p.done = p.running[i]+tick, p.done+tick
	}
	p.running = slices.DeleteFunc(p.running, func(ran time.Duration) bool { return ran >= taskTime })
	if len(p.running)+p.unstarted == 0 {
		if p.stage++; p.stage == len(p.stages) {
			p.finished = now
			return 1, false
		}
		p.unstarted = p.stages[p.stage]
	}
	for p.unstarted > 0 && len(p.running) < pods.executors {
		p.running, p.unstarted = append(p.running, 0), p.unstarted-1
	}
	return 1 + len(p.running), p.unstarted > 0
}

// rescale reports whether dynamic allocation would now want another number of executors.
func (p *progress) rescale(now time.Time) bool {
	needed := max(1, len(p.running)+p.unstarted)
	if needed >= p.wanted {
		p.busySince = now
	}
	if !p.elastic || needed == p.wanted || needed < p.wanted && now.Sub(p.busySince) < idleTime {
		return false
	}
	p.wanted, p.busySince = needed, now
	return true
}

// readyPods are those of one job.
type readyPods struct {
	driver    types.UID
	executors int
}

// watchReady returns a way to count every job's.
func watchReady(t harness.T, cluster *harness.Cluster) func() map[standin.JobID]readyPods {
	var ready sync.Map
	harness.Watch(t, cluster, &corev1.Pod{}, func(pod *corev1.Pod, gone bool) {
		if !gone && standin.Ready(pod) {
			ready.Store(pod.UID, pod)
		} else {
			ready.Delete(pod.UID)
		}
	})
	return func() map[standin.JobID]readyPods {
		byJob := map[standin.JobID]readyPods{}
		for _, value := range ready.Range {
			pod := value.(*corev1.Pod)
			id, _ := standin.JobOf(pod)
			pods := byJob[id]
			if pod.Labels[standin.RoleLabel] == id.Kind.Head {
				pods.driver = pod.UID
			} else {
				pods.executors++
			}
			byJob[id] = pods
		}
		return byJob
	}
}
