package plan

import (
	"slices"

	"github.com/sparkwarden/sparkwarden/reconcile/rules"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
)

// carryOut adds each decision's writes, and then its events, to the job's chain.
func (p *planner) carryOut(j *rules.Job, chain *Chain, decisions ...*rules.Decision) {
	for _, d := range decisions {
		p.add(j, chain, d.Writes, false)
		p.tell(j, chain, d.Notices, false)
		p.want(d.Needs...)
		p.result.Patience = max(p.result.Patience, d.Patience)
	}
}

// add puts each write's dependents straight after it, which is what Action.Follows means.
func (p *planner) add(j *rules.Job, chain *Chain, writes []rules.Write, follow bool) {
	var subject *rules.EventSubject
	for i := range writes {
		write := &writes[i]
		action := actionOf(j, write, follow)
		action.Job = j.Key
		if write.Type != snapshot.EventType {
			if subject == nil {
				subject = rules.SubjectOf(j)
			}
			action.subject = subject
		}
		chain.Urgency, chain.Actions = max(chain.Urgency, Urgency(write.Urgency)), append(chain.Actions, action)
		p.add(j, chain, write.Then, true)
		p.tell(j, chain, write.Notices, true)
		if write.Report != nil {
			p.add(j, chain, []rules.Write{rules.EventReport(j, *write.Report)}, true)
		}
	}
}

func (p *planner) tell(j *rules.Job, chain *Chain, notices []rules.Occurrence, follow bool) {
	if len(notices) > 0 {
		told := rules.RecordEvents(j, notices)
		p.add(j, chain, told.Writes, follow)
		p.want(told.Needs...)
	}
}

func actionOf(j *rules.Job, write *rules.Write, follows bool) Action {
	action := Action{
		Verb: Verb(write.Verb), Target: Target(write.Target), Subresource: write.Subresource, ResourceVersion: write.ResourceVersion,
		Reason: write.Why, Body: write.Body, Follows: follows, CanWait: write.CanWait, Optional: write.Optional,
	}
	if still := write.Guard; still != nil {
		action.Guard = &Guard{Target: Target(still.Target), ResourceVersion: still.ResourceVersion, Absent: still.Absent}
	}
	if write.Starts != nil {
		action.Starts = new(admissionOf(j, write.Starts))
	}
	if write.Releases != nil {
		action.Releases = new(holdOf(write.Releases))
		action.Releases.Growth = slices.Contains(j.Growth, write.Releases)
	}
	return action
}

func gatesLifted(writes []rules.Write) (count int32) {
	for i := range writes {
		if count += gatesLifted(writes[i].Then); writes[i].LiftsGate {
			count++
		}
	}
	return count
}
