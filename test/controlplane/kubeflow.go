package controlplane

import (
	"context"
	"os"
	"path/filepath"
	"strconv"
)

// templateDir is where Kubeflow's operator writes pod templates. It has no setting for it.
const templateDir = "/tmp/spark"

func (c *ControlPlane) startKubeflow(ctx context.Context) error {
	sparkHome := c.options.SparkHome
	if sparkHome == "" {
		root, err := Root()
		if err != nil {
			return err
		}
		sparkHome = c.path("spark")
		if err := GoBuild(ctx, filepath.Join(root, "test"), "./cmd/spark-submit", filepath.Join(sparkHome, "bin", "spark-submit"), ""); err != nil {
			return err
		}
	}
	// Left to the operator, the folder would shut out the machine's other users.
	if os.Mkdir(templateDir, 0o700) == nil {
		if err := os.Chmod(templateDir, os.ModeSticky|0o777); err != nil {
			return err
		}
	}
	health := Loopback(FreePort())
	env := []string{"SPARK_HOME=" + sparkHome, "KUBERNETES_SERVICE_HOST=127.0.0.1", "KUBERNETES_SERVICE_PORT=" + strconv.Itoa(c.apiPort)}
	var err error
	c.Kubeflow, err = c.start("spark-operator", c.bin.Kubeflow, env, append([]string{
		"controller", "start", "--namespaces=\"\"", "--health-probe-bind-address=" + health, "--enable-ui-service=false",
		"--kube-api-qps=500", "--kube-api-burst=1000",
		"--workqueue-ratelimiter-bucket-qps=500", "--workqueue-ratelimiter-bucket-size=1000", "--workqueue-ratelimiter-max-delay=2s",
	}, c.options.KubeflowFlags...)...)
	if err != nil {
		return err
	}
	return c.Kubeflow.Await(ctx, Answers(probe, "http://"+health+"/readyz"))
}
