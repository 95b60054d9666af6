package rules

import (
	"strings"

	"github.com/sparkwarden/sparkwarden/internal/decision"
	"github.com/sparkwarden/sparkwarden/internal/facts"
	"github.com/sparkwarden/sparkwarden/internal/stored"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/object"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

func deleteDuplicates(j *facts.Job) decision.Decision {
	if len(j.Duplicates) == 0 {
		return nothing
	}
	return deleteAll(j, j.Duplicates, "the job has another Workload, "+j.Workload.Name)
}

func warnOfDamage(j *facts.Job) decision.Decision {
	if j.Damage == "" || j.Ended == facts.Yes || j.Queue == "" && j.Workload == nil {
		return nothing
	}
	return decision.Warn(decision.EventRecordDamaged, j.Damage)
}

func warnOfLoss(j *facts.Job) decision.Decision {
	if lossOf(j) == "" {
		return nothing
	}
	return decision.Warn(decision.EventLost, lossOf(j))
}

func tellEviction(j *facts.Job) decision.Decision {
	if w := j.Workload; w != nil && w.Reserved() && w.Revoked() && j.Ended != facts.Yes {
		message := strings.TrimSuffix(w.WhyRevoked()+"; "+j.StopMeans, "; ")
		if preemptor := j.Preemptor(w); preemptor != "" {
			message = "preempted for " + preemptor + ": " + message
		}
		return evictionNotice(w, message)
	}
	return nothing
}

func evictionNotice(w *kueue.Workload, message string) decision.Decision {
	return decision.Tell(decision.Notice{Event: decision.EventEvicted, Message: message, Situation: admissionFingerprint(w), Fleeting: true})
}

func adoptWorkloads(j *facts.Job) (d decision.Decision) {
	for w := range j.All {
		change, needed := j.Adoption(&w.Meta)
		if w.HasTopology() && len(w.Owners) == 1 && w.Managed() && spark.PodType.Is(w.Owners[0].APIVersion, w.Owners[0].Kind) {
			// Kueue replaces no failed node for a Workload whose only owner is a pod, which it takes for the only pod.
			again := w.Owners[0]
			again.Controller = false
			change.Owners, needed = []object.Owner{w.Owners[0], again}, true
		}
		if needed && j.Ended != facts.Yes && !w.Deactivated() {
			d.Writes = append(d.Writes, version(w).Patching(change, decision.Queueing, "restore our label and owner reference"))
		}
	}
	return d
}

// rememberDeactivation keeps on the job that Kueue has deactivated it, for as long as that is so.
func rememberDeactivation(j *facts.Job) decision.Decision {
	w, remembered := j.Workload, j.Annotations[stored.Deactivated] != ""
	switch {
	case w == nil || !j.Held || j.Ended == facts.Yes:
	case !remembered && deactivationCause(w) != "":
		mark := decision.Annotation(stored.Deactivated, deactivationCause(w))
		if history := unrecordedHistory(j); history != "" {
			mark.Annotations[stored.History] = &history
		}
		return decision.Do(j.Object.Patching(mark, decision.Queueing, "remember the deactivation, should its Workload be deleted"))
	case remembered && !w.Deactivated():
		return decision.Do(j.Object.Patching(decision.Annotation(stored.Deactivated, ""), decision.Queueing, "its Workload is active again"))
	}
	return nothing
}

// deactivationCause is empty unless Kueue itself deactivated the Workload.
func deactivationCause(w *kueue.Workload) string {
	cause, byKueue := strings.CutPrefix(w.Condition(kueue.Evicted).Reason, "DeactivatedDueTo")
	if !byKueue || !w.Is(kueue.Evicted) || !w.Deactivated() {
		return ""
	}
	return cause
}
