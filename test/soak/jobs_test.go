package soak

import (
	"fmt"
	"math/rand/v2"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/sparkwarden/sparkwarden/test/harness"
)

// randomJob takes the kinds in turn, and ends by itself after a few seconds.
func randomJob(random *rand.Rand, serial int) harness.Spec {
	spec := newJob(harness.Kinds[serial%len(harness.Kinds)], serial, 1+random.IntN(2))
	spec.Priority = pick(random, harness.LowPriority, "", "", harness.HighPriority)
	spec.Behavior.RunFor = between(random, 2*time.Second, 6*time.Second)
	if random.IntN(3) == 0 {
		protect(&spec)
	}
	if random.IntN(3) == 0 {
		stretch(&spec, 3)
	}
	return spec
}

// victim has the lowest priority and runs until it is told to end, so it is sure to be preempted.
func victim(kind harness.Kind, serial, cpu int) harness.Spec {
	spec := newJob(kind, serial, cpu-1)
	spec.Priority = harness.LowPriority
	protect(&spec)
	if kind == harness.KubeflowApplication {
		stretch(&spec, cpu-1)
	}
	return spec
}

func newJob(kind harness.Kind, serial, executors int) harness.Spec {
	spec := harness.Spec{
		Kind: kind, Name: fmt.Sprintf("%s-%d", kind.Name, serial), Executors: executors,
		Annotations: map[string]string{}, Behavior: &harness.Behavior{},
	}
	if kind == harness.KubeflowApplication {
		// spark-submit fails while the API server is away.
		spec.Edit = func(job *unstructured.Unstructured) {
			harness.Set(job, map[string]any{
				"type": "OnFailure", "onSubmissionFailureRetries": int64(100), "onSubmissionFailureRetryInterval": int64(1),
			}, "spec", "restartPolicy")
		}
	}
	return spec
}

// protect asks for budgets. A cluster's workers have one from their operator.
func protect(spec *harness.Spec) {
	spec.Annotations["sparkwarden.io/"+spec.Kind.Head+"-pdb"] = "maxUnavailable: 0"
	if spec.Kind != harness.ApacheCluster {
		spec.Annotations["sparkwarden.io/executor-pdb"] = "minAvailable: 50%"
	}
}

// stretch makes an application elastic, with a driver that wants more than its minimum.
func stretch(spec *harness.Spec, executors int) {
	if spec.Kind != harness.ApacheCluster {
		spec.Dynamic, spec.Behavior.Executors = &harness.Range{Min: 1}, &executors
		spec.Annotations["sparkwarden.io/executor-priority-class"] = harness.LowPriority
	}
}
