package sizing

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/util/version"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
)

// Text is a setting's value. People type numbers and booleans bare, and mean the same.
type Text string

// UnmarshalJSON takes a string or a bare value.
func (t *Text) UnmarshalJSON(data []byte) error {
	if data[0] != '"' && string(data) != "null" {
		*t = Text(data)
		return nil
	}
	return json.Unmarshal(data, (*string)(t))
}

// Conf is the Spark configuration that a job is submitted with. It keeps the first error,
// so that the sizing rules read straight through.
type Conf struct {
	values map[string]Text
	// source is where the values were written, like spec.sparkConf.
	source string
	// fields names the typed field behind a key, where that is not the source.
	fields map[string]string
	// version is the Spark of the job's image, which makes the executors. It is nil when the job does not say.
	version *version.Version
	err     error
}

// NewConf copies the values. Errors name a key as source[key].
func NewConf(source string, values map[string]Text, sparkVersion Text) *Conf {
	c := &Conf{values: make(map[string]Text, len(values)), source: source, fields: map[string]string{}}
	maps.Copy(c.values, values)
	if sparkVersion != "" {
		c.version, _ = version.ParseGeneric(string(sparkVersion))
	}
	return c
}

// Err is the first setting that could not be read.
func (c *Conf) Err() error { return c.err }

// Before reports whether the job names a Spark older than this release.
func (c *Conf) Before(major, minor uint) bool {
	return c.version != nil && c.version.LessThan(version.MajorMinor(major, minor))
}

// Delete forgets a setting that will not reach Spark.
func (c *Conf) Delete(key string) { delete(c.values, key) }

// Override lets a typed field, when set, beat sparkConf.
func (c *Conf) Override(key, field string, value Text) {
	if value != "" {
		c.values[key], c.fields[key] = value, field
	}
}

func (c *Conf) field(key string) string {
	return cmp.Or(c.fields[key], c.source+"["+key+"]")
}

// Fail records that a setting is wrong. The problem follows its quoted value.
func (c *Conf) Fail(key, problem string) {
	if c.err == nil {
		c.err = fmt.Errorf("%s: %.40q %s", c.field(key), c.values[key], problem)
	}
}

// Lookup gives a value without the space around it.
func (c *Conf) Lookup(key string) (string, bool) {
	value, found := c.values[key]
	return strings.TrimSpace(string(value)), found
}

func (c *Conf) enabled(key string) bool {
	value, found := c.Lookup(key)
	if found && !strings.EqualFold(value, "true") && !strings.EqualFold(value, "false") {
		c.Fail(key, "is neither true nor false")
	}
	return strings.EqualFold(value, "true")
}

// Count reads a whole number.
func (c *Conf) Count(key string, fallback int32) int32 {
	value, found := c.Lookup(key)
	if !found {
		return fallback
	}
	number, err := strconv.ParseInt(value, 10, 32)
	if err != nil || number < 0 {
		c.Fail(key, fmt.Sprintf("is not a whole number from 0 to %d", math.MaxInt32))
		return fallback
	}
	return int32(number)
}

func (c *Conf) factor(key string, fallback float64) float64 {
	value, found := c.Lookup(key)
	if !found {
		return fallback
	}
	number, err := strconv.ParseFloat(value, 64)
	if inRange := number >= 0 && number <= 1000; err != nil || !inRange {
		c.Fail(key, "is not a factor from 0 to 1000, like 0.2")
		return fallback
	}
	return number
}

// Mebibytes reads a size, rounded down as Spark does.
func (c *Conf) Mebibytes(key string, bareUnit, fallback int64) int64 {
	value, found := c.Lookup(key)
	if !found {
		return fallback
	}
	bytes, err := parseBytes(value, bareUnit, !c.Before(4, 2))
	if err != nil {
		c.Fail(key, err.Error())
	}
	return bytes / Mebibyte
}

func (c *Conf) millicores(key string, fallback int64) int64 {
	value, found := c.Lookup(key)
	if !found {
		return fallback
	}
	millis, err := kube.Amount(value).Value(kube.CPU)
	if err != nil {
		c.Fail(key, "is not a number of cores, like 2 or 500m")
	}
	return millis
}

// prefixed gathers the keys under a prefix, without it.
func (c *Conf) prefixed(prefix string) map[string]string {
	var found map[string]string
	for key, value := range c.values {
		if rest, ok := strings.CutPrefix(key, prefix); ok {
			if found == nil {
				found = map[string]string{}
			}
			found[rest] = strings.TrimSpace(string(value))
		}
	}
	return found
}
