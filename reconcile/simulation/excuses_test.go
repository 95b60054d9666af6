package simulation

import (
	"os"
	"strings"
	"testing"

	"github.com/matryer/is"
)

// An excuse is a situation in which the checks allow what an invariant forbids. Each is judged against its bound, and counted.
const (
	raceStart           = "race: an admission ended between the guard and the start"
	raceRelease         = "race: a job was resumed between the guard and the release"
	raceSuccess         = "race: a driver succeeded between the read of its pod and the suspension"
	raceLatePod         = "race: a pod appeared after its quota was given back"
	racePlacement       = "race: a Workload was deleted between the claim and the lifting of the gate"
	raceDriverStart     = "race: an admission ended between the guard and the lifting of a driver's gate"
	raceReadmitted      = "race: a pod that had lost its admission was counted in its Workload's next"
	raceOutrun          = "race: a write of a lasting eviction named no version"
	raceEditedAttempt   = "race: Apache's operator began an attempt on an edited spec"
	excuseSilence       = "a silent operator's pods were deleted"
	excuseUnrecorded    = "quota was released for an outcome that the operator never recorded"
	excuseUnsuspendable = "the pods of a job that cannot be suspended were deleted"
	excuseForgery       = "a job with a forged start record ran outside its flavor"
)

// excuses has, for each, how its row in docs/safety.md begins.
var excuses = map[string]string{
	raceStart:           "The admission ends as the job starts.",
	raceRelease:         "The job is resumed as its quota is released.",
	raceSuccess:         "The driver succeeds as the job is suspended.",
	raceLatePod:         "A pod appears after its quota was given back.",
	racePlacement:       "A growth Workload is evicted or deleted as an executor is let into it.",
	raceDriverStart:     "The admission ends as a driver's gate is lifted.",
	raceReadmitted:      "A Workload is admitted again while pods that lost its last admission still run.",
	raceOutrun:          "A job is edited during an eviction that has lasted.",
	raceEditedAttempt:   "Apache's operator begins an attempt on an edited spec.",
	excuseSilence:       "An operator that was silent comes back.",
	excuseUnrecorded:    "An operator that was silent comes back.",
	excuseUnsuspendable: "A job's suspension is refused.",
	excuseForgery:       "Someone forges a start record.",
}

func TestEachExcuseIsDocumented(t *testing.T) {
	page, err := os.ReadFile("../../docs/safety.md")
	is.New(t).NoErr(err)
	for excuse, row := range excuses {
		if !strings.Contains(string(page), "\n| "+row+" |") {
			t.Errorf("docs/safety.md has no row %q, for: %s", row, excuse)
		}
	}
}
