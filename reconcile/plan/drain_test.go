package plan_test

import (
	"cmp"
	"testing"
	"time"

	"github.com/matryer/is"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
	"github.com/sparkwarden/sparkwarden/reconcile/stored"
)

// onOldNode protects a running job, puts the pods on one node, and cordons that.
func (w *world) onOldNode(timeout string, pods ...string) *world {
	w.annotate(string(w.kind.Leader)+"-pdb", "maxUnavailable: 0")
	w.annotate(string(w.kind.Workers)+"-pdb", "maxUnavailable: 0")
	if timeout != "" {
		w.annotate("drain-timeout", timeout)
	}
	for _, pod := range pods {
		w.patch(w.pod(pod), `{spec: {nodeName: old}}`)
	}
	w.settle()
	w.create(`{apiVersion: v1, kind: Node, metadata: {name: old}, spec: {unschedulable: true, taints: [{key: node.kubernetes.io/unschedulable, timeAdded: %q}]}}`, w.stamp())
	return w
}

func (w *world) after(wait time.Duration) *world {
	w.now = w.now.Add(wait)
	return w
}

func TestProtectionLastsUntilTheShorterTimeout(t *testing.T) {
	for _, c := range []struct {
		annotation    string
		setting, want time.Duration
	}{{"", 0, 0}, {"soon", 0, 0}, {"", time.Hour, time.Hour}, {"soon", time.Hour, time.Hour}, {" 10 M", time.Hour, 10 * time.Minute}, {"2h", time.Hour, time.Hour}, {"2h", 0, 2 * time.Hour}} {
		is, w := is.New(t), newWorld(t, spark.KubeflowApplication)
		w.settings.DrainTimeout = c.setting
		events := w.summary(w.running().onOldNode(c.annotation, "leader").pass())
		is.Equal(events, "create BlocksDrain")
		is.Equal(w.state().HoldsNode.Name, "old")
		is.True(!w.decoded(w.after(cmp.Or(c.want, 100*time.Hour) - time.Second).queued().workload()).Revoked())
		w.after(time.Second).pass()
		is.Equal(w.decoded(w.workload()).Drained(), c.want > 0)
	}
}

func TestUncordoningInTimeChangesNothing(t *testing.T) {
	w := newWorld(t, spark.KubeflowApplication).running().onOldNode("10m", "leader", "w1").queued()
	w.patch(w.all(kube.NodeType)[0], `{spec: null}`)
	w.after(time.Hour).expect("")
}

func TestAMovedJobKeepsItsWorkloadAndAllItsQuotaUntilItHasStopped(t *testing.T) {
	eachKind(t, func(t *testing.T, w *world) {
		is := is.New(t)
		uid := w.get(w.running().workload(), "metadata", "uid")
		w.onOldNode("1m", "leader", "w1").after(time.Minute).settle()
		w.operatorSays(spark.Suspended)
		w.removePods("w1", "w2")
		is.True(!w.decoded(w.queued().workload()).Reclaimed())
		w.removePods()
		again := w.decoded(w.queued().workload())
		is.True(again.UID == uid && !again.Reserved() && again.Is(kueue.Requeued))
		w.contains(w.get(w.job(), "metadata", "annotations", stored.History), "NodeDrain")
	})
}

func TestExecutorsLeaveInStepsHoweverLateThePassIs(t *testing.T) {
	is, w := is.New(t), newWorld(t, spark.KubeflowApplication)
	w.edit(`{metadata: {labels: null}, spec: {suspend: false, executor: {instances: 6}}}`)
	w.operatorSays(spark.Active)
	w.addPod(spark.Driver, "leader", readyPod)
	names := []string{"w1", "w2", "w3", "w4", "w5", "w6"}
	for _, name := range names {
		w.addPod(spark.Executor, name, readyPod)
	}
	w.onOldNode("1m", names...).after(time.Hour)
	for _, left := range []int{4, 2} {
		is.Equal(len(w.queued().all(spark.PodType))-1, left)
		w.after(20 * time.Second)
	}
	w.addPod(spark.Executor, "new", `{spec: {nodeName: new}, status: {phase: Pending}}`)
	is.Equal(len(w.queued().all(spark.PodType))-2, 2) // the last wait for a replacement that is on its way
	w.patch(w.pod("new"), readyPod)
	is.Equal(len(w.queued().all(spark.PodType))-2, 0)
}

func TestAnUnqueuedDriverLosesItsPDBAndItsEvictionIsNamed(t *testing.T) {
	is, w := is.New(t), newWorld(t, spark.KubeflowApplication)
	w.edit(`{metadata: {labels: null}, spec: {suspend: false}}`)
	w.operatorSays(spark.Active)
	w.addPod(spark.Driver, "leader", readyPod)
	is.Equal(w.onOldNode("1m", "leader").after(time.Minute).queued().state().PDBs, []spark.Role{spark.Executor})
	w.patch(w.pod("leader"), `{metadata: {deletionTimestamp: %q}, status: {conditions: [{type: DisruptionTarget, status: "True", reason: EvictionByEvictionAPI}]}}`, w.stamp())
	w.queued().removePods()
	w.edit(`{status: {applicationState: {state: FAILED}}}`)
	w.contains(w.state().Detail, "its driver job-leader was evicted, as by a drain, from node old")
}

func TestAQueueOnHoldIsNoFault(t *testing.T) {
	for policy, want := range map[string]string{"Hold": "", "None": "inadmissible"} {
		w := newWorld(t, spark.KubeflowApplication).queued()
		w.create(`{apiVersion: kueue.x-k8s.io/v1beta2, kind: ClusterQueue, metadata: {name: main}, spec: {stopPolicy: %s}}`, policy)
		w.setCondition(w.workload(), kueue.QuotaReserved, "False", "Inadmissible", "ClusterQueue main is inactive")
		is.New(t).Equal(w.state().Stalled, want)
		is.New(t).Equal(w.state().OnHold, want == "")
	}
}
