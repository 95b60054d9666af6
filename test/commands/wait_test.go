package commands

import (
	"testing"

	"github.com/matryer/is"

	"github.com/sparkwarden/sparkwarden/test/harness"
)

func TestWaitExitsWithTheOutcome(t *testing.T) {
	bothWays(t, func(t *testing.T, env *harness.Env, w way) {
		is, tenant := is.New(t), viewer(env)
		follow := func(name string) *harness.Sparkwarden {
			waiter := cluster.Spawn(t, tenant.environ(), "wait", name)
			env.Eventually("wait to see the job run", func() error { return tenant.lacks(waiter.Log(), "running with 2 executors") })
			return waiter
		}
		victim := w.submit(env, "victim", nil, nil)
		waitExecutors(env, victim, 2)
		victims := follow("victim")
		tenant.gets("wait victim --timeout 1ms", 4, "has not ended")

		urgent := w.submit(env, "urgent", priority(harness.HighPriority), nil)
		waitExecutors(env, urgent, 2)
		urgents := follow("urgent")
		urgent.Succeed()
		is.Equal(urgents.Wait(), 0)

		job, requeued := victim.(*harness.Job)
		if !requeued {
			is.Equal(victims.Wait(), 3)
			tenant.gets("wait victim", 3, "preempted for job NS/urgent")
			return
		}
		job.WaitRunning(2)
		job.Fail()
		is.Equal(victims.Wait(), 1)
	})
}
