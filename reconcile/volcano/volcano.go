// Package volcano reads Volcano's PodGroups and Queues.
package volcano

import (
	"maps"
	"slices"
	"time"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

// APIVersion is the version of Volcano's API that we read.
const APIVersion = "scheduling.volcano.sh/v1beta1"

// Volcano's kinds.
var (
	PodGroupType = kube.Type{APIVersion: APIVersion, Kind: "PodGroup", Resource: "podgroups"}
	QueueType    = kube.Type{APIVersion: APIVersion, Kind: "Queue", Resource: "queues"}
)

// PodGroup is a gang of pods.
type PodGroup struct {
	kube.Meta `json:"metadata"`
	Spec      struct {
		Queue string `json:"queue"`
	} `json:"spec"`
	Status struct {
		Phase string `json:"phase"`
	} `json:"status"`
}

// Queue is a Volcano queue.
type Queue struct {
	kube.Meta `json:"metadata"`
	Spec      struct {
		Parent string `json:"parent"`
	} `json:"spec"`
	Status struct {
		Allocated kube.Amounts `json:"allocated"`
	} `json:"status"`
}

// Summary is one queue as Volcano reports it, and as its Spark pods show it.
type Summary struct {
	Queue string
	// Waiting counts Spark PodGroups with something left to place; OldestWait is the longest of their waits.
	Waiting    int
	OldestWait time.Duration
	// Allocated is nil when the Queue was not read.
	Allocated kube.Resources
	// Requested sums the placed live Spark pods, those of child queues included, as Allocated should.
	Requested kube.Resources
}

type groupKey struct{ namespace, name string }

type summaries map[string]*Summary

func (s summaries) of(queue string) *Summary {
	if s[queue] == nil {
		s[queue] = &Summary{Queue: queue, Requested: kube.Resources{kube.CPU: 0, kube.Memory: 0}}
	}
	return s[queue]
}

// Summarize describes each queue, sorted by name. The pods are the live Spark pods.
// idle has the jobs that want no pods; Kubeflow keeps a suspended job's PodGroup.
func Summarize(queues []*Queue, groups []*PodGroup, pods []*spark.Pod, idle map[spark.Key]bool, now time.Time) []Summary {
	byQueue, parents := summaries{}, map[string]string{}
	for _, queue := range queues {
		parents[queue.Name] = queue.Spec.Parent
		if allocated, err := queue.Status.Allocated.Parse(); err == nil {
			byQueue.of(queue.Name).Allocated = kube.Overlay(kube.Resources{kube.CPU: 0, kube.Memory: 0}, allocated)
		}
	}
	members := map[groupKey][]*spark.Pod{}
	for _, pod := range pods {
		key := groupKey{pod.Namespace, pod.PodGroup}
		members[key] = append(members[key], pod)
	}
	for _, group := range groups {
		pods := members[groupKey{group.Namespace, group.Name}]
		job, _, owned := spark.OwnerOf(&group.Meta)
		if !owned && len(pods) == 0 {
			continue
		}
		summary := byQueue.of(group.queue())
		if since, waiting := group.waitingSince(pods, now); waiting && !idle[job] {
			summary.Waiting++
			summary.OldestWait = max(summary.OldestWait, now.Sub(since))
		}
		for _, queue := range lineage(group.queue(), parents) {
			for _, pod := range pods {
				if pod.Node != "" {
					byQueue.of(queue).Requested.Add(pod.Requests, 1)
				}
			}
		}
	}
	var result []Summary
	for _, name := range slices.Sorted(maps.Keys(byQueue)) {
		result = append(result, *byQueue[name])
	}
	return result
}

func (g *PodGroup) queue() string {
	if g.Spec.Queue == "" {
		return "default"
	}
	return g.Spec.Queue
}

// waitingSince goes by creation times, since Volcano restamps a PodGroup's conditions.
// Pods tell best, where there are any: a PodGroup can be older than the attempt that uses it.
func (g *PodGroup) waitingSince(pods []*spark.Pod, now time.Time) (since time.Time, waiting bool) {
	if len(pods) == 0 {
		return g.CreatedAt(now), g.Status.Phase == "" || g.Status.Phase == "Pending" || g.Status.Phase == "Inqueue"
	}
	since = now
	for _, pod := range pods {
		if pod.Node == "" && pod.Gated == nil && !pod.Deleting() {
			waiting = true
			if pod.CreatedAt(now).Before(since) {
				since = pod.Created
			}
		}
	}
	return since, waiting
}

// lineage is a queue and its ancestors.
func lineage(queue string, parents map[string]string) []string {
	var line []string
	for ; queue != "" && !slices.Contains(line, queue); queue = parents[queue] {
		line = append(line, queue)
	}
	return line
}
