package main

import (
	"bytes"
	"flag"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/matryer/is"

	"github.com/sparkwarden/sparkwarden/cli"
	"github.com/sparkwarden/sparkwarden/config"
	"github.com/sparkwarden/sparkwarden/metrics"
	"github.com/sparkwarden/sparkwarden/reconcile"
	"github.com/sparkwarden/sparkwarden/reconcile/plan"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
)

var update = flag.Bool("update", false, "rewrite the expected files in testdata/plans")

const defaultNow = "2026-01-01T12:05:00Z"

var nowComment = regexp.MustCompile(`(?m)^# now: (\S+)`)

// Any `kubectl get -o yaml` dump in testdata/plans is a test. A line "# now: TIME" in it sets the clock.
func TestGolden(t *testing.T) {
	for _, dump := range dumps(t) {
		t.Run(filepath.Base(dump), func(t *testing.T) {
			now, stem := nowOf(t, dump), strings.TrimSuffix(dump, ".yaml")
			matches(t, stem+".plan.json", output(t, "plan", "-f", dump, "--now", now, "-o", "json"))
			matches(t, stem+".status.txt", output(t, "status", "-f", dump, "--now", now))
			// The rest of a scrape describes the process.
			gauges := regexp.MustCompile(`(?m)^sparkwarden_.*\n`).FindAllString(scrape(t, dump, false), -1)
			matches(t, stem+".metrics.txt", strings.Join(slices.DeleteFunc(gauges, regexp.MustCompile("build_info|pass_duration").MatchString), ""))
		})
	}
}

func TestDocsListEveryMetricWithItsTypeAndLabels(t *testing.T) {
	exported := map[string]bool{}
	for _, dump := range dumps(t) {
		families := regexp.MustCompile(`# TYPE (sparkwarden_\w+) (\w+)\n\w+(.*) `).FindAllStringSubmatch(scrape(t, dump, true), -1)
		for _, family := range families {
			labels := slices.DeleteFunc(names(`(\w+)="`, family[3]), func(label string) bool { return label == "le" })
			exported[family[1]+" "+family[2]+" "+strings.Join(labels, ",")] = true
		}
	}
	page, err := os.ReadFile("docs/metrics.md")
	is.New(t).NoErr(err)
	for _, row := range regexp.MustCompile("(?m)^\\| `(sparkwarden_\\w+)` \\| (\\w+) \\|(.*?)\\|").FindAllStringSubmatch(string(page), -1) {
		documented := row[1] + " " + row[2] + " " + strings.Join(names("`(\\w+)`", row[3]), ",")
		if !exported[documented] {
			t.Errorf("documented but not exported: %s", documented)
		}
		delete(exported, documented)
	}
	for metric := range exported {
		t.Errorf("exported but not documented: %s", metric)
	}
}

func TestNoPasswordOfAGatedJobIsWritten(t *testing.T) {
	is.New(t).True(!strings.Contains(output(t, "plan", "-f", "testdata/plans/gated.yaml", "-o", "json"), "s3cret"))
}

func TestTheDocumentedSilenceMatchesOurBudgetsAlone(t *testing.T) {
	is := is.New(t)
	page, err := os.ReadFile("docs/budgets.md")
	is.NoErr(err)
	// Alertmanager anchors a matcher at both ends.
	matcher := regexp.MustCompile("^(?:" + names(`poddisruptionbudget =~ "(.*)"`, string(page))[0] + ")$")
	ours := names(`PodDisruptionBudget +etl/(\S+)`, output(t, "plan", "-f", "testdata/plans/admission.yaml", "--now", defaultNow))
	is.True(len(ours) > 0)
	for _, name := range ours {
		is.True(matcher.MatchString(name))
	}
	is.True(!matcher.MatchString("nightly-driver-pdb"))
}

func TestReadmeShowsWhatItsExamplePrints(t *testing.T) {
	readme, err := os.ReadFile("README.md")
	is.New(t).NoErr(err)
	is.New(t).True(strings.Contains(string(readme), output(t, "plan", "-f", "examples/job.yaml")))
}

func names(pattern, text string) []string {
	var found []string
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	slices.Sort(found)
	return found
}

func dumps(t *testing.T) []string {
	paths, err := filepath.Glob("testdata/plans/*.yaml")
	is.New(t).True(err == nil && len(paths) > 0)
	return paths
}

func nowOf(t *testing.T, dump string) string {
	data, err := os.ReadFile(dump)
	is.New(t).NoErr(err)
	if match := nowComment.FindSubmatch(data); match != nil {
		return string(match[1])
	}
	return defaultNow
}

func output(t *testing.T, args ...string) string {
	var out bytes.Buffer
	if code := (cli.Process{Stdout: &out, Stderr: &out}).Run(t.Context(), args); code != 0 {
		t.Fatalf("exit %d: %s", code, &out)
	}
	return out.String()
}

// scrape is /metrics after one pass over the dump. With applied, its actions are taken to have succeeded.
func scrape(t *testing.T, dump string, applied bool) string {
	is := is.New(t)
	data, err := os.ReadFile(dump)
	is.NoErr(err)
	files := snapshot.Files{Namespace: "default"}
	is.NoErr(files.Read(bytes.NewReader(data)))
	settings, err := config.Load(nil)
	is.NoErr(err)
	now, err := time.Parse(time.RFC3339, nowOf(t, dump))
	is.NoErr(err)

	observer, result := metrics.New("test"), plan.Plan(files.Snapshot(), settings.Plan(), now)
	if applied {
		for _, action := range result.Writes() {
			observer.Acted(action, nil)
		}
	}
	observer.Ended(&reconcile.Report{Result: result, At: now})
	response := httptest.NewRecorder()
	observer.Handler(time.Minute).ServeHTTP(response, httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/metrics", nil))
	return response.Body.String()
}

func matches(t *testing.T, path, got string) {
	t.Helper()
	if *update {
		is.New(t).NoErr(os.WriteFile(path, []byte(got), 0o644))
	}
	if want, err := os.ReadFile(path); err != nil || string(want) != got {
		t.Errorf("%s differs (%v); run `go test . -update` and read the diff. Got:\n%s", path, err, got)
	}
}
