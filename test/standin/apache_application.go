package standin

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/sparkwarden/sparkwarden/test/standin/sparkpod"
)

// States of an application alone.
const (
	stateDriverRequested   = "DriverRequested"
	stateDriverStarted     = "DriverStarted"
	stateBelowThreshold    = "InitializedBelowThresholdExecutors"
	stateSucceeded         = "Succeeded"
	stateSchedulingFailure = "SchedulingFailure"
	stateRestarting        = "ScheduledToRestart"
	stateRetained          = "TerminatedWithoutReleaseResources"
)

type applicationSpec struct {
	Suspend                               bool
	SparkConf                             map[string]string
	MainClass, Jars, PyFiles, SparkRFiles string
	DriverSpec, ExecutorSpec              struct{ PodTemplateSpec *corev1.PodTemplateSpec }
	ApplicationTolerations                struct {
		ResourceRetainPolicy string
		InstanceConfig       struct{ InitExecutors int }
		RestartConfig        struct {
			RestartPolicy                            string
			MaxRestartAttempts, RestartBackoffMillis *int64
		}
	}
}

type application struct {
	*apacheResource[applicationSpec]
}

// operateApplication is Apache's operator for a SparkApplication.
func (s *StandIns) operateApplication(ctx context.Context, key client.ObjectKey) (time.Duration, error) {
	resource, err := readApache[applicationSpec](ctx, s, JobID{ApacheApplication, key.Namespace, key.Name})
	if err != nil || resource.object.GetDeletionTimestamp() != nil {
		return 0, err
	}
	app := application{resource}
	switch app.state() {
	case stateRetained:
		return 0, nil
	case stateReleased:
		return 0, app.deleteDrivers(ctx)
	case stateSucceeded, stateFailed, stateSchedulingFailure:
		return 0, app.endAttempt(ctx)
	case stateSuspended, stateRestarting:
		if err := app.deleteDrivers(ctx); err != nil || app.Spec.Suspend {
			return 0, err
		}
		backoff := time.Duration(ptr.Deref(app.Spec.ApplicationTolerations.RestartConfig.RestartBackoffMillis, 30_000)) * time.Millisecond
		if left := app.left(backoff); app.state() == stateRestarting && left > 0 {
			return left, nil
		}
		return 0, app.resume(ctx)
	case stateNone, stateSubmitted:
		if app.Spec.Suspend {
			return 0, app.deleteDrivers(ctx) // One may have been created as the suspension arrived.
		}
		return 0, app.submit(ctx)
	}
	if app.Spec.Suspend && !s.behavior(app.id).OutlastsSuspension {
		return 0, app.enter(ctx, stateSuspended) // The pods go only afterwards.
	}
	return 0, app.observe(ctx)
}

func (app application) driverKey() client.ObjectKey {
	return client.ObjectKey{Namespace: app.id.Namespace, Name: fmt.Sprintf("%s-%d-driver", app.id.Name, app.Status.CurrentAttemptSummary.AttemptInfo.ID)}
}

func (app application) submit(ctx context.Context) error {
	if app.state() == stateNone {
		return app.enter(ctx, stateSubmitted)
	}
	conf := map[string]string{}
	maps.Copy(conf, app.Spec.SparkConf)
	conf["spark.kubernetes.namespace"], conf["spark.kubernetes.driver.pod.name"] = app.id.Namespace, app.driverKey().Name
	conf["spark.kubernetes.driver.label."+ApacheApplication.NameLabel] = app.id.Name
	conf["spark.kubernetes.executor.label."+ApacheApplication.NameLabel] = app.id.Name
	jvm := app.Spec.Jars != ""
	python := !jvm && (app.Spec.PyFiles != "" || app.Spec.MainClass == "org.apache.spark.deploy.PythonRunner")
	conf["spark.app.name"] = app.id.Name
	submission := sparkpod.Submission{
		ID: sparkpod.NewID(), Conf: conf, Driver: app.Spec.DriverSpec.PodTemplateSpec, Executor: app.Spec.ExecutorSpec.PodTemplateSpec,
		Python: python, R: !jvm && !python && app.Spec.SparkRFiles != "",
	}
	pod, err := submission.DriverPod()
	if err != nil {
		return app.enter(ctx, stateSchedulingFailure)
	}
	pod.OwnerReferences = app.ownerReferences()
	switch err := submission.Create(ctx, app.owner.core, pod); {
	case apierrors.IsInvalid(err):
		return app.enter(ctx, stateSchedulingFailure)
	case client.IgnoreAlreadyExists(err) != nil:
		return err
	}
	return app.enter(ctx, stateDriverRequested)
}

// observe derives a running application's state from its pods.
func (app application) observe(ctx context.Context) error {
	driver, err := app.owner.findPod(ctx, app.driverKey())
	switch {
	case err != nil:
		return err
	case driver != nil && driver.Status.Phase == corev1.PodSucceeded:
		return app.enter(ctx, stateSucceeded)
	case driver == nil || driver.Status.Phase == corev1.PodFailed:
		return app.enter(ctx, stateFailed)
	case driver.Status.Phase != corev1.PodRunning:
		return nil
	case !hasReadyCondition(driver):
		return app.enter(ctx, stateDriverStarted)
	}
	pods, err := app.owner.pods(ctx, app.id)
	if err != nil {
		return err
	}
	executors := 0
	for _, pod := range pods {
		if pod.Labels[RoleLabel] == ApacheApplication.Worker && Ready(&pod) {
			executors++
		}
	}
	if app.state() != stateHealthy && executors < app.Spec.ApplicationTolerations.InstanceConfig.InitExecutors {
		return app.enter(ctx, stateBelowThreshold)
	}
	return app.enter(ctx, stateHealthy)
}

// endAttempt applies the restart policy, and then the retain policy.
func (app application) endAttempt(ctx context.Context) error {
	tolerations, attempt := app.Spec.ApplicationTolerations, &app.Status.CurrentAttemptSummary.AttemptInfo
	applies := func(policy string) bool {
		return policy == "Always" || policy == "OnFailure" && app.state() != stateSucceeded ||
			policy == "OnInfrastructureFailure" && app.state() == stateSchedulingFailure
	}
	switch {
	case applies(tolerations.RestartConfig.RestartPolicy) && attempt.Restarts < ptr.Deref(tolerations.RestartConfig.MaxRestartAttempts, 3):
		attempt.Restarts++
		return app.enter(ctx, stateRestarting)
	case applies(tolerations.ResourceRetainPolicy):
		return app.enter(ctx, stateRetained)
	}
	return app.enter(ctx, stateReleased)
}

func (app application) deleteDrivers(ctx context.Context) error {
	pods, err := app.owner.pods(ctx, app.id)
	for _, pod := range pods {
		if pod.Labels[RoleLabel] == ApacheApplication.Head {
			err = errors.Join(err, app.owner.remove(ctx, &pod))
		}
	}
	return err
}
