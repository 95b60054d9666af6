package cluster

import (
	"context"
	"errors"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/rules"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

// ErrRaced says that an object is no longer as it was read. That is normal: the next pass plans again.
var ErrRaced = errors.New("not applied")

// Check reads a guard's object afresh.
func (c *Cluster) Check(ctx context.Context, guard rules.Version) error {
	current, err := c.current(ctx, guard.Target)
	switch absent := apierrors.IsNotFound(err); {
	case err != nil && !absent:
		return err
	case absent != guard.Absent || !absent && !guard.Is(string(current.GetUID()), current.GetResourceVersion()):
		return fmt.Errorf("%w: %s %s changed since it was read", ErrRaced, guard.Type.Kind, guard.Name)
	}
	return nil
}

// current finds a pod with a list of one name, since the RBAC has no get on pods.
func (c *Cluster) current(ctx context.Context, target rules.Target) (*unstructured.Unstructured, error) {
	resource := c.resource(target.Type, target.Namespace)
	if target.Type != spark.PodType {
		return resource.Get(ctx, target.Name, metav1.GetOptions{})
	}
	pods, err := resource.List(ctx, metav1.ListOptions{FieldSelector: fields.OneTermEqualSelector(metav1.ObjectNameField, target.Name).String()})
	switch {
	case err != nil:
		return nil, err
	case len(pods.Items) == 0:
		return nil, apierrors.NewNotFound(schema.GroupResource{Resource: target.Type.Resource}, target.Name)
	}
	return &pods.Items[0], nil
}

// Write sends one action.
func (c *Cluster) Write(ctx context.Context, action rules.Write) error {
	err := c.send(ctx, action)
	gone := apierrors.IsNotFound(err) && action.Verb != rules.Create
	// A namespace that is being deleted takes the job with it.
	leaving := apierrors.HasStatusCause(err, "NamespaceTerminating")
	if gone || leaving || apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err) {
		return fmt.Errorf("%w: %w", ErrRaced, err)
	}
	return err
}

func (c *Cluster) send(ctx context.Context, action rules.Write) error {
	resource := c.resource(action.Type, action.Namespace)
	switch action.Verb {
	case rules.Create:
		var created unstructured.Unstructured
		if err := created.UnmarshalJSON(action.Body); err != nil {
			return err
		}
		_, err := resource.Create(ctx, &created, metav1.CreateOptions{FieldManager: kube.Manager})
		return err
	case rules.Delete:
		var options metav1.DeleteOptions
		if err := kube.Decode(action.Body, &options); err != nil {
			return err
		}
		return resource.Delete(ctx, action.Name, options)
	}
	var subresources []string
	if action.Subresource != "" {
		subresources = append(subresources, action.Subresource)
	}
	patched, err := resource.Patch(ctx, action.Name, types.MergePatchType, action.Body, metav1.PatchOptions{FieldManager: kube.Manager}, subresources...)
	// Counting a patch that a schema or webhook undid as a write would make passes follow each other without a pause.
	if err == nil && patched.GetResourceVersion() == action.ResourceVersion {
		return fmt.Errorf("%w: the API server kept nothing of the patch", ErrRaced)
	}
	return err
}
