package cli

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/sparkwarden/sparkwarden/cli/inspect"
	"github.com/sparkwarden/sparkwarden/config"
)

// addSettingsToHelp lists the settings after the help of the program, and of the commands that they steer most.
func addSettingsToHelp(root *cobra.Command) {
	usual := root.HelpFunc()
	root.SetHelpFunc(func(cmd *cobra.Command, args []string) {
		usual(cmd, args)
		if cmd != root && cmd.Name() != "run" && cmd.Name() != "once" {
			return
		}
		rows := [][]string{{"SETTING", "DEFAULT", "MEANING"}}
		for _, setting := range config.Settings() {
			rows = append(rows, []string{setting.Name, cmp.Or(setting.Default, "-"), setting.Help})
		}
		var page inspect.Page
		page.Line("")
		page.Table(rows)
		_, _ = page.WriteTo(cmd.OutOrStdout()) // Cobra's help has no way to fail.
	})
}

func (c *command) versionCommand() *cobra.Command {
	return &cobra.Command{
		Use: "version", Short: "Print the version", FParseErrWhitelist: cobra.FParseErrWhitelist{UnknownFlags: true},
		RunE: func(*cobra.Command, []string) error {
			c.begun = true
			_, err := fmt.Fprintln(c.Stdout, "sparkwarden", c.Version)
			return err
		},
	}
}
