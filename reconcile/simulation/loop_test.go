package simulation

import (
	"context"
	"fmt"
	"log/slog"
	"sync"
	"testing/synctest"
	"time"

	"github.com/sparkwarden/sparkwarden/reconcile"
	"github.com/sparkwarden/sparkwarden/reconcile/plan"
	"github.com/sparkwarden/sparkwarden/reconcile/rules"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
)

const (
	loopInterval = 2 * time.Second
	// loopPatience is more than the longest delay of a failed write.
	loopPatience = 6 * time.Second
	// mostPassesAtOnce is several times the longest series of passes that need no answer from anyone.
	mostPassesAtOnce = 50
)

// loop is the product's `run`, which watches for changes. It has goroutines of its own, and waits for the history
// before each pass and each request. It is its own Cluster, Writer and Observer, to that end.
type loop struct {
	reconcile.Watcher
	*wire
	stop func()

	// report is that of the last pass, and nil during one.
	report *reconcile.Report
	// blind says that a change was dropped at some time.
	blind bool
	// othersTold has the jobs with an event that someone else has written. No change tells of events.
	othersTold map[*job]bool
	// wantedAt is when it asked to begin its last pass.
	wantedAt time.Time
}

func (in *instance) startLoop() *loop {
	w, x := in.w, newWire(in)
	l := &loop{Watcher: x.client, wire: x, othersTold: map[*job]bool{}}
	r := &reconcile.Reconciler{
		Reader: w.mutation.applyToCluster(l), Writer: l, Observer: l, Settings: w.settings,
		Log: slog.New(slog.DiscardHandler), FullReadInterval: w.fullReadInterval(),
	}
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	w.setClock()
	running.Go(func() { r.Loop(ctx, loopInterval) })
	synctest.Wait()
	l.stop = func() {
		cancel()
		in.yield, in.loop = func() bool { return false }, nil
		for synctest.Wait(); len(x.waiting) > 0; {
			x.serveOne()
		}
		running.Wait()
	}
	return l
}

// fullReadInterval is long where it can be, since a sweep would hide what the loop had missed.
func (c *climate) fullReadInterval() time.Duration {
	if c.drops > 0 {
		return 30 * time.Second
	}
	return time.Hour
}

// loopPass lets the loop make its next pass, if it wants to.
func (in *instance) loopPass(ctx context.Context, yield func() bool) (made bool) {
	if in.yield = yield; in.loop == nil {
		in.loop = in.startLoop()
	}
	l, last := in.loop, in.loop.report
	for in.w.setClock(); ctx.Err() == nil && (l.report == nil || l.report == last); l.serveOne() {
		if l.blind = l.tellChanges() || l.blind; len(l.waiting) == 0 {
			return false
		}
	}
	if ctx.Err() != nil {
		l.stop()
		return false
	}
	for _, state := range l.report.Jobs {
		in.w.log(&in.jobOf(rules.Target{Name: state.Name}).header, fmt.Sprintf("%s's pass from version %d saw it %s", in.name, in.beganAt, state.State))
	}
	if in.judgePass(&l.report.Result, l.report.ReadErr); l.report.Overview != nil && len(l.report.Chains) > 0 {
		in.w.reach("a pass wrote for the changed jobs alone")
	}
	return true
}

// runLoop gives the loop the time that it may take, until something moves. If nothing does, it is judged.
func (in *instance) runLoop() (moved bool) {
	w, began := in.w, moment{in.w.version, in.w.now}
	if w.restedAt == began {
		return false
	}
	in.duties, in.refused = w.duties(), nil
	for sighted := w.now; w.violation == nil; w.now = w.now.Add(time.Second) {
		moved = w.moveOthers()
		for passes := 0; !moved && w.violation == nil && in.loopPass(context.Background(), func() bool { return true }); passes++ {
			if moved = w.version != began.version; passes == mostPassesAtOnce {
				w.violate(settles, nil, "the loop passes again and again, and changes nothing")
			}
		}
		switch {
		case moved:
			return true
		case !in.loop.wantedAt.After(w.calmSince) && w.now.Sub(w.calmSince) < 2*w.calmSince.Sub(epoch):
			// A loop that has lost track of changes rests twice as long as its last pass took, which a storm can drag out.
			began.now, sighted = w.now, w.now
		case in.loop.blind && w.now.Sub(w.calmSince) < 2*w.fullReadInterval():
			sighted = w.now
		case w.now.Sub(sighted) >= loopPatience:
			w.restedAt = moment{w.version, w.now}
			w.judgeDuties(in.duties)
			in.judgeAgainstFullRead()
			return false
		}
	}
	return false
}

// overview is what the gauges are made from.
func (l *loop) overview() *plan.Result {
	if l.report.Overview != nil {
		return l.report.Overview()
	}
	return &l.report.Result
}

func (l *loop) Read(ctx context.Context, scopes ...snapshot.Scope) (*snapshot.Snapshot, error) {
	l.stage = 0
	return l.client.Read(ctx, scopes...)
}

func (l *loop) Fetch(ctx context.Context, into *snapshot.Snapshot, wants []snapshot.Source) error {
	for _, want := range wants {
		l.unordered = l.unordered || want.Topic == snapshot.Neighbours
	}
	defer func() { l.unordered = false }()
	return l.client.Fetch(ctx, into, wants)
}

func (l *loop) Check(ctx context.Context, guard rules.Version) (err error) {
	l.ask(fmt.Sprint("check ", guard), 0, func() { err = l.in.Check(ctx, guard) })
	return err
}

func (l *loop) Write(ctx context.Context, action rules.Write) (err error) {
	l.ask(fmt.Sprint("write ", action.Target, action.Subresource), 0, func() { err = l.in.Write(ctx, action) })
	return err
}

func (l *loop) Began(at time.Time) {
	l.ask("pass", 0, func() {
		l.report, l.secondPages, l.wantedAt = nil, nil, at
		l.in.beginPass()
	})
}

func (*loop) Acted(rules.Write, error) {}

func (l *loop) Ended(report *reconcile.Report) { l.report = report }
