package snapshot

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
)

var (
	holdsSecrets = regexp.MustCompile(`(?i)configmap|secret`)
	// noBreakKey finds, in JSON, a key that was indented with no-break spaces. YAML takes them for a part of it.
	noBreakKey = regexp.MustCompile(`[{,]"\x{a0}[^"]*":`)
)

// pastingFaults are what a copy from a web page or a chat leaves, and the parser does not name.
var pastingFaults = []struct {
	pattern *regexp.Regexp
	remedy  string
}{
	{regexp.MustCompile("(?m)^```"), "is a Markdown fence; remove it"},
	{regexp.MustCompile(`(?m)^ *\t[ \t]*[^\s#]`), "is indented with a tab; use spaces"},
	{regexp.MustCompile(`(?m)^ *(- *|[\w./-]+:)?\x{a0}`), "has a no-break space (U+00A0); use a plain one"},
}

// checked explains what is wrong with a YAML text, if anything, given its conversion. It quotes no ConfigMap or Secret.
func checked(text, converted []byte, err error) error {
	misread := err == nil && bytes.ContainsRune(converted, '\u00a0') && noBreakKey.Match(converted)
	switch {
	case misread:
		err = errors.New("a field's name begins with a no-break space")
	case err == nil || errors.Is(err, kube.ErrYAMLAliases):
		return err
	case holdsSecrets.Match(text) && !strings.HasPrefix(err.Error(), "yaml: line "):
		err = errors.New("not valid YAML; look for a value that begins with *, &, ! or {, and quote it")
	}
	for _, fault := range pastingFaults {
		if at := fault.pattern.FindIndex(text); at != nil {
			return fmt.Errorf("%w (its line %d %s)", err, 1+bytes.Count(text[:at[0]], []byte("\n")), fault.remedy)
		}
	}
	return err
}
