package spark

import (
	"fmt"
	"strings"
	"testing"

	"github.com/matryer/is"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
)

const plainTemplate = "spec: {}"

// withTexts gives a real gated driver two ConfigMaps with these texts.
func withTexts(t testing.TB, driver *GovernedPod, settings, template string) (maps []*ConfigMap) {
	for i, data := range []map[string]string{{"spark.properties": settings}, {"podspec-configmap-key": template}} {
		m, err := DecodeConfigMap(kube.Encode(map[string]any{"data": data, "metadata": map[string]any{
			"namespace": driver.Namespace, "name": driver.ConfigMaps()[i],
			"annotations": map[string]string{"kubectl.kubernetes.io/last-applied-configuration": password},
		}}))
		is.New(t).NoErr(err)
		maps = append(maps, m)
	}
	return maps
}

func realDriver(t testing.TB) *GovernedPod { return load(t, "kubeflow-unsuspended.json").pods[0] }

func describe(t *testing.T, driver *GovernedPod, settings, template string) string {
	maps := withTexts(t, driver, settings, template)
	if all := kept(driver, maps); strings.Contains(all, password) {
		t.Errorf("%.200q and %.200q leave the password in %s", settings, template, all)
	}
	shape, err := SizeRun(nil, driver, maps)
	if err != nil {
		return err.Error()
	}
	return fmt.Sprintf("%d x %s %v", shape.Max, shape.Workers.Requests, shape.Workers.Template.Spec.NodeSelector)
}

func TestPropertiesAreReadAsJavaReadsThem(t *testing.T) {
	driver := realDriver(t)
	for name, text := range map[string]string{
		"clean":            "spark.executor.instances=3\nspark.executor.memory=2g\n",
		"CRLF":             "#comment\r\nspark.executor.instances=3\r\nspark.executor.memory=2g\r\n",
		"CR":               "spark.executor.instances=3\rspark.executor.memory=2g",
		"BOM":              "\ufeffspark.executor.instances=3\nspark.executor.memory=2g",
		"separators":       "  spark.executor.instances : 3\n\tspark.executor.memory\t 2G  \n\n",
		"comments":         "! spark.executor.cores=9\n # spark.executor.cores=9\\\nspark.executor.instances=3\nspark.executor.memory=2g",
		"escapes":          "spark\\.executor.\\u0069nstances=\\u0033\nspark.executor.memory=\\ 2g\\t",
		"continued":        "spark.executor.instances=\\\n   3\nspark.executor.memory=2\\\n  g",
		"continued, CRLF":  "spark.executor.instances=\\\r\n   3\r\nspark.executor.memory=2\\\r\n  g",
		"the later wins":   "spark.executor.instances=9\nspark.executor.instances=3\nspark.executor.memory=2g",
		"inside a value":   "spark.executor.instances=3\nspark.executor.memory=2g\na=hunter2\\nspark.executor.cores=9\nb=hunter2\\\r\nspark.executor.cores=9",
		"a last backslash": "a=hunter2\\\\\nspark.executor.instances=3\nspark.executor.memory=2g\nb=${hunter2",
	} {
		if got, want := describe(t, driver, text, plainTemplate), "3 x 1 cpu, 2432Mi map[]"; got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestBadSettingsAreNamedAndNotShown(t *testing.T) {
	driver := realDriver(t)
	for text, want := range map[string]string{
		"spark.executor.memory=2g --conf password=hunter2": `spark.properties[spark.executor.memory]: "(not shown)" is not a Spark size`,
		"spark.executor.memory=1.5g":                       `spark.properties[spark.executor.memory]: "1.5g" is not a Spark size`,
		"spark.executor.instances=hunter2":                 "[spark.executor.instances]",
		"spark.dynamicAllocation.enabled=hunter2":          "[spark.dynamicAllocation.enabled]",
		"spark.executor.resource.gpu.amount=hunter2":       "[spark.executor.resource.gpu.amount]",
		"a=\\uhunter2": "spark.properties is not in the format of Java properties",
		"a=hunter2" + strings.Repeat("x", maxValueBytes):                                         "larger than the 1 MiB",
		"spark.master=spark://me:hunter2@host":                                                   "0 x",
		"spark.plugins=hunter2.Plugin":                                                           "2 x",
		"spark.kubernetes.node.selector.pool=spot password=hunter2":                              "map[]",
		"spark.kubernetes.executor.annotation.kueue.x-k8s.io/podset-required-topology=a hunter2": "2 x",
	} {
		if got := describe(t, driver, text, plainTemplate); !strings.Contains(got, want) {
			t.Errorf("%.80q\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestTemplatesAsPeopleSaveThem(t *testing.T) {
	driver := realDriver(t)
	aliases := "a0: &a0 [hunter2, hunter2]\n"
	for i := range 30 {
		aliases += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d]\n", i+1, i)
	}
	for text, want := range map[string]string{
		"\ufeffspec:\r\n  nodeSelector:\r\n    pool: spot\r\n":        "map[pool:spot]",
		"# a comment\n---\nspec: {nodeSelector: {pool: spot}}\n---\n": "map[pool:spot]",
		"x: &x {pool: spot}\nspec: {nodeSelector: *x}":                "map[pool:spot]",
		"metadata: {annotations: {port: 80, secret: hunter2}}":        "2 x 1 cpu, 1408Mi",
		"":                            "2 x 1 cpu, 1408Mi",
		"hunter2":                     "the executors' pod template is not a pod",
		"spec: {a: [hunter2":          "the executors' pod template is not a pod",
		"spec: {containers: hunter2}": "the executors' pod template is not a pod",
		aliases:                       "YAML aliases",
		"spec: {containers: [{name: a, resources: {requests: {cpu: hunter2}}}]}":   "a quantity that is not valid",
		"spec: {containers: [{name: 'pw hunter2'}]}":                               "a container name",
		"spec: {nodeSelector: {a: 'pw hunter2'}}":                                  "a node selector that is not a valid label",
		"spec: {resourceClaims: [{name: gpu, password: hunter2}]}":                 "2 x",
		"spec: {volumes: [{name: v, flexVolume: {options: {password: hunter2}}}]}": "2 x",
	} {
		if got := describe(t, driver, "", text); !strings.Contains(got, want) {
			t.Errorf("%.80q\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestAConfigMapOfAnotherTypeIsNotQuoted(t *testing.T) {
	_, err := DecodeConfigMap([]byte(`{"data":{"spark.properties":["hunter2"]}}`))
	is.New(t).Equal(err, errNotAConfigMap)
}

func TestWhetherRemovalsCanFailAGatedJob(t *testing.T) {
	driver := realDriver(t)
	for settings, want := range map[string][2]bool{
		"spark.app.name=x":                                 {false, true},
		"spark.stage.maxConsecutiveAttempts=9":             {false, false},
		"spark.kubernetes.executor.enableApiPolling=FALSE": {true, true},
	} {
		shape, err := SizeRun(nil, driver, withTexts(t, driver, settings, plainTemplate))
		is.New(t).NoErr(err)
		is.New(t).Equal([2]bool{shape.Blames, shape.LimitsStages}, want)
	}
}

// Whatever surrounds a password, it is not kept, and the executors have a size or the reason is given.
func FuzzConfigMap(f *testing.F) {
	driver := realDriver(f)
	f.Add("spark.executor.memory=2g\n", "spec:\n  containers:\n  - name: a\n")
	f.Add("spark.executor.memory=2g\\", "spec:\n  nodeSelector:\n    a: |\n")
	f.Add("spark.kubernetes.node.selector.a=\\", "spec: {tolerations: [{key: a}]}\nx: &x [*x]")
	f.Add("\ufeffspark.executor.cores=\\u12", `{"spec":{"containers":[{"resources":{"limits":{"cpu":"1e999"}}}]}}`)
	f.Fuzz(func(t *testing.T, settings, template string) {
		if strings.Contains(settings+template, password) {
			t.Skip()
		}
		is := is.New(t)
		maps := withTexts(t, driver, settings+"\n\nspark.hadoop.password="+password, template+"\nstatus: {message: "+password+"}")
		is.True(!strings.Contains(kept(driver, maps), password))
		if shape, err := SizeRun(nil, driver, maps); err != nil {
			is.Equal(shape, Alone(driver))
		} else {
			is.True(shape.Min >= 0 && shape.Min <= shape.Max && shape.Workers.Requests["memory"] >= 0)
		}
	})
}
