// Package check finds out whether a cluster is set up for Sparkwarden. It only reads, and creates in dry runs.
package check

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/sparkwarden/sparkwarden/reconcile/cluster"
	"github.com/sparkwarden/sparkwarden/reconcile/parallel"
	"github.com/sparkwarden/sparkwarden/reconcile/plan"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

const parallelChecks = 4

// Result is how a check came out.
type Result string

// A Fault keeps jobs from being queued or run; a Warning costs a feature or a safeguard. Skipped is beyond the asker's rights.
const (
	OK      Result = "ok"
	Warning Result = "warning"
	Fault   Result = "fault"
	Skipped Result = "skipped"
)

// Finding is the documented form of `check -o json`.
type Finding struct {
	Check     string `json:"check"`
	Namespace string `json:"namespace,omitempty"`
	Result    Result `json:"result"`
	Detail    string `json:"detail"`
	Remedy    string `json:"remedy,omitempty"`
}

// Subject is what was checked, and where.
func (f *Finding) Subject() string { return strings.TrimSuffix(f.Check+" in "+f.Namespace, " in ") }

func ok(check, detail string) Finding { return Finding{Check: check, Result: OK, Detail: detail} }

func warning(check, detail, remedy string) Finding {
	return Finding{Check: check, Result: Warning, Detail: detail, Remedy: remedy}
}

func fault(check, detail, remedy string) Finding {
	return Finding{Check: check, Result: Fault, Detail: detail, Remedy: remedy}
}

func skipped(check string, err error) Finding {
	detail := err.Error()
	if status := new(apierrors.StatusError); errors.As(err, &status) && apierrors.IsForbidden(err) && status.ErrStatus.Details != nil {
		detail = "it needs rights to " + status.ErrStatus.Details.Kind + " that you lack"
	}
	return Finding{Check: check, Result: Skipped, Detail: detail}
}

// Checkup is one run of all the checks.
type Checkup struct {
	Client *cluster.API
	// Namespaces is empty for all that have a LocalQueue or are governed.
	Namespaces []string
	// Account is Sparkwarden's ServiceAccount as NAMESPACE/NAME, or empty for the one that it is installed with.
	Account string
	// Jobs show whether Sparkwarden does its work.
	Jobs []*plan.Case
	Now  time.Time

	served      []string
	suspendable []*spark.Kind
	tenants     []*tenant
}

// Run fails only if the API server does not answer.
func (c *Checkup) Run(ctx context.Context) ([]Finding, error) {
	groups, err := cluster.Get[metav1.APIGroupList](ctx, c.Client, "/apis")
	if err != nil {
		return nil, fmt.Errorf("discovering the cluster's APIs: %w", err)
	}
	c.served = append(metav1.ExtractGroupVersions(&groups), "v1")
	ofNamespaces := c.findTenants(ctx)
	findings := slices.Concat([]Finding{c.kubernetes(ctx)}, c.kueue(ctx), ofNamespaces)
	installs, err := c.installs(ctx)
	account := c.account(installs)
	findings = slices.Concat(findings, c.operators(ctx), []Finding{c.running(installs, err)}, c.rights(ctx, account))

	ofTenants := make([][]Finding, len(c.tenants))
	parallel.Each(parallelChecks, c.tenants, func(i int, t *tenant) {
		ofTenants[i] = slices.Concat(c.queues(t), c.suspension(ctx, t), c.pods(ctx, t), c.configMaps(ctx, t, account))
		for j := range ofTenants[i] {
			ofTenants[i][j].Namespace = t.name
		}
	})
	return append(findings, slices.Concat(ofTenants...)...), ctx.Err()
}

func (c *Checkup) serves(apiVersion string) bool { return slices.Contains(c.served, apiVersion) }
