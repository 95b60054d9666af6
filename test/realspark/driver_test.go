package realspark

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/sparkwarden/sparkwarden/test/controlplane"
	"github.com/sparkwarden/sparkwarden/test/harness"
)

// outsideThePod turns a driver pod's configuration into that of a local process.
// No executor ever registers, since no container starts.
const outsideThePod = `
spark.submit.deployMode=client
spark.kubernetes.submitInDriver=false
spark.kubernetes.executor.podTemplateFile=%[1]s/pod-spec-template.yml
spark.local.dir=%[1]s
spark.jars=
spark.driver.host=127.0.0.1
spark.driver.bindAddress=127.0.0.1
spark.driver.port=0
spark.driver.blockManager.port=0
spark.ui.enabled=false
spark.scheduler.maxRegisteredResourcesWaitingTime=0s
`

// driver is Spark's real driver, which creates the real executor pods.
type driver struct {
	*controlplane.Process
	t     *testing.T
	input io.WriteCloser
}

// startDriver does a kubelet's work for the driver pod: it runs the JVM with the pod's ConfigMaps.
func (s spark) startDriver(t *testing.T, env *harness.Env, job *harness.Job) *driver {
	t.Helper()
	dir := t.TempDir()
	harness.EventuallyWithin(t, jvmPatience, "spark-submit to create the driver and its ConfigMaps", func() error {
		pods := job.Pods("driver")
		if len(pods) != 1 {
			return fmt.Errorf("there are %d drivers and the state is %q", len(pods), job.State())
		}
		return mountConfigMaps(env.Client, &pods[0], dir)
	})
	local := filepath.Join(dir, "local.properties")
	harness.Must(t, os.WriteFile(local, fmt.Appendf(nil, outsideThePod, dir), 0o600))

	cmd := exec.Command(s.java, "-Xmx512m", "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED", "--add-opens=java.base/java.nio=ALL-UNNAMED",
		"--add-opens=java.base/java.lang.invoke=ALL-UNNAMED", "--add-opens=java.base/java.util=ALL-UNNAMED",
		"--class-path", filepath.Join(s.home, "jars", "*"), filepath.Join("testdata", "Driver.java"), filepath.Join(dir, "spark.properties"), local)
	cmd.Env = append(os.Environ(), "KUBECONFIG="+env.Cluster.Kubeconfig)
	input, err := cmd.StdinPipe()
	harness.Must(t, err)
	process, err := controlplane.StartProcess(cmd, filepath.Join(env.Cluster.Dir, job.Name+"-driver.log"))
	harness.Must(t, err)
	t.Cleanup(func() {
		if process.Kill(); t.Failed() {
			t.Logf("the end of %s:\n%s", process.LogPath, process.Tail(30))
		}
	})
	harness.EventuallyWithin(t, jvmPatience, "the driver to create an executor", func() error {
		select {
		case <-process.Exited():
			t.Fatalf("the driver has exited")
		default:
		}
		return harness.Expect(len(job.Pods("executor")) > 0, "there is none")
	})
	return &driver{Process: process, t: t, input: input}
}

func mountConfigMaps(reader client.Reader, pod *corev1.Pod, dir string) error {
	for _, volume := range pod.Spec.Volumes {
		if volume.ConfigMap == nil {
			continue
		}
		var content corev1.ConfigMap
		if err := reader.Get(context.Background(), client.ObjectKey{Namespace: pod.Namespace, Name: volume.ConfigMap.Name}, &content); err != nil {
			return err
		}
		for _, item := range volume.ConfigMap.Items {
			if err := os.WriteFile(filepath.Join(dir, item.Path), []byte(content.Data[item.Key]), 0o600); err != nil {
				return err
			}
		}
	}
	return nil
}

// setBacklog gives the application that many tasks to wait with.
func (d *driver) setBacklog(tasks int) {
	_, err := fmt.Fprintln(d.input, tasks)
	harness.Must(d.t, err)
}

// stop ends the application, whereupon Spark deletes its executors.
func (d *driver) stop() {
	harness.Must(d.t, d.input.Close())
	harness.Eventually(d.t, "the driver to exit", func() error {
		select {
		case <-d.Exited():
			return nil
		default:
			return errors.New("it runs")
		}
	})
	harness.Must(d.t, harness.Expect(d.Cmd.ProcessState.Success(), "the driver ended with %v", d.Cmd.ProcessState))
}
