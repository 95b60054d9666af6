package main

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/sparkwarden/sparkwarden/test/controlplane"
	"github.com/sparkwarden/sparkwarden/test/harness"
)

// sharedRun is what one replay of the trace came to.
type sharedRun struct {
	name string
	// share is the part of its peak that each job is fixed at. It is zero under Sparkwarden.
	share             float64
	turnaround, waits samples
	useful, repeated  float64
}

func (r *sharedRun) meanTurnaround() time.Duration {
	var sum time.Duration
	for _, took := range r.turnaround {
		sum += took
	}
	return sum / time.Duration(len(r.turnaround))
}

func (r *sharedRun) longWait() time.Duration {
	return slices.Sorted(slices.Values(r.waits))[len(r.waits)*95/100]
}

// shared has three teams of one cohort submit the trace. The sides run at once. The peer's two runs share a control plane, each with a cohort of its own.
func shared(t harness.T, o options) []section {
	trace := drawTrace(o.scaled(traceJobs))
	ours, atPeak, atHalf := &sharedRun{name: "Sparkwarden"}, &sharedRun{name: "Kueue's integration, at the peak", share: 1}, &sharedRun{name: "Kueue's integration, at half", share: 0.5}
	sides := [][]*sharedRun{{ours}, {atPeak, atHalf}}
	inParallel(len(sides), func(side int) {
		runs := sides[side]
		within(t, func(t harness.T) struct{} {
			cluster := harness.Start(t, harness.Options{ControlPlane: controlplane.Options{Kueue: controlplane.KueueOptions{SparkIntegration: runs[0] != ours}}})
			if runs[0] == ours {
				cluster.Run(t)
			}
			inParallel(len(runs), func(i int) { runs[i].replay(t, cluster, fmt.Sprint("cohort-", i), trace) })
			return struct{}{}
		})
	})
	s := section{title: fmt.Sprintf("%d jobs of %d teams over %.0f s, in a cohort of %d CPUs", len(trace), teams, trace[len(trace)-1].arrives.Seconds(), teams*teamCPU)}
	for _, r := range []*sharedRun{ours, atPeak, atHalf} {
		s.note(r.name, "mean %.1f s to finish, 95%% start within %.1f s, %.1f%% of the quota works, %.1f%% of the work is repeated",
			r.meanTurnaround().Seconds(), r.longWait().Seconds(), 100*r.useful, 100*r.repeated)
	}
	s.atMost("time to finish, over the better peer's", ratio(ours.meanTurnaround(), min(atPeak.meanTurnaround(), atHalf.meanTurnaround())), 0.6, "%.2f x")
	s.atMost("wait to start, over the better peer's", ratio(ours.longWait(), min(atPeak.longWait(), atHalf.longWait())), 0.3, "%.2f x")
	s.atMost("quota that does no work while work waits", 100*(1-ours.useful), 15, "%.1f%%")
	s.atMost("work that is repeated", 100*ours.repeated, 5, "%.1f%%")
	return []section{s}
}

func (r *sharedRun) replay(t harness.T, cluster *harness.Cluster, cohort string, trace []tracedJob) {
	var envs []*harness.Env
	for range teams {
		envs = append(envs, cluster.NewEnv(t, harness.Quota{Cohort: cohort, CPU: teamCPU}))
	}
	ready := watchReady(t, cluster)
	var live []*progress
	var waited, worked, work, repeated time.Duration
	began := time.Now()
	last := began
	for next := 0; next < len(trace) || len(live) > 0; {
		time.Sleep(50 * time.Millisecond)
		now, pods := time.Now(), ready()
		harness.Must(t, harness.Expect(now.Sub(began) < time.Hour, "%s: %d jobs never finish", r.name, len(live)))
		working, anyWaits := 0, false
		for _, p := range live {
			count, waits := p.advance(now, now.Sub(last), pods[p.JobID])
			working, anyWaits = working+count, anyWaits || waits
			if !p.finished.IsZero() {
				r.turnaround, r.waits = append(r.turnaround, now.Sub(p.submitted)), append(r.waits, p.started.Sub(p.submitted))
				work, repeated = work+p.done, repeated+p.repeated
				go p.finish(cluster)
			} else if p.rescale(now) {
				p.Scale(p.wanted)
			}
		}
		if anyWaits {
			waited, worked = waited+now.Sub(last), worked+time.Duration(working)*now.Sub(last)
		}
		live, last = slices.DeleteFunc(live, func(p *progress) bool { return !p.finished.IsZero() }), now
		for ; next < len(trace) && trace[next].arrives <= now.Sub(began); next++ {
			live = append(live, r.submit(envs[trace[next].team], fmt.Sprint("job-", next), trace[next]))
		}
	}
	r.useful, r.repeated = ratio(worked, waited*teams*teamCPU), ratio(repeated, work)
}

func (r *sharedRun) submit(env *harness.Env, name string, job tracedJob) *progress {
	p := &progress{tracedJob: job, elastic: r.share == 0 && !job.fixed, submitted: time.Now(), wanted: 1}
	spec := harness.Spec{Kind: harness.KubeflowApplication, Name: name, Executors: int(math.Ceil(cmp.Or(r.share, 1) * float64(job.peak)))}
	// Kueue's integration counts no CPU for cores alone, and would run without a quota.
	spec.Edit = func(job *unstructured.Unstructured) {
		harness.Set(job, "1", "spec", "driver", "coreRequest")
		harness.Set(job, "1", "spec", "executor", "coreRequest")
	}
	if p.elastic {
		spec.Dynamic = &harness.Range{Min: 1, Max: job.peak}
	}
	p.Job = env.Submit(spec)
	return p
}

// finish ends the driver. One that is preempted at that very moment is ended in its next run.
func (p *progress) finish(cluster *harness.Cluster) {
	_ = wait.PollUntilContextTimeout(context.Background(), 100*time.Millisecond, 10*time.Minute, true, func(ctx context.Context) (bool, error) {
		return cluster.StandIns.Finish(ctx, p.JobID, true) == nil, nil
	})
}
