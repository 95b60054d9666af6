package kube

import (
	"strings"
	"testing"

	"github.com/matryer/is"
)

func TestMinAvailableOfSevenPods(t *testing.T) {
	for text, want := range map[string]int32{
		"maxUnavailable: 0":      7,
		"maxUnavailable: 2":      5,
		"maxUnavailable: 9":      0,
		"maxUnavailable: 10%":    6,
		"minAvailable: 50%":      4,
		"minAvailable: 9":        9,
		`{"minAvailable":"3"}`:   3,
		"  MAXUNAVAILABLE : 1  ": 6,
		"minAvailable: 80 %":     6,
		"\ufeff---\r\n# keep most\r\nminAvailable: 6\r\nunhealthyPodEvictionPolicy: alwaysallow\r\n": 6,
	} {
		policy, err := ParsePDBPolicy(text)
		if err != nil || policy.MinAvailable(7) != want {
			t.Errorf("%q: want %d, got %+v, %v", text, want, policy, err)
		}
	}
}

func TestNone(t *testing.T) {
	for _, text := range []string{"none", " None\r\n", `"none"`, "\ufeffNONE"} {
		policy, err := ParsePDBPolicy(text)
		is.New(t).True(err == nil && policy.None())
	}
}

func TestBadPolicyNamesTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                                      "exactly one",
		"minAvailable: 1\nmaxUnavailable: 1":    "exactly one",
		"maxUnavailable:0":                      `write "maxUnavailable: 0"`,
		"minAvailable: 101%":                    "up to 100%",
		"minAvailable: -1":                      "neither a number",
		"minAvailable: 0.5":                     "neither a number",
		"minAvailable:":                         "neither a number",
		"minAvailable: 1\nminavailable: 2":      "twice",
		"minAvailable: 1\nselector: all":        "unknown field",
		"minAvailable: 1\n---\nminAvailable: 2": "one document",
		"a: &a " + strings.Repeat("<", 2000) + "\nb: &b [" + strings.Repeat("*a,", 300) + "]\nc: [" + strings.Repeat("*b,", 300) + "]": "no YAML aliases",
		"minAvailable: 1\nunhealthyPodEvictionPolicy: Never":                                                                           "AlwaysAllow",
		strings.Repeat(" ", MaxPDBPolicyBytes+1):                                                                                       "the limit is 4096",
	} {
		if _, err := ParsePDBPolicy(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.50q: want %q, got %v", text, want, err)
		}
	}
}

func FuzzParsePDBPolicy(f *testing.F) {
	for _, seed := range []string{"maxUnavailable: 0", "minAvailable: 80%", `{"maxUnavailable":"1%"}`, "none", "a: &a [*a]"} {
		f.Add(seed, uint16(7))
	}
	f.Fuzz(func(t *testing.T, text string, pods uint16) {
		policy, err := ParsePDBPolicy(text)
		if err != nil || policy.None() {
			return
		}
		is, kept := is.New(t), policy.MinAvailable(int32(pods))
		is.True(kept >= 0 && (policy.Absolute() || kept <= int32(pods)))
		is.True(policy.MinAvailable(int32(pods)+1) >= kept)
		is.True(!policy.KeepsAll() || kept == int32(pods))
	})
}
