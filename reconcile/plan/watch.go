package plan

import (
	"fmt"
	"slices"

	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/object"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

// exceededAnnotation, on a Workload, keeps its pods under watch after they have become ready.
const exceededAnnotation = object.Prefix + "exceeded"

// keepRunning looks after an admitted job. Once a static job is ready and fits, its pods are no longer read.
func (j *jobPlan) keepRunning() bool {
	w := j.workload
	if w.Is(kueue.PodsReady) {
		j.is(Running, w.Since(kueue.Admitted), "")
	} else {
		j.is(Launching, w.Since(kueue.Admitted), "waiting for its pods to be ready")
	}
	if j.misfit != "" {
		j.state.Detail = "the spec does not fit Workload " + w.Name + ": " + j.misfit
		j.warn(reasonExceeded, j.state.Detail)
	}
	settled := w.Is(kueue.PodsReady) && !j.elastic() && j.misfit == "" && w.Annotations[exceededAnnotation] == ""
	if !settled && j.knowsPods() {
		seats := j.seats()
		if j.elastic() {
			j.stretch(seats)
		}
		j.reportExcess(seats)
		j.markReady()
	}
	j.followPriority()
	return true
}

func (j *jobPlan) markReady() {
	needed := j.workload.Set(string(j.job.Kind.Workers)).Granted
	if shape, err := j.currentShape(); err == nil {
		// A job that scales may never use all that it holds.
		needed = min(needed, max(shape.Min, shape.Needed))
	}
	if !j.workload.Is(kueue.PodsReady) && countReady(j.livePods(j.job.Kind.Leader)) > 0 && countReady(j.livePods(j.job.Kind.Workers)) >= needed {
		j.patchStatus(j.workload, Starting, j.workload.MarkPodsReady(j.now), "enough pods are ready")
	}
}

func countReady(pods []*spark.Pod) (ready int32) {
	for _, pod := range pods {
		if pod.Ready && !pod.Deleting() {
			ready++
		}
	}
	return ready
}

// reportExcess compares the real pods with the reservation: application code and webhooks can both enlarge them.
func (j *jobPlan) reportExcess(seats *seating) {
	leader := &pool{set: j.workload.Set(string(j.job.Kind.Leader)), members: j.livePods(j.job.Kind.Leader)}
	var example string
	for _, pool := range append([]*pool{leader}, seats.pools...) {
		for i, pod := range slices.DeleteFunc(slices.Clone(pool.members), (*spark.Pod).Deleting) {
			switch {
			case !pod.Requests.Within(pool.set.Size):
				example = fmt.Sprintf("pod %s requests %s, and %s is reserved for it", pod.Name, pod.Requests, pool.set.Size)
			case int32(i) >= pool.set.Places():
				example = fmt.Sprintf("pod %s is beyond the %d reserved for %ss", pod.Name, pool.set.Places(), pod.Role())
			default:
				continue
			}
			j.state.ExcessPods++
		}
	}
	watched := j.workload.Annotations[exceededAnnotation] != ""
	if example == "" {
		if watched {
			j.annotate(j.workload, exceededAnnotation, "", "its pods fit the reservation again")
		}
		return
	}
	j.state.Detail = "the reservation is exceeded by " + counted(j.state.ExcessPods, "pod") + ": " + example
	j.tell(notice{reason: reasonExceeded, warning: true, situation: "pods", message: j.state.Detail})
	if !watched {
		j.annotate(j.workload, exceededAnnotation, "true", example)
	}
}
