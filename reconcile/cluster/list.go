package cluster

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"path"

	jsonv2 "github.com/go-json-experiment/json"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/tools/pager"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
)

// readBuffer is large because HTTP/2 answers each read with a write of its own.
const readBuffer = 256 << 10

// item stands for an object that went into the snapshot as it arrived, so that no page is ever held whole.
type item struct{}

// list adds every object of a type that the query matches. After an error, found has only some.
func (c *Cluster) list(ctx context.Context, found *snapshot.Snapshot, objectType kube.Type, q *query) error {
	add := func(data []byte) error { return found.Add(objectType, data) }
	if q.topic() == snapshot.Governed {
		add = found.AddGoverned
	}
	compact := newCompactor()
	addItems := jsonv2.WithUnmarshalers(jsonv2.UnmarshalFunc(func(data []byte, _ *item) error {
		if err := add(data); err != nil {
			skip(found, objectType, q, data, err)
		}
		if c.compact {
			compact.catchUp(found)
		}
		return nil
	}))
	pages := pager.New(func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
		body, err := c.get(objectType, q.namespace).SpecificallyVersionedParams(&options, metav1.ParameterCodec, metav1.SchemeGroupVersion).Stream(ctx)
		if err != nil {
			return nil, err
		}
		defer func() { _ = body.Close() }()
		var page struct {
			Metadata metav1.ListMeta `json:"metadata"`
			Items    []item          `json:"items"`
		}
		err = jsonv2.UnmarshalRead(bufio.NewReaderSize(body, readBuffer), &page, kube.DecodeOptions, addItems)
		return &metav1.List{ListMeta: page.Metadata}, err
	})
	// The next pass starts the list again; reading it unpaged instead would add objects twice.
	pages.FullListIfExpired = false
	if _, _, err := pages.List(ctx, metav1.ListOptions{LabelSelector: q.selector}); err != nil {
		where := "all namespaces"
		if q.namespace != "" {
			where = "namespace " + q.namespace
		}
		return fmt.Errorf("listing %s (%s) in %s: %w", objectType.Resource, objectType.APIVersion, where, err)
	}
	return nil
}

// skip confines an object that cannot be decoded to its namespace, where nothing may count on its absence.
func skip(found *snapshot.Snapshot, objectType kube.Type, q *query, data []byte, cause error) {
	var named struct {
		Metadata struct {
			Namespace string `json:"namespace"`
			Name      string `json:"name"`
		} `json:"metadata"`
	}
	// With no namespace to go by, the whole list is in doubt.
	_ = kube.Decode(data, &named)
	namespace := cmp.Or(named.Metadata.Namespace, q.namespace)
	found.MarkIncomplete(q.topic(), namespace)
	found.Gaps = append(found.Gaps, snapshot.Gap{
		Type: objectType, Namespace: namespace, Cause: snapshot.Unreadable,
		Err: fmt.Errorf("decoding %s %s: %.200s", objectType.Kind, path.Join(namespace, named.Metadata.Name), cause.Error()),
	})
}
