package spark

import (
	"fmt"
	"math"

	"github.com/sparkwarden/sparkwarden/reconcile/podspec"
)

// Unbounded is the maximum of a job that has none.
const Unbounded = math.MaxInt32

// PodShape is the pod that Spark will create for one role.
type PodShape struct {
	Role     Role
	Template podspec.Template
	Requests podspec.Resources
}

// Shape is a job's pods: one leader and some number of workers.
type Shape struct {
	Leader, Workers PodShape
	// Min, Initial and Max count workers. They are equal unless the job is Dynamic.
	Min, Initial, Max int32
	Dynamic           bool
	// Needed is the number of workers without which the operator fails the attempt.
	Needed int32
	// Caveat says why the real pods may use more than this.
	Caveat string
}

// Size works out the pods that a spec of this job gives. Its error names the field.
func (j *Job) Size(spec []byte) (Shape, error) {
	shape, err := j.Kind.size(j, spec)
	if err != nil {
		return Shape{}, err
	}
	for _, pod := range []*PodShape{&shape.Leader, &shape.Workers} {
		pod.Template.Spec.RequestLimits()
		if pod.Requests, err = pod.Template.Spec.Requests(); err != nil {
			return Shape{}, fmt.Errorf("spec.%s: %w", dotted(j.Kind.templatePath(pod.Role)), err)
		}
	}
	return shape, nil
}
