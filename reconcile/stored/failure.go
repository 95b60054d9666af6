package stored

import (
	"fmt"
	"strings"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
)

// Failure is an admission that could not be put on the pods.
type Failure struct {
	// Of fingerprints what failed. Anything else deserves a new try.
	Of      string `json:"of"`
	Message string `json:"message"`
}

// String is the annotation's value.
func (f Failure) String() string { return string(kube.Encode(f)) }

// FailureOf is the message of the failure that the annotations hold, if it has this fingerprint.
func FailureOf(annotations map[string]string, fingerprint func() string) string {
	var failure Failure
	if text := annotations[FailedStart]; text == "" || kube.Decode([]byte(text), &failure) != nil || failure.Of != fingerprint() {
		return ""
	}
	return failure.Message
}

// FailedInFormat1 reads the mark of format 1: the end of the Finished condition's message names the job's generation.
func FailedInFormat1(message string, generation int64) bool {
	return strings.HasSuffix(message, fmt.Sprintf("; edit the job, now at generation %d, to queue it again", generation))
}
