package reconcile

import (
	"sync"
	"time"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/rules"
)

// wastePerWorker is how long one namespace's unsuccessful writes may occupy the workers before the others go first.
const wastePerWorker = time.Second

// refusals is what one pass has learned from writes that did not succeed.
type refusals struct {
	mu sync.Mutex
	// wasted is the time that such writes took, by namespace.
	wasted  map[string]time.Duration
	lacking map[right]bool
}

type right struct {
	verb       rules.Verb
	objectType kube.Type
	namespace  string
}

func rightOf(action rules.Write) right { return right{action.Verb, action.Type, action.Namespace} }

func (r *refusals) waste(namespace string, took time.Duration) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.wasted[namespace] += took
}

func (r *refusals) wastedMore(namespace string, than time.Duration) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.wasted[namespace] > than
}

func (r *refusals) noteLack(action rules.Write) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.lacking[rightOf(action)] = true
}

func (r *refusals) lacksRight(action rules.Write) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.lacking[rightOf(action)]
}
