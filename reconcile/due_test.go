package reconcile

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"github.com/matryer/is"

	"github.com/sparkwarden/sparkwarden/reconcile/cluster"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/plan"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

func TestABurstTakesTurnsWithOtherNamespaces(t *testing.T) {
	is, table := is.New(t), newDueTable(&lastResults{}, 0)
	change := func(namespace string, jobs int) {
		for i := range jobs {
			table.hear(cluster.Change{Subjects: []spark.Key{snapshot.AppSubject(namespace, fmt.Sprint(i))}})
		}
	}
	turn := func() (served []string) {
		scopes, _, _ := table.take(time.Now())
		table.passed(scopes, false)
		for _, scope := range scopes {
			served = append(served, fmt.Sprint(scope.Namespace, ":", len(scope.Subjects)))
		}
		return served
	}
	synctest.Test(t, func(*testing.T) {
		change("burst", 1000)
		is.Equal(turn(), []string{"burst:0"}) // the whole namespace, and no other
		change("burst", 1000)
		change("calm", 1)
		change("quiet", 2)
		is.Equal(turn(), []string{"calm:1", "quiet:2"})

		time.Sleep(longestWait)
		change("calm", 1)
		is.Equal(turn(), []string{"burst:0"})
		is.Equal(turn(), []string{"calm:1"})
		is.Equal(len(turn()), 0)
	})
}

func TestAJobIsDueAtItsEarliestDeadline(t *testing.T) {
	is, table, now := is.New(t), newDueTable(&lastResults{}, 0), time.Now()
	for _, at := range []time.Time{now.Add(time.Minute), now.Add(time.Second), {}} {
		table.set(snapshot.AppSubject("etl", "job"), at)
	}
	_, due, wake := table.take(now)
	is.True(!due && wake.Equal(now.Add(time.Second)))
	_, due, _ = table.take(wake)
	is.True(due)
}

func TestAnUnhurriedJobRestsUnlessItsWorkloadChanges(t *testing.T) {
	is, job := is.New(t), spark.Key{Kind: spark.KubeflowApplication, Namespace: "etl", Name: "job"}
	last := &lastResult{jobs: []plan.JobState{{Unhurried: true}}, at: time.Now()}
	table := newDueTable(&lastResults{byNamespace: map[string]map[spark.Key]*lastResult{"etl": {job: last}}}, time.Minute)
	changes := []cluster.Change{{Type: spark.PodType}, {Type: job.Kind.Type}, {Type: kueue.WorkloadType, New: true}, {Type: kueue.WorkloadType}}
	for i, change := range changes {
		change.Namespace, change.Subjects = "etl", []spark.Key{job}
		table.hear(change)
		_, due, _ := table.take(time.Now())
		is.Equal(due, i == len(changes)-1)
	}
}
