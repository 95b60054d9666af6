package rules

import (
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
)

// explainRefusal puts the API server's answer in place of what the job would be doing, had our write been accepted.
func explainRefusal(j *Job, d Decision) Decision {
	if len(d.Writes) == 0 {
		return d
	}
	if source := j.InNamespace(snapshot.Events); !j.Has(source) {
		return d.And(Need(source))
	}
	refusal := RefusalOf(j, d.Writes...)
	if refusal == nil {
		return d
	}
	if refusal.Remembered {
		// The applier may have to refresh it.
		d = d.And(Need(refusal.Source()))
	}
	d.Detail, d.Stall = refusal.Message, StallRefused
	// A state that this pass's write would have begun has lasted since the first refusal.
	if d.Since.Equal(j.Now) {
		d.Since = refusal.CreatedAt(j.Now)
	}
	return d
}
