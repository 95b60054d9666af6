package spark

import (
	"fmt"
	"strings"
	"testing"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"github.com/matryer/is"
	corev1 "k8s.io/api/core/v1"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
)

// started gives the job after a start, and checks that the start can be taken back.
func started(t *testing.T, job *Job, start Start) (*Job, *Record) {
	is := is.New(t)
	start.Admission.Workload = "w"
	change, err := job.Start(nil, start)
	is.NoErr(err)
	next := applied(t, job, change)
	record, err := next.Record()
	is.NoErr(err)
	is.True(next.Keeps(record))
	undone, original := parseDocument(next.UserSpec(record)).root, parseDocument(job.Spec).root
	delete(undone, "suspend")
	is.Equal(undone, original)
	return next, record
}

func sized(t *testing.T, job *Job) Shape {
	shape, err := job.Size(job.Spec)
	is.New(t).NoErr(err)
	return shape
}

func TestAStartWritesWholeTemplates(t *testing.T) {
	for _, kind := range Kinds {
		info := kube.PodSetInfo{Annotations: map[string]string{"a": "b"}}
		job, _ := started(t, decodeYAML(t, kind, "spec: {}"), Start{Leader: info, Workers: info})
		for _, role := range []Role{kind.Leader, kind.Workers} {
			is.New(t).True(parseDocument(job.Spec).get(job.within(role, "spec")) != nil) // Spark throws without it
		}
	}
}

func TestAStartAddsTheTopologyGate(t *testing.T) {
	for _, kind := range Kinds {
		is, marks := is.New(t), kueue.TopologyRequest{}.Marks("w")
		job, _ := started(t, decodeYAML(t, kind, "spec: {}"), Start{Leader: marks, Workers: marks})
		shape := sized(t, job)
		for _, pod := range []PodShape{shape.Leader, shape.Workers} {
			is.True(kueue.LeftToKueue(&pod.Template, "w"))
			is.Equal(pod.Template.Metadata.Annotations[kueue.UnconstrainedTopology], "true")
		}
		is.True(!job.HasGate())
	}
}

func TestAStartDoesWithoutTemplatesThatTheWebhookRefuses(t *testing.T) {
	is, job := is.New(t), decodeYAML(t, KubeflowApplication, "spec: {sparkVersion: 3.5.x}")
	info := kube.PodSetInfo{Labels: map[string]string{"a": "b"}, NodeSelector: map[string]string{"pool": "spot"}, Tolerations: []corev1.Toleration{{Key: "spot"}}}
	next, _ := started(t, job, Start{Workers: info})
	is.True(!strings.Contains(string(next.Spec), "template"))
	shape := sized(t, next)
	is.Equal(shape.Workers.Template.Info(), info)
	is.Equal(shape.Leader.Template.Info(), kube.PodSetInfo{})

	_, err := job.Start(nil, Start{Gate: true})
	is.True(strings.Contains(fmt.Sprint(err), "spec.sparkVersion"))
}

func TestAResumeCostsNoRetry(t *testing.T) {
	is := is.New(t)
	job := decodeYAML(t, KubeflowApplication, "{spec: {restartPolicy: {type: OnFailure, onFailureRetries: 1}}, status: {executionAttempts: 1}}")
	first, record := started(t, job, Start{})
	first.Generation += 2
	change, err := first.Start(record, Start{})
	is.NoErr(err)
	is.True(strings.Contains(string(change.Spec), "spark.sparkwarden.start")) // an edit makes the operator count anew
}

func TestPreemptedExecutorsCannotEndAJob(t *testing.T) {
	const elastic = "spark.dynamicAllocation.enabled: true, spark.dynamicAllocation.maxExecutors: 3"
	limit := func(job *Job) any { return parseDocument(job.Spec).get(maxFailuresPath) }
	for _, kind := range Kinds[:2] {
		is, job := is.New(t), decodeYAML(t, kind, "spec: {sparkConf: {"+elastic+"}}")
		is.True(sized(t, job).CountsDeletions)
		running, record := started(t, job, Start{Gate: true})
		is.Equal(limit(running), "2147483647")
		is.Equal(parseDocument(running.Spec).get(taskFailuresPath), "32")
		is.True(!sized(t, running).CountsDeletions)

		var err error
		running.Spec, err = jsonpatch.MergePatch(running.Spec, []byte(`{"sparkConf":{"spark.executor.maxNumFailures":"7"}}`))
		is.NoErr(err)
		is.True(running.Keeps(record)) // the user may take the setting over
		is.Equal(parseDocument(running.UserSpec(record)).get(maxFailuresPath), "7")

		whole, _ := started(t, job, Start{})
		is.Equal(limit(whole), nil) // none of its executors is ever taken alone
		bare, _ := started(t, decodeYAML(t, kind, "spec: {}"), Start{Gate: true})
		is.Equal(limit(bare), "2147483647")

		for _, key := range []string{"spark.executor.maxNumFailures", "spark.yarn.max.executor.failures"} {
			chosen := decodeYAML(t, kind, "spec: {sparkConf: {"+elastic+", "+key+": '5', spark.task.maxFailures: '2'}}")
			is.True(!sized(t, chosen).CountsDeletions)
			running, _ := started(t, chosen, Start{Gate: true})
			is.Equal(kube.Encode(limit(running)), kube.Encode(limit(chosen)))
			is.Equal(parseDocument(running.Spec).get(taskFailuresPath), "2")
		}
	}
}
