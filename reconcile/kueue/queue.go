package kueue

import (
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
)

// Visibility is the API that gives positions in Kueue's queues.
const Visibility = "visibility.kueue.x-k8s.io/v1beta2"

// Kueue's queues.
var (
	LocalQueueType   = kube.Type{APIVersion: APIVersion, Kind: "LocalQueue", Resource: "localqueues"}
	ClusterQueueType = kube.Type{APIVersion: APIVersion, Kind: "ClusterQueue", Resource: "clusterqueues"}
)

// LocalQueue is a namespace's way into a ClusterQueue.
type LocalQueue struct {
	kube.Meta `json:"metadata"`
	Spec      struct {
		ClusterQueue string `json:"clusterQueue"`
	} `json:"spec"`
	Status struct {
		Conditions []metav1.Condition `json:"conditions"`
	} `json:"status"`
}

// ClusterQueue is a ClusterQueue's name, and whether an administrator has stopped it.
type ClusterQueue struct {
	kube.Meta `json:"metadata"`
	Spec      struct {
		StopPolicy string `json:"stopPolicy"`
	} `json:"spec"`
}

// Stopped includes a queue that is only on hold.
func (q *ClusterQueue) Stopped() bool { return strings.HasPrefix(q.Spec.StopPolicy, "Hold") }
