package plan

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

// jobPlan is one job with the facts that the rules ask about, and what they have decided so far.
type jobPlan struct {
	*planner
	related *related
	job     *spark.Job
	// queue is empty unless the job is ours to queue.
	queue string

	// workload is the job's own, or nil; growth are the further ones of its elastic executors.
	workload *kueue.Workload
	growth   []*kueue.Workload
	// duplicates are ours and unused; foreign are another controller's.
	duplicates, foreign []*kueue.Workload

	record    *spark.Record
	recordErr error
	shape     *spark.Shape
	shapeErr  error
	// misfit says how a running job's spec differs from its admission, or is empty.
	misfit string

	chain Chain
	state JobState
	// starting and stopping say that this pass sets spec.suspend.
	starting, stopping bool
	// seated counts the executors that this pass lets past their gate.
	seated int32
}

func (p *planner) newJobPlan(job *spark.Job) *jobPlan {
	j := &jobPlan{planner: p, related: p.of(job.Key()), job: job}
	j.related.sort()
	j.chain.created = job.CreatedAt(p.now)
	j.state = JobState{Key: job.Key(), Queue: strings.TrimSpace(job.Labels[kueue.QueueLabel]), Since: job.CreatedAt(p.now)}
	if slices.Contains(p.settings.Kinds, job.Kind) {
		j.queue = j.state.Queue
	}
	j.record, j.recordErr = job.Record()
	j.findWorkloads()
	return j
}

// workloadName leaves room for the suffix of a growth Workload within a label value's 63 characters.
func (j *jobPlan) workloadName() string { return j.job.ChildName("spark", 57) }

func (j *jobPlan) findWorkloads() {
	name := j.workloadName()
	j.workload = j.ownerless[objectName{j.job.Namespace, name}]
	for _, w := range j.related.workloads {
		switch {
		case !j.job.Owns(&w.Meta):
		case !w.Managed() && w.Name != name || takenOver(w):
			j.foreign = append(j.foreign, w)
		case w.Labels[growthLabel] != "":
			j.growth = append(j.growth, w)
		case j.workload == nil:
			j.workload = w
		case j.record != nil && j.record.Workload == w.Name:
			j.duplicates, j.workload = append(j.duplicates, j.workload), w
		default:
			j.duplicates = append(j.duplicates, w)
		}
	}
}

// takenOver spots a Workload of ours that Kueue's own integration has rewritten for its use.
func takenOver(w *kueue.Workload) bool {
	return w.Annotations[shapeAnnotation] != "" && len(w.Sets) > 0 && w.Sets[0].Placement == ""
}

// ownWorkloads lists every Workload of ours.
func (j *jobPlan) ownWorkloads() []*kueue.Workload {
	all := slices.Concat(j.growth, j.duplicates)
	if j.workload != nil {
		all = append(all, j.workload)
	}
	return all
}

// everStarted reports whether we have started this job, and not one whose manifest it was copied from.
func (j *jobPlan) everStarted() bool { return j.record != nil && j.record.JobUID == j.job.UID }

func admissionOf(w *kueue.Workload) spark.Admission {
	return spark.Admission{Workload: w.Name, WorkloadUID: w.UID, AdmittedAt: w.Since(kueue.Admitted), Evictions: w.Evictions}
}

// startedOnAdmission reports whether our last start was on the admission that the Workload has now.
func (j *jobPlan) startedOnAdmission() bool {
	w := j.workload
	if w == nil || !j.everStarted() || !w.Is(kueue.Admitted) {
		return false
	}
	readmitted := w.Evictions > j.record.Evictions && !w.Is(kueue.Evicted)
	return j.record.Workload == w.Name && j.record.WorkloadUID == w.UID && j.record.AdmittedAt.Equal(w.Since(kueue.Admitted)) && !readmitted
}

func (j *jobPlan) elastic() bool {
	return j.workload != nil && j.workload.Annotations[elasticAnnotation] != ""
}

func (j *jobPlan) ended() bool { return j.job.Phase == spark.Ended || j.job.Deleting() || j.stranded() }

// submissionTime is ample for spark-submit to return once it has created the driver.
const submissionTime = 30 * time.Second

// stranded spots a run that Kubeflow's operator has lost. If its status write fails after a submission,
// it waits for ever for its own new driver to go away, and never records the outcome.
func (j *jobPlan) stranded() bool {
	return j.job.Phase == spark.Submitting && !j.job.IsSuspended() && j.knowsPods() &&
		j.driverFinished() && j.now.Sub(j.driver().CreatedAt(j.now)) > submissionTime
}

// driverFinished reports whether the current attempt's driver has exited. The pods must be known.
func (j *jobPlan) driverFinished() bool {
	driver := j.driver()
	return driver != nil && driver.Exited && (j.job.Phase != spark.Submitting || !driver.Deleting())
}

// halted reports whether the operator will start no more pods: the job has ended, or its suspension has taken hold.
func (j *jobPlan) halted() bool {
	neverRan := !j.everStarted() && j.recordErr == nil && (j.job.Phase == spark.New || j.job.Phase == spark.Suspending)
	return j.ended() || j.job.IsSuspended() && (j.job.HoldsWhenSuspended || neverRan)
}

// currentShape sizes the spec as it stands, with whatever a start added.
func (j *jobPlan) currentShape() (*spark.Shape, error) {
	if j.shape == nil {
		shape, err := j.job.Size(j.job.Spec)
		j.shape, j.shapeErr = &shape, err
	}
	return j.shape, j.shapeErr
}

// canLabelPods is false for a name too long for a label: such a job can have no pods, and no selector can name it.
func (j *jobPlan) canLabelPods() bool { return len(j.job.Name) <= validation.LabelValueMaxLength }

// knowsPods asks for the job's pods. Pods are most of a pass's cost, so a rule asks only when it must.
func (j *jobPlan) knowsPods() bool {
	return !j.canLabelPods() || j.knows(snapshot.Source{Topic: snapshot.JobPods, Namespace: j.job.Namespace, Kind: j.job.Kind, Name: j.job.Name})
}

// livePods lists the job's live pods with the given roles, or all of them, oldest first.
func (j *jobPlan) livePods(roles ...spark.Role) []*spark.Pod {
	var pods []*spark.Pod
	for _, pod := range j.related.pods {
		if j.live(pod) && (len(roles) == 0 || slices.Contains(roles, pod.Role())) {
			pods = append(pods, pod)
		}
	}
	return pods
}

// stopped reports whether nothing of the job runs or is about to. It is false while the pods are unknown.
func (j *jobPlan) stopped() bool { return j.halted() && j.knowsPods() && len(j.livePods()) == 0 }

// driver is the job's newest working driver pod, else its newest, or nil. Earlier attempts may have left theirs.
func (j *jobPlan) driver() (driver *spark.Pod) {
	for _, pod := range j.related.pods {
		ofThisJob := pod.Role() == spark.Driver && !pod.CreatedAt(j.now).Before(j.job.Created)
		if ofThisJob && (driver == nil || driver.Exited || !pod.Exited) {
			driver = pod
		}
	}
	return driver
}

// whyNotStopped names what a stop is waiting for.
func (j *jobPlan) whyNotStopped() string {
	const shown = 5
	if !j.halted() {
		return "waiting for the operator to stop the job"
	}
	if !j.knowsPods() {
		return "could not read the job's pods"
	}
	var names []string
	for _, pod := range j.livePods() {
		names = append(names, pod.Name)
	}
	if more := len(names) - shown; more > 0 {
		names = append(names[:shown], fmt.Sprintf("and %d more", more))
	}
	return "waiting for pods to end: " + strings.Join(names, ", ")
}
