package commands

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"

	"github.com/sparkwarden/sparkwarden/test/controlplane"
	"github.com/sparkwarden/sparkwarden/test/harness"
)

type finding struct{ Check, Result, Detail, Remedy string }

// finds waits until a check has a result, with these texts in its detail and remedy. Only a fault may fail the command.
func (p person) finds(flags, check, result string, texts ...string) {
	p.T.Helper()
	p.Eventually(check+" to be "+result, func() error {
		var findings []finding
		output := p.run("check -o json " + flags)
		if err := json.Unmarshal([]byte(output.Stdout), &findings); err != nil {
			p.T.Fatalf("%v: %+v", err, output)
		}
		if faulty := slices.ContainsFunc(findings, func(f finding) bool { return f.Result == "fault" }); faulty != (output.Code == 1) {
			p.T.Fatalf("the exit code is %d with %v", output.Code, findings)
		}
		return harness.Expect(slices.ContainsFunc(findings, func(f finding) bool {
			return f.Check == check && f.Result == result && p.lacks(f.Detail+" "+f.Remedy, texts...) == nil
		}), "with %q; there are %+v", texts, findings)
	})
}

func applyShipped(env *harness.Env, pattern string) {
	objects, err := controlplane.ReadManifests(filepath.Join(cluster.Root, pattern))
	harness.Must(env.T, err)
	for _, object := range objects {
		text, err := object.MarshalJSON()
		harness.Must(env.T, err)
		env.Apply(string(text))
	}
}

func named(namespace, name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: namespace, Name: name}
}

func TestCheckOfASoundNamespace(t *testing.T) {
	t.Parallel()
	env := cluster.NewEnv(t, harness.Quota{})
	env.GovernWithoutConfigMaps()
	admin, tenant := administrator(env), viewer(env)
	admin.finds("-n NS", "configmaps", "warning", "create rolebinding sparkwarden-read-configmaps")
	env.GrantConfigMaps()
	admin.finds("-n NS", "configmaps", "ok")
	admin.finds("-n NS", "gate-policy", "ok")
	admin.finds("-n NS", "pod-integration", "ok")
	fitsTheTerminal(t, tenant.awaits("check", 0, "ok kubernetes: v1.", "ok visibility", "ok crds: kubeflow-application has spec.suspend",
		"ok queues in NS: batch, default", "skipped rights", "skipped pods in NS: the dry run needs the right to create pods"))

	var pods corev1.PodList
	env.List(&pods)
	harness.Must(t, harness.Expect(len(pods.Items) == 0, "check left %d pods", len(pods.Items)))
}

func TestCheckFindsWhatTrapsANamespacesJobs(t *testing.T) {
	t.Parallel()
	const limitRange = `{apiVersion: v1, kind: LimitRange, metadata: {name: limits}, spec: {limits: [{type: Container, %s}]}}`
	const queue = `{apiVersion: kueue.x-k8s.io/v1beta2, kind: LocalQueue, metadata: {name: astray}, spec: {clusterQueue: nonesuch}}`
	for name, test := range map[string]struct{ object, check, result, remedy string }{
		"low CPU limit":   {fmt.Sprintf(limitRange, "default: {cpu: 500m}"), "limit-range", "fault", "take the CPU limit"},
		"any CPU limit":   {fmt.Sprintf(limitRange, "default: {cpu: 2}"), "limit-range", "warning", "take the CPU limit"},
		"little memory":   {fmt.Sprintf(limitRange, "max: {memory: 1Gi}"), "limit-range", "fault", "widen the namespace's LimitRange"},
		"ResourceQuota":   {`{apiVersion: v1, kind: ResourceQuota, metadata: {name: none}, spec: {hard: {pods: "0"}}}`, "pods", "warning", "raise the ResourceQuota"},
		"no ClusterQueue": {queue, "queues", "fault", "ClusterQueue nonesuch"},
		"wrong queue":     {`{apiVersion: v1, kind: Namespace, metadata: {name: NS, labels: {sparkwarden.io/queue: typo}}}`, "queues", "fault", "LocalQueue typo, which does not exist create it"},
		"dead webhook":    {fmt.Sprintf(deadWebhook, `{apiGroups: [""], apiVersions: [v1], resources: [pods], operations: [CREATE]}`), "pods", "fault", "see that the webhook's server runs"},
		"refused pod":     {fmt.Sprintf(refusingPolicy, `{apiGroups: [""], apiVersions: [v1], resources: [pods], operations: [CREATE]}`), "pods", "fault", "exempt them"},
		"refused job":     {fmt.Sprintf(refusingPolicy, `{apiGroups: ["*"], apiVersions: ["*"], resources: [sparkapplications], operations: [CREATE]}`), "suspend-policy", "warning", "fix the webhook or policy"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			env := cluster.NewEnv(t, harness.Quota{NoLimitRange: true})
			env.Apply(strings.ReplaceAll(test.object, "NS", env.Namespace))
			administrator(env).finds("-n NS", test.check, test.result, test.remedy)
		})
	}
}

const deadWebhook = `
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: NS}
webhooks:
  - name: dead.example.com
    clientConfig: {service: {namespace: NS, name: nonesuch}}
    namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: NS}}
    rules: [%s]
    sideEffects: None
    admissionReviewVersions: [v1]
`

const refusingPolicy = `
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: NS}
spec:
  matchConstraints:
    namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: NS}}
    resourceRules: [%s]
  validations: [{expression: "false"}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: NS}
spec: {policyName: NS, validationActions: [Deny]}
`

// No older Kubernetes is at hand, so a proxy changes that one answer.
func TestCheckFindsAnOldKubernetes(t *testing.T) {
	t.Parallel()
	target, err := url.Parse(cluster.Config.Host)
	harness.Must(t, err)
	proxy, paths := httputil.NewSingleHostReverseProxy(target), http.NewServeMux()
	proxy.Transport, err = rest.TransportFor(cluster.Config)
	harness.Must(t, err)
	paths.Handle("/", proxy)
	paths.HandleFunc("/version", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, `{"gitVersion": "v1.29.4-eks-036c24b"}`) })
	server := httptest.NewServer(paths)
	defer server.Close()
	administrator(cluster.NewEnv(t, harness.Quota{})).finds("-n NS --server "+server.URL, "kubernetes", "fault", "upgrade to 1.30")
}

// These faults are the whole cluster's, so they get one of their own: it starts bare, is mended, and is broken again.
func TestCheckFindsWhatAClusterLacks(t *testing.T) {
	t.Parallel()
	bare := harness.Start(t, harness.Options{NoStandIns: true, ControlPlane: controlplane.Options{
		NoKubeflow: true, NoApache: true, Kueue: controlplane.KueueOptions{ShippedWebhooks: true},
	}})
	admin := administrator(&harness.Env{T: t, Cluster: bare, Client: bare.Client, Namespace: "default"})
	admin.finds("", "namespaces", "fault", "no namespace has a LocalQueue", "create a ClusterQueue")
	admin.finds("-n nonesuch", "namespaces", "fault", "create it")
	admin.finds("-n default", "queues", "fault", "create one")
	admin.finds("", "visibility", "warning", "VisibilityOnDemand")

	admin = administrator(bare.NewEnv(t, harness.Quota{Name: "etl"}))
	checkInstall(admin)
	checkPolicies(admin)
	admin.awaits("check", 0, "ok kueue", "ok running", "ok rights", "ok pod-integration in etl", "ok limit-range in etl")
	checkRights(admin)
	checkAPIs(admin)
}

func checkInstall(admin person) {
	admin.finds("", "running", "fault", "install Sparkwarden")
	applyShipped(admin.Env, "deploy/cronjob/cronjob.yaml")
	admin.finds("", "running", "ok", "CronJob sparkwarden/sparkwarden runs")
	later := "--now " + time.Now().Add(time.Hour).UTC().Format(time.RFC3339)
	admin.finds(later, "running", "fault", "has not succeeded since", "read the log of its last Job")
	admin.Apply(`{apiVersion: batch/v1, kind: CronJob, metadata: {namespace: sparkwarden, name: sparkwarden, labels: {app.kubernetes.io/name: sparkwarden}},
  spec: {suspend: true, schedule: "@daily", jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: c, image: c}]}}}}}}`)
	admin.finds("", "running", "fault", "set its spec.suspend to false")

	applyShipped(admin.Env, "deploy/deployment/deployment.yaml")
	admin.finds("", "running", "fault", "has no available replica", "kubectl -n sparkwarden describe deployment")
	harness.UpdateStatus(admin.Env, &appsv1.Deployment{ObjectMeta: named("sparkwarden", "sparkwarden")}, func(d *appsv1.Deployment) {
		d.Status = appsv1.DeploymentStatus{Replicas: 1, ReadyReplicas: 1, AvailableReplicas: 1}
	})
	admin.finds("", "running", "ok", "Deployment sparkwarden/sparkwarden runs")
	job := admin.Submit(harness.Spec{Kind: harness.KubeflowApplication, Name: "neglected"})
	admin.finds(later, "running", "fault", "nothing has queued NS/neglected", "SPARKWARDEN_NAMESPACES")
	job.Delete()
}

func checkPolicies(admin person) {
	admin.finds("", "pod-integration", "fault", "deploy/kueue")
	harness.Must(admin.T, admin.Cluster.ReconfigureKueue(context.Background(), controlplane.KueueOptions{}))
	admin.finds("", "suspend-policy", "warning", "apply deploy/policies/mutating or deploy/policies/validating")
	applyShipped(admin.Env, "deploy/policies/validating/policy.yaml")
	admin.finds("", "suspend-policy", "ok", "is refused")
	admin.Apply(`{apiVersion: v1, kind: Namespace, metadata: {name: etl, labels: {sparkwarden.io/queue: batch}}}`)
	admin.finds("", "gate-policy", "fault", "runs outside the quota", "apply deploy/policies/gate-mutating or deploy/policies/gate-validating")
	applyShipped(admin.Env, "deploy/policies/gate-validating/*.yaml")
	admin.finds("", "gate-policy", "ok", "without the gate is refused")
}

func checkRights(admin person) {
	admin.finds("--service-account default/default", "rights", "fault", "ServiceAccount default/default may not list", "deploy/rbac")
	without := func(role, verb string) {
		harness.Update(admin.Env, &rbacv1.ClusterRole{ObjectMeta: named("", role)}, func(role *rbacv1.ClusterRole) {
			for i := range role.Rules {
				if slices.Contains(role.Rules[i].Resources, "pods") {
					role.Rules[i].Verbs = slices.DeleteFunc(role.Rules[i].Verbs, func(v string) bool { return v == verb })
				}
			}
		})
	}
	without("sparkwarden-read", "watch")
	admin.finds("", "rights", "warning", "may not watch pods in etl", "deploy/rbac")
	without("sparkwarden-write", "delete")
	admin.finds("", "rights", "fault", "may not delete pods in etl", "deploy/rbac")
}

func checkAPIs(admin person) {
	editCRD := func(name string, edit func(*apiextensionsv1.CustomResourceDefinitionVersion)) {
		harness.Update(admin.Env, &apiextensionsv1.CustomResourceDefinition{ObjectMeta: named("", name)}, func(crd *apiextensionsv1.CustomResourceDefinition) {
			for i := range crd.Spec.Versions {
				edit(&crd.Spec.Versions[i])
			}
		})
	}
	unserve := func(version *apiextensionsv1.CustomResourceDefinitionVersion) { version.Served = false }
	const kubeflow = "sparkapplications.sparkoperator.k8s.io"
	editCRD(kubeflow, func(version *apiextensionsv1.CustomResourceDefinitionVersion) {
		delete(version.Schema.OpenAPIV3Schema.Properties["spec"].Properties, "suspend")
	})
	admin.finds("", "crds", "warning", "queued only in governed namespaces")
	admin.Apply(`{apiVersion: v1, kind: Namespace, metadata: {name: etl}}`)
	admin.finds("", "crds", "fault", "kubeflow-application has no spec.suspend", "upgrade its operator")
	editCRD(kubeflow, unserve)
	admin.finds("", "crds", "warning", "install an operator")

	admin.Cluster.Kueue.Kill()
	admin.finds("", "kueue", "fault", "no Workload can be created", "see that Kueue runs")
	var crds apiextensionsv1.CustomResourceDefinitionList
	admin.List(&crds)
	for _, crd := range crds.Items {
		if crd.Spec.Group == "kueue.x-k8s.io" {
			editCRD(crd.Name, unserve)
		}
	}
	admin.finds("", "kueue", "fault", "is not served", "install Kueue")
	admin.gets("queues", 1, "install Kueue")
}
