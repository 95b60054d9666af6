package harness

import (
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kueue "sigs.k8s.io/kueue/apis/kueue/v1beta2"
)

// Workloads returns all that the job owns, whoever made them.
func (j *Job) Workloads() []kueue.Workload {
	j.env.T.Helper()
	var list kueue.WorkloadList
	j.env.List(&list)
	return slices.DeleteFunc(list.Items, func(workload kueue.Workload) bool {
		return !slices.ContainsFunc(workload.OwnerReferences, func(owner metav1.OwnerReference) bool { return owner.UID == j.UID })
	})
}

// Workload returns the job's own Workload, not one for further executors, or nil.
func (j *Job) Workload() *kueue.Workload {
	j.env.T.Helper()
	for _, workload := range j.Workloads() {
		if workload.Labels["sparkwarden.io/growth"] != "true" {
			return &workload
		}
	}
	return nil
}

// WaitWorkload waits until the job has a Workload on which those conditions are True.
func (j *Job) WaitWorkload(conditions ...string) *kueue.Workload {
	j.env.T.Helper()
	return j.WaitWorkloadThat(fmt.Sprint("is ", conditions), func(workload *kueue.Workload) bool {
		return !slices.ContainsFunc(conditions, func(condition string) bool { return !Is(workload, condition) })
	})
}

// WaitWorkloadThat waits until the job has a Workload that matches.
func (j *Job) WaitWorkloadThat(what string, matches func(*kueue.Workload) bool) (workload *kueue.Workload) {
	j.env.T.Helper()
	j.env.Eventually("a Workload of "+j.Name+" that "+what, func() error {
		if workload = j.Workload(); workload == nil {
			return errors.New("it has none")
		}
		return Expect(matches(workload), "%s does not match", workload.Name)
	})
	return workload
}

// SetActive deactivates or reactivates the job's Workload.
func (j *Job) SetActive(active bool) {
	j.env.T.Helper()
	Update(j.env, j.WaitWorkload(), func(workload *kueue.Workload) { workload.Spec.Active = &active })
}

// SetCheck waits until the job has reserved quota, and answers for the Env's
// admission check. The answer needs no name and no time.
func (j *Job) SetCheck(answer kueue.AdmissionCheckState) {
	j.env.T.Helper()
	answer.Name, answer.LastTransitionTime = kueue.AdmissionCheckReference(j.Namespace), metav1.Now()
	workload := j.WaitWorkloadThat("has quota and awaits its check", func(workload *kueue.Workload) bool {
		return Is(workload, kueue.WorkloadQuotaReserved) && !Is(workload, kueue.WorkloadEvicted) && len(workload.Status.AdmissionChecks) > 0
	})
	UpdateStatus(j.env, workload, func(workload *kueue.Workload) { workload.Status.AdmissionChecks = []kueue.AdmissionCheckState{answer} })
}

// Is says that a Workload exists and has a condition that is True.
func Is(workload *kueue.Workload, condition string) bool {
	return workload != nil && meta.IsStatusConditionTrue(workload.Status.Conditions, condition)
}
