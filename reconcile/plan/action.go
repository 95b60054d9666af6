package plan

import (
	"encoding/json"
	"time"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/rules"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

// Verb is a kind of write. There is no server-side apply, so no field manager can ever refuse one of ours.
type Verb string

// Patch is a JSON merge patch that carries the resourceVersion that was read; Delete carries preconditions.
const (
	Create Verb = "create"
	Patch  Verb = "patch"
	Delete Verb = "delete"
)

// Target names an object.
type Target struct {
	Type            kube.Type
	Namespace, Name string
}

// Guard is a second object that must be as it was read, checked just before a write.
type Guard struct {
	Target
	// ResourceVersion is ignored when the object must be Absent.
	ResourceVersion string
	Absent          bool
}

// Action is one write.
type Action struct {
	// Job is the job that it is for.
	Job  spark.Key
	Verb Verb
	Target
	Subresource string
	Reason      string
	// Body is the object, the patch or the DeleteOptions.
	Body  json.RawMessage
	Guard *Guard
	// ResourceVersion is the version that a patch or a deletion is conditional on.
	ResourceVersion string
	// Optional marks a write that the released RBAC does not allow. Without the right, it is skipped.
	Optional bool
	// Follows says that this action needs the success of the last action before it that does not follow.
	Follows bool
	// CanWait marks an event that a later pass will plan again.
	CanWait bool
	// Starts and Releases are what the metrics observe if the write succeeds.
	Starts   *Admission
	Releases *Hold

	// subject is the job to tell of a refusal. An event has none.
	subject *rules.EventSubject
}

// Refused is the event that tells the job's owner why the API server refused the action, unless it is told already.
func (a Action) Refused(refusal error) (event Action, ok bool) {
	if a.subject == nil || a.subject.About.Name == "" {
		return Action{}, false
	}
	write, news := a.subject.Refused(rules.Attempt{Verb: rules.Verb(a.Verb), Target: rules.Target(a.Target), Subresource: a.Subresource}, refusal)
	event = actionOf(nil, &write, false)
	event.Job = a.Job
	return event, news
}

// MarshalJSON writes the documented form of `plan -o json`.
func (a Action) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Verb        Verb            `json:"verb"`
		APIVersion  string          `json:"apiVersion"`
		Kind        string          `json:"kind"`
		Namespace   string          `json:"namespace"`
		Name        string          `json:"name"`
		Subresource string          `json:"subresource"`
		Reason      string          `json:"reason"`
		Body        json.RawMessage `json:"body"`
	}{a.Verb, a.Type.APIVersion, a.Type.Kind, a.Namespace, a.Name, a.Subresource, a.Reason, a.Body})
}

// Urgency orders the jobs of one pass.
type Urgency int

// From least to most urgent.
const (
	// Telling is events only.
	Telling Urgency = iota
	// Queueing makes and updates Workloads.
	Queueing
	// Starting puts admitted quota to use, and looks after running jobs.
	Starting
	// Tidying frees the quota of ended jobs and suspends new ones. It can come by the thousand.
	Tidying
	// Evicting stops jobs and frees quota that someone is waiting for. It is never put off.
	Evicting
)

// Chain is one job's actions, to be applied in order.
type Chain struct {
	Urgency Urgency
	Actions []Action

	priority int32
	created  time.Time
}
