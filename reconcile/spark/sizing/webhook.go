package sizing

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
)

// WebhookFields are the fields of a role in Kubeflow's resource that Spark never sees.
// The operator's webhook adds them to the pod.
type WebhookFields struct {
	Sidecars          []kube.Container    `json:"sidecars"`
	InitContainers    []kube.Container    `json:"initContainers"`
	NodeSelector      map[string]string   `json:"nodeSelector"`
	Tolerations       []corev1.Toleration `json:"tolerations"`
	Affinity          *corev1.Affinity    `json:"affinity"`
	PriorityClassName string              `json:"priorityClassName"`
	MemoryLimit       Text                `json:"memoryLimit"`
	GPU               struct {
		Name     string `json:"name"`
		Quantity int64  `json:"quantity"`
	} `json:"gpu"`
}

// AddTo changes a pod that a Submission sized, and returns any caveats.
func (w *WebhookFields) AddTo(pod *Pod) (caveats []string) {
	spec := &pod.Template.Spec
	container := spec.Container(pod.container)
	if w.GPU.Name != "" && w.GPU.Quantity > 0 {
		container.Request(kube.Resources{w.GPU.Name: w.GPU.Quantity})
	}
	if w.MemoryLimit != "" {
		request, _ := container.Resources.Requests[kube.Memory].Value(kube.Memory)
		if limit, err := w.memoryLimit(); err == nil && limit >= request {
			pod.Limit(container, kube.Resources{kube.Memory: limit})
		} else {
			// Without the webhook the field does nothing, and the job runs.
			caveats = append(caveats, fmt.Sprintf("spec.%s.memoryLimit: %.40q is not a size of at least the pod's %s, so the pod will be refused",
				pod.Role, w.MemoryLimit, kube.Resources{kube.Memory: request}))
		}
	}
	spec.Containers = withContainers(spec.Containers, w.Sidecars)
	spec.InitContainers = withContainers(spec.InitContainers, w.InitContainers)
	spec.NodeSelector = kube.Overlay(spec.NodeSelector, w.NodeSelector)
	spec.Tolerations = append(spec.Tolerations, w.Tolerations...)
	spec.Affinity = cmp.Or(w.Affinity, spec.Affinity)
	spec.PriorityClassName = cmp.Or(w.PriorityClassName, spec.PriorityClassName)
	return caveats
}

var javaUnit = regexp.MustCompile(`^(.*[0-9.])([KMGTP])B?$`)

// memoryLimit reads Java's units as well as Kubernetes', as the webhook does.
func (w *WebhookFields) memoryLimit() (int64, error) {
	limit := strings.TrimSpace(string(w.MemoryLimit))
	if match := javaUnit.FindStringSubmatch(strings.ToUpper(limit)); match != nil {
		limit = match[1] + match[2] + "i"
	}
	return kube.Amount(limit).Value(kube.Memory)
}

func withContainers(containers, more []kube.Container) []kube.Container {
	for _, extra := range more {
		if !slices.ContainsFunc(containers, func(c kube.Container) bool { return c.Name == extra.Name }) {
			containers = append(containers, extra)
		}
	}
	return containers
}
