package kube

import (
	"errors"
	"strings"
	"testing"

	"github.com/matryer/is"
)

func TestOrdinaryAliasesWork(t *testing.T) {
	got, err := YAMLToJSON([]byte("driver: &pod {cores: 1}\nexecutor: {<<: *pod, args: 'a && ls *'}"))
	is.New(t).NoErr(err)
	is.New(t).Equal(string(got), `{"driver":{"cores":1},"executor":{"args":"a \u0026\u0026 ls *","cores":1}}`)
}

func TestAliasesPastTheLimitAreRefused(t *testing.T) {
	many := func(alias string) string { return "[" + strings.Repeat(alias+",", 200) + "]" }
	for name, document := range map[string]string{
		"long text":    "a: &a " + strings.Repeat("x", 2000) + "\nb: " + many("*a"),
		"empty values": "a: &a []\nb: &b " + many("*a") + "\nc: " + many("*b"),
		"merge keys":   "a: &a {k: " + many("1") + "}\nb: " + many("{<<: *a}"),
		"a cycle":      "a: &a [*a]",
	} {
		if _, err := YAMLToJSON([]byte(document)); !errors.Is(err, ErrYAMLAliases) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestDocumentsShareAConvertersLimit(t *testing.T) {
	converter, document := YAMLConverter{Limit: 1500}, []byte("a: &a "+strings.Repeat("x", 1000)+"\nb: *a")
	_, first := converter.ToJSON(document)
	_, second := converter.ToJSON(document)
	is.New(t).True(first == nil && errors.Is(second, ErrYAMLAliases))
}
