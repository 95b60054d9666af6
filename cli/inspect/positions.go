package inspect

import (
	"context"
	"fmt"
	"net/url"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/sparkwarden/sparkwarden/reconcile/cluster"
	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
)

const (
	pendingPerPage = 1000
	// visibilityTimeout keeps a Kueue that is down from holding up the answer, which is most wanted then.
	visibilityTimeout = 5 * time.Second
)

// pending is a Workload in a queue.
type pending struct {
	kube.Meta `json:"metadata"`
	Priority  int32 `json:"priority"`
	// Index counts from 0, in the ClusterQueue.
	Index int `json:"positionInClusterQueue"`
}

// pendingIn lists a queue in Kueue's order: a LocalQueue or, with no namespace, a ClusterQueue.
func (c *Cluster) pendingIn(ctx context.Context, namespace, queue string) (all []pending, err error) {
	ctx, cancel := context.WithTimeout(ctx, visibilityTimeout)
	defer cancel()
	queues := kube.Type{APIVersion: kueue.Visibility, Resource: kueue.LocalQueueType.Resource}
	if namespace == "" {
		queues.Resource = kueue.ClusterQueueType.Resource
	}
	for {
		page, err := cluster.Get[struct {
			Items []pending `json:"items"`
		}](ctx, c, fmt.Sprintf("%s/%s/pendingworkloads?offset=%d&limit=%d", cluster.Path(queues, namespace), url.PathEscape(queue), len(all), pendingPerPage))
		if all = append(all, page.Items...); err != nil || len(page.Items) < pendingPerPage {
			return all, err
		}
	}
}

func whyNoPosition(err error) string {
	switch {
	case apierrors.IsForbidden(err):
		return "its position is unknown: you may not get localqueues/pendingworkloads, which the role sparkwarden-viewer allows"
	case apierrors.IsNotFound(err):
		return "its position is unknown: Kueue's visibility API is not served, or does not know the queue"
	}
	return "its position is unknown: Kueue's visibility API does not answer: " + err.Error()
}
