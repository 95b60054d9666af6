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
	"github.com/sparkwarden/sparkwarden/reconcile/volcano"
)

func clusterFacts(s *snapshot.Snapshot, settings Settings, now time.Time) rules.Cluster {
	cluster := rules.Cluster{
		Now: now, Has: s.Has, Denied: s.Denied, Behind: jobsBehind(s), NoKueue: s.NoKueue, Classes: s.Classes, Flavors: map[string]*kueue.Flavor{},
		Neighbours: neighbours(s), OthersHold: func(queue string) bool {
			return slices.ContainsFunc(s.Bystanders, func(other snapshot.OtherPod) bool { return other.HoldsIn == queue })
		},
		ReleaseInPlace: settings.ReleaseInPlace, StrayGrace: settings.StrayGrace, CopyLabels: settings.CopyLabels,
	}
	for _, flavor := range s.Flavors {
		cluster.Flavors[flavor.Name] = flavor
	}
	cluster.Nodes = make(map[string]*kueue.Node, len(s.Nodes))
	for _, node := range s.Nodes {
		if node.Host() != "" {
			cluster.Nodes[node.Host()] = node
		}
	}
	return cluster
}

func (p *planner) resourceFacts(job *spark.Job) *rules.Job {
	related := p.of(job.Key())
	related.sort()
	j := &rules.Job{Cluster: &p.cluster, Told: related.notices}
	j.Pods = rules.Pods{Known: !rules.CanLabelPods(job.Name) || p.snapshot.Has(rules.PodsOf(job.Key())), All: related.pods, Live: p.liveOf(related.pods)}

	held := hold.BySuspension(job, &p.records, j.Pods, p.cluster.Now, p.suspending[job.Kind])
	j.Hold, j.Identity = held, held.Identity()
	if slices.Contains(p.settings.Kinds, job.Kind) {
		j.Queue = j.Label(kueue.QueueLabel)
	}
	j.Workloads = rules.SortWorkloads(&j.Identity, related.workloads, p.namedAfter(job.Namespace), held.StartedOn())
	j.Run = j.Observed()
	p.shareApps(j, job, related.apps)
	j.PodGroups = slices.DeleteFunc(slices.Clone(related.podGroups), func(group *volcano.PodGroup) bool { return !j.Owns(&group.Meta) })
	j.Budgets = p.budgetFacts(&j.Identity, related)
	return j
}

func (p *planner) budgetFacts(job *rules.Identity, related *related) rules.PDBs {
	namespace := job.Namespace
	selecting := slices.Clip(p.wideBudgets[namespace])
	for _, b := range related.aimedBudgets {
		// Parsing a selector is slow, and that of a budget of ours is never looked at.
		if !b.Managed() || !job.Owns(&b.Meta) {
			selecting = append(selecting, rules.Selecting{PDB: b, Selector: b.Selector()})
		}
	}
	return rules.PDBs{
		Named:    func(name string) *kube.PDB { return p.budgetsByName[objectName{namespace, name}] },
		Defaults: p.settings.DefaultBudgets, Owned: related.ownedBudgets, Selecting: selecting, SelectedPods: p.liveOf(related.selectedPods),
	}
}

func (p *planner) live(pod *spark.Pod) bool {
	return pod.Live(p.cluster.Now, p.settings.TerminatingTimeout)
}

func (p *planner) liveOf(pods []*spark.Pod) []*spark.Pod {
	dead := func(pod *spark.Pod) bool { return !p.live(pod) }
	if !slices.ContainsFunc(pods, dead) {
		return pods
	}
	return slices.DeleteFunc(slices.Clone(pods), dead)
}
