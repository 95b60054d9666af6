package cli

import (
	"context"
	"fmt"
	"regexp"

	"github.com/spf13/cobra"

	"github.com/sparkwarden/sparkwarden/cli/check"
	"github.com/sparkwarden/sparkwarden/cli/inspect"
	"github.com/sparkwarden/sparkwarden/reconcile/kube"
)

var accountName = regexp.MustCompile(`^[a-z0-9-]+/[a-z0-9.-]+$`)

func (c *command) checkCommand() *cobra.Command {
	var account string
	cmd := &cobra.Command{
		Use: "check", Short: "Find out whether this cluster is set up for Sparkwarden", Args: noArguments,
		Long:    "Find out whether this cluster is set up for Sparkwarden. Each fault comes with its remedy, and makes the exit code 1. Nothing is changed.",
		Example: "  sparkwarden check\n  sparkwarden check -n etl",
		RunE:    c.doing(func(ctx context.Context, _ []string) error { return c.check(ctx, account) }),
	}
	c.addScopeFlags(cmd)
	c.addOutputFlag(cmd)
	c.addNowFlag(cmd)
	cmd.Flags().StringVar(&account, "service-account", "", "Check the rights of this NAMESPACE/NAME, instead of the installed one's.")
	return cmd
}

func (c *command) check(ctx context.Context, account string) error {
	if account != "" && !accountName.MatchString(account) {
		return usageError{fmt.Errorf("--service-account: %q is not like sparkwarden/sparkwarden", account)}
	}
	if err := c.narrowToRights(ctx); err != nil {
		return err
	}
	client, err := c.connect()
	if err != nil {
		return err
	}
	run := check.Checker{Client: client, Namespaces: c.config.Namespaces, Account: account, Now: c.clock()}
	// A broken cluster is what this command is for, so it goes on without the jobs.
	if v, err := c.look(ctx, false); err == nil {
		run.Jobs = c.jobs(v, "")
	} else {
		c.say("the jobs are left out: " + err.Error())
	}
	findings, err := run.Run(ctx)
	if err == nil {
		err = show(c, run.Now, findings, func(page *inspect.Page) { page.Findings(findings) })
	}
	faults := 0
	for _, finding := range findings {
		if finding.Result == check.Fault {
			faults++
		}
	}
	if err == nil && faults > 0 {
		return fmt.Errorf("found %s", kube.Plural(faults, "fault"))
	}
	return err
}
