package main

import (
	"slices"
	"sync"

	"github.com/sparkwarden/sparkwarden/test/harness"
)

// scope is a T with cleanups of its own, as a subtest has.
type scope struct {
	harness.T
	mu       sync.Mutex
	cleanups []func()
}

// within cleans up as soon as measure returns, so that nothing of one measurement runs during the next.
func within[R any](t harness.T, measure func(harness.T) R) R {
	s := &scope{T: t}
	t.Cleanup(s.close) // After a failure or an interrupt, measure never returns.
	defer s.close()
	return measure(s)
}

func (s *scope) Cleanup(cleanup func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.cleanups = append(s.cleanups, cleanup)
}

func (s *scope) close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, cleanup := range slices.Backward(s.cleanups) {
		cleanup()
	}
	s.cleanups = nil
}

// inParallel does count pieces of work, as many at once as keep an API server busy.
func inParallel(count int, do func(i int)) {
	work := make(chan int)
	var workers sync.WaitGroup
	for range 8 {
		workers.Go(func() {
			for i := range work {
				do(i)
			}
		})
	}
	for i := range count {
		work <- i
	}
	close(work)
	workers.Wait()
}

// newEnv has more quota than any row uses. Its jobs go with the control plane, since deleting thousands takes minutes.
func newEnv(t harness.T, cluster *harness.Cluster) *harness.Env {
	env := cluster.NewEnv(&scope{T: t}, harness.Quota{CPU: 1_000_000})
	env.T = t
	return env
}
