package reconcile

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

const (
	// perNamespace is the most subjects that one pass takes from a namespace.
	perNamespace = 25
	// heavyPods is the number of pods from which a subject is kept out of the passes for smaller ones.
	heavyPods = 100
	// Such a pass, like one for jobs that have not changed, can wait. It does so for answerPause after another namespace's
	// write, since an answer to that is likely, and for longestWait in all.
	answerPause = 250 * time.Millisecond
	longestWait = 500 * time.Millisecond
	// From fewestForFullRead changed subjects, and one in fullReadShare, reading everything costs less.
	fewestForFullRead = 2 * perNamespace
	fullReadShare     = 20
)

// agenda says when each subject is next worth a look.
type agenda struct {
	// changed has the time of each one's first change since it was read; due, the time when it needs a look without any.
	changed, due map[subject]time.Time
	// lastWrite is when a pass that could not wait last wrote, and writtenIn where.
	lastWrite time.Time
	writtenIn []string
	// lastPatient is when the last of the other passes ended.
	lastPatient time.Time
}

func newAgenda() agenda {
	return agenda{changed: map[subject]time.Time{}, due: map[subject]time.Time{}}
}

func earliest(times map[subject]time.Time, s subject, at time.Time) {
	if first, found := times[s]; !found || at.Before(first) {
		times[s] = at
	}
}

func (a *agenda) crowded(known int) bool {
	return len(a.changed) > max(fewestForFullRead, known/fullReadShare)
}

func compareSubjects(a, b subject) int {
	kind := func(s subject) string { return cmp.Or(s.Kind, &spark.Kind{}).Name }
	return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name), cmp.Compare(kind(a), kind(b)))
}

// ready lists what is worth a look now. Changes to jobs that hold quota come first, since they may be evictions.
func (a *agenda) ready(m *memory, now time.Time) (ready []subject, since map[subject]time.Time) {
	since = maps.Clone(a.changed)
	for s, at := range a.due {
		if !at.After(now) {
			earliest(since, s, at)
		}
	}
	rank := func(s subject) int {
		if _, changed := a.changed[s]; !changed {
			return 2
		}
		return 1 - min(1, len(m.peek(s).holds))
	}
	return slices.SortedFunc(maps.Keys(since), func(x, y subject) int {
		if order := cmp.Or(cmp.Compare(rank(x), rank(y)), since[x].Compare(since[y])); order != 0 {
			return order
		}
		return compareSubjects(x, y)
	}), since
}

// pick chooses the subjects of a pass, so that neither many jobs nor one large job hold up another namespace.
func (a *agenda) pick(m *memory, now time.Time) (scope []subject, couldWait bool) {
	ready, since := a.ready(m, now)
	var prompt, patient []subject
	taken := map[string]int{}
	for _, s := range ready {
		if taken[s.Namespace]++; taken[s.Namespace] > perNamespace {
			continue
		}
		if _, changed := a.changed[s]; changed && m.weight(s) < heavyPods {
			prompt = append(prompt, s)
		} else {
			patient = append(patient, s)
		}
	}
	overdue := now.Sub(a.lastPatient) >= longestWait && slices.ContainsFunc(patient, func(s subject) bool { return now.Sub(since[s]) >= longestWait })
	answerDue := now.Sub(a.lastWrite) < answerPause && slices.ContainsFunc(a.writtenIn, func(namespace string) bool { return taken[namespace] == 0 })
	if overdue || len(prompt) == 0 && !answerDue {
		return patient, true
	}
	return prompt, false
}

func (m *memory) weight(s subject) int {
	pods := m.peek(s).pods
	for _, linked := range m.peek(s).links {
		pods = max(pods, m.peek(linked).pods)
	}
	return pods
}

// next is the time of the next look, if that is before the limit.
func (a *agenda) next(limit time.Time) time.Time {
	for _, times := range []map[subject]time.Time{a.changed, a.due} {
		for _, at := range times {
			if at.Before(limit) {
				limit = at
			}
		}
	}
	return limit
}
