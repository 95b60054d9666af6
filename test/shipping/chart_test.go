package shipping

import (
	"maps"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/matryer/is"
	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"github.com/sparkwarden/sparkwarden/test/controlplane"
	"github.com/sparkwarden/sparkwarden/test/harness"
)

const chart = "deploy/chart"

func helm(t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	cmd := command(t, harness.Program(t, "helm"), args...)
	cmd.Env = append(cmd.Env, "HELM_CACHE_HOME="+t.TempDir(), "HELM_CONFIG_HOME="+t.TempDir())
	return cmd
}

// template renders a chart for a cluster that serves mutating policies in that version, if any.
func template(t *testing.T, chart, mutating, values string) *exec.Cmd {
	cmd := helm(t, "template", "sparkwarden", chart, "--namespace", "sparkwarden", "--values", "-",
		"--api-versions", "admissionregistration.k8s.io/"+mutating+"/MutatingAdmissionPolicy")
	cmd.Stdin = strings.NewReader(values)
	return cmd
}

func parse(t *testing.T, text string) manifests {
	t.Helper()
	objects, err := controlplane.DecodeManifests(strings.NewReader(text))
	harness.Must(t, err)
	return objects
}

// ownWays are where the two tools must differ: in how changed settings replace the pod, in what tells check of governed namespaces, and in the default tag.
var ownWays = regexp.MustCompile(`(?m)^ +annotations:\n +(?:checksum/settings|helm.sparkwarden.io/governed-namespaces): .+\n|(name: sparkwarden)-[2-9bcdfghkmt]{10}$|(image: sparkwarden):latest`)

// comparable gives each object's text by its name. Helm does not make the namespace that it installs into.
func (m manifests) comparable(t *testing.T) map[string]string {
	texts := map[string]string{}
	for _, object := range m {
		text, err := yaml.Marshal(object.Object)
		harness.Must(t, err)
		if object.GetKind() != "Namespace" {
			texts[ownWays.ReplaceAllString(object.GetKind()+" in "+object.GetNamespace()+", name: "+object.GetName(), "$1")] = ownWays.ReplaceAllString(string(text), "$1$2")
		}
	}
	return texts
}

func TestChartInstallsWhatDeployDoes(t *testing.T) {
	t.Parallel()
	const noPolicy = "policies: {suspend: none}\n"
	covered := map[string]bool{"deploy/rbac": true, "deploy/monitoring": true} // Each is a part of others.
	for _, test := range []struct{ dirs, mutating, values string }{
		{"deployment", "v1", noPolicy},
		{".", "v1", noPolicy + "monitoring: {serviceMonitor: true, prometheusRule: true, dashboard: true}"},
		{"cronjob", "v1", noPolicy + "mode: cronjob"},
		{"exporter", "v1", "mode: exporter"},
		{"namespaced", "v1", noPolicy + "namespaces: [default]"},
		{"deployment policies/mutating", "v1", ""},
		{"deployment policies/mutating-v1beta1", "v1beta1", ""},
		{"deployment policies/validating", "none", ""},
		{"deployment policies/mutating policies/gate-mutating", "v1", "governedNamespaces: {etl: {queue: batch}}"},
		{"deployment policies/gate-mutating-v1beta1", "v1beta1", "policies: {suspend: none, gate: mutating}"},
		{"deployment policies/validating policies/gate-validating", "v1", "policies: {suspend: validating, gate: validating}"},
	} {
		var want manifests
		for dir := range strings.FieldsSeq(test.dirs) {
			want, covered[filepath.Join("deploy", dir)] = append(want, render(t, filepath.Join("deploy", dir))...), true
		}
		got := parse(t, run(t, template(t, chart, test.mutating, test.values)))
		if diff := cmp.Diff(want.comparable(t), got.comparable(t)); diff != "" {
			t.Errorf("%s (-) and the chart (+) differ:\n%s", test.dirs, diff)
		}
	}
	for path := range strings.Lines(run(t, command(t, "find", "deploy", "-name", "kustomization.yaml"))) {
		// Those of MultiKueue are Kueue's setup, and the chart is the same for a manager and a worker.
		if strings.HasPrefix(path, "deploy/multikueue/") {
			is.New(t).True(len(render(t, filepath.Dir(path))) > 0)
		} else if !covered[filepath.Dir(path)] {
			t.Errorf("no values of the chart give %s", filepath.Dir(path))
		}
	}
}

// Another test keeps the page's list of settings equal to the binary's.
func TestChartTakesEverySetting(t *testing.T) {
	t.Parallel()
	run(t, helm(t, "lint", "--strict", chart))
	values := "namespaces: [etl, ml]\nsettings:\n  SPARKWARDEN_KINDS: none\n"
	want := map[string]string{"SPARKWARDEN_NAMESPACES": "etl,ml", "SPARKWARDEN_KINDS": "none"}
	for _, row := range regexp.MustCompile("(?m)^\\| `(SPARKWARDEN_\\w+)`").FindAllStringSubmatch(read(t, "docs/settings.md"), -1) {
		if want[row[1]] == "" {
			// Helm would print so large a number with an exponent.
			values, want[row[1]] = values+"  "+row[1]+": 2000000\n", "2000000"
		}
	}
	is.New(t).True(len(want) > 2)
	is.New(t).Equal(find[corev1.ConfigMap](t, parse(t, run(t, template(t, chart, "v1", values))), "ConfigMap").Data, want)
}

func TestChartSuspendsOnlyWhatItQueues(t *testing.T) {
	t.Parallel()
	for values, want := range map[string]string{
		"settings: {SPARKWARDEN_KINDS: 'apache-cluster, spark-submit'}": "spark.apache.org/sparkclusters",
		"settings: {SPARKWARDEN_KINDS: kubeflow-application}":           "sparkoperator.k8s.io/scheduledsparkapplications sparkoperator.k8s.io/sparkapplications",
		"settings: {SPARKWARDEN_KINDS: none}":                           "",
		"settings: {SPARKWARDEN_DRY_RUN: true}":                         "",
		"settings: {SPARKWARDEN_DRY_RUN: ' True'}":                      "",
	} {
		resources := map[string]bool{}
		if policy := find[admissionv1.ValidatingAdmissionPolicy](t, parse(t, run(t, template(t, chart, "none", values))), "ValidatingAdmissionPolicy"); policy != nil {
			for _, rule := range policy.Spec.MatchConstraints.ResourceRules {
				for _, resource := range rule.Resources {
					resources[rule.APIGroups[0]+"/"+resource] = true
				}
			}
		}
		if got := strings.Join(slices.Sorted(maps.Keys(resources)), " "); got != want {
			t.Errorf("with %s the policy covers %q, want %q", values, got, want)
		}
	}
}

func TestChartRefusesWhatCannotWork(t *testing.T) {
	t.Parallel()
	const governed = "governedNamespaces: {etl: {queue: batch}}\n"
	for _, test := range []struct{ mutating, values, want string }{
		{"v1", "replica: 2", "'replica' not allowed"},
		{"v1", "mode: CronJob", "must be one of"},
		{"v1", "settings: {SPARKWARDEN_INTERVALL: 1s}", "SPARKWARDEN_INTERVALL"},
		{"v1", "settings: {SPARKWARDEN_KINDS: sparkcluster}", "apache-cluster"},
		{"v1", "namespaces: [ETL]", "does not match"},
		{"v1", "governedNamespaces: {etl: {}}", "missing property 'queue'"},
		{"none", governed, "serves no mutating admission policy"},
		{"v1", governed + "namespaces: [ml]", "etl is not in namespaces"},
		{"v1", governed + "policies: {gate: none}", "nothing holds the pods"},
		{"v1", governed + "mode: exporter", "lifts no gate"},
		{"v1", "mode: exporter\npolicies: {suspend: mutating}", "starts no job"},
		{"v1", "mode: cronjob\nmonitoring: {serviceMonitor: true}", "cannot be scraped"},
	} {
		if output, err := template(t, chart, test.mutating, test.values).CombinedOutput(); err == nil || !strings.Contains(string(output), test.want) {
			t.Errorf("%q gives %v, without %q:\n%.2000s", test.values, err, test.want, output)
		}
	}
}
