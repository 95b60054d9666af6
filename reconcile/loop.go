package reconcile

import (
	"cmp"
	"context"
	"errors"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/sparkwarden/sparkwarden/reconcile/cluster"
	"github.com/sparkwarden/sparkwarden/reconcile/rules"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

const (
	// leastTurn is the least time that a pass writes for before it gives way to another namespace.
	leastTurn = 100 * time.Millisecond
	// afterWrite is when a job is read again if its writes come back as no change, as events do not.
	afterWrite = time.Minute
)

// Watcher is a Reader that can tell what has changed.
type Watcher interface {
	Watch(ctx context.Context, sweepInterval time.Duration, changed func(cluster.Change)) *cluster.Watch
	Discover(ctx context.Context) ([]string, error)
}

// loop is what Loop carries from one pass to the next. All of it only saves work.
type loop struct {
	*Reconciler
	interval time.Duration
	// watch is nil where every pass reads everything.
	watch   *cluster.Watch
	due     *dueTable
	last    *lastResults
	events  eventMemory
	retries *retries
	// wroteAt is the last write that someone may answer.
	wroteAt time.Time
}

// Loop passes until the context ends. A watch only ends its pause early, and narrows the next pass.
func (r *Reconciler) Loop(ctx context.Context, interval time.Duration) {
	last := &lastResults{settings: r.Settings}
	l := &loop{Reconciler: r, interval: interval, due: newDueTable(last, min(interval/2, time.Second)), last: last, retries: newRetries()}
	l.events.byNamespace = map[string]*rememberedEvents{}
	watcher, watches := r.Reader.(Watcher)
	if watches && r.FullReadInterval > 0 {
		l.watch = watcher.Watch(ctx, r.FullReadInterval, l.due.hear)
	}
	l.due.set(spark.Key{}, time.Now())
	for probeAt := time.Now().Add(interval); ctx.Err() == nil; {
		if l.watch == nil {
			// Its passes show as much.
			probeAt = time.Time{}
		}
		scopes, due := l.due.next(ctx, probeAt)
		if due {
			l.turn(ctx, scopes)
		}
		switch {
		case due && scopes == nil || l.unwatched()[""] != nil:
			probeAt = time.Now().Add(interval)
		case ctx.Err() == nil && !time.Now().Before(probeAt):
			l.probe(ctx, watcher)
			probeAt = time.Now().Add(interval)
		}
	}
}

var errNoWatch = errors.New("SPARKWARDEN_FULL_READ_INTERVAL is 0")

func (l *loop) unwatched() map[string]error {
	if l.watch == nil {
		return map[string]error{"": errNoWatch}
	}
	return l.watch.Unwatched()
}

// probe shows that the cluster still answers, notices new kinds, and keeps the gauges current.
func (l *loop) probe(ctx context.Context, watcher Watcher) {
	report := &Report{At: time.Now(), Overview: l.last.overview, Refused: l.retries.refused()}
	l.Observer.Began(report.At)
	if _, report.ReadErr = watcher.Discover(ctx); report.ReadErr == nil {
		l.last.refreshVolcano(ctx, l.Reader)
	} else if ctx.Err() == nil {
		l.Log.Error("read failed; nothing that depends on it is planned", "error", report.ReadErr)
		report.Gaps = []snapshot.Gap{{Cause: snapshot.Failed, Blinding: true, Err: report.ReadErr}}
	}
	report.Gaps, report.Took = append(report.Gaps, l.last.standingGaps()...), time.Since(report.At)
	l.Observer.Ended(report)
}

// turn is one pass over the scopes, which are nil for everything.
func (l *loop) turn(ctx context.Context, scopes []snapshot.Scope) {
	reader := l.Reader
	if l.watch != nil {
		reader = rememberingReader{l}
	}
	report := l.pass(ctx, reader, scopes, func(applier Applier, report *Report) {
		// Our own writes are heard of before the last of them is answered.
		l.last.learn(report)
		l.apply(ctx, applier, report)
	})
	if report.Applied > report.Events {
		l.wroteAt = time.Now()
	}
	l.due.passed(scopes, report.Applied > report.Events)
	again := time.Now().Add(pause(report, l.interval, time.Since(l.wroteAt)))
	for namespace, cause := range l.unwatched() {
		if apierrors.IsForbidden(cause) {
			l.warnOnce("no right to watch, so every pass reads everything here; see docs/runbook.md#missing-rights", cause, "namespace", namespace)
		}
		l.due.set(spark.Key{Namespace: namespace}, again)
	}
	for _, gap := range report.Gaps {
		if gap.Cause == snapshot.Failed {
			l.due.set(spark.Key{Namespace: gap.Namespace}, again)
		}
	}
}

// apply sends the writes that are not held back, and says when each job is next due.
func (l *loop) apply(ctx context.Context, applier Applier, report *Report) {
	began, done := time.Now(), applier.Done
	applier.Done = func(write rules.Write, err error) {
		l.retries.note(&write, err)
		l.events.note(&write, err)
		done(write, err)
	}
	var putOff []spark.Key
	applier.PutOff = func(job spark.Key) { putOff = append(putOff, job) }
	// What is put off must be read again, so it first gets as long as that takes.
	applier.GiveWay = func(namespace string) bool {
		return time.Since(began) > max(leastTurn, report.Took) && l.due.changedBeside(namespace)
	}
	report.Outcome = applier.Apply(ctx, l.retries.sift(report.Chains, report.Snapshot), sliceAfter(report.Took))
	retryAt := l.retries.conclude()
	if report.Refused = l.retries.refused(); l.unwatched()[""] != nil {
		return
	}
	now := time.Now()
	for _, job := range putOff {
		l.due.set(job, now)
	}
	for _, times := range []map[spark.Key]time.Time{retryAt, report.LookAgain} {
		for job, at := range times {
			l.due.set(job, at)
		}
	}
	for _, chain := range report.Chains {
		l.due.set(chain.Job, cmp.Or(retryAt[chain.Job], now.Add(afterWrite)))
	}
	for i := range report.Jobs {
		job := &report.Jobs[i]
		if l.due.set(job.Key, job.LookAgain); job.State == rules.StateUnknown {
			l.due.set(job.Key, now.Add(l.interval))
		}
	}
}
