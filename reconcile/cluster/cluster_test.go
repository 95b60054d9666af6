package cluster_test

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/matryer/is"
	"k8s.io/client-go/rest"

	"github.com/sparkwarden/sparkwarden/reconcile/cluster"
	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/rules"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

// serve is a stand-in that answers with two pages of one object each. The tests in test/ use a real API server.
func serve(t *testing.T, fail func(r *http.Request) int) (*cluster.Cluster, *[]string) {
	var mu sync.Mutex
	var requests []string
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		mu.Lock()
		defer mu.Unlock()
		requests = append(requests, r.URL.Path+"?"+r.URL.Query().Get("labelSelector"))
		w.Header().Set("Content-Type", "application/json")
		switch code := fail(r); {
		case code != 0:
			w.WriteHeader(code)
		case r.URL.Path == "/apis":
			fmt.Fprint(w, `{"groups":[{"versions":[{"groupVersion":"spark.apache.org/v1"},{"groupVersion":"kueue.x-k8s.io/v1beta2"}]}]}`)
		case r.URL.Query().Has("continue"):
			fmt.Fprint(w, `{"items":[{"metadata":{"name":"second"},"spec":{"suspend":"not a boolean"}}]}`)
		default:
			fmt.Fprint(w, `{"metadata":{"continue":"more"},"items":[{"metadata":{"namespace":"a","name":"first"}}]}`)
		}
	}))
	t.Cleanup(server.Close)
	client, err := cluster.New(&rest.Config{Host: server.URL}, cluster.Options{Namespaces: []string{"a", "b"}, RequestTimeout: time.Minute})
	is.New(t).NoErr(err)
	return client, &requests
}

func TestAListCountsOnlyWhenEveryPageWasRead(t *testing.T) {
	is := is.New(t)
	client, requests := serve(t, func(r *http.Request) int {
		switch {
		case strings.HasSuffix(r.URL.Path, "sparkclusters"):
			return http.StatusNotFound
		case strings.Contains(r.URL.Path, "/b/") && r.URL.Query().Has("continue"):
			return http.StatusGone
		}
		return 0
	})
	s, err := client.Read(t.Context())
	is.True(err != nil && strings.Contains(err.Error(), "workloads (kueue.x-k8s.io/v1beta2) in namespace b"))
	is.True(!strings.Contains(err.Error(), "sparkclusters")) // a kind that is not installed is skipped
	is.True(s.Has(snapshot.Source{Topic: snapshot.Workloads, Namespace: "a"}))
	is.True(!s.Has(snapshot.Source{Topic: snapshot.Workloads, Namespace: "b"}))
	is.Equal(len(s.Jobs), 2)
	is.True(s.Jobs[0].Unreadable == nil && s.Jobs[1].Unreadable != nil) // a bad object spoils only itself

	order := strings.Join(*requests, " ")
	is.True(strings.LastIndex(order, "spark.apache.org") < strings.Index(order, "workloads"))
	is.True(strings.LastIndex(order, "workloads") < strings.Index(order, "pods"))
	is.True(!strings.Contains(order, "volcano"))
	is.Equal(strings.Count(order, "pods"), strings.Count(order, "pods?sparkwarden.io/queue,spark-role")) // and no others
	is.Equal(len(s.Governed), 2)
	is.True(s.Has(snapshot.Source{Topic: snapshot.Governed, Namespace: "a"}) && !s.Has(snapshot.Source{Topic: snapshot.Governed, Namespace: "b"}))
}

func TestAPatchThatChangesNothingIsNoWrite(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		fmt.Fprint(w, `{"apiVersion":"v1","kind":"Pod","metadata":{"resourceVersion":"7"}}`)
	}))
	defer server.Close()
	client, err := cluster.New(&rest.Config{Host: server.URL}, cluster.Options{})
	is.New(t).NoErr(err)
	for read, want := range map[string]error{"6": nil, "7": cluster.ErrRaced} {
		body := fmt.Appendf(nil, `{"metadata":{"resourceVersion":%q},"spec":{"a":1}}`, read)
		err := client.Write(t.Context(), rules.Write{Verb: rules.Patch, Target: rules.Target{Type: spark.PodType, Name: "a"}, Body: body, ResourceVersion: read})
		is.New(t).True(errors.Is(err, want))
	}
}

func TestPodsOfManyJobsTakeOneList(t *testing.T) {
	var selectors []string
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		selectors = append(selectors, r.URL.Query().Get("labelSelector"))
		pod := `{"metadata":{"namespace":"a","name":%q,"labels":{"spark-role":"master","spark.operator/spark-cluster-name":%[1]q}}}`
		fmt.Fprintf(w, `{"items":[%s,%s]}`, fmt.Sprintf(pod, "job-1"), fmt.Sprintf(pod, "unwanted"))
	}))
	defer server.Close()
	is := is.New(t)
	client, err := cluster.New(&rest.Config{Host: server.URL}, cluster.Options{})
	is.NoErr(err)
	var wants []snapshot.Source
	for i := range 150 {
		wants = append(wants, snapshot.PodsOf(spark.Key{Namespace: "a", Kind: spark.ApacheCluster, Name: fmt.Sprint("job-", i)}))
	}
	for _, wants := range [][]snapshot.Source{wants[:2], wants} {
		s := &snapshot.Snapshot{}
		is.NoErr(client.Fetch(t.Context(), s, wants))
		is.True(s.Has(wants[0]) && s.Has(wants[len(wants)-1]))
		is.True(len(s.Pods) == 1 && s.Pods[0].Name == "job-1") // another job's pod may be read later, and must not count twice
	}
	is.Equal(selectors, []string{"spark.operator/spark-cluster-name in (job-0,job-1)", "spark.operator/spark-cluster-name"})
}

func TestAJobsPassReadsNoOtherJobsPDBs(t *testing.T) {
	job, source := spark.Key{Kind: spark.ApacheApplication, Namespace: "a", Name: "job"}, snapshot.Source{Topic: snapshot.PDBs, Namespace: "a"}
	names := rules.PDBNames(job, "")
	for _, failing := range []string{"nothing", names[0], "poddisruptionbudgets"} {
		is := is.New(t)
		client, requests := serve(t, func(r *http.Request) int {
			if strings.HasSuffix(r.URL.Path, failing) {
				return http.StatusInternalServerError
			}
			return 0
		})
		s := &snapshot.Snapshot{
			Jobs:   []*spark.Job{{Kind: job.Kind, Meta: kube.Meta{Namespace: job.Namespace, Name: job.Name}}},
			Scopes: []snapshot.Scope{{Namespace: "a", Subjects: []spark.Key{job}, NoPDBs: true}},
		}
		err := client.Fetch(t.Context(), s, []snapshot.Source{source})
		is.Equal(err == nil, failing == "nothing")
		is.Equal(s.Has(source), failing == "nothing") // a part is never taken for the whole
		const all = "/apis/policy/v1/namespaces/a/poddisruptionbudgets"
		is.Equal(slices.Compact(slices.Sorted(slices.Values(*requests))),
			[]string{all + "/" + names[0] + "?", all + "/" + names[1] + "?", all + "?app.kubernetes.io/managed-by!=sparkwarden"})
	}
}

func TestManyEventsAreReadAgainInOneList(t *testing.T) {
	is := is.New(t)
	client, requests := serve(t, func(*http.Request) int { return 0 })
	wants := []snapshot.Source{{Topic: snapshot.OneEvent, Namespace: "a", Name: "first"}}
	for i := range 2000 {
		wants = append(wants, snapshot.Source{Topic: snapshot.OneEvent, Namespace: "a", Name: fmt.Sprint("gone-", i)})
	}
	s := &snapshot.Snapshot{}
	is.NoErr(client.Fetch(t.Context(), s, wants))
	is.Equal(len(*requests), 2) // its two pages
	is.True(s.Has(wants[0]) && s.Has(wants[2000]))
	is.Equal(len(s.Events), 1) // the one that was not asked for is still remembered, and would be there twice
	is.Equal(s.Events[0].Name, "first")
}
