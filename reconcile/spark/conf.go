package spark

import (
	"strings"

	"github.com/sparkwarden/sparkwarden/reconcile/spark/sizing"
)

type text = sizing.Text

func newConf(sparkConf map[string]text, sparkVersion text) *sizing.Conf {
	return sizing.NewConf("spec.sparkConf", sparkConf, sparkVersion)
}

func containerName(role Role) string { return sizing.ContainerName(sizing.Role(role)) }

func field(path []string) string { return "spec." + strings.Join(path, ".") }

// refuseOtherNamespace fails a job whose pods would run where we do not look for them, and so outlive their quota.
func (j *Job) refuseOtherNamespace(conf *sizing.Conf) {
	const key = "spark.kubernetes.namespace"
	if namespace, found := conf.Lookup(key); found && j.Namespace != "" && namespace != j.Namespace {
		conf.Fail(key, "puts the pods outside the job's namespace and its queue; remove the setting")
	}
}

// ignoredTemplateFile is the caveat for a podTemplateFile that the operator replaces with a template of its own.
func ignoredTemplateFile(conf *sizing.Conf, role sizing.Role, templatePath func(Role) []string) []string {
	key := sizing.PodKey(role, "podTemplateFile")
	if _, found := conf.Lookup(key); !found {
		return nil
	}
	return []string{"the operator ignores spec.sparkConf[" + key + "]; move the file's content to " + field(templatePath(Role(role)))}
}
