package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/sparkwarden/sparkwarden/cli/inspect"
	"github.com/sparkwarden/sparkwarden/reconcile"
	"github.com/sparkwarden/sparkwarden/reconcile/cluster"
	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/plan"
	"github.com/sparkwarden/sparkwarden/reconcile/rules"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
	"github.com/sparkwarden/sparkwarden/reconcile/stored"
)

// follower reads one job again and again, and prints its changes. It needs no right but to list pods.
type follower struct {
	*command
	*cluster.Cluster
	out io.Writer
	// job is as it was last seen, and launcher is the resource whose pods it is, or nil.
	job, launcher *plan.Case
	// gone says that it no longer exists.
	gone bool
	// evicted is how the job's Workload was last seen revoked, or is zero.
	evicted stored.Stop
	line    string
}

func (c *command) newFollower(out io.Writer) (*follower, error) {
	client, err := c.connect()
	return &follower{command: c, Cluster: client, out: out}, err
}

// Read adds the pods that are not governed, which no pass needs.
func (f *follower) Read(ctx context.Context, scopes ...snapshot.Scope) (*snapshot.Snapshot, error) {
	s, err := f.Cluster.Read(ctx, scopes...)
	selector := "!" + spark.GovernedQueueLabel + "," + spark.RoleLabel + "=" + string(spark.Driver)
	switch {
	case f.job == nil:
		scopes = snapshot.Everything(f.config.Namespaces)
	case f.job.Kind == spark.Submit:
		selector = "!" + spark.GovernedQueueLabel + "," + spark.RoleLabel + "," + spark.AppLabel + "=" + f.job.Name
	default:
		return s, err
	}
	for _, scope := range scopes {
		listErr := f.Each(ctx, spark.PodType, cluster.Query{Namespace: scope.Namespace, Labels: selector}, func(data []byte) {
			// An operator's pods are followed through its resource.
			if pod, err := spark.DecodeGoverned(data); err == nil && len(snapshot.SubjectsOf(spark.PodType, &pod.Meta)) == 0 {
				s.Governed = append(s.Governed, pod)
			}
		})
		if listErr != nil {
			s.Gaps, err = append(s.Gaps, snapshot.Gap{Type: spark.PodType, Cause: snapshot.Failed, Err: listErr}), errors.Join(err, listErr)
		}
	}
	return s, err
}

func (f *follower) read(ctx context.Context, scopes ...snapshot.Scope) *view {
	v := &view{Cluster: inspect.Cluster{Objects: f.Cluster, Namespaces: f.config.Namespaces}, reader: f}
	v.take(reconcile.Survey(ctx, f, f.config.Plan(), f.clock, scopes...))
	return v
}

// find takes the only job with the name or, of several, the only one that has not ended.
func (f *follower) find(ctx context.Context, name string) error {
	v := f.read(ctx)
	live := slices.DeleteFunc(f.jobs(v, name), func(job *plan.Case) bool { return job.Facts.Ended == rules.Yes })
	job, err := f.command.job(v, name)
	if len(live) == 1 {
		job, err = live[0], nil
	}
	if err == nil {
		f.see(ctx, v, job)
	}
	return err
}

// next waits a moment, and reads the job again. A read that fails is only noted, since the job outlives it.
func (f *follower) next(ctx context.Context) error {
	select {
	case <-ctx.Done():
		return fmt.Errorf("interrupted before %s had ended", shownName(f.job))
	case <-time.After(followPause):
	}
	last, subjects := f.job, []spark.Key{snapshot.SubjectOfJob(f.job.Key)}
	if f.launcher != nil {
		subjects = append(subjects, f.launcher.Key)
	}
	v := f.read(ctx, snapshot.Scope{Namespace: last.Namespace, Subjects: subjects, NoPDBs: true, NoPodGroups: true})
	for _, gap := range v.snapshot.Gaps {
		// Without the other types, only the detail is missing.
		if gap.Cause == snapshot.Failed && (!apierrors.IsForbidden(gap.Err) || gap.Type == last.Kind.Type) {
			if ctx.Err() == nil {
				f.note(gap.Err.Error())
			}
			return nil
		}
	}
	for _, job := range f.jobs(v, "") {
		// A resource's next attempt is other pods.
		same := job.Key == last.Key && job.Facts.Object.UID == last.Facts.Object.UID
		if same || f.launcher != nil && (job.Key == f.launcher.Key || job.Facts.LaunchedBy == f.launcher.Key) || job.Facts.LaunchedBy == last.Key {
			f.see(ctx, v, job)
			return nil
		}
	}
	f.gone = true
	return nil
}

func (f *follower) see(ctx context.Context, v *view, job *plan.Case) {
	f.job, f.launcher = job, nil
	for _, other := range plan.Cases(v.snapshot, f.config.Plan(), v.Now) {
		if other.Key == job.Facts.LaunchedBy {
			f.launcher = other
		}
	}
	if stop := job.Facts.Outcome.Stop; stop != nil {
		f.evicted = *stop
	} else if stop := stored.StopOf(job.Facts.Annotations, job.Facts.Object.UID); stop != nil {
		f.evicted = *stop
	} else if w := job.Facts.Workload; w != nil && w.Revoked() && job.Facts.StopIsFinal {
		f.evicted = stored.Stop{Reason: w.Condition(kueue.Evicted).Reason, Message: w.WhyRevoked()}
	}
	if line := progressOf(job, &v.Statuses(ctx, []*plan.Case{job})[0]); line != f.line {
		f.line = line
		_, _ = fmt.Fprintln(f.out, v.Now.Format(time.TimeOnly), inspect.Printable(shownName(job)+" "+line))
	}
}

func progressOf(job *plan.Case, status *inspect.Status) string {
	j := job.Facts
	executors := kube.Plural(len(j.Pods.Where(func(pod *spark.Pod) bool { return pod.Role() == j.Kind.Workers && pod.Ready && !pod.Deleting() })), string(j.Kind.Workers))
	switch unexplained := job.State == rules.StateUnknown || job.State == rules.StateUnqueued; {
	case j.Ended == rules.Yes:
		return "ended: " + status.Outcome
	case unexplained && j.Held:
		return "queued"
	case (unexplained || job.State == rules.StateRunning) && (job.Cluster != "" || !j.Pods.Known):
		return strings.TrimSpace("running " + job.Detail)
	case unexplained || job.State == rules.StateRunning && job.Stalled == "":
		return "running with " + executors
	case status.Position > 0:
		return fmt.Sprintf("%s at position %d: %s", job.State, status.Position, status.Summary)
	case job.State == rules.StateBackoff:
		return string(job.State) + ": " + job.Detail // The summary counts down.
	}
	return strings.TrimSuffix(string(job.State)+": "+status.Summary, ": ")
}

// outcome is nil for a success. A requeue is no end, and neither is a person's pause of a job that can run again.
func (f *follower) outcome() (over bool, err error) {
	job := cmp.Or(f.launcher, f.job)
	j, name := job.Facts, shownName(f.job)
	switch w := f.job.Facts.Workload; {
	case w != nil && w.Deactivated() && f.job.Facts.Held && rules.DeactivatedFor(f.job.Facts, w) != "":
		return true, exitError{fmt.Errorf("%s was stopped by Kueue: %s", name, rules.DeactivatedFor(f.job.Facts, w)), exitStopped}
	case j.Ended != rules.Yes && !f.gone:
		return false, nil
	case j.Kind.Leader == "":
		// Only its own process knows how a client has fared.
		return true, nil
	case j.Ended == rules.Yes && !j.Outcome.Failed && (f.launcher == nil || f.job.Facts.Outcome.Stop == nil):
		return true, nil
	case f.evicted.Message != "" && (f.gone || f.job.Facts.Outcome.Stop != nil || f.job.Facts.Outcome.Deleted):
		return true, exitError{fmt.Errorf("%s was stopped: %s", name, f.evicted.Message), exitStopped}
	case j.Ended != rules.Yes || j.Outcome.Deleted:
		return true, exitError{fmt.Errorf("%s was deleted before it had ended", name), exitFailed}
	}
	return true, exitError{errors.New(strings.TrimSuffix(name+" failed: "+j.Outcome.Why(), ": ")), exitFailed}
}
