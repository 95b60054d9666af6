package kueue

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"
)

// The annotations by which a role's pods ask for a topology.
const (
	RequiredTopology      = "kueue.x-k8s.io/podset-required-topology"
	PreferredTopology     = "kueue.x-k8s.io/podset-preferred-topology"
	UnconstrainedTopology = "kueue.x-k8s.io/podset-unconstrained-topology"
	SliceTopology         = "kueue.x-k8s.io/podset-slice-required-topology"
	SliceSize             = "kueue.x-k8s.io/podset-slice-size"
	GroupAnnotation       = "kueue.x-k8s.io/podset-group-name"
)

// TopologyAnnotations lists them all.
var TopologyAnnotations = []string{RequiredTopology, PreferredTopology, UnconstrainedTopology, SliceTopology, SliceSize, GroupAnnotation}

// TopologyRequest is a pod set's topologyRequest. It has no podIndexLabel, since Spark's executor IDs outgrow the count.
type TopologyRequest struct {
	Required      string `json:"required,omitempty"`
	Preferred     string `json:"preferred,omitempty"`
	Unconstrained bool   `json:"unconstrained,omitempty"`
	Group         string `json:"podSetGroupName,omitempty"`
	SliceLevel    string `json:"podSetSliceRequiredTopology,omitempty"`
	SliceSize     int32  `json:"podSetSliceSize,omitempty"`
}

// ReadTopology gives what a pod's annotations ask for, which is zero if they ask for nothing.
func ReadTopology(annotations map[string]string) (TopologyRequest, error) {
	values := map[string]string{}
	for _, key := range TopologyAnnotations {
		if value, found := annotations[key]; found {
			values[key] = strings.TrimSpace(value)
			if problem := problemOf(key, values[key]); problem != "" {
				return TopologyRequest{}, fmt.Errorf("annotation %s: %.80q %s", key, value, problem)
			}
		}
	}
	size, _ := strconv.ParseInt(values[SliceSize], 10, 32)
	// Kueue never admits a request that says false, so that counts as none.
	unconstrained, _ := strconv.ParseBool(strings.ToLower(values[UnconstrainedTopology]))
	r := TopologyRequest{
		Required: values[RequiredTopology], Preferred: values[PreferredTopology], Unconstrained: unconstrained,
		Group: values[GroupAnnotation], SliceLevel: values[SliceTopology], SliceSize: int32(size),
	}
	if err := r.check(); err != nil {
		return TopologyRequest{}, err
	}
	return r, nil
}

// WellFormedTopology reports whether the value is what one of the Annotations calls for.
func WellFormedTopology(key, value string) bool {
	return problemOf(key, strings.TrimSpace(value)) == ""
}

func problemOf(key, value string) string {
	switch key {
	case UnconstrainedTopology:
		if _, err := strconv.ParseBool(strings.ToLower(value)); err != nil {
			return "is neither true nor false"
		}
	case SliceSize:
		if size, err := strconv.ParseInt(value, 10, 32); err != nil || size < 1 {
			return "is not a number of pods"
		}
	case GroupAnnotation:
		// Kueue numbers the sets that are in no group.
		if _, err := strconv.ParseUint(value, 10, 64); err == nil || !isName(value) {
			return "is not a name, like job"
		}
	default:
		if !isName(value) {
			return "is not a node label, like topology.kubernetes.io/zone"
		}
	}
	return ""
}

func isName(name string) bool { return len(validation.IsQualifiedName(name)) == 0 }

func (r TopologyRequest) check() error {
	switch {
	case r.Required != "" && r.Preferred != "" || r.level() != "" && r.Unconstrained:
		return errors.New("annotations " + RequiredTopology + ", " + PreferredTopology + " and " + UnconstrainedTopology + " exclude each other; keep one")
	case (r.SliceLevel == "") != (r.SliceSize == 0):
		return errors.New("annotations " + SliceTopology + " and " + SliceSize + " come together; add the other")
	case r.Group != "" && r.SliceLevel != "":
		return errors.New("annotation " + GroupAnnotation + ": a group cannot have slices; remove it or " + SliceTopology)
	case r.Group != "" && r.level() == "":
		return errors.New("annotation " + GroupAnnotation + ": a group needs a level; add " + RequiredTopology + " or " + PreferredTopology)
	}
	return nil
}

func (r TopologyRequest) level() string { return cmp.Or(r.Required, r.Preferred) }

// Binding reports whether the request forbids some placements, as opposed to ranking them.
func (r TopologyRequest) Binding() bool { return r.Required != "" || r.SliceLevel != "" }

// AskedTopology is the Annotations among a pod's, as one text to compare. It is empty if there is none.
func AskedTopology(annotations map[string]string) (asked string) {
	for _, key := range TopologyAnnotations {
		if value, found := annotations[key]; found {
			asked += key + "=" + strings.TrimSpace(value) + "\n"
		}
	}
	return asked
}

// IsTopologyAnnotation reports whether the key is one of the Annotations.
func IsTopologyAnnotation(key string) bool { return slices.Contains(TopologyAnnotations, key) }
