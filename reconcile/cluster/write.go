package cluster

import (
	"context"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/sparkwarden/sparkwarden/reconcile/apply"
	"github.com/sparkwarden/sparkwarden/reconcile/object"
	"github.com/sparkwarden/sparkwarden/reconcile/plan"
)

// Check reads a guard's object afresh.
func (c *Cluster) Check(ctx context.Context, guard plan.Guard) error {
	current, err := c.resource(guard.Type, guard.Namespace).Get(ctx, guard.Name, metav1.GetOptions{})
	switch absent := apierrors.IsNotFound(err); {
	case err != nil && !absent:
		return err
	case absent != guard.Absent || !absent && current.GetResourceVersion() != guard.ResourceVersion:
		return fmt.Errorf("%w: %s %s changed since it was read", apply.ErrRaced, guard.Type.Kind, guard.Name)
	}
	return nil
}

// Write sends one action.
func (c *Cluster) Write(ctx context.Context, action plan.Action) error {
	err := c.send(ctx, action)
	gone := apierrors.IsNotFound(err) && action.Verb != plan.Create
	// A namespace that is being deleted takes the job with it.
	leaving := apierrors.HasStatusCause(err, "NamespaceTerminating")
	if gone || leaving || apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err) {
		return fmt.Errorf("%w: %w", apply.ErrRaced, err)
	}
	return err
}

func (c *Cluster) send(ctx context.Context, action plan.Action) error {
	resource := c.resource(action.Type, action.Namespace)
	switch action.Verb {
	case plan.Create:
		var created unstructured.Unstructured
		if err := created.UnmarshalJSON(action.Body); err != nil {
			return err
		}
		_, err := resource.Create(ctx, &created, metav1.CreateOptions{FieldManager: object.Manager})
		return err
	case plan.Delete:
		var options metav1.DeleteOptions
		if err := object.Decode(action.Body, &options); err != nil {
			return err
		}
		return resource.Delete(ctx, action.Name, options)
	}
	var subresources []string
	if action.Subresource != "" {
		subresources = append(subresources, action.Subresource)
	}
	var sent object.WithSpec[struct{}]
	if err := object.Decode(action.Body, &sent); err != nil {
		return err
	}
	patched, err := resource.Patch(ctx, action.Name, types.MergePatchType, action.Body, metav1.PatchOptions{FieldManager: object.Manager}, subresources...)
	// Counting a patch that a schema or webhook undid as a write would make passes follow each other without a pause.
	if err == nil && patched.GetResourceVersion() == sent.Metadata.ResourceVersion {
		return fmt.Errorf("%w: the API server kept nothing of the patch", apply.ErrRaced)
	}
	return err
}
