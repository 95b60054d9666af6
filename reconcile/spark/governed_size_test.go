package spark

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/matryer/is"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
)

// password stands wherever the test data has a secret.
const password = "hunter2"

type objects struct {
	pods []*GovernedPod
	maps []*ConfigMap
	job  *Job
}

func decodeAll(t testing.TB, items []json.RawMessage) (all objects) {
	is := is.New(t)
	for _, item := range items {
		var typed struct{ Kind string }
		is.NoErr(json.Unmarshal(item, &typed))
		switch typed.Kind {
		case "Pod":
			pod, err := DecodeGoverned(item)
			is.NoErr(err)
			all.pods = append(all.pods, pod)
		case "ConfigMap":
			m, err := DecodeConfigMap(item)
			is.NoErr(err)
			all.maps = append(all.maps, m)
		default:
			all.job = KubeflowApplication.Decode(item)
		}
	}
	return all
}

func readJSON[T any](t testing.TB, name string) (value T) {
	data, err := os.ReadFile("testdata/" + name)
	is.New(t).NoErr(err)
	is.New(t).NoErr(json.Unmarshal(data, &value))
	return value
}

func load(t testing.TB, name string) objects {
	return decodeAll(t, readJSON[struct{ Items []json.RawMessage }](t, name).Items)
}

// kept is all that decoding and sizing leave of some objects, as text.
func kept(leader *GovernedPod, maps []*ConfigMap) string {
	shape, err := SizeRun(nil, leader, maps)
	text := fmt.Sprint(string(kube.Encode(shape)), err, leader.source)
	for _, m := range maps {
		text += fmt.Sprint(m.Meta, m.settings, string(m.template), m.settingsErr, m.templateErr)
	}
	return text
}

func sameContainers(is *is.I, got, want []kube.Container) {
	is.Equal(len(got), len(want))
	for _, real := range want {
		i := slices.IndexFunc(got, func(c kube.Container) bool { return c.Name == real.Name })
		is.True(i >= 0)                                                                                   // the container's name
		is.Equal(got[i].Resources.Limits, real.Resources.Limits)                                          // limits
		is.Equal(got[i].Resources.Requests, kube.Overlay(real.Resources.Limits, real.Resources.Requests)) // requests
	}
}

// canonical writes amounts as the API server does.
func canonical(is *is.I, spec *kube.PodSpec) {
	for _, container := range slices.Concat(spec.Containers, spec.InitContainers) {
		for _, amounts := range []kube.Amounts{container.Resources.Requests, container.Resources.Limits} {
			parsed, err := amounts.Parse()
			is.NoErr(err)
			for name, amount := range parsed.Amounts() {
				amounts[name] = amount
			}
		}
	}
}

// submitted.json has what the pod builders of Spark 4.1.2 made of submissions.yaml; see Record.java.
func TestExecutorsEqualThoseThatSparkBuilds(t *testing.T) {
	cases := readJSON[[]struct {
		Name        string
		Items       []json.RawMessage
		Executor    kube.PodSpec
		Annotations map[string]string
		Initial     int32
	}](t, "submitted.json")
	is.New(t).Equal(len(cases), 20)
	for _, c := range cases {
		t.Run(c.Name, func(t *testing.T) {
			is, all := is.New(t), decodeAll(t, c.Items)
			shape, err := SizeRun(nil, all.pods[0], all.maps)
			is.NoErr(err)
			got := shape.Workers.Template
			canonical(is, &got.Spec)
			canonical(is, &c.Executor)
			requests, err := c.Executor.Requests()
			is.NoErr(err)
			is.Equal(shape.Initial, c.Initial)
			is.Equal(shape.Workers.Requests, requests)
			is.Equal(got.Spec.Placement(), c.Executor.Placement())
			is.Equal(got.Spec.PriorityClassName, c.Executor.PriorityClassName)
			is.Equal(kueue.AskedTopology(got.Metadata.Annotations), kueue.AskedTopology(c.Annotations))
			sameContainers(is, got.Spec.Containers, c.Executor.Containers)
			sameContainers(is, got.Spec.InitContainers, c.Executor.InitContainers)
			is.True(!strings.Contains(kept(all.pods[0], all.maps), password))
		})
	}
}

func TestSizesEqualThePodsOfARealRun(t *testing.T) {
	is, waiting, running := is.New(t), load(t, "cluster-mode-waiting.json"), load(t, "cluster-mode-executors.json")
	driver, executors := running.pods[0], running.pods[1:]
	is.Equal(waiting.pods[0].ConfigMaps(), []string{waiting.maps[0].Name})
	shape, err := SizeRun(nil, waiting.pods[0], waiting.maps)
	is.NoErr(err)
	is.Equal(shape.Leader.Requests, driver.Requests)
	is.Equal(shape.Workers.Requests, executors[0].Requests)
	is.Equal([]int32{shape.Min, shape.Max}, []int32{int32(len(executors)), int32(len(executors))})
	is.Equal(len(shape.Leader.Template.Spec.SchedulingGates), 0)
	is.Equal(waiting.pods[0].Gated.Spec.SchedulingGates, []kube.Gate{QuotaGate}) // sizing leaves the pod as it was
	is.True(!strings.Contains(kept(waiting.pods[0], waiting.maps), "not-a-real-secret"))

	for _, pod := range slices.Concat(running.pods, load(t, "client-mode.json").pods) {
		is.Equal(len(pod.ConfigMaps()), 0) // only a gated driver's are read
	}
}

func TestARunIsSizedAsItsResource(t *testing.T) {
	is, all := is.New(t), load(t, "kubeflow-unsuspended.json")
	is.Equal(len(all.pods[0].ConfigMaps()), 2)
	// The webhook stored instances: 1, and adds sidecars that no ConfigMap shows.
	all.job.Spec = []byte(`{"driver":{"memory":"512m"},"executor":{"instances":1,"memory":"512m","sidecars":[{"name":"logs","resources":{"requests":{"cpu":"250m"}}}]}}`)
	want, err := all.job.Size(all.job.Spec)
	is.NoErr(err)
	got, err := SizeRun(all.job, all.pods[0], all.maps)
	is.NoErr(err)
	is.Equal(got.Workers.Requests.String(), "1250m cpu, 896Mi")
	is.Equal([]kube.Resources{got.Leader.Requests, got.Workers.Requests}, []kube.Resources{want.Leader.Requests, want.Workers.Requests})
	is.Equal(got.Max, want.Max)
}

func TestAMissingConfigMapLeavesTheDriverAlone(t *testing.T) {
	is, all := is.New(t), load(t, "kubeflow-unsuspended.json")
	for i, m := range all.maps {
		elsewhere := *m
		elsewhere.Namespace = "other"
		shape, err := SizeRun(nil, all.pods[0], []*ConfigMap{all.maps[1-i], &elsewhere})
		is.Equal(fmt.Sprint(err), "ConfigMap "+m.Name+" is missing")
		is.Equal(shape, Alone(all.pods[0]))
		is.True(shape.Dynamic && shape.Min == 0 && shape.Leader.Requests.String() == "1 cpu, 896Mi")
	}
}

func TestAServerIsSizedFromItsArguments(t *testing.T) {
	is, all := is.New(t), load(t, "connect.json")
	is.Equal(all.pods[0].ConfigMaps(), []string{"shared-conf"})
	shape, err := SizeRun(nil, all.pods[0], all.maps)
	is.NoErr(err)
	is.Equal(fmt.Sprint(shape.Leader.Requests, " | ", shape.Min, shape.Initial, shape.Max, shape.Workers.Requests), "2 cpu, 3Gi | 1 2 7 1600m cpu, 5696Mi, 1 nvidia.com/gpu")
	is.Equal(strings.Join(shape.Caveats, "; "), "")

	delete(all.pods[0].Requests, kube.Memory)
	is.True(strings.Contains(strings.Join(Alone(all.pods[0]).Caveats, "; "), "the server requests no memory"))
}
