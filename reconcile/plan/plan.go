// Package plan decides what one pass does. It has no client, clock or log, and changes nothing it is given.
// It gathers the facts about each job, hands them to the rules, and turns their decisions into actions.
package plan

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/rules"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
	"github.com/sparkwarden/sparkwarden/reconcile/volcano"
)

// Settings are the choices that the rules depend on.
type Settings struct {
	// Kinds are the kinds to queue. The others still get budgets and metrics.
	Kinds []*spark.Kind
	// ReleaseInPlace clears an evicted Workload's reservation, instead of deleting the Workload.
	ReleaseInPlace     bool
	StrayGrace         time.Duration
	TerminatingTimeout time.Duration
	// MaxGrace and DrainTimeout are zero for no limit.
	MaxGrace, DrainTimeout time.Duration
	DefaultPDBs            map[spark.Role]kube.PDBPolicy
	// CopyLabels are the keys of the labels that a job's Workloads get from it.
	CopyLabels []string
}

// Result is what to write, and what there is to tell.
type Result struct {
	// Chains has the actions of each job that has any, most urgent first.
	Chains []Chain
	// LookAgain has the subjects that are no job yet, and when they may be.
	LookAgain map[spark.Key]time.Time
	// Wants lists what the rules needed and the snapshot lacked. What depends on it was not planned.
	Wants []snapshot.Source
	// Patience is how long after a write it is worth looking for another controller's answer.
	Patience time.Duration

	Jobs    []JobState
	Quota   []HeldQuota
	Waits   []Wait
	Volcano []volcano.Summary
}

// Writes lists every write, each job's in order.
func (r *Result) Writes() []rules.Write {
	writes := []rules.Write{}
	for _, chain := range r.Chains {
		writes = append(writes, rules.Flatten(chain.Writes)...)
	}
	return writes
}

// planner is the state of one call of Plan.
type planner struct {
	*index
	snapshot *snapshot.Snapshot
	settings Settings
	cluster  rules.Cluster
	policies rules.PDBPolicies
	now      time.Time
	wants    map[snapshot.Source]bool
	// described has the Workloads that a job has accounted for.
	described map[*kueue.Workload]bool
	// turns counts, by LocalQueue, the drivers with unknown executors that this pass queues.
	turns  map[objectName]int
	result Result
	// keep, if set, is given each job's case.
	keep func(*Case)
}

// Plan works out one pass. The same input gives the same result, in whatever order the snapshot lists things.
func Plan(s *snapshot.Snapshot, settings Settings, now time.Time) Result {
	return newPlanner(s, settings, now).plan()
}

func (p *planner) plan() Result {
	s := p.snapshot
	p.result.Jobs = make([]JobState, 0, len(s.Jobs))
	// Resources come first, since they may take governed pods for their own.
	for _, job := range slices.SortedFunc(slices.Values(s.Jobs), compareJobs) {
		p.planJob(p.resourceFacts(job))
	}
	for _, a := range p.apps {
		if j := p.plannedApp(a); j != nil {
			p.planJob(j)
		}
	}
	if len(p.result.Jobs) > len(s.Jobs) {
		slices.SortStableFunc(p.result.Jobs, func(a, b JobState) int { return compareKeys(a.Key, b.Key) })
	}
	p.planOrphans()
	p.describeVolcano()
	slices.SortStableFunc(p.result.Chains, compareChains)
	p.result.Wants = slices.SortedFunc(maps.Keys(p.wants), compareSources)
	return p.result
}

func newPlanner(s *snapshot.Snapshot, settings Settings, now time.Time) *planner {
	return &planner{
		index: newIndex(s), snapshot: s, settings: settings, cluster: clusterFacts(s, settings), now: now.UTC(),
		turns: map[objectName]int{}, policies: rules.PDBPolicies{}, wants: map[snapshot.Source]bool{}, described: make(map[*kueue.Workload]bool, len(s.Workloads)),
	}
}

func (p *planner) planJob(j *rules.Job) {
	d := rules.Decide(j)
	protection, protected := rules.DecidePDBs(rules.PDBJob{Job: j, Effect: d.Effect, Entering: gatesLifted(d.Writes)})

	if queue := (objectName{j.Namespace, j.Queue}); j.Sizing.Unknown != "" && d.Reason == rules.WaitingForQuota && d.Stall == "" {
		p.turns[queue]++
	}
	chain := Chain{Job: j.Key, priority: d.Priority, created: j.Created}
	if d.Effect == rules.Starts {
		// The budgets go first, so that no pod is ever without one.
		p.carryOut(j, &chain, &protection, &d)
	} else {
		p.carryOut(j, &chain, &d, &protection)
	}
	if len(chain.Writes) > 0 {
		p.result.Chains = append(p.result.Chains, chain)
	}
	p.describeWorkloads(j)
	d.LookAgain = j.NextDeadline()
	p.result.Jobs = append(p.result.Jobs, stateOf(j, &d, &protection, protected))
	if p.keep != nil {
		p.keep(&Case{JobState: p.result.Jobs[len(p.result.Jobs)-1], Facts: j, Decision: d.And(protection), Writes: rules.Flatten(chain.Writes)})
	}
}

func (p *planner) want(sources ...snapshot.Source) {
	for _, source := range sources {
		if !p.snapshot.Has(source) {
			p.wants[source] = true
		}
	}
}

func compareJobs(a, b *spark.Job) int { return compareKeys(a.Key(), b.Key()) }

func compareKeys(a, b spark.Key) int {
	return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Kind.Name, b.Kind.Name))
}

// compareChains keeps Kueue's own order among equals, since Workloads queue in the order of their creation.
func compareChains(a, b Chain) int {
	return cmp.Or(cmp.Compare(b.Urgency, a.Urgency), cmp.Compare(b.priority, a.priority), a.created.Compare(b.created))
}

func compareSources(a, b snapshot.Source) int {
	kind := func(s snapshot.Source) string {
		if s.Kind == nil {
			return ""
		}
		return s.Kind.Name
	}
	return cmp.Or(cmp.Compare(a.Topic, b.Topic), cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(kind(a), kind(b)), cmp.Compare(a.Name, b.Name))
}

func (p *planner) lookAgain(subject spark.Key, at time.Time) {
	if p.result.LookAgain == nil {
		p.result.LookAgain = map[spark.Key]time.Time{}
	}
	p.result.LookAgain[subject] = at
}
