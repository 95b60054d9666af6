package simulation

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
)

const keyPrefix = "sparkwarden.io/"

var (
	keyInSource = regexp.MustCompile(`(?:kube\.Prefix \+ "|"sparkwarden\.io/)([a-z][a-z0-9-]*)"`)
	keyInObject = regexp.MustCompile(`sparkwarden\.io/[a-z][a-z0-9-]*`)
)

// productKeys lists every label, annotation and gate that the product's source names.
var productKeys = sync.OnceValue(func() (keys []string) {
	for _, dir := range []string{".."} {
		err := filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
				return err
			}
			source, err := os.ReadFile(path)
			for _, match := range keyInSource.FindAllSubmatch(source, -1) {
				keys = append(keys, keyPrefix+string(match[1]))
			}
			return err
		})
		if err != nil {
			panic(err)
		}
	}
	slices.Sort(keys)
	return slices.Compact(keys)
})

// judgeKeys catches a key that is spelled in a way that productKeys misses, which would never be forged or frozen.
func (w *world) judgeKeys(r request) {
	if r.Type == eventType {
		return
	}
	for _, key := range keyInObject.FindAll(r.Body, -1) {
		if !slices.Contains(productKeys(), string(key)) && !strings.HasSuffix(string(key), "-pdb") {
			w.violate(validWrites, nil, "productKeys misses %s: %s", key, r.Why)
		}
	}
}
