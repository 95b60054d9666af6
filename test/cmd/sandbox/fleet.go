package main

import (
	"fmt"
	"slices"
	"time"

	"github.com/sparkwarden/sparkwarden/test/harness"
)

const fleetWelcome = `
The manager and its workers are running. Press Ctrl-C to remove them. In another terminal:

  export KUBECONFIG=%s
  kubectl apply -f %s
  %s status

Each worker has 8 CPUs in the queue "batch" of the namespace "default". Their kubeconfigs:

`

// runFleet never returns.
func runFleet(t harness.T, count int, runFor time.Duration) {
	fmt.Printf("Starting %d control planes on loopback.\n", 1+count)
	manager := harness.StartManager(t, harness.Options{}, time.Minute)
	var workers []harness.Worker
	for i := range count {
		worker := manager.AddWorker(t, fmt.Sprint("worker-", i+1), harness.Options{Behavior: harness.Behavior{RunFor: runFor}})
		worker.Run(t, ownSettings()...)
		workers = append(workers, worker)
	}
	env, _ := manager.NewDispatchingEnv(t, harness.Quota{Name: "default", CPU: 8}, workers...)
	warden := manager.Run(t, ownSettings()...)
	samples := writeSamples(env, runFor, slices.Repeat([]harness.Kind{harness.KubeflowApplication}, count+1)...)
	fmt.Printf(fleetWelcome, manager.Kubeconfig, samples, manager.Binary(t))
	for _, worker := range workers {
		fmt.Printf("  %s: %s\n", worker.Name, worker.Kubeconfig)
	}
	<-warden.Exited()
	t.Fatalf("Sparkwarden ended by itself")
}
