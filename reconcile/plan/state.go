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

// State is a job's situation in one word.
type State string

// The states of a job; docs/queueing.md explains them.
const (
	Queued      State = "queued"
	Backoff     State = "backoff"
	Deactivated State = "deactivated"
	Launching   State = "starting"
	Running     State = "running"
	Stopping    State = "stopping"
	Ending      State = "ending"
	Finished    State = "finished"
	Invalid     State = "invalid"
	Unadmitted  State = "unadmitted"
	Unqueued    State = "unqueued"
	Unknown     State = "unknown"
)

// JobState is what `status` and the gauges say of one job.
type JobState struct {
	spark.Key
	State State
	Queue string
	// Quota is what the job holds or, while it waits, asks for.
	Quota kube.Resources
	// Since is when the state began, as far as the objects tell.
	Since  time.Time
	Detail string
	// Stalled is why the job will not advance unless somebody acts, in one of a few fixed words. It is usually empty.
	Stalled string
	// Budgets lists the roles that have a budget of ours.
	Budgets []spark.Role
	// GatedExecutors wait for a place; ExcessPods are larger or more than was reserved.
	GatedExecutors, ExcessPods int
	// Preemptions counts the recent ones of a job that keeps being preempted.
	Preemptions int
	// AwaitsOthers says that another job's Workload may change the job's plan.
	AwaitsOthers bool
}

func stateOf(j *rules.Job, d *rules.Decision, protected []spark.Role) JobState {
	state := JobState{
		Key: j.Key, State: State(d.Reason.State()), Queue: j.Label(j.QueueLabel), Quota: d.Asks, Since: d.Since, Detail: d.Detail,
		Stalled: string(d.Stall), Budgets: protected, GatedExecutors: d.GatedPods, ExcessPods: d.ExcessPods,
		Preemptions: d.Preemptions, AwaitsOthers: d.Reason == rules.WaitingForTurn || j.Workload != nil && j.Workload.Annotations[stored.Starved] != "",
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
