// Package rules decides what becomes of one job. Each rule is a function of the job's facts, and has no other effect.
// docs/architecture.md defines the words that they use.
package rules

import ()

// A rule returns a decision, or nothing.
type rule func(*Job) Decision

var nothing Decision

// In each of these lists, the first rule that applies has the last word.
var (
	// For a job that is not ours to decide on.
	asideRules = []rule{skipUnreadable, needKueue, yieldToOtherController}

	endedRules   = []rule{keepFinished, drainEnded, finishWorkload}
	heldRules    = []rule{dropUnqueued, keepDeactivated, releaseEvicted, requeueSpent, awaitAcknowledgement, awaitSizing, awaitTurn, seekAdmission}
	runningRules = []rule{runUnqueued, runOnGrowth, stopUnadmitted, stopRevoked, stopOutgrown, stopDormant, keepRunning}
)

// All of these add to whichever of the ended, held or running rules applied.
var besideRules = []rule{
	deleteDuplicates, deleteLeftovers, deletePodGroups, releaseGrowth, adoptWorkloads, rememberDeactivation, followAsks,
	warnOfDamage, warnOfLoss, warnOfSilence, tellEviction, warnOfPreemptions,
}

// Decide gives the job's state, with at most one write to each object.
func Decide(j *Job) Decision {
	d := first(j, asideRules)
	if !d.Applies() {
		d = first(j, rulesFor(j))
		for _, beside := range besideRules {
			if more := beside(j); !more.Empty() {
				d = d.And(more)
			}
		}
	}
	return explainRefusal(j, d.And(j.NeedPodsIf(j.Ended)).OnePerObject())
}

func rulesFor(j *Job) []rule {
	switch {
	case j.Ended == Yes:
		return endedRules
	case j.Held:
		return heldRules
	}
	return runningRules
}

func first(j *Job, rules []rule) Decision {
	for _, rule := range rules {
		if d := rule(j); d.Applies() {
			return d
		}
	}
	return nothing
}

func invalid(message string) Decision {
	return Problem(Invalid, EventInvalid, message)
}

// unread ends a rule that lacks something that it needs.
func unread(what string) Decision {
	return Because(Unread, "could not read "+what).With(Undecided)
}
