package spark

import (
	"fmt"
	"strings"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/spark/sizing"
)

// Unbounded is the maximum of a job that has none.
const Unbounded = sizing.Unbounded

// DeletionsWarning is for a job that CountsDeletions and cannot be edited.
const DeletionsWarning = "Spark may count preempted executors as failures, and end the job after a few preemptions; set " +
	sizing.MaxFailuresKey + " to a large number, and " + sizing.TaskFailuresKey + " to " + taskFailures + " or more"

// PodShape is the pod that Spark will create for one role.
type PodShape struct {
	Role     Role
	Template kube.PodTemplate
	Requests kube.Resources
	// Memory is how Spark arrives at its container's request, where that is known.
	Memory sizing.Memory
}

// Shape is a job's pods: one leader and some number of workers.
type Shape struct {
	Leader, Workers PodShape
	// Min, Initial and Max count workers. They are equal unless the job is Dynamic.
	Min, Initial, Max int32
	Dynamic           bool
	// Needed is the number of workers without which the operator fails the attempt.
	Needed int32
	// Reserve is the number of workers that take room on nodes from the start, whether or not they run.
	Reserve int32
	// NoGates says that a start cannot give the workers a scheduling gate.
	NoGates bool
	// Resizes says that running pods may grow in place.
	Resizes bool
	// CountsDeletions says that Spark may end the job after a few of its executors were deleted, by a limit that its
	// user has not chosen. A start lifts that limit; a job that cannot be edited needs the DeletionsWarning.
	CountsDeletions bool
	// Caveats say how the real pods may differ from this, or from what the spec seems to ask for.
	Caveats []string
	// Caveat is the Caveats in one line.
	Caveat string
}

// Demand is the little of a Shape that is needed while a job runs.
type Demand struct {
	Leader, Worker   kube.Resources
	Min, Max, Needed int32
	Dynamic, Resizes bool
}

// Demand picks that out.
func (s *Shape) Demand() Demand {
	return Demand{s.Leader.Requests, s.Workers.Requests, s.Min, s.Max, s.Needed, s.Dynamic, s.Resizes}
}

// draft is a Shape whose pods have yet to be added up.
type draft struct {
	Shape
	leader, workers sizing.Pod
}

func draftApplication(submission sizing.Submission, driver, executor kube.PodTemplate) draft {
	d := draft{leader: submission.Pod(sizing.Driver, driver), workers: submission.Pod(sizing.Executor, executor)}
	count := submission.Executors()
	d.Min, d.Initial, d.Max, d.Dynamic = count.Min, count.Initial, count.Max, count.Dynamic
	d.NoGates, d.Resizes, d.CountsDeletions = submission.DropsGates(), submission.Resizes(), submission.CountsDeletions()
	return d
}

// Size works out the pods that a spec of this job gives. Its error names the field.
func (j *Job) Size(spec []byte) (Shape, error) {
	d, err := j.Kind.size(j, spec)
	if err != nil {
		return Shape{}, err
	}
	var pods [2]PodShape
	for i, pod := range []sizing.Pod{d.leader, d.workers} {
		requests, caveats, err := pod.Settle()
		if err != nil {
			return Shape{}, j.inTemplate(pod.Role, err)
		}
		pods[i] = PodShape{Role(pod.Role), pod.Template, requests, pod.Memory}
		d.Caveats = append(d.Caveats, caveats...)
	}
	d.Leader, d.Workers, d.Caveat = pods[0], pods[1], strings.Join(d.Caveats, "; ")
	return d.Shape, nil
}

// SizeDemand is the Demand of the spec as it stands. It spares Size's checks of the templates.
func (j *Job) SizeDemand() (Demand, error) {
	d, err := j.Kind.size(j, j.Spec)
	if err != nil {
		return Demand{}, err
	}
	if d.Leader.Requests, err = d.leader.Template.Spec.Requests(); err != nil {
		return Demand{}, j.inTemplate(d.leader.Role, err)
	}
	if d.Workers.Requests, err = d.workers.Template.Spec.Requests(); err != nil {
		return Demand{}, j.inTemplate(d.workers.Role, err)
	}
	return d.Demand(), nil
}

func (j *Job) inTemplate(role sizing.Role, err error) error {
	return fmt.Errorf("%s: %w", field(j.Kind.templatePath(Role(role))), err)
}
