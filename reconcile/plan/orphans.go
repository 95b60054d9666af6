package plan

import (
	"cmp"
	"slices"

	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/rules"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

// planOrphans counts the Workloads whose job is not in the snapshot. Those that have an owner are the garbage collector's to remove.
func (p *planner) planOrphans() {
	orphans := slices.DeleteFunc(slices.Clone(p.snapshot.Workloads), func(w *kueue.Workload) bool {
		return p.described[w] || !p.snapshot.Covers(subjectOf(w))
	})
	slices.SortFunc(orphans, func(a, b *kueue.Workload) int {
		return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	})
	for _, w := range orphans {
		if holdsQuota(w) {
			quota := heldBy(w)
			quota.Job = subjectOf(w)
			p.result.Quota = append(p.result.Quota, quota)
		}
		chain := Chain{Job: spark.Key{Namespace: w.Namespace}, Writes: p.releaseOrphan(w)}
		for i := range chain.Writes {
			chain.Writes[i].Job, chain.Urgency = chain.Job, chain.Writes[i].Urgency
		}
		if len(chain.Writes) > 0 {
			p.result.Chains = append(p.result.Chains, chain)
		}
	}
}

func (p *planner) releaseOrphan(w *kueue.Workload) []rules.Write {
	switch {
	case len(w.Owners) > 0 || !w.Managed() || !p.knowsAllJobsIn(w.Namespace):
		return nil
	case w.Copied:
		return rules.ReleaseUnsent(w, p.now)
	case w.JobUID == "":
		return nil
	}
	pods := snapshot.Source{Topic: snapshot.SelectedPods, Namespace: w.Namespace, Name: spark.RoleLabel}
	if p.want(pods); !p.snapshot.Has(pods) {
		return nil
	}
	return rules.ReleaseOrphan(w, p.podsLeftWith(w))
}

func (p *planner) knowsAllJobsIn(namespace string) bool {
	return p.snapshot.Covers(spark.Key{Namespace: namespace}) && p.snapshot.Has(snapshot.Source{Topic: snapshot.Governed, Namespace: namespace}) &&
		!slices.ContainsFunc(spark.Kinds, func(kind *spark.Kind) bool {
			return !p.snapshot.Has(snapshot.Source{Topic: snapshot.Jobs, Namespace: namespace, Kind: kind})
		})
}

// podsLeftWith lists the live pods that name the Workload, or a resource that is gone and that would have had it.
func (p *planner) podsLeftWith(w *kueue.Workload) (pods []*spark.Pod) {
	clock := &rules.Clock{Now: p.now}
	for _, pod := range p.liveOf(clock, p.snapshot.Selected) {
		name := pod.Labels[spark.WorkloadLabel]
		if key, named := spark.ResourceOf(&pod.Meta); named && name == "" && !slices.ContainsFunc(p.snapshot.Jobs, func(job *spark.Job) bool { return job.Key() == key }) {
			name = (&rules.Identity{Key: key, Object: rules.Version{UID: w.JobUID}}).WorkloadName()
		}
		if pod.Namespace == w.Namespace && name == w.Name && !slices.ContainsFunc(pods, func(seen *spark.Pod) bool { return seen.Name == pod.Name }) {
			pods = append(pods, pod)
		}
	}
	slices.SortFunc(pods, func(a, b *spark.Pod) int { return cmp.Compare(a.Name, b.Name) })
	if len(pods) > 0 {
		// No change to these pods names the Workload.
		p.lookAgain(spark.Key{Namespace: w.Namespace}, p.now.Add(rules.PromptTime))
	}
	return pods
}

func subjectOf(w *kueue.Workload) spark.Key {
	return append(snapshot.SubjectsOf(kueue.WorkloadType, &w.Meta), spark.Key{Namespace: w.Namespace})[0]
}
