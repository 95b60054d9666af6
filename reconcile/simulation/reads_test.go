package simulation

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/rules"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

// list is the API server's side of one list request, for either reader.
func (in *instance) list(matches func(kube.Type) bool, selector labels.Selector) ([]object, error) {
	w := in.w
	if err := in.awaitRead(); err != nil {
		return nil, err
	}
	items := slices.DeleteFunc(w.everything(), func(item object) bool {
		return !matches(item.head().typ) || !selector.Matches(labels.Set(item.head().Labels))
	})
	for _, item := range items {
		in.noteRead(item)
	}
	if matches(workloadType) && len(in.jobs) > 0 && in.jobsReadAt != w.version {
		w.reach("a snapshot was torn")
	}
	for _, j := range w.submitted {
		if matches(podType) && selector.Matches(w.workerLabels(j)) {
			in.podsReadAt[j.Name] = w.version
		}
	}
	return items, nil
}

// workerLabels are those that the job's next worker would have.
func (w *world) workerLabels(j *job) labels.Set {
	set := cmp.Or(j.attempt, &attempt{job: j}).labels(j.kind.worker)
	if w.governed {
		set[governedLabel] = "team"
	}
	return set
}

func (in *instance) noteRead(item object) {
	if h := item.head(); h.job != nil {
		in.served = append(in.served, served{rules.Target{Type: h.typ, Namespace: h.Namespace, Name: h.Name}, h.ResourceVersion, h.job})
	}
	if j, ok := item.(*job); ok {
		in.jobs, in.jobsReadAt = append(in.jobs, j), in.w.version
	}
}

var errDenied = errors.New("no right to get ConfigMaps")

// get is nil for an object that does not exist.
func (in *instance) get(typ kube.Type, name string) (object, error) {
	if err := in.awaitRead(); err != nil {
		return nil, err
	}
	if typ == configMapType && in.w.configMapsDenied {
		return nil, errDenied
	}
	item := in.w.find(typ, name)
	if item != nil {
		in.noteRead(item)
	}
	return item, nil
}

// awaitRead lets the world move before a read, and may fail it.
func (in *instance) awaitRead() error {
	if in.yield() && !in.w.trouble(in.w.faults) {
		return nil
	}
	in.w.reach("a read failed")
	in.duties, in.readFailed = nil, true
	return errInjected
}

func ofType(types ...kube.Type) func(kube.Type) bool {
	return func(typ kube.Type) bool { return slices.Contains(types, typ) }
}

func isResource(typ kube.Type) bool {
	return slices.ContainsFunc(kinds, func(k *kind) bool { return k.Type == typ })
}

// shortcut reads what the product's client reads, without HTTP and without decoding an object twice.
// TestBothReadersAgree holds it to that.
type shortcut struct{ in *instance }

func (r shortcut) list(into *snapshot.Snapshot, matches func(kube.Type) bool, selector string, sources ...snapshot.Source) error {
	parsed, err := labels.Parse(selector)
	if err != nil {
		return err
	}
	items, err := r.in.list(matches, parsed)
	if err != nil {
		return err
	}
	for _, item := range items {
		if namespace := item.head().Namespace; cmp.Or(sources[0].Namespace, namespace) == namespace {
			into.Merge(decodedAs(sources[0].Topic, item))
		}
	}
	for _, source := range sources {
		into.MarkRead(source)
	}
	return nil
}

func decodedAs(topic snapshot.Topic, item object) *snapshot.Snapshot {
	h := item.head()
	if part := h.decoded[topic]; part != nil {
		return part
	}
	part := &snapshot.Snapshot{}
	if addTo(part, topic, item) != nil {
		part = &snapshot.Snapshot{}
		part.MarkIncomplete(topic, h.Namespace)
	}
	if h.decoded == nil {
		h.decoded = map[snapshot.Topic]*snapshot.Snapshot{}
	}
	h.decoded[topic] = part
	return part
}

func addTo(s *snapshot.Snapshot, topic snapshot.Topic, item object) error {
	if topic == snapshot.Governed {
		return s.AddGoverned(encode(item))
	}
	return s.Add(item.head().typ, encode(item))
}

func (r shortcut) Read(context.Context, ...snapshot.Scope) (*snapshot.Snapshot, error) {
	s := &snapshot.Snapshot{}
	var jobs []snapshot.Source
	for _, k := range spark.Kinds {
		jobs = append(jobs, snapshot.Source{Topic: snapshot.Jobs, Kind: k})
	}
	return s, errors.Join(
		r.list(s, isResource, "", jobs...),
		r.list(s, ofType(workloadType), "", snapshot.Source{Topic: snapshot.Workloads}, snapshot.Source{Topic: snapshot.Neighbours}),
		r.list(s, ofType(budgetType), "", snapshot.Source{Topic: snapshot.PDBs}),
		r.list(s, ofType(podType), governedLabel+","+roleLabel, snapshot.Source{Topic: snapshot.Governed}),
	)
}

func (r shortcut) Fetch(_ context.Context, s *snapshot.Snapshot, wants []snapshot.Source) (err error) {
	for _, want := range wants {
		err = errors.Join(err, r.fetch(s, want))
	}
	return err
}

func (r shortcut) fetch(s *snapshot.Snapshot, want snapshot.Source) error {
	switch want.Topic {
	case snapshot.Flavors:
		return r.list(s, ofType(flavorType), "", want)
	case snapshot.Classes:
		return r.list(s, ofType(classType), "", want)
	case snapshot.Neighbours, snapshot.PDBs:
		return nil // Read has tried.
	case snapshot.Cordoned, snapshot.ClusterQueues, snapshot.Checks, snapshot.SuspendField:
		// The model has none of these.
		s.MarkRead(want)
		return nil
	case snapshot.SelectedPods:
		found := &snapshot.Snapshot{}
		err := r.list(found, ofType(podType), want.Name, want)
		found.Selected, found.Pods = found.Pods, nil
		s.Merge(found)
		return err
	case snapshot.Events:
		return r.list(s, ofType(eventType), snapshot.EventLabel, want)
	case snapshot.JobPods:
		return r.list(s, ofType(podType), want.Kind.NameLabel+"="+want.Name, want)
	case snapshot.ConfigMap:
		m, err := r.in.get(configMapType, want.Name)
		switch {
		case errors.Is(err, errDenied):
			s.MarkDenied(want)
			return nil
		case err != nil:
			return err
		case m != nil:
			s.Merge(decodedAs(want.Topic, m))
		}
		s.MarkRead(want)
		return nil
	}
	return errors.New("the simulation cannot read " + string(want.Topic))
}
