package main

import (
	"fmt"

	kueue "sigs.k8s.io/kueue/apis/kueue/v1beta2"

	"github.com/sparkwarden/sparkwarden/test/controlplane"
	"github.com/sparkwarden/sparkwarden/test/harness"
)

// contender is what queues Kubeflow's applications: Sparkwarden, Kueue's own integration, or a bare client.
type contender struct{ integration, bare bool }

// arena is a new control plane for one contender. It has no operator, since the race ends before a job runs.
type arena struct {
	*harness.Env
	starts    *starts
	submitted int
}

// enter returns once the contender has started one job, so that no timing includes its own start.
func (c contender) enter(t harness.T) *arena {
	options := controlplane.Options{NoKubeflow: true, Kueue: controlplane.KueueOptions{SparkIntegration: c.integration}}
	cluster := harness.Start(t, harness.Options{ControlPlane: options, NoStandIns: true})
	a := &arena{Env: newEnv(t, cluster), starts: watchStarts(t, cluster)}
	var warden *harness.Sparkwarden
	if !c.integration {
		// Kueue is an administrator here, whom the API server never throttles, so Sparkwarden is one too.
		warden = cluster.Run(t, "KUBECONFIG="+cluster.Kubeconfig)
	}
	a.submit(1)
	a.starts.wait(a.submitted)
	if c.bare {
		warden.Kill()
		a.queueBarely()
	}
	return a
}

func (a *arena) submit(count int) {
	inParallel(count, func(i int) {
		a.Create(harness.Spec{Kind: harness.KubeflowApplication, Name: fmt.Sprintf("job-%05d", a.submitted+i)}.Object(a.Namespace))
	})
	a.submitted += count
}

// checkAdmitted makes sure that no job got past the queue.
func (a *arena) checkAdmitted() {
	var workloads kueue.WorkloadList
	a.List(&workloads)
	admitted := 0
	for _, workload := range workloads.Items {
		if harness.Is(&workload, kueue.WorkloadAdmitted) {
			admitted++
		}
	}
	if admitted != a.submitted {
		a.T.Fatalf("%d jobs started on %d admitted Workloads", a.submitted, admitted)
	}
}
