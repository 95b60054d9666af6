package cli

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/sparkwarden/sparkwarden/cli/inspect"
	"github.com/sparkwarden/sparkwarden/reconcile/cluster"
)

const nodePrefix = "node/"

func (c *command) explainCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "explain JOB | node/NAME", Short: "Tell one job's whole situation, or what keeps a node from draining",
		Example: "  sparkwarden explain etl/nightly\n  sparkwarden explain node/worker-3",
		Args:    arguments(1, 1, "a job, or node/NAME"), RunE: c.doing(c.explain),
	}
	c.addViewFlags(cmd)
	c.addJobArgument(cmd)
	return cmd
}

func (c *command) explain(ctx context.Context, args []string) error {
	if node, isNode := strings.CutPrefix(strings.ToLower(strings.TrimSpace(args[0])), nodePrefix); isNode {
		return c.explainNode(ctx, node)
	}
	name, err := c.jobName(args)
	if err != nil {
		return err
	}
	v, err := c.look(ctx, true)
	if err != nil {
		return err
	}
	job, err := c.job(v, name)
	if err != nil {
		return err
	}
	explanation := v.Explain(ctx, job)
	return cmp.Or(v.readErr, show(c, v.Now, explanation, func(page *inspect.Page) { page.Explanation(explanation) }))
}

func (c *command) explainNode(ctx context.Context, name string) error {
	if len(validation.IsDNS1123Subdomain(name)) > 0 {
		return usageError{fmt.Errorf("%q cannot be a node's name", name)}
	}
	cluster, err := c.objects(ctx)
	if err != nil {
		return err
	}
	node, err := cluster.Node(ctx, name)
	if err != nil {
		return err
	}
	return show(c, cluster.Now, node, func(page *inspect.Page) { page.Node(node) })
}

// objects is the cluster or the files, for questions that need no plan.
func (c *command) objects(ctx context.Context) (objects *inspect.Cluster, err error) {
	if err := c.narrowToRights(ctx); err != nil {
		return nil, err
	}
	objects = &inspect.Cluster{Namespaces: c.config.Namespaces, Now: c.clock()}
	if len(c.files) == 0 {
		objects.DumpSource, err = c.connectAPI()
		return objects, err
	}
	dump := &cluster.Dump{}
	objects.DumpSource = dump
	_, err = c.readFiles(dump)
	return objects, err
}
