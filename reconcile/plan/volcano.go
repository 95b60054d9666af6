package plan

import (
	"slices"
	"time"

	"github.com/sparkwarden/sparkwarden/reconcile/rules"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
	"github.com/sparkwarden/sparkwarden/reconcile/volcano"
)

// describeVolcano reads pods only in namespaces that have an unfinished PodGroup. The queues are shared, so it needs every job.
func (p *planner) describeVolcano() {
	if slices.ContainsFunc(p.snapshot.Scopes, func(scope snapshot.Scope) bool { return scope.Subjects != nil }) {
		return
	}
	p.want(VolcanoPods(p.snapshot)...)
	p.result.Volcano = Volcano(p.snapshot, p.result.Jobs, p.settings, p.now)
}

// VolcanoPods lists the sources that Volcano needs beside the snapshot's PodGroups.
func VolcanoPods(s *snapshot.Snapshot) (sources []snapshot.Source) {
	for _, group := range s.PodGroups {
		if source := (snapshot.Source{Topic: snapshot.SelectedPods, Namespace: group.Namespace, Name: spark.RoleLabel}); group.Status.Phase != "Completed" && !slices.Contains(sources, source) {
			sources = append(sources, source)
		}
	}
	return sources
}

// Volcano sums up Volcano's queues. No write rests on it.
func Volcano(s *snapshot.Snapshot, jobs []JobState, settings Settings, now time.Time) []volcano.Summary {
	var pods []*spark.Pod
	seen := map[objectName]bool{}
	for _, pod := range live(&rules.Clock{Now: now}, s.Selected, settings.TerminatingTimeout) {
		if name := (objectName{pod.Namespace, pod.Name}); pod.PodGroup != "" && pod.Role() != "" && !seen[name] {
			seen[name], pods = true, append(pods, pod)
		}
	}
	idle := map[spark.Key]bool{}
	for i := range jobs {
		if len(s.PodGroups) > 0 && jobs[i].Idle {
			idle[jobs[i].Key] = true
		}
	}
	return volcano.Summarize(s.Queues, s.PodGroups, pods, idle, now)
}
