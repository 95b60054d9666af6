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
	DefaultBudgets     map[spark.Role]kube.PDBPolicy
	// CopyLabels are the keys of the labels that a job's Workloads get from it.
	CopyLabels []string
}

// Result is what to write, and what there is to tell.
type Result struct {
	// Chains has the actions of each job that has any, most urgent first.
	Chains []Chain
	// Wants lists what the rules needed and the snapshot lacked. What depends on it was not planned.
	Wants []snapshot.Source
	// Patience is how long after a write it is worth looking for another controller's answer.
	Patience time.Duration

	Jobs       []JobState
	Holds      []Hold
	Admissions []Admission
	Volcano    []volcano.Summary
}

// Actions lists every action, each job's in order.
func (r *Result) Actions() []Action {
	actions := []Action{}
	for _, chain := range r.Chains {
		actions = append(actions, chain.Actions...)
	}
	return actions
}

// planner is the state of one call of Plan.
type planner struct {
	*index
	snapshot *snapshot.Snapshot
	settings Settings
	cluster  rules.Cluster
	policies rules.PDBPolicies
	records  spark.Records
	wants    map[snapshot.Source]bool
	// described has the Workloads that a job has accounted for.
	described map[*kueue.Workload]bool
	// turns has, by LocalQueue, the drivers with unknown executors that this pass queues.
	turns  map[objectName][]spark.Key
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
	for gather := range p.jobs {
		if j := gather(); j != nil {
			p.planJob(j)
		}
	}
	if len(p.result.Jobs) > len(s.Jobs) {
		slices.SortStableFunc(p.result.Jobs, func(a, b JobState) int { return compareKeys(a.Key, b.Key) })
	}
	p.describeOrphans()
	p.describeVolcano()
	slices.SortStableFunc(p.result.Chains, compareChains)
	p.result.Wants = slices.SortedFunc(maps.Keys(p.wants), compareSources)
	return p.result
}

func newPlanner(s *snapshot.Snapshot, settings Settings, now time.Time) *planner {
	return &planner{
		index: newIndex(s), snapshot: s, settings: settings, cluster: clusterFacts(s, settings, now.UTC()),
		turns: map[objectName][]spark.Key{}, policies: rules.PDBPolicies{}, wants: map[snapshot.Source]bool{}, described: make(map[*kueue.Workload]bool, len(s.Workloads)),
	}
}

// jobs yields a way to gather each job's facts, which gives nil for one that is not to be planned.
// Resources come first, since they may take governed pods for their own.
func (p *planner) jobs(yield func(gather func() *rules.Job) bool) {
	for _, job := range slices.SortedFunc(slices.Values(p.snapshot.Jobs), compareJobs) {
		if !yield(func() *rules.Job { return p.resourceFacts(job) }) {
			return
		}
	}
	for _, a := range p.apps {
		if !yield(func() *rules.Job { return p.plannedApp(a) }) {
			return
		}
	}
}

func (p *planner) planJob(j *rules.Job) {
	d := rules.Decide(j)
	protection, protected := rules.DecidePDBs(rules.PDBJob{Job: j, Effect: d.Effect, Entering: gatesLifted(d.Writes), Policies: p.policies})

	if queue := (objectName{j.Namespace, j.Queue}); j.Sizing.Unknown != "" && d.Reason == rules.WaitingForQuota && d.Stall == "" && !slices.Contains(p.turns[queue], j.Key) {
		p.turns[queue] = append(p.turns[queue], j.Key)
	}
	chain := Chain{priority: d.Priority, created: j.Created}
	if d.Effect == rules.Starts {
		// The budgets go first, so that no pod is ever without one.
		p.carryOut(j, &chain, &protection, &d)
	} else {
		p.carryOut(j, &chain, &d, &protection)
	}
	if len(chain.Actions) > 0 {
		p.result.Chains = append(p.result.Chains, chain)
	}
	p.result.Jobs = append(p.result.Jobs, stateOf(j, &d, protected))
	p.describeWorkloads(j)
	if p.keep != nil {
		p.keep(&Case{stateOf(j, &d, protected), j, d.And(protection), chain.Actions})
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
