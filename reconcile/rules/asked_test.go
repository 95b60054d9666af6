package rules

import (
	"fmt"
	"strings"
	"testing"

	"github.com/matryer/is"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
)

type keys = map[string]string

const duration = "provreq.kueue.x-k8s.io/maxRunDurationSeconds"

func TestWhatANewWorkloadGets(t *testing.T) {
	is := is.New(t)
	job := keys{kueue.GatedBy: " a.com/x, b.com/y,a.com/x,\r\n", duration: "60", "team": "etl"}
	is.NoErr(CheckAsked(job))
	is.Equal(AskedAnnotations(job), keys{kueue.GatedBy: "a.com/x,b.com/y", duration: "60"})
	is.Equal(AskedAnnotations(keys{kueue.GatedBy: " "}), keys{})
	is.Equal(AskedLabels(job, []string{"team", "absent"}), keys{"team": "etl"})
	for _, gate := range []string{"budget", "a b/c", "a.com/" + strings.Repeat("x", 58)} {
		is.True(strings.HasPrefix(fmt.Sprint(CheckAsked(keys{kueue.GatedBy: gate})), "annotation "+kueue.GatedBy))
	}
}

func TestAWorkloadFollowsItsJob(t *testing.T) {
	both := keys{kueue.GatedBy: "a.com/x,b.com/y"}
	for _, c := range []struct {
		job, workload keys
		want          string
	}{
		{keys{kueue.GatedBy: "b.com/y, a.com/x"}, both, `{} []`},
		{keys{kueue.GatedBy: "b.com/y"}, both, `{"` + kueue.GatedBy + `":"b.com/y"} []`},
		{nil, both, `{"` + kueue.GatedBy + `":null} []`},
		{both, nil, `{} [a.com/x b.com/y]`},
		{keys{duration: "9"}, keys{duration: "60"}, `{"` + duration + `":"9"} []`},
		{nil, keys{duration: "60", "sparkwarden.io/shape": "x"}, `{"` + duration + `":null} []`},
	} {
		changes, late := AskedChanges(c.job, c.workload)
		is.New(t).Equal(fmt.Sprintf("%s %s", kube.Encode(changes), late), c.want)
	}
}

func TestIgnoredKeys(t *testing.T) {
	label := func(key string) kube.PodMetadata { return kube.PodMetadata{Labels: keys{key: "x"}} }
	annotation := func(key string) kube.PodMetadata { return kube.PodMetadata{Annotations: keys{key: "x"}} }
	for _, c := range []struct {
		place    KeyPlace
		metadata kube.PodMetadata
		want     string
	}{
		{OnJob, label(kueue.MaxExecTimeLabel), ""},
		{OnJob, annotation(duration), ""},
		{OnJob, annotation("notkueue.x-k8s.io/a"), ""},
		{OnPods, annotation(kueue.GroupAnnotation), ""},
		{OnPods, label(kueue.PodSetLabel), ""},
		{OnJob | OnPods, kube.PodMetadata{Labels: keys{kueue.PriorityClassLabel: "x"}, Annotations: keys{kueue.RequiredTopology: "x", kueue.GatedBy: "x"}}, ""},
		{OnJob, annotation("kueue.x-k8s.io/elastic-job"), "its annotation kueue.x-k8s.io/elastic-job is ignored: Sparkwarden does not act on it"},
		{OnJob, label("kueue.x-k8s.io/multikueue-origin"), "does not act on it"},
		{OnJob, annotation(kueue.RequiredTopology), "among the annotations of the job's pods"},
		{OnPods, label(kueue.RequiredTopology), "among the annotations of the job's pods"},
		{OnJob, annotation(kueue.PriorityClassLabel), "among the job's labels"},
		{OnPods, annotation(duration), "among the job's annotations"},
		{OnJob, annotation("Kueue.x-k8s.io/Admission-Gated-By"), "write it in lower case"},
	} {
		got := strings.Join(IgnoredKeys("its", c.place, c.metadata), "; ")
		if !strings.HasSuffix(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%v: got %q, want %q", c.metadata, got, c.want)
		}
	}

	many := keys{}
	for i := range 100 {
		many[fmt.Sprint("kueue.x-k8s.io/k", i)] = ""
	}
	warnings := IgnoredKeys("its", OnJob, kube.PodMetadata{Labels: many})
	is.New(t).Equal(warnings[mostIgnored:], []string{"its labels and annotations have 95 more keys of Kueue's with no effect"})
}
