// Package controlplane runs etcd, kube-apiserver, the controller manager, the scheduler,
// Kueue and Kubeflow's Spark operator on loopback, without containers.
package controlplane

import (
	"context"
	"crypto/rand"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"time"

	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"sigs.k8s.io/controller-runtime/pkg/client"
	kueue "sigs.k8s.io/kueue/apis/kueue/v1beta2"
)

// Options choose the parts. The zero value runs Kueue and Kubeflow's operator.
type Options struct {
	// NoKueue leaves out Kueue and its CRDs.
	NoKueue bool
	Kueue   KueueOptions

	// NoKubeflow leaves out Kubeflow's operator and its webhook, but not its CRDs.
	NoKubeflow bool
	// KubeflowFlags are added to the operator's command line.
	KubeflowFlags []string
	// SparkHome is a real Spark for the operator, in place of the stand-in spark-submit.
	SparkHome string

	// NoScheduler leaves pods unbound.
	NoScheduler bool
	// NoApache leaves out Apache's CRDs.
	NoApache bool
	// Volcano installs Volcano's CRDs.
	Volcano bool

	// APIServerFlags are added to the API server's command line.
	APIServerFlags []string
}

// ControlPlane is a running cluster with no kubelet. Its
// methods that stop and start parts must not overlap for the same part.
type ControlPlane struct {
	// Dir holds the logs, the credentials and etcd's data.
	Dir string
	// Config, Kubeconfig and Client act as a cluster administrator, with no rate limit.
	Config     *rest.Config
	Kubeconfig string
	Client     client.WithWatch

	// A part that is left out is nil.
	Etcd, APIServer, ControllerManager, Scheduler, Kueue, Kubeflow, KubeflowWebhook *Process

	options                                             Options
	bin                                                 Binaries
	certificates                                        map[string][]byte
	etcdPort, apiPort, webhookPort, kubeflowWebhookPort int
	visibilityPort                                      int
}

// Scheme knows Kubernetes' own kinds, CRDs and Kueue's kinds.
var Scheme = func() *runtime.Scheme {
	scheme := runtime.NewScheme()
	builder := runtime.NewSchemeBuilder(clientgoscheme.AddToScheme, apiextensionsv1.AddToScheme, kueue.AddToScheme)
	utilruntime.Must(builder.AddToScheme(scheme))
	return scheme
}()

var probe = &http.Client{Timeout: 5 * time.Second}

// Start returns once every part is ready. It keeps its files in dir.
func Start(ctx context.Context, dir string, options Options) (*ControlPlane, error) {
	bin, err := Prepare(ctx)
	if err != nil {
		return nil, err
	}
	c := &ControlPlane{
		Dir: dir, options: options, bin: bin,
		etcdPort: FreePort(), apiPort: FreePort(), webhookPort: FreePort(), kubeflowWebhookPort: FreePort(), visibilityPort: FreePort(),
	}
	// The CRDs come before the controller manager, whose garbage collector
	// would take half a minute to notice them.
	steps := []func(context.Context) error{c.writeCredentials, c.startEtcd, c.StartAPIServer, c.installCRDs, c.startControllerManager}
	if !options.NoScheduler {
		steps = append(steps, c.startScheduler)
	}
	if !options.NoKubeflow {
		steps = append(steps, c.installKubeflowWebhooks, c.StartKubeflowWebhook, c.StartKubeflow)
	}
	if !options.NoKueue {
		steps = append(steps, c.StartKueue)
	}
	for _, step := range steps {
		if err := step(ctx); err != nil {
			c.Stop()
			return nil, err
		}
	}
	return c, nil
}

// Stop kills every part and drops etcd's data. The logs stay.
func (c *ControlPlane) Stop() {
	for _, part := range []*Process{c.Kubeflow, c.KubeflowWebhook, c.Kueue, c.Scheduler, c.ControllerManager, c.APIServer, c.Etcd} {
		part.Kill()
	}
	_ = os.RemoveAll(c.path("etcd")) // Only disk space is at stake.
}

// WriteKubeconfig saves a server and a token as a kubeconfig file, and returns its path.
func (c *ControlPlane) WriteKubeconfig(config *rest.Config) (string, error) {
	path := c.path("kubeconfig-" + rand.Text()[:8])
	return path, clientcmd.WriteToFile(clientcmdapi.Config{
		Clusters:       map[string]*clientcmdapi.Cluster{"sandbox": {Server: config.Host, CertificateAuthorityData: config.CAData}},
		AuthInfos:      map[string]*clientcmdapi.AuthInfo{"sandbox": {Token: config.BearerToken}},
		Contexts:       map[string]*clientcmdapi.Context{"sandbox": {Cluster: "sandbox", AuthInfo: "sandbox"}},
		CurrentContext: "sandbox",
	}, path)
}

func (c *ControlPlane) writeCredentials(context.Context) (err error) {
	if c.certificates, err = newCertificates(); err != nil {
		return err
	}
	for name, content := range c.certificates {
		if err := os.WriteFile(c.path(name), content, 0o600); err != nil {
			return err
		}
	}
	c.Config = &rest.Config{
		Host: "https://" + Loopback(c.apiPort), BearerToken: rand.Text(), QPS: -1,
		TLSClientConfig: rest.TLSClientConfig{CAData: c.certificates["ca.crt"]},
	}
	if err := os.WriteFile(c.path("tokens.csv"), []byte(c.Config.BearerToken+",admin,admin,system:masters\n"), 0o600); err != nil {
		return err
	}
	if c.Kubeconfig, err = c.WriteKubeconfig(c.Config); err != nil {
		return err
	}
	c.Client, err = client.NewWithWatch(c.Config, client.Options{Scheme: Scheme})
	return err
}

func (c *ControlPlane) startEtcd(ctx context.Context) (err error) {
	clients, peers := "http://"+Loopback(c.etcdPort), "http://"+Loopback(FreePort())
	c.Etcd, err = c.start("etcd", c.bin.Etcd, nil,
		"--data-dir="+c.path("etcd"), "--unsafe-no-fsync", "--log-level=warn",
		"--listen-client-urls="+clients, "--advertise-client-urls="+clients,
		"--listen-peer-urls="+peers, "--initial-advertise-peer-urls="+peers, "--initial-cluster=default="+peers,
		"--heartbeat-interval=20", "--election-timeout=200")
	if err != nil {
		return err
	}
	return c.Etcd.Await(ctx, Answers(probe, clients+"/health"))
}

// StartAPIServer kills the API server if it runs, starts it on the same
// address and waits until it is ready.
func (c *ControlPlane) StartAPIServer(ctx context.Context) (err error) {
	c.APIServer.Kill()
	c.APIServer, err = c.start("kube-apiserver", c.bin.APIServer, nil, append([]string{
		"--etcd-servers=http://" + Loopback(c.etcdPort),
		"--bind-address=127.0.0.1", "--advertise-address=127.0.0.1", "--secure-port=" + strconv.Itoa(c.apiPort),
		"--endpoint-reconciler-type=none", "--service-cluster-ip-range=10.96.0.0/16",
		"--tls-cert-file=" + c.path("tls.crt"), "--tls-private-key-file=" + c.path("tls.key"),
		"--proxy-client-cert-file=" + c.path("tls.crt"), "--proxy-client-key-file=" + c.path("tls.key"),
		"--requestheader-client-ca-file=" + c.path("ca.crt"), "--requestheader-username-headers=X-Remote-User", "--requestheader-group-headers=X-Remote-Group",
		"--token-auth-file=" + c.path("tokens.csv"), "--authorization-mode=RBAC",
		"--service-account-issuer=https://kubernetes.default.svc",
		"--service-account-key-file=" + c.path("ca.key"), "--service-account-signing-key-file=" + c.path("ca.key"),
		"--enable-admission-plugins=OwnerReferencesPermissionEnforcement",
		"--feature-gates=MutatingAdmissionPolicy=true", "--runtime-config=admissionregistration.k8s.io/v1beta1=true",
	}, c.options.APIServerFlags...)...)
	if err != nil {
		return err
	}
	config := rest.CopyConfig(c.Config)
	config.Timeout = probe.Timeout
	admin, err := rest.HTTPClientFor(config)
	if err != nil {
		return err
	}
	return c.APIServer.Await(ctx, Answers(admin, c.Config.Host+"/readyz"))
}

func (c *ControlPlane) startControllerManager(ctx context.Context) (err error) {
	c.ControllerManager, err = c.start("kube-controller-manager", c.bin.ControllerManager, nil,
		"--kubeconfig="+c.Kubeconfig, "--leader-elect=false", "--secure-port=0",
		"--kube-api-qps=500", "--kube-api-burst=1000",
		"--controllers=garbagecollector,disruption,serviceaccount,namespace,statefulset,resourcequota")
	if err != nil {
		return err
	}
	return c.ControllerManager.Await(ctx, func() error {
		return c.Client.Get(ctx, client.ObjectKey{Namespace: "default", Name: "default"}, &corev1.ServiceAccount{})
	})
}

// startScheduler does not wait: a pod that comes first is scheduled a moment later.
func (c *ControlPlane) startScheduler(context.Context) (err error) {
	c.Scheduler, err = c.start("kube-scheduler", c.bin.Scheduler, nil,
		"--kubeconfig="+c.Kubeconfig, "--leader-elect=false", "--secure-port=0", "--kube-api-qps=500", "--kube-api-burst=1000")
	return err
}

func (c *ControlPlane) start(name, binary string, env []string, args ...string) (*Process, error) {
	cmd := exec.Command(binary, args...)
	cmd.Dir = c.Dir
	cmd.Env = append(append(os.Environ(), "KUBECONFIG="+c.Kubeconfig), env...)
	process, err := StartProcess(cmd, c.path(name+".log"))
	if err != nil {
		return nil, fmt.Errorf("starting %s: %w", name, err)
	}
	return process, nil
}

func (c *ControlPlane) path(name string) string { return filepath.Join(c.Dir, name) }

// EtcdURL is where etcd serves its clients.
func (c *ControlPlane) EtcdURL() string { return "http://" + Loopback(c.etcdPort) }
