package plan_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/matryer/is"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/rules"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

// fleet is a manager and its workers, with a model of MultiKueue that follows Kueue's source.
type fleet struct {
	t       *testing.T
	random  *rand.Rand
	manager *world
	workers []*world
	// lost is a worker that the manager cannot reach, or nil.
	lost *world
	calm bool
}

func newFleet(t *testing.T, seed uint64) *fleet {
	f := &fleet{t: t, random: rand.New(rand.NewPCG(seed, 0)), manager: newWorld(t, spark.KubeflowApplication)}
	f.manager.objects[f.manager.job()] = f.manager.merged(f.manager.objects[f.manager.job()], `{spec: {managedBy: kueue.x-k8s.io/multikueue}}`)
	for range 2 {
		w := newWorld(t, spark.KubeflowApplication)
		delete(w.objects, w.job())
		f.workers = append(f.workers, w)
	}
	return f
}

// own is nil where there is no Workload.
func (w *world) own() *kueue.Workload {
	if len(w.all(kueue.WorkloadType)) == 0 {
		return nil
	}
	return w.decoded(w.workload())
}

func (w *world) hasJob() bool { return w.objects[w.job()] != nil }

func (w *world) runKueue(admit bool) {
	switch own := w.own(); {
	case own == nil || own.Is(kueue.Finished):
	case own.Deactivated():
		if own.Reserved() && !own.Is(kueue.Evicted) {
			w.evict(w.workload(), "Deactivated")
		}
	case !own.Reserved() && admit:
		w.admit("a")
	case !own.Reserved():
		w.reserve(w.workload(), "a", spark.Unbounded)
	}
}

func (f *fleet) runOperator(w *world) {
	if !w.hasJob() {
		return
	}
	switch phase, pods := w.kind.Decode(w.objects[w.job()]).Phase, len(w.all(spark.PodType)); {
	case phase == spark.Ended || phase == spark.Suspended && pods > 0:
		w.removePods()
	case w.get(w.job(), "spec", "suspend") == "true":
		w.operatorSays(spark.Suspended)
	case pods == 0:
		w.operatorSays(spark.Active)
		w.addPod(spark.Driver, "leader", readyPod)
		w.addPod(spark.Executor, "w1", readyPod)
	case f.calm:
		w.operatorSays(spark.Ended)
	}
}

func (w *world) withdrawCopy() {
	w.removePods()
	maps.DeleteFunc(w.objects, func(target rules.Target, _ []byte) bool { return target.Namespace != "" })
}

func (f *fleet) runMultiKueue(i int) {
	m, w, name := f.manager, f.workers[i], fmt.Sprint("worker-", i)
	own, copied := m.own(), w.own()
	switch {
	case own == nil:
	case !own.Reserved() && own.Cluster != "":
		m.patch(m.workload(), `{status: {clusterName: null}}`)
	case w == f.lost:
		if own.Cluster == name && !own.Revoked() && !own.Is(kueue.Finished) {
			m.evict(m.workload(), "AdmissionCheck")
		}
	case !own.Reserved() || own.Is(kueue.Finished) || own.Cluster != "" && own.Cluster != name:
		w.withdrawCopy()
	case own.Cluster == name && copied != nil:
		f.copyBack(w, own, copied)
	case own.Revoked():
	case copied != nil && copied.Deactivated():
		w.withdrawCopy() // Its spec is out of sync.
	case copied == nil:
		w.create(`{apiVersion: %s, kind: Workload, metadata: {namespace: etl, name: %s, labels: %s, annotations: %s}, spec: %s}`, kueue.APIVersion, own.Name,
			w.merged(kube.Encode(own.Labels), `{kueue.x-k8s.io/job-uid: null, kueue.x-k8s.io/multikueue-origin: multikueue}`), kube.Encode(own.Annotations), m.get(m.workload(), "spec"))
	case copied.Is(kueue.Admitted) && !w.hasJob():
		w.create(`{apiVersion: %s, kind: %s, spec: %s, metadata: {namespace: etl, name: job, annotations: {kueue.x-k8s.io/prebuilt-workload-name: %s},
			labels: {kueue.x-k8s.io/queue-name: batch, kueue.x-k8s.io/multikueue-origin: multikueue}}}`,
			w.kind.APIVersion, w.kind.Kind, w.merged([]byte(m.get(m.job(), "spec")), `{managedBy: null}`), own.Name)
		fallthrough
	case copied.Is(kueue.Admitted):
		m.patch(m.workload(), `{status: {clusterName: %s}}`, name)
		m.setCondition(m.workload(), kueue.Admitted, "True", "Admitted", "")
	}
}

func (f *fleet) copyBack(w *world, own, copied *kueue.Workload) {
	m := f.manager
	if status := w.get(w.job(), "status"); status != "" && status != m.get(m.job(), "status") {
		m.edit(`{status: %s}`, status)
	}
	switch {
	case copied.Is(kueue.Finished):
		m.setCondition(m.workload(), kueue.Finished, "True", copied.Condition(kueue.Finished).Reason, "")
	case own.Revoked():
		w.patch(w.workload(), `{spec: {active: false}}`)
	case copied.Is(kueue.Evicted):
		m.evict(m.workload(), "AdmissionCheck")
	}
}

func (f *fleet) disturb(w *world) {
	switch own := w.own(); {
	case f.random.IntN(4) == 0:
		f.lost = []*world{nil, f.workers[0], f.workers[1]}[f.random.IntN(3)]
	case own == nil:
	case w == f.manager && f.random.IntN(3) == 0:
		w.patch(w.workload(), `{spec: {active: %t}}`, own.Deactivated())
	case own.Startable():
		w.evict(w.workload(), "Preempted")
	}
}

// reconcile judges a pass by what its side must never do.
func (f *fleet) reconcile(w *world) {
	is, before, spec := is.New(f.t), w.own(), w.get(w.job(), "spec")
	for _, write := range w.pass() {
		if w == f.manager {
			is.True(write.Type == kueue.WorkloadType || write.Type == snapshot.EventType) // the manager leaves the job alone
			continue
		}
		is.True(write.Type != kueue.WorkloadType || write.Verb == rules.Patch && !strings.Contains(string(write.Body), `"spec"`)) // a worker only adopts
	}
	if w == f.manager || before == nil {
		return
	}
	started := strings.Contains(spec, `"suspend":true`) && w.get(w.job(), "spec", "suspend") == "false"
	is.True(!started || before.Startable())
	released := before.Reserved() && (!w.own().Reserved() || w.own().Is(kueue.Finished))
	is.True(!released || len(w.all(spark.PodType)) == 0)
}

func (f *fleet) step() {
	all, i := append([]*world{f.manager}, f.workers...), f.random.IntN(2)
	switch w, roll := all[f.random.IntN(3)], f.random.IntN(20); {
	case roll < 6:
		f.reconcile(w)
	case roll < 9:
		w.runKueue(w != f.manager)
	case roll < 14:
		f.runMultiKueue(i)
	case roll < 17:
		f.runOperator(f.workers[i])
	case roll < 19:
		for _, w := range all {
			w.after(7 * time.Second)
		}
	case !f.calm:
		f.disturb(w)
	}
}

func TestDispatchHistories(t *testing.T) {
	t.Parallel()
	var evictions int32
	for seed := range uint64(12) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			is, f := is.New(t), newFleet(t, seed)
			for range 400 {
				f.step()
			}
			f.calm, f.lost = true, nil
			f.manager.patch(f.manager.workload(), `{spec: {active: true}}`)
			uid := f.manager.own().UID
			for steps := 0; !f.manager.own().Is(kueue.Finished) || f.workers[0].own() != nil || f.workers[1].own() != nil; steps++ {
				is.True(steps < 3000) // the job finishes, and leaves nothing on the workers
				f.step()
			}
			is.Equal(f.manager.own().UID, uid)
			is.Equal(f.manager.queued().state().State, rules.StateFinished)
			evictions += f.manager.own().Evictions
		})
	}
	is.New(t).True(evictions > 12)
}

func TestADispatchedJobIsNotReadyWhileItsDriverHasNoNode(t *testing.T) {
	m := newFleet(t, 0).manager.queued()
	m.admit("a")
	m.patch(m.workload(), `{status: {clusterName: east}}`)
	for _, state := range []string{"SUBMITTED", "RUNNING"} {
		m.edit(`{status: {applicationState: {state: %s}}}`, state)
		is.New(t).Equal(m.queued().own().Is(kueue.PodsReady), state == "RUNNING")
	}
}
