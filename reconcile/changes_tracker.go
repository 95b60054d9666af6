package reconcile

import (
	"context"
	"slices"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/plan"
	"github.com/sparkwarden/sparkwarden/reconcile/rules"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
	"github.com/sparkwarden/sparkwarden/reconcile/volcano"
)

// TrackOptions say how often to look without being told to.
type TrackOptions struct {
	Settings plan.Settings
	// Interval is the longest time between two passes, and FullReadInterval between two that read everything.
	Interval, FullReadInterval time.Duration
	Now                        func() time.Time
	// Lost hears why changes could not be followed.
	Lost func(cause error)
}

// Tracker is a reader that gives each pass only the jobs that need one. A pass is a Read, any Fetches, and a Conclude.
type Tracker struct {
	TrackOptions
	cluster Followed

	// watch is nil while every pass must read everything.
	watch     Watch
	stopWatch func()
	inbox     *inbox
	// deniedUntil is when to see again whether we have the right to watch.
	fullAt, checkAt, deniedUntil time.Time
	// failing says that the last pass could not read everything, so there is no whole picture to keep up to date.
	failing bool
	agenda  agenda
	classes recentClasses

	// mu guards what a scrape reads, against the loop's changes to it.
	mu      sync.Mutex
	memory  memory
	volcano volcanoView
	// gaps are those of the last full read.
	gaps []snapshot.Gap

	pass pass
}

// pass is the one under way.
type pass struct {
	// partial is nil for a full read.
	partial   *reading
	couldWait bool
	s         *snapshot.Snapshot
	// listed has the namespaces whose events were asked for, and tried every action that was sent.
	listed []string
	tried  []plan.Action
}

// Track follows a cluster from its first Read on.
func Track(cluster Followed, options TrackOptions) *Tracker {
	return &Tracker{TrackOptions: options, cluster: cluster, inbox: newInbox(), agenda: newAgenda(), memory: newMemory(), volcano: newVolcanoView()}
}

// Following is false while every pass reads everything.
func (t *Tracker) Following() bool { return t.watch != nil }

// Partial reports whether this pass has read only some jobs.
func (t *Tracker) Partial() bool { return t.pass.partial != nil }

// Plans reports whether this pass has read the job.
func (t *Tracker) Plans(job spark.Key) bool {
	return !t.Partial() || slices.Contains(t.pass.partial.scope, subjectOf(job))
}

// OthersWait reports whether another namespace has changed since this pass began.
func (t *Tracker) OthersWait(namespace string) bool { return t.inbox.beside(namespace) }

// Stop ends the watch. The next Read reads everything, and begins another.
func (t *Tracker) Stop() {
	if t.watch != nil {
		t.stopWatch()
	}
	t.watch, t.inbox = nil, newInbox()
}

func (t *Tracker) lose(cause error) {
	if apierrors.IsForbidden(cause) {
		t.deniedUntil = t.Now().Add(t.FullReadInterval)
	}
	t.Stop()
	t.Lost(cause)
}

// Read begins a pass. If reading some jobs fails, it reads everything, so that one piece of code accounts for what is missing.
func (t *Tracker) Read(ctx context.Context) (*snapshot.Snapshot, error) {
	t.pass = pass{}
	if t.takeHints(); t.Following() && t.Now().Before(t.fullAt) && !t.agenda.crowded(len(t.memory.records)) {
		err := t.readSome(ctx)
		if err == nil {
			return t.pass.s, nil
		}
		t.pass = pass{}
		t.lose(err)
	}
	if !t.Following() && !t.failing && !t.Now().Before(t.deniedUntil) {
		t.startWatch(ctx)
	}
	var err error
	t.classes = recentClasses{}
	t.pass.s, err = t.cluster.Read(ctx)
	return t.pass.s, err
}

// startWatch comes before the full read, so that no change falls between the two.
func (t *Tracker) startWatch(ctx context.Context) {
	ctx, stop := context.WithCancel(ctx)
	watch, err := t.cluster.Watch(ctx, t.inbox)
	if err != nil {
		stop()
		t.lose(err)
		return
	}
	t.watch, t.stopWatch = watch, stop
}

func (t *Tracker) takeHints() {
	changes, missed := t.inbox.take()
	if missed != nil {
		t.lose(missed)
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	now := t.Now()
	for i := range changes {
		c := &changes[i]
		if c.InPodGroup || c.Type.APIVersion == volcano.APIVersion {
			t.volcano.stale[c.Namespace] = true
		}
		switch c.Type {
		case volcano.QueueType:
		case kueue.FlavorType, kueue.WorkloadClassType, kueue.PodClassType:
			// These seldom change, and any job may name them.
			t.fullAt = now
		default:
			for _, s := range t.memory.concerned(c) {
				earliest(t.agenda.changed, s, now)
			}
		}
	}
}

func (t *Tracker) readSome(ctx context.Context) error {
	began := t.Now()
	if !began.Before(t.checkAt) {
		if err := t.watch.Check(ctx); err != nil {
			return err
		}
		t.checkAt = began.Add(t.Interval)
	}
	r := &reading{cluster: t.cluster, watch: t.watch, memory: &t.memory, settings: &t.Settings, lock: &t.mu}
	r.scope, t.pass.couldWait = t.agenda.pick(&t.memory, began)
	if err := r.read(ctx); err != nil {
		return err
	}
	t.classes.lend(r.s, t.Now())
	t.pass.partial, t.pass.s = r, r.s
	if len(t.volcano.stale) == 0 || began.Before(t.volcano.restUntil) {
		return nil
	}
	began, found := t.Now(), &snapshot.Snapshot{}
	if err := t.cluster.Gather(ctx, found, t.volcano.lookups()); err != nil {
		return err
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.volcano.refresh(found)
	t.volcano.restUntil = began.Add(max(t.Interval, 10*t.Now().Sub(began)))
	return nil
}

// Fetch adds what the plan asks for.
func (t *Tracker) Fetch(ctx context.Context, into *snapshot.Snapshot, wants []snapshot.Source) error {
	for _, want := range wants {
		if want.Topic == snapshot.Events {
			t.pass.listed = append(t.pass.listed, want.Namespace)
		}
	}
	if !t.Partial() {
		return t.cluster.Fetch(ctx, into, wants)
	}
	if slices.Contains(wants, rules.Classes) {
		defer t.classes.keep(into, t.Now())
	}
	return t.pass.partial.fetch(ctx, wants)
}

// Wait returns when a pass is worth making.
func (t *Tracker) Wait(ctx context.Context) {
	for t.takeHints(); t.Following() && ctx.Err() == nil; t.takeHints() {
		now := t.Now()
		limit := slices.MinFunc([]time.Time{t.checkAt, t.fullAt}, time.Time.Compare)
		if scope, _ := t.agenda.pick(&t.memory, now); len(scope) > 0 || !now.Before(limit) {
			return
		}
		next := t.agenda.next(limit)
		if !next.After(now) {
			next = t.agenda.lastWrite.Add(answerPause)
		}
		select {
		case <-ctx.Done():
		case <-t.inbox.bell:
		case <-time.After(next.Sub(now)):
		}
	}
}

// Overview is the latest that was said of every job. It may be called during a pass.
func (t *Tracker) Overview() *plan.Result {
	t.mu.Lock()
	defer t.mu.Unlock()
	all := t.memory.overview()
	all.Volcano = t.volcano.summarize(&t.memory, t.Now(), t.Settings.TerminatingTimeout)
	return all
}
