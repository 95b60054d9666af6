package metrics

import (
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/volcano"
)

var (
	waitingGroups   = gauge("volcano_waiting_podgroups", "Spark PodGroups with pods left to place.", "queue")
	oldestGroupWait = gauge("volcano_oldest_wait_seconds", "Longest current wait of a Spark PodGroup.", "queue")
	queueAllocated  = gauge("volcano_queue_allocated", "A Volcano Queue's status.allocated.", "queue", "resource")
	queueRequests   = gauge("volcano_queue_spark_requests", "Requests of the placed live Spark pods in a Volcano Queue and its children.", "queue", "resource")
)

// volcanoSeries limits the queues and resources that only a PodGroup or a pod names, and no Queue does.
func volcanoSeries(queues []volcano.Summary) series {
	s, unconfirmed := series{}, 0
	for _, queue := range queues {
		name := queue.Queue
		if queue.Allocated == nil {
			if unconfirmed++; unconfirmed > maxQueues || len(name) > validation.DNS1123SubdomainMaxLength {
				name = otherQueues
			}
		}
		s.add(waitingGroups, float64(queue.Waiting), name)
		s.raise(oldestGroupWait, queue.OldestWait.Seconds(), name)
		for resource, value := range queue.Allocated {
			s.add(queueAllocated, kube.BaseUnits(resource, value), name, resource)
		}
		further := map[string]bool{}
		for resource := range queue.Requested {
			further[resource] = true
		}
		further = firstNames(further, maxResources)
		for resource, value := range queue.Requested {
			_, allocated := queue.Allocated[resource]
			if allocated || resource == kube.CPU || resource == kube.Memory || further[resource] && name != otherQueues {
				s.add(queueRequests, kube.BaseUnits(resource, value), name, resource)
			}
		}
	}
	return s
}
