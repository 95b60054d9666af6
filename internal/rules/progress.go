package rules

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/sparkwarden/sparkwarden/internal/decision"
	"github.com/sparkwarden/sparkwarden/internal/facts"
	"github.com/sparkwarden/sparkwarden/internal/stored"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

// idleTime is how long a driver asks for no executor before it counts as ready without one.
const idleTime = 5 * time.Minute

// kueueManaged is the label that Kueue's pod integration gives the pods that it queues.
const kueueManaged = "kueue.x-k8s.io/managed"

func progress(j *facts.Job) decision.Decision {
	since := j.Workload.Since(kueue.Admitted)
	if j.Workload.Is(kueue.PodsReady) {
		return decision.Because(decision.Running, "").From(since)
	}
	return decision.Because(decision.WaitingForPods, "waiting for its pods to be ready").From(since)
}

// markReady tells Kueue once the job can make progress, so that waitForPodsReady does not evict a job that works.
func markReady(j *facts.Job) decision.Decision {
	w := j.Workload
	if w.Is(kueue.PodsReady) || !canProgress(j) {
		return nothing
	}
	return decision.Do(patchStatus(j, w, w.MarkPodsReady(j.Now), decision.Starting, "enough pods are ready"))
}

func canProgress(j *facts.Job) bool {
	leaders, workers := j.Pods.Of(j.Kind.Leader), j.Pods.Of(j.Kind.Workers)
	i := slices.IndexFunc(leaders, isReady)
	if i < 0 {
		return false
	}
	idle := len(workers) == 0 && j.Now.Sub(cmp.Or(leaders[i].ReadySince, leaders[i].CreatedAt(j.Now))) >= idleTime
	needed := int(workersNeeded(j))
	if _, placed := splitGated(workers); slices.ContainsFunc(j.Growth, inQueue) && (len(placed) > 0 || j.Workload.Annotations[stored.Starved] != "") {
		// The rest wait for quota, and under blockAdmission Kueue gives none until the job is ready.
		needed = min(needed, len(placed))
	}
	return idle || len(slices.DeleteFunc(workers, func(pod *spark.Pod) bool { return !isReady(pod) })) >= needed
}

// workersNeeded is one, or the minimum that the job states.
func workersNeeded(j *facts.Job) int32 {
	set := j.Workload.Set(string(j.Kind.Workers))
	needed := max(1, set.MinCount)
	if demand, err := j.Hold.Demand(); err == nil {
		if demand.Dynamic || j.Elastic() {
			needed = demand.Min
		}
		needed = max(needed, demand.Needed)
	}
	return min(needed, set.Granted)
}

func isReady(pod *spark.Pod) bool { return pod.Ready && !pod.Deleting() }

// reportObstacle says what keeps a started job from making progress.
func reportObstacle(j *facts.Job) decision.Decision {
	if twice := queuedTwice(j); !twice.Empty() || j.Workload.Is(kueue.PodsReady) || canProgress(j) {
		return twice
	}
	if dormantFor(j) >= facts.AnswerTime {
		return unansweredStart()
	}
	if started, _ := j.Noted(stored.StartAsked, j.Workload.Since(kueue.Admitted)); len(j.Pods.Live) == 0 && j.Now.Sub(started) >= facts.AnswerTime {
		return podsPending("none", "the job has no "+string(j.Kind.Leader)+" pod; its status and events may say why")
	}
	return pendingPods(j)
}

func queuedTwice(j *facts.Job) decision.Decision {
	i := slices.IndexFunc(j.Pods.Live, func(pod *spark.Pod) bool { return pod.Labels[kueueManaged] == "true" })
	if i < 0 {
		return nothing
	}
	return decision.Stalled(decision.StallQueuedTwice, decision.EventQueuedTwice, "pods", "Kueue's pod integration queues pod "+j.Pods.Live[i].Name+
		" a second time, so it may wait for the quota that its own job holds. Take the label "+kueue.QueueLabel+" off the pods, and keep Kueue off them:"+
		" with the webhook patches in deploy/kueue, or with managedJobsNamespaceSelector or integrations.externalFrameworks in its configuration")
}

func pendingPods(j *facts.Job) decision.Decision {
	for _, pod := range slices.Concat(j.Pods.Of(j.Kind.Leader), j.Pods.Of(j.Kind.Workers)) {
		switch obstacle, prefix := pod.Obstacle, string(pod.Role())+" "+pod.Name; {
		case !pod.Pending || pod.Gated != nil || pod.Deleting():
		case obstacle.Reason != "" && (obstacle.Reason != "SchedulingGated" || j.Now.Sub(pod.CreatedAt(j.Now)) >= facts.PromptTime):
			return podsPending(string(pod.Role())+obstacle.Reason, strings.TrimSuffix(prefix+" cannot start ("+obstacle.Reason+"): "+obstacle.Message, ": "))
		case j.Now.Sub(pod.CreatedAt(j.Now)) >= facts.AnswerTime:
			return podsPending(string(pod.Role()), prefix+" is still pending; its events may say why")
		}
	}
	return nothing
}

func podsPending(situation, message string) decision.Decision {
	return decision.Stalled(decision.StallPodsPending, decision.EventPodsPending, situation, message)
}
