package plan_test

import (
	"testing"
	"time"

	"github.com/matryer/is"

	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

func TestAPriorityReachesARunningJob(t *testing.T) {
	is, w := is.New(t), newWorld(t, spark.KubeflowApplication).running()
	for _, c := range []struct{ label, want string }{{"high", "100"}, {"low", "-100"}, {"null", "0"}} {
		w.edit(`{metadata: {labels: {kueue.x-k8s.io/priority-class: %s}}}`, c.label)
		w.expect("patch Workload")
		w.expect("")
		is.Equal(w.get(w.workload(), "spec", "priority"), c.want)
		is.Equal(w.get(w.workload(), "spec", "priorityClassRef"), "") // Kueue refuses to add one now
	}
}

func TestCountsOutliveTheWorkload(t *testing.T) {
	is, w := is.New(t), newWorld(t, spark.KubeflowApplication)
	w.edit(`{metadata: {labels: {kueue.x-k8s.io/max-exec-time-seconds: "600"}}}`)
	w.running().now = w.now.Add(100 * time.Second)
	w.evict(w.workload(), "PodsReadyTimeout")
	w.backOff(w.workload(), 0)
	w.stopped()
	next := w.decoded(w.queued().workload())
	is.Equal([]int32{next.Evictions, next.Requeues, next.PastExecutionTime}, []int32{0, 1, 100})
}

func TestAWaitingDriverFollowsItsMinimum(t *testing.T) {
	w := newGoverned(t).submitted("spark.executor.instances=8").queued()
	w.patch(w.pod("leader"), `{metadata: {annotations: {sparkwarden.io/min-executors: "3"}}}`)
	is.New(t).Equal(w.decoded(w.queued().workload()).Sets[1].Count, int32(3))
}

func TestKueuesReasonGoesBeforeItsWording(t *testing.T) {
	for reason, want := range map[string]string{
		"Misconfigured": "inadmissible", "ExceedsMaxQuota": "inadmissible", "NoMatchingFlavor": "inadmissible",
		"WaitingForQuota": "", "PendingEvaluation": "", "WaitingForPreemptedWorkloads": "", "TopologyPlacementFailed": "",
	} {
		w := newWorld(t, spark.KubeflowApplication).queued()
		w.setCondition(w.workload(), kueue.QuotaReserved, "False", reason, "in words that are new")
		is.New(t).Equal(w.state().Stalled, want)
	}
}

func TestAStartThatTheOperatorDroppedIsPromptedLessAndLessOften(t *testing.T) {
	w := newWorld(t, spark.KubeflowApplication)
	w.operatorSays(spark.Suspended)
	w.queued().admit("a")
	var prompts []int
	for second := range 60 {
		if w.now = noon.Add(time.Duration(second) * time.Second); w.summary(w.pass()) == "patch job" {
			prompts = append(prompts, second)
		}
	}
	is.New(t).Equal(prompts, []int{5, 10, 20, 40})
}
