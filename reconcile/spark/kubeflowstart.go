package spark

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/mod/semver"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/spark/sizing"
)

// startMarkPath leads to a setting that Spark ignores. Kubeflow's operator counts every resume against the
// job's retries, but starts counting anew when the spec changes, so a start gives this a new value.
var startMarkPath = []string{"sparkConf", "spark.sparkwarden.start"}

func (j *Job) markStart(spec *document) {
	spec.set(Edit{Path: startMarkPath, Value: kube.Encode(strconv.FormatInt(j.Generation+1, 10))})
}

// allowsTemplates is the test that the operator's webhook makes of sparkVersion. It fails 3.5.x and 3.3.2.3.3.7190.
func allowsTemplates(sparkVersion text) bool {
	return semver.Compare("v"+strings.TrimPrefix(string(sparkVersion), "v"), "v3.0.0") >= 0
}

// addWithoutTemplates puts an admission into sparkConf, and its tolerations into the typed field.
func (j *Job) addWithoutTemplates(spec *document, start Start) error {
	const cause = "Kubeflow's webhook refuses pod templates unless spec.sparkVersion is written like 3.5.1, and the job needs one "
	if start.Gate {
		return errors.New(cause + "for its executors' scheduling gate") //nolint:staticcheck // It begins with a name.
	}
	version, _ := spec.get([]string{"sparkVersion"}).(string)
	// An older Spark has one node selector for both roles.
	shared := newConf(nil, text(version)).Before(3, 3)
	if shared && !maps.Equal(start.Leader.NodeSelector, start.Workers.NodeSelector) {
		return errors.New(cause + "to place its driver and its executors on different flavors") //nolint:staticcheck // It begins with a name.
	}
	add := func(role sizing.Role, info kube.PodSetInfo) {
		selectorPrefix := sizing.PodKey(role, "node.selector.")
		if shared {
			selectorPrefix = sizing.SelectorPrefix
		}
		spec.addMissing([]string{"sparkConf"}, sizing.PodKey(role, "label."), info.Labels)
		spec.addMissing([]string{"sparkConf"}, sizing.PodKey(role, "annotation."), info.Annotations)
		spec.addMissing([]string{"sparkConf"}, selectorPrefix, info.NodeSelector)
		for _, toleration := range info.Tolerations {
			spec.add([]string{string(role), "tolerations"}, kube.Encode(toleration))
		}
	}
	add(sizing.Driver, start.Leader)
	add(sizing.Executor, start.Workers)
	return nil
}

// isKubeflowStartPath reports whether a start edits this path outside the templates.
func isKubeflowStartPath(path []string) bool {
	if slices.Equal(path, startMarkPath[:1]) || slices.Equal(path, startMarkPath) {
		return true
	}
	if len(path) != 2 {
		return false
	}
	prefixes := []string{sizing.SelectorPrefix}
	for _, role := range []sizing.Role{sizing.Driver, sizing.Executor} {
		if path[0] == string(role) {
			return path[1] == "tolerations"
		}
		prefixes = append(prefixes, sizing.PodKey(role, "label."), sizing.PodKey(role, "annotation."), sizing.PodKey(role, "node.selector."))
	}
	return path[0] == "sparkConf" && slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(path[1], prefix) })
}
