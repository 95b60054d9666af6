package kube

import (
	"errors"
	"regexp"
	"time"

	jsonv2 "github.com/go-json-experiment/json"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// The API server takes 9999-12-31T23:00:00-05:00 and prints it in UTC, with a year that RFC 3339 cannot hold.
var outOfRangeYear = regexp.MustCompile(`^"(-\d{4,}|\d{5,})-\d\d-\d\dT`)

// clampedTimes reads such a time as the nearest that can be written again.
var clampedTimes = jsonv2.WithUnmarshalers(jsonv2.JoinUnmarshalers(
	jsonv2.UnmarshalFunc(clampTime),
	jsonv2.UnmarshalFunc(func(data []byte, into *metav1.Time) error { return clampTime(data, &into.Time) }),
))

func clampTime(data []byte, into *time.Time) error {
	switch {
	case !outOfRangeYear.Match(data):
		return into.UnmarshalJSON(data)
	case data[1] == '-':
		*into = time.Unix(0, 0).UTC()
	default:
		*into = time.Date(9999, time.December, 31, 0, 0, 0, 0, time.UTC)
	}
	return nil
}

func isBadTime(err error) bool {
	_, bad := errors.AsType[*time.ParseError](err)
	return bad
}
