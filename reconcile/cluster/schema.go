package cluster

import (
	"context"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

// schemaLasts spares a cluster with an old CRD a megabyte in each pass.
const schemaLasts = time.Minute

type schemaAnswer struct {
	lacksSuspend bool
	at           time.Time
}

type openAPISchema struct {
	Kinds      []metav1.GroupVersionKind `json:"x-kubernetes-group-version-kind"`
	Properties struct {
		Spec struct {
			KeepsUnknown bool                `json:"x-kubernetes-preserve-unknown-fields"`
			Properties   map[string]struct{} `json:"properties"`
		} `json:"spec"`
	} `json:"properties"`
}

// SpecField looks a field of a kind's spec up in the API server's own schema. Unlike a CRD, anyone may read that.
func (c *Cluster) SpecField(ctx context.Context, kind *spark.Kind, field string) (described, has bool, err error) {
	document, err := Get[struct {
		Components struct {
			Schemas map[string]openAPISchema `json:"schemas"`
		} `json:"components"`
	}](ctx, c, "/openapi/v3/apis/"+kind.APIVersion)
	for _, schema := range document.Components.Schemas {
		if slices.ContainsFunc(schema.Kinds, func(k metav1.GroupVersionKind) bool { return k.Kind == kind.Kind && k.Group == kind.Group() }) {
			_, has := schema.Properties.Spec.Properties[field]
			return true, has || schema.Properties.Spec.KeepsUnknown, nil
		}
	}
	return false, false, err
}

// lacksSuspend is true only where the schema says so. In doubt, a suspension is worth trying.
func (c *Cluster) lacksSuspend(ctx context.Context, kind *spark.Kind) bool {
	if last, found := c.schemas.Load(kind); found && time.Since(last.(schemaAnswer).at) < schemaLasts {
		return last.(schemaAnswer).lacksSuspend
	}
	described, has, _ := c.SpecField(ctx, kind, "suspend")
	if described {
		c.schemas.Store(kind, schemaAnswer{!has, time.Now()})
	}
	return described && !has
}
