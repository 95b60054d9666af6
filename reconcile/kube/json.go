package kube

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"

	jsonv2 "github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	utiljson "k8s.io/apimachinery/pkg/util/json"
)

// DecodeOptions skip checks that the API server has already made.
var DecodeOptions = jsonv2.JoinOptions(jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))

// Decode reads JSON into a typed value. Field names are case-sensitive, as for the API server.
// Decoding is most of a pass, and this mirror of encoding/json/v2 is much faster at it than v1.
func Decode[T any](data []byte, into *T) error {
	err := jsonv2.Unmarshal(data, into, DecodeOptions)
	// Only a second try pays for the custom decoders.
	if isBadTime(err) {
		err = jsonv2.Unmarshal(data, into, DecodeOptions, clampedTimes)
	}
	// The library varies its wording from run to run, and an event is told again when its message changes.
	if wrong, ok := errors.AsType[*jsonv2.SemanticError](err); ok {
		field := strings.ReplaceAll(strings.TrimPrefix(string(wrong.JSONPointer), "/"), "/", ".")
		if field == "" {
			return errors.New("the value has the wrong type")
		}
		if wrong.Err != nil {
			return fmt.Errorf("%s: %w%s", field, wrong.Err, quoted(data, wrong.JSONPointer))
		}
		return fmt.Errorf("%s has the wrong type%s", field, quoted(data, wrong.JSONPointer))
	}
	return err
}

// mayBeSecret matches the fields that hold people's passwords.
var mayBeSecret = regexp.MustCompile(`(?i)data(/|$)|env|args|arguments|command|conf(/|$)|options|annotations`)

// quoted shows the single value at a place in the data, as ` (it is "two")`.
func quoted(data []byte, at jsontext.Pointer) string {
	// "metadata" is no ConfigMap's data.
	if mayBeSecret.MatchString(strings.ReplaceAll(string(at), "/metadata", "")) {
		return ""
	}
	for decoder := jsontext.NewDecoder(bytes.NewReader(data), DecodeOptions); ; {
		token, err := decoder.ReadToken()
		if err != nil {
			return ""
		}
		// An object's names and values share a pointer, and take turns.
		parent, count := decoder.StackIndex(decoder.StackDepth())
		switch kind := token.Kind(); {
		case parent == '{' && count%2 == 1 || decoder.StackPointer() != at:
		case kind == '{' || kind == '[':
			return ""
		case kind == '"':
			return fmt.Sprintf(" (it is %.40q)", token.String())
		default:
			return fmt.Sprintf(" (it is %.40s)", token.String())
		}
	}
}

// DecodeUntyped reads JSON into maps and lists, keeping whole numbers exact.
func DecodeUntyped(data []byte) (value any, err error) {
	err = utiljson.Unmarshal(data, &value)
	return value, err
}

// Encode writes a value that is known to have a JSON form, with map keys sorted.
func Encode[T any](value T) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}
