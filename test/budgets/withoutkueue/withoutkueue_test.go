// Package withoutkueue tests budgets on a cluster that has neither Kueue nor Volcano.
package withoutkueue

import (
	"net/http"
	"strings"
	"testing"

	"github.com/matryer/is"

	"github.com/sparkwarden/sparkwarden/test/controlplane"
	"github.com/sparkwarden/sparkwarden/test/harness"
)

var cluster *harness.Cluster

func TestMain(m *testing.M) {
	harness.Main(m, &cluster, harness.Options{ControlPlane: controlplane.Options{NoKueue: true}})
}

func TestBudgetsNeedNoKueue(t *testing.T) {
	t.Parallel()
	for name, unqueued := range map[string]bool{"queue-label": false, "no-label": true} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			harness.ForEach(t, harness.Kinds, func(t *testing.T, kind harness.Kind) {
				is := is.New(t)
				env := cluster.NewEnv(t, harness.Quota{})
				env.Run("SPARKWARDEN_DRIVER_PDB=maxUnavailable: 0", "SPARKWARDEN_MASTER_PDB=maxUnavailable: 0")
				job := env.Submit(harness.Spec{
					Kind: kind, Name: "job", Executors: 3, Unqueued: unqueued, Unsuspended: true, Edit: harness.NoMinWorkers,
					Annotations: harness.BudgetAnnotations("maxUnavailable: 1", kind.Worker),
				})
				job.WaitBudget(kind.Head, 1, 0)
				job.WaitBudget(kind.Worker, 3, 1)
				job.HoldPods()
				job.Steer(func(behavior *harness.Behavior) { behavior.Unscheduled = true })
				is.Equal(env.Drain(job.Pods()...), 3)
				if !unqueued {
					job.WaitEvent("InvalidJob", "install Kueue")
				}

				job.ReleasePods()
				job.Succeed()
				job.WaitBudgets(0)
				is.Equal(env.Drain(job.Pods()...), 0)
				is.Equal(job.Runs(), 1)
			})
		})
	}
}

func TestVolcanoIsNoticedWhenItsCRDsAppear(t *testing.T) {
	is := is.New(t)
	env := cluster.NewEnv(t, harness.Quota{})
	warden := cluster.Run(t, "SPARKWARDEN_INTERVAL=300ms")
	warden.WaitPasses(1)
	status, _ := warden.Get("/readyz")
	is.Equal(status, http.StatusOK)
	_, scrape := warden.Get("/metrics")
	is.True(!strings.Contains(scrape, "sparkwarden_volcano"))

	crds, err := controlplane.CRDs(controlplane.VolcanoGroup)
	is.NoErr(err)
	is.NoErr(cluster.InstallCRDs(t.Context(), crds...))
	env.Eventually("the kind to be served", func() error {
		queues, err := controlplane.DecodeManifests(strings.NewReader("apiVersion: scheduling.volcano.sh/v1beta1\nkind: Queue\nmetadata: {name: team}"))
		is.NoErr(err)
		return env.Client.Create(t.Context(), queues[0])
	})
	env.Eventually("the Queue's series", func() error {
		series := warden.Metrics().Select("sparkwarden_volcano_queue_allocated", "queue=team", "resource=cpu")
		return harness.Expect(len(series) == 1, "there are %d", len(series))
	})
}
