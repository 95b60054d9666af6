package check

import (
	"context"
	"maps"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/sparkwarden/sparkwarden/reconcile/cluster"
	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

var namespaceType = kube.Type{APIVersion: "v1", Kind: "Namespace", Resource: "namespaces"}

type namespace struct {
	kube.Meta `json:"metadata"`
}

// tenant is a namespace in which Spark jobs may be queued.
type tenant struct {
	name string
	// governedBy is the LocalQueue that the namespace's label names.
	governedBy string
	queues     []*cluster.LocalQueue
	queuesErr  error
}

func (c *Checkup) findTenants(ctx context.Context) (findings []Finding) {
	const check = "namespaces"
	if len(c.Namespaces) == 0 {
		return c.findAllTenants(ctx)
	}
	for _, name := range c.Namespaces {
		found, err := cluster.Get[namespace](ctx, c.Client, cluster.Path(namespaceType, "")+"/"+name)
		if apierrors.IsNotFound(err) {
			findings = append(findings, fault(check, "there is no namespace "+name, "create it, or name another with -n"))
			continue
		}
		if err != nil {
			findings = append(findings, skipped(check, err))
		}
		t := &tenant{name: name, governedBy: found.Labels[spark.GovernedQueueLabel]}
		t.queues, t.queuesErr = cluster.List[cluster.LocalQueue](ctx, c.Client, cluster.LocalQueueType, cluster.APIQuery{Namespace: name})
		c.tenants = append(c.tenants, t)
	}
	return findings
}

func (c *Checkup) findAllTenants(ctx context.Context) []Finding {
	const check = "namespaces"
	tenants := map[string]*tenant{}
	labelled, err := cluster.List[namespace](ctx, c.Client, namespaceType, cluster.APIQuery{Labels: spark.GovernedQueueLabel})
	for _, found := range labelled {
		tenants[found.Name] = &tenant{name: found.Name, governedBy: found.Labels[spark.GovernedQueueLabel]}
	}
	queues, queuesErr := cluster.List[cluster.LocalQueue](ctx, c.Client, cluster.LocalQueueType, cluster.APIQuery{})
	for _, queue := range queues {
		if tenants[queue.Namespace] == nil {
			tenants[queue.Namespace] = &tenant{name: queue.Namespace}
		}
		tenants[queue.Namespace].queues = append(tenants[queue.Namespace].queues, queue)
	}
	for _, name := range slices.Sorted(maps.Keys(tenants)) {
		tenants[name].queuesErr = queuesErr
		c.tenants = append(c.tenants, tenants[name])
	}
	switch {
	case err != nil:
		return []Finding{skipped(check, err)}
	case !c.serves(kueue.APIVersion):
	case queuesErr != nil:
		return []Finding{skipped(check, queuesErr)}
	case len(tenants) == 0:
		return []Finding{fault(check, "no namespace has a LocalQueue", "create a ClusterQueue, and a LocalQueue for it in each namespace that runs Spark")}
	}
	return nil
}

func (c *Checkup) queues(t *tenant) (findings []Finding) {
	const check = "queues"
	var names []string
	for _, queue := range t.queues {
		names = append(names, queue.Name)
		if meta.IsStatusConditionFalse(queue.Status.Conditions, "Active") {
			findings = append(findings, fault(check, "LocalQueue "+queue.Name+" admits nothing: "+meta.FindStatusCondition(queue.Status.Conditions, "Active").Message,
				"see that neither it nor ClusterQueue "+queue.Spec.ClusterQueue+" is stopped, and that the latter exists with all its flavors"))
		}
	}
	switch {
	case !c.serves(kueue.APIVersion):
		return nil
	case t.queuesErr != nil:
		return []Finding{skipped(check, t.queuesErr)}
	case t.governedBy != "" && !slices.Contains(names, t.governedBy):
		return append(findings, fault(check, "the namespace's label "+spark.GovernedQueueLabel+" names LocalQueue "+t.governedBy+", which does not exist", "create it, or name another"))
	case len(names) == 0:
		return []Finding{fault(check, "there is no LocalQueue", "create one that names a ClusterQueue")}
	case len(findings) == 0:
		return []Finding{ok(check, kube.Some(names))}
	}
	return findings
}
