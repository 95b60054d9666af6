package plan

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/podspec"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

// start unsuspends the job on its admission, once whatever ran before is gone.
func (j *jobPlan) start(request *request) bool {
	w := j.workload
	knowsFlavors := j.knows(snapshot.Source{Topic: snapshot.Flavors})
	if !j.stopped() {
		j.expect(forOperator)
		return j.is(Stopping, w.Since(kueue.Admitted), "admitted; "+j.whyNotStopped())
	}
	if !knowsFlavors {
		return j.undecided("ResourceFlavors")
	}
	change, err := j.startChange(request)
	if errors.Is(err, kueue.ErrNoFlavor) {
		return j.is(Invalid, time.Time{}, j.tellFailedToStart(err.Error()))
	}
	if err != nil {
		message := err.Error() + j.editMark()
		j.patchStatus(w, Tidying, w.Finish(kueue.FailedToStart, message, j.now), "failed to start: "+err.Error())
		return j.is(Invalid, j.now, j.tellFailedToStart(message))
	}
	admitted := "admitted by ClusterQueue " + w.ClusterQueue + " with " + w.Quota().String()
	if workers := w.Set(string(j.job.Kind.Workers)); workers.Granted < workers.Count {
		admitted += fmt.Sprintf(", for %d of its %d executors", workers.Granted, workers.Count)
	}
	action := j.patchJob(change, "start: "+admitted)
	action.Guard, action.Starts = guard(kueue.WorkloadType, &w.Meta), new(j.admission(w, j.job.Kind))
	j.do(Starting, action)
	j.tellAfter(reasonAdmitted, admitted)
	j.starting = true
	return j.is(Launching, w.Since(kueue.Admitted), admitted)
}

func (j *jobPlan) startChange(request *request) (spark.Change, error) {
	start := spark.Start{Admission: admissionOf(j.workload), Gate: request.elastic}
	var err error
	if start.Leader, err = j.infoFor(&request.shape.Leader); err != nil {
		return spark.Change{}, err
	}
	if start.Workers, err = j.infoFor(&request.shape.Workers); err != nil {
		return spark.Change{}, err
	}
	if request.elastic {
		// Each executor gets the PodSetInfo of the Workload that it is placed in.
		start.Workers = podspec.Info{}
	}
	if workers := j.workload.Set(string(j.job.Kind.Workers)); workers.Granted < workers.Count {
		if workers.Granted < 1 || request.spec.PodSets[1].MinCount == nil {
			return spark.Change{}, fmt.Errorf("the admission has %d of the %d %ss that the job needs", workers.Granted, workers.Count, workers.Name)
		}
		start.Count = workers.Granted
	}
	return j.job.Start(j.record, start)
}

// infoFor is a pod set's PodSetInfo, checked against what the job itself puts on those pods.
func (j *jobPlan) infoFor(pod *spark.PodShape) (podspec.Info, error) {
	info, err := j.workload.PodSetInfo(string(pod.Role), j.flavors)
	if err != nil {
		return info, err
	}
	own := pod.Template.Info()
	own.Labels = podspec.Overlay(own.Labels, j.job.Selector(pod.Role))
	if _, err := own.Merge(info); err != nil {
		return info, fmt.Errorf("the job and its admission disagree on the %s: %w", pod.Role, err)
	}
	return info, nil
}

// editMark ends the message of a failed start, so that any later edit of the job is noticed.
func (j *jobPlan) editMark() string {
	return fmt.Sprintf("; edit the job, now at generation %d, to queue it again", j.job.Generation)
}

// failedToStart reports whether the job, as it is now, could not be started on its Workload.
func (j *jobPlan) failedToStart() bool {
	finished := j.workload.Condition(kueue.Finished)
	return j.workload.Is(kueue.Finished) && finished.Reason == kueue.FailedToStart && strings.HasSuffix(finished.Message, j.editMark())
}

func (j *jobPlan) tellFailedToStart(message string) string {
	j.warn(reasonFailedToStart, message)
	return message
}
