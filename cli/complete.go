package cli

import (
	"context"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/sparkwarden/sparkwarden/cli/inspect"
	"github.com/sparkwarden/sparkwarden/reconcile/cluster"
	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
)

// completionTimeout is how long someone may wait after a Tab.
const completionTimeout = 5 * time.Second

// completing offers what a search finds. A shell has no place for errors, and standard input is its own.
func (c *command) completing(cmd *cobra.Command, typed string, search func(context.Context) []string) ([]string, cobra.ShellCompDirective) {
	ctx, cancel := context.WithTimeout(cmd.Context(), completionTimeout)
	defer cancel()
	c.Stderr, c.Stdin = io.Discard, strings.NewReader("")
	var names []string
	if c.prepare() == nil {
		names = slices.DeleteFunc(search(ctx), func(name string) bool { return !strings.HasPrefix(name, typed) || name != inspect.Printable(name) })
	}
	slices.Sort(names)
	return slices.Compact(names), cobra.ShellCompDirectiveNoFileComp
}

func (c *command) completeJobs(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	return c.completing(cmd, typed, func(ctx context.Context) (names []string) {
		switch {
		case len(args) > 0:
			return nil
		case cmd.Name() == "explain" && strings.HasPrefix(typed, nodePrefix):
			return c.namesOf(ctx, kube.Type{APIVersion: "v1", Kind: "Node", Resource: "nodes"}, nodePrefix)
		}
		namespace, _, qualified := strings.Cut(typed, "/")
		if qualified {
			c.config.Namespaces = []string{namespace}
		}
		v, err := c.look(ctx, false)
		if err != nil {
			return nil
		}
		for _, job := range c.jobs(v, "") {
			if name := shownName(job); qualified || len(v.Namespaces) != 1 {
				names = append(names, name)
			} else {
				names = append(names, strings.TrimPrefix(name, job.Namespace+"/"))
			}
		}
		return names
	})
}

func (c *command) completeNamespaces(cmd *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	return c.completing(cmd, typed, func(ctx context.Context) []string {
		return c.namesOf(ctx, kube.Type{APIVersion: "v1", Kind: "Namespace", Resource: "namespaces"}, "")
	})
}

func (c *command) completeQueues(cmd *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	return c.completing(cmd, typed, func(ctx context.Context) []string { return c.namesOf(ctx, kueue.ClusterQueueType, "") })
}

func (c *command) namesOf(ctx context.Context, of kube.Type, prefix string) (names []string) {
	objects, err := c.objects(ctx)
	if err != nil {
		return nil
	}
	found, _ := cluster.List[kube.WithSpec[struct{}]](ctx, objects, of, cluster.Query{})
	for _, item := range found {
		names = append(names, prefix+item.Metadata.Name)
	}
	return names
}
