package plan

import (
	"cmp"
	"slices"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/rules"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
	"github.com/sparkwarden/sparkwarden/reconcile/stored"
	"github.com/sparkwarden/sparkwarden/reconcile/volcano"
)

type objectName struct{ namespace, name string }

// related is everything that names one job.
type related struct {
	workloads []*kueue.Workload
	// ownedBudgets have the job as owner; aimedBudgets select its pods by name.
	ownedPDBs, aimedPDBs []*kube.PDB
	pods, selectedPods   []*spark.Pod
	podGroups            []*volcano.PodGroup
	events               []*snapshot.Event
	// apps are the governed pods that name the job.
	apps []*app
}

// index lets each job find its objects without a search, which keeps Plan linear.
type index struct {
	byJob map[spark.Key]*related
	// ownerless has the Workloads that no Spark resource owns, by their names without a growth Workload's suffix.
	ownerless map[objectName][]*kueue.Workload
	// suspending has the kinds of which some resource has spec.suspend.
	suspending map[*spark.Kind]bool
	pdbsByName map[objectName]*kube.PDB
	// wideBudgets, by namespace, are not tied to one job by their selectors.
	widePDBs   map[string][]rules.Selecting
	apps       []*app
	configMaps map[objectName]*spark.ConfigMap
}

func newIndex(s *snapshot.Snapshot) *index {
	x := &index{
		byJob:      make(map[spark.Key]*related, len(s.Jobs)),
		ownerless:  map[objectName][]*kueue.Workload{},
		suspending: map[*spark.Kind]bool{},
		pdbsByName: make(map[objectName]*kube.PDB, len(s.PDBs)),
		widePDBs:   map[string][]rules.Selecting{},
	}
	for _, workload := range s.Workloads {
		for _, subject := range snapshot.SubjectsOf(kueue.WorkloadType, &workload.Meta) {
			x.of(subject).workloads = append(x.of(subject).workloads, workload)
		}
		if _, _, owned := spark.OwnerOf(&workload.Meta); !owned {
			name := objectName{workload.Namespace, stored.OwnName(workload.Name)}
			x.ownerless[name] = append(x.ownerless[name], workload)
		}
	}
	for _, workloads := range x.ownerless {
		sortByName(workloads)
	}
	for _, job := range s.Jobs {
		if job.Suspend != nil && !job.Created.IsZero() {
			x.suspending[job.Kind] = true
		}
	}
	for _, group := range s.PodGroups {
		if key, _, owned := spark.OwnerOf(&group.Meta); owned && !group.Deleting() {
			x.of(key).podGroups = append(x.of(key).podGroups, group)
		}
	}
	for _, b := range s.PDBs {
		x.addPDB(b)
	}
	for _, pod := range s.Pods {
		if key, found := spark.ResourceOf(&pod.Meta); found {
			x.of(key).pods = append(x.of(key).pods, pod)
		}
	}
	for _, pod := range s.Selected {
		if key, found := spark.ResourceOf(&pod.Meta); found {
			x.of(key).selectedPods = append(x.of(key).selectedPods, pod)
		}
	}
	for _, event := range s.Events {
		// One that was read again is either there twice, or gone.
		if !event.Remembered || !s.Has(event.Source()) {
			x.of(event.Subject()).events = append(x.of(event.Subject()).events, event)
		}
	}
	x.addApps(s)
	return x
}

func (x *index) of(key spark.Key) *related {
	found := x.byJob[key]
	if found == nil {
		found = &related{}
		x.byJob[key] = found
	}
	return found
}

func (x *index) namedAfter(namespace string) func(string) []*kueue.Workload {
	return func(name string) []*kueue.Workload { return x.ownerless[objectName{namespace, name}] }
}

func (x *index) addPDB(b *kube.PDB) {
	// One of ours that has lost its label is read both by name and as someone else's.
	if x.pdbsByName[objectName{b.Namespace, b.Name}] != nil {
		return
	}
	x.pdbsByName[objectName{b.Namespace, b.Name}] = b
	for _, subject := range snapshot.SubjectsOf(kube.PDBType, &b.Meta) {
		job := x.of(subject)
		if job.ownedPDBs = append(job.ownedPDBs, b); subject.Kind == spark.Client {
			job.aimedPDBs = append(job.aimedPDBs, b)
			return
		}
	}
	if b.Spec.Selector == nil {
		return
	}
	for _, kind := range spark.Kinds {
		if name, aimed := b.Spec.Selector.MatchLabels[kind.NameLabel]; aimed {
			job := x.of(spark.Key{Kind: kind, Namespace: b.Namespace, Name: name})
			job.aimedPDBs = append(job.aimedPDBs, b)
			return
		}
	}
	x.widePDBs[b.Namespace] = append(x.widePDBs[b.Namespace], rules.Selecting{PDB: b, Selector: b.Selector()})
}

// sort makes the plan independent of the snapshot's order. The slices are the index's own.
func (r *related) sort() {
	sortByName(r.workloads)
	slices.SortFunc(r.podGroups, func(a, b *volcano.PodGroup) int { return cmp.Compare(a.Name, b.Name) })
	slices.SortFunc(r.events, func(a, b *snapshot.Event) int { return cmp.Compare(a.Name, b.Name) })
	slices.SortFunc(r.ownedPDBs, func(a, b *kube.PDB) int { return cmp.Compare(a.Name, b.Name) })
	slices.SortFunc(r.pods, func(a, b *spark.Pod) int { return cmp.Or(a.Created.Compare(b.Created), cmp.Compare(a.Name, b.Name)) })
}

func sortByName(workloads []*kueue.Workload) {
	slices.SortFunc(workloads, func(a, b *kueue.Workload) int { return cmp.Compare(a.Name, b.Name) })
}
