package shipping

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/matryer/is"
	"sigs.k8s.io/yaml"

	"github.com/sparkwarden/sparkwarden/test/harness"
)

// A clone has only what is committed, so this also catches a file that was never added.
func TestGoInstallFromAClone(t *testing.T) {
	t.Parallel()
	is := is.New(t)
	is.True(!strings.Contains(read(t, "go.mod"), "replace ")) // go install MODULE@VERSION refuses those
	clone, bin := t.TempDir(), t.TempDir()
	run(t, command(t, harness.Program(t, "git"), "clone", "--quiet", ".", clone))
	install := shell(t, sections(t, "docs/install.md")["Build"]...)
	install.Dir = clone
	install.Env = append(install.Env, "GOBIN="+bin, "CGO_ENABLED=0")
	run(t, install)

	job, err := yaml.Marshal(harness.Spec{Kind: harness.KubeflowApplication, Name: "job"}.Object("etl"))
	is.NoErr(err)
	plan := command(t, filepath.Join(bin, "sparkwarden"), "plan", "-f", "-", "-o", "json")
	plan.Dir = bin
	plan.Stdin = strings.NewReader(string(job))
	is.True(strings.Contains(run(t, plan), `"Workload"`))
}
