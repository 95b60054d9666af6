package cluster

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"path"

	jsonv2 "github.com/go-json-experiment/json"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/client-go/tools/pager"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
)

// readBuffer is large because HTTP/2 answers each read with a write of its own.
const readBuffer = 64 << 10

// item stands for an object that went into the snapshot as it arrived, so that no page is ever held whole.
type item struct{}

// each visits the objects of a type. The data is valid only during the visit.
func (c *Cluster) each(ctx context.Context, objectType kube.Type, namespace string, options metav1.ListOptions, visit func(data []byte)) error {
	visitItems := jsonv2.WithUnmarshalers(jsonv2.UnmarshalFunc(func(data []byte, _ *item) error {
		visit(data)
		return nil
	}))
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
		err = jsonv2.UnmarshalRead(bufio.NewReaderSize(body, readBuffer), &page, kube.DecodeOptions, visitItems)
		return &metav1.List{ListMeta: page.Metadata}, err
	})
	// The next pass starts the list again; reading it unpaged instead would visit objects twice.
	pages.FullListIfExpired = false
	_, _, err := pages.List(ctx, options)
	return err
}

// list adds every object of a type that the query matches. After an error, found has only some.
func (c *Cluster) list(ctx context.Context, found *snapshot.Snapshot, objectType kube.Type, q *query) error {
	options := metav1.ListOptions{LabelSelector: q.selector, FieldSelector: q.fields}
	if w := c.watch.Load(); w != nil && q.mayLag {
		w.notOlderThanHeard(objectType, q.namespace, &options)
	}
	err := c.each(ctx, objectType, q.namespace, options, func(data []byte) { q.add(found, objectType, data) })
	if err == nil {
		return nil
	}
	where := "all namespaces"
	if q.namespace != "" {
		where = "namespace " + q.namespace
	}
	return fmt.Errorf("listing %s (%s) in %s: %w", objectType.Resource, objectType.APIVersion, where, err)
}

// one adds the object that the query names, if it exists.
func (c *Cluster) one(ctx context.Context, found *snapshot.Snapshot, objectType kube.Type, q *query) error {
	// A label or an owner reference can hold any text as a name.
	if len(validation.IsDNS1123Subdomain(q.name)) > 0 {
		return nil
	}
	data, err := answer(ctx, c.get(objectType, q.namespace).Suffix(q.name))
	switch {
	case err == nil:
		q.add(found, objectType, data)
	case !apierrors.IsNotFound(err):
		return fmt.Errorf("getting %s %s/%s: %w", objectType.Kind, q.namespace, q.name, err)
	}
	return nil
}

func (q *query) add(found *snapshot.Snapshot, objectType kube.Type, data []byte) {
	var err error
	switch q.topic {
	case snapshot.Governed:
		err = found.AddGoverned(data)
	case snapshot.JobPods:
		err = found.AddJobPod(data, q.alsoGoverned)
	default:
		err = found.Add(objectType, data)
	}
	if err != nil {
		skip(found, objectType, q, data, err)
	}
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
	found.MarkIncomplete(q.topic, namespace)
	if q.alsoGoverned {
		found.MarkIncomplete(snapshot.Governed, namespace)
	}
	found.Gaps = append(found.Gaps, snapshot.Gap{
		Type: objectType, Namespace: namespace, Cause: snapshot.Unreadable,
		Err: fmt.Errorf("decoding %s %s: %.200s", objectType.Kind, path.Join(namespace, named.Metadata.Name), cause.Error()),
	})
}
