package reconcile

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/rules"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
)

// eventMemory spares passes the list of a namespace's events, which scans etcd. An event only tells what has been said,
// and none is changed without being read again.
type eventMemory struct {
	mu          sync.Mutex
	byNamespace map[string]*rememberedEvents
}

type rememberedEvents struct {
	listedAt time.Time
	byName   map[string]snapshot.Event
}

// note keeps the memory in step with a write of ours. A lost race shows that someone else has written events.
func (m *eventMemory) note(write *rules.Write, err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	events := m.byNamespace[write.Namespace]
	if write.Type != snapshot.EventType || events == nil {
		return
	}
	event := events.byName[write.Name]
	switch event.Labels = maps.Clone(event.Labels); {
	case err != nil || kube.Decode(write.Body, &event) != nil:
		delete(m.byNamespace, write.Namespace)
	case event.Labels[snapshot.EventLabel] != "":
		event.Created = cmp.Or(event.Created, event.LastSeen)
		events.byName[write.Name] = event
	}
}

// rememberingReader adds what the loop remembers to what is read.
type rememberingReader struct {
	*loop
}

func (r rememberingReader) Read(ctx context.Context, scopes ...snapshot.Scope) (*snapshot.Snapshot, error) {
	for i := range scopes {
		scopes[i] = r.watch.Narrowed(scopes[i])
	}
	s, err := r.Reader.Read(ctx, scopes...)
	for _, w := range s.Workloads {
		if uid := rules.PreemptorUID(w); uid != "" && scopes != nil {
			if preemptor, known := r.watch.Workload(uid); known {
				s.OtherWorkloads = append(s.OtherWorkloads, preemptor)
			}
		}
	}
	return s, err
}

func (r rememberingReader) Fetch(ctx context.Context, s *snapshot.Snapshot, wants []snapshot.Source) error {
	m, now := &r.events, time.Now()
	maps.DeleteFunc(m.byNamespace, func(_ string, events *rememberedEvents) bool { return now.Sub(events.listedAt) >= r.FullReadInterval })
	wants = slices.DeleteFunc(slices.Clone(wants), func(want snapshot.Source) bool {
		events := m.byNamespace[want.Namespace]
		if want.Topic != snapshot.Events || events == nil {
			return false
		}
		for _, event := range events.byName {
			if s.Covers(event.Subject()) {
				lent := event
				lent.Remembered, s.Events = true, append(s.Events, &lent)
			}
		}
		s.MarkRead(want)
		return true
	})
	before := len(s.Events)
	err := r.Reader.Fetch(ctx, s, wants)
	for _, want := range wants {
		switch events := m.byNamespace[want.Namespace]; {
		case want.Topic == snapshot.Events && s.Has(want):
			m.byNamespace[want.Namespace] = &rememberedEvents{now, map[string]snapshot.Event{}}
		case want.Topic == snapshot.OneEvent && events != nil && s.Has(want):
			delete(events.byName, want.Name)
		case want.Topic == snapshot.OneEvent:
			delete(m.byNamespace, want.Namespace)
		}
	}
	for _, event := range s.Events[before:] {
		if events := m.byNamespace[event.Namespace]; events != nil {
			events.byName[event.Name] = *event
		}
	}
	return err
}
