package reconcile

import (
	"fmt"
	"testing"
	"time"

	"github.com/matryer/is"

	"github.com/sparkwarden/sparkwarden/reconcile/plan"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

var noon = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)

func job(namespace, name string) subject {
	return subject{Kind: spark.KubeflowApplication, Namespace: namespace, Name: name}
}

func TestACrowdHoldsUpNeitherAnotherNamespaceNorAnEviction(t *testing.T) {
	is, a, m := is.New(t), newAgenda(), newMemory()
	for i := range 1000 {
		a.changed[job("busy", fmt.Sprint(i))] = noon
	}
	later := noon.Add(time.Second)
	a.changed[job("quiet", "new")], a.changed[job("busy", "running")], a.due[job("quiet", "not yet")] = later, later, later.Add(1)
	m.of(job("busy", "running")).holds = []plan.Hold{{}}

	scope, _ := a.pick(&m, later)
	is.Equal(len(scope), perNamespace+1)
	is.Equal(scope[0], job("busy", "running"))
	is.Equal(scope[perNamespace], job("quiet", "new"))
}

func TestALargeJobGoesLastButNotNever(t *testing.T) {
	is, a, m := is.New(t), newAgenda(), newMemory()
	large, small := job("a", "large"), job("b", "small")
	a.changed[large], a.changed[small], m.of(large).pods = noon, noon, 1500
	picked := func(after time.Duration) []subject {
		scope, _ := a.pick(&m, noon.Add(after))
		return scope
	}
	is.Equal(picked(0), []subject{small})
	is.Equal(picked(longestWait), []subject{large})
	delete(a.changed, small)
	a.lastWrite, a.writtenIn = noon, []string{"b"}
	is.Equal(len(picked(0)), 0)
	is.Equal(picked(answerPause), []subject{large})
	a.writtenIn = []string{"a"}
	is.Equal(picked(0), []subject{large}) // it need not spare its own namespace
}

func TestABacklogNeitherForcesFullReadsNorSharesAPass(t *testing.T) {
	is, tracker := is.New(t), Track(nil, TrackOptions{Now: func() time.Time { return noon }})
	left := &Conclusion{Result: &plan.Result{}}
	for i := range 1000 {
		left.Untried = append(left.Untried, job("busy", fmt.Sprint(i)))
	}
	tracker.schedule(left, nil)
	is.True(!tracker.agenda.crowded(1000))

	tracker.agenda.changed[job("quiet", "new")] = noon
	scope, _ := tracker.agenda.pick(&tracker.memory, noon)
	is.Equal(scope, []subject{job("quiet", "new")})
	scope, _ = tracker.agenda.pick(&tracker.memory, noon.Add(longestWait))
	is.Equal(scope, left.Untried[:perNamespace])
}
