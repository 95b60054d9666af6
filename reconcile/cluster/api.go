package cluster

import (
	"context"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
)

// APIQuery narrows a list. An empty Namespace means all of them.
type APIQuery struct{ Namespace, Labels, Node string }

// DumpSource is a cluster, or files that stand for one.
type DumpSource interface {
	// Each visits the objects of a type, as JSON.
	Each(ctx context.Context, of kube.Type, q APIQuery, visit func(data []byte)) error
	// Get reads a path of the API. Files have none.
	Get(ctx context.Context, path string) ([]byte, error)
}

// List decodes the objects of a type. One that cannot be decoded is left out, so that it spoils nobody else's answer.
func List[T any](ctx context.Context, from DumpSource, of kube.Type, q APIQuery) (items []*T, err error) {
	err = from.Each(ctx, of, q, func(data []byte) {
		if item := new(T); kube.Decode(data, item) == nil {
			items = append(items, item)
		}
	})
	return items, err
}

// Get decodes what a path gives.
func Get[T any](ctx context.Context, from DumpSource, path string) (item T, err error) {
	data, err := from.Get(ctx, path)
	if err == nil {
		err = kube.Decode(data, &item)
	}
	return item, err
}

// Path is where the API keeps the objects of a type.
func Path(of kube.Type, namespace string) string {
	path := "/apis/" + of.APIVersion
	if of.Group() == "" {
		path = "/api/" + of.APIVersion
	}
	if namespace != "" {
		path += "/namespaces/" + namespace
	}
	return path + "/" + of.Resource
}
