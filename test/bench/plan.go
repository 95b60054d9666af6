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

// planAlone runs the planner's own Go benchmark, whose sizes are fixed.
func planAlone(t harness.T, _ options) []section {
	root, err := controlplane.Root()
	harness.Must(t, err)
	byJobs := map[string]samples{}
	// The sizes take turns, which -count would not do, so a busy spell slows both.
	for range 5 {
		cmd := exec.Command("go", "test", "-run=^$", "-bench=^BenchmarkPlan$", "./reconcile/plan")
		cmd.Dir, cmd.Env = root, append(os.Environ(), "CGO_ENABLED=0")
		output, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%s: %v\n%s", cmd, err, output)
		}
		for _, match := range planResult.FindAllStringSubmatch(string(output), -1) {
			took, err := time.ParseDuration(match[2] + "ns")
			harness.Must(t, err)
			byJobs[match[1]] = append(byJobs[match[1]], took)
		}
	}
	few, many := byJobs["500"], byJobs["5000"]
	if few == nil || many == nil {
		t.Fatalf("BenchmarkPlan has no result for jobs=500 or jobs=5000: %v", byJobs)
	}
	s := section{title: "Plan alone"}
	s.note("500 jobs", "%s", few)
	s.note("5000 jobs", "%s", many)
	s.atMost("ratio", ratio(many.median(), few.median()), 12, "%.2f x")
	return []section{s}
}
