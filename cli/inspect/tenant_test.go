package inspect

import (
	"testing"

	"github.com/matryer/is"

	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/plan"
	"github.com/sparkwarden/sparkwarden/reconcile/rules"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
)

func TestTheAskersLackOfNodesIsNotBlamedOnSparkwarden(t *testing.T) {
	is := is.New(t)
	denied := []snapshot.Gap{{Type: kueue.NodeType, Cause: snapshot.Denied}}
	warnings := func(gaps []snapshot.Gap, told ...*snapshot.Event) int {
		job := &plan.Case{Facts: &rules.Job{Told: told}, Decision: rules.Stalled(rules.StallPodsPending, rules.EventDomainUnknown, "", "the zone is not known")}
		AsTenant(job, gaps)
		return len(Warnings(job))
	}
	is.Equal(warnings(denied), 0)
	is.Equal(warnings(nil), 1)
	is.Equal(warnings(denied, &snapshot.Event{Reason: string(rules.EventDomainUnknown)}), 1)
}
