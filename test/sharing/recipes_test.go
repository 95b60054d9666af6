package sharing

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	kueue "sigs.k8s.io/kueue/apis/kueue/v1beta2"

	"github.com/sparkwarden/sparkwarden/test/harness"
)

// recipe is the shell blocks under a heading of docs/sharing.md.
func recipe(t *testing.T, heading string) (blocks []string) {
	page, err := os.ReadFile(filepath.Join(cluster.Root, "docs", "sharing.md"))
	harness.Must(t, err)
	_, section, _ := strings.Cut(string(page), "\n## "+heading+"\n")
	section, _, _ = strings.Cut(section, "\n## ")
	for _, match := range regexp.MustCompile("(?s)```sh\n(.*?)```").FindAllStringSubmatch(section, -1) {
		blocks = append(blocks, match[1])
	}
	return blocks
}

// follow runs one of them for the Env's ClusterQueue.
func follow(t *testing.T, env *harness.Env, block string) {
	harness.Program(t, "kubectl")
	block = strings.NewReplacer("analytics", env.Namespace, `"spark"`, strconv.Quote(string(env.ClusterQueue().Spec.CohortName))).Replace(block)
	cmd := exec.CommandContext(t.Context(), "bash", "-ec", block)
	cmd.Env = append(os.Environ(), "KUBECONFIG="+cluster.Kubeconfig)
	out, err := cmd.CombinedOutput()
	harness.Must(t, harness.Expect(err == nil, "%s: %v\n%s", block, err, out))
}

func TestTheRecipesForCohortsAndLimits(t *testing.T) {
	t.Parallel()
	all := newTeams(t, func(queue *kueue.ClusterQueue) { queue.Spec.Preemption = nil }, 6, 6)
	ours, theirs := all.envs[0], all.envs[1]
	limits := recipe(t, "Borrowing and lending limits")
	follow(t, ours, limits[0])
	follow(t, ours, limits[1])
	follow(t, ours, recipe(t, "Cohorts")[0])
	borrower := elastic(theirs, "borrower", 20)
	all.is.Equal(all.rest(borrower), []int{6}) // it is lent 1
	job := elastic(ours, "job", 20)
	all.is.Equal(all.rest(job, borrower), []int{5, 5})
	borrower.Succeed()
	job.WaitRunning(7) // it borrows 2
	all.is.Equal(all.rest(job), []int{7})
}

func TestTheRecipeForAJobThatIsNeverPreempted(t *testing.T) {
	t.Parallel()
	all := newTeams(t, nil, 4, 4)
	ours, theirs := all.envs[0], all.envs[1]
	follow(t, ours, recipe(t, "Priorities")[0])
	follow(t, ours, recipe(t, "A job that is never preempted")[0])
	stream := ours.Submit(harness.Spec{Kind: harness.KubeflowApplication, Name: "stream", Priority: "streaming"})
	stream.WaitRunning(2)
	ours.Submit(harness.Spec{Kind: harness.ApacheApplication, Name: "urgent", Priority: harness.HighPriority}).WaitEvent("KueueAdmissionPending", "insufficient")
	theirs.Submit(harness.Spec{Kind: harness.ApacheApplication, Name: "owner", Executors: 3, Priority: "streaming"}).WaitRunning(3)
	all.is.Equal(all.rest(stream), []int{2})
	all.is.Equal(len(stream.Events("KueueEvicted")), 0)
}
