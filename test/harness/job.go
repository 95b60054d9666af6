package harness

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/sparkwarden/sparkwarden/test/standin"
)

// Job is a Spark resource in an Env. Its methods read the API server afresh.
type Job struct {
	standin.JobID
	UID types.UID
	env *Env
}

// Submit creates a job.
func (e *Env) Submit(spec Spec) *Job {
	e.T.Helper()
	if spec.Behavior != nil {
		job := &Job{JobID: standin.JobID{Kind: spec.Kind, Namespace: e.Namespace, Name: spec.Name}, env: e}
		job.Steer(func(behavior *Behavior) { *behavior = *spec.Behavior })
	}
	object := spec.Object(e.Namespace)
	e.Create(object)
	return e.Job(spec.Kind, spec.Name)
}

// Job returns a job that already exists.
func (e *Env) Job(kind Kind, name string) *Job {
	e.T.Helper()
	job := &Job{JobID: standin.JobID{Kind: kind, Namespace: e.Namespace, Name: name}, env: e}
	job.UID = job.Get().GetUID()
	return job
}

// Get reads the Spark resource.
func (j *Job) Get() *unstructured.Unstructured {
	j.env.T.Helper()
	object := j.Kind.Empty()
	Must(j.env.T, j.env.Client.Get(context.Background(), j.Key(), object))
	return object
}

// Edit changes the Spark resource as a user would.
func (j *Job) Edit(edit func(*unstructured.Unstructured)) {
	j.env.T.Helper()
	Update(j.env, j.Get(), edit)
}

// Delete deletes the Spark resource.
func (j *Job) Delete() {
	j.env.T.Helper()
	Must(j.env.T, j.env.Client.Delete(context.Background(), j.Get()))
}

// Suspended reads spec.suspend.
func (j *Job) Suspended() bool { return suspended(j.Get()) }

// State is the operator's word for the job's state.
func (j *Job) State() string { return state(j.Get()) }

func suspended(job *unstructured.Unstructured) bool {
	suspend, _, _ := unstructured.NestedBool(job.Object, "spec", "suspend")
	return suspend
}

func state(job *unstructured.Unstructured) string {
	kubeflow, _, _ := unstructured.NestedString(job.Object, "status", "applicationState", "state")
	apache, _, _ := unstructured.NestedString(job.Object, "status", "currentState", "currentStateSummary")
	return cmp.Or(kubeflow, apache)
}

// Runs counts how often the job has been run.
func (j *Job) Runs() int { return j.env.Cluster.StandIns.Record(j.JobID).Runs }

// Pods returns the job's pods that have not ended, terminating ones included.
// Roles narrow them down.
func (j *Job) Pods(roles ...string) []corev1.Pod {
	j.env.T.Helper()
	var list corev1.PodList
	j.env.List(&list, client.MatchingLabels{j.Kind.NameLabel: j.Name})
	return slices.DeleteFunc(list.Items, func(pod corev1.Pod) bool {
		return !standin.Live(&pod) || len(roles) > 0 && !slices.Contains(roles, pod.Labels[standin.RoleLabel])
	})
}

// ReadyPods counts the pods of a role that are ready and not terminating.
func (j *Job) ReadyPods(role string) int {
	return len(slices.DeleteFunc(j.Pods(role), func(pod corev1.Pod) bool { return !standin.Ready(&pod) }))
}

// Events returns the events on the Spark resource that have a reason.
func (j *Job) Events(reason string) []corev1.Event {
	j.env.T.Helper()
	var list corev1.EventList
	j.env.List(&list, client.MatchingFields{"involvedObject.uid": string(j.UID), "reason": reason})
	return list.Items
}

// WaitEvent waits for an event with a reason, whose message contains text.
func (j *Job) WaitEvent(reason, text string) (found corev1.Event) {
	j.env.T.Helper()
	j.env.Eventually(fmt.Sprintf("a %s event on %s that says %q", reason, j.Name, text), func() error {
		var others []string
		for _, found = range j.Events(reason) {
			if strings.Contains(found.Message, text) {
				return nil
			}
			others = append(others, found.Message)
		}
		return fmt.Errorf("there are %q", others)
	})
	return found
}

// WaitRunning waits until the job is unsuspended, its operator says that it
// runs, and its driver or master and exactly that many executors are ready.
func (j *Job) WaitRunning(executors int) {
	j.env.T.Helper()
	j.env.Eventually(fmt.Sprintf("%s to run with %d executors", j.Name, executors), func() error {
		job := j.Get()
		if suspended(job) || !strings.EqualFold(strings.TrimSuffix(state(job), "Healthy"), "running") {
			return fmt.Errorf("suspend is %v and the state is %q", suspended(job), state(job))
		}
		heads, workers := j.ReadyPods(j.Kind.Head), j.ReadyPods(j.Kind.Worker)
		return Expect(heads == 1 && workers == executors, "%d+%d pods are ready", heads, workers)
	})
}

// WaitSuspended waits until spec.suspend is want.
func (j *Job) WaitSuspended(want bool) {
	j.env.T.Helper()
	j.env.Eventually(fmt.Sprintf("%s to have suspend: %v", j.Name, want), func() error {
		return Expect(j.Suspended() == want, "it has not")
	})
}

// WaitStopped waits until the job is suspended and has no live pod.
func (j *Job) WaitStopped() {
	j.env.T.Helper()
	j.env.Eventually(j.Name+" to stop", func() error {
		suspended, pods := j.Suspended(), len(j.Pods())
		return Expect(suspended && pods == 0, "suspend is %v with %d pods", suspended, pods)
	})
}

// Steer changes how the job's pods behave, now and in later runs.
func (j *Job) Steer(change func(*Behavior)) {
	j.env.T.Helper()
	Must(j.env.T, j.env.Cluster.StandIns.Steer(context.Background(), j.JobID, change))
}

// Scale makes the driver, or a cluster's autoscaler, want that many executors.
func (j *Job) Scale(executors int) { j.Steer(func(b *Behavior) { b.Executors = &executors }) }

// HoldPods makes the named pods, or all of the job's, refuse to die until ReleasePods.
func (j *Job) HoldPods(names ...string) {
	j.Steer(func(b *Behavior) {
		b.Stuck = func(pod *corev1.Pod) bool { return len(names) == 0 || slices.Contains(names, pod.Name) }
	})
}

// ReleasePods lets terminating pods go.
func (j *Job) ReleasePods() { j.Steer(func(b *Behavior) { b.Stuck = nil }) }

// Succeed waits until the job runs, and ends the run well.
func (j *Job) Succeed() {
	j.env.T.Helper()
	j.finish(true)
}

// Fail waits until the job runs, and makes the run fail.
func (j *Job) Fail() {
	j.env.T.Helper()
	j.finish(false)
}

func (j *Job) finish(succeed bool) {
	j.env.T.Helper()
	j.env.Eventually("a run of "+j.Name+" to end", func() error {
		return j.env.Cluster.StandIns.Finish(context.Background(), j.JobID, succeed)
	})
}
