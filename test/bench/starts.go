package main

import (
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/sparkwarden/sparkwarden/test/harness"
)

// starts notes when each Kubeflow application is first seen unsuspended.
type starts struct {
	t    harness.T
	mu   sync.Mutex
	seen map[string]bool
	last time.Time
}

func watchStarts(t harness.T, cluster *harness.Cluster) *starts {
	s := &starts{t: t, seen: map[string]bool{}}
	harness.Watch(t, cluster, harness.KubeflowApplication.Empty(), func(job *unstructured.Unstructured, _ bool) {
		s.mu.Lock()
		defer s.mu.Unlock()
		if suspended, _, _ := unstructured.NestedBool(job.Object, "spec", "suspend"); !suspended && !s.seen[job.GetName()] {
			s.seen[job.GetName()], s.last = true, time.Now()
		}
	})
	return s
}

// wait returns when that many have started, with the time of the last.
func (s *starts) wait(count int) (last time.Time) {
	harness.EventuallyWithin(s.t, 15*time.Minute, "every job to be unsuspended", func() error {
		s.mu.Lock()
		defer s.mu.Unlock()
		last = s.last
		return harness.Expect(len(s.seen) == count, "%d of %d are", len(s.seen), count)
	})
	return last
}
