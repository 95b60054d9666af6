package simulation

import (
	"cmp"
	"context"
	"sync/atomic"
	"time"

	"github.com/sparkwarden/sparkwarden/reconcile"
	"github.com/sparkwarden/sparkwarden/reconcile/cluster"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/plan"
	"github.com/sparkwarden/sparkwarden/reconcile/rules"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
)

// A mutation breaks the product from outside: in what it reads, or in what it planned. The zero value breaks nothing.
type mutation struct {
	// drop removes actions, and change edits them.
	drop   func(rules.Write) bool
	change func(*rules.Write)
	// impatient sends the writes that should follow another whatever becomes of that.
	impatient bool
	// misread edits the snapshot. It must replace what it changes, since snapshots share their objects.
	misread func(*snapshot.Snapshot)
	// report edits what is said of a job.
	report func(*plan.JobState)
	// reader wraps the product's reader.
	reader func(reconcile.Reader) reconcile.Reader
	// cluster wraps the client of a loop that watches.
	cluster func(watchingReader) watchingReader
}

func (w *world) mutate(m mutation) *world {
	w.mutation = m
	return w
}

func (m mutation) applyTo(writes []rules.Write) (kept []rules.Write) {
	for _, write := range writes {
		// What follows a dropped write goes too, or it would be planned for ever and give every mutant away.
		if m.drop != nil && m.drop(write) {
			continue
		}
		if write.Then = m.applyTo(write.Then); m.change != nil {
			m.change(&write)
		}
		if kept = append(kept, write); m.impatient {
			kept[len(kept)-1].Then = nil
			kept = append(kept, write.Then...)
		}
	}
	return kept
}

func (m mutation) misreport(states []plan.JobState) {
	for i := 0; m.report != nil && i < len(states); i++ {
		m.report(&states[i])
	}
}

func (m mutation) applyToReader(r reconcile.Reader) reconcile.Reader {
	switch {
	case m.reader != nil:
		return m.reader(r)
	case m.misread != nil:
		return misreader{r, m.misread}
	}
	return r
}

type misreader struct {
	reconcile.Reader
	misread func(*snapshot.Snapshot)
}

func (r misreader) Read(ctx context.Context, _ ...snapshot.Scope) (*snapshot.Snapshot, error) {
	s, err := r.Reader.Read(ctx)
	r.misread(s)
	return s, err
}

func (r misreader) Fetch(ctx context.Context, s *snapshot.Snapshot, wants []snapshot.Source) error {
	defer r.misread(s)
	return r.Reader.Fetch(ctx, s, wants)
}

// workloadsFirst gives the jobs of a later read than the rest.
type workloadsFirst struct{ reconcile.Reader }

func (r workloadsFirst) Read(ctx context.Context, _ ...snapshot.Scope) (*snapshot.Snapshot, error) {
	s, err := r.Reader.Read(ctx)
	if err != nil {
		return s, err
	}
	later, err := r.Reader.Read(ctx)
	s.Jobs = later.Jobs
	return s, err
}

// failureIsAbsence takes whatever it asked for as read.
type failureIsAbsence struct{ reconcile.Reader }

func (r failureIsAbsence) Read(ctx context.Context, _ ...snapshot.Scope) (*snapshot.Snapshot, error) {
	s, err := r.Reader.Read(ctx)
	s.MarkRead(snapshot.Source{Topic: snapshot.Workloads})
	return s, err
}

func (r failureIsAbsence) Fetch(ctx context.Context, s *snapshot.Snapshot, wants []snapshot.Source) error {
	err := r.Reader.Fetch(ctx, s, wants)
	for _, want := range wants {
		s.MarkRead(want)
	}
	return err
}

type watchingReader interface {
	reconcile.Reader
	reconcile.Watcher
}

func (m mutation) applyToCluster(c watchingReader) watchingReader {
	if m.cluster != nil {
		return m.cluster(c)
	}
	return c
}

// cache gives the Workloads of its last read until it hears of a change to one, as an informer's lister would.
type cache struct {
	watchingReader
	workloads atomic.Pointer[[]*kueue.Workload]
}

func (c *cache) Watch(ctx context.Context, interval time.Duration, changed func(cluster.Change)) *cluster.Watch {
	return c.watchingReader.Watch(ctx, interval, func(change cluster.Change) {
		if change.Type == workloadType {
			c.workloads.Store(nil)
		}
		changed(change)
	})
}

func (c *cache) Read(ctx context.Context, scopes ...snapshot.Scope) (*snapshot.Snapshot, error) {
	s, err := c.watchingReader.Read(ctx, scopes...)
	if err == nil && !c.workloads.CompareAndSwap(nil, new(s.Workloads)) {
		s.Workloads = *cmp.Or(c.workloads.Load(), &s.Workloads)
	}
	return s, err
}

// deaf keeps the changes that it ignores from the loop or, if that is nil, never sweeps.
type deaf struct {
	watchingReader
	ignores func(cluster.Change) bool
}

func (d deaf) Watch(ctx context.Context, interval time.Duration, changed func(cluster.Change)) *cluster.Watch {
	if d.ignores == nil {
		return d.watchingReader.Watch(ctx, 1000*time.Hour, changed)
	}
	return d.watchingReader.Watch(ctx, interval, func(change cluster.Change) {
		if !d.ignores(change) {
			changed(change)
		}
	})
}
