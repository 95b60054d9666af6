package reconcile

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/sparkwarden/sparkwarden/reconcile/cluster"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

const (
	// mostByName is how many jobs of a namespace one pass reads one by one. If more than that and a tenth of them are due, it lists them all.
	mostByName = 30
	// heavyPods is the number of pods from which a namespace's turn is a pass of its own.
	heavyPods = 100
	// Such a pass, like one for jobs that have not changed, can wait. It does so for answerPause after another namespace's
	// write, since an answer to that is likely, and for longestWait in all.
	answerPause = 250 * time.Millisecond
	longestWait = 500 * time.Millisecond
)

// dueEntry is when a subject is next worth a pass.
type dueEntry struct {
	at time.Time
	// changed says that it is due for a change. mayBeEvicted says that this was to a Workload that holds quota.
	changed, mayBeEvicted bool
}

// dueTable says when each subject is next due. One without a Kind is its whole namespace or, with none, everything.
type dueTable struct {
	last *lastResults
	// rest is how long after its pass an unhurried job's changes are gathered. Its operator and its pods make them in bursts.
	rest time.Duration
	// bell rings once for any number of changes.
	bell chan struct{}

	mu       sync.Mutex
	subjects map[spark.Key]dueEntry
	// servedAt is each namespace's last turn.
	servedAt map[string]time.Time
	// heavyEnded is the end of the last pass that could wait, and wrote that of the last other one that wrote, in wroteIn.
	heavyEnded, wrote time.Time
	wroteIn           []snapshot.Scope
	inHeavyPass       bool
}

func newDueTable(last *lastResults, rest time.Duration) *dueTable {
	return &dueTable{last: last, rest: rest, bell: make(chan struct{}, 1), subjects: map[spark.Key]dueEntry{}, servedAt: map[string]time.Time{}}
}

// set makes a job due no later than then. A zero time is never.
func (t *dueTable) set(job spark.Key, at time.Time) {
	if !at.IsZero() {
		t.add(snapshot.SubjectOfJob(job), dueEntry{at: at})
	}
}

func (t *dueTable) add(subject spark.Key, d dueEntry) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if old, found := t.subjects[subject]; found {
		d = dueEntry{slices.MinFunc([]time.Time{old.at, d.at}, time.Time.Compare), old.changed || d.changed, old.mayBeEvicted || d.mayBeEvicted}
	}
	t.subjects[subject] = d
}

// hear makes due whatever a change may concern.
func (t *dueTable) hear(change cluster.Change) {
	for _, subject := range t.last.concerned(change) {
		// A new Workload has no verdict yet.
		last, at, ofWorkload := t.last.of(subject), time.Now(), change.Type == kueue.WorkloadType && !change.New
		if rested := last.at.Add(t.rest); !ofWorkload && !change.Governed && len(last.jobs) > 0 && last.jobs[0].Unhurried && rested.After(at) {
			at = rested
		}
		t.add(subject, dueEntry{at, true, ofWorkload && len(last.quota) > 0})
	}
	select {
	case t.bell <- struct{}{}:
	default:
	}
}

// changedBeside reports whether a change in another namespace waits for its pass.
func (t *dueTable) changedBeside(namespace string) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	for subject, d := range t.subjects {
		if d.changed && subject.Namespace != namespace && !d.at.After(time.Now()) {
			return true
		}
	}
	return false
}

// next waits until something is due, and gives the scopes of its pass. It gives up at the limit, unless that is zero.
func (t *dueTable) next(ctx context.Context, limit time.Time) (scopes []snapshot.Scope, due bool) {
	for ctx.Err() == nil {
		now := time.Now()
		scopes, due, wake := t.take(now)
		if due || !limit.IsZero() && !now.Before(limit) {
			return scopes, due
		}
		if !limit.IsZero() && limit.Before(wake) {
			wake = limit
		}
		select {
		case <-ctx.Done():
		case <-t.bell:
		case <-time.After(wake.Sub(now)):
		}
	}
	return nil, false
}

// take serves the namespaces with a few changes together, and the others one at a time, by turns.
func (t *dueTable) take(now time.Time) (scopes []snapshot.Scope, due bool, wake time.Time) {
	t.mu.Lock()
	defer t.mu.Unlock()
	ready, wake := map[string][]spark.Key{}, now.Add(time.Hour)
	for subject, d := range t.subjects {
		if !d.at.After(now) {
			ready[subject.Namespace] = append(ready[subject.Namespace], subject)
		} else if d.at.Before(wake) {
			wake = d.at
		}
	}
	if ready[""] != nil {
		clear(t.subjects)
		t.inHeavyPass = true
		return nil, true, wake
	}
	var light, heavy []snapshot.Scope
	for _, namespace := range slices.SortedFunc(maps.Keys(ready), func(a, b string) int { return cmp.Or(t.servedAt[a].Compare(t.servedAt[b]), cmp.Compare(a, b)) }) {
		if scope, isLight := t.scopeOf(namespace, ready[namespace]); isLight {
			light = append(light, scope)
		} else {
			heavy = append(heavy, scope)
		}
	}
	answerBy := t.wrote.Add(answerPause)
	awaitsAnswer := now.Before(answerBy) && slices.ContainsFunc(t.wroteIn, func(scope snapshot.Scope) bool { return ready[scope.Namespace] == nil })
	scopes, t.inHeavyPass = light, len(heavy) > 0 && (len(light) == 0 && !awaitsAnswer || now.Sub(t.heavyEnded) >= longestWait)
	if t.inHeavyPass {
		scopes = heavy[:1]
	} else if len(heavy) > 0 {
		wake = answerBy
	}
	for _, scope := range scopes {
		t.servedAt[scope.Namespace] = now
	}
	taken := snapshot.Snapshot{Scopes: scopes}
	maps.DeleteFunc(t.subjects, func(subject spark.Key, _ dueEntry) bool { return len(scopes) > 0 && taken.Covers(subject) })
	return scopes, len(scopes) > 0, wake
}

// scopeOf takes possible evictions first, and then the jobs that have waited longest.
func (t *dueTable) scopeOf(namespace string, ready []spark.Key) (scope snapshot.Scope, light bool) {
	changed := slices.ContainsFunc(ready, func(subject spark.Key) bool { return t.subjects[subject].changed })
	jobs, pods := t.last.size(namespace, nil)
	if len(ready) > max(mostByName, jobs/10) || slices.Contains(ready, spark.Key{Namespace: namespace}) {
		return snapshot.Scope{Namespace: namespace}, changed && max(jobs, len(ready)) <= mostByName && pods < heavyPods
	}
	slices.SortFunc(ready, func(a, b spark.Key) int {
		x, y := t.subjects[a], t.subjects[b]
		return cmp.Or(trueFirst(x.mayBeEvicted, y.mayBeEvicted), trueFirst(x.changed, y.changed), x.at.Compare(y.at), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Kind.Name, b.Kind.Name))
	})
	scope = snapshot.Scope{Namespace: namespace, Subjects: ready[:min(len(ready), mostByName)]}
	_, pods = t.last.size(namespace, scope.Subjects)
	return scope, changed && pods < heavyPods
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

// passed ends a turn.
func (t *dueTable) passed(scopes []snapshot.Scope, wrote bool) {
	if t.inHeavyPass {
		t.heavyEnded = time.Now()
	} else if wrote {
		t.wrote, t.wroteIn = time.Now(), scopes
	}
}
