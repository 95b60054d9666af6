package reconcile

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/matryer/is"

	"github.com/sparkwarden/sparkwarden/reconcile/plan"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

var (
	backoffStart = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)
	errRefused   = errors.New("refused")
)

func everyJob(spark.Key) bool { return true }

func chainOf(job, version string) plan.Chain {
	key := spark.Key{Namespace: "etl", Name: job}
	return plan.Chain{Actions: []plan.Action{
		{Job: key, Verb: plan.Patch, Target: plan.Target{Namespace: "etl", Name: job}, ResourceVersion: version},
		{Job: key, Verb: plan.Create, Target: plan.Target{Namespace: "etl", Name: "follower"}, Follows: true},
	}}
}

// attempts counts the writes of a pass each second for ten minutes, all of which are refused.
func attempts(jobs int) (count int) {
	var writes Backoff
	var chains []plan.Chain
	for i := range jobs {
		chains = append(chains, chainOf(fmt.Sprint(i), "1"))
	}
	for now := backoffStart; now.Before(backoffStart.Add(10 * time.Minute)); now = now.Add(time.Second) {
		for _, chain := range writes.Sift(chains, everyJob, now) {
			writes.Note(&chain.Actions[0], errRefused, now)
			count++
		}
	}
	return count
}

func TestANamespacesRefusedWritesStayFew(t *testing.T) {
	// Each delay is at least half of its limit, and at most all of it.
	if count := attempts(1); count < 600/5 || count > 600/2 {
		t.Errorf("one job made %d attempts", count)
	}
	if count := attempts(300); count < 600*9 || count > 600*21 {
		t.Errorf("300 jobs made %d attempts", count)
	}
}

func TestAChangedOrUnwantedWriteIsForgotten(t *testing.T) {
	is, refused := is.New(t), []plan.Chain{chainOf("job", "1")}
	var writes Backoff
	writes.Note(&refused[0].Actions[0], errRefused, backoffStart)
	is.Equal(len(writes.Sift(refused, everyJob, backoffStart)), 0)
	writes.Sift(nil, func(spark.Key) bool { return false }, backoffStart)
	is.Equal(writes.Refused(), 1) // its job was not planned

	is.Equal(len(writes.Sift([]plan.Chain{chainOf("job", "2")}, everyJob, backoffStart)[0].Actions), 2)
	is.Equal(writes.Refused(), 0)
}
