package spark

import (
	"math"
	"slices"
	"strconv"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/spark/sizing"
)

// taskFailures must be finite, since a task that is simply wrong is tried that often.
const taskFailures = "32"

var (
	maxFailuresPath  = []string{"sparkConf", sizing.MaxFailuresKey}
	taskFailuresPath = []string{"sparkConf", sizing.TaskFailuresKey}
)

func isFailureLimit(path []string) bool {
	return slices.Equal(path, maxFailuresPath) || slices.Equal(path, taskFailuresPath)
}

// forgiveDeletions keeps preemptions from ending the job. Spark may count a deleted executor as a failure, and each of
// its tasks too. Letting executors' failures expire would not do: nothing bounds how often a job is preempted.
func forgiveDeletions(spec *document) {
	if spec.get(maxFailuresPath) == nil && spec.get([]string{"sparkConf", sizing.YarnMaxFailuresKey}) == nil {
		spec.set(Edit{Path: maxFailuresPath, Value: kube.Encode(strconv.Itoa(math.MaxInt32))})
	}
	if spec.get(taskFailuresPath) == nil {
		spec.set(Edit{Path: taskFailuresPath, Value: kube.Encode(taskFailures)})
	}
}
