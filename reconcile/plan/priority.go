package plan

import (
	"fmt"

	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

// priorityClass resolves the priority in Kueue's order; Kueue leaves that to whoever makes the Workload.
func (j *jobPlan) priorityClass(shape *spark.Shape) (kueue.Class, error) {
	if name := j.label(kueue.PriorityClassLabel); name != "" {
		return j.findClass(kueue.RefTo(kueue.WorkloadClassType, name), "label "+kueue.PriorityClassLabel)
	}
	for _, pod := range []*spark.PodShape{&shape.Leader, &shape.Workers} {
		if name := pod.Template.Spec.PriorityClassName; name != "" {
			return j.findClass(kueue.RefTo(kueue.PodClassType, name), "the "+string(pod.Role)+"'s priorityClassName")
		}
	}
	return j.snapshot.Classes.Default(), nil
}

func (j *jobPlan) findClass(ref kueue.ClassRef, field string) (kueue.Class, error) {
	class, found := j.snapshot.Classes.Find(ref)
	if !found {
		return class, fmt.Errorf("%s: there is no %s %.80q; create it or name another", field, ref.Kind, ref.Name)
	}
	return class, nil
}

// growthClass is the priority of the job's further Workloads. On an error it is the job's own.
func (j *jobPlan) growthClass(own kueue.Class) (kueue.Class, error) {
	name, field := j.annotation(executorPriorityAnnotation), "annotation "+executorPriorityAnnotation
	if name == "" {
		return own, nil
	}
	class, err := j.findClass(kueue.RefTo(kueue.WorkloadClassType, name), field)
	if err != nil {
		return own, err
	}
	if class.Value > own.Value {
		return own, fmt.Errorf("%s: %s has priority %d, above the job's %d, so its executors could preempt their own driver", field, name, class.Value, own.Value)
	}
	return class, nil
}

// followPriority keeps a running job's Workloads at the priority that its label and annotation name.
func (j *jobPlan) followPriority() {
	own, name := j.workload.Spec.PriorityClass(), j.label(kueue.PriorityClassLabel)
	relabelled := name != "" && name != own.Ref.Name && own.Ref.Kind == kueue.WorkloadClassType.Kind
	if !relabelled && len(j.growth) == 0 || !j.knows(snapshot.Source{Topic: snapshot.Classes}) {
		return
	}
	if relabelled {
		class, err := j.findClass(kueue.RefTo(kueue.WorkloadClassType, name), "label "+kueue.PriorityClassLabel)
		if err != nil {
			j.warn(reasonInvalid, err.Error())
			return
		}
		j.reprioritize(j.workload, class)
		own = class
	}
	// A bad annotation is reported with each request, and gives the job's own class.
	class, _ := j.growthClass(own)
	for _, w := range j.growth {
		j.reprioritize(w, class)
	}
}

// reprioritize makes the one change that Kueue accepts while quota is reserved: from one WorkloadPriorityClass to another.
func (j *jobPlan) reprioritize(w *kueue.Workload, class kueue.Class) {
	current := w.Spec.PriorityClass().Ref
	if current != class.Ref && current.Kind == kueue.WorkloadClassType.Kind && class.Ref.Kind == current.Kind && !w.Deactivated() {
		j.patchWorkload(w, Queueing, metaPatch{}, priorityPatch{class.Value, &class.Ref}, "its priority class is now "+class.Ref.Name)
	}
}
