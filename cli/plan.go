package cli

import (
	"context"
	"fmt"
	"path"
)

func (c *command) plan(ctx context.Context, args []string) error {
	v, err := c.look(ctx, args)
	if err != nil {
		return err
	}
	actions := v.Actions()
	table := [][]string{{"VERB", "KIND", "NAME", "REASON"}}
	for _, action := range actions {
		table = append(table, []string{string(action.Verb), path.Join(action.Type.Kind, action.Subresource), action.Namespace + "/" + action.Name, action.Reason})
	}
	return show(c, v, actions, table, fmt.Sprintf("Nothing to do; Spark jobs seen: %d.", len(v.Jobs)))
}
