package elastic

import (
	"fmt"
	"testing"

	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	kueue "sigs.k8s.io/kueue/apis/kueue/v1beta2"

	"github.com/sparkwarden/sparkwarden/test/harness"
)

const minExecutors = "sparkwarden.io/min-executors"

func TestPartialAdmissionRunsWhatWasGrantedAndAsksAgainForAll(t *testing.T) {
	t.Parallel()
	for name, release := range map[string]string{"recreate": recreate, "in-place": inPlace} {
		t.Run(name, func(t *testing.T) {
			play(t, harness.Applications, harness.Quota{CPU: 5}, func(s *scene) {
				warden := s.Run(release)
				job := s.submit(harness.Spec{Name: "job", Executors: 10, Annotations: map[string]string{
					minExecutors: "3", "sparkwarden.io/executor-pdb": "maxUnavailable: 1",
				}})
				job.WaitRunning(4)
				job.WaitEvent("KueueAdmitted", "4 of its 10 executors")
				job.WaitWorkload(kueue.WorkloadPodsReady)
				s.waitMinAvailable(3)
				s.waitHeld(warden, 5)
				s.is.Equal(job.Status().Quota["cpu"], "5")

				urgent := s.submit(harness.Spec{Name: "urgent", Executors: 4, Priority: harness.HighPriority})
				urgent.WaitRunning(4)
				asked := job.WaitWorkloadThat("waits", func(workload *kueue.Workload) bool { return workload.Status.Admission == nil }).Spec.PodSets[1]
				s.is.Equal(asked.Count, int32(10))
				s.is.Equal(*asked.MinCount, int32(3))

				s.SetCPU("default", 16)
				job.WaitRunning(10)
				job.WaitWorkload(kueue.WorkloadPodsReady)
				s.waitMinAvailable(9)
				s.waitHeld(warden, 16)
				s.is.Equal(job.Runs(), 2)
			})
		})
	}
}

func (s *scene) waitMinAvailable(want int) {
	s.T.Helper()
	s.Eventually(fmt.Sprintf("a budget that keeps %d executors", want), func() error {
		var budgets policyv1.PodDisruptionBudgetList
		if s.List(&budgets); len(budgets.Items) != 1 {
			return fmt.Errorf("there are %d budgets", len(budgets.Items))
		}
		got := budgets.Items[0].Spec.MinAvailable
		return harness.Expect(got.IntValue() == want, "it keeps %v", got)
	})
}

func TestPartialAdmissionWaitsForItsMinimum(t *testing.T) {
	play(t, harness.Applications, harness.Quota{CPU: 3}, func(s *scene) {
		warden := s.Run()
		job := s.submit(harness.Spec{Name: "job", Executors: 10, Annotations: map[string]string{minExecutors: "3"}, Behavior: &harness.Behavior{Executors: new(2)}})
		job.WaitEvent("Inadmissible", "maximum capacity") // not even its minimum fits
		s.is.True(job.Suspended())

		s.SetCPU("default", 4)
		job.WaitRunning(2)
		warden.WaitPasses(2)
		s.is.True(!harness.Is(job.Workload(), kueue.WorkloadPodsReady)) // two of the three granted
		job.Scale(3)
		job.WaitWorkload(kueue.WorkloadPodsReady)
	})
}

func TestBadSizingAnnotationsAreNamed(t *testing.T) {
	play(t, harness.Applications, harness.Quota{CPU: 3}, func(s *scene) {
		s.Run()
		for i, bad := range []struct {
			annotation, value string
			dynamic           *harness.Range
		}{
			{minExecutors, "some", nil},
			{minExecutors, "0", nil},
			{minExecutors, "3", nil},
			{allocation, "sometimes", &harness.Range{Max: 2}},
			{allocation, "reserve-max", &harness.Range{}},
			{executorPriority, "missing", &harness.Range{}},
			{executorPriority, harness.HighPriority, &harness.Range{}},
		} {
			job := s.submit(harness.Spec{Name: fmt.Sprint("bad-", i), Dynamic: bad.dynamic, Annotations: map[string]string{bad.annotation: bad.value}})
			job.WaitEvent("InvalidJob", bad.annotation)
			s.is.Equal(len(job.Workloads()), 0)
		}
		mended := s.Job(s.kind, "bad-0")
		mended.Edit(func(job *unstructured.Unstructured) { harness.Set(job, "1", "metadata", "annotations", minExecutors) })
		mended.WaitRunning(2)
	})
}
