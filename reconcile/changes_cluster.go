package reconcile

import (
	"context"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
)

// Followed is an API server that can tell what has changed.
type Followed interface {
	Read(ctx context.Context) (*snapshot.Snapshot, error)
	Fetch(ctx context.Context, into *snapshot.Snapshot, wants []snapshot.Source) error
	// Gather adds what the lookups find.
	Gather(ctx context.Context, into *snapshot.Snapshot, lookups []Lookup) error
	// Watch reports every change from now until the context ends, or until it reports a gap.
	Watch(ctx context.Context, to Listener) (Watch, error)
}

// Listener hears from a watch, on several goroutines.
type Listener interface {
	Changed(change ObjectChange)
	// Gap says that changes may have been missed.
	Gap(cause error)
}

// Watch is a running watch.
type Watch interface {
	// Serves reports whether the cluster had this type when the watch began.
	Serves(objectType kube.Type) bool
	// Check fails if the cluster does not answer, or has other types by now.
	Check(ctx context.Context) error
}

// ObjectChange is the metadata of an object that was added, changed or deleted.
type ObjectChange struct {
	Type kube.Type
	kube.Meta
	Gone bool
	// InPodGroup marks a pod that Volcano schedules.
	InPodGroup bool
}

// Lookup is one object by its name or, without a name, those that a selector matches.
type Lookup struct {
	Type                      kube.Type
	Namespace, Name, Selector string
	// Topic is incomplete if an object cannot be decoded.
	Topic snapshot.Topic
	// Optional says that a refusal is no error.
	Optional bool
}
