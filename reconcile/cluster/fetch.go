package cluster

import (
	"context"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/snapshot"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

const (
	// namesPerSelector and maxSelectorBytes keep a request's URL under 8 KiB.
	namesPerSelector = 100
	maxSelectorBytes = 2 << 10
	// selectorsPerNamespace is the most that are worth a request each.
	selectorsPerNamespace = 4
	// eventsByName is the most that are cheaper to get one by one than to list, which scans etcd.
	eventsByName = 30
)

// Fetch adds the sources that a plan asked for, which must be sorted as it sorts them.
func (c *Cluster) Fetch(ctx context.Context, s *snapshot.Snapshot, wants []snapshot.Source) error {
	var queries []query
	for i, scope := range s.Scopes {
		if scope.NoPDBs && slices.Contains(wants, snapshot.Source{Topic: snapshot.PDBs, Namespace: scope.Namespace}) {
			queries = append(queries, pdbs(s, &s.Scopes[i])...)
		}
	}
	for len(wants) > 0 {
		first, count := wants[0], 1
		for count < len(wants) && wants[count].Topic == first.Topic && wants[count].Namespace == first.Namespace && wants[count].Kind == first.Kind {
			count++
		}
		queries, wants = append(queries, c.queriesFor(wants[:count])...), wants[count:]
	}
	return c.run(ctx, s, queries)
}

// queriesFor takes sources of one topic, namespace and kind.
func (c *Cluster) queriesFor(sources []snapshot.Source) (queries []query) {
	q := query{topic: sources[0].Topic, namespace: sources[0].Namespace, sources: sources}
	switch sources[0].Topic {
	case snapshot.Flavors:
		q.types = []kube.Type{kueue.FlavorType}
	case snapshot.Classes:
		q.types, q.mayLag = []kube.Type{kueue.WorkloadClassType, kueue.PodClassType}, true
	case snapshot.Events:
		q.types, q.selector, q.optional = []kube.Type{snapshot.EventType}, snapshot.EventLabel, true
	case snapshot.Neighbours:
		q.types, q.everywhere = []kube.Type{kueue.WorkloadType}, q.namespace == ""
	case snapshot.Cordoned:
		q.types, q.fields, q.optional = []kube.Type{kube.NodeType}, kube.CordonedNodes, true
	case snapshot.ClusterQueues:
		q.types, q.optional = []kube.Type{kueue.ClusterQueueType}, true
	case snapshot.Checks:
		q.types, q.optional = []kube.Type{kueue.CheckType}, true
	case snapshot.SuspendField:
		q.types = []kube.Type{sources[0].Kind.Type}
	case snapshot.Volcano:
		for _, namespace := range c.namespaces {
			queries = append(queries, c.volcano(namespace)...)
		}
		return queries
	case snapshot.OneEvent:
		return namedEvents(sources)
	case snapshot.NodePods:
		for _, source := range sources {
			q := pods(spark.RoleLabel, source)
			q.fields, q.everywhere = OnNode(source.Name), true
			queries = append(queries, q)
		}
		return queries
	case snapshot.ConfigMap:
		return configMapQueries(sources)
	case snapshot.Node:
		return nodes(sources)
	case snapshot.SelectedPods:
		return selectedPods(sources)
	case snapshot.JobPods:
		return jobPods(sources)
	default:
		// Read has tried the other topics, and a second try would break the order of reads.
		return nil
	}
	return []query{q}
}

func pods(selector string, sources ...snapshot.Source) query {
	return query{topic: sources[0].Topic, types: []kube.Type{spark.PodType}, namespace: sources[0].Namespace, selector: selector, sources: sources}
}

// jobPods lists all of a kind's pods for many jobs, since the API server goes through them all for each selector.
func jobPods(sources []snapshot.Source) []query {
	switch {
	case len(sources) == 0:
		return nil
	case len(sources) > namesPerSelector:
		return []query{pods(sources[0].Kind.NameLabel, sources...)}
	}
	return []query{pods(namedBy(sources[0].Kind.NameLabel, sources), sources...)}
}

func namedEvents(sources []snapshot.Source) (queries []query) {
	q := query{topic: snapshot.OneEvent, types: []kube.Type{snapshot.EventType}, namespace: sources[0].Namespace, optional: true}
	if len(sources) > eventsByName {
		q.selector, q.sources = snapshot.EventLabel, sources
		return []query{q}
	}
	for _, source := range sources {
		q.name, q.sources = source.Name, []snapshot.Source{source}
		queries = append(queries, q)
	}
	return queries
}

// nodes goes by the label, since a node's host name need not be its name.
func nodes(sources []snapshot.Source) (queries []query) {
	for hosts := range slices.Chunk(sources, namesPerSelector) {
		queries = append(queries, query{topic: snapshot.Node, types: []kube.Type{kube.NodeType}, selector: namedBy(corev1.LabelHostname, hosts), sources: hosts, optional: true})
	}
	return queries
}

// namedBy selects the objects whose label has one of the sources' names.
func namedBy(label string, sources []snapshot.Source) string {
	var names []string
	for _, source := range sources {
		names = append(names, source.Name)
	}
	return label + " in (" + strings.Join(names, ",") + ")"
}

// selectedPods reads all of the namespace's Spark pods if the selectors are many, or unfit for a URL.
// They come from tenants' budgets, and the rules match pods against them again.
func selectedPods(sources []snapshot.Source) (queries []query) {
	for _, source := range sources {
		if len(sources) > selectorsPerNamespace || !fitsURL(source.Name) {
			return []query{pods(spark.RoleLabel, sources...)}
		}
		queries = append(queries, pods(source.Name, source))
	}
	return queries
}

func fitsURL(selector string) bool {
	if len(selector) > maxSelectorBytes {
		return false
	}
	_, err := labels.Parse(selector)
	return err == nil
}
