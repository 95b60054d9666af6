package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

// rewordAfter keeps a refusal whose wording changes with each try from costing a write in each pass.
const rewordAfter = time.Minute

// Attempt is a write that the API server may refuse.
type Attempt struct {
	Verb Verb
	Target
	Subresource string
}

// name is the same for all of a job's pods, which may be thousands. An edit of the job makes a new situation.
func (a Attempt) name(j *EventSubject) string {
	if a.Type == spark.PodType {
		a.Name = ""
	}
	return eventName(j, EventRefused, kube.Digest(string(a.Verb), a.Type.Kind, a.Name, a.Subresource, strconv.FormatInt(j.Generation, 10)))
}

func (j *EventSubject) told(name string) *snapshot.Event {
	if i := slices.IndexFunc(j.Told, func(told *snapshot.Event) bool { return told.Name == name }); i >= 0 {
		return j.Told[i]
	}
	return nil
}

// Refused is the event that tells of a refusal, unless it has been told.
func (j *EventSubject) Refused(a Attempt, refusal error) (write Write, news bool) {
	name := a.name(j)
	notice := Occurrence{
		Event: EventRefused, Warning: true,
		Message: fmt.Sprintf("the API server refused to %s %s %s: %v", a.Verb, a.Type.Kind, a.Name, refusal),
	}
	told := j.told(name)
	if told == nil {
		return create(j, name, notice, true), true
	}
	age := j.Now.Sub(told.LastSeen)
	return refresh(j, told, notice), age >= refreshAfter || age >= rewordAfter && told.Message != shortened(notice.Message)
}

// RefusalOf is the event that says that one of these writes was refused when it was last tried, or nil.
func RefusalOf(job *Job, writes ...Write) *snapshot.Event {
	if !slices.ContainsFunc(job.Told, func(told *snapshot.Event) bool { return told.Reason == string(EventRefused) }) {
		return nil
	}
	j := SubjectOf(job)
	for _, write := range writes {
		if told := cmp.Or(j.told(Attempt{write.Verb, write.Target, write.Subresource}.name(j)), RefusalOf(job, write.Then...)); told != nil {
			return told
		}
	}
	return nil
}
