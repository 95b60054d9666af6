package spark

import (
	"cmp"
	"fmt"
	"path"
	"strings"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/spark/sizing"
)

type kubeflowSpec struct {
	Type                 string            `json:"type"`
	Mode                 string            `json:"mode"`
	Image                text              `json:"image"`
	SparkVersion         text              `json:"sparkVersion"`
	MainApplicationFile  string            `json:"mainApplicationFile"`
	SparkConf            map[string]text   `json:"sparkConf"`
	MemoryOverheadFactor text              `json:"memoryOverheadFactor"`
	NodeSelector         map[string]string `json:"nodeSelector"`
	BatchScheduler       string            `json:"batchScheduler"`
	Driver               kubeflowPod       `json:"driver"`
	Executor             kubeflowPod       `json:"executor"`
	DynamicAllocation    struct {
		Enabled          bool `json:"enabled"`
		MinExecutors     text `json:"minExecutors"`
		InitialExecutors text `json:"initialExecutors"`
		MaxExecutors     text `json:"maxExecutors"`
	} `json:"dynamicAllocation"`
}

type kubeflowPod struct {
	Template         *kube.PodTemplate `json:"template"`
	Image            text              `json:"image"`
	Cores            text              `json:"cores"`
	CoreRequest      text              `json:"coreRequest"`
	CoreLimit        text              `json:"coreLimit"`
	Memory           text              `json:"memory"`
	MemoryOverhead   text              `json:"memoryOverhead"`
	Instances        text              `json:"instances"`
	KubernetesMaster text              `json:"kubernetesMaster"`
	Labels           map[string]string `json:"labels"`
	Annotations      map[string]string `json:"annotations"`
	sizing.WebhookFields
}

// checkKubeflowCase checks the webhook's fields apart, since CheckCase does not look into an embedded struct.
func checkKubeflowCase(data []byte) error {
	type webhookSpec struct {
		Driver   sizing.WebhookFields `json:"driver"`
		Executor sizing.WebhookFields `json:"executor"`
	}
	return cmp.Or(kube.CheckCase[kube.WithSpec[kubeflowSpec]](data), kube.CheckCase[kube.WithSpec[webhookSpec]](data))
}

func sizeKubeflow(job *Job, data []byte) (draft, error) {
	var spec kubeflowSpec
	if err := kube.Decode(data, &spec); err != nil {
		return draft{}, fmt.Errorf("spec: %w", err)
	}
	conf := spec.conf()
	if spec.Mode != "" && !strings.EqualFold(spec.Mode, "cluster") {
		return draft{}, fmt.Errorf("spec.mode: %.40q runs no driver pod; use cluster", spec.Mode)
	}
	if conf.Before(3, 0) {
		return draft{}, fmt.Errorf("spec.sparkVersion: %.40q has no pod templates; use 3.0 or later", spec.SparkVersion)
	}
	job.refuseOtherNamespace(conf)
	submission := sizing.Submission{Conf: conf, Language: spec.language()}
	shape := draftApplication(submission, spec.Driver.submit(conf, sizing.Driver), spec.Executor.submit(conf, sizing.Executor))
	shape.Caveats = append(spec.Driver.complete(&shape.leader, conf, job), spec.Executor.complete(&shape.workers, conf, job)...)
	shape.NoGates = shape.NoGates || job.refusesTemplates
	if spec.BatchScheduler == "yunikorn" {
		shape.Reserve = spec.placeholders()
		shape.Caveats = append(shape.Caveats, fmt.Sprintf("YuniKorn holds room for the driver and %d executors with placeholder pods, "+
			"which get neither the node selector nor the tolerations of the admitted flavor", shape.Reserve))
	}
	return shape, conf.Err()
}

// placeholders is the number of executors in YuniKorn's gang. The operator goes by the typed fields alone.
func (s *kubeflowSpec) placeholders() int32 {
	typed := newConf(nil, "")
	s.overrideCounts(typed)
	if !s.DynamicAllocation.Enabled {
		return typed.Count(sizing.InstancesKey, sizing.DefaultExecutors)
	}
	return max(typed.Count(sizing.InstancesKey, 0), typed.Count(sizing.InitialKey, 0), typed.Count(sizing.MinKey, 0))
}

// language follows spark-submit, which goes by the file and never sees spec.type.
func (s *kubeflowSpec) language() sizing.Language {
	switch cmp.Or(strings.ToLower(strings.TrimPrefix(path.Ext(s.MainApplicationFile), ".")), strings.ToLower(s.Type)) {
	case "py", "python":
		return sizing.Python
	case "r":
		return sizing.R
	}
	return sizing.JVM
}

func (s *kubeflowSpec) conf() *sizing.Conf {
	selector := map[string]text{}
	for key, value := range s.NodeSelector {
		selector[sizing.SelectorPrefix+key] = text(value)
	}
	c := newConf(kube.Overlay(s.SparkConf, selector), s.SparkVersion)
	// The operator passes --master, which beats this key.
	c.Delete(sizing.MasterKey)
	c.Override(sizing.DriverMasterKey, "spec.driver.kubernetesMaster", s.Driver.KubernetesMaster)
	c.Override(sizing.ImageKey, "spec.image", s.Image)
	c.Override(sizing.FactorKey, "spec.memoryOverheadFactor", s.MemoryOverheadFactor)
	s.overrideCounts(c)
	return c
}

func (s *kubeflowSpec) overrideCounts(c *sizing.Conf) {
	c.Override(sizing.InstancesKey, "spec.executor.instances", s.Executor.Instances)
	if dynamic := s.DynamicAllocation; dynamic.Enabled {
		c.Override(sizing.DynamicKey, "spec.dynamicAllocation.enabled", "true")
		c.Override(sizing.MinKey, "spec.dynamicAllocation.minExecutors", dynamic.MinExecutors)
		c.Override(sizing.InitialKey, "spec.dynamicAllocation.initialExecutors", dynamic.InitialExecutors)
		c.Override(sizing.MaxKey, "spec.dynamicAllocation.maxExecutors", dynamic.MaxExecutors)
	}
}

// submit puts the typed fields into the configuration, and returns the template that Spark starts from.
func (p *kubeflowPod) submit(c *sizing.Conf, role sizing.Role) kube.PodTemplate {
	field := "spec." + string(role) + "."
	c.Override(sizing.RoleKey(role, "cores"), field+"cores", p.Cores)
	c.Override(sizing.PodKey(role, "request.cores"), field+"coreRequest", p.CoreRequest)
	c.Override(sizing.PodKey(role, "limit.cores"), field+"coreLimit", p.CoreLimit)
	c.Override(sizing.RoleKey(role, "memory"), field+"memory", p.Memory)
	c.Override(sizing.RoleKey(role, "memoryOverhead"), field+"memoryOverhead", p.MemoryOverhead)
	c.Override(sizing.PodKey(role, "container.image"), field+"image", p.Image)
	c.Override(sizing.PodKey(role, "podTemplateContainerName"), "", text(sizing.ContainerName(role)))
	if p.Template == nil {
		return kube.PodTemplate{}
	}
	return *p.Template
}

// complete adds what the operator and its webhook put on the pod.
func (p *kubeflowPod) complete(pod *sizing.Pod, c *sizing.Conf, job *Job) (caveats []string) {
	inherited := map[string]string{}
	for key, value := range job.Labels {
		if !strings.HasPrefix(key, "kueue.x-k8s.io/") {
			inherited[key] = value
		}
	}
	metadata := &pod.Template.Metadata
	metadata.Labels = kube.Overlay(metadata.Labels, inherited, p.Labels)
	metadata.Annotations = kube.Overlay(metadata.Annotations, p.Annotations)
	return append(ignoredTemplateFile(c, pod.Role, kubeflowTemplatePath), p.AddTo(pod)...)
}
