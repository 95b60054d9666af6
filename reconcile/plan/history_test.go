package plan_test

import (
	"strings"
	"testing"
	"time"

	"github.com/matryer/is"

	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
	"github.com/sparkwarden/sparkwarden/reconcile/stored"
)

func (w *world) past() stored.Past {
	return stored.PastOf(w.kind.Decode(w.objects[w.job()]).Annotations, w.get(w.job(), "metadata", "uid"))
}

// preemptedAfter has the job wait, run for an hour, and lose its quota to a Workload.
func (w *world) preemptedAfter(wait time.Duration, uid string) {
	w.queued().now = w.now.Add(wait)
	w.running().now = w.now.Add(time.Hour)
	w.setCondition(w.workload(), kueue.Evicted, "True", "Preempted", "Preempted to accommodate a workload (UID: "+uid+", JobUID: UNKNOWN)")
	w.stopped()
	w.settle()
}

func TestHistoryOutlivesTheWorkloadAndIsBounded(t *testing.T) {
	eachKind(t, func(t *testing.T, w *world) {
		is := is.New(t)
		urgent := w.create(`{apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {namespace: ml, name: training}}`)
		for range 7 {
			w.preemptedAfter(time.Minute, w.get(urgent, "metadata", "uid"))
		}
		past := w.past()
		is.Equal(past.Evictions, int32(7))
		is.Equal(past.WaitedSeconds, int32(7*60))
		is.Equal(len(past.Recent), stored.RecentEvictions)
		is.Equal(past.Recent[4], stored.Eviction{At: w.now, Reason: "Preempted", For: "Workload ml/training", LostCPUSeconds: 3 * 3600})
		w.now = w.now.Add(time.Minute)
		w.expect("")
	})
}

func TestHistoryIsWrittenOnlyOnceTheJobHasStopped(t *testing.T) {
	w := newWorld(t, spark.KubeflowApplication).running()
	w.evict(w.workload(), "Preempted")
	w.stopped()
	is.New(t).Equal(w.get(w.job(), "metadata", "annotations", stored.History), "")
	is.New(t).True(len(w.expect("delete Workload, patch job")[0].Then) == 1)
}

func TestAPauseIsNoWait(t *testing.T) {
	w := newWorld(t, spark.KubeflowApplication).running()
	w.deactivate(w.workload())
	w.stopped()
	w.now = w.now.Add(24 * time.Hour)
	w.patch(w.workload(), `{spec: {active: true}}`)
	w.preemptedAfter(time.Minute, "unseen")
	is.New(t).Equal(w.past().WaitedSeconds, int32(60))
}

func TestAForgedHistoryDelaysNothing(t *testing.T) {
	for _, forged := range []string{
		"{", `{"job":"another","evictions":9}`, `{"job":"UID","evictions":-1}`, strings.Repeat("x", 200<<10),
		`{"job":"UID","waitingSince":"9999-12-31T23:00:00-05:00","recent":[{"for":"` + strings.Repeat("x", 9000) + `"}]}`,
	} {
		w := newWorld(t, spark.KubeflowApplication)
		w.annotate("history", strings.Replace(forged, "UID", w.get(w.job(), "metadata", "uid"), 1))
		w.preemptedAfter(time.Minute, "unseen")
		is.New(t).Equal(w.past().Evictions, int32(1))
		is.New(t).True(len(w.past().String()) < 1<<10)
	}
}
