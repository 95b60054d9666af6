package reconcile

import (
	"slices"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/plan"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
	"github.com/sparkwarden/sparkwarden/reconcile/volcano"
)

// concerned notes whose object has changed, and lists the subjects that may now need something.
func (m *memory) concerned(c *ObjectChange) (subjects []subject) {
	switch c.Type {
	case spark.PodType:
		return m.concernedByPod(c)
	case spark.ScheduleType:
		return m.where(c.Namespace, func(r *record) bool { return r.schedule == c.Name })
	case kueue.WorkloadType:
		if m.workloads[c.UID] = snapshot.OtherPodOf(&c.Meta); c.Gone {
			delete(m.workloads, c.UID)
		}
		subjects = m.where(c.Namespace, func(r *record) bool {
			return slices.ContainsFunc(r.states, func(state plan.JobState) bool { return state.AwaitsOthers })
		})
	case kube.PDBType:
		p, digest := partOf(c.Type, &c.Meta), budgetDigest(&c.Meta)
		if m.budgets[p] == digest && !c.Gone {
			return nil
		}
		if m.budgets[p] = digest; c.Gone {
			delete(m.budgets, p)
		}
		if !c.Managed() {
			subjects = m.where(c.Namespace, func(r *record) bool { return r.wantsBudgets })
		}
	case volcano.PodGroupType:
	default:
		return []subject{{Kind: spark.KindOf(c.Type.APIVersion, c.Type.Kind), Namespace: c.Namespace, Name: c.Name}}
	}
	if former, housed := m.homes[partOf(c.Type, &c.Meta)]; housed {
		subjects = append(subjects, former)
	}
	if home, found := m.homeOf(c.Type, &c.Meta); found {
		m.house(partOf(c.Type, &c.Meta), home)
		subjects = append(subjects, home)
	}
	return subjects
}

// homeOf is the subject that an object names, else the one that it was last known under.
func (m *memory) homeOf(objectType kube.Type, meta *kube.Meta) (home subject, found bool) {
	if home, found = ownerOf(meta); found {
		return home, true
	}
	if home, found = m.homes[partOf(objectType, meta)]; found {
		return home, true
	}
	return subject{Namespace: meta.Namespace, Name: meta.Name}, objectType == kueue.WorkloadType && meta.Managed()
}

func (m *memory) concernedByPod(c *ObjectChange) []subject {
	subjects := subjectsOf(&c.Meta)
	if len(subjects) > 1 {
		m.link(subjects)
	}
	if _, queued := c.Labels[spark.GovernedQueueLabel]; queued {
		return subjects
	}
	return slices.DeleteFunc(subjects, func(s subject) bool { return !m.peek(s).readsPods })
}

func (m *memory) where(namespace string, test func(*record) bool) (subjects []subject) {
	for s, r := range m.records {
		if s.Namespace == namespace && test(r) {
			subjects = append(subjects, s)
		}
	}
	return subjects
}
