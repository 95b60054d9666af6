package sharing

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/matryer/is"
	kueue "sigs.k8s.io/kueue/apis/kueue/v1beta2"

	"github.com/sparkwarden/sparkwarden/test/harness"
)

func strictFIFO(queue *kueue.ClusterQueue) { queue.Spec.QueueingStrategy = kueue.StrictFIFO }

// Each job needs 3 CPUs by its settings. The first has 4, so the second cannot start beside its driver.
func TestAMeshUnderStrictFIFO(t *testing.T) {
	t.Parallel()
	for name, first := range map[string]harness.AppSpec{
		"places that pay for one executor": {Name: "first"},
		"a place that pays for none":       {Name: "first", Executors: 1},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			env := cluster.NewEnv(t, harness.Quota{CPU: 3, Edit: strictFIFO})
			env.Govern()
			mesh(env, "executor")
			env.Run()
			first.Behavior = &harness.Behavior{Executors: new(0)}
			app := env.SparkSubmit(first)
			app.WaitPods(1, 0)
			second := env.SparkSubmit(harness.AppSpec{Name: "second"})
			env.Eventually("the second job to wait", func() error { return harness.Expect(len(second.Workloads()) == 1, "it does not") })
			app.Scale(1)
			app.WaitPods(2, 0)
			is.New(t).True(strings.Contains(env.Exec(nil, "explain", "first").Stdout, "requests 100m cpu more than"))
			app.Succeed()
			second.WaitPods(2, 1)
		})
	}
}

func TestAMeshedDriverTakesWhatItLacksFromItsExecutors(t *testing.T) {
	t.Parallel()
	env := cluster.NewEnv(t, harness.Quota{CPU: 3})
	env.Govern()
	mesh(env, "driver, executor")
	env.Run()
	job := env.Submit(harness.Spec{Kind: harness.KubeflowApplication, Name: "job"})
	job.WaitRunning(1)
	job.WaitEvent("PodLargerThanReserved", "driver job-driver requests 100m cpu more")
}

func TestDriversOfUnknownSizeDoNotFillTheQueue(t *testing.T) {
	t.Parallel()
	for _, cores := range []string{"1", "4"} {
		t.Run(cores+" cores an executor", func(t *testing.T) {
			t.Parallel()
			env := cluster.NewEnv(t, harness.Quota{CPU: 6})
			env.GovernWithoutConfigMaps()
			var apps []*harness.App
			for i := range 6 {
				apps = append(apps, env.SparkSubmit(harness.AppSpec{Name: fmt.Sprint("job-", i), Conf: map[string]string{"spark.executor.cores": cores}}))
			}
			env.Run()
			for len(apps) > 0 {
				var working int
				env.Eventually("some job to get an executor", func() error {
					working = slices.IndexFunc(apps, func(app *harness.App) bool { return app.ReadyPods("executor") > 0 })
					return harness.Expect(working >= 0, "none of the %d has one", len(apps))
				})
				apps[working].Succeed()
				apps = slices.Delete(apps, working, working+1)
			}
		})
	}
}
