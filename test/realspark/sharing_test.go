package realspark

import (
	"testing"
	"time"

	"github.com/matryer/is"

	"github.com/sparkwarden/sparkwarden/test/harness"
)

func TestTwoJobsOfOneCohortEvenOut(t *testing.T) {
	t.Parallel()
	requireSpark(t)
	var jobs []*harness.Job
	var scenes []*scene
	for range 2 {
		env := cluster.NewEnv(t, harness.Quota{Cohort: "real", CPU: 3})
		env.Patience = 6 * time.Minute
		env.Run()
		scenes = append(scenes, &scene{Env: env, t: t, is: is.New(t)})
	}
	tasks := scenes[0].newHold()
	for i, alone := range []int{4, 2} {
		jobs = append(jobs, scenes[i].Submit(harness.Spec{
			Kind: harness.KubeflowApplication, Name: "job", Dynamic: &harness.Range{Min: 1, Max: 4}, Conf: tasks.conf(),
		}))
		scenes[i].waitWorking(jobs[i].JobID, alone)
	}
	scenes[0].waitWorking(jobs[0].JobID, 2)
	tasks.release()
	for i, job := range jobs {
		scenes[i].wantResultFromRun(job.JobID, 1)
	}
}
