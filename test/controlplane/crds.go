package controlplane

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"k8s.io/apiextensions-apiserver/pkg/apihelpers"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// The API groups whose CRDs come from crds/, or from SPARKWARDEN_TEST_CRDS.
const (
	ApacheGroup  = "spark.apache.org"
	VolcanoGroup = "scheduling.volcano.sh"
)

func (c *ControlPlane) installCRDs(ctx context.Context) error {
	patterns := []string{filepath.Join(c.bin.KubeflowSource, "config/crd/bases/*.yaml")}
	if !c.options.NoKueue {
		patterns = append(patterns, filepath.Join(c.bin.KueueSource, "config/components/crd/bases/*.yaml"))
	}
	var crds []*apiextensionsv1.CustomResourceDefinition
	for _, pattern := range patterns {
		found, err := readCRDs(pattern)
		if err != nil {
			return err
		}
		crds = append(crds, found...)
	}
	for group, wanted := range map[string]bool{ApacheGroup: !c.options.NoApache, VolcanoGroup: c.options.Volcano} {
		if !wanted {
			continue
		}
		found, err := CRDs(group)
		if err != nil {
			return err
		}
		crds = append(crds, found...)
	}
	return c.InstallCRDs(ctx, crds...)
}

// InstallCRDs creates CRDs and waits until they are served.
func (c *ControlPlane) InstallCRDs(ctx context.Context, crds ...*apiextensionsv1.CustomResourceDefinition) error {
	for _, crd := range crds {
		if crd.Spec.Group == "kueue.x-k8s.io" && slices.Contains(convertedByKueue, crd.Spec.Names.Kind) {
			crd.Spec.Conversion = &apiextensionsv1.CustomResourceConversion{
				Strategy: apiextensionsv1.WebhookConverter,
				Webhook: &apiextensionsv1.WebhookConversion{
					ConversionReviewVersions: []string{"v1"},
					ClientConfig:             &apiextensionsv1.WebhookClientConfig{URL: new("https://" + Loopback(c.webhookPort) + "/convert"), CABundle: c.certificates["ca.crt"]},
				},
			}
		}
		if err := c.Client.Create(ctx, crd); err != nil {
			return fmt.Errorf("CRD %s: %w", crd.Name, err)
		}
	}
	for _, crd := range crds {
		err := c.APIServer.Await(ctx, func() error {
			if err := c.Client.Get(ctx, client.ObjectKeyFromObject(crd), crd); err != nil {
				return err
			}
			if !apihelpers.IsCRDConditionTrue(crd, apiextensionsv1.Established) {
				return fmt.Errorf("CRD %s is not established", crd.Name)
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// Kueue never becomes ready unless these kinds have a conversion webhook.
var convertedByKueue = []string{"Workload", "LocalQueue", "ClusterQueue", "Cohort", "MultiKueueCluster"}

// CRDs returns the CRDs of ApacheGroup or VolcanoGroup: the published ones from
// the folder that SPARKWARDEN_TEST_CRDS names, or else the small ones in crds/.
func CRDs(group string) ([]*apiextensionsv1.CustomResourceDefinition, error) {
	dir := os.Getenv("SPARKWARDEN_TEST_CRDS")
	if dir == "" {
		root, err := Root()
		if err != nil {
			return nil, err
		}
		dir = filepath.Join(root, "test", "controlplane", "crds")
	}
	crds, err := readCRDs(filepath.Join(dir, "*.yaml"))
	if err != nil {
		return nil, err
	}
	crds = slices.DeleteFunc(crds, func(crd *apiextensionsv1.CustomResourceDefinition) bool { return crd.Spec.Group != group })
	if len(crds) == 0 {
		return nil, fmt.Errorf("%s has no CRD of the group %s", dir, group)
	}
	if group == ApacheGroup {
		for _, crd := range crds {
			for _, version := range crd.Spec.Versions {
				addSuspension(version.Schema.OpenAPIV3Schema)
			}
		}
	}
	return crds, nil
}

// addSuspension gives the schema of Apache's operator 1.0.0 the field
// spec.suspend and the state Suspended.
func addSuspension(schema *apiextensionsv1.JSONSchemaProps) {
	if spec := schema.Properties["spec"].Properties; spec != nil {
		spec["suspend"] = apiextensionsv1.JSONSchemaProps{Type: "boolean", Default: &apiextensionsv1.JSON{Raw: []byte("false")}}
	}
	status := schema.Properties["status"].Properties
	states := []apiextensionsv1.JSONSchemaProps{status["currentState"]}
	if history := status["stateTransitionHistory"].AdditionalProperties; history != nil {
		states = append(states, *history.Schema)
	}
	for _, state := range states {
		if summary := state.Properties["currentStateSummary"]; len(summary.Enum) > 0 {
			summary.Enum = append(summary.Enum, apiextensionsv1.JSON{Raw: []byte(`"Suspended"`)})
			state.Properties["currentStateSummary"] = summary
		}
	}
}

func readCRDs(pattern string) ([]*apiextensionsv1.CustomResourceDefinition, error) {
	objects, err := ReadManifests(pattern)
	if err != nil {
		return nil, err
	}
	crds := make([]*apiextensionsv1.CustomResourceDefinition, len(objects))
	for i, object := range objects {
		crds[i] = &apiextensionsv1.CustomResourceDefinition{}
		if err := runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, crds[i]); err != nil {
			return nil, fmt.Errorf("%s: %w", object.GetName(), err)
		}
	}
	return crds, nil
}
