package reconcile

import (
	"maps"
	"time"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/rules"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
)

// classesLast is about the time from a job's creation to its start in a free queue.
const classesLast = 250 * time.Millisecond

// recentClasses spares a new job's passes all but one list of priority classes, each of which may wait 100 ms.
// They were listed after the job was last edited, so a change that they lack might as well have come a moment later.
type recentClasses struct {
	classes kueue.Classes
	job     kube.Meta
	at      time.Time
}

// keep takes the classes of a snapshot with one job, which were asked for at that time.
func (r *recentClasses) keep(s *snapshot.Snapshot, at time.Time) {
	if len(s.Jobs) == 1 && s.Has(rules.Classes) {
		*r = recentClasses{s.Classes, s.Jobs[0].Meta, at}
	}
}

// lend adds the classes to a snapshot with that job alone, unedited.
func (r *recentClasses) lend(s *snapshot.Snapshot, now time.Time) {
	if len(s.Jobs) != 1 || len(s.Governed) > 0 || now.Sub(r.at) > classesLast {
		return
	}
	if job := s.Jobs[0]; job.UID == r.job.UID && job.Generation == r.job.Generation &&
		maps.Equal(job.Labels, r.job.Labels) && maps.Equal(job.Annotations, r.job.Annotations) {
		s.Classes = r.classes
		s.MarkRead(rules.Classes)
	}
}
