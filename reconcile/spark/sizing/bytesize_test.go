package sizing

import (
	"math/big"
	"strings"
	"testing"

	"github.com/matryer/is"
)

func FuzzParseBytes(f *testing.F) {
	for _, seed := range []string{"512m", " 4G ", "1pb", "2Gi", "7", "1.5g", "-1", "9223372036854775807b", "1bb", "1025t"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		bytes, err := parseBytes(text, Mebibyte, true)
		if err != nil {
			return
		}
		// The same sum in numbers that cannot overflow.
		text = strings.ToLower(strings.TrimSpace(text))
		unit := strings.TrimLeft(text, "0123456789")
		want, _ := new(big.Int).SetString(strings.TrimSuffix(text, unit), 10)
		want.Lsh(want, map[byte]uint{'b': 0, 'k': 10, 'm': 20, 'g': 30, 't': 40, 'p': 50}[(unit + "m")[0]])
		is.New(t).True(want.IsInt64() && want.Int64() == bytes && bytes <= maxBytes)
	})
}
