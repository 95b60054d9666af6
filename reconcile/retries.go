package reconcile

import (
	"errors"
	"maps"
	"sync"
	"time"

	"k8s.io/client-go/util/flowcontrol"

	"github.com/sparkwarden/sparkwarden/reconcile/cluster"
	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/plan"
	"github.com/sparkwarden/sparkwarden/reconcile/rules"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

const (
	firstDelay, longestDelay = 100 * time.Millisecond, 5 * time.Second
	// spacing lengthens the delay where a namespace has so many failing jobs that they would be tried more often than that.
	spacing = 100 * time.Millisecond
)

// retries holds back the writes of a job that failed when they were last tried, until they or their objects change.
type retries struct {
	delays *flowcontrol.Backoff

	mu     sync.Mutex
	failed map[spark.Key]*attempt
	// tried has the attempts of the pass under way.
	tried map[spark.Key]*attempt
}

// attempt is one job's writes.
type attempt struct {
	id      string
	failed  bool
	refused int
	retryAt time.Time
}

func newRetries() *retries {
	return &retries{delays: flowcontrol.NewBackOff(firstDelay, longestDelay), failed: map[spark.Key]*attempt{}}
}

func idOf(chain *plan.Chain) string {
	parts := []string{chain.Job.Namespace, chain.Job.Name}
	for _, write := range chain.Writes {
		// A new object is known only by its body, but an event's has the time in it.
		if parts = append(parts, string(write.Verb), write.Name, write.ResourceVersion); write.Verb == rules.Create && write.Type != snapshot.EventType {
			parts = append(parts, string(write.Body))
		}
		if write.Guard != nil {
			parts = append(parts, write.Guard.ResourceVersion)
		}
	}
	return kube.Digest(parts...)
}

// sift drops the chains that must wait, and forgets the failures of jobs that were read and no longer have those writes.
func (r *retries) sift(chains []plan.Chain, s *snapshot.Snapshot) (ready []plan.Chain) {
	r.tried = map[spark.Key]*attempt{}
	waiting := map[spark.Key]bool{}
	for _, chain := range chains {
		id := idOf(&chain)
		if last := r.failed[chain.Job]; last != nil && last.id == id && time.Now().Before(last.retryAt) {
			waiting[chain.Job] = true
		} else {
			ready, r.tried[chain.Job] = append(ready, chain), &attempt{id: id}
		}
	}
	maps.DeleteFunc(r.failed, func(job spark.Key, _ *attempt) bool {
		return !waiting[job] && r.tried[job] == nil && s.Covers(snapshot.SubjectOfJob(job))
	})
	return ready
}

func (r *retries) note(write *rules.Write, err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	a := r.tried[write.Job]
	if delete(r.failed, write.Job); a != nil && err != nil {
		if a.failed = true; !errors.Is(err, cluster.ErrRaced) {
			a.refused++
		}
	}
}

// conclude gives the time at which each job with a failed write may be tried again.
func (r *retries) conclude() map[spark.Key]time.Time {
	now, crowd, times := time.Now(), map[string]time.Duration{}, map[spark.Key]time.Time{}
	maps.DeleteFunc(r.tried, func(_ spark.Key, a *attempt) bool { return !a.failed })
	maps.Copy(r.failed, r.tried)
	for job, a := range r.failed {
		if a.refused > 0 {
			crowd[job.Namespace] += spacing
		}
	}
	for job, a := range r.failed {
		if a.retryAt.IsZero() {
			r.delays.Next(a.id, now)
			a.retryAt = now.Add(max(r.delays.Get(a.id), crowd[job.Namespace]))
		}
		if a.retryAt.After(now) {
			times[job] = a.retryAt
		}
	}
	r.delays.GC()
	return times
}

// refused counts the writes that were refused when last tried, and are still wanted.
func (r *retries) refused() (count int) {
	for _, a := range r.failed {
		count += a.refused
	}
	return count
}
