package simulation

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sparkwarden/sparkwarden/metrics"
	"github.com/sparkwarden/sparkwarden/reconcile"
	"github.com/sparkwarden/sparkwarden/reconcile/plan"
	"github.com/sparkwarden/sparkwarden/reconcile/rules"
)

// judgeGrounds wants what a write rests on to have been served in its own pass, at the version that the write names.
func (w *world) judgeGrounds(r request) {
	read := func(target rules.Target, version string) bool {
		return slices.ContainsFunc(r.served, func(s served) bool { return s.Target == target && (s.version == version || version == "") })
	}
	aboutJob := func(s served) bool {
		return s.job.Name == r.job.Name && (r.Type == eventType || s.Type == podType || isResource(s.Type))
	}
	switch {
	case r.Verb != rules.Create && !read(r.Target, r.ResourceVersion):
		w.violate(freshReads, nil, "%s %s, at version %s: %s", r.Verb, r.Name, r.ResourceVersion, r.Why)
	case r.Guard != nil && !r.Guard.Absent && !read(r.Guard.Target, r.Guard.ResourceVersion):
		w.violate(freshReads, nil, "the guard on %s, at version %s: %s", r.Guard.Name, r.Guard.ResourceVersion, r.Why)
	case r.Verb == rules.Create && !slices.ContainsFunc(r.served, aboutJob):
		w.violate(freshReads, nil, "%s is made for a job that was not read: %s", r.Name, r.Why)
	}
}

// fullRead is a pass of an instance that remembers nothing, without its writes.
func (w *world) fullRead(at time.Time) *reconcile.Report {
	return reconcile.Survey(context.Background(), shortcut{w.onlooker()}, w.settings, func() time.Time { return at })
}

func (w *world) onlooker() *instance {
	in := &instance{w: w, yield: func() bool { return true }}
	in.podsReadAt = map[string]int{}
	return in
}

// judgeAgainstFullRead wants a loop that has come to rest to have left nothing to write, and to say the same of every job.
func (in *instance) judgeAgainstFullRead() {
	w, full, overview := in.w, in.w.fullRead(in.w.now), in.loop.overview()
	w.reach("a loop at rest was compared with a full read")
	in.states, in.planned = overview.Jobs, slices.DeleteFunc(full.Writes(), func(a rules.Write) bool {
		return a.Type == eventType && a.Verb == rules.Patch && in.loop.othersTold[in.jobOf(a.Target)]
	})
	for _, a := range in.planned {
		if j := in.jobOf(a.Target); j.refuses == nil && j != w.refused {
			w.violate(sameResult, j, "the loop rests, and a full read would %s %s: %s", a.Verb, a.Name, a.Why)
		}
	}
	if got, want := measured(overview), measured(&full.Result); !slices.Equal(got, want) {
		w.violate(sameResult, nil, "the loop has\n%s\nand a full read\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
	if w.atRest != nil && w.violation == nil {
		w.atRest(in.loop)
	}
}

// measured lists all of a result that a gauge can show.
func measured(result *plan.Result) (lines []string) {
	for _, job := range result.Jobs {
		kind := job.Kind.Name
		if job.Kind, job.Detail, job.LookAgain, job.Pods = nil, "", (time.Time{}), 0; job.State != rules.StateQueued && job.State != rules.StateStarting {
			job.Since = time.Time{}
		}
		lines = append(lines, fmt.Sprintf("%s %+v", kind, job))
	}
	for _, hold := range result.Quota {
		lines = append(lines, fmt.Sprintf("%s at version %s: %s since %s %s", hold.Workload.Name, hold.Workload.ResourceVersion, hold.State, hold.Since, hold.WaitingFor))
	}
	for _, a := range result.Waits {
		lines = append(lines, fmt.Sprintf("%s in %s: %s waited from %s to %s", a.Job.Name, a.ClusterQueue, a.Job.Kind.Name, a.QueuedAt, a.AdmittedAt))
	}
	slices.Sort(lines)
	return lines
}

// gauge matches the product's series; ofPasses, those that count or describe its own passes.
var gauge, ofPasses = regexp.MustCompile(`(?m)^sparkwarden_.*$`), regexp.MustCompile(`^sparkwarden_(pass_duration|failed_actions|read_gaps|\w+_total)`)

func scrapeAfter(t *testing.T, report *reconcile.Report) []string {
	m, response := metrics.New("simulated"), httptest.NewRecorder()
	m.Ended(report)
	m.Handler(time.Minute).ServeHTTP(response, httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/metrics", nil))
	return slices.DeleteFunc(gauge.FindAllString(response.Body.String(), -1), ofPasses.MatchString)
}

// TestWatchingGivesTheSameGauges scrapes /metrics. Every history with a loop compares the writes and the states.
func TestWatchingGivesTheSameGauges(t *testing.T) {
	t.Parallel()
	withQuota := 0
	for seed := range max(setting(t, "SPARKWARDEN_HISTORIES", 0)/100, 6) {
		w := newWorld(seed, with(following, func(c *climate) { c.jobCount = 3 }))
		w.atRest = func(l *loop) {
			got, want := scrapeAfter(t, l.report), scrapeAfter(t, w.fullRead(l.report.At))
			if !slices.Equal(got, want) {
				t.Errorf("seed %d: the loop's gauges are\n%s\nand those of a full read\n%s", seed, strings.Join(got, "\n"), strings.Join(want, "\n"))
			}
			if l.report.Overview != nil && strings.Contains(strings.Join(got, ""), "quota_held") {
				withQuota++
			}
		}
		if w.run(t).violation != nil {
			t.Fatalf("seed %d: %s", seed, w.violation)
		}
	}
	if withQuota == 0 {
		t.Error("no scrape from a loop's memory showed any quota")
	}
}
