package rules

import (
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
	"github.com/sparkwarden/sparkwarden/reconcile/volcano"
)

// deleteLeftovers removes the pods of a held or ended job that nothing else will end, and that its quota would wait for.
func deleteLeftovers(j *Job) Decision {
	if j.Acknowledged && !j.Pods.Known && (anyGated(j.Pods.Governed) || j.Ended == Yes && j.GatesWorkers) {
		return j.NeedPods()
	}
	if !j.Acknowledged || !j.Pods.Known || len(j.Pods.Live) == 0 {
		return nothing
	}
	w := j.Workload
	switch {
	case j.Silent:
		return deletePods(j, j.Pods.Live, "the job is suspended, and its operator does not answer")
	case j.Ended == Yes && w != nil && w.Reserved() && w.Revoked():
		return deletePods(j, j.Pods.Live, "the job has ended but kept this pod, and "+w.WhyRevoked())
	case j.LeaderAtWork():
		return nothing
	}
	// Running executors exit when their driver is gone, but these never start.
	unstarted := j.Pods.Where(func(pod *spark.Pod) bool {
		return pod.Gated != nil || pod.Pending && w != nil && pod.Role() == j.Kind.Workers
	})
	return deletePods(j, unstarted, "its driver is gone, so this pod would wait for ever")
}

func deletePods(j *Job, pods []*spark.Pod, why string) Decision {
	if j.PodsReturn {
		return nothing
	}
	return Do(DeletePod(pods, j.Object, why)...)
}

// deletePodGroups frees a stopped job's share of its Volcano queue. The operator makes the PodGroup again with each start.
func deletePodGroups(j *Job) (d Decision) {
	if len(j.PodGroups) == 0 || !j.Held || j.Ended == Yes || j.Queue == "" || j.Workload != nil && j.Workload.Startable() {
		return nothing
	}
	if j.Stopped() != Yes {
		return j.NeedPodsIf(j.Stopped())
	}
	for _, group := range j.PodGroups {
		write := VersionOf(volcano.PodGroupType, &group.Meta).Deleting(Tidying, "the job has stopped, and this would hold its share of Volcano's queue")
		write.Optional = true
		d.Writes = append(d.Writes, write.While(j.Object))
	}
	return d
}
