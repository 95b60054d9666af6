package inspect

import (
	"cmp"
	"context"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/sparkwarden/sparkwarden/reconcile/cluster"
	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

// Pod is a Spark pod in brief.
type Pod struct {
	Name  string `json:"name"`
	Role  string `json:"role"`
	State string `json:"state"`
	Node  string `json:"node,omitempty"`
}

// PDB is a PodDisruptionBudget in brief.
type PDB struct {
	Name               string `json:"name"`
	Rule               string `json:"rule"`
	Healthy            int32  `json:"healthy"`
	DisruptionsAllowed int32  `json:"disruptionsAllowed"`
	// Ours says that Sparkwarden made it.
	Ours bool `json:"ours"`
}

// pod has the fields that a snapshot's pods lack.
type pod struct {
	kube.Meta `json:"metadata"`
	Spec      struct {
		NodeName string          `json:"nodeName"`
		Gates    []kube.Gate     `json:"schedulingGates"`
		Volumes  []corev1.Volume `json:"volumes"`
	} `json:"spec"`
	Status struct {
		Phase      string             `json:"phase"`
		Conditions []metav1.Condition `json:"conditions"`
	} `json:"status"`
}

func (p *pod) role() spark.Role { return spark.Role(p.Labels[spark.RoleLabel]) }

func (p *pod) isWorker() bool { return p.role() == spark.Executor || p.role() == spark.Worker }

func (p *pod) ended() bool { return p.Status.Phase == "Succeeded" || p.Status.Phase == "Failed" }

func (p *pod) ready() bool {
	return slices.ContainsFunc(p.Status.Conditions, func(c metav1.Condition) bool { return c.Type == "Ready" && c.Status == metav1.ConditionTrue })
}

func (p *pod) describe() Pod {
	state := strings.ToLower(cmp.Or(p.Status.Phase, "Pending"))
	switch {
	case p.ended():
	case p.Deleting():
		state = "terminating"
	case len(p.Spec.Gates) > 0:
		state = "gated"
	case p.ready():
		state = "ready"
	}
	return Pod{p.Name, string(p.role()), state, p.Spec.NodeName}
}

// comparePods puts the leader first, and executor 2 before executor 10.
func comparePods(a, b *pod) int {
	switch {
	case a.isWorker() == b.isWorker():
		return cmp.Or(len(a.Name)-len(b.Name), cmp.Compare(a.Name, b.Name))
	case a.isWorker():
		return 1
	}
	return -1
}

// pdb is a budget with its status.
type pdb struct {
	kube.Meta `json:"metadata"`
	Spec      kube.PDBSpec `json:"spec"`
	Status    struct {
		Allowed int32 `json:"disruptionsAllowed"`
		Healthy int32 `json:"currentHealthy"`
		Desired int32 `json:"desiredHealthy"`
	} `json:"status"`
	selector labels.Selector
}

func (c *Cluster) pdbsIn(ctx context.Context, namespace string) ([]*pdb, error) {
	budgets, err := cluster.List[pdb](ctx, c, kube.PDBType, cluster.Query{Namespace: namespace})
	for _, b := range budgets {
		b.selector = (&kube.PDB{Spec: b.Spec}).Selector()
	}
	return budgets, err
}

func (b *pdb) selects(p *pod) bool { return b.selector.Matches(labels.Set(p.Labels)) }

func (b *pdb) describe() PDB {
	rule := "no limit"
	if b.Spec.MinAvailable != nil {
		rule = "minAvailable " + b.Spec.MinAvailable.String()
	} else if b.Spec.MaxUnavailable != nil {
		rule = "maxUnavailable " + b.Spec.MaxUnavailable.String()
	}
	return PDB{b.Name, rule, b.Status.Healthy, b.Status.Allowed, b.Managed()}
}

// counts reports whether the Eviction API would charge the pod's eviction to the budget that selects it.
func (b *pdb) counts(p *pod) bool {
	return p.ready() || b.Spec.Unhealthy != "AlwaysAllow" && (b.Status.Healthy < b.Status.Desired || b.Status.Desired == 0)
}
