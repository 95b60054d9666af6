package controlplane

import (
	"context"
	"os"
	"path/filepath"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	kueueconfig "sigs.k8s.io/kueue/apis/config/v1beta2"
	kueue "sigs.k8s.io/kueue/apis/kueue/v1beta2"
	"sigs.k8s.io/yaml"
)

const kueueNamespace = "kueue-system"

// KueueOptions are departures from Kueue as it ships and as docs/kueue.md sets it up.
type KueueOptions struct {
	// WaitForPodsReady replaces Kueue's own timeout of 30 minutes.
	WaitForPodsReady *kueueconfig.WaitForPodsReady
	// SparkIntegration turns on Kueue's own support for Kubeflow's SparkApplication.
	SparkIntegration bool
	// QPS replaces Kueue's rate limit. A negative one lifts it.
	QPS float32
	// ShippedWebhooks leaves out the patches in deploy/kueue, so that Kueue sees Spark's pods.
	ShippedWebhooks bool
	// Visibility serves the positions in queues. It is off by default, since tests that kill Kueue would break discovery.
	Visibility bool
	// Edit has the last word on the configuration.
	Edit func(*kueueconfig.Configuration)
}

// ReconfigureKueue restarts Kueue with other options.
func (c *ControlPlane) ReconfigureKueue(ctx context.Context, options KueueOptions) error {
	c.options.Kueue = options
	return c.StartKueue(ctx)
}

// StartKueue kills Kueue if it runs, starts it and waits until its webhooks answer.
func (c *ControlPlane) StartKueue(ctx context.Context) error {
	c.Kueue.Kill()
	if err := c.storeCertificates(ctx, kueueNamespace, "kueue-webhook-server-cert"); err != nil {
		return err
	}
	if err := c.installKueueWebhooks(ctx); err != nil {
		return err
	}
	config, err := c.kueueConfiguration()
	if err != nil {
		return err
	}
	if err := os.WriteFile(c.path("kueue.yaml"), config, 0o600); err != nil {
		return err
	}
	if c.Kueue, err = c.start("kueue", c.bin.Kueue, nil, "--config="+c.path("kueue.yaml"), "--kubeconfig="+c.Kubeconfig); err != nil {
		return err
	}
	if c.options.Kueue.Visibility {
		if err := c.serveVisibility(ctx); err != nil {
			return err
		}
	}
	return c.Kueue.Await(ctx, func() error {
		if err := c.Client.Create(ctx, &kueue.ResourceFlavor{ObjectMeta: metav1.ObjectMeta{GenerateName: "probe-"}}, client.DryRunAll); err != nil {
			return err
		}
		// The pod webhook is registered later than the others.
		return c.Client.Create(ctx, &corev1.Pod{
			ObjectMeta: metav1.ObjectMeta{Namespace: "default", GenerateName: "probe-"},
			Spec:       corev1.PodSpec{Containers: []corev1.Container{{Name: "probe", Image: "probe"}}},
		}, client.DryRunAll)
	})
}

func (c *ControlPlane) kueueConfiguration() ([]byte, error) {
	shipped, err := os.ReadFile(filepath.Join(c.bin.KueueSource, "config/components/manager/controller_manager_config.yaml"))
	if err != nil {
		return nil, err
	}
	var config kueueconfig.Configuration
	if err := yaml.UnmarshalStrict(shipped, &config); err != nil {
		return nil, err
	}

	// What it takes to run outside a pod, on loopback alone, and to restart at once.
	config.Namespace = new(kueueNamespace)
	config.Webhook = kueueconfig.ControllerWebhook{Host: "127.0.0.1", Port: &c.webhookPort, CertDir: c.Dir}
	config.Health.HealthProbeBindAddress, config.Metrics.BindAddress = "0", "0"
	config.LeaderElection.LeaderElect = new(false)
	config.FeatureGates = map[string]bool{"VisibilityOnDemand": c.options.Kueue.Visibility}
	config.VisibilityServer = &kueueconfig.VisibilityServerConfiguration{BindAddress: new("127.0.0.1"), BindPort: new(int32(c.visibilityPort))}

	options := c.options.Kueue
	config.WaitForPodsReady = options.WaitForPodsReady
	if options.SparkIntegration {
		config.Integrations.Frameworks = append(config.Integrations.Frameworks, "sparkoperator.k8s.io/sparkapplication")
		config.FeatureGates["SparkApplicationIntegration"] = true
	}
	if options.QPS != 0 {
		config.ClientConnection.QPS = &options.QPS
	}
	if options.Edit != nil {
		options.Edit(&config)
	}
	return yaml.Marshal(config)
}

func (c *ControlPlane) installKueueWebhooks(ctx context.Context) error {
	configurations, err := c.shippedWebhooks(filepath.Join(c.bin.KueueSource, "config/components/webhook"), "kueue-", c.webhookPort)
	if err != nil {
		return err
	}
	root, err := Root()
	if err != nil {
		return err
	}
	patches := map[string]string{"MutatingWebhookConfiguration": "mutating-webhooks.yaml", "ValidatingWebhookConfiguration": "validating-webhooks.yaml"}
	for _, configuration := range configurations {
		if !c.options.Kueue.ShippedWebhooks {
			patch, err := os.ReadFile(filepath.Join(root, "deploy", "kueue", patches[configuration.GetKind()]))
			if err != nil {
				return err
			}
			if err := patchWebhooks(configuration, patch); err != nil {
				return err
			}
		}
		if err := c.replace(ctx, configuration); err != nil {
			return err
		}
	}
	return nil
}
