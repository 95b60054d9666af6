package soak

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	kueue "sigs.k8s.io/kueue/apis/kueue/v1beta2"

	"github.com/sparkwarden/sparkwarden/test/harness"
	"github.com/sparkwarden/sparkwarden/test/standin"
)

// ledger follows the cluster by watch, past the proxy, and keeps each job's story.
type ledger struct {
	t    *testing.T
	seen *tally

	mu      sync.Mutex
	stories map[string]*story
	counted map[string]bool
}

type story struct {
	state      string
	suspended  bool
	generation int64
	// stops has the times at which it was suspended after a start.
	stops []time.Time
	// misfires has the times at which Kubeflow's operator took a submission for failed.
	misfires []time.Time
	drivers  []*driver
	breach   string
	lines    []string
}

type driver struct {
	uid                types.UID
	created, succeeded time.Time
}

// final is true of the states after which an operator does nothing more. The soak's applications never pass through Apache's Failed.
func (s *story) final() bool {
	return slices.Contains([]string{"COMPLETED", "FAILED", "ResourceReleased"}, s.state)
}

// stranded is true of a job that has done its work without its operator noticing. Kubeflow's never leaves
// PENDING_RERUN if the write that follows its spark-submit is lost.
func (s *story) stranded() bool {
	if s.state != "PENDING_RERUN" || s.suspended || len(s.drivers) == 0 {
		return false
	}
	last := s.drivers[len(s.drivers)-1]
	return !last.succeeded.IsZero() && !slices.ContainsFunc(s.stops, last.created.Before)
}

func (s *story) tell(object client.Object, format string, args ...any) {
	s.lines = append(s.lines, fmt.Sprintf("%s revision %s: ", time.Now().Format("15:04:05.000"), object.GetResourceVersion())+fmt.Sprintf(format, args...))
}

func (s *story) String() string { return strings.Join(s.lines, "\n") }

func newLedger(t *testing.T, seen *tally) *ledger {
	l := &ledger{t: t, seen: seen, stories: map[string]*story{}, counted: map[string]bool{}}
	for _, kind := range harness.Kinds {
		follow(l, kind.Empty(), l.noteJob)
	}
	follow(l, &corev1.Pod{}, l.notePod)
	follow(l, &kueue.Workload{}, l.noteWorkload)
	follow(l, &policyv1.PodDisruptionBudget{}, func(budget *policyv1.PodDisruptionBudget) {
		l.countOnce("budgets", budget, budget.Labels[managedBy] == "sparkwarden")
	})
	return l
}

func follow[O client.Object](l *ledger, kind O, note func(O)) {
	harness.Watch(l.t, cluster, kind, func(object O, _ bool) {
		l.mu.Lock()
		defer l.mu.Unlock()
		note(object)
	})
}

func (l *ledger) story(job string) *story {
	if l.stories[job] == nil {
		l.stories[job] = &story{suspended: true}
	}
	return l.stories[job]
}

func (l *ledger) countOnce(what string, object client.Object, happened bool) {
	if key := what + string(object.GetUID()); happened && !l.counted[key] {
		l.counted[key] = true
		l.seen.add(what)
	}
}

func (l *ledger) noteWorkload(workload *kueue.Workload) {
	evicted := meta.FindStatusCondition(workload.Status.Conditions, kueue.WorkloadEvicted)
	l.countOnce("preempted Workloads", workload, evicted != nil && evicted.Reason == kueue.WorkloadEvictedByPreemption)
	l.countOnce("Workloads for further executors", workload, workload.Labels["sparkwarden.io/growth"] == "true" && harness.Is(workload, kueue.WorkloadAdmitted))
}

func (l *ledger) noteJob(job *unstructured.Unstructured) {
	s := l.story(job.GetName())
	suspended, _, _ := unstructured.NestedBool(job.Object, "spec", "suspend")
	kubeflow, _, _ := unstructured.NestedString(job.Object, "status", "applicationState", "state")
	apache, _, _ := unstructured.NestedString(job.Object, "status", "currentState", "currentStateSummary")
	state, edited := cmp.Or(kubeflow, apache), job.GetGeneration() != s.generation
	if state == s.state && !edited {
		return
	}
	s.tell(job, "generation %d, suspend: %v, state %q", job.GetGeneration(), suspended, state)
	switch {
	case s.final():
		s.breach = "it changed after it had finished"
	case edited && (s.state == "SUCCEEDING" || s.state == "Succeeded"):
		s.breach = "its spec was written after the operator had recorded its success"
	case edited && !s.suspended:
		s.stops = append(s.stops, time.Now())
		l.seen.add("stops of a started job")
	case state == "SUBMISSION_FAILED":
		s.misfires = append(s.misfires, time.Now())
	}
	s.state, s.suspended, s.generation = state, suspended, job.GetGeneration()
}

func (l *ledger) notePod(pod *corev1.Pod) {
	id, found := standin.JobOf(pod)
	if !found || pod.Labels[standin.RoleLabel] != "driver" {
		return
	}
	s := l.story(id.Name)
	at := slices.IndexFunc(s.drivers, func(d *driver) bool { return d.uid == pod.UID })
	if at < 0 {
		at, s.drivers = len(s.drivers), append(s.drivers, &driver{uid: pod.UID, created: pod.CreationTimestamp.Time})
		s.tell(pod, "driver %d exists", at+1)
	}
	if d := s.drivers[at]; pod.Status.Phase == corev1.PodSucceeded && d.succeeded.IsZero() {
		d.succeeded = time.Now()
		s.tell(pod, "driver %d has succeeded", at+1)
	}
}

// unfinished names the jobs that have work left.
func (l *ledger) unfinished(jobs []string) (names []string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, job := range jobs {
		if s := l.story(job); !s.final() && !s.stranded() {
			names = append(names, job+":"+s.state)
		}
	}
	return names
}

// audit fails the test for each job that ran again after finishing.
//
// One case is beyond any controller: a driver that exits just as the job is suspended, before the
// operator has recorded the exit, loses its success. That is counted and shown, and is no failure.
// Nor is a retry that Kubeflow's operator makes by itself, with no write to the job's spec.
func (l *ledger) audit(jobs []string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, job := range jobs {
		s := l.story(job)
		l.seen.add("jobs that ended as " + s.state)
		for _, d := range s.drivers[:max(0, len(s.drivers)-1)] {
			switch {
			case d.succeeded.IsZero() || s.breach != "":
			case slices.ContainsFunc(s.stops, d.created.Before):
				l.seen.add("successes lost to a suspension")
				l.t.Logf("%s was suspended before its operator had recorded a success:\n%s", job, s)
			case slices.ContainsFunc(s.misfires, d.created.Before):
				l.seen.add("successes lost by the operator alone")
				l.t.Logf("%s was submitted again by its operator, which had lost track of the driver:\n%s", job, s)
			default:
				s.breach = "it ran again after its driver had succeeded"
			}
		}
		if s.breach != "" {
			l.t.Errorf("%s: %s:\n%s", job, s.breach, s)
		}
	}
}
