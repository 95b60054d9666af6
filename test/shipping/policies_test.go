package shipping

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/matryer/is"
	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/sparkwarden/sparkwarden/test/harness"
)

// What becomes of a job that is created.
const (
	suspended = "suspended"
	untouched = "untouched"
	refused   = "refused"
)

// admit creates an object as a dry run.
func admit(env *harness.Env, object *unstructured.Unstructured) string {
	err := env.Client.Create(context.Background(), object, client.DryRunAll)
	suspend, _, _ := unstructured.NestedBool(object.Object, "spec", "suspend")
	switch {
	case err != nil && strings.Contains(err.Error(), "suspend: true"):
		return refused
	case err != nil:
		return err.Error()
	case suspend:
		return suspended
	}
	return untouched
}

// waitForPolicy waits until that is the fate of a labelled job which does not mention suspend.
func waitForPolicy(env *harness.Env, want string) {
	env.T.Helper()
	for _, kind := range harness.Kinds {
		env.Eventually(fmt.Sprintf("a new %s to be %s", kind.Name, want), func() error {
			got := admit(env, harness.Spec{Kind: kind, Name: "probe", Unsuspended: true}.Object(env.Namespace))
			return harness.Expect(got == want, "it is %s", got)
		})
	}
}

func removePolicyAtTheEnd(t *testing.T, env *harness.Env, dir string) {
	objects := render(t, dir)
	t.Cleanup(func() {
		for _, object := range objects {
			harness.Must(t, client.IgnoreNotFound(env.Client.Delete(context.Background(), object)))
		}
		waitForPolicy(env, untouched)
	})
}

func applyPolicy(t *testing.T, env *harness.Env, dir, effect string) {
	waitForPolicy(env, untouched)
	removePolicyAtTheEnd(t, env, dir)
	run(t, kubectl(t, "apply", "--warnings-as-errors", "--validate=strict", "-k", dir))
	waitForPolicy(env, effect)
}

func assertAdmissions(t *testing.T, env *harness.Env, withoutSuspend string) {
	suspendFalse := func(job *unstructured.Unstructured) { harness.Set(job, false, "spec", "suspend") }
	for name, test := range map[string]struct {
		spec harness.Spec
		want string
	}{
		"suspend: false":   {harness.Spec{Edit: suspendFalse}, withoutSuspend},
		"suspend: true":    {harness.Spec{}, suspended},
		"no queue label":   {harness.Spec{Unsuspended: true, Unqueued: true}, untouched},
		"empty queue name": {harness.Spec{Unsuspended: true, Labels: map[string]string{"kueue.x-k8s.io/queue-name": ""}}, untouched},
	} {
		for _, kind := range harness.Kinds {
			test.spec.Kind, test.spec.Name = kind, "job"
			if got := admit(env, test.spec.Object(env.Namespace)); got != test.want {
				t.Errorf("%s with %s is %s, want %s", kind.Name, name, got, test.want)
			}
		}
	}
}

// schedule wraps a Kubeflow application in a ScheduledSparkApplication with one run at a time.
func schedule(env *harness.Env, cron string, spec harness.Spec) *unstructured.Unstructured {
	spec.Kind = harness.KubeflowApplication
	object := spec.Object(env.Namespace)
	object.SetKind("ScheduledSparkApplication")
	object.Object["spec"] = map[string]any{"schedule": cron, "concurrencyPolicy": "Forbid", "template": object.Object["spec"]}
	env.T.Cleanup(func() { harness.Must(env.T, client.IgnoreNotFound(env.Client.Delete(context.Background(), object))) })
	return object
}

// assertRunIsQueued has Kubeflow's operator make a run, which waits for Sparkwarden.
func assertRunIsQueued(t *testing.T, env *harness.Env, spec harness.Spec) *harness.Sparkwarden {
	object := schedule(env, "@every 1s", spec)
	env.Create(object)
	var name string
	env.Eventually("the schedule's first run", func() error {
		harness.Must(t, env.Client.Get(t.Context(), client.ObjectKeyFromObject(object), object))
		name, _, _ = unstructured.NestedString(object.Object, "status", "lastRunName")
		return harness.Expect(name != "", "the status is %v", object.Object["status"])
	})
	job := env.Job(harness.KubeflowApplication, name)
	env.Eventually("the operator to hold the run", func() error { return harness.Expect(job.State() == "SUSPENDED", "it is %q", job.State()) })
	is.New(t).Equal(job.Runs(), 0)
	warden := env.Run()
	job.WaitRunning(2)
	return warden
}

func TestMutatingPolicy(t *testing.T) {
	is := is.New(t)
	// The flavor makes each start edit the pod templates.
	env := cluster().NewEnv(t, harness.Quota{Flavors: []harness.Flavor{{
		Name: "spot", CPU: 21, NodeLabels: map[string]string{"pool": "spot"}, Tolerations: []corev1.Toleration{{Key: "spot", Operator: corev1.TolerationOpExists}},
	}}})
	applyPolicy(t, env, "deploy/policies/mutating-v1beta1", suspended)
	assertAdmissions(t, env, suspended)
	warden := assertRunIsQueued(t, env, harness.Spec{Name: "nightly", Unsuspended: true})

	for name, flag := range map[string]string{"client-side": "--server-side=false", "server-side": "--server-side=true"} {
		var documents []string
		for _, kind := range harness.Kinds {
			document, err := yaml.Marshal(harness.Spec{Kind: kind, Name: name, Unsuspended: true}.Object(env.Namespace))
			is.NoErr(err)
			documents = append(documents, string(document))
		}
		sync := func() {
			apply := kubectl(t, "apply", flag, "-f", "-")
			apply.Stdin = strings.NewReader(strings.Join(documents, "---\n"))
			run(t, apply)
		}
		sync()
		started := map[*harness.Job]int64{}
		for _, kind := range harness.Kinds {
			job := env.Job(kind, name)
			job.WaitRunning(2)
			started[job] = job.Get().GetGeneration()
		}
		sync()
		warden.WaitPasses(1)
		for job, generation := range started {
			if now := job.Get(); now.GetGeneration() != generation || job.Runs() != 1 {
				t.Errorf("a %s apply disturbed the %s: %d runs, and now %v", name, job.Kind.Name, job.Runs(), now.Object["spec"])
			}
		}
	}
}

// The test cluster is too old to serve the v1 policy, so the tested one must be its twin.
func TestMutatingPolicyVersionsAreTheSame(t *testing.T) {
	is := is.New(t)
	v1 := render(t, "deploy/policies/mutating")
	for _, object := range v1 {
		is.Equal(object.GetAPIVersion(), "admissionregistration.k8s.io/v1")
		object.SetAPIVersion("admissionregistration.k8s.io/v1beta1")
	}
	is.Equal(v1, render(t, "deploy/policies/mutating-v1beta1"))
}

func TestValidatingPolicy(t *testing.T) {
	is := is.New(t)
	env := cluster().NewEnv(t, harness.Quota{CPU: 3})
	older := schedule(env, "@yearly", harness.Spec{Name: "older", Unsuspended: true})
	older.SetFinalizers([]string{"example.com/hold"})
	env.Create(older)

	applyPolicy(t, env, "deploy/policies/validating", refused)
	assertAdmissions(t, env, refused)
	is.Equal(admit(env, schedule(env, "@yearly", harness.Spec{Name: "eager", Unsuspended: true})), refused)
	assertRunIsQueued(t, env, harness.Spec{Name: "nightly"})

	// A schedule from before the policy can still be deleted.
	is.NoErr(env.Client.Delete(t.Context(), older))
	harness.Update(env, older, func(older *unstructured.Unstructured) { older.SetFinalizers(nil) })
}

// Apache's operator 1.0.0 has such CRDs.
func TestPoliciesOnACRDWithoutSuspend(t *testing.T) {
	for dir, want := range map[string]struct{ usually, withoutField string }{
		"deploy/policies/mutating-v1beta1": {suspended, untouched},
		"deploy/policies/validating":       {refused, refused},
	} {
		t.Run(dir, func(t *testing.T) {
			env := cluster().NewEnv(t, harness.Quota{})
			applyPolicy(t, env, dir, want.usually)
			crd := &apiextensionsv1.CustomResourceDefinition{ObjectMeta: metav1.ObjectMeta{Name: "sparkclusters.spark.apache.org"}}
			var original apiextensionsv1.CustomResourceDefinitionSpec
			harness.Update(env, crd, func(crd *apiextensionsv1.CustomResourceDefinition) {
				original = *crd.Spec.DeepCopy()
				for _, version := range crd.Spec.Versions {
					fields := version.Schema.OpenAPIV3Schema.Properties
					spec := fields["spec"]
					spec.XPreserveUnknownFields = nil
					delete(spec.Properties, "suspend")
					fields["spec"] = spec
				}
			})
			env.Eventually("a suspended job to be "+want.withoutField, func() error {
				got := admit(env, harness.Spec{Kind: harness.ApacheCluster, Name: "job"}.Object(env.Namespace))
				return harness.Expect(got == want.withoutField, "it is %s", got)
			})
			harness.Update(env, crd, func(crd *apiextensionsv1.CustomResourceDefinition) { crd.Spec = original })
		})
	}
}
