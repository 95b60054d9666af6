package elastic

import (
	"context"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kueueconfig "sigs.k8s.io/kueue/apis/config/v1beta2"
	kueue "sigs.k8s.io/kueue/apis/kueue/v1beta2"

	"github.com/sparkwarden/sparkwarden/test/controlplane"
	"github.com/sparkwarden/sparkwarden/test/harness"
)

func TestReleaseInPlaceKeepsTheQueuePosition(t *testing.T) {
	play(t, harness.Kinds, harness.Quota{CPU: 3}, func(s *scene) {
		victim, later, kept := s.preemptWithAJobBehind(inPlace)
		victim.WaitRunning(2)
		s.is.True(kept)
		s.is.Equal(later.Runs(), 0)
		victim.WaitWorkload(kueue.WorkloadPodsReady)
	})
}

func TestRecreateLosesTheQueuePosition(t *testing.T) {
	play(t, []harness.Kind{harness.KubeflowApplication}, harness.Quota{CPU: 3}, func(s *scene) {
		victim, later, kept := s.preemptWithAJobBehind(recreate)
		later.WaitRunning(2)
		s.is.True(!kept)
		s.is.Equal(victim.Runs(), 1)
	})
}

// preemptWithAJobBehind ends with the preemptor gone and room for one of the two others.
func (s *scene) preemptWithAJobBehind(release string) (victim, later *harness.Job, sameWorkload bool) {
	s.Run(release)
	victim = s.submit(harness.Spec{Name: "victim"})
	victim.WaitRunning(2)
	first := victim.Workload()
	s.waitForALaterSecond(first.CreationTimestamp)
	later = s.submit(harness.Spec{Name: "later"})
	s.waitForALaterSecond(later.WaitWorkload().CreationTimestamp)

	urgent := s.submit(harness.Spec{Name: "urgent", Priority: harness.HighPriority})
	urgent.WaitRunning(2)
	waiting := victim.WaitWorkloadThat("waits", func(workload *kueue.Workload) bool { return workload.Status.Admission == nil })
	urgent.Succeed()
	return victim, later, waiting.UID == first.UID
}

func TestReleaseInPlaceOfADeactivatedWorkload(t *testing.T) {
	play(t, harness.Kinds, harness.Quota{CPU: 3}, func(s *scene) {
		warden := s.Run(inPlace)
		job := s.submit(harness.Spec{Name: "job"})
		job.WaitRunning(2)
		first := job.Workload()
		job.SetActive(false)
		job.WaitWorkloadThat("has no reservation", func(workload *kueue.Workload) bool { return workload.Status.Admission == nil })
		s.waitHeld(warden, 0)

		job.SetActive(true)
		job.WaitRunning(2)
		s.is.Equal(job.Workload().UID, first.UID)
		s.waitHeld(warden, 3)
	})
}

// evictUnreadyJobs restarts Kueue with a short PodsReady timeout, so its callers
// cannot run in parallel. The result undoes that.
func evictUnreadyJobs(t *testing.T, strategy kueueconfig.RequeuingStrategy) (undo func()) {
	harness.Must(t, cluster.ReconfigureKueue(t.Context(), controlplane.KueueOptions{WaitForPodsReady: &kueueconfig.WaitForPodsReady{
		Timeout: metav1.Duration{Duration: 3 * time.Second}, BlockAdmission: new(false), RequeuingStrategy: &strategy,
	}}))
	undone := false
	undo = func() {
		if !undone {
			undone = true
			harness.Must(t, cluster.ReconfigureKueue(context.Background(), controlplane.KueueOptions{}))
		}
	}
	t.Cleanup(undo)
	return undo
}

// submitUnready submits a job of each kind, whose pods never become ready.
func (s *scene) submitUnready() (jobs []*harness.Job) {
	for _, kind := range harness.Kinds {
		jobs = append(jobs, s.Submit(harness.Spec{Kind: kind, Name: kind.Name, Behavior: &harness.Behavior{Unready: true}}))
	}
	return jobs
}

func TestBackoffHoldsNoQuota(t *testing.T) {
	elastic := newScene(t, harness.KubeflowApplication, harness.Quota{CPU: 9})
	warden := elastic.Run()
	job := elastic.grown(harness.Spec{}, 1)
	job.WaitWorkload(kueue.WorkloadPodsReady)
	evictUnreadyJobs(t, kueueconfig.RequeuingStrategy{BackoffBaseSeconds: new(int32(3600))})

	// Further executors that find no node back off alone.
	job.Steer(func(behavior *harness.Behavior) { behavior.Unscheduled = true })
	job.Scale(4)
	job.WaitEvent("KueueEvicted", "fewer executors")
	elastic.waitGated(job, 3)
	elastic.waitHeld(warden, 2)
	job.WaitRunning(1)
	elastic.is.True(strings.Contains(job.Status().Detail, "3 gated: backing off until"))

	for name, release := range map[string]string{"recreate": recreate, "in-place": inPlace} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newScene(t, harness.Kind{}, harness.Quota{CPU: 9})
			warden := s.Run(release)
			jobs := s.submitUnready()
			warden.WaitMetric(3, "sparkwarden_jobs", "state=backoff")
			s.waitHeld(warden, 0)
			s.is.Equal(len(warden.Metrics().Select("sparkwarden_evicted_quota_hold_seconds")), 0)
			for _, job := range jobs {
				job.WaitEvent("KueueAdmissionPending", "backing off until")
				s.is.True(job.Workload().Status.RequeueState.RequeueAt.After(time.Now())) // the backoff is kept
			}
		})
	}
}

func TestBackoffGrowsInPlaceUntilItsLimitDeactivates(t *testing.T) {
	stopEvicting := evictUnreadyJobs(t, kueueconfig.RequeuingStrategy{BackoffBaseSeconds: new(int32(3)), BackoffLimitCount: new(int32(2))})
	s := newScene(t, harness.Kind{}, harness.Quota{CPU: 9})
	warden := s.Run(inPlace)
	jobs := s.submitUnready()
	for _, job := range jobs {
		workload := job.WaitWorkloadThat("is deactivated and released", func(workload *kueue.Workload) bool {
			return !*workload.Spec.Active && workload.Status.Admission == nil
		})
		job.WaitEvent("KueueAdmissionPending", "deactivated")
		backoffs := backoffsOf(s.history.versions(workload))
		s.is.Equal(len(backoffs), 2)
		s.is.True(backoffs[2] > backoffs[1])
	}
	warden.WaitMetric(3, "sparkwarden_jobs", "state=deactivated")
	s.waitHeld(warden, 0)

	stopEvicting() // On a busy machine, healthy pods could miss the timeout too.
	for _, job := range jobs {
		job.Steer(func(behavior *harness.Behavior) { behavior.Unready = false })
		job.SetActive(true)
	}
	for _, job := range jobs {
		job.WaitRunning(2)
		job.WaitWorkload(kueue.WorkloadAdmitted, kueue.WorkloadPodsReady)
	}
	s.waitHeld(warden, 9)
}

// backoffsOf gives the length of each backoff that Kueue imposed, by its count.
func backoffsOf(versions []*kueue.Workload) map[int32]time.Duration {
	backoffs := map[int32]time.Duration{}
	for _, workload := range versions {
		state, evicted := workload.Status.RequeueState, meta.FindStatusCondition(workload.Status.Conditions, kueue.WorkloadEvicted)
		if state != nil && state.RequeueAt != nil && evicted != nil && backoffs[*state.Count] == 0 {
			backoffs[*state.Count] = state.RequeueAt.Sub(evicted.LastTransitionTime.Time)
		}
	}
	return backoffs
}

func TestBackoffLimitIsReachedUnderTheDefaultRelease(t *testing.T) {
	evictUnreadyJobs(t, kueueconfig.RequeuingStrategy{BackoffBaseSeconds: new(int32(1)), BackoffLimitCount: new(int32(2))})
	s := newScene(t, harness.Kind{}, harness.Quota{CPU: 9})
	warden := s.Run()
	jobs := s.submitUnready()
	warden.WaitMetric(3, "sparkwarden_job_stalled", "cause=deactivated-by-kueue")
	s.waitHeld(warden, 0)
	for _, job := range jobs {
		s.is.True(job.Runs() <= 3) // the first run, and two more
	}
}
