package reconcile_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/matryer/is"

	"github.com/sparkwarden/sparkwarden/reconcile"
	"github.com/sparkwarden/sparkwarden/reconcile/plan"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
)

// scripted answers by the name of what it is asked about.
type scripted struct{ written []string }

func answer(name string) error {
	return map[string]error{"raced": reconcile.ErrRaced, "refused": errors.New("forbidden")}[name]
}

func (s *scripted) Check(_ context.Context, guard plan.Guard) error { return answer(guard.Name) }

func (s *scripted) Write(_ context.Context, action plan.Action) error {
	s.written = append(s.written, action.Name)
	return answer(action.Name)
}

func named(name string) plan.Action { return plan.Action{Target: plan.Target{Name: name}} }

func event(name string, follows, canWait bool) plan.Action {
	return plan.Action{Target: plan.Target{Type: snapshot.EventType, Name: name}, Follows: follows, CanWait: canWait}
}

func chain(urgency plan.Urgency, actions ...plan.Action) []plan.Chain {
	return []plan.Chain{{Urgency: urgency, Actions: actions}}
}

func run(ctx context.Context, slice time.Duration, chains ...[]plan.Chain) (string, reconcile.Outcome) {
	writer := &scripted{}
	outcome := reconcile.Applier{Writer: writer, Workers: 1, Done: func(plan.Action, error) {}}.Apply(ctx, slices.Concat(chains...), slice)
	return strings.Join(writer.written, " "), outcome
}

func TestAFailureHoldsUpOnlyWhatFollowsIt(t *testing.T) {
	guarded, follower := named("guarded"), named("follower")
	guarded.Guard, follower.Follows = &plan.Guard{Target: plan.Target{Name: "raced"}}, true
	written, outcome := run(t.Context(), time.Hour,
		chain(plan.Evicting, named("refused"), follower, event("unsaid", true, false), named("stop"), event("said", true, false)),
		chain(plan.Starting, guarded, follower, named("other")))
	is.New(t).Equal(written, "refused stop other said")
	is.New(t).Equal(outcome, reconcile.Outcome{Applied: 3, Raced: 1, Failed: 1, Told: 1})
}

func TestABurstIsPutOffButEvictionsAreNot(t *testing.T) {
	is := is.New(t)
	_, outcome := run(t.Context(), 0,
		slices.Repeat(chain(plan.Evicting, named("stop")), 70),
		slices.Repeat(chain(plan.Queueing, named("queue")), 1000))
	is.Equal(outcome, reconcile.Outcome{Applied: 70, Deferred: 1000})

	_, outcome = run(t.Context(), 0,
		slices.Repeat(chain(plan.Queueing, named("refused")), 200),
		slices.Repeat(chain(plan.Queueing, named("queue")), 60))
	is.Equal(outcome, reconcile.Outcome{Failed: 200, Applied: 50, Deferred: 10}) // refusals starve nobody
}

func TestLastingEventsWaitForAQuietPass(t *testing.T) {
	var notices []plan.Chain
	for i := range 20 {
		notices = append(notices, chain(plan.Telling, event(fmt.Sprint("waiting-", i), false, true))...)
	}
	_, busy := run(t.Context(), time.Hour, chain(plan.Starting, named("start")), notices)
	_, quiet := run(t.Context(), time.Hour, notices)
	is.New(t).Equal(busy, reconcile.Outcome{Applied: 6, Deferred: 15, Told: 5})
	is.New(t).Equal(quiet, reconcile.Outcome{Applied: 20, Told: 20})
}

func TestNothingIsWrittenAfterCancellation(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	written, _ := run(ctx, time.Hour, chain(plan.Evicting, named("stop")))
	is.New(t).Equal(written, "")
}
