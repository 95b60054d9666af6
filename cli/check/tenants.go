package check

import (
	"context"
	"maps"
	"slices"
	"strings"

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
	queues     []*kueue.LocalQueue
	queuesErr  error
}

func (c *Checker) findTenants(ctx context.Context) (findings []Finding) {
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
		t.queues, t.queuesErr = cluster.List[kueue.LocalQueue](ctx, c.Client, kueue.LocalQueueType, cluster.Query{Namespace: name})
		c.tenants = append(c.tenants, t)
	}
	return findings
}

func (c *Checker) findAllTenants(ctx context.Context) []Finding {
	const check = "namespaces"
	tenants := map[string]*tenant{}
	labelled, err := cluster.List[namespace](ctx, c.Client, namespaceType, cluster.Query{Labels: spark.GovernedQueueLabel})
	for _, found := range labelled {
		tenants[found.Name] = &tenant{name: found.Name, governedBy: found.Labels[spark.GovernedQueueLabel]}
	}
	queues, queuesErr := cluster.List[kueue.LocalQueue](ctx, c.Client, kueue.LocalQueueType, cluster.Query{})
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

func (c *Checker) queues(t *tenant) (findings []Finding) {
	const check = "queues"
	var names []string
	for _, queue := range t.queues {
		names = append(names, queue.Name)
		if active := meta.FindStatusCondition(queue.Status.Conditions, "Active"); active != nil && active.Reason == "Stopped" {
			findings = append(findings, warning(check, "LocalQueue "+queue.Name+" is on hold", "when it is to admit jobs again, remove its spec.stopPolicy"))
		} else if meta.IsStatusConditionFalse(queue.Status.Conditions, "Active") {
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

// governedAnnotation is on the chart's ConfigMap, and lists its governedNamespaces.
const governedAnnotation = "helm.sparkwarden.io/governed-namespaces"

// unlabelled finds the namespaces that the chart was told to govern, and that nobody has labelled.
func (c *Checker) unlabelled(ctx context.Context) (findings []Finding) {
	settings, _ := cluster.List[namespace](ctx, c.Client, spark.ConfigMapType, cluster.Query{Fields: "metadata.name=" + kube.Manager})
	for _, found := range settings {
		for entry := range strings.FieldsSeq(found.Annotations[governedAnnotation]) {
			name, queue, _ := strings.Cut(entry, "=")
			if len(c.Namespaces) > 0 && !slices.Contains(c.Namespaces, name) || slices.ContainsFunc(c.tenants, func(t *tenant) bool { return t.name == name && t.governedBy != "" }) {
				continue
			}
			finding := fault("namespaces", "the chart's governedNamespaces has it, and it lacks the label, so its Spark pods run outside the quota",
				"kubectl label --overwrite namespace "+name+" "+spark.GovernedQueueLabel+"="+queue)
			finding.Namespace = name
			findings = append(findings, finding)
		}
	}
	return findings
}
