package metrics

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/plan"
	"github.com/sparkwarden/sparkwarden/reconcile/stored"
)

// What a preemption took.
const (
	lostJob       = "job"
	lostExecutors = "executors"
)

// lostWork counts the quota that preempted Workloads had held, over time.
type lostWork struct{ total *prometheus.CounterVec }

func newLostWork(factory promauto.Factory) lostWork {
	return lostWork{factory.NewCounterVec(prometheus.CounterOpts{
		Name: prefix + "preempted_work_seconds_total", Help: "Cores, bytes or units of preempted Workloads, times the seconds from admission to preemption.",
	}, []string{"namespace", "queue", "resource", "lost"})}
}

// expect starts at zero each series that a preemption could raise, since increase() cannot see a series' first value.
func (l lostWork) expect(holds []plan.HeldQuota) {
	type team struct{ namespace, queue, resource string }
	teams := map[team]bool{}
	for _, hold := range holds {
		for _, set := range hold.Workload.Sets {
			for _, charge := range set.Charges {
				teams[team{hold.Workload.Namespace, hold.Workload.Spec.QueueName, charge.Resource}] = true
			}
		}
	}
	for t := range teams {
		l.add(0, t.namespace, t.queue, t.resource, lostJob)
		l.add(0, t.namespace, t.queue, t.resource, lostExecutors)
	}
}

// count takes a released Workload. Its pods are gone by now, so it goes by what was granted.
func (l lostWork) count(w *kueue.Workload) {
	lost := lostJob
	if w.Condition(kueue.Evicted).Reason != "Preempted" || !w.Is(kueue.Admitted) {
		return
	}
	if w.Labels[stored.Growth] != "" {
		lost = lostExecutors
	}
	ran := seconds(w.Since(kueue.Admitted), w.Since(kueue.Evicted))
	for _, set := range w.Sets {
		for _, charge := range set.Charges {
			l.add(ran*kube.BaseUnits(charge.Resource, charge.Amount*int64(set.Granted)), w.Namespace, w.Spec.QueueName, charge.Resource, lost)
		}
	}
}

// add skips what would make the counter panic: a label that is not UTF-8, or an amount that has overflowed.
func (l lostWork) add(amount float64, labels ...string) {
	if counter, err := l.total.GetMetricWithLabelValues(labels...); err == nil {
		counter.Add(max(amount, 0))
	}
}
