package controlplane

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	componentconfig "k8s.io/component-base/config/v1alpha1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	kueueconfig "sigs.k8s.io/kueue/apis/config/v1beta2"
	kueue "sigs.k8s.io/kueue/apis/kueue/v1beta2"
	"sigs.k8s.io/yaml"
)

const kueueNamespace = "kueue-system"

// KueueOptions are the parts of Kueue's configuration that tests vary.
type KueueOptions struct {
	WaitForPodsReady *kueueconfig.WaitForPodsReady
	// SparkIntegration turns on Kueue's own support for Kubeflow's SparkApplication.
	SparkIntegration bool
	// SparkWorkers is that integration's concurrency. Kueue ships with 1.
	SparkWorkers int
	// QPS and Burst default to what Kueue ships with, 50 and 100. A negative QPS lifts the limit.
	QPS   float32
	Burst int32
}

// ReconfigureKueue restarts Kueue with other options.
func (c *ControlPlane) ReconfigureKueue(ctx context.Context, options KueueOptions) error {
	c.options.Kueue = options
	return c.StartKueue(ctx)
}

// StartKueue kills Kueue if it runs, starts it and waits until its webhooks answer.
func (c *ControlPlane) StartKueue(ctx context.Context) error {
	c.Kueue.Kill()
	for _, object := range []client.Object{
		&corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: kueueNamespace}},
		&corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: kueueNamespace, Name: "kueue-webhook-server-cert"}, Data: c.certificates},
	} {
		if err := c.Client.Create(ctx, object); client.IgnoreAlreadyExists(err) != nil {
			return err
		}
	}
	if err := c.installKueueWebhooks(ctx); err != nil {
		return err
	}
	config, err := yaml.Marshal(c.kueueConfiguration())
	if err != nil {
		return err
	}
	if err := os.WriteFile(c.path("kueue.yaml"), config, 0o600); err != nil {
		return err
	}
	if c.Kueue, err = c.start("kueue", c.bin.Kueue, nil, "--config="+c.path("kueue.yaml")); err != nil {
		return err
	}
	return c.Kueue.Await(ctx, func() error {
		return c.Client.Create(ctx, &kueue.ResourceFlavor{ObjectMeta: metav1.ObjectMeta{GenerateName: "probe-"}}, client.DryRunAll)
	})
}

func (c *ControlPlane) kueueConfiguration() kueueconfig.Configuration {
	options := c.options.Kueue
	frameworks := []string{"batch/job"}
	if options.SparkIntegration {
		frameworks = append(frameworks, "sparkoperator.k8s.io/sparkapplication")
	}
	return kueueconfig.Configuration{
		TypeMeta:  metav1.TypeMeta{APIVersion: kueueconfig.GroupVersion.String(), Kind: "Configuration"},
		Namespace: new(kueueNamespace),
		ControllerManager: kueueconfig.ControllerManager{
			Webhook:        kueueconfig.ControllerWebhook{Host: "127.0.0.1", Port: &c.webhookPort, CertDir: c.Dir},
			Health:         kueueconfig.ControllerHealth{HealthProbeBindAddress: "0"},
			Metrics:        kueueconfig.ControllerMetrics{BindAddress: "0"},
			LeaderElection: &componentconfig.LeaderElectionConfiguration{LeaderElect: new(false)},
			Controller: &kueueconfig.ControllerConfigurationSpec{GroupKindConcurrency: map[string]int{
				"Workload.kueue.x-k8s.io": 5, "SparkApplication.sparkoperator.k8s.io": cmp.Or(options.SparkWorkers, 1),
			}},
		},
		ClientConnection: &kueueconfig.ClientConnection{QPS: new(cmp.Or(options.QPS, 50)), Burst: new(cmp.Or(options.Burst, 100))},
		WaitForPodsReady: options.WaitForPodsReady,
		Integrations:     &kueueconfig.Integrations{Frameworks: frameworks},
		FeatureGates:     map[string]bool{"VisibilityOnDemand": false, "SparkApplicationIntegration": options.SparkIntegration},
	}
}

// installKueueWebhooks points Kueue's own webhook configurations at loopback,
// and keeps the hooks for the kinds in use.
func (c *ControlPlane) installKueueWebhooks(ctx context.Context) error {
	kinds := []string{"workload", "clusterqueue", "cohort", "resourceflavor"}
	if c.options.Kueue.SparkIntegration {
		kinds = append(kinds, "sparkapplication")
	}
	configurations, err := ReadManifests(filepath.Join(c.bin.KueueSource, "config/components/webhook/manifests.yaml"))
	if err != nil {
		return err
	}
	for _, configuration := range configurations {
		var kept []any
		for _, item := range configuration.Object["webhooks"].([]any) {
			hook := item.(map[string]any)
			if !slices.ContainsFunc(kinds, func(kind string) bool { return hook["name"].(string)[1:] == kind+".kb.io" }) {
				continue
			}
			path, _, _ := unstructured.NestedString(hook, "clientConfig", "service", "path")
			hook["clientConfig"] = map[string]any{"url": c.webhookURL(path), "caBundle": c.certificates["ca.crt"]}
			kept = append(kept, hook)
		}
		configuration.Object["webhooks"] = kept
		configuration.SetName("kueue-" + configuration.GetName())
		if err := c.Client.Delete(ctx, configuration); client.IgnoreNotFound(err) != nil {
			return err
		}
		if err := c.Client.Create(ctx, configuration); err != nil {
			return err
		}
	}
	return nil
}

func (c *ControlPlane) webhookURL(path string) string {
	return "https://" + Loopback(c.webhookPort) + path
}
