package rules

import (
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
	"github.com/sparkwarden/sparkwarden/reconcile/stored"
)

// overlap is another budget that selects a role's pods, or what must be read to rule one out.
type overlap struct {
	by    string
	needs []snapshot.Source
}

func (j *PDBJob) overlap(role spark.Role, ours *kube.PDB) (found overlap) {
	for _, other := range j.PDBs.Selecting {
		// Of two jobs with one application ID, only one gives way.
		if other.PDB == ours || j.isOurs(other.PDB) || ours != nil && j.App != "" && other.Labels[stored.App] == j.App && ours.Name < other.Name {
			continue
		}
		switch j.selects(other.Selector, role) {
		case Unknown:
			found.needs = append(found.needs, j.selected(other.Selector))
		case Yes:
			if found.by == "" || other.Name < found.by {
				found.by = other.Name
			}
		}
	}
	return found
}

// yield withdraws our budget, since a pod under two could never be evicted.
func (j *PDBJob) yield(role spark.Role, ours *kube.PDB, other string) Decision {
	message := "PodDisruptionBudget " + other + " already selects the " + string(role) + " pods, and a pod under two can never be evicted"
	return j.remove(ours, message).And(Warn(EventPDBOverlap, message+", so "+spark.PDBOption(role)+" has no effect"))
}

// selects goes by the labels that the spec promises. For any other label it goes by the Spark pods
// that the selector matches: usually none, where the job's own pods would be many.
func (j *PDBJob) selects(selector labels.Selector, role spark.Role) Answer {
	promised := labels.Set(j.Selector(role))
	if shape, err := j.Hold.Current(); err == nil {
		pod := &shape.Workers
		if role == shape.Leader.Role {
			pod = &shape.Leader
		}
		promised = kube.Overlay(pod.Template.Metadata.Labels, promised)
	}
	switch {
	case !kube.CouldMatch(selector, promised):
		return No
	case selector.Matches(promised):
		return Yes
	case !j.Has(j.selected(selector)):
		return Unknown
	}
	return Is(slices.ContainsFunc(j.PDBs.SelectedPods, func(pod *spark.Pod) bool {
		return pod.Role() == role && selector.Matches(labels.Set(pod.Labels))
	}))
}

func (j *PDBJob) selected(selector labels.Selector) snapshot.Source {
	return snapshot.Source{Topic: snapshot.SelectedPods, Namespace: j.Namespace, Name: selector.String() + "," + spark.RoleLabel}
}
