package reconcile

import (
	"context"
	"time"

	"github.com/sparkwarden/sparkwarden/reconcile/plan"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

// leastTurn is the least time that a pass writes for before it gives way to another namespace.
const leastTurn = 100 * time.Millisecond

// recall is what a loop carries from one pass to the next. The zero value serves a single pass.
type recall struct {
	failures Backoff
	// tracker is nil if every pass reads everything.
	tracker *Tracker
	untried []spark.Key
}

func (m *recall) apply(ctx context.Context, applier Applier, report *Report, readTook time.Duration) Outcome {
	began, done := time.Now(), applier.Done
	planned := func(spark.Key) bool { return true }
	applier.Done = func(action plan.Action, err error) {
		if m.failures.Note(&action, err, time.Now()); m.tracker != nil {
			m.tracker.Tried(&action)
		}
		done(action, err)
	}
	if m.tracker != nil {
		planned = m.tracker.Plans
		applier.PutOff = func(job spark.Key) { m.untried = append(m.untried, job) }
		// What is put off must be read again, so it first gets as long as that takes.
		applier.GiveWay = func(namespace string) bool {
			return time.Since(began) > max(leastTurn, readTook) && m.tracker.OthersWait(namespace)
		}
	}
	// A slice of several reads keeps reading from taking most of a burst's time.
	return applier.Apply(ctx, m.failures.Sift(report.Chains, planned, began), max(minSlice, 4*readTook))
}

func (m *recall) conclude(report *Report, dryRun bool) {
	report.Refused = m.failures.Refused()
	if m.tracker == nil {
		return
	}
	conclusion := Conclusion{Result: &report.Result, At: report.At, ReadErr: report.ReadErr, Untried: m.untried, RetryAt: m.failures.RetryAt(), DryRun: dryRun}
	if report.Gaps, m.untried = m.tracker.Conclude(conclusion), nil; m.tracker.Partial() {
		report.Overview = m.tracker.Overview
	}
}
