package reconcile

import (
	"errors"
	"fmt"
	"hash/crc32"
	"sync"
	"time"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/plan"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

const (
	// afterRace and afterRefusal are the first delays, which double.
	afterRace    = 25 * time.Millisecond
	afterRefusal = 250 * time.Millisecond
	// longest is the last delay, unless a namespace has so many failing writes that they would come more often than one in spacing.
	longest = 5 * time.Second
	spacing = 100 * time.Millisecond
)

// write tells attempts apart. An object that has changed makes a new one.
type write struct {
	plan.Target
	verb    plan.Verb
	version string
}

func writeOf(action *plan.Action) write {
	w := write{action.Target, action.Verb, action.ResourceVersion}
	if action.Guard != nil {
		w.version += " " + action.Guard.ResourceVersion
	}
	// An event's body has the time in it.
	if action.Verb == plan.Create && action.Type != snapshot.EventType {
		w.version = kube.Digest(string(action.Body))
	}
	return w
}

type failure struct {
	delay   time.Duration
	retryAt time.Time
	refused bool
}

// Backoff is the writes that failed when they were last tried. The zero value is ready for use.
type Backoff struct {
	mu    sync.Mutex
	byJob map[spark.Key]map[write]failure
	// failing counts the jobs in each namespace.
	failing map[string]int
}

// Sift drops the actions that must wait, and forgets the failures of planned jobs that no longer have that action.
func (b *Backoff) Sift(chains []plan.Chain, planned func(spark.Key) bool, now time.Time) []plan.Chain {
	b.mu.Lock()
	defer b.mu.Unlock()
	still, sifted := map[spark.Key]map[write]failure{}, make([]plan.Chain, 0, len(chains))
	for _, chain := range chains {
		if job := chain.Actions[0].Job; b.byJob[job] != nil {
			chain.Actions, still[job] = sift(chain.Actions, b.byJob[job], now)
		}
		if len(chain.Actions) > 0 {
			sifted = append(sifted, chain)
		}
	}
	b.failing = map[string]int{}
	for job := range b.byJob {
		if planned(job) {
			b.byJob[job] = still[job]
		}
		if len(b.byJob[job]) == 0 {
			delete(b.byJob, job)
		} else {
			b.failing[job.Namespace]++
		}
	}
	return sifted
}

func sift(actions []plan.Action, failures map[write]failure, now time.Time) (ready []plan.Action, still map[write]failure) {
	still, leadWaits := map[write]failure{}, false
	for i := range actions {
		action := &actions[i]
		last, failed := failures[writeOf(action)]
		if failed {
			still[writeOf(action)] = last
		}
		waits := now.Before(last.retryAt)
		if !action.Follows {
			leadWaits = waits
		}
		if !waits && !leadWaits {
			ready = append(ready, *action)
		}
	}
	return ready, still
}

// Note hears how an action went.
func (b *Backoff) Note(action *plan.Action, err error, now time.Time) {
	b.mu.Lock()
	defer b.mu.Unlock()
	failures := b.byJob[action.Job]
	if err == nil && failures == nil {
		return
	}
	key := writeOf(action)
	last := failures[key]
	if err == nil {
		delete(failures, key)
		return
	}
	next := failure{delay: afterRace, refused: !errors.Is(err, ErrRaced)}
	if next.refused {
		next.delay = afterRefusal
	}
	crowd := time.Duration(b.failing[action.Namespace]) * spacing
	// In a crowd the first delay is long already, or the first few rounds would fill every pass.
	next.delay = min(max(next.delay, 2*last.delay, crowd/4), max(longest, crowd))
	next.retryAt = now.Add(spread(next.delay, action, now))
	if failures == nil {
		b.add(action.Job)
	}
	b.byJob[action.Job][key] = next
}

// spread is between half of the delay and all of it. It is no random number, so that a simulated history can be replayed.
func spread(delay time.Duration, action *plan.Action, now time.Time) time.Duration {
	const steps = 1000
	step := crc32.ChecksumIEEE(fmt.Append(nil, action.Namespace, action.Name, now.UnixNano())) % steps
	return delay/2 + delay/2/steps*time.Duration(step)
}

func (b *Backoff) add(job spark.Key) {
	if b.byJob == nil {
		b.byJob, b.failing = map[spark.Key]map[write]failure{}, map[string]int{}
	}
	b.byJob[job] = map[write]failure{}
	b.failing[job.Namespace]++
}

// RetryAt is when each job's first failed write may be tried again.
func (b *Backoff) RetryAt() map[spark.Key]time.Time {
	b.mu.Lock()
	defer b.mu.Unlock()
	times := make(map[spark.Key]time.Time, len(b.byJob))
	for job, failures := range b.byJob {
		for _, failure := range failures {
			if first, found := times[job]; !found || failure.retryAt.Before(first) {
				times[job] = failure.retryAt
			}
		}
	}
	return times
}

// Refused counts the writes that were refused when last tried, and are still wanted.
func (b *Backoff) Refused() (count int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, failures := range b.byJob {
		for _, failure := range failures {
			if failure.refused {
				count++
			}
		}
	}
	return count
}
