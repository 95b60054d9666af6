package commands

import (
	"strings"
	"testing"

	"github.com/matryer/is"
	kueue "sigs.k8s.io/kueue/apis/kueue/v1beta2"

	"github.com/sparkwarden/sparkwarden/test/harness"
)

func TestQueuesShowBorrowingByNamespace(t *testing.T) {
	t.Parallel()
	is := is.New(t)
	env := cluster.NewEnv(t, harness.Quota{Name: "etl", CPU: 4, Edit: func(queue *kueue.ClusterQueue) { queue.Spec.CohortName = "data" }})
	guest := cluster.NewEnv(t, harness.Quota{Name: "ml", CPU: 4, Edit: func(queue *kueue.ClusterQueue) {
		queue.Spec.CohortName, queue.Spec.ResourceGroups[0].Flavors[0].Name = "data", "etl-default"
	}})
	guest.Apply(`{apiVersion: kueue.x-k8s.io/v1beta2, kind: LocalQueue, metadata: {name: shared}, spec: {clusterQueue: etl}}`)
	cluster.Run(t, "SPARKWARDEN_NAMESPACES=etl,ml")
	shared := map[string]string{"kueue.x-k8s.io/queue-name": "shared"}
	env.Submit(harness.Spec{Kind: harness.ApacheCluster, Name: "ours"}).WaitRunning(2)
	guest.Submit(harness.Spec{Kind: harness.ApacheApplication, Name: "theirs", Executors: 4, Labels: shared}).WaitRunning(4)
	guest.Submit(harness.Spec{Kind: harness.ApacheApplication, Name: "next", Labels: shared}).WaitWorkload()
	env.Submit(harness.Spec{Kind: harness.ApacheApplication, Name: "last", Priority: harness.LowPriority}).WaitWorkload()
	env.WaitReservedCPU(8)

	admin, tenant := administrator(env), viewer(env)
	fitsTheTerminal(t, admin.gets("queues etl", 0, "ClusterQueue etl, in cohort data",
		"etl-default cpu 4 8 4 [##########++++++++++] etl 3 [########............] ml 5 [#############.......]", "ml/next 0", "etl/last -100"))
	admin.gets("queues", 0, "ClusterQueue ml", "etl-default cpu 4 0 0 [....................]")
	admin.gets("queues nonesuch", 1, `no ClusterQueue "nonesuch"`)
	admin.awaits("explain etl/last", 0, "position 2", "1 ml/next", "ml/theirs etl 0 5 cpu")
	type quota struct {
		Flavor, Resource, Nominal, Held, Borrowed string
		Namespaces                                map[string]string
	}
	is.Equal(asJSON[[]struct{ Quotas []quota }](admin, "queues etl")[0].Quotas[0], quota{"etl-default", "cpu", "4", "8", "4", map[string]string{"etl": "3", "ml": "5"}})

	// Nothing of the other namespace shows, but that it is there.
	own := tenant.gets("queues", 0, "Other namespaces are left out", "etl-default cpu ? 3 ?", "etl/last")
	own += tenant.gets("explain last", 0, "position 2", "behind 1 Workload in queues", "etl/ours")
	is.True(!strings.Contains(own, "ml/"))
}
