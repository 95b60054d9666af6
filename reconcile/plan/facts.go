package plan

import (
	"slices"
	"time"

	"github.com/sparkwarden/sparkwarden/reconcile/hold"
	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/rules"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
	"github.com/sparkwarden/sparkwarden/reconcile/stored"
	"github.com/sparkwarden/sparkwarden/reconcile/volcano"
)

func clusterFacts(s *snapshot.Snapshot, settings Settings) rules.Cluster {
	cluster := rules.Cluster{
		Has: s.Has, Denied: s.Denied, Behind: jobsBehind(s), NoKueue: s.NoKueue, Classes: s.Classes, Flavors: map[string]*kueue.Flavor{},
		Neighbours: neighbours(s), OthersHold: func(queue string) bool {
			return slices.ContainsFunc(s.OtherWorkloads, func(other snapshot.OtherWorkload) bool { return other.HoldsIn == queue })
		},
		ReleaseInPlace: settings.ReleaseInPlace, StrayGrace: settings.StrayGrace, CopyLabels: settings.CopyLabels,
		MaxGrace: settings.MaxGrace, DrainTimeout: settings.DrainTimeout, ClusterQueues: s.ClusterQueues, Checks: s.Checks, Cordoned: map[string]*kube.Node{},
	}
	for _, flavor := range s.Flavors {
		cluster.Flavors[flavor.Name] = flavor
	}
	cluster.Nodes = make(map[string]*kube.Node, len(s.Nodes))
	for _, node := range s.Nodes {
		if node.Cordoned {
			cluster.Cordoned[node.Name] = node
		}
		if node.Host() != "" {
			cluster.Nodes[node.Host()] = node
		}
	}
	return cluster
}

func (p *planner) resourceFacts(job *spark.Job) *rules.Job {
	related := p.of(job.Key())
	related.sort()
	j := &rules.Job{Cluster: &p.cluster, Clock: &rules.Clock{Now: p.now}, Recorded: related.events}
	remote := job.ManagedBy == kueue.MultiKueue
	j.Pods = rules.Pods{Known: remote || !rules.CanLabelPods(job.Name) || p.snapshot.Has(snapshot.PodsOf(job.Key())), All: related.pods, Live: p.liveOf(j.Clock, related.pods)}
	held := hold.BySuspension(job, j.Pods, j.Clock, p.crdSuspends(job.Kind))
	if j.Hold, j.Identity = held, held.Identity(); remote {
		j.Hold = hold.Remote{Suspension: held}
	}
	if slices.Contains(p.settings.Kinds, job.Kind) {
		j.Queue = j.Label(kueue.QueueLabel)
	}
	j.Workloads = rules.SortWorkloads(&j.Identity, related.workloads, p.namedAfter(job.Namespace), held.StartedOn())
	if w := j.Workload; w != nil && w.Copied {
		// A schedule's options come only with the Workload.
		options, _ := stored.OptionsOf(w.Annotations)
		j.Annotations = kube.Overlay(spark.OptionsIn(options), j.Annotations)
	}
	j.Observe()
	p.shareApps(j, job, related.apps)
	j.PodGroups = slices.DeleteFunc(slices.Clone(related.podGroups), func(group *volcano.PodGroup) bool { return !j.Owns(&group.Meta) })
	j.PDBs = p.pdbFacts(j, related)
	return j
}

func (p *planner) pdbFacts(job *rules.Job, related *related) rules.PDBs {
	namespace := job.Namespace
	selecting := slices.Clip(p.widePDBs[namespace])
	for _, b := range related.aimedPDBs {
		// Parsing a selector is slow, and that of a PDB of ours is never looked at.
		// One of an earlier job with this name is about to be collected.
		if owner, _, owned := spark.OwnerOf(&b.Meta); !b.Managed() || !job.Owns(&b.Meta) && (!owned || owner != job.Key) {
			selecting = append(selecting, rules.Selecting{PDB: b, Selector: b.Selector()})
		}
	}
	return rules.PDBs{
		Named:    func(name string) *kube.PDB { return p.pdbsByName[objectName{namespace, name}] },
		Policies: p.policies, Defaults: p.settings.DefaultPDBs, Owned: related.ownedPDBs, Selecting: selecting, SelectedPods: p.liveOf(job.Clock, related.selectedPods),
	}
}

// crdSuspends needs no schema where some resource of the kind has the field.
func (p *planner) crdSuspends(kind *spark.Kind) rules.Answer {
	switch {
	case p.suspending[kind] || kind.DefaultsSuspend:
		return rules.Yes
	case !p.snapshot.Has(snapshot.Source{Topic: snapshot.SuspendField, Kind: kind}):
		return rules.Unknown
	}
	return rules.Is(!slices.Contains(p.snapshot.Unsuspendable, kind))
}

func (p *planner) liveOf(clock *rules.Clock, pods []*spark.Pod) []*spark.Pod {
	return live(clock, pods, p.settings.TerminatingTimeout)
}

// live lists the pods that may still use their nodes. A deletion timestamp is the end of the grace period.
func live(clock *rules.Clock, pods []*spark.Pod, terminatingTimeout time.Duration) []*spark.Pod {
	return slices.DeleteFunc(slices.Clone(pods), func(pod *spark.Pod) bool {
		return pod.Terminated || pod.Deleting() && clock.Lasted(pod.Deleted, terminatingTimeout)
	})
}
