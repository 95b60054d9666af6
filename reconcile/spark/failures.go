package spark

import (
	"slices"

	"github.com/sparkwarden/sparkwarden/reconcile/spark/sizing"
)

// StageAttempts replaces Spark's 4. It must be finite, since a stage that simply cannot fetch is tried that often.
const StageAttempts = "100"

// What may end a job whose executors we remove.
const (
	BlameWarning = "Spark may count preempted executors as failures, and end the job after a few preemptions; use Spark 3.3 or later with " +
		sizing.PollingKey + " left on, or raise spark.executor.maxNumFailures and spark.task.maxFailures"
	StageWarning = "preempted executors take their shuffle data with them, and by default Spark ends a job when one stage has lost its input 4 times; set " +
		sizing.StageAttemptsKey + " to " + StageAttempts
)

var stageAttemptsPath = []string{"sparkConf", sizing.StageAttemptsKey}

// failureLimits may be listed in a start record. Only format 2 set the last two.
var failureLimits = [][]string{stageAttemptsPath, {"sparkConf", "spark.executor.maxNumFailures"}, {"sparkConf", "spark.task.maxFailures"}}

func isFailureLimit(path []string) bool {
	return slices.ContainsFunc(failureLimits, func(limit []string) bool { return slices.Equal(path, limit) })
}
