package snapshot

import (
	"slices"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
	"github.com/sparkwarden/sparkwarden/reconcile/stored"
)

// Scope is what one read covers of a namespace or, with no namespace, of all.
type Scope struct {
	Namespace string
	// Subjects is nil for every job.
	Subjects []spark.Key
	// AllWorkloads and AllPDBs say that one of ours here lacks the label or the name by which its job would find it.
	AllWorkloads, AllPDBs bool
	// NoPDBs and NoPodGroups say that the subjects are known to have none, so they are read only if a rule asks.
	NoPDBs, NoPodGroups bool
}

// Everything is the scopes of a full read. No namespace means all.
func Everything(namespaces []string) []Scope {
	if len(namespaces) == 0 {
		return []Scope{{}}
	}
	scopes := make([]Scope, len(namespaces))
	for i, namespace := range namespaces {
		scopes[i].Namespace = namespace
	}
	return scopes
}

// AppSubject is the subject of the governed pods that have one name, whatever their kind.
func AppSubject(namespace, name string) spark.Key {
	return spark.Key{Kind: spark.Client, Namespace: namespace, Name: name}
}

// SubjectOfJob is what the job is read and planned as: its resource, or the pods with its name.
func SubjectOfJob(job spark.Key) spark.Key {
	if job.Kind != nil && job.Kind.Type == spark.PodType {
		return AppSubject(job.Namespace, job.Name)
	}
	return job
}

// SubjectsOf says whose an object is. A pod may be a resource's and an app's, and an object that names no job is nobody's.
func SubjectsOf(objectType kube.Type, meta *kube.Meta) (subjects []spark.Key) {
	if kind := spark.KindOf(objectType.APIVersion, objectType.Kind); kind != nil {
		return []spark.Key{{Kind: kind, Namespace: meta.Namespace, Name: meta.Name}}
	}
	owner, _, owned := spark.OwnerOf(meta)
	apps := []string{stored.App}
	if objectType == spark.PodType {
		if owner, owned = spark.ResourceOf(meta); IsGoverned(meta) {
			apps = []string{spark.Submit.NameLabel, spark.Connect.NameLabel}
		}
	}
	if owned {
		subjects = append(subjects, owner)
	}
	for _, label := range apps {
		if name := meta.Labels[label]; name != "" {
			subjects = append(subjects, AppSubject(meta.Namespace, name))
		}
	}
	return subjects
}

// Subject is the job that the event is about.
func (e *Event) Subject() spark.Key {
	if name := e.Labels[stored.App]; name != "" {
		return AppSubject(e.Namespace, name)
	}
	return spark.Key{Kind: spark.KindOf(e.About.APIVersion, e.About.Kind), Namespace: e.Namespace, Name: e.About.Name}
}

// IsGoverned reports whether a pod is Spark's, and has our queue label.
func IsGoverned(pod *kube.Meta) bool {
	_, queued := pod.Labels[spark.GovernedQueueLabel]
	return queued && pod.Labels[spark.RoleLabel] != ""
}

// Covers reports whether the subject's objects were read. With no Kind, it asks that of the whole namespace.
func (s *Snapshot) Covers(subject spark.Key) bool {
	return s.Scopes == nil || slices.ContainsFunc(s.Scopes, func(scope Scope) bool {
		return scope.Namespace == "" || scope.Namespace == subject.Namespace && (scope.Subjects == nil || slices.Contains(scope.Subjects, subject))
	})
}

// Outside lists the subjects that share a pod with those that were read, and so must be planned with them.
func (s *Snapshot) Outside() (subjects []spark.Key) {
	for _, pod := range s.Governed {
		for _, subject := range SubjectsOf(spark.PodType, &pod.Meta) {
			if !slices.Contains(subjects, subject) && !s.Covers(subject) {
				subjects = append(subjects, subject)
			}
		}
	}
	return subjects
}
