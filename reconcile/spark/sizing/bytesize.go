package sizing

import (
	"errors"
	"regexp"
	"strconv"
	"strings"
)

const (
	// Mebibyte is the unit that Spark sizes memory in.
	Mebibyte = 1 << 20
	// maxBytes is 1 PiB: past any node, and small enough for sums not to overflow.
	maxBytes = 1 << 50
)

var (
	sizePattern = regexp.MustCompile(`^([0-9]+)(?:(b)|([kmgtp])(i?)b?)?$`)

	errNotASize   = errors.New("is not a Spark size; write a whole number and a unit, like 512m or 4g")
	errBinaryUnit = errors.New("has a unit that Spark reads only from 4.2; write it like 512m or 4g")
	errTooLarge   = errors.New("is too large; the limit is 1p")
)

// parseBytes reads a size as Spark does. A bare number counts in bareUnit; binaryUnits admits 4Gi.
func parseBytes(text string, bareUnit int64, binaryUnits bool) (int64, error) {
	match := sizePattern.FindStringSubmatch(strings.ToLower(strings.TrimSpace(text)))
	if match == nil {
		return 0, errNotASize
	}
	if match[4] != "" && !binaryUnits {
		return 0, errBinaryUnit
	}
	unit := bareUnit
	if suffix := match[2] + match[3]; suffix != "" {
		unit = 1 << (10 * strings.Index("bkmgtp", suffix))
	}
	number, err := strconv.ParseInt(match[1], 10, 64)
	if err != nil || number > maxBytes/unit {
		return 0, errTooLarge
	}
	return number * unit, nil
}
