package rules

import (
	"github.com/sparkwarden/sparkwarden/internal/decision"
	"github.com/sparkwarden/sparkwarden/internal/facts"
	"github.com/sparkwarden/sparkwarden/internal/request"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
)

// followPriority keeps a running job's Workload at the priority that its label names.
func followPriority(j *facts.Job) decision.Decision {
	own, name := j.Workload.Spec.PriorityClass(), j.Label(kueue.PriorityClassLabel)
	switch {
	case name == "" || name == own.Ref.Name || own.Ref.Kind != kueue.WorkloadClassType.Kind:
		return nothing
	case !j.Has(facts.Classes):
		return decision.Need(facts.Classes)
	}
	class, err := request.LabelledClass(j)
	if err != nil {
		return decision.Warn(decision.EventInvalid, err.Error())
	}
	return reprioritize(j.Workload, class)
}

func reprioritize(w *kueue.Workload, class kueue.Class) decision.Decision {
	if !request.CanReprioritize(w, class) || w.Deactivated() {
		return nothing
	}
	change, _ := request.PriorityChange(w, class)
	return decision.Do(version(w).Patching(change, decision.Queueing, "its priority class is now "+class.Ref.Name))
}
