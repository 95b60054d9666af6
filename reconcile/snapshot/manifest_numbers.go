package snapshot

import (
	"regexp"
	"strconv"
)

// countField finds a count of Spark's resources that is written as a decimal. Within a string, its quotes would be escaped.
var countField = regexp.MustCompile(`([{,]\s*"(?:cores|instances|quantity|(?:min|max|init|initial)(?:Executors|Workers))"\s*:\s*)(\d+(?:\.\d+)?(?:[eE]\+?\d+)?)`)

// WholeNumbers writes a count such as 2.0 as 2, as the API server stores it. Other numbers stay: Spark 4.0 is not Spark 4.
func WholeNumbers(object []byte) []byte {
	return countField.ReplaceAllFunc(object, func(field []byte) []byte {
		parts := countField.FindSubmatch(field)
		number, err := strconv.ParseFloat(string(parts[2]), 64)
		if err != nil || number != float64(int32(number)) {
			return field
		}
		return []byte(string(parts[1]) + strconv.Itoa(int(number)))
	})
}
