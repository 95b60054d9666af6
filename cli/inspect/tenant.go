package inspect

import (
	"slices"

	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/plan"
	"github.com/sparkwarden/sparkwarden/reconcile/rules"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
)

// AsTenant corrects what the planner concluded from the asker's lack of rights that Sparkwarden has. It goes by
// the job's Workload, and by what Sparkwarden itself has said in events.
func AsTenant(job *plan.Case, gaps []snapshot.Gap) {
	withoutClasses(job)
	if slices.ContainsFunc(gaps, func(g snapshot.Gap) bool { return g.Type == kueue.NodeType && g.Cause == snapshot.Denied }) {
		withoutNodes(job)
	}
}

// withoutNodes takes back that an elastic job's zone is unknown, unless Sparkwarden has said so too.
func withoutNodes(job *plan.Case) {
	d, told := &job.Decision, slices.ContainsFunc(job.Facts.Told, func(n *snapshot.Event) bool { return n.Reason == string(rules.EventDomainUnknown) })
	isLost := func(n rules.Occurrence) bool { return n.Event == rules.EventDomainUnknown }
	if told || !slices.ContainsFunc(d.Notices, isLost) {
		return
	}
	d.Notices, d.Stall, d.Detail = slices.DeleteFunc(d.Notices, isLost), "", "further executors wait for room in the job's own domain"
	job.Stalled, job.Detail = "", d.Detail
}

// withoutClasses gives a reason to a job that was left undecided for want of priority classes or flavors.
func withoutClasses(job *plan.Case) {
	j := job.Facts
	if job.Decision.Reason != rules.Unread || !j.Held || !j.Has(j.InNamespace(snapshot.Workloads)) || j.Has(rules.Classes) && j.Has(rules.Flavors) {
		return
	}
	var d rules.Decision
	r, err := rules.Sized(j)
	switch w, warning := j.Workload, newestWarning(j); {
	case err != nil:
		d = rules.Problem(rules.Invalid, rules.EventInvalid, err.Error())
	case w != nil && w.Is(kueue.Finished):
		d = rules.Problem(rules.FailedToStart, rules.EventFailedToStart, w.Condition(kueue.Finished).Message)
	case w != nil:
		d = rules.Because(rules.Admitted, "admitted by ClusterQueue "+w.ClusterQueue)
		if warning != nil && !warning.LastSeen.Before(w.Since(kueue.Admitted)) {
			d.Detail += "; " + warning.Message
		}
	case warning != nil:
		d = rules.Problem(rules.Invalid, rules.EventInvalid, warning.Message)
	default:
		d, job.Quota = rules.Because(rules.Requeueing, "waiting for Sparkwarden to make its Workload"), r.Total()
	}
	job.Decision, job.State, job.Detail = d, plan.State(d.Reason.State()), d.Detail
}

// newestWarning is the last event that said why the job cannot be queued or started, or nil.
func newestWarning(j *rules.Job) (newest *snapshot.Event) {
	for _, notice := range j.Told {
		switch rules.Event(notice.Reason) {
		case rules.EventInvalid, rules.EventFailedToStart, rules.EventNameTaken, rules.EventRefused:
			if notice.About.UID == j.About.UID && (newest == nil || notice.LastSeen.After(newest.LastSeen)) {
				newest = notice
			}
		}
	}
	return newest
}
