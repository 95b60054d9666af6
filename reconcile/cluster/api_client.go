package cluster

import (
	"context"
	"encoding/json"
	"net/url"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
)

// API is an API server.
type API struct{ rest rest.Interface }

// NewAPI talks to the server that config names.
func NewAPI(config *rest.Config) (*API, error) {
	client, err := rest.UnversionedRESTClientFor(dynamic.ConfigFor(config))
	return &API{client}, err
}

// Get takes a path that may have a query.
func (c *API) Get(ctx context.Context, path string) ([]byte, error) {
	target, err := url.Parse(path)
	if err != nil {
		return nil, err
	}
	request := c.rest.Get().AbsPath(target.Path)
	for name, values := range target.Query() {
		request = request.Param(name, values[0])
	}
	return send(ctx, request)
}

// Each reads a page at a time.
func (c *API) Each(ctx context.Context, of kube.Type, q APIQuery, visit func([]byte)) error {
	query := url.Values{"limit": {"500"}, "labelSelector": {q.Labels}}
	if q.Node != "" {
		query.Set("fieldSelector", fields.OneTermEqualSelector("spec.nodeName", q.Node).String())
	}
	for {
		page, err := Get[struct {
			Metadata metav1.ListMeta   `json:"metadata"`
			Items    []json.RawMessage `json:"items"`
		}](ctx, c, Path(of, q.Namespace)+"?"+query.Encode())
		for _, item := range page.Items {
			visit(item)
		}
		if err != nil || page.Metadata.Continue == "" {
			return err
		}
		query.Set("continue", page.Metadata.Continue)
	}
}

// Patch sends a JSON merge patch.
func (c *API) Patch(ctx context.Context, of kube.Type, namespace, name string, patch []byte) error {
	_, err := send(ctx, c.rest.Patch(types.MergePatchType).AbsPath(Path(of, namespace), name).Body(patch))
	return err
}

// TryCreate asks what would become of a new object, and stores nothing.
func TryCreate[T any](ctx context.Context, c *API, of kube.Type, namespace string, body []byte) (created T, err error) {
	request := c.rest.Post().AbsPath(Path(of, namespace)).Param("dryRun", metav1.DryRunAll).SetHeader("Content-Type", "application/json")
	data, err := send(ctx, request.Body(body).WarningHandler(rest.NoWarnings{}))
	if err == nil {
		err = kube.Decode(data, &created)
	}
	return created, err
}

func send(ctx context.Context, request *rest.Request) ([]byte, error) {
	result := request.SetHeader("Accept", "application/json").Do(ctx)
	// Unlike Raw's, this error has the server's own message.
	if err := result.Error(); err != nil {
		return nil, err
	}
	return result.Raw()
}
