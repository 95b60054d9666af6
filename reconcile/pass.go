// Package reconcile is the pass, read, plan and apply, and the schedules that repeat it.
package reconcile

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"time"

	"github.com/sparkwarden/sparkwarden/reconcile/apply"
	"github.com/sparkwarden/sparkwarden/reconcile/plan"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
)

const (
	parallelWrites = 8
	// minSlice is the least time that a pass gives to a backlog before it looks at the cluster again.
	minSlice = time.Second
)

// Reader is the cluster, as far as reads go. Both methods keep what they read whole, even when they fail.
type Reader interface {
	Read(ctx context.Context) (*snapshot.Snapshot, error)
	Fetch(ctx context.Context, into *snapshot.Snapshot, wants []snapshot.Source) error
}

// Observer hears what passes do.
type Observer interface {
	Began(at time.Time)
	// Acted is called from several goroutines.
	Acted(action plan.Action, err error)
	Ended(report *Report)
}

// Report is one pass.
type Report struct {
	plan.Result
	apply.Outcome
	// At is the time that the plan was made for.
	At   time.Time
	Took time.Duration
	// ReadErr says that the plan saw only part of the cluster.
	ReadErr error
}

// Reconciler runs passes. It remembers nothing between them.
type Reconciler struct {
	Reader Reader
	// Writer is nil for a dry run.
	Writer   apply.Writer
	Settings plan.Settings
	Observer Observer
	Log      *slog.Logger
}

// Look reads the cluster and plans. What the rules ask for is then read, and they plan again.
func Look(ctx context.Context, reader Reader, settings plan.Settings, now func() time.Time) (result plan.Result, at time.Time, err error) {
	s, err := reader.Read(ctx)
	tried := map[snapshot.Source]bool{}
	for {
		at = now()
		result = plan.Plan(s, settings, at)
		wants := slices.DeleteFunc(slices.Clone(result.Wants), func(want snapshot.Source) bool { return tried[want] })
		if len(wants) == 0 {
			return result, at, err
		}
		for _, want := range wants {
			tried[want] = true
		}
		err = errors.Join(err, reader.Fetch(ctx, s, wants))
	}
}

// Pass reads, plans and applies once.
func (r *Reconciler) Pass(ctx context.Context) *Report {
	began := time.Now()
	r.Observer.Began(began)
	report := &Report{}
	report.Result, report.At, report.ReadErr = Look(ctx, r.Reader, r.Settings, time.Now)
	if report.ReadErr != nil && ctx.Err() == nil {
		r.Log.Error("read failed; nothing that depends on it is planned", "error", report.ReadErr)
	}
	if r.Writer != nil {
		applier := apply.Applier{Writer: r.Writer, Workers: parallelWrites, Done: r.acted}
		// A slice of several reads keeps reading from taking most of a burst's time.
		report.Outcome = applier.Apply(ctx, report.Chains, max(minSlice, 4*time.Since(began)))
	} else {
		for _, action := range report.Actions() {
			r.Log.Debug("dry run", describe(action)...)
		}
	}
	report.Took = time.Since(began)
	r.Observer.Ended(report)
	r.Log.Debug("pass", "jobs", len(report.Jobs), "applied", report.Applied, "raced", report.Raced,
		"failed", report.Failed, "deferred", report.Deferred, "took", report.Took)
	return report
}

func (r *Reconciler) acted(action plan.Action, err error) {
	r.Observer.Acted(action, err)
	switch {
	case err == nil:
		r.Log.Info("applied", describe(action)...)
	case errors.Is(err, apply.ErrRaced):
		r.Log.Info("lost a race; planning again", append(describe(action), "cause", err)...)
	default:
		r.Log.Error("write failed", append(describe(action), "error", err)...)
	}
}

func describe(action plan.Action) []any {
	return []any{"verb", action.Verb, "kind", action.Type.Kind, "namespace", action.Namespace, "name", action.Name, "reason", action.Reason}
}
