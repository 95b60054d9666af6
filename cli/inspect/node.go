package inspect

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/sparkwarden/sparkwarden/reconcile/cluster"
	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

// Drain is what a job's pods do to the draining of their node.
type Drain string

// From best to worst.
const (
	Free    Drain = "free"
	Slowed  Drain = "slowed"
	Blocked Drain = "blocked"
)

var drains = []Drain{Free, Slowed, Blocked}

// Node is the Spark jobs on one node.
type Node struct {
	Name string `json:"name"`
	// Namespaces are those that were looked at, if not all.
	Namespaces []string   `json:"namespaces,omitempty"`
	Drain      Drain      `json:"drain"`
	Jobs       []Occupant `json:"jobs"`
}

// Occupant is one job's part of a node.
type Occupant struct {
	Job     string   `json:"job"`
	Drain   Drain    `json:"drain"`
	Why     []string `json:"why"`
	Pods    []Pod    `json:"pods"`
	Budgets []Budget `json:"budgets,omitempty"`
}

// Node goes by the Eviction API's own rules, on each budget's status. The jobs that block come first.
func (c *Cluster) Node(ctx context.Context, name string) (*Node, error) {
	pods, err := listInScope[pod](ctx, c, spark.PodType, cluster.APIQuery{Labels: spark.RoleLabel, Node: name})
	if err != nil {
		return nil, fmt.Errorf("listing the pods of node %s: %w", name, err)
	}
	if _, live := c.DumpSource.(*cluster.API); live && len(pods) == 0 {
		if _, err := c.Get(ctx, "/api/v1/nodes/"+name); apierrors.IsNotFound(err) {
			return nil, fmt.Errorf("there is no node %q", name)
		}
	}
	slices.SortFunc(pods, comparePods)
	byJob, budgets := map[string][]*pod{}, map[string][]*disruptionBudget{}
	for _, p := range slices.DeleteFunc(pods, (*pod).ended) {
		byJob[p.job()] = append(byJob[p.job()], p)
		if _, read := budgets[p.Namespace]; !read {
			if budgets[p.Namespace], err = c.budgetsIn(ctx, p.Namespace); err != nil {
				return nil, fmt.Errorf("listing the budgets of namespace %s: %w", p.Namespace, err)
			}
		}
	}
	node := &Node{Name: name, Namespaces: c.Namespaces, Drain: Free, Jobs: []Occupant{}}
	for _, job := range slices.Sorted(maps.Keys(byJob)) {
		occupant := occupantOf(job, byJob[job], budgets[byJob[job][0].Namespace])
		node.Drain, node.Jobs = worse(node.Drain, occupant.Drain), append(node.Jobs, occupant)
	}
	slices.SortStableFunc(node.Jobs, func(a, b Occupant) int { return slices.Index(drains, b.Drain) - slices.Index(drains, a.Drain) })
	return node, nil
}

func worse(a, b Drain) Drain { return drains[max(slices.Index(drains, a), slices.Index(drains, b))] }

func (p *pod) job() string {
	var name string
	for _, kind := range slices.Concat(spark.Kinds, []*spark.Kind{spark.Connect, spark.Submit}) {
		name = cmp.Or(name, p.Labels[kind.NameLabel])
	}
	return p.Namespace + "/" + cmp.Or(name, p.Name)
}

func occupantOf(job string, pods []*pod, budgets []*disruptionBudget) Occupant {
	o := Occupant{Job: job, Drain: Free, Why: []string{}}
	because := func(drain Drain, format string, args ...any) {
		switch why := fmt.Sprintf(format, args...); {
		case slices.Contains(o.Why, why):
		case drain == worse(o.Drain, drain) && drain != Free:
			o.Drain, o.Why = drain, slices.Insert(o.Why, 0, why)
		default:
			o.Why = append(o.Why, why)
		}
	}
	charged := map[*disruptionBudget]int32{}
	for _, p := range pods {
		o.Pods = append(o.Pods, p.describe())
		selecting := slices.DeleteFunc(slices.Clone(budgets), func(b *disruptionBudget) bool { return !b.selects(p) })
		switch {
		case p.Deleting():
			because(Slowed, "a pod is still terminating")
			continue
		case p.Status.Phase == "Pending":
		case len(selecting) > 1:
			var names []string
			for _, b := range selecting {
				names = append(names, b.Name)
			}
			because(Blocked, "Kubernetes evicts no pod that is under several budgets; remove all but one of %s", strings.Join(names, ", "))
		case len(selecting) == 1 && selecting[0].counts(p):
			charged[selecting[0]]++
		}
		if !slices.ContainsFunc(p.Owners, func(owner kube.Owner) bool { return owner.Controller }) {
			because(Free, "kubectl drain needs --force for a pod that has no controller")
		}
		if !p.isWorker() {
			because(Free, "evicting its %s ends the run", p.role())
		}
	}
	for _, b := range budgets {
		if slices.ContainsFunc(pods, b.selects) {
			o.Budgets = append(o.Budgets, b.describe())
		}
		switch count := charged[b]; {
		case count > 0 && b.Status.Allowed <= 0:
			because(Blocked, "budget %s (%s) allows no eviction, and covers %s here", b.Name, b.describe().Rule, kube.Plural(count, "pod"))
		case count > b.Status.Allowed:
			because(Slowed, "budget %s (%s) lets %d of its %d pods here go, and the rest as those are replaced", b.Name, b.describe().Rule, b.Status.Allowed, count)
		}
	}
	return o
}
