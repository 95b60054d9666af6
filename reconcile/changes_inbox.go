package reconcile

import (
	"cmp"
	"sync"

	"github.com/sparkwarden/sparkwarden/reconcile/plan"
)

// inbox holds the latest change of each object until the loop is between passes. It is the Listener of one watch.
type inbox struct {
	mu sync.Mutex
	// changes are in the order of each object's first, so that a deletion never follows its namesake's creation.
	changes []ObjectChange
	places  map[plan.Target]int
	// namespaces has those of the changes.
	namespaces map[string]bool
	gap        error
	// bell rings once for any number of changes.
	bell chan struct{}
}

func newInbox() *inbox {
	return &inbox{places: map[plan.Target]int{}, namespaces: map[string]bool{}, bell: make(chan struct{}, 1)}
}

func (b *inbox) Changed(c ObjectChange) {
	b.ring(func() {
		key := plan.Target{Type: c.Type, Namespace: c.Namespace, Name: c.Name + " " + c.UID}
		if place, found := b.places[key]; found {
			b.changes[place] = c
			return
		}
		b.places[key], b.namespaces[c.Namespace] = len(b.changes), true
		b.changes = append(b.changes, c)
	})
}

func (b *inbox) Gap(cause error) { b.ring(func() { b.gap = cmp.Or(b.gap, cause) }) }

func (b *inbox) ring(note func()) {
	b.mu.Lock()
	defer b.mu.Unlock()
	note()
	select {
	case b.bell <- struct{}{}:
	default:
	}
}

func (b *inbox) take() (changes []ObjectChange, gap error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	changes = b.changes
	b.changes, b.places, b.namespaces = nil, map[plan.Target]int{}, map[string]bool{}
	return changes, b.gap
}

// beside reports whether something has changed outside the namespace.
func (b *inbox) beside(namespace string) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return len(b.namespaces) > 1 || len(b.namespaces) == 1 && !b.namespaces[namespace]
}
