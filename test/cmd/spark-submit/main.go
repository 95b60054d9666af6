// Command spark-submit stands in for Spark's own under Kubeflow's operator: it
// creates the driver pod and starts no JVM.
package main

import (
	"context"
	"log"
	"os"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/yaml"

	"github.com/sparkwarden/sparkwarden/test/standin/sparkpod"
)

func main() {
	if err := submit(os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func submit(args []string) error {
	submission := sparkpod.Submission{Conf: map[string]string{}}
	for ; len(args) > 1 && strings.HasPrefix(args[0], "--"); args = args[2:] {
		if args[0] == "--conf" {
			key, value, _ := strings.Cut(args[1], "=")
			submission.Conf[key] = value
		}
	}
	if len(args) > 0 {
		submission.Python, submission.R = strings.HasSuffix(args[0], ".py"), strings.HasSuffix(args[0], ".R")
	}
	for role, template := range map[string]*corev1.PodTemplateSpec{"driver": &submission.Driver, "executor": &submission.Executor} {
		file, err := os.ReadFile(submission.Conf["spark.kubernetes."+role+".podTemplateFile"])
		if err != nil {
			return err
		}
		if err := yaml.Unmarshal(file, template); err != nil {
			return err
		}
	}
	driver, err := submission.DriverPod()
	if err != nil {
		return err
	}
	config, err := clientcmd.BuildConfigFromFlags("", os.Getenv("KUBECONFIG"))
	if err != nil {
		return err
	}
	core, err := corev1client.NewForConfig(config)
	if err != nil {
		return err
	}
	_, err = core.Pods(driver.Namespace).Create(context.Background(), driver, metav1.CreateOptions{})
	return err
}
