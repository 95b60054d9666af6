package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/metadata"

	"github.com/sparkwarden/sparkwarden/reconcile"
	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/parallel"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
	"github.com/sparkwarden/sparkwarden/reconcile/volcano"
)

// watchSeconds is how long one request for changes stays open.
const watchSeconds = 300

var errNewTypes = errors.New("the cluster now serves other kinds")

// stream is the changes to one type in one namespace, or in all.
type stream struct {
	kube.Type
	namespace, selector string
	// optional says that a pass does without the type if it has no right to list it.
	optional bool
	// version is that of the last change.
	version string
}

func (c *Cluster) streams() (streams []*stream) {
	for _, objectType := range []kube.Type{kueue.FlavorType, kueue.WorkloadClassType, kueue.PodClassType} {
		streams = append(streams, &stream{Type: objectType})
	}
	for _, namespace := range c.namespaces {
		for _, kind := range spark.Kinds {
			streams = append(streams, &stream{Type: kind.Type, namespace: namespace})
		}
		streams = append(streams,
			&stream{Type: kueue.WorkloadType, namespace: namespace}, &stream{Type: kube.PDBType, namespace: namespace},
			&stream{Type: spark.PodType, namespace: namespace, selector: spark.RoleLabel},
			&stream{Type: spark.ScheduleType, namespace: namespace, optional: true}, &stream{Type: volcano.PodGroupType, namespace: namespace, optional: true})
		if namespace == "" {
			streams = append(streams, &stream{Type: volcano.QueueType, optional: true})
		}
	}
	return streams
}

// watching is the streams that were begun together.
type watching struct {
	cluster  *Cluster
	versions map[string]bool
	served   map[kube.Type]bool
	// missing have a group that is served, and may yet get their CRD.
	missing []*stream
}

// Watch reports the metadata of whatever changes from now on. An error of any request for changes is a gap.
func (c *Cluster) Watch(ctx context.Context, to reconcile.Listener) (reconcile.Watch, error) {
	versions, err := c.servedVersions(ctx)
	if err != nil {
		return nil, err
	}
	w := &watching{cluster: c, versions: versions, served: map[kube.Type]bool{snapshot.EventType: true}}
	streams := slices.DeleteFunc(c.streams(), func(s *stream) bool { return s.Group() != "" && !versions[s.APIVersion] })
	errs, watches := make([]error, len(streams)), make([]watch.Interface, len(streams))
	parallel.Each(parallelReads, streams, func(i int, s *stream) {
		if s.version, errs[i] = c.version(ctx, s); errs[i] == nil {
			watches[i], errs[i] = c.open(ctx, s)
		}
	})
	for i, s := range streams {
		switch unlisted := s.version == ""; {
		case errs[i] == nil:
			w.served[s.Type] = true
			go c.follow(ctx, s, watches[i], to)
		case unlisted && apierrors.IsNotFound(errs[i]):
			w.missing = append(w.missing, s)
		case !unlisted || !s.optional || !apierrors.IsForbidden(errs[i]):
			// The other streams are still followed, since nothing else stops them when the context ends.
			err = cmp.Or(err, errs[i])
		}
	}
	if err != nil {
		return nil, err
	}
	return w, nil
}

func (w *watching) Serves(objectType kube.Type) bool { return w.served[objectType] }

func (w *watching) Check(ctx context.Context) error {
	versions, err := w.cluster.servedVersions(ctx)
	if err != nil {
		return err
	}
	for _, s := range w.cluster.streams() {
		if versions[s.APIVersion] != w.versions[s.APIVersion] {
			return errNewTypes
		}
	}
	for _, s := range w.missing {
		if _, err := w.cluster.version(ctx, s); !apierrors.IsNotFound(err) {
			return cmp.Or(err, errNewTypes)
		}
	}
	return nil
}

func (s *stream) of(client metadata.Interface) metadata.ResourceInterface {
	return client.Resource(schema.FromAPIVersionAndKind(s.APIVersion, "").GroupVersion().WithResource(s.Resource)).Namespace(s.namespace)
}

// version is the present one, from a list that reads a single key.
func (c *Cluster) version(ctx context.Context, s *stream) (string, error) {
	var list struct {
		Metadata metav1.ListMeta `json:"metadata"`
	}
	data, err := c.get(s.Type, s.namespace).Param("fieldSelector", fields.OneTermEqualSelector(metav1.ObjectNameField, "-").String()).Do(ctx).Raw()
	if err == nil {
		err = kube.Decode(data, &list)
	}
	return list.Metadata.ResourceVersion, err
}

func (c *Cluster) open(ctx context.Context, s *stream) (watch.Interface, error) {
	ctx, cancel := context.WithTimeout(ctx, 2*watchSeconds*time.Second)
	unanswered := time.AfterFunc(cmp.Or(c.requestTimeout, watchSeconds*time.Second), cancel)
	defer unanswered.Stop()
	w, err := s.of(c.metadata).Watch(ctx, metav1.ListOptions{
		LabelSelector: s.selector, ResourceVersion: s.version, AllowWatchBookmarks: true, TimeoutSeconds: new(int64(watchSeconds)),
	})
	if err != nil {
		return nil, fmt.Errorf("watching %s (%s): %w", s.Resource, s.APIVersion, err)
	}
	return w, nil
}

// follow asks again from the last version whenever the server ends a request.
func (c *Cluster) follow(ctx context.Context, s *stream, w watch.Interface, to reconcile.Listener) {
	to.Gap(wait.PollUntilContextCancel(ctx, time.Second, true, func(ctx context.Context) (done bool, err error) {
		if w == nil {
			if w, err = c.open(ctx, s); err != nil {
				return false, err
			}
		}
		defer func() { w.Stop(); w = nil }()
		for event := range w.ResultChan() {
			changed, isObject := event.Object.(*metav1.PartialObjectMetadata)
			if !isObject {
				return false, fmt.Errorf("watching %s (%s): %w", s.Resource, s.APIVersion, apierrors.FromObject(event.Object))
			}
			if s.version = changed.ResourceVersion; event.Type != watch.Bookmark {
				to.Changed(changeOf(s.Type, changed, event.Type == watch.Deleted))
			}
		}
		return false, nil
	}))
}

func changeOf(objectType kube.Type, from *metav1.PartialObjectMetadata, gone bool) reconcile.ObjectChange {
	change := reconcile.ObjectChange{
		Type: objectType, Gone: gone, InPodGroup: objectType == spark.PodType && from.Annotations[spark.PodGroupAnnotation] != "",
		Meta: kube.Meta{Namespace: from.Namespace, Name: from.Name, UID: string(from.UID), Generation: from.Generation, Labels: from.Labels},
	}
	if from.DeletionTimestamp != nil {
		change.Deleted = from.DeletionTimestamp.Time
	}
	for _, owner := range from.OwnerReferences {
		change.Owners = append(change.Owners, kube.Owner{APIVersion: owner.APIVersion, Kind: owner.Kind, Name: owner.Name, UID: string(owner.UID)})
	}
	return change
}
