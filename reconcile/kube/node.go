package kube

import (
	"bytes"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// NodeType is the core Node.
var NodeType = Type{APIVersion: "v1", Kind: "Node", Resource: "nodes"}

// CordonedNodes is the field selector for the nodes whose drain has begun.
const CordonedNodes = "spec.unschedulable=true"

// Node is a node's labels, and its drain.
type Node struct {
	Name     string
	Labels   map[string]string
	Cordoned bool
	// CordonedAt is zero for a moment after the cordon, where only the taint would tell.
	CordonedAt time.Time
}

// DecodeNode reads one node.
func DecodeNode(data []byte) (*Node, error) {
	var wire struct {
		Metadata metav1.ObjectMeta `json:"metadata"`
		Spec     corev1.NodeSpec   `json:"spec"`
	}
	err := Decode(data, &wire)
	node := &Node{Name: wire.Metadata.Name, Labels: wire.Metadata.Labels, Cordoned: wire.Spec.Unschedulable}
	// A manager's time moves on with its other writes, so the taint's is better.
	for _, entry := range wire.Metadata.ManagedFields {
		if entry.Time != nil && entry.FieldsV1 != nil && bytes.Contains(Encode(entry.FieldsV1), []byte(`"f:unschedulable"`)) {
			node.CordonedAt = entry.Time.UTC()
		}
	}
	for _, taint := range wire.Spec.Taints {
		if taint.Key == corev1.TaintNodeUnschedulable && taint.TimeAdded != nil {
			node.CordonedAt = taint.TimeAdded.UTC()
		}
	}
	return node, err
}

// Host is the node's name in a topology assignment.
func (n *Node) Host() string { return n.Labels[corev1.LabelHostname] }
