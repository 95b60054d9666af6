package cluster

import (
	"reflect"
	"testing"

	"github.com/matryer/is"
)

func TestOnlyEqualMapsAreShared(t *testing.T) {
	is, seen := is.New(t), SharedMaps[string]{}
	first := seen.Of(map[string]string{"a": "1", "b": "2"})
	same := func(m map[string]string) bool {
		return reflect.ValueOf(seen.Of(m)).Pointer() == reflect.ValueOf(first).Pointer()
	}
	is.True(!same(map[string]string{"a": "2", "b": "1"}))
	is.True(!same(map[string]string{"a": "1"}))
	is.True(same(map[string]string{"b": "2", "a": "1"}))
}
