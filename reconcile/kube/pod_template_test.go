package kube

import (
	"fmt"
	"strings"
	"testing"

	"github.com/matryer/is"
)

func TestALoneContainerCountsAsItDoesAmongOthers(t *testing.T) {
	is := is.New(t)
	for want, resources := range map[string]Requirements{
		"":                                   {},
		"500m cpu, 1Gi":                      {Requests: Amounts{CPU: "0.5", Memory: "1Gi"}, Limits: Amounts{Memory: "2Gi"}},
		"2 cpu, 1Gi, 1 a.io/gpu, 3 b.io/gpu": {Requests: Amounts{CPU: "2"}, Limits: Amounts{CPU: "4", Memory: "1Gi", "b.io/gpu": "3", "a.io/gpu": "1"}},
	} {
		alone, err := (&PodSpec{Containers: []Container{{Resources: resources}}}).Requests()
		is.NoErr(err)
		among, err := (&PodSpec{Containers: []Container{{Resources: resources}, {}}}).Requests()
		is.NoErr(err)
		is.Equal(alone, among)
		is.Equal(alone.String(), want)
	}
}

// An event is told again when its message changes.
func TestTheSameBadAmountIsAlwaysNamed(t *testing.T) {
	for range 20 {
		_, err := Amounts{"a": "1", "b": "x", "c": "y", "d": "z"}.Parse()
		is.New(t).True(strings.HasPrefix(fmt.Sprint(err), `b: "x"`))
	}
}
