// Package cluster reads snapshots from an API server and writes actions to it. Nothing else talks to one.
package cluster

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"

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
}

// Cluster is one API server.
type Cluster struct {
	dynamic dynamic.Interface
	// rest is the dynamic client's own connection. Lists stream from it, to skip building maps of fields that no rule reads.
	rest      rest.Interface
	discovery *discovery.DiscoveryClient
	// metadata has no timeout, since it waits for changes.
	metadata       metadata.Interface
	requestTimeout time.Duration
	namespaces     []string
	// served has the API versions as last discovered.
	served atomic.Pointer[[]string]
	watch  atomic.Pointer[Watch]
	// schemas has a schemaAnswer for each kind that was asked about.
	schemas sync.Map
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
	cluster := &Cluster{dynamic: dynamic.New(client), rest: client, requestTimeout: options.RequestTimeout, namespaces: options.Namespaces}
	cluster.discovery = discovery.NewDiscoveryClient(client)
	// The newer form lists every resource too.
	cluster.discovery.UseLegacyDiscovery = true
	config.Timeout, config.DisableCompression = 0, false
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
	return c.rest.Get().AbsPath(Path(objectType, namespace)).SetHeader("Accept", "application/json")
}

// Discover lists the API versions that are served. A read of some jobs goes by its last answer.
func (c *Cluster) Discover(ctx context.Context) ([]string, error) {
	// The library's call takes no context, and a shutdown must not wait for it.
	var groups *metav1.APIGroupList
	answered := make(chan error, 1)
	go func() {
		var err error
		groups, err = c.discovery.ServerGroups()
		answered <- err
	}()
	var err error
	select {
	case err = <-answered:
	case <-ctx.Done():
		err = ctx.Err()
	}
	if err != nil {
		return nil, fmt.Errorf("discovering the cluster's APIs: %w", err)
	}
	served := append(metav1.ExtractGroupVersions(groups), "v1")
	c.served.Store(&served)
	return served, nil
}

func (c *Cluster) serves(objectType kube.Type) bool {
	served := c.served.Load()
	return served != nil && slices.Contains(*served, objectType.APIVersion)
}
