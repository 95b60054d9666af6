package plan

import (
	"fmt"
	"strconv"

	"github.com/sparkwarden/sparkwarden/reconcile/object"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

// outgrownAnnotation, on a Workload, names the driver that was running when an edit outgrew it.
const outgrownAnnotation = object.Prefix + "outgrown-by"

// stopOutgrown requeues a job whose user edited it beyond its admission. A spec that merely sizes
// differently now, as after an upgrade of ours, is reported and left running.
func (j *jobPlan) stopOutgrown() bool {
	j.misfit = j.sizeMisfit()
	if j.recordErr == nil {
		if !j.job.EditedSince(j.record) {
			return false
		}
		if j.misfit == "" {
			j.misfit = j.placementMisfit()
		}
	}
	if j.misfit == "" || !j.job.Kind.RerunsOnEdit && j.attemptPredatesEdit() {
		return false
	}
	return j.requeue("it no longer fits its admission: " + j.misfit)
}

// attemptPredatesEdit reports whether the attempt under way still runs the admitted spec.
// A restart can come between two passes, so the driver at the time of the edit is noted on the Workload.
func (j *jobPlan) attemptPredatesEdit() bool {
	if j.job.Phase != spark.Active && j.job.Phase != spark.Ending {
		return false
	}
	if !j.knowsPods() || j.driver() == nil {
		return true
	}
	edit, attempt := strconv.FormatInt(j.job.Generation, 10), object.Digest(j.driver().Name, j.driver().UID)
	var notedEdit, notedAttempt string
	if _, err := fmt.Sscan(j.workload.Annotations[outgrownAnnotation], &notedEdit, &notedAttempt); err == nil && notedEdit == edit {
		return notedAttempt == attempt
	}
	j.annotate(j.workload, outgrownAnnotation, edit+" "+attempt, "the job was edited; it is queued again before its next attempt")
	return true
}

// sizeMisfit says how the spec asks for more than is reserved, or is empty.
func (j *jobPlan) sizeMisfit() string {
	shape, err := j.currentShape()
	if err != nil {
		return err.Error()
	}
	for _, pod := range []*spark.PodShape{&shape.Leader, &shape.Workers} {
		if size := j.workload.Set(string(pod.Role)).Size; !pod.Requests.Within(size) {
			return fmt.Sprintf("each %s requests %s, and %s is reserved", pod.Role, pod.Requests, size)
		}
	}
	switch granted := j.workload.Set(string(shape.Workers.Role)).Granted; {
	case j.elastic() && !j.job.HasGate():
		return "its executors no longer have the scheduling gate " + spark.QuotaGate.Name
	case !j.elastic() && shape.Max > granted:
		return fmt.Sprintf("it can run %d %ss, and %d are reserved", shape.Max, shape.Workers.Role, granted)
	}
	return ""
}

// placementMisfit says how the pods might no longer land on the admitted flavors, or is empty.
func (j *jobPlan) placementMisfit() string {
	shape, err := j.job.Size(j.job.UserSpec(j.record))
	if err != nil {
		return err.Error()
	}
	for _, pod := range []*spark.PodShape{&shape.Leader, &shape.Workers} {
		if admitted := j.workload.Set(string(pod.Role)).Placement; admitted != "" && admitted != pod.Template.Spec.Placement() {
			return "the " + string(pod.Role) + "'s placement changed"
		}
	}
	if !j.job.Keeps(j.record) {
		return "what the admission added to its pod templates was removed"
	}
	return ""
}
