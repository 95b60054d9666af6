package cluster

import (
	"context"
	"encoding/json"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/tools/pager"

	"github.com/sparkwarden/sparkwarden/reconcile/object"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
)

// list reads every object of a type that the selector matches. It gives all of them or an error, never some.
func (c *Cluster) list(ctx context.Context, objectType object.Type, namespace, selector string) (*snapshot.Snapshot, error) {
	pages := pager.New(func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
		result := c.get(objectType, namespace).SpecificallyVersionedParams(&options, metav1.ParameterCodec, metav1.SchemeGroupVersion).Do(ctx)
		if err := result.Error(); err != nil {
			return nil, err
		}
		data, _ := result.Raw()
		var page struct {
			Metadata metav1.ListMeta   `json:"metadata"`
			Items    []json.RawMessage `json:"items"`
		}
		if err := object.Decode(data, &page); err != nil {
			return nil, err
		}
		list := &metav1.List{ListMeta: page.Metadata}
		for _, item := range page.Items {
			list.Items = append(list.Items, runtime.RawExtension{Object: &runtime.Unknown{Raw: item}})
		}
		return list, nil
	})
	// One page is fetched while the one before is decoded, and no more are held.
	pages.PageBufferSize = 0
	found := &snapshot.Snapshot{}
	err := pages.EachListItem(ctx, metav1.ListOptions{LabelSelector: selector}, func(item runtime.Object) error {
		return found.Add(objectType, item.(*runtime.Unknown).Raw)
	})
	if err != nil {
		where := "all namespaces"
		if namespace != "" {
			where = "namespace " + namespace
		}
		return nil, fmt.Errorf("listing %s (%s) in %s: %w", objectType.Resource, objectType.APIVersion, where, err)
	}
	return found, nil
}
