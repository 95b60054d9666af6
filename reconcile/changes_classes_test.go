package reconcile

import (
	"testing"
	"time"

	"github.com/matryer/is"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/rules"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

func TestClassesAreLentOnlyToTheSameUneditedJobAndOnlyBriefly(t *testing.T) {
	with := func(jobs ...kube.Meta) *snapshot.Snapshot {
		s := &snapshot.Snapshot{}
		for _, meta := range jobs {
			s.Jobs = append(s.Jobs, &spark.Job{Meta: meta})
		}
		return s
	}
	job, edit, listedAt := kube.Meta{UID: "a", Generation: 1}, map[string]string{"a": "b"}, time.Unix(100, 0)
	listed := with(job)
	listed.Classes = kueue.Classes{{Value: 7}}
	listed.MarkRead(rules.Classes)
	for name, c := range map[string]struct {
		s     *snapshot.Snapshot
		after time.Duration
		lent  bool
	}{
		"the same":       {with(job), classesLast, true},
		"later":          {with(job), classesLast + 1, false},
		"another":        {with(kube.Meta{UID: "b", Generation: 1}), 0, false},
		"beside another": {with(job, kube.Meta{UID: "b"}), 0, false},
		"edited":         {with(kube.Meta{UID: "a", Generation: 2}), 0, false},
		"labelled":       {with(kube.Meta{UID: "a", Generation: 1, Labels: edit}), 0, false},
		"annotated":      {with(kube.Meta{UID: "a", Generation: 1, Annotations: edit}), 0, false},
	} {
		t.Run(name, func(t *testing.T) {
			is := is.New(t)
			var recent recentClasses
			recent.keep(listed, listedAt)
			recent.lend(c.s, listedAt.Add(c.after))
			is.Equal(c.s.Has(rules.Classes), c.lent)
			is.Equal(len(c.s.Classes) == 1, c.lent)
		})
	}
}
