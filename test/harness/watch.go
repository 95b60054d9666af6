package harness

import (
	"context"

	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/sparkwarden/sparkwarden/test/controlplane"
)

// Watch reports each change to the objects of a kind until t ends, one at a time. After a
// restart of the API server it may report several changes as one.
func Watch[O client.Object](t T, cluster *Cluster, kind O, changed func(object O, gone bool)) {
	ctx, cancel := context.WithCancel(context.Background())
	t.Cleanup(cancel)
	informers, err := cache.New(cluster.Config, cache.Options{Scheme: controlplane.Scheme, DefaultTransform: cache.TransformStripManagedFields()})
	Must(t, err)
	informer, err := informers.GetInformer(ctx, kind)
	Must(t, err)
	_, err = informer.AddEventHandler(toolscache.ResourceEventHandlerFuncs{
		AddFunc:    func(object any) { changed(object.(O), false) },
		UpdateFunc: func(_, object any) { changed(object.(O), false) },
		DeleteFunc: func(object any) {
			if missed, wrapped := object.(toolscache.DeletedFinalStateUnknown); wrapped {
				object = missed.Obj
			}
			changed(object.(O), true)
		},
	})
	Must(t, err)
	go func() { Must(t, informers.Start(ctx)) }()
	informers.WaitForCacheSync(ctx)
}
