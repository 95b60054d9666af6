package kueue

import (
	"cmp"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
)

const (
	// MultiKueue is the spec.managedBy of a job that is to run on another cluster, and the controller of the check that sends it there.
	MultiKueue = "kueue.x-k8s.io/multikueue"
	// OriginLabel is on what MultiKueue has copied to a worker.
	OriginLabel = "kueue.x-k8s.io/multikueue-origin"
	// PrebuiltKey names the Workload of a copied job. It is a label before Kueue 0.18, and then an annotation.
	PrebuiltKey = "kueue.x-k8s.io/prebuilt-workload-name"
	// OutOfSync is the reason of a Finished condition that makes MultiKueue send the job out again.
	OutOfSync = "OutOfSync"
)

// PrebuiltOf names the Workload that MultiKueue has made for a copied job. It is empty for any other job.
func PrebuiltOf(job *kube.Meta) string {
	if job.Labels[OriginLabel] == "" {
		return ""
	}
	return cmp.Or(job.Annotations[PrebuiltKey], job.Labels[PrebuiltKey])
}

// CheckType is Kueue's AdmissionCheck.
var CheckType = kube.Type{APIVersion: APIVersion, Kind: "AdmissionCheck", Resource: "admissionchecks"}

// AdmissionCheck says which controller answers a Workload's check of this name.
type AdmissionCheck struct {
	kube.Meta `json:"metadata"`
	Spec      struct {
		Controller string `json:"controllerName"`
	} `json:"spec"`
	Status struct {
		Conditions []metav1.Condition `json:"conditions"`
	} `json:"status"`
}
