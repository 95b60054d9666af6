package cluster

import (
	"bufio"
	"context"
	"fmt"

	jsonv2 "github.com/go-json-experiment/json"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/tools/pager"

	"github.com/sparkwarden/sparkwarden/reconcile/object"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
)

// readBuffer is large because HTTP/2 answers each read with a write of its own.
const readBuffer = 256 << 10

// item stands for an object that went into the snapshot as it arrived, so that no page is ever held whole.
type item struct{}

// list reads every object of a type that the selector matches. It gives all of them or an error, never some.
func (c *Cluster) list(ctx context.Context, objectType object.Type, namespace, selector string) (*snapshot.Snapshot, error) {
	found := &snapshot.Snapshot{}
	addItems := jsonv2.WithUnmarshalers(jsonv2.UnmarshalFunc(func(data []byte, _ *item) error { return found.Add(objectType, data) }))
	pages := pager.New(func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
		body, err := c.get(objectType, namespace).SpecificallyVersionedParams(&options, metav1.ParameterCodec, metav1.SchemeGroupVersion).Stream(ctx)
		if err != nil {
			return nil, err
		}
		defer func() { _ = body.Close() }()
		var page struct {
			Metadata metav1.ListMeta `json:"metadata"`
			Items    []item          `json:"items"`
		}
		err = jsonv2.UnmarshalRead(bufio.NewReaderSize(body, readBuffer), &page, object.DecodeOptions, addItems)
		return &metav1.List{ListMeta: page.Metadata}, err
	})
	// The next pass starts the list again; reading it unpaged instead would add objects twice.
	pages.FullListIfExpired = false
	if _, _, err := pages.List(ctx, metav1.ListOptions{LabelSelector: selector}); err != nil {
		where := "all namespaces"
		if namespace != "" {
			where = "namespace " + namespace
		}
		return nil, fmt.Errorf("listing %s (%s) in %s: %w", objectType.Resource, objectType.APIVersion, where, err)
	}
	return found, nil
}
