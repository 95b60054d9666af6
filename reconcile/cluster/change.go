package cluster

import (
	"context"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/rules"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
	"github.com/sparkwarden/sparkwarden/reconcile/stored"
	"github.com/sparkwarden/sparkwarden/reconcile/volcano"
)

// Change is an object that was added, changed or deleted. With no Name, it is anything in the namespace or, with none, anywhere.
type Change struct {
	Type            kube.Type
	Namespace, Name string
	Subjects        []spark.Key
	New, Gone       bool
	// Governed and Volcano describe a pod. Stray is a Workload or PDB that its job would not find by label or name. Foreign is a Workload that is not Spark's.
	Governed, Volcano, Stray, Foreign bool
	// Unowned is a Workload that had an owner, and has none.
	Unowned bool
	version string
}

func changeOf(objectType kube.Type, object *metav1.PartialObjectMetadata) Change {
	meta := &kube.Meta{Namespace: object.Namespace, Name: object.Name, Labels: object.Labels}
	for _, owner := range object.OwnerReferences {
		meta.Owners = append(meta.Owners, kube.Owner{APIVersion: owner.APIVersion, Kind: owner.Kind, Name: owner.Name, UID: string(owner.UID)})
	}
	change := Change{Type: objectType, Namespace: meta.Namespace, Name: meta.Name, Subjects: snapshot.SubjectsOf(objectType, meta), version: object.ResourceVersion}
	switch objectType {
	case spark.PodType:
		change.Governed, change.Volcano = snapshot.IsGoverned(meta), object.Annotations[spark.PodGroupAnnotation] != ""
	case kueue.WorkloadType:
		_, uid, owned := spark.OwnerOf(meta)
		change.Foreign, change.Unowned = !snapshot.IsSparks(meta), len(meta.Owners) == 0 && meta.Labels[kueue.JobUIDLabel] != ""
		change.Stray = !change.Foreign && (owned && meta.Labels[kueue.JobUIDLabel] != uid || !owned && meta.Labels[stored.App] == "")
	case kube.PDBType:
		owner, uid, owned := spark.OwnerOf(meta)
		change.Stray = meta.Managed() && meta.Labels[stored.App] == "" && (!owned || !slices.Contains(rules.PDBNames(owner, uid), meta.Name))
		fallthrough
	case spark.ScheduleType, kube.NodeType:
		// The status of these changes often, and concerns no rule.
		change.version = kube.Digest(fmt.Sprint(object.Generation, object.Labels, object.Annotations, meta.Owners, object.DeletionTimestamp == nil))
	}
	return change
}

// note reports a change, unless it is the version that was last heard of.
func (w *Watch) note(ctx context.Context, s *stream, uid types.UID, change Change) {
	w.mu.Lock()
	last, known := s.seen[uid]
	if change.New = !known; known {
		w.count(last, -1)
	}
	if delete(s.seen, uid); !change.Gone {
		s.seen[uid] = change
		w.count(change, 1)
	}
	news := s.swept && (change.Gone || change.version != last.version)
	w.mu.Unlock()
	switch {
	case !news:
	case s.Type == kube.NodeType:
		w.notePodsOn(ctx, change.Name)
	case known && !slices.Equal(last.Subjects, change.Subjects):
		last.New = false
		w.changed(last)
		fallthrough
	default:
		w.changed(change)
	}
}

func (w *Watch) count(change Change, by int) {
	subjects := change.Subjects
	if change.Stray || change.Type == volcano.PodGroupType {
		subjects = []spark.Key{{Namespace: change.Namespace}}
	} else if change.Type != kube.PDBType {
		return
	}
	for _, subject := range subjects {
		key := counted{change.Type, subject}
		if w.counts[key] += by; w.counts[key] == 0 {
			delete(w.counts, key)
		}
	}
}

// notePodsOn takes a cordon, or its end, for a change of the pods on that node.
func (w *Watch) notePodsOn(ctx context.Context, node string) {
	for _, namespace := range w.cluster.namespaces {
		pods, err := List[metav1.PartialObjectMetadata](ctx, w.cluster, spark.PodType, Query{Namespace: namespace, Labels: spark.RoleLabel, Fields: OnNode(node)})
		if err != nil {
			w.changed(Change{Namespace: namespace})
		}
		for _, pod := range pods {
			w.changed(changeOf(spark.PodType, pod))
		}
	}
}

// Narrowed says which reads a scope can do without.
func (w *Watch) Narrowed(scope snapshot.Scope) snapshot.Scope {
	w.mu.Lock()
	defer w.mu.Unlock()
	has := func(objectType kube.Type, subjects ...spark.Key) bool {
		return slices.ContainsFunc(subjects, func(subject spark.Key) bool { return w.counts[counted{objectType, subject}] > 0 })
	}
	if whole := (spark.Key{Namespace: scope.Namespace}); scope.Subjects != nil {
		scope.AllWorkloads, scope.AllPDBs = has(kueue.WorkloadType, whole), has(kube.PDBType, whole)
		scope.NoPDBs, scope.NoPodGroups = !scope.AllPDBs && !has(kube.PDBType, scope.Subjects...), !has(volcano.PodGroupType, whole)
	}
	return scope
}

// Workload names one by its UID, as Kueue gives a preemptor.
func (w *Watch) Workload(uid string) (found snapshot.OtherWorkload, known bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, s := range w.streams {
		if change, known := s.seen[types.UID(uid)]; known && s.Type == kueue.WorkloadType {
			return snapshot.OtherWorkload{UID: uid, Namespace: change.Namespace, Name: change.Name, Job: append(slices.Clip(change.Subjects), spark.Key{})[0].Name}, true
		}
	}
	return found, false
}
