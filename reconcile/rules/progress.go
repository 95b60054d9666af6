package rules

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
	"github.com/sparkwarden/sparkwarden/reconcile/stored"
)

// idleTime is how long a driver asks for no executor before it counts as ready without one.
const idleTime = 5 * time.Minute

// kueueManaged is the label that Kueue's pod integration gives the pods that it queues.
const kueueManaged = "kueue.x-k8s.io/managed"

func progress(j *Job) Decision {
	since := j.Workload.Since(kueue.Admitted)
	if j.Workload.Is(kueue.PodsReady) {
		return Because(Running, "").From(since)
	}
	return Because(WaitingForPods, "waiting for its pods to be ready").From(since)
}

// markReady tells Kueue once the job can make progress, so that waitForPodsReady does not evict a job that works.
func markReady(j *Job) Decision {
	w := j.Workload
	if w.Is(kueue.PodsReady) || !canProgress(j) {
		return nothing
	}
	return Do(patchStatus(j, w, w.MarkPodsReady(j.Now), Starting, "enough pods are ready"))
}

func canProgress(j *Job) bool {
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
func workersNeeded(j *Job) int32 {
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
func reportObstacle(j *Job) Decision {
	if twice := queuedTwice(j); !twice.Empty() || j.Workload.Is(kueue.PodsReady) || canProgress(j) {
		return twice
	}
	if dormantFor(j) >= AnswerTime {
		return unansweredStart()
	}
	if started, _ := j.Noted(stored.StartAsked, j.Workload.Since(kueue.Admitted)); len(j.Pods.Live) == 0 && j.Now.Sub(started) >= AnswerTime {
		return podsPending("none", "the job has no "+string(j.Kind.Leader)+" pod; its status and events may say why")
	}
	return pendingPods(j)
}

func queuedTwice(j *Job) Decision {
	i := slices.IndexFunc(j.Pods.Live, func(pod *spark.Pod) bool { return pod.Labels[kueueManaged] == "true" })
	if i < 0 {
		return nothing
	}
	return Stalled(StallQueuedTwice, EventQueuedTwice, "pods", "Kueue's pod integration queues pod "+j.Pods.Live[i].Name+
		" a second time, so it may wait for the quota that its own job holds. Take the label "+kueue.QueueLabel+" off the pods, and keep Kueue off them:"+
		" with the webhook patches in deploy/kueue, or with managedJobsNamespaceSelector or integrations.externalFrameworks in its configuration")
}

func pendingPods(j *Job) Decision {
	for _, pod := range slices.Concat(j.Pods.Of(j.Kind.Leader), j.Pods.Of(j.Kind.Workers)) {
		switch obstacle, prefix := pod.Obstacle, string(pod.Role())+" "+pod.Name; {
		case !pod.Pending || pod.Gated != nil || pod.Deleting():
		case obstacle.Reason != "" && (obstacle.Reason != "SchedulingGated" || j.Now.Sub(pod.CreatedAt(j.Now)) >= PromptTime):
			return podsPending(string(pod.Role())+obstacle.Reason, strings.TrimSuffix(prefix+" cannot start ("+obstacle.Reason+"): "+obstacle.Message, ": "))
		case j.Now.Sub(pod.CreatedAt(j.Now)) >= AnswerTime:
			return podsPending(string(pod.Role()), prefix+" is still pending; its events may say why")
		}
	}
	return nothing
}

func podsPending(situation, message string) Decision {
	return Stalled(StallPodsPending, EventPodsPending, situation, message)
}
