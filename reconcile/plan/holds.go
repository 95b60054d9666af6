package plan

import (
	"cmp"
	"slices"
	"time"

	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/rules"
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
	// Growth says that the Workload has only extra executors, which the job outlives. Only a release sets it.
	Growth bool
}

// Admission is one wait that ended in an admission.
type Admission struct {
	ClusterQueue         string
	Kind                 *spark.Kind
	QueuedAt, AdmittedAt time.Time
	Namespace, Workload  string
}

func admissionOf(j *rules.Job, w *kueue.Workload) Admission {
	return Admission{w.ClusterQueue, j.Kind, w.QueuedAt(j.Now), w.Since(kueue.Admitted), w.Namespace, w.Name}
}

func holdOf(w *kueue.Workload) Hold {
	switch {
	case w.Is(kueue.Evicted):
		return Hold{Workload: w, State: HoldEvicted, Since: w.Since(kueue.Evicted), WaitingFor: "release"}
	case w.Is(kueue.Admitted):
		return Hold{Workload: w, State: HoldAdmitted}
	}
	return Hold{Workload: w, State: HoldReserved}
}

func holdsQuota(w *kueue.Workload) bool { return w.Counted() && w.HasPlaces() }

// describeWorkloads accounts for the job's Workloads in the metrics.
func (p *planner) describeWorkloads(j *rules.Job) {
	for w := range j.All {
		p.described[w] = true
		if w.Is(kueue.Admitted) && (j.GrowsOnly || !slices.Contains(j.Growth, w)) {
			p.result.Admissions = append(p.result.Admissions, admissionOf(j, w))
		}
		if !holdsQuota(w) {
			continue
		}
		hold := holdOf(w)
		if hold.State == HoldEvicted {
			what, unread := rules.ReleaseWaitsFor(j, w)
			hold.WaitingFor = what
			p.want(unread.Needs...)
		} else if j.Ended == rules.Yes {
			hold.State, hold.Since = HoldFinished, cmp.Or(j.Outcome.At, w.Since(kueue.QuotaReserved))
		}
		p.result.Holds = append(p.result.Holds, hold)
	}
}

// describeOrphans counts the Workloads whose job is not in the snapshot. Removing them is the garbage collector's work.
func (p *planner) describeOrphans() {
	var orphans []Hold
	for _, w := range p.snapshot.Workloads {
		if !p.described[w] && holdsQuota(w) {
			orphans = append(orphans, holdOf(w))
		}
	}
	slices.SortFunc(orphans, func(a, b Hold) int {
		return cmp.Or(cmp.Compare(a.Workload.Namespace, b.Workload.Namespace), cmp.Compare(a.Workload.Name, b.Workload.Name))
	})
	p.result.Holds = append(p.result.Holds, orphans...)
}
