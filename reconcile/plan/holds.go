package plan

import (
	"cmp"
	"slices"
	"time"

	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/podspec"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

// HoldState says what held quota is doing.
type HoldState string

// HoldFinished is held for a job that has ended.
const (
	HoldReserved HoldState = "reserved"
	HoldAdmitted HoldState = "admitted"
	HoldEvicted  HoldState = "evicted"
	HoldFinished HoldState = "finished"
)

// Hold is a Workload of a Spark job, ours or not, that Kueue charges to its ClusterQueue.
type Hold struct {
	Workload *kueue.Workload
	State    HoldState
	// Since is the eviction, or the job's end.
	Since time.Time
	// WaitingFor says what keeps an evicted Workload: operator, pods, backoff or release.
	WaitingFor string
}

// Admission is one wait that ended in an admission.
type Admission struct {
	ClusterQueue         string
	Kind                 *spark.Kind
	QueuedAt, AdmittedAt time.Time
}

func (p *planner) admission(w *kueue.Workload, kind *spark.Kind) Admission {
	return Admission{w.ClusterQueue, kind, w.QueuedAt(p.now), w.Since(kueue.Admitted)}
}

func (p *planner) hold(w *kueue.Workload) Hold {
	switch {
	case w.Is(kueue.Evicted):
		return Hold{Workload: w, State: HoldEvicted, Since: w.Since(kueue.Evicted), WaitingFor: "release"}
	case w.Is(kueue.Admitted):
		return Hold{Workload: w, State: HoldAdmitted}
	}
	return Hold{Workload: w, State: HoldReserved}
}

func holdsQuota(w *kueue.Workload) bool { return w.Counted() && w.HasPlaces() }

// describeWorkloads accounts for the job's Workloads in its state and in the metrics.
func (j *jobPlan) describeWorkloads() {
	quota := podspec.Resources{}
	for _, w := range slices.Concat(j.ownWorkloads(), j.foreign) {
		j.described[w] = true
		growth := slices.Contains(j.growth, w)
		if w.Is(kueue.Admitted) && !growth {
			j.result.Admissions = append(j.result.Admissions, j.admission(w, j.job.Kind))
		}
		if !w.Is(kueue.Finished) && (w.Counted() || !growth) {
			quota.Add(w.Quota(), 1)
		}
		if !holdsQuota(w) {
			continue
		}
		hold := j.hold(w)
		if hold.State == HoldEvicted {
			hold.WaitingFor = j.waitingFor(w, growth)
		} else if j.ended() {
			hold.State = HoldFinished
			hold.Since = cmp.Or(j.job.EndedAt, j.job.Deleted, w.Since(kueue.QuotaReserved))
		}
		j.result.Holds = append(j.result.Holds, hold)
	}
	if j.state.Quota == nil {
		j.state.Quota = quota
	}
}

func (j *jobPlan) waitingFor(w *kueue.Workload, growth bool) string {
	switch {
	case growth && j.knowsPods() && j.seats().poolOf(w).used() > 0:
		return "pods"
	case !growth && !j.halted():
		return "operator"
	case !growth && !j.stopped():
		return "pods"
	case w.BackingOff(j.now):
		return "backoff"
	}
	return "release"
}

// describeOrphans counts the Workloads whose job is not in the snapshot. Removing them is the garbage collector's work.
func (p *planner) describeOrphans() {
	var orphans []Hold
	for _, w := range p.snapshot.Workloads {
		if !p.described[w] && holdsQuota(w) {
			orphans = append(orphans, p.hold(w))
		}
	}
	slices.SortFunc(orphans, func(a, b Hold) int {
		return cmp.Or(cmp.Compare(a.Workload.Namespace, b.Workload.Namespace), cmp.Compare(a.Workload.Name, b.Workload.Name))
	})
	p.result.Holds = append(p.result.Holds, orphans...)
}
