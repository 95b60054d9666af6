package plan

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/sparkwarden/sparkwarden/reconcile/budget"
	"github.com/sparkwarden/sparkwarden/reconcile/object"
	"github.com/sparkwarden/sparkwarden/reconcile/podspec"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

func budgetAnnotation(role spark.Role) string { return object.Prefix + string(role) + "-pdb" }

// protect plans the job's PodDisruptionBudgets. No other action depends on them.
func (j *jobPlan) protect() {
	if j.job.Unreadable != nil || !j.snapshot.Has(snapshot.Source{Topic: snapshot.Budgets, Namespace: j.job.Namespace}) {
		return
	}
	earlier := len(j.chain.Actions)
	var current []*budget.Budget
	for _, role := range spark.Roles {
		if role == j.job.Kind.Leader || role == j.job.Kind.Workers {
			current = append(current, j.protectRole(role))
		} else if _, asked := j.job.Annotations[budgetAnnotation(role)]; asked && !j.ended() {
			j.warn(reasonInvalidBudget, fmt.Sprintf("annotation %s: a %s has no %s; use %s or %s", budgetAnnotation(role),
				j.job.Kind.Kind, role, budgetAnnotation(j.job.Kind.Leader), budgetAnnotation(j.job.Kind.Workers)))
		}
	}
	for _, b := range j.related.ownedBudgets {
		if j.isOurs(b) && !slices.Contains(current, b) {
			j.deleteBudget(b, "it does not have the name that its role's budget has")
		}
	}
	if j.starting {
		// The budgets go first, so that no pod is ever without one.
		j.chain.Actions = slices.Concat(j.chain.Actions[earlier:], j.chain.Actions[:earlier])
	}
}

func (j *jobPlan) isOurs(b *budget.Budget) bool { return b.Managed() && j.job.Owns(&b.Meta) }

// protectRole returns the role's existing budget, if it has one.
func (j *jobPlan) protectRole(role spark.Role) *budget.Budget {
	name := j.job.ChildName(string(role), 63)
	existing := j.budgetsByName[objectName{j.job.Namespace, name}]
	// Under our name, either mark will do: a person may have removed the other.
	if existing != nil && !existing.Managed() && !j.job.Owns(&existing.Meta) {
		j.warn(reasonBudgetOverlap, "PodDisruptionBudget "+name+" is not ours, so the "+string(role)+" gets no budget from us")
		return nil
	}
	if existing != nil {
		j.state.Budgets = append(j.state.Budgets, role)
	}
	policy, valid := j.policy(role)
	switch {
	case j.ended():
		j.deleteBudget(existing, "the job has ended")
	case j.stopping || j.job.IsSuspended() && !j.starting:
		if !j.stopping && j.state.State != Unknown {
			j.deleteBudget(existing, "the job is suspended")
		}
	case policy.None() && (valid || existing == nil):
		j.deleteBudget(existing, "the job asks for no "+string(role)+" budget")
	case !j.canLabelPods():
		j.warn(reasonInvalidBudget, "metadata.name: a name longer than 63 characters cannot label pods, so no budget can select them")
	case j.overlaps(role, existing):
	case valid || existing == nil:
		j.ensureBudget(name, role, policy, existing)
	}
	return existing
}

// policy is the role's annotation, else the default. A bad annotation gives the default too.
func (j *jobPlan) policy(role spark.Role) (policy budget.Policy, valid bool) {
	text, annotated := j.job.Annotations[budgetAnnotation(role)]
	if !annotated || j.ended() {
		return j.settings.DefaultBudgets[role], true
	}
	policy, err := j.parsePolicy(text)
	if err != nil {
		j.warn(reasonInvalidBudget, "annotation "+budgetAnnotation(role)+": "+err.Error())
		return j.settings.DefaultBudgets[role], false
	}
	return policy, true
}

// parsePolicy remembers its results for the pass: thousands of jobs share a few texts, and YAML is slow.
func (p *planner) parsePolicy(text string) (budget.Policy, error) {
	if policy, found := p.policies[text]; found {
		return policy, nil
	}
	policy, err := budget.Parse(text)
	if err == nil {
		p.policies[text] = policy
	}
	return policy, err
}

// overlaps withdraws our budget if another selects the same pods, which could then never be evicted.
// It also reports true while that is unknown.
func (j *jobPlan) overlaps(role spark.Role, ours *budget.Budget) bool {
	others := slices.Clone(j.wideBudgets[j.job.Namespace])
	for _, b := range j.related.aimedBudgets {
		if !j.isOurs(b) {
			others = append(others, wideBudget{b, b.Selector()})
		}
	}
	var covering []string
	unknown := false
	for _, other := range others {
		if other.Budget == ours || j.isOurs(other.Budget) {
			continue
		}
		covers, known := j.selects(other.selector, role)
		if unknown = unknown || !known; covers {
			covering = append(covering, other.Name)
		}
	}
	if len(covering) == 0 {
		return unknown
	}
	message := "PodDisruptionBudget " + slices.Min(covering) + " already selects the " + string(role) + " pods, and a pod under two budgets can never be evicted"
	j.deleteBudget(ours, message)
	j.warn(reasonBudgetOverlap, message+", so "+budgetAnnotation(role)+" has no effect")
	return true
}

// selects goes by the labels that the spec promises. For any other label it asks for the Spark pods
// that the selector matches: usually none, where the job's own pods would be many.
func (j *jobPlan) selects(selector labels.Selector, role spark.Role) (selects, known bool) {
	promised := labels.Set(j.job.Selector(role))
	if shape, err := j.currentShape(); err == nil {
		pod := &shape.Workers
		if role == shape.Leader.Role {
			pod = &shape.Leader
		}
		promised = podspec.Overlay(pod.Template.Metadata.Labels, promised)
	}
	if !budget.CouldMatch(selector, promised) {
		return false, true
	}
	if selector.Matches(promised) {
		return true, true
	}
	if !j.knows(snapshot.Source{Topic: snapshot.SelectedPods, Namespace: j.job.Namespace, Name: selector.String() + "," + spark.RoleLabel}) {
		return false, false
	}
	return slices.ContainsFunc(j.related.selectedPods, func(pod *spark.Pod) bool {
		return pod.Role() == role && j.live(pod) && selector.Matches(labels.Set(pod.Labels))
	}), true
}

func (j *jobPlan) ensureBudget(name string, role spark.Role, policy budget.Policy, existing *budget.Budget) {
	pods, known := j.budgetedPods(role, policy)
	if !known {
		return
	}
	minAvailable := policy.MinAvailable(pods)
	if policy.KeepsAll() {
		minAvailable = pods
	}
	spec := budget.NewSpec(j.job.Selector(role), minAvailable, policy.Unhealthy)
	reason := func() string {
		if minAvailable == spark.Unbounded {
			return "keep every " + string(role) + " available"
		}
		return "keep " + counted(int(minAvailable), string(role)) + " available"
	}
	if existing == nil {
		j.do(Starting, j.createChild(budget.Type, j.childMeta(name), spec, reason()))
		return
	}
	// A merge patch removes stale fields whoever owns them, which no server-side apply can.
	if repair, needed := j.ownershipPatch(&existing.Meta); needed || !spec.Equal(existing.Spec) {
		change, err := jsonpatch.CreateMergePatch(object.Encode(existing.Spec), object.Encode(spec))
		if err == nil {
			j.do(Starting, patch(budget.Type, &existing.Meta, repair, body{Spec: json.RawMessage(change)}, reason()))
		}
	}
}

// budgetedPods is the number of pods that the policy is measured against. For a policy that keeps
// them all it is the most there can be, so that a growing job is never a pass ahead of its budget.
func (j *jobPlan) budgetedPods(role spark.Role, policy budget.Policy) (pods int32, known bool) {
	if role == j.job.Kind.Leader || policy.Absolute() {
		return 1, true
	}
	if j.state.State == Unknown {
		return 0, false
	}
	least, most := j.workerRange()
	if least == most || policy.KeepsAll() {
		return most, true
	}
	if !j.knowsPods() {
		return 0, false
	}
	// A terminating pod still counts, as unavailable: otherwise each eviction would make room for the next.
	pods = j.seated
	for _, pod := range j.livePods(role) {
		if pod.Gated == nil {
			pods++
		}
	}
	return min(max(pods, least), most), true
}

// workerRange is the fewest and the most workers that the running attempt is meant to have.
func (j *jobPlan) workerRange() (least, most int32) {
	shape, err := j.currentShape()
	if err != nil {
		return 0, spark.Unbounded
	}
	if j.workload != nil && j.workload.Reserved() && !j.elastic() && len(j.foreign) == 0 {
		granted := j.workload.Set(string(j.job.Kind.Workers)).Granted
		if !shape.Dynamic {
			return granted, granted
		}
		return min(shape.Min, granted), granted
	}
	// Apache's operator runs an edited job on with its old number, which only its pods can tell.
	generation := int64(1)
	if j.everStarted() {
		generation = cmp.Or(j.record.Generation, 1)
	}
	if !j.job.Kind.RerunsOnEdit && j.job.Generation > generation && !j.starting {
		return shape.Min, spark.Unbounded
	}
	return shape.Min, shape.Max
}

func (j *jobPlan) deleteBudget(b *budget.Budget, reason string) {
	if b != nil && !b.Deleting() {
		j.do(Tidying, remove(budget.Type, &b.Meta, reason)).Guard = j.jobGuard()
	}
}
