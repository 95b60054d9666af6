package spark

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"sigs.k8s.io/yaml"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/spark/sizing"
)

var (
	errNotAPod      = errors.New("is not a pod in YAML or JSON")
	errAliases      = errors.New("has YAML aliases that stand for too much; write the values out")
	errBadResources = errors.New("has a container name, a resource name or a quantity that is not valid")
	errBadSelector  = errors.New("has a node selector that is not a valid label")
)

// parseTemplate keeps the sizes and placement of a pod template. Its labels and images are neither, nor are most annotations.
func parseTemplate(text []byte) ([]byte, error) {
	asJSON, err := kube.YAMLToJSON(text)
	if errors.Is(err, kube.ErrYAMLAliases) {
		return nil, errAliases
	}
	var pod struct {
		Metadata struct {
			Annotations map[string]string `json:"annotations"`
		} `json:"metadata"`
		Spec kube.PodSpec `json:"spec"`
	}
	// Like Spark's parser, this one takes a bare number or boolean where a string belongs.
	if err != nil || yaml.Unmarshal(asJSON, &pod) != nil {
		return nil, errNotAPod
	}
	spec := &pod.Spec
	if !retype[corev1.PodResourceClaim](&spec.ResourceClaims) {
		return nil, errNotAPod
	}
	wellFormed := checkResources(&spec.Resources)
	for _, containers := range [][]kube.Container{spec.Containers, spec.InitContainers} {
		for i := range containers {
			c := &containers[i]
			c.Image = ""
			wellFormed = wellFormed && checkResources(&c.Resources) && (c.Name == "" || len(validation.IsDNS1123Label(c.Name)) == 0)
		}
	}
	if !wellFormed {
		return nil, errBadResources
	}
	for key, value := range spec.NodeSelector {
		if !isName(key) || len(validation.IsValidLabelValue(value)) > 0 {
			return nil, errBadSelector
		}
	}
	metadata := kube.PodMetadata{Annotations: sizing.KeepAnnotations(pod.Metadata.Annotations)}
	return kube.Encode(kube.PodTemplate{Metadata: metadata, Spec: *spec}), nil
}

func isName(name string) bool { return len(validation.IsQualifiedName(name)) == 0 }

// checkResources leaves no later step anything to complain of, since its error would quote the value.
func checkResources(resources *kube.Requirements) bool {
	for _, amounts := range []kube.Amounts{resources.Requests, resources.Limits} {
		_, err := amounts.Parse()
		if err != nil || slices.ContainsFunc(slices.Collect(maps.Keys(amounts)), func(name string) bool { return !isName(name) }) {
			return false
		}
	}
	return retype[corev1.ResourceClaim](&resources.Claims)
}

// retype drops from a raw list whatever is no field of T.
func retype[T any](list *json.RawMessage) bool {
	var items []T
	if *list != nil && kube.Decode(*list, &items) != nil {
		return false
	}
	if *list = nil; len(items) > 0 {
		*list = kube.Encode(items)
	}
	return true
}
