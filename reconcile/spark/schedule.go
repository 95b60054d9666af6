package spark

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
)

// ScheduleType is the ScheduledSparkApplication.
var ScheduleType = kube.Type{APIVersion: KubeflowApplication.APIVersion, Kind: "ScheduledSparkApplication", Resource: "scheduledsparkapplications"}

// Schedule is a schedule with only the annotations that its runs inherit.
type Schedule struct {
	kube.Meta `json:"metadata"`
}

// DecodeSchedule reads one schedule.
func DecodeSchedule(data []byte) (*Schedule, error) {
	s := &Schedule{}
	err := kube.Decode(data, s)
	s.Labels = nil
	maps.DeleteFunc(s.Annotations, func(key, _ string) bool { return !IsOption(key) && !kueue.IsWorkloadRequest(key) })
	return s, err
}

func ownerOf(job *Job) (kube.Owner, bool) {
	for _, owner := range job.Owners {
		if job.Kind == KubeflowApplication && ScheduleType.Is(owner.APIVersion, owner.Kind) {
			return owner, true
		}
	}
	return kube.Owner{}, false
}

// NeedsSchedule reports whether the job is a run whose plan can still depend on its schedule.
func NeedsSchedule(job *Job) bool {
	_, scheduled := ownerOf(job)
	return scheduled && job.Phase != Ended
}

// ScheduleNameOf is the name of the schedule that a run needs, or is empty.
func ScheduleNameOf(job *Job) string {
	if owner, _ := ownerOf(job); NeedsSchedule(job) {
		return owner.Name
	}
	return ""
}

// AnnotateRun gives each run its schedule's annotations, under its own. It returns the schedules that have no run.
func AnnotateRun(jobs []*Job, schedules []*Schedule) (withoutRun []*Schedule) {
	byName, hasRun := map[[2]string]*Schedule{}, map[*Schedule]bool{}
	for _, s := range schedules {
		byName[[2]string{s.Namespace, s.Name}] = s
	}
	for _, job := range jobs {
		owner, _ := ownerOf(job)
		// Typed files may leave UIDs out.
		if s := byName[[2]string{job.Namespace, owner.Name}]; s != nil && (s.UID == owner.UID || s.UID == "" || owner.UID == "") {
			job.Annotations, hasRun[s] = kube.Overlay(s.Annotations, job.Annotations), true
		}
	}
	return slices.DeleteFunc(slices.Clone(schedules), func(s *Schedule) bool { return hasRun[s] })
}

type manifest struct {
	Template json.RawMessage `json:"template"`
}

// NextRun is the SparkApplication that the operator would make of a schedule, but for its name.
func NextRun(data []byte) ([]byte, error) {
	var s kube.WithSpec[manifest]
	if err := kube.Decode(data, &s); err != nil {
		return nil, err
	}
	meta := kube.Meta{
		Namespace: s.Metadata.Namespace, Name: s.Metadata.Name + "-next", Labels: s.Metadata.Labels,
		Owners: []kube.Owner{{APIVersion: ScheduleType.APIVersion, Kind: ScheduleType.Kind, Name: s.Metadata.Name, UID: s.Metadata.UID}},
	}
	return kube.Encode(kube.WithSpec[json.RawMessage]{Metadata: meta, Spec: s.Spec.Template}), nil
}

// CheckScheduleCase refuses a typed manifest in which a field that we read is in the wrong letter case.
func CheckScheduleCase(data []byte) error {
	if err := kube.CheckCase[kube.WithSpec[manifest]](data); err != nil {
		return err
	}
	run, err := NextRun(data)
	if err != nil {
		return err
	}
	return KubeflowApplication.CheckCase(run)
}
