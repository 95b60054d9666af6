package soak

import (
	"fmt"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"
	kueue "sigs.k8s.io/kueue/apis/kueue/v1beta2"

	"github.com/sparkwarden/sparkwarden/test/harness"
)

func TestEvictionOvertakesABurst(t *testing.T) {
	t.Parallel()
	const burst = 500
	env, victim := withJob(t)
	first := env.Run()
	victim.WaitRunning(2)
	evicted := victim.WaitWorkload(kueue.WorkloadPodsReady)
	first.Kill()
	for i := range burst {
		env.Create(harness.Spec{Kind: harness.ApacheApplication, Name: fmt.Sprint("burst-", i), Priority: harness.LowPriority}.Object(env.Namespace))
	}

	// queuedBefore has, for each write of the eviction, how many of the burst's Workloads went ahead of it.
	var queuedBefore sync.Map
	var queued atomic.Int64
	// A slow API server makes the burst last on any machine.
	slow := time.Tick(100 * time.Millisecond)
	env.Run(proxy(t, func(c *call) {
		switch {
		case createsWorkload(c) && c.mentions("burst-"):
			select {
			case <-slow:
				queued.Add(1)
			case <-c.Context().Done():
			}
		case c.Method == http.MethodPatch && c.name == victim.Name:
			queuedBefore.Store("suspension", queued.Load())
		case c.Method == http.MethodDelete && c.name == evicted.Name:
			queuedBefore.Store("release", queued.Load())
		}
		c.forward()
	}))

	env.Eventually("the burst to begin", func() error { return harness.Expect(queued.Load() > 0, "it has not") })
	preemptor := &kueue.Workload{Spec: kueue.WorkloadSpec{QueueName: harness.LocalQueue, PodSets: evicted.Spec.PodSets}}
	preemptor.Namespace, preemptor.Name = env.Namespace, "preemptor"
	env.Create(preemptor)
	env.Eventually("the preemptor to be admitted", func() error {
		harness.Must(t, env.Client.Get(t.Context(), client.ObjectKeyFromObject(preemptor), preemptor))
		return harness.Expect(harness.Is(preemptor, kueue.WorkloadAdmitted), "it is not")
	})
	for _, write := range []string{"suspension", "release"} {
		ahead, written := queuedBefore.Load(write)
		t.Logf("%v of %d new jobs were queued before the %s", ahead, burst, write)
		if !written || ahead.(int64) >= burst {
			t.Errorf("the %s did not overtake the burst", write)
		}
	}
}
