package spark

import (
	"fmt"
	"strings"
	"testing"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"github.com/matryer/is"
	corev1 "k8s.io/api/core/v1"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
)

func FuzzSize(f *testing.F) {
	f.Add("4g", "0.2", "500m", "3")
	f.Add("1p", "1000", "1e9", "2147483647")
	f.Add("lots", "-0", "1e-999999999", "-1")
	f.Fuzz(func(t *testing.T, memory, factor, cores, instances string) {
		job := KubeflowApplication.Decode(fmt.Appendf(nil, `{"spec":{"memoryOverheadFactor":%s,"executor":{"memory":%s,"coreRequest":%s,"instances":%s}}}`,
			kube.Encode(factor), kube.Encode(memory), kube.Encode(cores), kube.Encode(instances)))
		shape, err := job.Size(job.Spec)
		if err != nil {
			is.New(t).True(strings.HasPrefix(err.Error(), "spec.")) // it names the field
			return
		}
		is.New(t).True(shape.Max >= 0 && shape.Workers.Requests[kube.CPU] >= 0 && shape.Workers.Requests[kube.Memory] >= 384<<20)
	})
}

var sampleStart = Start{
	Admission: StartedOn{Workload: "w"}, Gate: true, Count: 3,
	Workers: kube.PodSetInfo{NodeSelector: map[string]string{"pool": "a"}, Tolerations: []corev1.Toleration{{Key: "a"}}},
}

func applied(t testing.TB, job *Job, change Change) *Job {
	spec, err := jsonpatch.MergePatch(job.Spec, change.Spec)
	is.New(t).NoErr(err)
	next := *job
	next.Spec, next.Annotations = spec, map[string]string{RecordAnnotation: *change.Annotations[RecordAnnotation]}
	return &next
}

// Whatever a record says, the spec that a start writes is the one that was sized, plus that start.
func FuzzRecord(f *testing.F) {
	job := KubeflowApplication.Decode([]byte(`{"spec":{"suspend":false,"driver":{"cores":2},"executor":{"instances":9}}}`))
	change, err := job.Start(nil, sampleStart)
	is.New(f).NoErr(err)
	started := applied(f, job, change)
	f.Add(started.Annotations[RecordAnnotation])
	f.Add(`{"v":1,"workload":"w","edits":[{"path":["driver","cores"],"value":2,"was":64}]}`)
	f.Add(`{"v":1,"workload":"w","edits":[{"path":["executor","instances"],"value":3,"was":{"a":1e999}}]}`)
	f.Add(`{"v":1,"workload":"w","edits":[{"path":[],"value":null,"append":true}]}`)
	f.Add(`null`)
	f.Fuzz(func(t *testing.T, text string) {
		is, forged := is.New(t), *started
		forged.Annotations = map[string]string{RecordAnnotation: text}
		record, err := forged.Record()
		is.True((record == nil) == (err != nil))
		if record != nil {
			forged.Keeps(record)
		}
		sized, err := forged.Size(forged.UserSpec(record))
		if err != nil {
			return
		}
		change, err := forged.Start(record, Start{Admission: StartedOn{Workload: "w"}})
		is.NoErr(err)
		restarted := applied(t, &forged, change)
		real, err := restarted.Size(restarted.Spec)
		is.NoErr(err)
		is.Equal(real, sized)
	})
}

func TestRecordRoundTripAndLimit(t *testing.T) {
	is := is.New(t)
	for _, kind := range Kinds[:2] {
		job := kind.Decode([]byte(`{"spec":{"big":9007199254740993,"suspend":false}}`))
		change, err := job.Start(nil, sampleStart)
		is.NoErr(err)
		started := applied(t, job, change)
		record, err := started.Record()
		is.NoErr(err)
		is.True(started.HasGate() && started.Keeps(record) && !started.EditedSince(record))
		is.Equal(string(started.UserSpec(record)), string(job.Spec))

		started.Annotations[RecordAnnotation] += strings.Repeat(" ", MaxRecordBytes)
		_, err = started.Record()
		is.True(err != nil && strings.Contains(err.Error(), "the limit is 65536"))
		_, err = job.Start(nil, Start{Leader: kube.PodSetInfo{Annotations: map[string]string{"a": strings.Repeat("x", MaxRecordBytes)}}})
		is.True(err != nil)
	}
}
