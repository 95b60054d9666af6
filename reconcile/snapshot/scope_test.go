package snapshot

import (
	"testing"

	"github.com/matryer/is"

	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

func TestAPodThatTwoJobsShareBringsInTheOther(t *testing.T) {
	is := is.New(t)
	resource, app := spark.Key{Kind: spark.KubeflowApplication, Namespace: "etl", Name: "job"}, AppSubject("etl", "spark-1")
	s := &Snapshot{Scopes: []Scope{{Namespace: "etl", Subjects: []spark.Key{resource}}}}
	is.NoErr(s.AddGoverned([]byte(`{"metadata": {"namespace": "etl", "name": "driver", "labels": {
		"spark-role": "driver", "sparkwarden.io/queue": "batch", "spark-app-selector": "spark-1", "sparkoperator.k8s.io/app-name": "job"}}}`)))
	is.Equal(s.Outside(), []spark.Key{app})
	s.Scopes[0].Subjects = nil
	is.Equal(len(s.Outside()), 0)
}

func TestSomeJobsDoNotCoverTheirNamespace(t *testing.T) {
	is, job := is.New(t), AppSubject("etl", "job")
	s := &Snapshot{Scopes: []Scope{{Namespace: "etl", Subjects: []spark.Key{job}}, {Namespace: "ml"}}}
	is.True(s.Covers(job) && s.Covers(AppSubject("ml", "any")) && s.Covers(spark.Key{Namespace: "ml"}))
	is.True(!s.Covers(spark.Key{Namespace: "etl"}) && !s.Covers(AppSubject("etl", "other")) && !s.Covers(spark.Key{}))
}
