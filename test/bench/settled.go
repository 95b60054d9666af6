package main

import (
	"fmt"
	"time"

	"github.com/sparkwarden/sparkwarden/test/controlplane"
	"github.com/sparkwarden/sparkwarden/test/harness"
)

const (
	settledJobs   = 5000
	settledPasses = 7
)

// settled is a cluster in which every job runs and nothing is left to do.
type settled struct {
	cluster *harness.Cluster
	audit   *auditLog
	jobs    int
	// fixedRequests is what a pass costs when every list fits on one page.
	fixedRequests int
}

// settledPass times passes of the real binary that read everything, and reads its peak memory.
func settledPass(t harness.T, o options) []section {
	audit, flags := newAuditLog(t)
	cluster := harness.Start(t, harness.Options{ControlPlane: controlplane.Options{APIServerFlags: flags}})
	s := &settled{cluster: cluster, audit: audit, jobs: o.scaled(settledJobs)}
	crowd := runningCrowd(newEnv(t, cluster))
	stopControllers(cluster)
	crowd.stopKueue()
	crowd.enlargePods()
	cluster.KubeflowWebhook.Kill()
	s.fixedRequests = within(t, func(t harness.T) int {
		passes := s.watchPasses(t)
		passes.next()
		_, requests := passes.next()
		return len(requests)
	})
	began := time.Now()
	crowd.growTo(s.jobs)
	t.Logf("(copying the jobs took %s)", time.Since(began).Round(time.Second))

	sections := within(t, s.measure)
	if o.keep {
		printSections(sections)
		keep(t, cluster, s.measure)
	}
	return sections
}

func (s *settled) measure(t harness.T) []section {
	passes, peer := s.watchPasses(t), newFetcher(t, s.cluster.Shipped)
	var ours, theirs samples
	var last fetched
	var writes, mostRequests int
	for range settledPasses {
		took, requests := passes.next()
		// This falls in the pause after the pass.
		last = peer.fetch(requests)
		ours, theirs = append(ours, took), append(theirs, last.took)
		mostRequests = max(mostRequests, len(requests))
		for _, r := range requests {
			if r.Verb != "get" && r.Verb != "list" {
				writes++
			}
		}
	}
	metrics := passes.warden.Metrics()
	if running := metrics.Sum("sparkwarden_jobs", "state=running"); running != float64(s.jobs) {
		t.Fatalf("the passes saw %v running jobs of %d:\n%s", running, s.jobs, passes.warden.Tail(20))
	}

	pass := section{title: fmt.Sprintf("A settled pass over %d jobs, %d budgets and %d pods", s.jobs, 2*s.jobs, (1+crowdExecutors)*s.jobs)}
	pass.note("Sparkwarden", "%s; %.3g s of its own CPU a pass", ours, metrics.Sum("process_cpu_seconds_total")/settledPasses)
	pass.note("fetch and discard", "%s; %d pages, %.1f MB", theirs, last.pages, float64(last.bytes)/1e6)
	pass.note("requests with one job", "%d", s.fixedRequests)
	pass.atMost("ratio", ratio(ours.median(), theirs.median()), 2, "%.2f x")
	pass.atMost("writes", float64(writes), 0, "%.0f")
	pass.atMost("requests a pass", float64(mostRequests), float64(s.fixedRequests+last.pages-len(fetchedLists)), "%.0f")

	memory := section{title: "Peak memory in those passes"}
	memory.atMost("Sparkwarden", peakMiB(t, passes.warden.Process), 100, "%.1f MiB")
	return []section{pass, memory}
}

func peakMiB(t harness.T, process *controlplane.Process) float64 {
	peak, err := process.Memory("VmHWM")
	harness.Must(t, err)
	return float64(peak) / (1 << 20)
}

// passWatcher follows a new instance from pass to pass.
type passWatcher struct {
	t              harness.T
	warden         *harness.Sparkwarden
	audit          *auditLog
	count, seconds float64
}

func (s *settled) watchPasses(t harness.T) *passWatcher {
	s.audit.skip()
	return &passWatcher{t: t, warden: s.cluster.Run(t, "SPARKWARDEN_FULL_READ_INTERVAL=0"), audit: s.audit}
}

// next waits for the end of a pass, and returns its own timing of it and what the API server saw of it.
func (w *passWatcher) next() (time.Duration, []request) { return w.wait(), w.audit.take() }

func (w *passWatcher) wait() time.Duration {
	var metrics harness.Metrics
	harness.EventuallyWithin(w.t, 5*time.Minute, "a pass to end", func() error {
		metrics = w.warden.Metrics()
		return harness.Expect(metrics.Sum("sparkwarden_pass_duration_seconds_count") > w.count, "none has")
	})
	count, seconds := metrics.Sum("sparkwarden_pass_duration_seconds_count"), metrics.Sum("sparkwarden_pass_duration_seconds_sum")
	mean := (seconds - w.seconds) / (count - w.count) // Passes that write follow each other at once.
	w.count, w.seconds = count, seconds
	return time.Duration(mean * float64(time.Second))
}
