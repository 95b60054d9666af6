package rules

import (
	"encoding/json"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
)

// Verb is a kind of write.
type Verb string

// The verbs.
const (
	Create Verb = "create"
	Patch  Verb = "patch"
	Delete Verb = "delete"
)

// Urgency orders the jobs of one pass. The values are those of plan.Urgency, which explains them.
type Urgency int

// From least to most urgent.
const (
	Telling Urgency = iota
	Queueing
	Starting
	Tidying
	Evicting
)

// Target names an object.
type Target struct {
	Type            kube.Type
	Namespace, Name string
}

// Version is an object as it was read, or its absence.
type Version struct {
	Target
	UID, ResourceVersion string
	Absent               bool
}

// VersionOf is the object with this metadata.
func VersionOf(objectType kube.Type, meta *kube.Meta) Version {
	return Version{Target: Target{objectType, meta.Namespace, meta.Name}, UID: meta.UID, ResourceVersion: meta.ResourceVersion}
}

// Write is one change to one object.
type Write struct {
	Verb Verb
	Target
	Subresource     string
	ResourceVersion string
	Body            json.RawMessage
	Why             string
	Urgency         Urgency
	// Guard is a second object that must still be as it was read.
	Guard *Version
	// Then, Report and Notices follow only if this write succeeds. A write in Then has none of its own.
	// Report tells of the write itself, and Notices of the situation that it brings about.
	Then    []Write
	Report  *Occurrence
	Notices []Occurrence
	// Starts and Releases name the Workload whose wait, or whose hold after an eviction, this write ends.
	Starts, Releases *kueue.Workload
	// LiftsGate says that the write lets one more worker run.
	LiftsGate bool
	// Optional marks a write that the released RBAC does not allow.
	Optional bool
	// CanWait marks an event that a later pass will plan again.
	CanWait bool
}

// Change is a JSON merge patch. Spec and Status are whatever the writer encodes.
type Change struct {
	Labels map[string]string
	// Annotations with a nil value are removed.
	Annotations  map[string]*string
	Owners       []kube.Owner
	Spec, Status any
}

// Annotation is a change of one annotation; an empty value removes it.
func Annotation(key, value string) Change {
	if value == "" {
		return Change{Annotations: map[string]*string{key: nil}}
	}
	return Change{Annotations: map[string]*string{key: &value}}
}

// Creating makes an object.
func Creating(objectType kube.Type, meta kube.Meta, spec any, urgency Urgency, why string) Write {
	return Write{
		Verb: Create, Target: Target{objectType, meta.Namespace, meta.Name}, Urgency: urgency, Why: why,
		Body: kube.Encode(struct {
			APIVersion string    `json:"apiVersion"`
			Kind       string    `json:"kind"`
			Metadata   kube.Meta `json:"metadata"`
			Spec       any       `json:"spec"`
		}{objectType.APIVersion, objectType.Kind, meta, spec}),
	}
}

// Patching changes the object, if it still has this version.
func (v Version) Patching(change Change, urgency Urgency, why string) Write {
	type metadata struct {
		ResourceVersion string             `json:"resourceVersion,omitempty"`
		Labels          map[string]string  `json:"labels,omitempty"`
		Annotations     map[string]*string `json:"annotations,omitempty"`
		Owners          []kube.Owner       `json:"ownerReferences,omitempty"`
	}
	write := Write{Verb: Patch, Target: v.Target, ResourceVersion: v.ResourceVersion, Urgency: urgency, Why: why}
	write.Body = kube.Encode(struct {
		Metadata metadata `json:"metadata"`
		Spec     any      `json:"spec,omitempty"`
		Status   any      `json:"status,omitempty"`
	}{metadata{v.ResourceVersion, change.Labels, change.Annotations, change.Owners}, change.Spec, change.Status})
	if change.Status != nil {
		write.Subresource = "status"
	}
	return write
}

// Deleting removes the object, if it still has this version.
func (v Version) Deleting(urgency Urgency, why string) Write {
	var options struct {
		Preconditions struct {
			UID             string `json:"uid,omitempty"`
			ResourceVersion string `json:"resourceVersion,omitempty"`
		} `json:"preconditions"`
	}
	options.Preconditions.UID, options.Preconditions.ResourceVersion = v.UID, v.ResourceVersion
	return Write{Verb: Delete, Target: v.Target, ResourceVersion: v.ResourceVersion, Urgency: urgency, Why: why, Body: kube.Encode(options)}
}

// While makes the write depend on a second object, if there is one.
func (w Write) While(still Version) Write {
	if still.Name != "" {
		w.Guard = &still
	}
	return w
}

// Reporting tells the job's owner of the write, if it succeeds. Only one instance's can, so it is told once.
func (w Write) Reporting(event Event, message string) Write {
	w.Report = &Occurrence{Event: event, Message: message}
	return w
}
