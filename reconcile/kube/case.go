package kube

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
)

// CheckCase refuses a key that is a field of T in other letter case. The API server would refuse it too,
// while Decode would skip it and give a wrong answer.
func CheckCase[T any](data []byte) error { return checkCase(data, reflect.TypeFor[T](), "") }

func checkCase(data []byte, t reflect.Type, path string) error {
	var items []json.RawMessage
	var values map[string]json.RawMessage
	switch {
	case t.Kind() == reflect.Pointer:
		return checkCase(data, t.Elem(), path)
	case t.Kind() == reflect.Slice && json.Unmarshal(data, &items) == nil:
		for _, item := range items {
			if err := checkCase(item, t.Elem(), path); err != nil {
				return err
			}
		}
	case t.Kind() == reflect.Struct && json.Unmarshal(data, &values) == nil:
		for _, key := range slices.Sorted(maps.Keys(values)) {
			for field := range t.Fields() {
				name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
				if name == "" || !strings.EqualFold(key, name) {
					continue
				}
				if key != name {
					return fmt.Errorf("%s%s must be spelled %s", path, key, name)
				}
				if err := checkCase(values[key], field.Type, path+key+"."); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// WithSpec is an object whose spec is read as T.
type WithSpec[T any] struct {
	Metadata Meta            `json:"metadata"`
	Spec     T               `json:"spec"`
	Status   json.RawMessage `json:"status"`
}
