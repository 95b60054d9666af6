package kube

import (
	"bytes"
	"errors"
	"fmt"

	yamlv3 "go.yaml.in/yaml/v3"
	"sigs.k8s.io/yaml"
)

// ErrYAMLAliases says that a document's aliases stand for more than is allowed.
var ErrYAMLAliases = errors.New("YAML aliases expand past the limit")

// valueBytes is what a value counts beside its text, so that empty ones are not free.
const valueBytes = 16

// The YAML parser copies a value for each alias of it, so 4 KB can become gigabytes. Here the copies are measured first.

// YAMLToJSON converts one document whose aliases may stand for 256 KiB. Like the parser's, its errors can quote the text.
func YAMLToJSON(document []byte) ([]byte, error) {
	return (&YAMLConverter{Limit: 256 << 10}).ToJSON(document)
}

// YAMLConverter converts documents that share one limit.
type YAMLConverter struct {
	// Limit is how many bytes all aliases together may stand for.
	Limit int
	used  int
}

// ToJSON converts one document.
func (c *YAMLConverter) ToJSON(document []byte) ([]byte, error) {
	if bytes.ContainsRune(document, '&') && bytes.ContainsRune(document, '*') {
		var root yamlv3.Node
		if err := yamlv3.Unmarshal(document, &root); err != nil {
			return nil, err
		}
		if !c.fits(&root, false) {
			return nil, fmt.Errorf("%w of %d KiB; write the values out", ErrYAMLAliases, c.Limit>>10)
		}
	}
	return yaml.YAMLToJSON(document)
}

// fits charges for every value that is reached through an alias. It stops at the limit, which also ends a cycle.
func (c *YAMLConverter) fits(node *yamlv3.Node, copied bool) bool {
	if copied {
		if c.used += valueBytes + len(node.Value); c.used > c.Limit {
			return false
		}
	}
	if node.Kind == yamlv3.AliasNode {
		return c.fits(node.Alias, true)
	}
	for _, child := range node.Content {
		if !c.fits(child, copied) {
			return false
		}
	}
	return true
}
