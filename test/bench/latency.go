package main

import (
	"math/rand/v2"
	"time"

	"github.com/sparkwarden/sparkwarden/test/harness"
)

const (
	latencySamples = 21
	// interval is Sparkwarden's default.
	interval = 2 * time.Second
)

// latency times single jobs, from the request that creates one until it is unsuspended.
func latency(t harness.T, o options) []section {
	count := o.scaled(latencySamples)
	measure := func(c contender) samples {
		return within(t, func(t harness.T) (times samples) {
			arena := c.enter(t)
			// The loop takes its phase from its last write, so the pause after a start sets the phase of the
			// next job. One random phase from each equal part of the interval keeps a few samples even.
			for _, part := range rand.Perm(count) {
				phase := time.Duration((float64(part) + rand.Float64()) / float64(count) * float64(interval))
				time.Sleep(interval/4 + phase)
				began := time.Now()
				arena.submit(1)
				times = append(times, arena.starts.wait(arena.submitted).Sub(began))
			}
			arena.checkAdmitted()
			return times
		})
	}
	ours := measure(contender{settings: []string{"SPARKWARDEN_INTERVAL=" + interval.String()}})
	theirs := measure(contender{integration: true})

	s := section{title: "One job, from creation to unsuspended"}
	s.note("Sparkwarden, every "+interval.String(), "%s", ours)
	s.note("Kueue's integration, by watch", "%s", theirs)
	s.note("ratio", "%.1f x", ratio(ours.median(), theirs.median()))
	s.atMost("median", ours.median().Seconds(), (interval/2 + 300*time.Millisecond).Seconds(), "%.2f s")
	return []section{s}
}
