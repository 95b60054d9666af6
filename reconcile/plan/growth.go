package plan

import (
	"fmt"
	"maps"
	"slices"

	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/object"
	"github.com/sparkwarden/sparkwarden/reconcile/podspec"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

// growthLabel marks the further Workloads of an elastic job.
const growthLabel = object.Prefix + "growth"

// An admitted Workload cannot grow, so every rise in demand adds one. To keep them few, a request
// also covers the executors of the smallest, which then move over.
const (
	// fewWorkloads is the number of growth Workloads from which a request asks for that room.
	fewWorkloads = 4
	// manyWorkloads is the number from which a request insists on it.
	manyWorkloads = 12
)

// grow keeps one open request for each size of waiting executor. It says why they wait.
func (j *jobPlan) grow(waiting []*spark.Pod, seats *seating) (why string) {
	demand := map[string][]*spark.Pod{}
	for _, pod := range waiting {
		size := object.Digest(pod.Requests.String())
		demand[size] = append(demand[size], pod)
	}
	why, paused := "asking Kueue for places", false
	for _, w := range j.growth {
		size := w.Annotations[shapeAnnotation]
		pods := demand[size]
		switch pause := j.pausedBy(w, seats); {
		case pause != "":
			why, paused = pause, true
		case w.Is(kueue.Finished):
			j.deleteWorkload(w, Tidying, "it has finished")
		case w.Reserved() && (w.Is(kueue.Admitted) || w.Revoked()):
		case len(pods) == 0 || w.Reclaimed():
			j.deleteWorkload(w, Tidying, "Spark no longer needs these executors")
		default:
			delete(demand, size)
			why = j.renewRequest(w, pods, seats)
		}
	}
	if paused || len(demand) == 0 || !j.knows(snapshot.Source{Topic: snapshot.Classes}) {
		return why
	}
	taken := j.takenNames()
	for _, size := range slices.Sorted(maps.Keys(demand)) {
		j.requestGrowth(j.freeName(taken), size, j.growthSet(demand[size], seats))
	}
	return why
}

// pausedBy says why a growth Workload forbids a new request, which would undo what was done to it.
func (j *jobPlan) pausedBy(w *kueue.Workload, seats *seating) string {
	switch {
	case w.Is(kueue.Finished) && w.Condition(kueue.Finished).Reason == kueue.FailedToStart:
		return "Workload " + w.Name + " failed to start: " + w.Condition(kueue.Finished).Message
	case w.Is(kueue.Finished):
		return ""
	case w.Deactivated():
		return "Workload " + w.Name + " is deactivated"
	case w.BackingOff(j.now):
		return j.waitOf(w).message
	case w.Revoked() && seats.poolOf(w).used() > 0:
		return "the executors of evicted Workload " + w.Name + " are ending"
	}
	return ""
}

func (j *jobPlan) renewRequest(w *kueue.Workload, pods []*spark.Pod, seats *seating) (why string) {
	set := j.growthSet(pods, seats)
	if !w.Reserved() && w.Set(set.Name).Count != set.Count {
		j.patchWorkload(w, Starting, metaPatch{}, struct {
			PodSets []kueue.SetSpec `json:"podSets"`
		}{[]kueue.SetSpec{set}}, "Spark now waits for "+counted(len(pods), "executor"))
	}
	wait := j.waitOf(w)
	j.announce(wait)
	return wait.message
}

// growthSet is sized from a real pod, so it is right whatever the application or a webhook made of it.
func (j *jobPlan) growthSet(pods []*spark.Pod, seats *seating) kueue.SetSpec {
	spec := pods[0].Gated.Spec
	spec.SchedulingGates = nil
	set := podSet(&spark.PodShape{Role: spark.Executor, Template: podspec.Template{Spec: spec}}, int32(len(pods)))
	set.MinCount = new(int32(1))

	pools := j.growthPools(seats)
	absorbable := slices.IndexFunc(pools, func(p *pool) bool {
		return len(p.members) > 0 && len(p.workload.Checks) == 0 && maps.Equal(p.members[0].Requests, pods[0].Requests)
	})
	if len(pools) >= fewWorkloads && absorbable >= 0 {
		movers := int32(len(pools[absorbable].members))
		set.Count += movers
		if len(pools) >= manyWorkloads {
			*set.MinCount += movers
		}
	}
	return set
}

func (j *jobPlan) requestGrowth(name, size string, set kueue.SetSpec) {
	class, err := j.growthClass(j.workload.Spec.PriorityClass())
	if err != nil {
		j.warn(reasonInvalid, err.Error())
	}
	spec := kueue.Spec{QueueName: j.workload.Spec.QueueName, PodSets: []kueue.SetSpec{set}}
	spec.SetPriority(class)
	meta := j.workloadMeta(name, size)
	meta.Labels[growthLabel] = "true"
	j.do(Starting, j.createChild(kueue.WorkloadType, meta, spec, "ask for up to "+counted(int(set.Count), "more executor")))
	j.expect(forKueue)
}

func (j *jobPlan) takenNames() map[string]bool {
	taken := map[string]bool{}
	for _, w := range j.growth {
		taken[w.Name] = true
	}
	for _, pod := range j.livePods(spark.Executor) {
		taken[pod.Labels[spark.WorkloadLabel]] = true
	}
	return taken
}

// freeName takes the lowest free number, so that two instances ask under one name and only one succeeds.
func (j *jobPlan) freeName(taken map[string]bool) string {
	for number := 1; ; number++ {
		if name := fmt.Sprintf("%s-x%d", j.workloadName(), number); !taken[name] {
			taken[name] = true
			return name
		}
	}
}
