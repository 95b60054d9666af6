// Package cluster reads snapshots from an API server and writes actions to it. A pass has no other client.
package cluster

import (
	"errors"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
)

// Options say what to read, and how fast.
type Options struct {
	// Namespaces is empty for all of them.
	Namespaces []string
	// QPS is 0 for no limit.
	QPS            float32
	Burst          int
	RequestTimeout time.Duration
	UserAgent      string
	// Compact saves a third of a large snapshot's memory. Objects then share maps, and a start record is had only from Job.Record.
	Compact bool
}

// Cluster is one API server.
type Cluster struct {
	dynamic dynamic.Interface
	// rest is the dynamic client's own connection. Lists stream from it, to skip building maps of fields that no rule reads.
	rest rest.Interface
	// metadata has no timeout, since it waits for changes.
	metadata       metadata.Interface
	requestTimeout time.Duration
	namespaces     []string
	compact        bool
}

// Connect uses KUBECONFIG or ~/.kube/config where there is one, and the pod's ServiceAccount otherwise.
func Connect(options Options) (*Cluster, error) {
	config, err := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(clientcmd.NewDefaultClientConfigLoadingRules(), nil).ClientConfig()
	if clientcmd.IsEmptyConfig(err) {
		return nil, errors.New("no cluster to talk to: set KUBECONFIG, or run in a pod; plan and status also read files, with -f")
	}
	if err != nil {
		return nil, fmt.Errorf("reading the kubeconfig: %w", err)
	}
	return New(config, options)
}

// New talks to the server that config names. client-go itself honours 429 and Retry-After.
func New(config *rest.Config, options Options) (*Cluster, error) {
	config = dynamic.ConfigFor(config)
	config.QPS, config.Burst, config.Timeout, config.UserAgent = options.QPS, options.Burst, options.RequestTimeout, options.UserAgent
	if options.QPS == 0 {
		config.QPS = -1
	}
	// Compressing a list costs both sides more time than sending it does.
	config.DisableCompression = true
	client, err := rest.UnversionedRESTClientFor(config)
	if err != nil {
		return nil, err
	}
	cluster := &Cluster{dynamic: dynamic.New(client), rest: client, requestTimeout: options.RequestTimeout, namespaces: options.Namespaces, compact: options.Compact}
	config.Timeout = 0
	if cluster.metadata, err = metadata.NewForConfig(config); err != nil {
		return nil, err
	}
	if len(cluster.namespaces) == 0 {
		cluster.namespaces = []string{""}
	}
	return cluster, nil
}

func (c *Cluster) resource(objectType kube.Type, namespace string) dynamic.ResourceInterface {
	return c.dynamic.Resource(schema.FromAPIVersionAndKind(objectType.APIVersion, "").GroupVersion().WithResource(objectType.Resource)).Namespace(namespace)
}

// get starts a request for a type's objects.
func (c *Cluster) get(objectType kube.Type, namespace string) *rest.Request {
	root := "/apis"
	if objectType.Group() == "" {
		root = "/api"
	}
	return c.rest.Get().AbsPath(root, objectType.APIVersion).NamespaceIfScoped(namespace, namespace != "").
		Resource(objectType.Resource).SetHeader("Accept", "application/json")
}
