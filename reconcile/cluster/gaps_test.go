package cluster_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/matryer/is"
	"k8s.io/client-go/rest"

	"github.com/sparkwarden/sparkwarden/reconcile/cluster"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

// api is a stand-in that answers by the last part of a path: with a list's items, or with a status code.
type api struct {
	items    map[string]string
	codes    map[string]int
	requests atomic.Int32
}

func (a *api) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	a.requests.Add(1)
	w.Header().Set("Content-Type", "application/json")
	switch name := path.Base(r.URL.Path); {
	case len(r.URL.RawQuery) > 8<<10:
		w.WriteHeader(http.StatusRequestURITooLong)
	case a.codes[name] != 0:
		w.WriteHeader(a.codes[name])
	case name == "apis":
		fmt.Fprint(w, `{"groups":[{"versions":[{"groupVersion":"sparkoperator.k8s.io/v1beta2"},{"groupVersion":"kueue.x-k8s.io/v1beta2"},
			{"groupVersion":"policy/v1"},{"groupVersion":"scheduling.volcano.sh/v1beta1"}]}]}`)
	case strings.Contains(r.URL.Path, "/configmaps/"):
		fmt.Fprint(w, a.items[name])
	default:
		fmt.Fprintf(w, `{"items":[%s]}`, a.items[name])
	}
}

func (a *api) connect(t *testing.T, namespaces ...string) *cluster.Cluster {
	server := httptest.NewServer(a)
	t.Cleanup(server.Close)
	client, err := cluster.New(&rest.Config{Host: server.URL}, cluster.Options{Namespaces: namespaces, RequestTimeout: time.Minute})
	is.New(t).NoErr(err)
	return client
}

func TestAnUndecodableObjectLeavesOnlyItsNamespaceUnread(t *testing.T) {
	const items = `{"metadata":{"labels":5,"namespace":"bad","name":"odd"}},{"metadata":{"namespace":"good","name":"fine"}}`
	for resource, source := range map[string]snapshot.Source{
		"poddisruptionbudgets": {Topic: snapshot.PDBs},
		"events":               {Topic: snapshot.Events},
		"pods":                 {Topic: snapshot.Governed},
		"podgroups":            {},
	} {
		t.Run(resource, func(t *testing.T) {
			is, client := is.New(t), (&api{items: map[string]string{resource: items}}).connect(t)
			s, err := client.Read(t.Context())
			is.NoErr(err)
			is.NoErr(client.Fetch(t.Context(), s, []snapshot.Source{source}))
			is.Equal(len(s.PDBs)+len(s.Events)+len(s.Governed)+len(s.PodGroups), 1)
			is.True(s.Gaps[0].Cause == snapshot.Unreadable && !s.Gaps[0].Blinding && strings.Contains(s.Gaps[0].Err.Error(), "bad/odd: metadata.labels"))
			for namespace, want := range map[string]bool{"good": source.Topic != "", "bad": false, "": false} {
				source.Namespace = namespace
				is.Equal(s.Has(source), want)
			}
			is.True(s.Has(snapshot.Source{Topic: snapshot.Workloads, Namespace: "bad"}))
		})
	}
}

func TestForgedNoticesAreReadAndKeptSmall(t *testing.T) {
	is, s, notices := is.New(t), &snapshot.Snapshot{}, snapshot.Source{Topic: snapshot.Events, Namespace: "etl"}
	events := `{"lastTimestamp":"10000-01-01T04:00:00Z","count":2},{"lastTimestamp":"-0001-12-31T23:00:00Z","message":"` + strings.Repeat("x", 1<<20) + `"}`
	is.NoErr((&api{items: map[string]string{"events": events}}).connect(t).Fetch(t.Context(), s, []snapshot.Source{notices}))
	is.True(s.Has(notices) && len(s.Gaps) == 0)
	is.Equal([]int{s.Events[0].LastSeen.Year(), int(s.Events[0].Count), s.Events[1].LastSeen.Year(), len(s.Events[1].Message)}, []int{9999, 2, 1970, 2048})
}

func TestOnlyARefusedOptionalReadIsNoError(t *testing.T) {
	type outcome struct {
		cause           snapshot.GapCause
		blinding, isErr bool
	}
	for _, c := range []struct {
		resource string
		code     int
		want     outcome
	}{
		{"podgroups", http.StatusForbidden, outcome{cause: snapshot.Denied}},
		{"queues", http.StatusForbidden, outcome{cause: snapshot.Denied}},
		{"podgroups", http.StatusInternalServerError, outcome{cause: snapshot.Failed, isErr: true}},
		{"workloads", http.StatusForbidden, outcome{snapshot.Failed, true, true}},
		{"apis", http.StatusForbidden, outcome{snapshot.Failed, true, true}},
	} {
		s, err := (&api{codes: map[string]int{c.resource: c.code}}).connect(t).Read(t.Context())
		is.New(t).Equal(outcome{s.Gaps[0].Cause, s.Gaps[0].Blinding, err != nil}, c.want)
	}
}

func TestTenantsSelectorsCostFewRequestsAndCannotFailOne(t *testing.T) {
	many := make([]string, 1000)
	for i := range many {
		many[i] = fmt.Sprint("team=t", i)
	}
	for _, selectors := range [][]string{many, {strings.Join(many, ",")}} {
		is, server, s := is.New(t), &api{}, &snapshot.Snapshot{}
		var wants []snapshot.Source
		for _, selector := range selectors {
			wants = append(wants, snapshot.Source{Topic: snapshot.SelectedPods, Namespace: "etl", Name: selector})
		}
		is.NoErr(server.connect(t).Fetch(t.Context(), s, wants))
		is.True(server.requests.Load() == 1 && s.Has(wants[0]) && s.Has(wants[len(wants)-1]))
	}
}

func TestRunsGetTheirSchedulesAnnotations(t *testing.T) {
	const owner = `"ownerReferences":[{"apiVersion":"sparkoperator.k8s.io/v1beta2","kind":"ScheduledSparkApplication","name":"hourly","uid":%q}]`
	items := map[string]string{
		"scheduledsparkapplications": `{"metadata":{"namespace":"etl","name":"hourly","uid":"s1","annotations":{
			"sparkwarden.io/driver-pdb":"maxUnavailable: 0","sparkwarden.io/min-executors":"2","sparkwarden.io/start":"{}"}}}`,
		"sparkapplications": fmt.Sprintf(`{"metadata":{"namespace":"etl","name":"by-hand"}},
			{"metadata":{"namespace":"etl","name":"run","annotations":{"sparkwarden.io/min-executors":"3"},`+owner+`}},
			{"metadata":{"namespace":"etl","name":"of-an-earlier-schedule",`+owner+`}}`, "s1", "s0"),
	}
	const own, none = "map[sparkwarden.io/min-executors:3]", "map[]"
	for code, want := range map[int][]string{
		0:                              {none, "map[sparkwarden.io/driver-pdb:maxUnavailable: 0 sparkwarden.io/min-executors:3]", none},
		http.StatusForbidden:           {none, own, none},
		http.StatusNotFound:            {none, own, none},
		http.StatusInternalServerError: {none},
	} {
		is, failed := is.New(t), code == http.StatusInternalServerError
		s, err := (&api{items: items, codes: map[string]int{"scheduledsparkapplications": code}}).connect(t).Read(t.Context())
		var got []string
		for _, job := range s.Jobs {
			got = append(got, fmt.Sprint(job.Annotations))
		}
		is.Equal(got, want)
		is.Equal(err != nil, failed)
		is.Equal(s.Has(snapshot.Source{Topic: snapshot.Jobs, Namespace: "etl", Kind: spark.KubeflowApplication}), !failed)
		is.True(s.Has(snapshot.Source{Topic: snapshot.Jobs, Namespace: "ml", Kind: spark.ApacheCluster})) // not served, so there are none
	}
}

func TestAConfigMapIsFoundAbsentDeniedOrUnknown(t *testing.T) {
	server := &api{
		items: map[string]string{"found": `{"metadata":{"namespace":"etl","name":"found"}}`, "broken": `{"data":{"spark.properties":["s3cret"]}}`},
		codes: map[string]int{"early": http.StatusNotFound, "private": http.StatusForbidden, "slow": http.StatusInternalServerError},
	}
	client := server.connect(t)
	for name, want := range map[string]string{
		"found":            "1 kept, read true, denied false, error false",
		"early":            "0 kept, read true, denied false, error false",
		"../secrets/token": "0 kept, read true, denied false, error false",
		"private":          "0 kept, read false, denied true, error false",
		"slow":             "0 kept, read false, denied false, error true",
		"broken":           "0 kept, read false, denied false, error true",
	} {
		is, s, source := is.New(t), &snapshot.Snapshot{}, snapshot.Source{Topic: snapshot.ConfigMap, Namespace: "etl", Name: name}
		err := client.Fetch(t.Context(), s, []snapshot.Source{source})
		is.Equal(fmt.Sprintf("%d kept, read %v, denied %v, error %v", len(s.ConfigMaps), s.Has(source), s.Denied(source), err != nil), want)
		is.True(!strings.Contains(fmt.Sprint(err), "s3cret"))
		is.True(!slices.ContainsFunc(s.Gaps, func(g snapshot.Gap) bool { return g.Blinding }))
	}
	is.New(t).Equal(server.requests.Load(), int32(5)) // none for what can be no name
}

func TestATenantsMissingConfigMapsCostFewRequests(t *testing.T) {
	server, wants := &api{codes: map[string]int{}}, []snapshot.Source{}
	for i := range 300 {
		name := fmt.Sprint("conf-", i)
		server.codes[name], wants = http.StatusNotFound, append(wants, snapshot.Source{Topic: snapshot.ConfigMap, Namespace: "etl", Name: name})
	}
	other := snapshot.Source{Topic: snapshot.ConfigMap, Namespace: "ml", Name: "conf-0"}
	is, client, unread := is.New(t), server.connect(t), slices.Clone(wants)
	for pass := 0; len(unread) > 0; pass++ {
		is.True(pass < 30) // each has its turn
		s := &snapshot.Snapshot{}
		is.NoErr(client.Fetch(t.Context(), s, append(slices.Clone(wants), other)))
		is.True(server.requests.Swap(0) == 201 && s.Has(other))
		unread = slices.DeleteFunc(unread, s.Has)
	}
}
