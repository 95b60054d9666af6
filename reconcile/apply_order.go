package reconcile

import (
	"cmp"
	"slices"

	"github.com/sparkwarden/sparkwarden/reconcile/plan"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

// inTurns lets the namespaces take turns among chains of one urgency. Each keeps its own order.
func inTurns(chains []plan.Chain) []plan.Chain {
	type group struct {
		urgency   plan.Urgency
		namespace string
	}
	type turn struct {
		plan.Chain
		number int
	}
	var turns []turn
	taken := map[group]int{}
	for _, chain := range chains {
		if len(chain.Actions) > 0 {
			of := group{chain.Urgency, chain.Actions[0].Namespace}
			turns = append(turns, turn{chain, taken[of]})
			taken[of]++
		}
	}
	slices.SortStableFunc(turns, func(a, b turn) int { return cmp.Or(cmp.Compare(b.Urgency, a.Urgency), cmp.Compare(a.number, b.number)) })
	ordered := make([]plan.Chain, len(turns))
	for i := range turns {
		ordered[i] = turns[i].Chain
	}
	return ordered
}

// independentPods counts the writes to pods at the head of a chain whose order does not matter: they need the same, and nothing needs them.
func independentPods(actions []plan.Action) (count int) {
	for count < min(len(actions), podsAtOnce) && actions[count].Type == spark.PodType && actions[count].Follows == actions[0].Follows {
		count++
	}
	if count > 0 && count < len(actions) && actions[count].Follows && !actions[0].Follows {
		return count - 1
	}
	return count
}
