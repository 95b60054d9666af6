// Package sizing works out a job's pods from its Spark configuration and pod templates, as Spark will,
// whether those come from a resource or from a driver's ConfigMaps. It is pure.
package sizing

import (
	"fmt"
	"maps"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
)

// Role is a pod's spark-role label.
type Role string

// The roles of an application's pods.
const (
	Driver   Role = "driver"
	Executor Role = "executor"
)

// Pod is the pod that Spark will create for one role.
type Pod struct {
	Role     Role
	Template kube.PodTemplate
	Memory   Memory
	// container names the one that sizing gave limits, which is Spark's.
	container string
}

// Limit sets limits on one of the pod's containers.
// Kueue gives a container without one the LimitRange's default, and then refuses a larger request.
func (p *Pod) Limit(container *kube.Container, limits kube.Resources) {
	container.Limit(limits)
	p.container = container.Name
}

// Settle adds up the pod's requests, and leaves a template that a Workload accepts.
func (p *Pod) Settle() (requests kube.Resources, caveats []string, err error) {
	if refused := dropInvalidKeys(&p.Template.Metadata); refused != "" {
		caveats = []string{fmt.Sprintf("the %s's %s is not valid, so Kubernetes will refuse the pod", p.Role, refused)}
	}
	p.Template.Spec.RequestLimits()
	requests, err = p.Template.Spec.Requests()
	return requests, caveats, err
}

// placeholders are the ones that Spark fills in, with values like these.
var placeholders = strings.NewReplacer("{{APP_ID}}", "spark-0", "{{EXECUTOR_ID}}", "1")

// dropInvalidKeys removes what Kueue would refuse in a pod set, and names one that will be invalid on the pod too.
func dropInvalidKeys(metadata *kube.PodMetadata) (refused string) {
	invalid := func(kind, key string) {
		if named := fmt.Sprintf("%s %.80q", kind, key); refused == "" || named < refused {
			refused = named
		}
	}
	metadata.Labels, metadata.Annotations = maps.Clone(metadata.Labels), maps.Clone(metadata.Annotations)
	maps.DeleteFunc(metadata.Labels, func(key, value string) bool {
		filled := placeholders.Replace(value)
		if !isLabel(key, filled) {
			invalid("label", key)
			return true
		}
		return filled != value
	})
	maps.DeleteFunc(metadata.Annotations, func(key, _ string) bool {
		if isName(strings.ToLower(key)) {
			return false
		}
		invalid("annotation", key)
		return true
	})
	return refused
}

func isName(name string) bool { return len(validation.IsQualifiedName(name)) == 0 }

func isLabel(key, value string) bool {
	return isName(key) && len(validation.IsValidLabelValue(value)) == 0
}
