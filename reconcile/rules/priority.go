package rules

import (
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
)

// followPriority keeps a running job's Workload at the priority that its label names.
func followPriority(j *Job) Decision {
	own, name := j.Workload.Spec.PriorityClass(), j.Label(kueue.PriorityClassLabel)
	switch {
	case name == "" || name == own.Ref.Name || own.Ref.Kind != kueue.WorkloadClassType.Kind:
		return nothing
	case !j.Has(Classes):
		return Need(Classes)
	}
	class, err := LabelledClass(j)
	if err != nil {
		return Warn(EventInvalid, err.Error())
	}
	return reprioritize(j.Workload, class)
}

func reprioritize(w *kueue.Workload, class kueue.Class) Decision {
	if !CanReprioritize(w, class) || w.Deactivated() {
		return nothing
	}
	change, _ := PriorityChange(w, class)
	return Do(version(w).Patching(change, Queueing, "its priority class is now "+class.Ref.Name))
}
