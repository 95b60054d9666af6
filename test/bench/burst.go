package main

import (
	"fmt"
	"time"

	"github.com/sparkwarden/sparkwarden/test/harness"
)

const burstJobs = 1000

// burst times many applications, from the first creation until the last is unsuspended.
func burst(t harness.T, o options) []section {
	jobs := o.scaled(burstJobs)
	compare := func(terms string, unlimited bool, most float64) section {
		s := section{title: fmt.Sprintf("A burst of %d applications, %s", jobs, terms)}
		race := func(name string, c contender) time.Duration {
			return within(t, func(t harness.T) time.Duration {
				t.Logf("(%s, %s)", name, terms)
				arena := c.enter(t)
				began := time.Now()
				arena.submit(jobs)
				created := time.Since(began)
				took := arena.starts.wait(arena.submitted).Sub(began)
				arena.checkAdmitted()
				s.note(name, "%.1f s; creating them took %.1f s; Kueue peaked at %.0f MiB", took.Seconds(), created.Seconds(), peakMiB(t, arena.Cluster.Kueue))
				return took
			})
		}
		ours := race("Sparkwarden", contender{unlimited: unlimited})
		theirs := race("Kueue's integration", contender{unlimited: unlimited, integration: true})
		s.atMost("ratio", ratio(ours, theirs), most, "%.2f x")
		return s
	}
	return []section{compare("everything as shipped", false, 0.6), compare("no rate limits", true, 1.15)}
}
