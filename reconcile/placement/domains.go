package placement

import (
	"errors"
	"slices"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

// giveDomains finds each entering pod its domain in the set's topology assignment, and keeps out those that get none.
// Kueue's ungater cannot: it knows only pods that were created with its gate. The pods that were are left to it.
func (f *Filling) giveDomains() {
	room := f.Assignment.Room()
	for _, pod := range f.Members {
		room.Occupy(pod.NodeSelector)
	}
	f.Domains = map[*spark.Pod]map[string]string{}
	keptOut := func(pod *spark.Pod) bool { return f.Domains[pod] == nil }
	for _, pod := range f.Entering {
		switch {
		case pod.Gated == nil:
		case kueue.LeftToKueue(pod.Gated, f.Workload.Name):
			f.awaited = append(f.awaited, pod)
		default:
			f.Domains[pod] = room.Take(pod.Gated.Spec.NodeSelector)
		}
	}
	f.Newcomers, f.Entering = slices.DeleteFunc(f.Newcomers, keptOut), slices.DeleteFunc(f.Entering, keptOut)
	if len(f.Entering)+len(f.awaited) == 0 {
		f.Err = ruledOut(f.PodSet)
	}
}

func ruledOut(set *kueue.PodSet) error {
	return errors.New("the " + set.Name + "'s node selector rules out the domain that Kueue assigned; remove the topology's labels from it")
}

// kueuesChoiceFirst puts last the pods that Kueue's ungater has passed over, which may be more than the set has places for.
func kueuesChoiceFirst(pods []*spark.Pod, workload string) []*spark.Pod {
	var chosen, others []*spark.Pod
	for _, pod := range pods {
		if pod.Gated != nil && kueue.LeftToKueue(pod.Gated, workload) {
			others = append(others, pod)
		} else {
			chosen = append(chosen, pod)
		}
	}
	return append(chosen, others...)
}

// InDomain adds a gated leader's domain to its PodSetInfo, if its set has a topology assignment.
func InDomain(leader *spark.Pod, w *kueue.Workload, info kube.PodSetInfo) (kube.PodSetInfo, error) {
	set := w.Set(string(leader.Role()))
	if set.Assignment == nil || kueue.LeftToKueue(leader.Gated, w.Name) {
		return info, nil
	}
	domain := set.Assignment.Room().Take(leader.Gated.Spec.NodeSelector)
	if domain == nil {
		return info, ruledOut(set)
	}
	info.NodeSelector = kube.Overlay(info.NodeSelector, domain)
	return info, nil
}
