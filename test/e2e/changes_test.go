package e2e

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/matryer/is"
	"github.com/prometheus/common/model"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	kueue "sigs.k8s.io/kueue/apis/kueue/v1beta2"

	"github.com/sparkwarden/sparkwarden/test/harness"
)

const readsEverything = "SPARKWARDEN_FULL_READ_INTERVAL=0"

// story takes a namespace through most of what can happen to jobs, and calls back wherever it has come to rest.
func (s *scene) story(atRest func()) {
	rest := func(places int32) {
		s.waitPlaces(places)
		s.WaitReservedCPU(float64(places))
		s.rest()
		atRest()
	}
	budgets := harness.BudgetAnnotations("maxUnavailable: 0", "driver", "executor")
	static := s.running(harness.Spec{Name: "static", Priority: harness.LowPriority, Annotations: budgets})
	elastic := s.submit(harness.Spec{Name: "elastic", Dynamic: &harness.Range{Min: 1}, Behavior: &harness.Behavior{Executors: new(3)}})
	elastic.WaitRunning(3)
	s.submit(harness.Spec{Name: "invalid", Priority: "none"}).WaitEvent("InvalidJob", "none")
	rest(7)

	urgent := s.running(harness.Spec{Name: "urgent", Priority: harness.HighPriority})
	static.WaitStopped()
	static.WaitEvent("KueueEvicted", "for job "+s.Namespace+"/urgent")
	rest(7)

	elastic.Scale(1)
	s.waitPlaces(5)
	urgent.Succeed()
	static.WaitRunning(2)
	rest(5)

	static.SetActive(false)
	static.WaitStopped()
	elastic.Delete()
	s.Eventually("the deleted job's Workloads to go", func() error {
		var workloads kueue.WorkloadList
		s.List(&workloads)
		return harness.Expect(len(workloads.Items) == 2, "there are %d in all", len(workloads.Items))
	})
	rest(0)
}

// waitPlaces waits until the Workloads hold quota for that many pods. The ClusterQueue's status may be a second behind them.
// Kueue counts none for one that is deactivated, though it keeps its admission.
func (s *scene) waitPlaces(want int32) {
	s.T.Helper()
	s.Eventually(fmt.Sprint(want, " places to be held"), func() error {
		var workloads kueue.WorkloadList
		s.List(&workloads)
		var held int32
		for _, w := range workloads.Items {
			if *w.Spec.Active {
				held += harness.Places(&w, s.kind.Head) + harness.Places(&w, s.kind.Worker)
			}
		}
		return harness.Expect(held == want, "%d are", held)
	})
}

// picture words our objects in the namespace, without what differs by chance.
func (s *scene) picture() (lines []string) {
	var workloads kueue.WorkloadList
	var budgets policyv1.PodDisruptionBudgetList
	s.List(&workloads)
	s.List(&budgets)
	for _, w := range workloads.Items {
		line := fmt.Sprint(w.OwnerReferences[0].Name, " ", *w.Spec.Active, " ", w.Spec.PodSets[len(w.Spec.PodSets)-1].Count)
		for _, condition := range []string{kueue.WorkloadAdmitted, kueue.WorkloadEvicted, kueue.WorkloadPodsReady, kueue.WorkloadFinished} {
			line += fmt.Sprint(" ", harness.Is(&w, condition))
		}
		// How demand was split into growth Workloads depends on timing; the story checks their places.
		if w.Labels["sparkwarden.io/growth"] == "" {
			lines = append(lines, line)
		}
	}
	for _, budget := range budgets.Items {
		lines = append(lines, fmt.Sprint(budget.Spec.Selector.MatchLabels, budget.Spec.MinAvailable))
	}
	slices.Sort(lines)
	return lines
}

// gauges leaves out what describes the process, and the values of ages.
func gauges(warden *harness.Sparkwarden) (lines []string) {
	ofProcess := regexp.MustCompile(`_total$|_bucket$|_count$|_sum$|build_info|last_success`)
	for _, sample := range warden.Metrics() {
		switch name := string(sample.Metric[model.MetricNameLabel]); {
		case !strings.HasPrefix(name, "sparkwarden_") || ofProcess.MatchString(name):
		case strings.Contains(name, "oldest") || strings.Contains(name, "hold_seconds"):
			lines = append(lines, sample.Metric.String())
		default:
			lines = append(lines, fmt.Sprint(sample.Metric, sample.Value))
		}
	}
	slices.Sort(lines)
	return lines
}

// rest waits until a fresh process would write nothing.
func (s *scene) rest() {
	s.Eventually("nothing to be left to do", func() error {
		planned := s.Exec(nil, "plan", "-o", "json")
		return harness.Expect(planned.Code == 0 && strings.TrimSpace(planned.Stdout) == "[]", "the plan is %+v", planned)
	})
}

func TestFollowingChangesAndReadingEverythingAgree(t *testing.T) {
	t.Parallel()
	var pictures [2][][]string
	t.Run("stories", func(t *testing.T) {
		t.Run("following", func(t *testing.T) {
			t.Parallel()
			s := newScene(t, harness.KubeflowApplication, harness.Quota{CPU: 7}, manual)
			observer := s.Run(readsEverything, "SPARKWARDEN_DRY_RUN=true")
			// Its interval is too long to explain any progress.
			warden := s.Run("SPARKWARDEN_INTERVAL=1h", "SPARKWARDEN_LOG_LEVEL=debug")
			s.story(func() {
				s.Eventually("the same gauges", func() error {
					got, want := gauges(warden), gauges(observer)
					return harness.Expect(slices.Equal(got, want), "they are\n%s\nand not\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
				})
				pictures[0] = append(pictures[0], s.picture())
			})
			s.is.True(strings.Count(warden.Log(), "full=false") > 10)
		})
		t.Run("reading everything", func(t *testing.T) {
			t.Parallel()
			s := newScene(t, harness.KubeflowApplication, harness.Quota{CPU: 7}, manual)
			// The released rights have no watch.
			warden := s.Run(cluster.RightsOf(t, harness.Format1), "SPARKWARDEN_LOG_LEVEL=debug")
			s.story(func() {
				pictures[1] = append(pictures[1], s.picture())
			})
			s.is.True(!strings.Contains(warden.Log(), "full=false"))
			s.is.Equal(strings.Count(warden.Log(), "no right to watch"), 2) // once for its namespace, and once for the cluster's own types
			s.is.True(!strings.Contains(warden.Log(), "level=ERROR"))
		})
	})
	is.New(t).Equal(pictures[0], pictures[1])
}

func TestARefusedWriteIsTriedLessAndLess(t *testing.T) {
	t.Parallel()
	s := newScene(t, harness.KubeflowApplication, oneJob, manual)
	none := corev1.ResourceList{"count/workloads.kueue.x-k8s.io": resource.MustParse("0")}
	quota := &corev1.ResourceQuota{ObjectMeta: metav1.ObjectMeta{Namespace: s.Namespace, Name: "none"}, Spec: corev1.ResourceQuotaSpec{Hard: none}}
	s.Create(quota)
	harness.UpdateStatus(s.Env, quota, func(quota *corev1.ResourceQuota) { quota.Status = corev1.ResourceQuotaStatus{Hard: none, Used: none} })
	s.Eventually("the quota to be enforced", func() error {
		probe := &kueue.Workload{ObjectMeta: metav1.ObjectMeta{Namespace: s.Namespace, Name: "probe"}}
		probe.Spec.PodSets = []kueue.PodSet{{Name: "main", Count: 1, Template: corev1.PodTemplateSpec{Spec: corev1.PodSpec{Containers: []corev1.Container{{Name: "c"}}}}}}
		err := s.Client.Create(t.Context(), probe, client.DryRunAll)
		return harness.Expect(apierrors.IsForbidden(err), "the answer is %v", err)
	})
	warden, job := s.Run("SPARKWARDEN_INTERVAL=10ms"), s.submit(harness.Spec{Name: "job"})
	job.WaitEvent("WriteRefused", "quota")
	s.Eventually("passes to outnumber the attempts", func() error {
		metrics := warden.Metrics()
		passes, attempts := metrics.Sum("sparkwarden_pass_duration_seconds_count"), metrics.Sum("sparkwarden_actions_total", "result=failed")
		return harness.Expect(attempts >= 3 && passes >= 10*attempts, "there were %v and %v", passes, attempts)
	})
	s.is.Equal(warden.Metrics().Sum("sparkwarden_failed_actions"), 1.0)
	s.is.NoErr(s.Client.Delete(t.Context(), quota))
	job.WaitRunning(2)
	warden.WaitMetric(0, "sparkwarden_failed_actions")
}
