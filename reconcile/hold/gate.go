package hold

import (
	"slices"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/placement"
	"github.com/sparkwarden/sparkwarden/reconcile/rules"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

// Gate holds an App by the scheduling gate on its leader.
type Gate struct {
	*App
	// Pods leave out a leader that is held, as a suspended resource has none.
	Pods rules.Pods
	// Own is the job's Workload, or nil; OwnName is its name.
	Own     *kueue.Workload
	OwnName string
	// Launcher is the resource whose operator made the pods, or nil.
	Launcher   *spark.Job
	Cluster    *rules.Cluster
	ConfigMaps func(name string) *spark.ConfigMap
}

// Held reports whether the leader waits at the gate.
func (a *App) Held() bool { return a.Leader != nil && a.Leader.Gated != nil && !a.ended() }

// startedOn names the Workload on which we let the leader in, or is empty.
func (a *App) startedOn() string {
	if a.Leader == nil || a.Leader.Gated != nil {
		return ""
	}
	return a.Leader.Labels[spark.WorkloadLabel]
}

// Observe reads all from the pods.
func (g *Gate) Observe(own *kueue.Workload) rules.Run {
	run := rules.Run{
		Fixed: true, Held: g.Held(), Altered: g.Held(), GatesWorkers: true, EverStarted: g.startedOn() != "",
		OnAdmission: own != nil && own.Name == g.startedOn() && own.Is(kueue.Admitted),
		Retry:       "delete the pod, and submit the job again",
	}
	run.GrowsOnly = !run.Held && !run.EverStarted
	switch leader := g.Leader; {
	case leader == nil:
		run.Ended = rules.Is(len(g.Pods.Live) == 0)
	case g.ended():
		run.Ended = rules.Yes
		run.Outcome = rules.Outcome{At: leader.Deleted, Failed: leader.Terminated && !leader.Succeeded || !leader.Exited, Deleted: leader.Deleting()}
	case run.Held && own == nil:
		_, run.Sizing = g.size()
	case run.Held:
	case g.Kind == spark.Connect:
		run.StopMeans = "its server is deleted, which ends its sessions; the operator's next server waits for quota"
	default:
		run.StopMeans = "its driver is deleted, which ends the job for good, and yet spark-submit exits 0"
	}
	run.Acknowledged = run.Held || run.Ended == rules.Yes
	return run
}

// Start is one patch of the leader. Each worker gets its place when it appears.
func (g *Gate) Start(admission rules.Admission, why string) (rules.Write, error) {
	info, err := placement.InDomain(g.Leader.Pod, admission.Workload, admission.Leader)
	write := rules.Enter(g.Leader.Pod, admission.Workload.Name, info)
	write.Why = "start: " + why
	return write, err
}

// Stop deletes the workers, and once they are gone the leader, since the Workload goes with that.
func (g *Gate) Stop(_ rules.Urgency, why string) []rules.Write {
	// Pods are read after Workloads, so the leader may run on an admission that we have not seen.
	still := rules.Version{Target: rules.Target{Type: kueue.WorkloadType, Namespace: g.Namespace, Name: g.OwnName}, Absent: true}
	if g.Own != nil {
		still = rules.VersionOf(kueue.WorkloadType, &g.Own.Meta)
	}
	pods := slices.DeleteFunc(g.Pods.Of(g.Kind.Workers), func(pod *spark.Pod) bool { return pod.Gated != nil })
	if len(pods) == 0 {
		pods = []*spark.Pod{g.Leader.Pod}
	}
	return rules.DeletePod(pods, still, why)
}

// Drop lets the leader run, since nothing else would lift our gate.
func (g *Gate) Drop(why string) []rules.Write {
	return []rules.Write{rules.LiftGate(g.Leader.Pod, kube.PodSetInfo{}, why)}
}
