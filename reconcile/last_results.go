package reconcile

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/sparkwarden/sparkwarden/reconcile/cluster"
	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/plan"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
	"github.com/sparkwarden/sparkwarden/reconcile/volcano"
)

// lastResult is what was last planned of one subject.
type lastResult struct {
	jobs  []plan.JobState
	quota []plan.HeldQuota
	waits []plan.Wait
	pods  int
	at    time.Time
}

// lastResults are what the gauges are made from. They also tell which changes can matter to a job.
type lastResults struct {
	settings plan.Settings

	mu          sync.Mutex
	byNamespace map[string]map[spark.Key]*lastResult
	// gaps are those of each namespace's last whole read, and under "" those that concern all.
	gaps map[string][]snapshot.Gap
	// volcano has only what Volcano's gauges need. It is read again when it is stale, and has rested.
	volcano      *snapshot.Snapshot
	volcanoStale bool
	volcanoRest  time.Time
}

// learn replaces the results of the subjects that a pass has read, and completes its report with the others'.
func (l *lastResults) learn(report *Report) {
	s, blind := report.Snapshot, map[string]bool{}
	for _, gap := range report.Gaps {
		blind[gap.Namespace] = blind[gap.Namespace] || gap.Blinding
	}
	l.mu.Lock()
	l.forget(s, blind)
	of := func(job spark.Key) *lastResult {
		subject := snapshot.SubjectOfJob(job)
		if blind[""] || blind[subject.Namespace] {
			return &lastResult{}
		}
		if l.byNamespace[subject.Namespace] == nil {
			l.byNamespace[subject.Namespace] = map[spark.Key]*lastResult{}
		}
		results := l.byNamespace[subject.Namespace]
		results[subject] = cmp.Or(results[subject], &lastResult{at: time.Now()})
		return results[subject]
	}
	for _, job := range report.Jobs {
		r := of(job.Key)
		r.jobs, r.pods = append(r.jobs, job), r.pods+job.Pods
	}
	for _, quota := range report.Quota {
		of(quota.Job).quota = append(of(quota.Job).quota, quota)
	}
	for _, wait := range report.Waits {
		of(wait.Job).waits = append(of(wait.Job).waits, wait)
	}
	if s.Scopes == nil && report.ReadErr == nil {
		l.volcano = &snapshot.Snapshot{PodGroups: s.PodGroups, Queues: s.Queues, Selected: s.Selected}
	}
	for _, gap := range report.Gaps {
		if s.Covers(spark.Key{Namespace: gap.Namespace}) || gap.Cause != snapshot.Unreadable && !slices.ContainsFunc(l.gaps[gap.Namespace], gap.Same) {
			l.gaps[gap.Namespace] = append(l.gaps[gap.Namespace], gap)
		}
	}
	l.mu.Unlock()
	if s.Scopes != nil {
		standing := slices.DeleteFunc(l.standingGaps(), func(old snapshot.Gap) bool { return slices.ContainsFunc(report.Gaps, old.Same) })
		report.Overview, report.Gaps = l.overview, append(standing, report.Gaps...)
	}
}

func (l *lastResults) forget(s *snapshot.Snapshot, blind map[string]bool) {
	if l.byNamespace == nil {
		l.byNamespace, l.gaps = map[string]map[spark.Key]*lastResult{}, map[string][]snapshot.Gap{}
	}
	maps.DeleteFunc(l.gaps, func(namespace string, _ []snapshot.Gap) bool { return s.Covers(spark.Key{Namespace: namespace}) })
	maps.DeleteFunc(l.byNamespace, func(namespace string, _ map[spark.Key]*lastResult) bool {
		return s.Covers(spark.Key{Namespace: namespace}) && !blind[namespace] && !blind[""]
	})
	for _, scope := range s.Scopes {
		for _, subject := range scope.Subjects {
			if !blind[scope.Namespace] && !blind[""] {
				delete(l.byNamespace[scope.Namespace], subject)
			}
		}
	}
}

func (l *lastResults) standingGaps() []snapshot.Gap {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Concat(slices.Collect(maps.Values(l.gaps))...)
}

// overview is the latest that was said of every job, in no order.
func (l *lastResults) overview() *plan.Result {
	l.mu.Lock()
	defer l.mu.Unlock()
	all := &plan.Result{}
	for _, results := range l.byNamespace {
		for _, r := range results {
			all.Jobs, all.Quota, all.Waits = append(all.Jobs, r.jobs...), append(all.Quota, r.quota...), append(all.Waits, r.waits...)
		}
	}
	if l.volcano != nil {
		all.Volcano = plan.Volcano(l.volcano, all.Jobs, l.settings, time.Now())
	}
	return all
}

// refreshVolcano keeps its reads to a tenth of the time.
func (l *lastResults) refreshVolcano(ctx context.Context, reader Reader) {
	began, s := time.Now(), &snapshot.Snapshot{}
	l.mu.Lock()
	due := l.volcanoStale && !began.Before(l.volcanoRest)
	l.volcanoStale = l.volcanoStale && !due
	l.mu.Unlock()
	if !due {
		return
	}
	err := reader.Fetch(ctx, s, []snapshot.Source{{Topic: snapshot.Volcano}})
	err = errors.Join(err, reader.Fetch(ctx, s, plan.VolcanoPods(s)))
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.volcanoRest, l.volcanoStale = began.Add(10*time.Since(began)), l.volcanoStale || err != nil; err == nil {
		l.volcano = s
	}
}

// concerned lists the subjects that may need something after a change.
func (l *lastResults) concerned(change cluster.Change) (subjects []spark.Key) {
	l.mu.Lock()
	defer l.mu.Unlock()
	results, whole := l.byNamespace[change.Namespace], []spark.Key{{Namespace: change.Namespace}}
	l.volcanoStale = l.volcanoStale || change.Volcano || change.Type.APIVersion == volcano.APIVersion
	switch {
	case change.Type.APIVersion == volcano.APIVersion:
		return change.Subjects
	case change.Type == spark.PodType:
		return slices.DeleteFunc(slices.Clone(change.Subjects), func(subject spark.Key) bool {
			r := results[subject]
			return !change.Governed && r != nil && len(r.jobs) > 0 && r.jobs[0].IgnoresPods
		})
	case change.Type == kueue.WorkloadType:
		for subject, r := range results {
			if slices.ContainsFunc(r.jobs, func(job plan.JobState) bool { return job.AwaitsOthers }) {
				subjects = append(subjects, subject)
			}
		}
		if change.Foreign {
			return subjects
		}
	case change.Type == kube.PDBType && len(results) == 0:
		return change.Subjects
	}
	// What names no job may concern any: a flavor, a class, a schedule, someone's PDB or a Workload without an owner.
	if len(change.Subjects) == 0 || change.Unowned {
		return whole
	}
	return append(subjects, change.Subjects...)
}

// of is zero for a subject that has not been planned.
func (l *lastResults) of(subject spark.Key) lastResult {
	l.mu.Lock()
	defer l.mu.Unlock()
	return *cmp.Or(l.byNamespace[subject.Namespace][subject], &lastResult{})
}

// size counts some subjects of a namespace or, given none, all.
func (l *lastResults) size(namespace string, subjects []spark.Key) (jobs, pods int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for subject, r := range l.byNamespace[namespace] {
		if subjects == nil || slices.Contains(subjects, subject) {
			jobs, pods = jobs+1, pods+r.pods
		}
	}
	return jobs, pods
}
