package cli

import (
	"cmp"
	"io"

	"github.com/sparkwarden/sparkwarden/config"
)

const usage = `Sparkwarden queues Spark jobs under Kueue, and protects them from node drains.

Commands:
  run       Pass until stopped, serving /metrics, /healthz and /readyz.
  once      Pass until nothing more can be done soon, then exit.
  plan      Print one pass's actions, and write nothing.
  status    Print each job's state, and why it waits.
  version   Print the version.
  help      Print this.

Flags of plan and status:
  -f, --filename FILE    Take the files as the whole cluster; - is standard input. Repeatable.
  -n, --namespace NAME   Only this namespace. With -f, also that of objects that name none.
  -o, --output json      Print JSON instead of a table.
      --now TIME         Plan for this RFC 3339 time.

`

func (p Process) help() error {
	if _, err := io.WriteString(p.Stdout, usage); err != nil {
		return err
	}
	rows := [][]string{{"SETTING", "DEFAULT", "MEANING"}}
	for _, setting := range config.Settings() {
		rows = append(rows, []string{setting.Name, cmp.Or(setting.Default, "-"), setting.Help})
	}
	return writeTable(p.Stdout, rows)
}
