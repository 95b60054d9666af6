package plan

import (
	"cmp"
	"slices"
	"sort"
	"time"

	"github.com/sparkwarden/sparkwarden/reconcile/rules"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

// longestPoll is the most time between two looks for something whose arrival nobody announces.
const longestPoll = 30 * time.Second

// outline is what matters of a job's plan at one time.
type outline struct {
	planned, acts              bool
	state                      State
	stalled                    string
	gated, excess, preemptions int
}

// Forecast lists the jobs that need nothing now, and whose plans will change within the horizon though no object does.
// It gives the time of each change, which it finds by planning the job for later times. So no rule need declare its deadlines.
// The result must be the snapshot's plan for now.
func Forecast(s *snapshot.Snapshot, settings Settings, result *Result, now time.Time, horizon time.Duration) map[spark.Key]time.Time {
	p, due, acting := newPlanner(s, settings, now), map[spark.Key]time.Time{}, map[spark.Key]bool{}
	for _, chain := range result.Chains {
		acting[chain.Actions[0].Job] = true
	}
	asPlanned := func(job spark.Key) outline {
		i, found := slices.BinarySearchFunc(result.Jobs, job, func(state JobState, job spark.Key) int { return compareKeys(state.Key, job) })
		if !found {
			return outline{}
		}
		return outlineOf(&result.Jobs[i], acting[job])
	}
	for gather := range p.jobs {
		var planned *rules.Job
		at := func(delay time.Duration) outline {
			p.cluster.Now = now.Add(delay).UTC()
			j := gather()
			planned = cmp.Or(j, planned)
			return p.outline(j)
		}
		last := at(horizon)
		if planned != nil && planned.App == "" && len(p.of(planned.Key).apps) == 0 && last == asPlanned(planned.Key) {
			continue
		}
		// The present comes last, since the jobs that follow see which pods this one has taken.
		switch present := at(0); {
		case present.acts || planned == nil:
		case planned.Sizing.Early != "":
			due[planned.Key] = now.Add(min(max(now.Sub(planned.Created)/4, 100*time.Millisecond), longestPoll))
		case last != present:
			seconds := sort.Search(int(horizon/time.Second), func(i int) bool { return at(time.Duration(i)*time.Second) != present })
			at(0)
			due[planned.Key] = now.Add(time.Duration(seconds) * time.Second)
		}
	}
	return due
}

func (p *planner) outline(j *rules.Job) outline {
	if j == nil {
		return outline{}
	}
	p.result = Result{}
	clear(p.wants)
	p.planJob(j)
	return outlineOf(&p.result.Jobs[0], len(p.result.Chains)+len(p.wants) > 0)
}

func outlineOf(state *JobState, acts bool) outline {
	return outline{true, acts, state.State, state.Stalled, state.GatedExecutors, state.ExcessPods, state.Preemptions}
}
