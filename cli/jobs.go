package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/sparkwarden/sparkwarden/cli/inspect"
	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/plan"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

func kindNames() (names []string) {
	for _, kind := range slices.Concat(spark.Kinds, spark.GatedKinds) {
		names = append(names, kind.Name)
	}
	return names
}

// jobName takes NAME or NAMESPACE/NAME, and keeps to that namespace. Without an argument the name is empty.
func (c *command) jobName(args []string) (string, error) {
	if len(args) == 0 {
		return "", nil
	}
	namespace, name, qualified := strings.Cut(strings.TrimSpace(args[0]), "/")
	if !qualified {
		namespace, name = "", namespace
	}
	switch {
	case name == "" || strings.Contains(name, "/") || qualified && (namespace == "" || strings.Contains(namespace, ",")):
		return "", usageError{fmt.Errorf("%q is neither NAME nor NAMESPACE/NAME", args[0])}
	case !qualified:
	case c.namespace != "" && !slices.Contains(c.config.Namespaces, namespace):
		return "", usageError{fmt.Errorf("%q is not in namespace %s, which -n names", args[0], c.namespace)}
	default:
		if err := c.config.Namespaces.UnmarshalText([]byte(namespace)); err != nil {
			return "", usageError{err}
		}
	}
	return name, nil
}

// jobs are those that the flags select, with this name unless it is empty. A job held by gate also goes by its driver's.
func (c *command) jobs(v *view, name string) []*plan.Case {
	jobs := slices.DeleteFunc(plan.Cases(v.snapshot, c.config.Plan(), v.Now), func(job *plan.Case) bool {
		return cmp.Or(c.kind, job.Kind.Name) != job.Kind.Name || !c.selector.Matches(labels.Set(job.Facts.Labels)) ||
			name != "" && !strings.EqualFold(name, job.Name) && !strings.EqualFold(name, job.Facts.Object.Name)
	})
	for _, job := range jobs {
		inspect.AsTenant(job, v.snapshot.Gaps)
	}
	return jobs
}

// job is the only one with the name.
func (c *command) job(v *view, name string) (*plan.Case, error) {
	jobs := c.jobs(v, name)
	// A resource whose pods are held by gate stands for them.
	if len(jobs) == 1 && jobs[0].Facts.QueuedAs != "" {
		_, app, _ := strings.Cut(jobs[0].Facts.QueuedAs, " ")
		if queued := slices.DeleteFunc(c.jobs(v, app), func(job *plan.Case) bool { return job.Namespace != jobs[0].Namespace }); len(queued) == 1 {
			jobs = queued
		}
	}
	var names []string
	for _, job := range jobs {
		names = append(names, job.Namespace+"/"+job.Name+" ("+job.Kind.Name+")")
	}
	switch len(jobs) {
	case 0:
		return nil, c.noSuchJob(v, name)
	case 1:
		return jobs[0], nil
	}
	return nil, usageError{fmt.Errorf("%q may be %s; choose with -n or --kind", name, kube.Some(names))}
}

func (c *command) noSuchJob(v *view, name string) error {
	where := "any namespace"
	if len(v.Namespaces) > 0 {
		where = "namespace " + strings.Join(v.Namespaces, " or ")
	}
	var like []string
	for _, job := range v.Jobs {
		if typed := strings.ToLower(name); len(typed) > 2 && strings.Contains(job.Name, typed) || job.Name != typed && levenshtein.ComputeDistance(typed, job.Name) <= min(len(typed)/3, 2) {
			like = append(like, job.Namespace+"/"+job.Name)
		}
	}
	if c.kind != "" || !c.selector.Empty() {
		where += " that the flags select"
	} else if len(like) > 0 {
		where += "; did you mean " + kube.Some(like) + "?"
	}
	return errors.Join(v.readErr, fmt.Errorf("there is no Spark job %q in %s", name, where))
}
