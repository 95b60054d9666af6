package rules

import (
	"slices"
	"time"

	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
	"github.com/sparkwarden/sparkwarden/reconcile/stored"
)

const (
	// AnswerTime is how long an operator has to act on a stop or a start before it counts as silent.
	AnswerTime = 5 * time.Minute
	// GiveUpTime is how long quota stays held for a start or a stop that does not come about.
	GiveUpTime = 30 * time.Minute
	// PromptTime is how soon after Kueue's decision a write needs no note of its own time.
	PromptTime = time.Minute
	// slowStop is when a stop that has not taken effect is noted, and insistTime how much later no edit holds it up.
	slowStop, insistTime = 5 * time.Second, 10 * time.Second
)

// Noted is the time in one of the Workload's annotations, if that lies between from and now.
// It is on the Workload because a job's user could put off any deadline that is kept on the job.
func (j *Job) Noted(key string, from time.Time) (at time.Time, found bool) {
	text := j.Workload.Annotations[key]
	if text == "" {
		return from, false
	}
	at, err := time.Parse(time.RFC3339, text)
	if err != nil || at.Before(from) || !j.Reached(at.Add(-PromptTime)) {
		return from, false
	}
	return at, true
}

// StopAsked is when the job was first told to stop under its reservation. Without a note, that is its eviction, or zero.
func (j *Job) StopAsked() (at time.Time, noted bool) {
	w := j.Workload
	if w.Is(kueue.Evicted) {
		return j.Noted(stored.StopAsked, w.Since(kueue.Evicted))
	}
	if at, noted = j.Noted(stored.StopAsked, w.Since(kueue.QuotaReserved)); noted {
		return at, true
	}
	return time.Time{}, false
}

// Observe completes the facts with the job's Run as its Hold sees it. An overdue acknowledgement is taken as given.
func (j *Job) Observe() {
	run := j.Hold.Observe(j.Workload)
	if w := j.Workload; run.Held && run.Ended != Yes && (!run.Acknowledged || j.leaderLeftAlone()) && w != nil && w.Reserved() {
		asked, _ := j.StopAsked()
		run.Silent = !asked.IsZero() && j.Lasted(asked, AnswerTime)
		run.Acknowledged = run.Acknowledged || run.Silent
	}
	j.Run = run
}

// leaderLeftAlone reports whether nobody has told the driver to end. An operator may acknowledge first, and delete later.
func (j *Job) leaderLeftAlone() bool {
	return slices.ContainsFunc(j.Pods.Live, func(pod *spark.Pod) bool { return pod.Role() == j.Kind.Leader && !pod.Deleting() })
}

// Outrun reports whether an eviction has lasted so long that its writes may be losing every race against edits of the job.
// They are then conditional on which object they write to, and not on its version.
func (j *Job) Outrun() bool {
	if w := j.Workload; w == nil || !w.Reserved() || !w.Revoked() {
		return false
	}
	asked, noted := j.StopAsked()
	return noted && j.Lasted(asked, insistTime) || j.Held && !asked.IsZero() && j.Lasted(asked, AnswerTime)
}

// ToEvict is the job's Object as the writes of an eviction name it.
func (j *Job) ToEvict() Version {
	if j.Outrun() {
		return j.Object.Any()
	}
	return j.Object
}
