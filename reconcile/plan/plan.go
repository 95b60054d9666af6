// Package plan decides what one pass does. It has no client, clock or log, and changes nothing it is given.
// The rules are in rules.go, in the order in which they apply.
package plan

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/sparkwarden/sparkwarden/reconcile/budget"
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
	DefaultBudgets     map[spark.Role]budget.Policy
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
	now      time.Time
	wants    map[snapshot.Source]bool
	policies map[string]budget.Policy
	result   Result
}

// Plan works out one pass. The same input gives the same result, in whatever order the snapshot lists things.
func Plan(s *snapshot.Snapshot, settings Settings, now time.Time) Result {
	p := &planner{index: newIndex(s), snapshot: s, settings: settings, now: now.UTC(), wants: map[snapshot.Source]bool{}, policies: map[string]budget.Policy{}}
	p.result.Jobs = make([]JobState, 0, len(s.Jobs))
	for _, job := range slices.SortedFunc(slices.Values(s.Jobs), compareJobs) {
		p.planJob(job)
	}
	p.describeOrphans()
	p.describeVolcano()
	slices.SortStableFunc(p.result.Chains, compareChains)
	p.result.Wants = slices.SortedFunc(maps.Keys(p.wants), compareSources)
	return p.result
}

func (p *planner) planJob(job *spark.Job) {
	j := p.newJobPlan(job)
	j.applyFirst(rules)
	j.protect()
	j.describeWorkloads()
	p.result.Jobs = append(p.result.Jobs, j.state)
	if len(j.chain.Actions) > 0 {
		p.result.Chains = append(p.result.Chains, j.chain)
	}
}

// knows reports whether a source was read, and asks for it if not.
func (p *planner) knows(source snapshot.Source) bool {
	if p.snapshot.Has(source) {
		return true
	}
	p.wants[source] = true
	return false
}

func (p *planner) live(pod *spark.Pod) bool { return pod.Live(p.now, p.settings.TerminatingTimeout) }

func compareJobs(a, b *spark.Job) int {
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
