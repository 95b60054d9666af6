package cluster

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
)

// Visibility is the API that gives positions in Kueue's queues.
const Visibility = "visibility.kueue.x-k8s.io/v1beta2"

// Kueue's queues.
var (
	LocalQueueType   = kube.Type{APIVersion: kueue.APIVersion, Kind: "LocalQueue", Resource: "localqueues"}
	ClusterQueueType = kube.Type{APIVersion: kueue.APIVersion, Kind: "ClusterQueue", Resource: "clusterqueues"}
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
