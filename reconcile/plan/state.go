package plan

import (
	"slices"
	"time"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/rules"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
	"github.com/sparkwarden/sparkwarden/reconcile/stored"
)

// JobState is what `status` and the gauges say of one job.
type JobState struct {
	spark.Key
	State rules.State
	Queue string
	// Quota is what the job holds or, while it waits, asks for.
	Quota kube.Resources
	// Since is when the state began, as far as the objects tell.
	Since  time.Time
	Detail string
	// Stalled is why the job will not advance unless somebody acts, in one of a few fixed words. It is usually empty.
	Stalled string
	// Budgets lists the roles that have a budget of ours.
	PDBs []spark.Role
	// GatedExecutors wait for a place; ExcessPods are larger or more than was reserved.
	GatedExecutors, ExcessPods int
	// Pods counts those that were read.
	Pods int
	// Preemptions counts the recent ones of a job that keeps being preempted.
	Preemptions int
	// AwaitsOthers says that another job's Workload may change the job's plan.
	AwaitsOthers bool
	// IgnoresPods says that no change to an ungoverned pod can. Idle says that the job is held or has ended.
	IgnoresPods, Idle bool
	// Unhurried says that nobody waits for us to see a change to the job or its pods.
	Unhurried bool
	// OnHold says that an administrator has stopped its queue.
	OnHold bool
	// Cluster is where MultiKueue runs the job, if not here.
	Cluster string
	// HoldsNode is the cordoned node that the job has kept from draining for longest, or nil.
	HoldsNode *kube.Node
	// LookAgain is when the job's plan may change though no object does, or zero.
	LookAgain time.Time
}

func stateOf(j *rules.Job, d, protection *rules.Decision, protected []spark.Role) JobState {
	state := JobState{
		Key: j.Key, State: d.Reason.State(), Queue: j.Label(j.QueueLabel), Quota: d.Asks, Since: d.Since, Detail: d.Detail,
		Stalled: string(d.Stall), PDBs: protected, GatedExecutors: d.GatedPods, ExcessPods: d.ExcessPods,
		OnHold: d.Reason == rules.QueueOnHold, Pods: len(j.Pods.All), Preemptions: d.Preemptions, AwaitsOthers: d.Reason == rules.WaitingForTurn || j.Workload != nil && j.Workload.Annotations[stored.Starved] != "",
	}
	state.Idle, state.HoldsNode, state.LookAgain = j.Held || j.Ended == rules.Yes, d.HoldsNode, d.LookAgain
	state.Unhurried = !j.GatesWorkers && !j.Pods.AllGated && slices.Contains([]rules.State{rules.StateQueued, rules.StateStarting, rules.StateRunning}, state.State)
	state.IgnoresPods = (d.Reason == rules.NoQueue || d.Reason == rules.Ended) && !j.GatesWorkers && !j.Altered &&
		len(protected)+len(j.Growth)+len(j.PodGroups)+len(protection.Events) == 0
	if w := j.Workload; w != nil && w.Reserved() && w.Is(kueue.Admitted) {
		// A new label moves no quota.
		state.Queue, state.Cluster = w.Spec.QueueName, w.Cluster
	}
	if state.Since.IsZero() {
		state.Since = j.Created
	}
	if state.Quota == nil {
		state.Quota = quotaOf(j)
	}
	return state
}

// quotaOf leaves out growth Workloads that wait, since the job runs without them.
func quotaOf(j *rules.Job) kube.Resources {
	quota := kube.Resources{}
	for w := range j.All {
		if !w.Is(kueue.Finished) && (w.Counted() || !slices.Contains(j.Growth, w)) {
			quota.Add(w.Quota(), 1)
		}
	}
	return quota
}
