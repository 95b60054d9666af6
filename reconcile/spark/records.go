package spark

import (
	"strings"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
)

// Records reads many jobs' records. Those of one queue mostly have equal edits, which it parses and checks once, and shares.
type Records struct{ sound map[writtenEdits][]Edit }

type writtenEdits struct {
	kind *Kind
	text string
}

// Of is the job's Record.
func (r *Records) Of(j *Job) (*Record, error) {
	if record := r.shared(j.Kind, j.Annotations[RecordAnnotation]); record != nil {
		return record, nil
	}
	return j.Record()
}

// Compact parses a sound record once and for all, and empties its annotation.
func (r *Records) Compact(j *Job) {
	if record, _ := r.Of(j); record != nil {
		j.record, j.Annotations[RecordAnnotation] = record, ""
	}
}

// shared reads a sound record that ends in its edits, as a start writes it. It is nil for any other text.
func (r *Records) shared(kind *Kind, text string) *Record {
	head, tail, found := strings.Cut(text, `,"edits":`)
	written, closed := strings.CutSuffix(tail, "}")
	if !found || !closed || len(text) > MaxRecordBytes {
		return nil
	}
	var record Record
	if kube.Decode([]byte(head+"}"), &record) != nil || kind.check(&record) != nil {
		return nil
	}
	edits, known := r.sound[writtenEdits{kind, written}]
	if !known {
		if edits = soundEdits(kind, written); edits == nil {
			return nil
		}
		if r.sound == nil {
			r.sound = map[writtenEdits][]Edit{}
		}
		r.sound[writtenEdits{kind, written}] = edits
	}
	record.Edits = edits
	return &record
}

func soundEdits(kind *Kind, written string) (edits []Edit) {
	if kube.Decode([]byte(written), &edits) != nil || !kind.couldMake(edits) {
		return nil
	}
	return edits
}
