package plan

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/sparkwarden/sparkwarden/reconcile/hold"
	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/rules"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
	"github.com/sparkwarden/sparkwarden/reconcile/stored"
)

// unseenTime is how long a pod may name a resource that was created after we listed its kind.
const unseenTime = 30 * time.Second

// app is governed pods, and the job that they belong to.
type app struct {
	*hold.App
	identity rules.Identity
	// launcher is the resource that they name, or nil. If taken, they are its pods and no job of their own.
	launcher *spark.Job
	taken    bool
}

func (x *index) addApps(s *snapshot.Snapshot) {
	x.configMaps = make(map[objectName]*spark.ConfigMap, len(s.ConfigMaps))
	for _, configMap := range s.ConfigMaps {
		x.configMaps[objectName{configMap.Namespace, configMap.Name}] = configMap
	}
	known := map[spark.Key]bool{}
	for _, pods := range hold.Apps(s.Governed) {
		a := &app{App: pods}
		x.apps, known[a.Key] = append(x.apps, a), true
		if key, named := a.Resource(); named {
			x.of(key).apps = append(x.of(key).apps, a)
		}
	}
	// A client's Workloads and budgets have no owner, and outlive its last pod.
	leftBehind := func(meta *kube.Meta) {
		if key := snapshot.AppSubject(meta.Namespace, meta.Labels[stored.App]); key.Name != "" && len(meta.Owners) == 0 && !known[key] && s.Covers(key) {
			x.apps, known[key] = append(x.apps, &app{App: &hold.App{Key: key}}), true
		}
	}
	for _, w := range s.Workloads {
		leftBehind(&w.Meta)
	}
	for _, b := range s.PDBs {
		leftBehind(&b.Meta)
	}
	slices.SortStableFunc(x.apps, func(a, b *app) int {
		// Drivers take turns by age.
		return cmp.Or(a.Created().Compare(b.Created()), compareKeys(a.Key, b.Key))
	})
}

func (p *planner) workloadsOf(a *app) rules.Workloads {
	if a.identity.Kind == nil {
		a.identity = a.Identity(p.now)
	}
	return rules.SortWorkloads(&a.identity, nil, p.namedAfter(a.Namespace), "")
}

// shareApps decides whether a resource's governed pods are held with it, or by their own gates.
func (p *planner) shareApps(j *rules.Job, resource *spark.Job, apps []*app) {
	if len(apps) == 0 {
		return
	}
	inHand := j.Unreadable != nil || j.Held || len(j.Ours())+len(j.Foreign) > 0
	toBeHeld := j.Queue != "" && j.CannotHold == "" && (j.EverStarted || j.Ended == rules.Yes || j.Damage != "" || !j.Lasted(j.Created, j.StrayGrace))
	for _, a := range apps {
		own, live := p.workloadsOf(a), p.liveOf(j.Clock, a.Pods())
		a.launcher, a.taken = resource, (inHand || toBeHeld) && len(own.Ours()) == 0
		switch {
		case a.Held() && a.LaunchedByNamesakeOf(resource):
			// Its resource is gone, or newer than our list.
			a.taken = true
		case a.taken:
			j.Pods.Governed = append(j.Pods.Governed, live...)
		case !inHand && a.Leader != nil && len(live) > 0 && !a.LaunchedByNamesakeOf(resource):
			j.Queue, j.QueuedAs = "", a.Key
		}
	}
}

// plannedApp is nil for pods that are no job of their own, or not yet.
func (p *planner) plannedApp(a *app) *rules.Job {
	if a.taken || !p.snapshot.Has(snapshot.Source{Topic: snapshot.Governed, Namespace: a.Namespace}) {
		return nil
	}
	j := p.appFacts(a)
	if untouched := len(j.Ours())+len(j.PDBs.Owned) == 0; untouched && (p.awaitsResource(a) || a.Leader == nil && j.Ended == rules.Yes) {
		return nil
	}
	return j
}

// awaitsResource reports whether the pods name a resource that we may yet see.
func (p *planner) awaitsResource(a *app) bool {
	key, named := a.Resource()
	if !named || a.launcher != nil {
		return false
	}
	listed := p.snapshot.Has(snapshot.Source{Topic: snapshot.Jobs, Namespace: key.Namespace, Kind: key.Kind})
	if until := a.identity.Created.Add(unseenTime); !p.snapshot.Whole && p.now.Before(until) {
		p.lookAgain(snapshot.SubjectOfJob(a.Key), until)
		return true
	}
	return !listed
}

func (p *planner) appFacts(a *app) *rules.Job {
	related := p.of(snapshot.AppSubject(a.Namespace, a.Name))
	related.sort()
	j := &rules.Job{Cluster: &p.cluster, Clock: &rules.Clock{Now: p.now}, Recorded: related.events, Workloads: p.workloadsOf(a)}
	j.Identity = a.identity
	pods := a.Pods()
	if a.Held() {
		pods = pods[1:]
	}
	j.Pods = rules.Pods{Known: true, AllGated: true, All: pods, Live: p.liveOf(j.Clock, pods)}
	j.PDBs = p.pdbFacts(j, related)
	j.PDBs.SelectedPods = j.Pods.Live
	j.PDBs.Owned = slices.DeleteFunc(slices.Clone(j.PDBs.Owned), func(b *kube.PDB) bool { return !j.Owns(&b.Meta) })
	j.Predecessors = slices.DeleteFunc(slices.Clone(related.workloads), func(w *kueue.Workload) bool {
		return w == j.Workload || j.Launcher.UID == "" || len(w.Owners) != 1 || w.Owners[0].UID != j.Launcher.UID
	})
	_, governed := j.Labels[spark.GovernedQueueLabel]
	if a.launcher != nil {
		j.LaunchedBy = a.launcher.Key()
		p.inherit(j, a.launcher)
	}
	if slices.Contains(p.settings.Kinds, a.Kind) && (governed || a.Leader == nil) {
		// An empty label must not pass for a job that we do not queue, whose gates we lift.
		j.Queue = cmp.Or(j.Label(spark.GovernedQueueLabel), "(empty)")
	}
	j.Hold = p.holdOf(a, j)
	j.Observe()
	j.TurnsTaken = p.turns[objectName{j.Namespace, j.Queue}]
	return j
}

func (p *planner) holdOf(a *app, j *rules.Job) rules.Hold {
	gate := &hold.Gate{
		App: a.App, Pods: j.Pods, Launcher: a.launcher, Cluster: &p.cluster,
		ConfigMaps: func(name string) *spark.ConfigMap { return p.configMaps[objectName{a.Namespace, name}] },
	}
	w := j.Workload
	if !a.LetInByUs() {
		if j.Workload = nil; w != nil {
			j.Duplicates = append(j.Duplicates, w)
		}
		return hold.Client{Gate: gate}
	}
	gate.Own, gate.Resized = w, w != nil && !w.Reserved() && len(rules.ChangedOptions(j.Annotations, w)) > 0
	return gate
}

// inherit gives pods the options on their resource. Its budgets select them already, and a pod must not be under two.
func (p *planner) inherit(j *rules.Job, from *spark.Job) {
	options := kube.Overlay(from.Annotations)
	maps.DeleteFunc(options, func(key, _ string) bool { return slices.Contains(stored.Keys, key) })
	j.Labels, j.Annotations = kube.Overlay(from.Labels, j.Labels), kube.Overlay(options, j.Annotations)
	if queue := from.Labels[kueue.QueueLabel]; queue != "" {
		j.Labels[spark.GovernedQueueLabel] = queue
	}
	j.PDBs.Defaults = nil
	for _, role := range spark.Roles {
		if _, annotated := from.Annotations[spark.PDBOption(role)]; annotated || !p.settings.DefaultPDBs[role].None() {
			delete(j.Annotations, spark.PDBOption(role))
		}
	}
}
