package soak

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	kueue "sigs.k8s.io/kueue/apis/kueue/v1beta2"

	"github.com/sparkwarden/sparkwarden/test/harness"
	"github.com/sparkwarden/sparkwarden/test/standin"
)

const managedBy = "app.kubernetes.io/managed-by"

// size says how long a soak is. In each round every disturbance comes once, with a wave of new jobs.
type size struct {
	rounds, wave int
	// share is the quota in CPUs that each kind's victim takes. Together they fill the queue.
	share int
	// episode is the least time that a disturbance and its aftermath last.
	episode time.Duration
}

var sizes = map[string]size{
	"":     {rounds: 1, wave: 3, share: 4, episode: 3 * time.Second},
	"full": {rounds: 3, wave: 12, share: 10, episode: 10 * time.Second},
}

type soak struct {
	size
	t        *testing.T
	env      *harness.Env
	random   *rand.Rand
	seen     *tally
	weather  *weather
	ledger   *ledger
	governed *governed
	// jobs are those of the current round, and serial counts them all.
	jobs   []string
	serial int
}

// TestSoak is not parallel, since it restarts the control plane. SPARKWARDEN_SOAK=full makes it long.
// SPARKWARDEN_SOAK_SEED chooses the jobs and the disturbances, though not how the processes interleave.
func TestSoak(t *testing.T) {
	size, known := sizes[os.Getenv("SPARKWARDEN_SOAK")]
	if !known {
		t.Fatalf("SPARKWARDEN_SOAK must be full or empty")
	}
	seed := uint64(1)
	if text := os.Getenv("SPARKWARDEN_SOAK_SEED"); text != "" {
		var err error
		seed, err = strconv.ParseUint(text, 10, 64)
		harness.Must(t, err)
	}
	t.Logf("SPARKWARDEN_SOAK_SEED=%d", seed)
	s := &soak{size: size, t: t, random: rand.New(rand.NewPCG(seed, 0)), seen: &tally{counts: map[string]int{}}}
	s.env = cluster.NewEnv(t, harness.Quota{CPU: len(harness.Kinds) * size.share})
	s.weather, s.ledger = &weather{seen: s.seen, random: s.fork()}, newLedger(t, s.seen)
	s.governed = newGoverned(t, s.seen, s.fork())
	defer s.report()

	veteran := cluster.Run(t, settings(proxy(t, s.weather.handle))...)
	fresh := footprintOf(t, veteran)
	t.Logf("at the start: %s", fresh)
	for round := range size.rounds {
		s.storm(round)
		s.drain()
		veteran.WaitPasses(2) // Time to do something wrong to a finished job.
		s.ledger.audit(s.jobs)
		s.governed.audit()
		s.clear()
		used := footprintOf(t, veteran)
		t.Logf("after %d jobs: %s", s.serial, used)
		if err := used.flatSince(fresh); err != nil {
			t.Error(err)
		}
	}

	// Each fault was waited for in its episode. These had to come about in passing.
	for _, what := range []string{
		"kills at a random time", "kills amid writes", "writes by a second run", "writes by a second once",
		"preempted Workloads", "stops of a started job", "Workloads for further executors", "budgets",
		"submissions that succeeded", "submissions ended by a preemption",
	} {
		if s.seen.all()[what] == 0 {
			t.Errorf("there were no %s", what)
		}
	}
}

// fork gives another goroutine its own stream from the same seed.
func (s *soak) fork() *rand.Rand { return rand.New(rand.NewPCG(s.random.Uint64(), 0)) }

func (s *soak) submit(env *harness.Env, spec harness.Spec) *harness.Job {
	s.jobs, s.serial = append(s.jobs, spec.Name), s.serial+1
	return env.Submit(spec)
}

func (s *soak) submitWave() {
	for range s.wave {
		s.submit(s.env, randomJob(s.random, s.serial))
	}
	// A resource's pods pass the gate too, so one wave in three brings the governed namespace one.
	if s.random.IntN(3) == 0 {
		s.submit(s.governed.env, randomJob(s.random, s.serial))
	}
	s.governed.submitWave(s.wave / 3)
}

// storm fills the queue, and then sends in new jobs while everything goes wrong.
func (s *soak) storm(round int) {
	var victims []*harness.Job
	for _, kind := range harness.Kinds {
		victims = append(victims, s.submit(s.env, victim(kind, s.serial, s.share)))
	}
	s.governed.squat()
	for _, job := range victims {
		job.WaitRunning(s.share - 1)
	}
	defer rival{command: "run", killChance: 1, random: s.fork()}.run(s.t, s.weather)()
	defer rival{command: "once", killChance: 0.3, random: s.fork()}.run(s.t, s.weather)()

	disturbances := []func(){s.restartAPIServer, s.restartKueue}
	refused := []string{"workloads", "pods", "sparkapplications"}
	for _, f := range faults(refused[round%len(refused)]) {
		disturbances = append(disturbances, func() { s.inject(f) })
	}
	for _, i := range s.random.Perm(len(disturbances)) {
		over := time.After(s.episode)
		disturbances[i]()
		<-over
		s.weather.current.Store(nil)
	}
	for _, job := range victims {
		job.Steer(func(b *harness.Behavior) { b.RunFor = 2 * time.Second })
	}
	s.governed.endSquatters()
}

// inject returns once the fault has struck a few times.
func (s *soak) inject(f fault) {
	want := s.seen.all()[f.name] + 3
	s.weather.current.Store(&f)
	s.submitWave()
	harness.Eventually(s.t, f.name, func() error {
		missing := want - s.seen.all()[f.name]
		return harness.Expect(missing <= 0, "%d are missing", missing)
	})
}

func (s *soak) restartAPIServer() {
	s.submitWave()
	time.Sleep(between(s.random, 0, time.Second))
	harness.Must(s.t, cluster.StartAPIServer(s.t.Context()))
	s.governed.env.WaitGating(true) // It refuses Spark's pods until it has loaded the policies.
	s.seen.add("restarts of the API server")
}

func (s *soak) restartKueue() {
	s.submitWave()
	time.Sleep(between(s.random, 0, time.Second))
	harness.Must(s.t, cluster.StartKueue(s.t.Context()))
	s.seen.add("restarts of Kueue")
}

// drain waits, for as long as jobs keep finishing, until all have and nothing of theirs is left.
func (s *soak) drain() {
	unfinished := func() []string { return append(s.ledger.unfinished(s.jobs), s.governed.unfinished()...) }
	for left := unfinished(); len(left) > 0; {
		before := len(left)
		s.env.Eventually("another job to finish", func() error {
			left = unfinished()
			return harness.Expect(len(left) < before, "these have not: %v", left)
		})
	}
	for _, env := range []*harness.Env{s.env, s.governed.env} {
		env.Eventually("nothing to be left behind", func() error { return leftovers(env) })
		env.WaitReservedCPU(0)
	}
}

// leftovers is asked while the jobs still exist, so the garbage collector hides nothing.
func leftovers(env *harness.Env) (err error) {
	var workloads kueue.WorkloadList
	env.List(&workloads)
	for _, workload := range workloads.Items {
		err = errors.Join(err, harness.Expect(harness.Is(&workload, kueue.WorkloadFinished), "Workload %s is not finished", workload.Name))
	}
	var budgets policyv1.PodDisruptionBudgetList
	env.List(&budgets, client.MatchingLabels{managedBy: "sparkwarden"})
	for _, budget := range budgets.Items {
		err = errors.Join(err, fmt.Errorf("budget %s is still there", budget.Name))
	}
	var pods corev1.PodList
	env.List(&pods)
	for _, pod := range pods.Items {
		err = errors.Join(err, harness.Expect(!standin.Live(&pod), "pod %s lives", pod.Name))
	}
	return err
}

// clear empties the cluster, so that each footprint is taken on the same one. It does not wait for the
// garbage collector, which can be a minute behind after the API server's restart.
func (s *soak) clear() {
	for _, kind := range []client.Object{harness.KubeflowApplication.Empty(), harness.ApacheApplication.Empty(), harness.ApacheCluster.Empty(), &corev1.Pod{}, &kueue.Workload{}} {
		for _, env := range []*harness.Env{s.env, s.governed.env} {
			harness.Must(s.t, env.Client.DeleteAllOf(s.t.Context(), kind, client.InNamespace(env.Namespace)))
		}
	}
	s.jobs = nil
}

func (s *soak) report() {
	counts := s.seen.all()
	for _, what := range slices.Sorted(maps.Keys(counts)) {
		s.t.Logf("%6d %s", counts[what], what)
	}
}

// footprint is what an instance holds on to.
type footprint struct{ heapMiB, residentMiB, goroutines, files float64 }

// footprintOf takes the least of many scrapes over several garbage collections, which the scrapes bring about.
func footprintOf(t *testing.T, warden *harness.Sparkwarden) footprint {
	warden.WaitPasses(1)
	const collections = "go_gc_duration_seconds_count"
	least := footprint{math.Inf(1), math.Inf(1), math.Inf(1), math.Inf(1)}
	metrics := warden.Metrics()
	for enough := metrics.Sum(collections) + 10; metrics.Sum(collections) < enough; metrics = warden.Metrics() {
		least = footprint{
			min(least.heapMiB, metrics.Sum("go_memstats_heap_alloc_bytes")/(1<<20)), min(least.residentMiB, metrics.Sum("process_resident_memory_bytes")/(1<<20)),
			min(least.goroutines, metrics.Sum("go_goroutines")), min(least.files, metrics.Sum("process_open_fds")),
		}
	}
	return least
}

// flatSince leaves room for histograms, buffers and the program's own pages, none of which grows with the work done.
func (f footprint) flatSince(fresh footprint) error {
	flat := f.heapMiB <= fresh.heapMiB+1.5 && f.residentMiB <= fresh.residentMiB+20 && f.goroutines <= fresh.goroutines+5 && f.files <= fresh.files+5
	return harness.Expect(flat, "the long-lived instance grew from %s to %s", fresh, f)
}

func (f footprint) String() string {
	return fmt.Sprintf("%.1f MiB of live heap, %.1f MiB resident, %.0f goroutines and %.0f open files", f.heapMiB, f.residentMiB, f.goroutines, f.files)
}
