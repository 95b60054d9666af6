package rules

import (
	"strings"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
	"github.com/sparkwarden/sparkwarden/reconcile/stored"
)

func deleteDuplicates(j *Job) Decision {
	if len(j.Duplicates) == 0 {
		return nothing
	}
	return deleteAll(j, j.Duplicates, "the job has another Workload, "+j.Workload.Name)
}

func warnOfDamage(j *Job) Decision {
	if j.Damage == "" || j.Ended == Yes || j.Queue == "" && j.Workload == nil {
		return nothing
	}
	return Warn(EventRecordDamaged, j.Damage)
}

func warnOfLoss(j *Job) Decision {
	if lossOf(j) == "" {
		return nothing
	}
	return Warn(EventLost, lossOf(j))
}

func tellEviction(j *Job) Decision {
	if w := j.Workload; w != nil && w.Reserved() && w.Revoked() && j.Ended != Yes {
		message := strings.TrimSuffix(w.WhyRevoked()+"; "+j.StopMeans, "; ")
		if preemptor := j.Preemptor(w); preemptor != "" {
			message = "preempted for " + preemptor + ": " + message
		}
		return evictionNotice(w, message)
	}
	return nothing
}

func evictionNotice(w *kueue.Workload, message string) Decision {
	return Record(Occurrence{Event: EventEvicted, Message: message, Situation: admissionFingerprint(w), Fleeting: true})
}

func adoptWorkloads(j *Job) (d Decision) {
	for w := range j.All {
		change, needed := j.Adoption(&w.Meta)
		if w.HasTopology() && len(w.Owners) == 1 && w.Managed() && spark.PodType.Is(w.Owners[0].APIVersion, w.Owners[0].Kind) {
			// Kueue replaces no failed node for a Workload whose only owner is a pod, which it takes for the only pod.
			again := w.Owners[0]
			again.Controller = false
			change.Owners, needed = []kube.Owner{w.Owners[0], again}, true
		}
		if needed && j.Ended != Yes && !w.Deactivated() {
			d.Writes = append(d.Writes, version(w).Patching(change, Queueing, "restore our label and owner reference"))
		}
	}
	return d
}

// rememberDeactivation keeps on the job that Kueue has deactivated it, for as long as that is so.
func rememberDeactivation(j *Job) Decision {
	w, remembered := j.Workload, j.Annotations[stored.Deactivated] != ""
	switch {
	case w == nil || !j.Held || j.Ended == Yes:
	case !remembered && deactivationCause(w) != "":
		mark := Annotation(stored.Deactivated, deactivationCause(w))
		if history := unrecordedHistory(j); history != "" {
			mark.Annotations[stored.History] = &history
		}
		return Do(j.Object.Patching(mark, Queueing, "remember the deactivation, should its Workload be deleted"))
	case remembered && !w.Deactivated():
		return Do(j.Object.Patching(Annotation(stored.Deactivated, ""), Queueing, "its Workload is active again"))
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
