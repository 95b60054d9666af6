package main

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// rightResults has, for each file in testdata/cases, patterns that its plan and status must match. One after "!" must not.
var rightResults = map[string][]string{
	"apache-own-kueue":                  {`delete +Workload +etl/job-spark-`},
	"budget-looks-violated":             {`keep every executor available`}, // docs/budgets.md gives the silence
	"budget-with-aliases":               {`InvalidBudget`},
	"class-missing":                     {`!delete`, `InvalidJob: .*WorkloadPriorityClass "high"`},
	"driver-never-schedules":            {`PodsPending: driver lead .*claim scratch does not exist`, `starting .*driver lead .*claim scratch does not exist`},
	"forged-probe":                      {`patch +SparkApplication .*suspend:`},
	"label-edit":                        {`!delete`, `waiting for admission check`},
	"limitrange":                        {`"limits":\{"cpu":"\d","memory":"2432Mi"\}`, `"limits":\{"cpu":"\d","memory":"6758Mi"\}`},
	"max-exec-reactivation":             {`release in place`, `"admission":null`, `!"type":"DeactivationTarget"`},
	"name-taken":                        {`patch +Workload +etl/nightly-spark-`, `!create +Workload`},
	"never-ready":                       {`"type":"PodsReady","status":"True"`},
	"operator-ignores-it":               {`delete +Workload`, `OperatorSilent: the operator does not answer`},
	"orphan-gated":                      {`delete +Pod +etl/job-exec-7`},
	"pods-also-queued":                  {`QueuedTwice: .*kueue.x-k8s.io/queue-name`},
	"refused-workload":                  {`create +Workload +etl/nightly-`, `!APP_ID`, `etl/other +invalid .*queue-name: "Team_A"`},
	"resized-executor":                  {`ReservationExceeded`},
	"retained-driver":                   {`delete +Pod +etl/job-0-driver`},
	"retries-spent":                     {`start: admitted`, `"sparkConf":\{[^}]*sparkwarden`}, // a changed spec makes the operator count attempts anew
	"spark-3.2-elastic":                 {`InvalidJob: .*Spark 3.3.*maxExecutors`, `!start: admitted`},
	"template-file":                     {`queue in batch: 5 cpu, 7040Mi`},
	"template-without-spec":             {`"driverSpec":\{"podTemplateSpec":\{"metadata":.*?\},"spec":`, `"executorSpec":\{"podTemplateSpec":\{"metadata":.*?\},"spec":`},
	"uncharged-default":                 {`etl/e1 +lift the gate`, `etl/e2 +lift the gate`, `!ReservationExceeded`},
	"version-not-semver":                {`start: admitted`, `!"template"`},
	"yield-leaves-gates":                {`executor-18 +lift the gate`, `executor-20 +lift the gate`},
	"larger-executors-deadlock":         {`lift the gate`, `!reclaim`, `requests 100m cpu.* more than`},
	"growth-blocked-by-own-readiness":   {`lift the gate`},
	"larger-driver-waits-for-itself":    {`Pod +\S+driver +lift the gate`, `driver \S+ requests 100m cpu.* more than`},
	"uncharged-injected-resource":       {`(?s)lift the gate.*lift the gate`, `!reclaim`, `!create +Workload`},
	"small-executors-take-large-places": {`exec-4 +lift the gate`, `exec-5 +lift the gate`, `!exec-[23] +lift the gate`},
	"yunikorn":                          {`asks batch for 51 cpu`, `InvalidJob: YuniKorn`},
}

func TestCases(t *testing.T) {
	files, _ := filepath.Glob("testdata/cases/*.yaml")
	if len(files) != len(rightResults) {
		t.Fatalf("there are %d cases, and %d right results", len(files), len(rightResults))
	}
	for name, patterns := range rightResults {
		t.Run(name, func(t *testing.T) {
			file := "testdata/cases/" + name + ".yaml"
			run := func(args ...string) string { return output(t, append(args, "-f", file, "--now", nowOf(t, file))...) }
			text := run("plan") + run("status") + strings.Join(strings.Fields(run("plan", "-o", "json")), "")
			for _, pattern := range patterns {
				if pattern, absent := strings.CutPrefix(pattern, "!"); regexp.MustCompile(pattern).MatchString(text) == absent {
					t.Errorf("%s: matched is %t in:\n%s", pattern, absent, text)
				}
			}
		})
	}
}
