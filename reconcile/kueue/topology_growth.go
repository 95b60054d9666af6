package kueue

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
)

// NodeType is the core Node.
var NodeType = kube.Type{APIVersion: "v1", Kind: "Node", Resource: "nodes"}

// Node is a node's labels. They alone tell the zone of an assignment that names hosts.
type Node struct {
	Labels map[string]string `json:"labels"`
}

// DecodeNode reads one node.
func DecodeNode(data []byte) (*Node, error) {
	var wire struct {
		Metadata Node `json:"metadata"`
	}
	err := kube.Decode(data, &wire)
	return &wire.Metadata, err
}

// Host is the node's name in an assignment.
func (n *Node) Host() string { return n.Labels[corev1.LabelHostname] }

// HostToLocate names the host whose Node it takes to Locate the assignment, or is empty.
func (a *TopologyAssignment) HostToLocate(level string) string {
	if a.first(level) != "" {
		return ""
	}
	return a.first(corev1.LabelHostname)
}

// Locate gives the domain of a level in which the assignment begins. It is empty where that is not known.
func (a *TopologyAssignment) Locate(level string, nodes map[string]*Node) string {
	if node := nodes[a.HostToLocate(level)]; node != nil {
		return node.Labels[level]
	}
	return a.first(level)
}

// ForGrowth is what further executors ask for. They come without a leader, and in any number.
func (r TopologyRequest) ForGrowth() TopologyRequest {
	sliced := r.SliceLevel != "" && r.level() == ""
	return TopologyRequest{Required: r.Required, Preferred: r.Preferred, Unconstrained: r.Unconstrained || sliced}
}
