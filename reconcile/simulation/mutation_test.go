package simulation

import (
	"context"
	"slices"
	"sync"

	"github.com/sparkwarden/sparkwarden/reconcile"
	"github.com/sparkwarden/sparkwarden/reconcile/plan"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
)

// A mutation breaks the product from outside: in what it reads, or in what it planned. The zero value breaks nothing.
type mutation struct {
	// drop removes actions, and change edits them.
	drop   func(plan.Action) bool
	change func(*plan.Action)
	// misread edits the snapshot. It must replace what it changes, since snapshots share their objects.
	misread func(*snapshot.Snapshot)
	// report edits what is said of a job.
	report func(*plan.JobState)
	// reader wraps the product's reader.
	reader func(reconcile.Reader) reconcile.Reader
	// cluster wraps the client of a loop that polls for changes.
	cluster func(reconcile.Followed) reconcile.Followed
}

func (w *world) mutate(m mutation) *world {
	w.mutation = m
	return w
}

func (m mutation) applyTo(actions []plan.Action) []plan.Action {
	if leadDropped := false; m.drop != nil {
		// What follows a dropped action goes too, or it would be planned for ever and give every mutant away.
		actions = slices.DeleteFunc(actions, func(a plan.Action) bool {
			if !a.Follows {
				leadDropped = m.drop(a)
			}
			return leadDropped || m.drop(a)
		})
	}
	for i := 0; m.change != nil && i < len(actions); i++ {
		m.change(&actions[i])
	}
	return actions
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

func (r misreader) Read(ctx context.Context) (*snapshot.Snapshot, error) {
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

func (r workloadsFirst) Read(ctx context.Context) (*snapshot.Snapshot, error) {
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

func (r failureIsAbsence) Read(ctx context.Context) (*snapshot.Snapshot, error) {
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

func (m mutation) applyToCluster(c reconcile.Followed) reconcile.Followed {
	if m.cluster != nil {
		return m.cluster(c)
	}
	return c
}

// cache answers a lookup from memory until it hears of a change to that type, as an informer's lister would.
type cache struct {
	reconcile.Followed
	reconcile.Listener
	answers sync.Map
}

func (c *cache) Watch(ctx context.Context, to reconcile.Listener) (reconcile.Watch, error) {
	c.Listener = to
	return c.Followed.Watch(ctx, c)
}

func (c *cache) Changed(change reconcile.ObjectChange) {
	for lookup := range c.answers.Range {
		if lookup.(reconcile.Lookup).Type == change.Type {
			c.answers.Delete(lookup)
		}
	}
	c.Listener.Changed(change)
}

func (c *cache) Gather(ctx context.Context, into *snapshot.Snapshot, lookups []reconcile.Lookup) error {
	for _, lookup := range lookups {
		answer, known := c.answers.Load(lookup)
		if !known {
			found := &snapshot.Snapshot{}
			if err := c.Followed.Gather(ctx, found, []reconcile.Lookup{lookup}); err != nil {
				return err
			}
			if answer = found; lookup.Type != eventType {
				c.answers.Store(lookup, found)
			}
		}
		into.Merge(answer.(*snapshot.Snapshot))
	}
	return nil
}

// deaf keeps some of what a watch reports from the loop: the changes that it ignores or, if that is nil, every gap.
type deaf struct {
	reconcile.Followed
	reconcile.Listener
	ignores func(reconcile.ObjectChange) bool
}

func (d deaf) Watch(ctx context.Context, to reconcile.Listener) (reconcile.Watch, error) {
	d.Listener = to
	return d.Followed.Watch(ctx, d)
}

func (d deaf) Changed(change reconcile.ObjectChange) {
	if d.ignores == nil || !d.ignores(change) {
		d.Listener.Changed(change)
	}
}

func (d deaf) Gap(cause error) {
	if d.ignores != nil {
		d.Listener.Gap(cause)
	}
}
