package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/tools/pager"
	watchtools "k8s.io/client-go/tools/watch"
	"k8s.io/klog/v2"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
	"github.com/sparkwarden/sparkwarden/reconcile/volcano"
)

const (
	// lookForKinds is how often a type that is missing, or that failed, is tried again.
	lookForKinds = 2 * time.Second
	// unwatchedSweep is how often an optional type is swept where it may not be watched.
	unwatchedSweep = 15 * time.Second
)

// Watch hears of changes. It keeps each object's last version, and none of its content.
type Watch struct {
	cluster *Cluster
	changed func(Change)

	mu      sync.Mutex
	streams []*stream
	// counts has the number of each subject's PDBs, and of each namespace's PodGroups and strays.
	counts map[counted]int
}

type counted struct {
	kube.Type
	subject spark.Key
}

// stream is the objects of one type in one namespace, or in all.
type stream struct {
	kube.Type
	namespace string
	options   metav1.ListOptions
	// optional says that a pass does without the type.
	optional bool
	seen     map[types.UID]Change
	// version is the last that was heard of.
	version string
	// swept says that it has been tried. After that, listed says that the type exists, and err why it is not followed.
	swept, listed bool
	err           error
}

// Watch reports each change, from several goroutines, until the context ends. Every type is swept at the interval
// and after a gap: its metadata is listed, and what differs is reported. It returns when each has been swept once.
func (c *Cluster) Watch(ctx context.Context, interval time.Duration, changed func(Change)) *Watch {
	w := &Watch{cluster: c, changed: changed, counts: map[counted]int{}, streams: []*stream{
		{Type: kueue.FlavorType}, {Type: kueue.WorkloadClassType}, {Type: kueue.PodClassType},
		{Type: kube.NodeType, options: metav1.ListOptions{FieldSelector: kube.CordonedNodes}, optional: true},
	}}
	for _, namespace := range c.namespaces {
		for _, kind := range spark.Kinds {
			w.streams = append(w.streams, &stream{Type: kind.Type, namespace: namespace})
		}
		w.streams = append(w.streams,
			&stream{Type: kueue.WorkloadType, namespace: namespace}, &stream{Type: kube.PDBType, namespace: namespace},
			&stream{Type: spark.PodType, namespace: namespace, options: metav1.ListOptions{LabelSelector: spark.RoleLabel}},
			&stream{Type: spark.ScheduleType, namespace: namespace, optional: true}, &stream{Type: volcano.PodGroupType, namespace: namespace, optional: true})
		if namespace == "" {
			w.streams = append(w.streams, &stream{Type: volcano.QueueType, optional: true})
		}
	}
	// The first pass reports a failure of this.
	_, _ = c.Discover(ctx)
	var swept sync.WaitGroup
	for _, s := range w.streams {
		s.seen = map[types.UID]Change{}
		swept.Add(1)
		go w.follow(ctx, s, interval, sync.OnceFunc(swept.Done))
	}
	swept.Wait()
	c.watch.Store(w)
	return w
}

// notOlderThanHeard lets the API server answer from its cache as that is. Proving it current takes 100 ms for any but the first of a run of lists.
func (w *Watch) notOlderThanHeard(objectType kube.Type, namespace string, options *metav1.ListOptions) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, s := range w.streams {
		if s.Type == objectType && covers(s.namespace, namespace) && s.err == nil && s.version != "" {
			options.ResourceVersion, options.ResourceVersionMatch = s.version, metav1.ResourceVersionMatchNotOlderThan
		}
	}
}

func (w *Watch) heard(s *stream, version string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	s.version = version
}

// follow keeps the last watch open during a sweep, so that no change waits for one.
func (w *Watch) follow(ctx context.Context, s *stream, interval time.Duration, swept func()) {
	defer swept()
	for stop := func() {}; ctx.Err() == nil; {
		version, err := w.sweep(ctx, s)
		stop()
		pause := lookForKinds
		if w.setState(s, err == nil, err); err == nil {
			swept()
			if stop, err = w.listen(ctx, s, version, interval); err == nil {
				continue
			}
			if apierrors.IsResourceExpired(err) || apierrors.IsGone(err) {
				pause = lookForKinds / 20
			} else {
				w.setState(s, true, err)
			}
		}
		switch swept(); {
		case apierrors.IsForbidden(err) && s.optional && s.listed:
			pause = unwatchedSweep
		case apierrors.IsForbidden(err):
			pause = interval
		}
		select {
		case <-ctx.Done():
		case <-time.After(pause):
		}
	}
}

func (s *stream) of(client metadata.Interface) metadata.ResourceInterface {
	return client.Resource(schema.FromAPIVersionAndKind(s.APIVersion, "").GroupVersion().WithResource(s.Resource)).Namespace(s.namespace)
}

func (w *Watch) sweep(ctx context.Context, s *stream) (version string, err error) {
	if !w.cluster.serves(s.Type) {
		return "", apierrors.NewNotFound(schema.GroupResource{Resource: s.Resource}, "")
	}
	klog.Background().V(4).Info("sweeping", "resource", s.Resource, "namespace", s.namespace)
	w.mu.Lock()
	missing := maps.Clone(s.seen)
	w.mu.Unlock()
	pages := pager.New(func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
		ctx, cancel := context.WithTimeout(ctx, cmp.Or(w.cluster.requestTimeout, time.Hour))
		defer cancel()
		page, err := s.of(w.cluster.metadata).List(ctx, options)
		if err != nil {
			return nil, err
		}
		version = page.ResourceVersion
		w.heard(s, version)
		for i := range page.Items {
			delete(missing, page.Items[i].UID)
			w.note(ctx, s, page.Items[i].UID, changeOf(s.Type, &page.Items[i]))
		}
		return &metav1.List{ListMeta: page.ListMeta}, nil
	})
	if _, _, err := pages.List(ctx, s.options); err != nil {
		return "", err
	}
	for uid, change := range missing {
		change.Gone = true
		w.note(ctx, s, uid, change)
	}
	return version, nil
}

// listen returns at the end of the interval with the watch still open, or sooner with what ended it.
func (w *Watch) listen(ctx context.Context, s *stream, version string, interval time.Duration) (stop func(), err error) {
	ctx, stop = context.WithCancel(ctx)
	// Its caller reports the end of a watch, with the remedy.
	events, err := watchtools.NewRetryWatcherWithContext(klog.NewContext(ctx, klog.Logger{}), version, &cache.ListWatch{
		WatchFuncWithContext: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
			options.LabelSelector, options.FieldSelector = s.options.LabelSelector, s.options.FieldSelector
			return s.of(w.cluster.metadata).Watch(ctx, options)
		},
	})
	if err != nil {
		return stop, err
	}
	ended := make(chan error, 1)
	go func() {
		err := errors.New("the watch has ended")
		for event := range events.ResultChan() {
			if object, isObject := event.Object.(*metav1.PartialObjectMetadata); isObject {
				w.heard(s, object.ResourceVersion)
				change := changeOf(s.Type, object)
				change.Gone = event.Type == watch.Deleted
				w.note(ctx, s, object.UID, change)
			} else {
				err = apierrors.FromObject(event.Object)
			}
		}
		ended <- fmt.Errorf("watching %s (%s): %w", s.Resource, s.APIVersion, err)
	}()
	select {
	case err = <-ended:
	case <-time.After(interval):
	}
	return stop, err
}

func (w *Watch) setState(s *stream, listed bool, err error) {
	if s.optional || !listed && apierrors.IsNotFound(err) {
		err = nil
	}
	w.mu.Lock()
	news := s.swept && (s.listed != listed || (s.err == nil) != (err == nil))
	s.swept, s.listed, s.err = true, listed, err
	w.mu.Unlock()
	if news {
		w.changed(Change{Namespace: s.namespace})
	}
}

// Unwatched has the namespaces in which a change could go unheard, with "" for all, and the cause for each.
func (w *Watch) Unwatched() map[string]error {
	w.mu.Lock()
	defer w.mu.Unlock()
	causes := map[string]error{}
	for _, s := range w.streams {
		if s.err != nil {
			causes[s.namespace] = s.err
		}
	}
	return causes
}
