package volcano

import (
	"testing"
	"time"

	"github.com/matryer/is"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
)

func TestPlacedPodsCountInEachAncestorOnce(t *testing.T) {
	is, now := is.New(t), time.Unix(100, 0)
	var queues []*Queue
	for name, parent := range map[string]string{"team": "company", "company": "team"} { // A loop, which nothing forbids.
		queue := &Queue{Meta: kube.Meta{Name: name}}
		queue.Spec.Parent = parent
		queues = append(queues, queue)
	}
	group := &PodGroup{Meta: kube.Meta{Name: "gang"}}
	group.Spec.Queue = "team"
	placed, waiting := &spark.Pod{}, &spark.Pod{}
	placed.PodGroup, placed.Node, placed.Requests = "gang", "node", kube.Resources{kube.CPU: 1000}
	waiting.PodGroup, waiting.Created, waiting.Requests = "gang", now.Add(-time.Minute), placed.Requests

	got := Summarize(queues, []*PodGroup{group, {Meta: kube.Meta{Name: "not-spark"}}}, []*spark.Pod{placed, waiting}, nil, now)
	is.Equal(len(got), 2)
	company, team := got[0], got[1]
	is.Equal([]int64{company.Requested[kube.CPU], team.Requested[kube.CPU]}, []int64{1000, 1000})
	is.Equal([]int{company.Waiting, team.Waiting}, []int{0, 1})
	is.Equal(team.OldestWait, time.Minute)
}
