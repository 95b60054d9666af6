package spark

import (
	"fmt"
	"testing"

	"github.com/matryer/is"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
)

func TestACompactedRecordReadsTheSame(t *testing.T) {
	const edits = `"edits":[{"path":["driver","template"],"value":{},"scaffold":true}]`
	var records Records
	for text, sound := range map[string]bool{
		`{"v":1,"workload":"a","generation":2,` + edits + `}`:                true,
		`{"v":1,"workload":"b","evictions":1,` + edits + `}`:                 true,
		`{"v":1,"workload":"a"}`:                                             true,
		`{` + edits + `,"v":1,"workload":"a"}`:                               true,
		`{"v":1,` + edits + `,"workload":"a"}`:                               true,
		`{"v":1,"workload":"a","later":{"v":2,` + edits + `}}`:               true,
		`{"v":1,"workload":"a",` + edits + `,"edits":[]}`:                    true,
		`{"v":1,"workload":"a",` + edits:                                     false,
		`{"v":1,"workload":"a",` + edits + `}}`:                              false,
		`{"v":2,"workload":"a",` + edits + `}`:                               false,
		`{"v":1,` + edits + `}`:                                              false,
		`{"v":1,"workload":"a","edits":[{"path":["image"],"value":"x"}]}`:    false,
		`{"v":1,"workload":"a","edits":7}`:                                   false,
		`{"v":1,"workload":"a","edits":[{"path":["driver","template"],"valu`: false,
		``: false,
	} {
		t.Run(text, func(t *testing.T) {
			is, job := is.New(t), &Job{Kind: KubeflowApplication, Meta: kube.Meta{Annotations: map[string]string{RecordAnnotation: text}}}
			want, wantErr := job.Record()
			got, err := records.Of(job)
			is.Equal(got, want)
			is.Equal(fmt.Sprint(err), fmt.Sprint(wantErr))
			records.Compact(job)
			got, err = job.Record()
			is.Equal(got, want)
			is.Equal(fmt.Sprint(err), fmt.Sprint(wantErr))
			is.Equal(job.record != nil, sound)
		})
	}
}
