package reconcile

import (
	"slices"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/plan"
	"github.com/sparkwarden/sparkwarden/reconcile/rules"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
	"github.com/sparkwarden/sparkwarden/reconcile/stored"
	"github.com/sparkwarden/sparkwarden/reconcile/volcano"
)

// learn replaces the records of the scope's subjects with what was read and planned.
func (m *memory) learn(scope []subject, s *snapshot.Snapshot, result *plan.Result, settings *plan.Settings) {
	fresh := newMemory()
	for _, job := range s.Jobs {
		r := fresh.of(job.Key())
		r.schedule, r.idle = spark.ScheduleNameOf(job), job.IsSuspended() || job.Phase == spark.Ended
		r.wantsBudgets = job.Phase != spark.Ended && asksForBudgets(job.Annotations, settings)
		r.readsPods = r.wantsBudgets && len(s.Selected) > 0 || s.Has(rules.PodsOf(job.Key()))
	}
	fresh.learnPods(s, settings)
	homes := fresh.learnParts(s, m)
	for _, state := range result.Jobs {
		r := fresh.of(subjectOf(state.Key))
		r.states = append(r.states, state)
	}
	for _, hold := range result.Holds {
		r := fresh.of(homes[partOf(kueue.WorkloadType, &hold.Workload.Meta)])
		r.holds = append(r.holds, hold)
	}
	for _, admission := range result.Admissions {
		r := fresh.of(homes[part{kueue.WorkloadType.Resource, admission.Namespace, admission.Workload}])
		r.admissions = append(r.admissions, admission)
	}
	if scope == nil {
		m.records, m.homes = fresh.records, fresh.homes
		m.learnNotices(s)
		return
	}
	for _, subject := range scope {
		m.replace(subject, fresh.records[subject], s)
	}
	m.learnNotices(s)
}

func (m *memory) replace(s subject, fresh *record, read *snapshot.Snapshot) {
	old := m.peek(s)
	if m.forget(s); fresh == nil {
		return
	}
	parts := fresh.parts
	if !read.Has(snapshot.Source{Topic: snapshot.Events, Namespace: s.Namespace}) {
		parts = append(parts, slices.DeleteFunc(old.parts, func(p part) bool { return p.resource != snapshot.EventType.Resource })...)
	}
	m.records[s], fresh.parts = fresh, nil
	for _, p := range parts {
		m.house(p, s)
	}
}

func asksForBudgets(annotations map[string]string, settings *plan.Settings) bool {
	return slices.ContainsFunc(spark.Roles, func(role spark.Role) bool {
		_, annotated := annotations[rules.PDBAnnotation(role)]
		return annotated || !settings.DefaultBudgets[role].None()
	})
}

func (m *memory) learnPods(s *snapshot.Snapshot, settings *plan.Settings) {
	for _, pod := range s.Pods {
		if job, named := pod.Job(); named {
			m.of(job).pods++
		}
	}
	for _, pod := range s.Governed {
		subjects := subjectsOf(&pod.Meta)
		m.link(subjects)
		for _, subject := range subjects {
			if r := m.of(subject); subject.Kind == spark.Client {
				r.pods, r.wantsBudgets = r.pods+1, r.wantsBudgets || asksForBudgets(pod.Settings, settings)
			}
		}
	}
}

// learnParts houses each object with its job, and returns where the Workloads went.
func (m *memory) learnParts(s *snapshot.Snapshot, before *memory) map[part]subject {
	place := func(objectType kube.Type, meta *kube.Meta) {
		if home, found := before.homeOf(objectType, meta); found || objectType == kueue.WorkloadType {
			m.house(partOf(objectType, meta), home)
		}
	}
	for _, w := range s.Workloads {
		place(kueue.WorkloadType, &w.Meta)
		before.workloads[w.UID] = snapshot.OtherPodOf(&w.Meta)
	}
	for _, w := range s.Bystanders {
		before.workloads[w.UID] = w
	}
	for _, b := range s.Budgets {
		place(kube.PDBType, &b.Meta)
		before.budgets[partOf(kube.PDBType, &b.Meta)] = budgetDigest(&b.Meta)
	}
	for _, group := range s.PodGroups {
		place(volcano.PodGroupType, &group.Meta)
	}
	return m.homes
}

func (m *memory) learnNotices(s *snapshot.Snapshot) {
	for _, notice := range s.Notices {
		about := subject{Kind: spark.KindOf(notice.About.APIVersion, notice.About.Kind), Namespace: notice.Namespace, Name: notice.About.Name}
		if name := notice.Labels[stored.App]; name != "" {
			about = appSubject(notice.Namespace, name)
		}
		if m.records[about] != nil {
			m.house(partOf(snapshot.EventType, &notice.Meta), about)
		}
	}
}

// overview is the latest that was said of every job, in no order.
func (m *memory) overview() *plan.Result {
	all := &plan.Result{Jobs: make([]plan.JobState, 0, len(m.records))}
	for s, r := range m.records {
		all.Jobs = append(all.Jobs, r.states...)
		// A Workload that named no job may since have been found by one.
		if s.Kind != nil || m.homes[part{kueue.WorkloadType.Resource, s.Namespace, s.Name}] == s {
			all.Holds, all.Admissions = append(all.Holds, r.holds...), append(all.Admissions, r.admissions...)
		}
	}
	return all
}
