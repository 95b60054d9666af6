package elastic

import (
	"context"
	"strings"
	"testing"

	kueue "sigs.k8s.io/kueue/apis/kueue/v1beta2"

	"github.com/sparkwarden/sparkwarden/test/harness"
)

func TestHigherPriorityTakesExecutorsAndTheDriverRunsOn(t *testing.T) {
	t.Parallel()
	for name, release := range map[string]string{"recreate": recreate, "in-place": inPlace} {
		t.Run(name, func(t *testing.T) {
			play(t, harness.Applications, harness.Quota{CPU: 8}, func(s *scene) {
				warden := s.Run(release)
				s.takeExecutors(warden, s.grown(harness.Spec{}, 7), harness.HighPriority)
			})
		})
	}
}

func TestExecutorPriorityClassLetsAnEqualJobTakeExecutors(t *testing.T) {
	play(t, harness.Applications, harness.Quota{CPU: 8}, func(s *scene) {
		warden := s.Run()
		job := s.grown(harness.Spec{Annotations: map[string]string{executorPriority: harness.LowPriority}}, 7)
		s.is.Equal(*job.Workload().Spec.Priority, int32(0))
		s.is.Equal(*growth(job)[0].Spec.Priority, int32(-100))
		s.takeExecutors(warden, job, "")
	})
}

// takeExecutors runs a job of 3 CPUs beside an elastic one that has filled the queue's 8.
func (s *scene) takeExecutors(warden *harness.Sparkwarden, job *harness.Job, priority string) {
	driver := job.Pods("driver")[0]
	taker := s.submit(harness.Spec{Name: "taker", Priority: priority})
	taker.WaitRunning(2)
	job.WaitRunning(4)
	s.waitGated(job, 3)
	s.waitHeld(warden, 8)
	job.WaitEvent("KueueEvicted", "fewer executors")

	taker.Succeed()
	job.WaitRunning(7)
	s.is.Equal(job.Pods("driver")[0].UID, driver.UID)
	s.is.Equal(job.Runs(), 1)
}

func TestPreemptingTheOwnWorkloadReleasesThemAll(t *testing.T) {
	t.Parallel()
	for name, release := range map[string]string{"recreate": recreate, "in-place": inPlace} {
		t.Run(name, func(t *testing.T) {
			play(t, harness.Applications, harness.Quota{CPU: 6}, func(s *scene) {
				warden := s.Run(release)
				job := s.grown(harness.Spec{}, 5)
				urgent := s.submit(harness.Spec{Name: "urgent", Executors: 5, Priority: harness.HighPriority})
				urgent.WaitRunning(5)
				job.WaitStopped()
				s.waitNoGrowth(job)
				s.waitHeld(warden, 6)

				urgent.Succeed()
				job.WaitRunning(5)
				s.is.Equal(job.Runs(), 2)
			})
		})
	}
}

func TestDeactivatingTheOwnWorkloadReleasesThemAll(t *testing.T) {
	play(t, harness.Applications, harness.Quota{CPU: 5}, func(s *scene) {
		warden := s.Run()
		job := s.grown(harness.Spec{}, 4)
		job.Scale(6)
		s.waitRequest(job, 2)
		job.SetActive(false)
		job.WaitStopped()
		s.waitNoGrowth(job)
		s.waitHeld(warden, 0)

		job.SetActive(true)
		job.WaitRunning(4)
		s.waitGated(job, 2)
		s.waitHeld(warden, 5)
	})
}

func TestDeactivatingAFurtherWorkloadPausesGrowth(t *testing.T) {
	play(t, harness.Applications, harness.Quota{CPU: 5}, func(s *scene) {
		warden := s.Run()
		job := s.grown(harness.Spec{}, 2)
		further := &growth(job)[0]
		harness.Update(s.Env, further, func(workload *kueue.Workload) { workload.Spec.Active = new(false) })
		s.waitGated(job, 1)
		warden.WaitPasses(2)
		job.WaitRunning(1)
		s.waitHeld(warden, 2)
		s.is.True(strings.Contains(s.status(job).Detail, further.Name+" is deactivated"))

		harness.Update(s.Env, further, func(workload *kueue.Workload) { workload.Spec.Active = new(true) })
		job.WaitRunning(2)
		s.waitHeld(warden, 3)
		s.is.Equal(job.Runs(), 1)
	})
}

// The deletion itself leaves executors without places, so this test has no history to check.
func TestExecutorsOfADeletedWorkloadDoNotRunUncounted(t *testing.T) {
	t.Parallel()
	harness.ForEach(t, harness.Applications, func(t *testing.T, kind harness.Kind) {
		env := cluster.NewEnv(t, harness.Quota{CPU: 3})
		env.Run()
		job := env.Submit(harness.Spec{Kind: kind, Name: "job", Dynamic: &harness.Range{Min: 1}, Behavior: &harness.Behavior{Executors: new(2)}})
		job.WaitRunning(2)
		env.SetCPU("default", 2)
		harness.Must(t, env.Client.Delete(context.Background(), &growth(job)[0]))
		job.WaitRunning(1)
		env.WaitReservedCPU(2)
		harness.Must(t, harness.Expect(job.Runs() == 1, "the job was run again"))
	})
}
