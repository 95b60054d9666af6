package inspect

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/matryer/is"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
)

func TestEveryKeyOfOursIsKnown(t *testing.T) {
	inSource, seen := regexp.MustCompile(`kube\.Prefix ?\+ ?"([a-z-]+)"`), 0
	is.New(t).NoErr(filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := os.ReadFile(path)
		for _, match := range inSource.FindAllSubmatch(source, -1) {
			key := kube.Prefix + string(match[1])
			if seen++; faultOf(key, label) != "" && faultOf(key, annotation) != "" {
				t.Errorf("%s has the key %s; add it to places or written", path, key)
			}
		}
		return err
	}))
	is.New(t).True(seen > 20)
}
