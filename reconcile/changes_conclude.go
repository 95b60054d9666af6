package reconcile

import (
	"bytes"
	"slices"
	"time"

	"github.com/sparkwarden/sparkwarden/reconcile/plan"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

// Conclusion is how a pass went.
type Conclusion struct {
	Result *plan.Result
	// At is the time that the plan was made for.
	At time.Time
	// ReadErr says that the plan saw only part of what it needed.
	ReadErr error
	// Untried are the jobs with actions that were left for a later pass; RetryAt, those with one that failed.
	Untried []spark.Key
	RetryAt map[spark.Key]time.Time
	// DryRun says that no action was to be sent.
	DryRun bool
}

// Tried notes an action that was sent, whatever became of it. It may be called from several goroutines.
func (t *Tracker) Tried(action *plan.Action) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.pass.tried = append(t.pass.tried, *action)
}

// Conclude ends a pass. It returns what is lacking in the whole cluster, as far as we know.
func (t *Tracker) Conclude(c Conclusion) []snapshot.Gap {
	s := t.pass.s
	// A full snapshot is most of the process's memory.
	defer func() { t.pass.s, t.pass.tried = nil, nil }()
	if t.failing = c.ReadErr != nil; t.failing && t.Following() {
		t.lose(c.ReadErr)
	}
	if !t.Following() {
		return s.Gaps
	}
	due := plan.Forecast(s, t.Settings, c.Result, c.At, t.FullReadInterval)
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.Partial() {
		t.concludeSome(&c)
	} else {
		t.concludeAll(&c)
	}
	for _, namespace := range t.pass.listed {
		t.memory.noticed[namespace] = s.Has(snapshot.Source{Topic: snapshot.Events, Namespace: namespace})
	}
	t.noteWrites()
	t.schedule(&c, due)
	if t.Partial() {
		return slices.Concat(t.gaps, slices.DeleteFunc(s.Gaps, func(fresh snapshot.Gap) bool {
			return slices.ContainsFunc(t.gaps, func(old snapshot.Gap) bool { return old.Type == fresh.Type && old.Namespace == fresh.Namespace })
		}))
	}
	return t.gaps
}

func (t *Tracker) concludeAll(c *Conclusion) {
	s, before := t.pass.s, t.memory.homes
	t.memory, t.volcano, t.agenda, t.gaps = newMemory(), newVolcanoView(), newAgenda(), s.Gaps
	t.memory.homes = before
	t.memory.learn(nil, s, c.Result, &t.Settings)
	t.volcano.add(s, s.Selected)
	t.fullAt, t.checkAt = c.At.Add(t.FullReadInterval), t.Now().Add(t.Interval)
}

func (t *Tracker) concludeSome(c *Conclusion) {
	scope := t.pass.partial.scope
	for _, s := range scope {
		delete(t.agenda.changed, s)
		delete(t.agenda.due, s)
	}
	if len(scope) > 0 {
		t.memory.learn(scope, t.pass.s, c.Result, &t.Settings)
	}
	if t.pass.couldWait {
		t.agenda.lastPatient = t.Now()
	} else if len(t.pass.tried) > 0 {
		t.agenda.lastWrite, t.agenda.writtenIn = t.Now(), nil
		for i := range t.pass.tried {
			t.agenda.writtenIn = append(t.agenda.writtenIn, t.pass.tried[i].Namespace)
		}
	}
	t.pass.partial.s = nil
}

// noteWrites remembers the names that we have written to. One that was taken already belongs to an object that we had missed.
func (t *Tracker) noteWrites() {
	for i := range t.pass.tried {
		action := &t.pass.tried[i]
		var targets []plan.Target
		if action.Verb != plan.Delete {
			targets = append(targets, action.Target)
		}
		if action.Guard != nil {
			targets = append(targets, action.Guard.Target)
		}
		for _, target := range targets {
			// An event that reports a write is never read back.
			if slices.Contains(partTypes, target.Type) && (target.Type != snapshot.EventType || bytes.Contains(action.Body, []byte(snapshot.EventLabel))) {
				t.memory.house(part{target.Type.Resource, target.Namespace, target.Name}, subjectOf(action.Job))
			}
		}
	}
}

func (t *Tracker) schedule(c *Conclusion, forecast map[spark.Key]time.Time) {
	now, due := t.Now(), t.agenda.due
	for job, at := range forecast {
		earliest(due, subjectOf(job), at)
	}
	for job, at := range c.RetryAt {
		if t.Plans(job) {
			earliest(due, subjectOf(job), at)
		}
	}
	// A write usually comes back as a change before this. An event does not.
	for _, chain := range c.Result.Chains {
		if job := chain.Actions[0].Job; c.RetryAt[job].IsZero() && !c.DryRun {
			earliest(due, subjectOf(job), now.Add(t.Interval))
		}
	}
	for i := range c.Result.Jobs {
		if job := &c.Result.Jobs[i]; job.State == plan.Unknown {
			earliest(due, subjectOf(job.Key), now.Add(t.Interval))
		}
	}
	// A backlog does not count as changes, or it would bring about one full read after another.
	for i, job := range c.Untried {
		earliest(due, subjectOf(job), now.Add(time.Duration(i-len(c.Untried))))
	}
}
