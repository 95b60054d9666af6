package main

import (
	"context"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kueue "sigs.k8s.io/kueue/apis/kueue/v1beta2"

	"github.com/sparkwarden/sparkwarden/test/controlplane"
	"github.com/sparkwarden/sparkwarden/test/harness"
)

const (
	bigSamples = 21
	// sweepInterval is Sparkwarden's default.
	sweepInterval = 10 * time.Minute
	sweepOften    = "SPARKWARDEN_FULL_READ_INTERVAL=30s"
	sweeping      = "msg=sweeping resource=poddisruptionbudgets"
	idleWindow    = 20 * time.Second
)

// bigCluster has a namespace for each situation.
type bigCluster struct {
	*harness.Cluster
	running, elastic, finished, queued *crowd
	probes                             *probe
}

func newBigCluster(t harness.T) *bigCluster {
	b := &bigCluster{Cluster: harness.Start(t, harness.Options{ControlPlane: controlplane.Options{}})}
	b.running = runningCrowd(newEnv(t, b.Cluster))
	b.elastic = newCrowd(newEnv(t, b.Cluster), harness.Spec{Dynamic: &harness.Range{Min: 1}, Behavior: &harness.Behavior{Executors: new(4)}}, func(c *crowd) {
		c.model.WaitRunning(4)
		c.model.WaitWorkload(kueue.WorkloadPodsReady)
	})
	b.finished = newCrowd(newEnv(t, b.Cluster), harness.Spec{}, func(c *crowd) {
		c.model.WaitRunning(2)
		c.model.Succeed()
		c.model.WaitWorkload(kueue.WorkloadFinished)
	})
	full := newEnv(t, b.Cluster)
	full.SetCPU("default", 3)
	(&probe{Env: full}).runOne()
	b.queued = newCrowd(full, harness.Spec{}, func(c *crowd) { c.model.WaitEvent("KueueAdmissionPending", "insufficient") })
	// The digest of the model's pods would make each copy's Workload out of date.
	harness.Update(full, &b.queued.model.Workloads()[0], func(w *kueue.Workload) { delete(w.Annotations, "sparkwarden.io/shape") })
	stopControllers(b.Cluster)
	b.running.enlargePods()
	return b
}

func (p *probe) runOne() {
	defer p.Run().Kill()
	p.start(nil)
}

func (b *bigCluster) growTo(t harness.T, o options, share float64) {
	began := time.Now()
	for crowd, jobs := range map[*crowd]float64{b.running: 4900, b.elastic: 100, b.finished: 5000, b.queued: 2000} {
		crowd.growTo(o.scaled(int(jobs * share)))
	}
	waitUntilQuiet(t, b.Kueue)
	t.Logf("(growing the cluster took %s)", time.Since(began).Round(time.Second))
}

// big measures a cluster of 5,000 running, 5,000 finished and 2,000 queued jobs.
func big(t harness.T, o options) []section {
	b := newBigCluster(t)
	b.probes = &probe{Env: b.running.Env}
	answer := func(t harness.T) latencies {
		atRest(t, b.Run(t))
		return b.probes.all(bigSamples)
	}
	empty := within(t, answer)

	b.growTo(t, o, 0.1)
	small := within(t, b.peakMemory)
	b.growTo(t, o, 1)
	measure := func(t harness.T) []section {
		large := within(t, b.peakMemory)
		memory := section{title: "Peak memory, over two full reads"}
		memory.note("a tenth of the big cluster", "%.0f MiB", small)
		memory.atMost("the big cluster", large, 200, "%.0f MiB")
		memory.atMost("ratio", large/small, 10, "%.1f x")
		return []section{within(t, b.idleCost), compareWaits(empty, within(t, answer)), memory}
	}
	if o.keep {
		keep(t, b.Cluster, measure)
	}
	return measure(t)
}

func compareWaits(empty, crowded latencies) section {
	waits := section{title: "Waits in the big cluster, over those in an empty one"}
	for _, row := range []struct {
		name        string
		empty, full samples
	}{{"start", empty.start, crowded.start}, {"eviction", empty.eviction, crowded.eviction}, {"gate", empty.gate, crowded.gate}} {
		waits.note(row.name+", empty", "%s", row.empty)
		waits.note(row.name+", big", "%s", row.full)
		waits.atMost(row.name, ratio(row.full.median(), row.empty.median()), 2, "%.2f x")
	}
	return waits
}

// atRest waits until the process has had its first pass, and has nothing left to do.
func atRest(t harness.T, warden *harness.Sparkwarden) {
	harness.EventuallyWithin(t, 10*time.Minute, "the first pass", func() error {
		status, body := warden.Get("/readyz")
		return harness.Expect(status == 200, "%s", body)
	})
	waitUntilQuiet(t, warden.Process)
}

func waitUntilQuiet(t harness.T, process *controlplane.Process) {
	const window = 3 * time.Second
	harness.EventuallyWithin(t, 15*time.Minute, "a process to come to rest", func() error {
		used := costOf(t, process, window).cpu
		return harness.Expect(used < window.Seconds()/20, "it used %.2f s of CPU in %s", used, window)
	})
}

// logPasses lets a pass be seen without a scrape, which would cost more than idling does.
const logPasses = "SPARKWARDEN_LOG_LEVEL=debug"

// waitLogged waits until the log has that many more of a text.
func waitLogged(t harness.T, warden *harness.Sparkwarden, text string, more int, after func()) {
	want := strings.Count(warden.Log(), text) + more
	after()
	harness.EventuallyWithin(t, 10*time.Minute, text, func() error {
		return harness.Expect(strings.Count(warden.Log(), text) >= want, "the log lacks it")
	})
}

func (b *bigCluster) peakMemory(t harness.T) float64 {
	warden := b.Run(t, logPasses)
	atRest(t, warden)
	warden.Metrics()
	b.fullRead(t, warden)
	warden.Metrics()
	return peakMiB(t, warden.Process)
}

// fullRead brings one about, by adding a priority class, and gives its cost.
func (b *bigCluster) fullRead(t harness.T, warden *harness.Sparkwarden) cost {
	before := usage(t, warden.Process)
	waitLogged(t, warden, "full=true", 1, func() {
		harness.Must(t, b.Client.Create(context.Background(), &kueue.WorkloadPriorityClass{ObjectMeta: metav1.ObjectMeta{GenerateName: "unused-"}}))
	})
	waitUntilQuiet(t, warden.Process)
	return usage(t, warden.Process).minus(before)
}

// idleCost compares a minute at rest, with its share of a sweep, to one full read.
func (b *bigCluster) idleCost(t harness.T) section {
	warden := b.Run(t, logPasses)
	atRest(t, warden)
	full, between := b.fullRead(t, warden), costOf(t, warden.Process, idleWindow)
	warden.Kill()

	warden = b.Run(t, logPasses, sweepOften)
	atRest(t, warden)
	waitLogged(t, warden, sweeping, 1, func() {})
	waitUntilQuiet(t, warden.Process)
	before := usage(t, warden.Process)
	waitLogged(t, warden, sweeping, 1, func() {})
	waitUntilQuiet(t, warden.Process)
	sweep := usage(t, warden.Process).minus(before)
	minute := cost{sweep.cpu/sweepInterval.Minutes() + between.cpu/idleWindow.Minutes(), sweep.megabytes/sweepInterval.Minutes() + between.megabytes/idleWindow.Minutes()}

	s := section{title: "The idle big cluster"}
	s.note("a full read", "%s", full)
	s.note("a sweep", "%s", sweep)
	s.note("a minute, sweeps included", "%s", minute)
	s.atMost("its bytes over a full read's", minute.megabytes/full.megabytes, 0.05, "%.3f x")

	var starts samples
	for sweeps := strings.Count(warden.Log(), sweeping); strings.Count(warden.Log(), sweeping) == sweeps; {
		starts = append(starts, b.probes.starts(1)...)
	}
	starts = append(starts, b.probes.starts(20)...) // The sweep has only begun.
	s.note("starts across a sweep", "%s", starts)
	s.atMost("the slowest, above the median", (slices.Max(starts) - starts.median()).Seconds(), 0.5, "%.2f s")
	return s
}
