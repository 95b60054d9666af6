// Command demo tells a short story with the real binary on a real control plane.
package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	kueue "sigs.k8s.io/kueue/apis/kueue/v1beta2"

	"github.com/sparkwarden/sparkwarden/test/controlplane"
	"github.com/sparkwarden/sparkwarden/test/harness"
)

func main() { harness.Script(story) }

func story(t harness.T) {
	fmt.Println("Starting etcd, Kubernetes, Kueue and Kubeflow's Spark operator on loopback. Pods are simulated.")
	options := harness.Options{ControlPlane: controlplane.Options{Kueue: controlplane.KueueOptions{Visibility: true}}}
	env := harness.Start(t, options).NewEnv(t, harness.Quota{Name: "etl", CPU: 8})
	d := demo{env, env.Run()}

	d.say("The queue has 8 CPUs, and two jobs want 5 each. One starts and one waits.")
	nightly := env.Submit(harness.Spec{Kind: harness.KubeflowApplication, Name: "nightly", Executors: 4, Annotations: harness.BudgetAnnotations("maxUnavailable: 0", "driver")})
	nightly.WaitRunning(4)
	report := env.Submit(harness.Spec{Kind: harness.ApacheApplication, Name: "report", Executors: 4})
	report.WaitEvent("KueueAdmissionPending", "waiting for quota")
	d.status(states{"nightly": "running", "report": "queued"})
	env.WaitReservedCPU(5)
	d.show("queues", "etl/report")

	d.say("The running job asked for its driver to be protected, so its node cannot be drained.")
	nightly.WaitBudget("driver", 1, 0)
	d.show("explain node/"+nightly.Pods("driver")[0].Spec.NodeName, "cannot drain")

	d.say("The first one finishes, and the second takes its quota.")
	nightly.Succeed()
	report.WaitRunning(4)
	d.status(states{"nightly": "finished", "report": "running"})
	nightly.Delete()

	d.say("An urgent job preempts it. One executor is slow to die, so its quota is not handed over yet.")
	report.HoldPods(report.Pods("executor")[0].Name)
	urgent := env.Submit(harness.Spec{Kind: harness.KubeflowApplication, Name: "urgent", Executors: 7, Priority: harness.HighPriority})
	env.WaitReservedCPU(1)
	d.status(states{"report": "stopping", "urgent": "queued"})
	d.metrics("evicted_quota_hold_seconds")

	d.say("The executor goes. The urgent job starts, and its victim is back in the queue.")
	report.ReleasePods()
	urgent.WaitRunning(7)
	d.status(states{"report": "queued", "urgent": "running"})

	d.say("Its owner asks what happened, and who has the quota now.")
	d.show("explain etl/report", "job etl/urgent", "position 1", "insufficient")
	urgent.Succeed()
	report.WaitRunning(4)
	urgent.Delete()

	d.say("After the urgent job, the report runs again, until someone pauses it.")
	d.do("pause etl/report")
	report.WaitStopped()
	d.status(states{"report": "deactivated"})

	d.say("Resumed, it is queued and started anew.")
	d.do("resume etl/report")
	report.WaitRunning(4)
	d.status(states{"report": "running"})
	report.Succeed()
	report.WaitWorkload(kueue.WorkloadFinished)
	report.Delete()

	d.say("A job with dynamic allocation may grow to 100 executors, but reserves only its driver and its minimum.")
	elastic := env.Submit(harness.Spec{Kind: harness.KubeflowApplication, Name: "elastic", Dynamic: &harness.Range{Min: 1, Max: 100}})
	elastic.WaitRunning(1)
	env.WaitReservedCPU(2)
	d.status(states{"elastic": "running"})

	d.say("Spark asks for 12 executors. Quota allows 7, and the others wait behind a scheduling gate.")
	elastic.Scale(12)
	elastic.WaitRunning(7)
	env.WaitReservedCPU(8)
	d.status(states{"elastic": "running"})

	d.say("Spark shrinks to 2, and a waiting standalone cluster takes the quota that comes back.")
	shared := env.Submit(harness.Spec{Kind: harness.ApacheCluster, Name: "shared", Executors: 4})
	shared.WaitEvent("KueueAdmissionPending", "waiting for quota")
	elastic.Scale(2)
	elastic.WaitRunning(2)
	shared.WaitRunning(4)
	d.status(states{"elastic": "running", "shared": "running"})

	elastic.Delete()
	shared.Delete()
	env.WaitReservedCPU(0)
	d.governed()

	d.say("Is the cluster set up well? Almost: this one lacks a policy, and its Sparkwarden runs outside it.")
	d.do("check")

	d.say("What Prometheus would scrape now, in part:")
	d.metrics("jobs", "quota_held", "admission_latency_seconds_count", "admission_latency_seconds_sum", "quota_release_seconds_count")
	fmt.Println("\nThat is all. `make sandbox` keeps such a cluster running for jobs of your own.")
}

type demo struct {
	env    *harness.Env
	warden *harness.Sparkwarden
}

// states gives the state of each job, by name.
type states map[string]string

func (d demo) say(text string) { fmt.Printf("\n# %s\n", text) }

// status prints `sparkwarden status` once it agrees with the story.
func (d demo) status(want states) {
	d.env.Eventually(fmt.Sprint("the states ", want), func() error {
		var jobs []struct{ Name, State string }
		if err := json.Unmarshal([]byte(d.output("status", "-o", "json")), &jobs); err != nil {
			return err
		}
		got := states{}
		for _, job := range jobs {
			got[job.Name] = job.State
		}
		return harness.Expect(maps.Equal(got, want), "they are %v", got)
	})
	d.do("status")
}

// do runs a command once, and prints it.
func (d demo) do(line string) {
	fmt.Printf("$ sparkwarden %s\n%s", line, d.output(strings.Fields(line)...))
}

// show prints a command that only looks, once its output has these texts.
func (d demo) show(line string, texts ...string) {
	var output string
	d.env.Eventually(fmt.Sprintf("%s to say %q", line, texts), func() error {
		output = d.output(strings.Fields(line)...)
		return harness.Expect(!slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(output, text) }), "it says:\n%s", output)
	})
	fmt.Printf("$ sparkwarden %s\n%s", line, output)
}

// exec acts as an administrator at an 80-column terminal.
func (d demo) exec(args ...string) harness.Result {
	return d.env.Cluster.Exec(d.env.T, []string{"KUBECONFIG=" + d.env.Cluster.Kubeconfig, "COLUMNS=80"}, args...)
}

func (d demo) output(args ...string) string {
	result := d.exec(args...)
	harness.Must(d.env.T, harness.Expect(result.Code == 0, "sparkwarden %v failed: %s", args, result.Stderr))
	return result.Stdout
}

func (d demo) metrics(names ...string) {
	d.warden.WaitPasses(1)
	_, scrape := d.warden.Get("/metrics")
	fmt.Printf("$ curl %s/metrics\n", d.warden.URL)
	for _, name := range names {
		for line := range strings.Lines(scrape) {
			if strings.HasPrefix(line, "sparkwarden_"+name+"{") {
				fmt.Print(line)
			}
		}
	}
}
