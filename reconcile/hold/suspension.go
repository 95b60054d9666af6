// Package hold has the ways to keep a job from running. Whatever is peculiar to an operator ends here.
package hold

import (
	"strconv"
	"time"

	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/rules"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
	"github.com/sparkwarden/sparkwarden/reconcile/stored"
)

// Suspension holds a Spark resource by its spec.suspend.
type Suspension struct {
	job  *spark.Job
	pods rules.Pods
	now  time.Time
	// crdSuspends says that some resource of this kind has spec.suspend, so its CRD must have the field.
	crdSuspends bool

	record    *spark.Record
	recordErr error
	// These are sized on first use, since most settled jobs never need them.
	current               *spark.Shape
	demand                *spark.Demand
	currentErr, demandErr error
}

// BySuspension holds the resource, whose pods these are.
func BySuspension(job *spark.Job, records *spark.Records, pods rules.Pods, now time.Time, crdSuspends bool) *Suspension {
	s := &Suspension{job: job, pods: pods, now: now, crdSuspends: crdSuspends, demand: job.Demand}
	s.record, s.recordErr = records.Of(job)
	return s
}

// Identity is the resource itself.
func (s *Suspension) Identity() rules.Identity {
	return rules.Identity{
		Key: s.job.Key(), Object: s.version(), About: s.version(), Created: s.job.CreatedAt(s.now),
		Labels: s.job.Labels, Annotations: s.job.Annotations, QueueLabel: kueue.QueueLabel,
	}
}

func (s *Suspension) version() rules.Version {
	return rules.VersionOf(s.job.Kind.Type, &s.job.Meta)
}

// StartedOn names the Workload of the last start, or is empty.
func (s *Suspension) StartedOn() string {
	if s.record == nil {
		return ""
	}
	return s.record.Workload
}

// Asked sizes the spec as its user wrote it, so a job always asks again for all that it wanted.
func (s *Suspension) Asked() (spark.Shape, error) { return s.job.Size(s.job.UserSpec(s.record)) }

// Current sizes the spec as it stands.
func (s *Suspension) Current() (*spark.Shape, error) {
	if s.current == nil {
		shape, err := s.job.Size(s.job.Spec)
		s.current, s.currentErr = &shape, err
	}
	return s.current, s.currentErr
}

// Demand sizes the spec only if its reader has not.
func (s *Suspension) Demand() (spark.Demand, error) {
	if s.demand == nil {
		demand, err := s.job.SizeDemand()
		s.demand, s.demandErr = &demand, err
	}
	return *s.demand, s.demandErr
}

// Start is one write that adds the admission to the pod templates, records that, and unsuspends the resource.
func (s *Suspension) Start(admission rules.Admission, why string) (rules.Write, error) {
	change, err := s.job.Start(s.record, spark.Start{
		Admission: admissionOf(admission.Workload), Leader: admission.Leader, Workers: admission.Workers,
		Gate: admission.GateWorkers, Count: admission.Count,
	})
	if err != nil {
		return rules.Write{}, err
	}
	forget(change.Annotations, s.job.Annotations)
	return s.patch(change, rules.Starting, "start: "+why), nil
}

// forget removes the marks of earlier trouble along with a start. A write of their own could disturb the submission.
func forget(change map[string]*string, annotations map[string]string) {
	for _, key := range []string{stored.FailedStart, stored.Deactivated} {
		if _, marked := annotations[key]; marked {
			change[key] = nil
		}
	}
}

func admissionOf(w *kueue.Workload) spark.Admission {
	return spark.Admission{Workload: w.Name, WorkloadUID: w.UID, AdmittedAt: w.Since(kueue.Admitted), Evictions: w.Evictions}
}

// Stop sends no other field of the spec, since Kubeflow takes any other edit as a request to rerun.
func (s *Suspension) Stop(urgency rules.Urgency, why string) []rules.Write {
	change := spark.Change{Spec: []byte(`{"suspend":true}`)}
	// Where the field is dropped, the probe is the only change. During a submission, that would make Kubeflow fail the job.
	if s.job.Suspend == nil && s.job.Generation > 0 && s.job.Phase == spark.Active {
		change.Annotations = map[string]*string{stored.Probe: new(s.nextGeneration())}
	}
	return []rules.Write{s.patch(change, urgency, "suspend: "+why)}
}

func (s *Suspension) nextGeneration() string { return strconv.FormatInt(s.job.Generation+1, 10) }

// Drop leaves the resource suspended, with its spec as its user wrote it.
func (s *Suspension) Drop(why string) []rules.Write {
	change, err := s.job.Restore(s.record)
	if err != nil {
		return nil
	}
	return []rules.Write{s.patch(change, rules.Queueing, "remove what the last start added: "+why)}
}

func (s *Suspension) patch(change spark.Change, urgency rules.Urgency, why string) rules.Write {
	return s.version().Patching(rules.Change{Annotations: change.Annotations, Spec: change.Spec}, urgency, why)
}
