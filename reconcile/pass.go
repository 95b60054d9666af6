// Package reconcile is the pass, read, plan and apply, and the loop that repeats it.
package reconcile

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/sparkwarden/sparkwarden/reconcile/cluster"
	"github.com/sparkwarden/sparkwarden/reconcile/plan"
	"github.com/sparkwarden/sparkwarden/reconcile/rules"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
)

const (
	parallelWrites = 8
	// minSlice is the least time that a pass gives to a backlog before it looks at the cluster again.
	minSlice = time.Second
)

// Reader is the cluster, as far as reads go. Both methods keep what they read whole, even when they fail.
type Reader interface {
	// Read is of everything, unless it is given scopes.
	Read(ctx context.Context, scopes ...snapshot.Scope) (*snapshot.Snapshot, error)
	Fetch(ctx context.Context, into *snapshot.Snapshot, wants []snapshot.Source) error
}

// Observer hears what passes do.
type Observer interface {
	Began(at time.Time)
	// Acted is called from several goroutines.
	Acted(action rules.Write, err error)
	Ended(report *Report)
}

// Report is one pass.
type Report struct {
	plan.Result
	Outcome
	Snapshot *snapshot.Snapshot
	// At is the time that the plan was made for.
	At   time.Time
	Took time.Duration
	// ReadErr says that the plan saw only part of the cluster.
	ReadErr error
	// Gaps has each read that failed, and what the pass did without and is no error.
	Gaps []snapshot.Gap
	// Refused counts the writes that failed when last tried, in this pass or an earlier one, and are still wanted.
	Refused int
	// Overview is set if the pass planned only the jobs that had changed. It gives the jobs, holds, admissions
	// and Volcano queues of the whole cluster, as they are when it is called.
	Overview func() *plan.Result
}

// Reconciler runs passes. What it remembers between them only saves work.
type Reconciler struct {
	Reader Reader
	// Writer is nil for a dry run.
	Writer   Writer
	Settings plan.Settings
	Observer Observer
	Log      *slog.Logger
	// FullReadInterval, if above zero, lets Loop watch for changes, and sweep that often for any that it has missed.
	FullReadInterval time.Duration

	warned sync.Map
}

// Survey reads the cluster and plans. What the rules ask for is then read, and they plan again.
func Survey(ctx context.Context, reader Reader, settings plan.Settings, now func() time.Time, scopes ...snapshot.Scope) *Report {
	s, err := readWhole(ctx, reader, scopes)
	tried := map[snapshot.Source]bool{}
	for {
		at := now()
		result := plan.Plan(s, settings, at)
		wants := slices.DeleteFunc(slices.Clone(result.Wants), func(want snapshot.Source) bool { return tried[want] })
		if len(wants) == 0 {
			return &Report{Result: result, Snapshot: s, At: at, ReadErr: err, Gaps: s.Gaps}
		}
		for _, want := range wants {
			tried[want] = true
		}
		err = errors.Join(err, reader.Fetch(ctx, s, wants))
	}
}

// readWhole reads again, with a larger scope, while it finds that its subjects share a pod with others.
func readWhole(ctx context.Context, reader Reader, scopes []snapshot.Scope) (*snapshot.Snapshot, error) {
	const mostRounds = 3
	for round := 1; ; round++ {
		s, err := reader.Read(ctx, scopes...)
		outside := s.Outside()
		if len(outside) == 0 {
			return s, err
		}
		scopes = slices.Clone(scopes)
		for _, subject := range outside {
			scope := &scopes[slices.IndexFunc(scopes, func(scope snapshot.Scope) bool { return scope.Namespace == subject.Namespace })]
			if scope.Subjects = append(slices.Clip(scope.Subjects), subject); round >= mostRounds {
				*scope = snapshot.Scope{Namespace: scope.Namespace}
			}
		}
	}
}

// Pass reads everything, plans and applies once.
func (r *Reconciler) Pass(ctx context.Context) *Report {
	return r.pass(ctx, r.Reader, nil, func(applier Applier, report *Report) {
		report.Outcome = applier.Apply(ctx, report.Chains, sliceAfter(report.Took))
	})
}

// sliceAfter is several reads long, which keeps reading from taking most of a burst's time.
func sliceAfter(read time.Duration) time.Duration { return max(minSlice, 4*read) }

func (r *Reconciler) pass(ctx context.Context, reader Reader, scopes []snapshot.Scope, apply func(Applier, *Report)) *Report {
	began := time.Now()
	r.Observer.Began(began)
	report := Survey(ctx, reader, r.Settings, time.Now, scopes...)
	r.warnOfGaps(report.Gaps)
	if report.ReadErr != nil && ctx.Err() == nil {
		r.Log.Error("read failed; nothing that depends on it is planned", "error", report.ReadErr)
	}
	if r.Writer == nil {
		for _, write := range report.Writes() {
			r.Log.Debug("dry run", describe(write)...)
		}
		report.Chains = nil
	}
	report.Took = time.Since(began)
	apply(Applier{Writer: r.Writer, Workers: parallelWrites, Done: r.acted, Skipped: r.skipped}, report)
	// A full snapshot is most of the process's memory.
	report.Took, report.Snapshot = time.Since(began), nil
	r.Observer.Ended(report)
	r.Log.Debug("pass", "jobs", len(report.Jobs), "applied", report.Applied, "raced", report.Raced,
		"failed", report.Failed, "deferred", report.Deferred, "took", report.Took, "full", report.Overview == nil)
	return report
}

func (r *Reconciler) acted(action rules.Write, err error) {
	r.Observer.Acted(action, err)
	switch {
	case err == nil:
		r.Log.Info("applied", describe(action)...)
	case errors.Is(err, cluster.ErrRaced):
		r.Log.Info("lost a race; planning again", append(describe(action), "cause", err)...)
	default:
		r.Log.Error("write failed", append(describe(action), "error", err)...)
	}
}

func (r *Reconciler) skipped(action rules.Write, err error) {
	r.warnOnce("no right to this write, so it is skipped; see docs/runbook.md#missing-rights", err,
		"verb", string(action.Verb), "resource", action.Type.Resource, "namespace", action.Namespace)
}

func (r *Reconciler) warnOfGaps(gaps []snapshot.Gap) {
	for _, missing := range gaps {
		about := []any{"resource", missing.Type.Resource, "namespace", missing.Namespace}
		switch missing.Cause {
		case snapshot.Denied:
			r.warnOnce("no right to this read, so what needs it is skipped; see docs/runbook.md#missing-rights", missing.Err, about...)
		case snapshot.Unreadable:
			r.warnOnce("an object cannot be decoded; nothing that depends on it is planned", missing.Err, about...)
		}
	}
}

// warnOnce goes by the message and its attributes, which name no object and so are few.
func (r *Reconciler) warnOnce(message string, err error, about ...any) {
	if _, warned := r.warned.LoadOrStore(fmt.Sprint(message, about), true); !warned {
		r.Log.Warn(message, append(about, "error", err)...)
	}
}

func describe(action rules.Write) []any {
	return []any{"verb", action.Verb, "kind", action.Type.Kind, "namespace", action.Namespace, "name", action.Name, "reason", action.Why}
}
