package spark

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/util/version"

	"github.com/sparkwarden/sparkwarden/reconcile/podspec"
)

// text is a setting's value. People type numbers and booleans bare, and mean the same.
type text string

func (t *text) UnmarshalJSON(data []byte) error {
	if data[0] != '"' && string(data) != "null" {
		*t = text(data)
		return nil
	}
	return json.Unmarshal(data, (*string)(t))
}

// conf is the Spark configuration that a job is submitted with. It keeps the first error,
// so that the sizing rules read straight through.
type conf struct {
	values map[string]text
	// fields names the typed field behind a key, where that is not sparkConf.
	fields map[string]string
	// version is nil when the job does not say.
	version *version.Version
	err     error
}

var (
	spark3  = version.MajorMinor(3, 0)
	spark4  = version.MajorMinor(4, 0)
	spark42 = version.MajorMinor(4, 2)
)

func newConf(sparkConf map[string]text, sparkVersion text) *conf {
	c := &conf{values: sparkConf, fields: map[string]string{}}
	if c.values == nil {
		c.values = map[string]text{}
	}
	c.version, _ = version.ParseGeneric(string(sparkVersion))
	return c
}

func (c *conf) before(release *version.Version) bool {
	return c.version != nil && c.version.LessThan(release)
}

// override lets a typed field, when set, beat sparkConf.
func (c *conf) override(key, field string, value text) {
	if value != "" {
		c.values[key], c.fields[key] = value, field
	}
}

func (c *conf) field(key string) string {
	return cmp.Or(c.fields[key], "spec.sparkConf["+key+"]")
}

func (c *conf) fail(key, problem string) {
	if c.err == nil {
		c.err = fmt.Errorf("%s: %.40q %s", c.field(key), c.values[key], problem)
	}
}

func (c *conf) lookup(key string) (string, bool) {
	value, found := c.values[key]
	return strings.TrimSpace(string(value)), found
}

func (c *conf) enabled(key string) bool {
	value, found := c.lookup(key)
	if found && !strings.EqualFold(value, "true") && !strings.EqualFold(value, "false") {
		c.fail(key, "is neither true nor false")
	}
	return strings.EqualFold(value, "true")
}

func (c *conf) count(key string, fallback int32) int32 {
	value, found := c.lookup(key)
	if !found {
		return fallback
	}
	number, err := strconv.ParseInt(value, 10, 32)
	if err != nil || number < 0 {
		c.fail(key, fmt.Sprintf("is not a whole number from 0 to %d", math.MaxInt32))
		return fallback
	}
	return int32(number)
}

func (c *conf) factor(key string, fallback float64) float64 {
	value, found := c.lookup(key)
	if !found {
		return fallback
	}
	number, err := strconv.ParseFloat(value, 64)
	if inRange := number >= 0 && number <= 1000; err != nil || !inRange {
		c.fail(key, "is not a factor from 0 to 1000, like 0.2")
		return fallback
	}
	return number
}

// mebibytes reads a size, rounded down as Spark does.
func (c *conf) mebibytes(key string, bareUnit, fallback int64) int64 {
	value, found := c.lookup(key)
	if !found {
		return fallback
	}
	bytes, err := parseBytes(value, bareUnit, !c.before(spark42))
	if err != nil {
		c.fail(key, err.Error())
	}
	return bytes / mebibyte
}

func (c *conf) millicores(key string, fallback int64) int64 {
	value, found := c.lookup(key)
	if !found {
		return fallback
	}
	millis, err := podspec.Amount(value).Value(podspec.CPU)
	if err != nil {
		c.fail(key, "is not a number of cores, like 2 or 500m")
	}
	return millis
}

// prefixed gathers the keys under a prefix, without it.
func (c *conf) prefixed(prefix string) map[string]string {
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

func dotted(path []string) string { return strings.Join(path, ".") }
