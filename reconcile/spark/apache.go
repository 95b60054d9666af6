package spark

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/spark/sizing"
)

// ApacheApplication is the SparkApplication of Apache's operator.
var ApacheApplication = &Kind{
	Type:            kube.Type{APIVersion: "spark.apache.org/v1", Kind: "SparkApplication", Resource: "sparkapplications"},
	Name:            "apache-application",
	NameLabel:       "spark.operator/spark-app-name",
	Leader:          Driver,
	Workers:         Executor,
	DefaultsSuspend: true,
	CheckCase:       kube.CheckCase[kube.WithSpec[apacheApplicationSpec]],
	decode:          func(data []byte) (*Job, error) { return decodeApache(data, apacheApplicationPhases) },
	size:            sizeApacheApplication,
	templatePath:    apacheTemplatePath,
	countPath:       []string{"sparkConf", sizing.InstancesKey},
	countValue:      func(count int32) []byte { return kube.Encode(strconv.Itoa(int(count))) },
}

func apacheTemplatePath(role Role) []string {
	return []string{string(role) + "Spec", "podTemplateSpec"}
}

var apacheApplicationPhases = map[string]Phase{
	"":                                  New,
	"Submitted":                         New,
	"ScheduledToRestart":                Between,
	"Suspended":                         Suspended,
	"Succeeded":                         Ending,
	"Failed":                            Ending,
	"DriverEvicted":                     Ending,
	"SchedulingFailure":                 Ending,
	"DriverStartTimedOut":               Ending,
	"DriverReadyTimedOut":               Ending,
	"ExecutorsStartTimedOut":            Ending,
	"ResourceReleased":                  Ended,
	"TerminatedWithoutReleaseResources": Ended,
}

type apacheState struct {
	Summary string `json:"currentStateSummary"`
	Since   string `json:"lastTransitionTime"`
}

type apacheStatus struct {
	Current apacheState           `json:"currentState"`
	History map[int64]apacheState `json:"stateTransitionHistory"`
}

func decodeApache(data []byte, phases map[string]Phase) (*Job, error) {
	var resource struct {
		Metadata kube.Meta       `json:"metadata"`
		Spec     json.RawMessage `json:"spec"`
		Status   apacheStatus    `json:"status"`
	}
	var spec struct {
		Suspend   *bool  `json:"suspend"`
		ManagedBy string `json:"managedBy"`
	}
	err := kube.Decode(data, &resource)
	if err == nil && resource.Spec != nil {
		err = kube.Decode(resource.Spec, &spec)
	}
	phase := phases[resource.Status.Current.Summary]
	job := &Job{
		Meta: resource.Metadata, Spec: resource.Spec, Suspend: spec.Suspend, ManagedBy: spec.ManagedBy,
		Phase: phase, HoldsWhenSuspended: phase == New || phase == Between || phase == Suspended,
		Running: phase == Active && !slices.Contains([]string{"DriverRequested", "DriverStarted"}, resource.Status.Current.Summary),
	}
	// The CRD does not promise a format; without a time, the Workload's own times are used.
	switch since, _ := time.Parse(time.RFC3339, resource.Status.Current.Since); phase {
	case Ended:
		outcome := resource.Status.outcome(phases)
		job.Failed, job.EndedAt, job.DriverLost = outcome != "Succeeded", since, outcome == "DriverEvicted"
	case Between:
		job.BetweenSince = since
	}
	return job, err
}

// outcome looks up the state that ended the last attempt, which the final state does not carry.
func (s apacheStatus) outcome(phases map[string]Phase) string {
	for _, id := range slices.Backward(slices.Sorted(maps.Keys(s.History))) {
		if state := s.History[id].Summary; phases[state] == Ending {
			return state
		}
	}
	if s.Current.Summary == "Failed" {
		return "Failed"
	}
	return "Succeeded"
}

type apacheApplicationSpec struct {
	Jars            string          `json:"jars"`
	PyFiles         string          `json:"pyFiles"`
	SparkRFiles     string          `json:"sparkRFiles"`
	MainClass       string          `json:"mainClass"`
	SparkConf       map[string]text `json:"sparkConf"`
	RuntimeVersions struct {
		SparkVersion text `json:"sparkVersion"`
	} `json:"runtimeVersions"`
	DriverSpec             apacheRoleSpec `json:"driverSpec"`
	ExecutorSpec           apacheRoleSpec `json:"executorSpec"`
	ApplicationTolerations struct {
		InstanceConfig struct {
			InitExecutors int32 `json:"initExecutors"`
		} `json:"instanceConfig"`
	} `json:"applicationTolerations"`
}

type apacheRoleSpec struct {
	Template *kube.PodTemplate `json:"podTemplateSpec"`
}

// template is what Spark starts from. Without one the operator uses a podTemplateFile,
// which we cannot read and a start would discard.
func (r apacheRoleSpec) template(conf *sizing.Conf, role sizing.Role) kube.PodTemplate {
	if r.Template != nil {
		return *r.Template
	}
	key := sizing.PodKey(role, "podTemplateFile")
	if _, found := conf.Lookup(key); found {
		conf.Fail(key, "cannot be read for sizing; move it to "+field(apacheTemplatePath(Role(role))))
	}
	return kube.PodTemplate{}
}

func sizeApacheApplication(_ *Job, data []byte) (draft, error) {
	var spec apacheApplicationSpec
	if err := kube.Decode(data, &spec); err != nil {
		return draft{}, fmt.Errorf("spec: %w", err)
	}
	conf := newConf(spec.SparkConf, spec.RuntimeVersions.SparkVersion)
	submission := sizing.Submission{Conf: conf, Language: spec.language()}
	shape := draftApplication(submission, spec.DriverSpec.template(conf, sizing.Driver), spec.ExecutorSpec.template(conf, sizing.Executor))
	for _, role := range []sizing.Role{sizing.Driver, sizing.Executor} {
		shape.Caveats = append(shape.Caveats, ignoredTemplateFile(conf, role, apacheTemplatePath)...)
	}
	shape.Needed = min(max(spec.ApplicationTolerations.InstanceConfig.InitExecutors, 0), shape.Max)
	return shape, conf.Err()
}

func (s *apacheApplicationSpec) language() sizing.Language {
	switch {
	case s.Jars != "":
		return sizing.JVM
	case s.PyFiles != "" || s.MainClass == "org.apache.spark.deploy.PythonRunner":
		return sizing.Python
	case s.SparkRFiles != "":
		return sizing.R
	}
	return sizing.JVM
}
