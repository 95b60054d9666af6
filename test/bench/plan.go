package main

import (
	"os"
	"os/exec"
	"regexp"
	"time"

	"github.com/sparkwarden/sparkwarden/test/controlplane"
	"github.com/sparkwarden/sparkwarden/test/harness"
)

var planResult = regexp.MustCompile(`(?m)^BenchmarkPlan/jobs=(\d+)\S*\s+\d+\s+([\d.]+) ns/op`)

// planTimes has the timings of BenchmarkPlan by its number of jobs.
type planTimes map[string]samples

func (p planTimes) add(t harness.T, checkout string) {
	cmd := exec.Command("go", "test", "-run=^$", "-bench=^BenchmarkPlan$", "./reconcile/plan")
	cmd.Dir, cmd.Env = checkout, append(os.Environ(), "CGO_ENABLED=0")
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, output)
	}
	for _, match := range planResult.FindAllStringSubmatch(string(output), -1) {
		took, err := time.ParseDuration(match[2] + "ns")
		harness.Must(t, err)
		p[match[1]] = append(p[match[1]], took)
	}
	if p["500"] == nil || p["5000"] == nil {
		t.Fatalf("BenchmarkPlan has no result for jobs=500 or jobs=5000:\n%s", output)
	}
}

// planAlone runs the planner's own Go benchmark, whose sizes are fixed.
func planAlone(t harness.T, _ options) []section {
	root, err := controlplane.Root()
	harness.Must(t, err)
	ours := planTimes{}
	// The sizes take turns, which -count would not do, so a busy spell slows both.
	for range 5 {
		ours.add(t, root)
	}
	s := section{title: "Plan alone"}
	s.note("500 jobs", "%s", ours["500"])
	s.note("5000 jobs", "%s", ours["5000"])
	s.atMost("5000 over 500", ratio(ours["5000"].median(), ours["500"].median()), 12, "%.2f x")
	return []section{s}
}
