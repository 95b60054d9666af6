package plan

import (
	"slices"
	"time"

	"github.com/sparkwarden/sparkwarden/reconcile/rules"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

// Chain is one job's writes, to be applied in order.
type Chain struct {
	Job     spark.Key
	Urgency rules.Urgency
	Writes  []rules.Write

	priority int32
	created  time.Time
}

// carryOut adds each decision's writes, and then its events, to the job's chain.
func (p *planner) carryOut(j *rules.Job, chain *Chain, decisions ...*rules.Decision) {
	for _, d := range decisions {
		chain.Writes = append(chain.Writes, p.complete(j, chain, slices.Concat(d.Writes, p.record(j, d.Events)))...)
		p.want(d.Needs...)
		p.result.Patience = max(p.result.Patience, d.Patience)
	}
}

// complete says whom each write is for, and adds the events that follow it. It changes the slice that it is given.
func (p *planner) complete(j *rules.Job, chain *Chain, writes []rules.Write) []rules.Write {
	for i := range writes {
		write := &writes[i]
		if write.Job = j.Key; write.Type != snapshot.EventType {
			write.Subject = rules.SubjectOf(j)
		}
		chain.Urgency = max(chain.Urgency, write.Urgency)
		then := slices.Concat(write.Then, p.record(j, write.Events))
		if write.Report != nil {
			then = append(then, rules.EventReport(j, *write.Report))
		}
		write.Then = p.complete(j, chain, then)
	}
	return writes
}

func (p *planner) record(j *rules.Job, occurrences []rules.Occurrence) []rules.Write {
	d := rules.RecordEvents(j, occurrences)
	p.want(d.Needs...)
	return d.Writes
}

func gatesLifted(writes []rules.Write) (count int32) {
	for _, write := range rules.Flatten(writes) {
		if write.LiftsGate {
			count++
		}
	}
	return count
}
