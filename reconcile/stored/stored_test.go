package stored

import (
	"math"
	"testing"
	"time"

	"github.com/matryer/is"
)

func TestWhatWasCopiedFromAnotherJobIsIgnored(t *testing.T) {
	is := is.New(t)
	annotations := map[string]string{
		History: Past{Job: "a", Evictions: 2}.String(), Stopped: Stop{Of: "a", Reason: "Preempted"}.String(), Deactivated: Deactivation("TimeLimit", "a"),
	}
	is.Equal(PastOf(annotations, "a").Evictions, int32(2))
	is.Equal(StopOf(annotations, "a").Reason, "Preempted")
	is.Equal(DeactivationOf(annotations, "a", false), "TimeLimit")

	is.Equal(PastOf(annotations, "b"), Past{Job: "b"})
	is.True(StopOf(annotations, "b") == nil)
	is.Equal(DeactivationOf(annotations, "b", true), "")
}

func TestADeactivationOfFormat2CountsForAJobThatHasRun(t *testing.T) {
	annotations := map[string]string{Deactivated: "TimeLimit"}
	is.New(t).Equal(DeactivationOf(annotations, "a", true), "TimeLimit")
	is.New(t).Equal(DeactivationOf(annotations, "a", false), "")
}

func TestLossesThatComeTogetherAreOne(t *testing.T) {
	is, past := is.New(t), Past{}
	for _, second := range []int64{0, 1, 60} {
		past = past.Shrunk(Eviction{At: time.Unix(second, 0), Reason: "Preempted", Executors: 2})
	}
	is.Equal(past.LostExecutors, int32(6))
	is.Equal([]int32{past.Recent[0].Executors, past.Recent[1].Executors}, []int32{4, 2})
}

func TestCountsDoNotOverflow(t *testing.T) {
	past := Past{Evictions: math.MaxInt32, WaitedSeconds: math.MaxInt32}.Evicted(Eviction{}).Waited(time.Hour)
	is.New(t).Equal([]int32{past.Evictions, past.WaitedSeconds}, []int32{math.MaxInt32, math.MaxInt32})
}
