package main

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"time"
)

// The trace of the row "shared". It is fixed: change it only with the figures that rest on it.
const (
	traceSeed, traceJobs = 17, 150
	teams, teamCPU       = 3, 24
	// taskTime sets the pace of the whole trace. At a faster one, two cores cannot make and end the pods in time.
	taskTime = 6 * time.Second
	// load is the part of the cohort's quota that the jobs' tasks and drivers need while jobs arrive.
	load = 0.75
)

// tracedJob is a job's arrival and its work.
type tracedJob struct {
	team    int
	arrives time.Duration
	// peak is the most executors that it can use. A fixed job has that many throughout.
	peak  int
	fixed bool
	// stages has the number of tasks of each. One begins when the last has ended.
	stages []int
}

// drawTrace has mostly small jobs. A fifth are fixed, and keep their executors busy. The rest rise to their peak and fall.
func drawTrace(count int) []tracedJob {
	random := rand.New(rand.NewPCG(traceSeed, 0))
	jobs := make([]tracedJob, count)
	var waves int
	for i := range jobs {
		j := &jobs[i]
		j.team, j.fixed = random.IntN(teams), random.IntN(5) == 0
		j.peak = []int{4, 4, 4, 4, 4, 8, 8, 8, 12, 20}[random.IntN(10)]
		shares := []float64{0.1, 0.5, 1, 0.5, 0.25, 0.1}
		if j.fixed {
			shares = []float64{1, 1, 1}
		}
		for _, share := range shares {
			width, rounds := int(math.Ceil(share*float64(j.peak))), 1+random.IntN(2)
			for range rounds {
				j.stages, waves = append(j.stages, width), waves+width+1
			}
		}
	}
	span := float64(waves) * float64(taskTime) / (load * teams * teamCPU)
	for i := range jobs {
		jobs[i].arrives = time.Duration(random.Float64() * span)
	}
	slices.SortFunc(jobs, func(a, b tracedJob) int { return cmp.Compare(a.arrives, b.arrives) })
	return jobs
}
