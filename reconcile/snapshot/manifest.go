package snapshot

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
)

const (
	// MaxManifestBytes limits one file.
	MaxManifestBytes = 256 << 20
	// maxAliasBytes limits what one file's YAML aliases stand for: enough for 1,000 jobs made from one.
	maxAliasBytes = 8 << 20
	// maxListDepth limits Lists within Lists, since each level is a copy of all below it.
	maxListDepth = 3
)

// Manifest is one object of a file, with what says which it is.
type Manifest struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Metadata   struct {
		Namespace       string          `json:"namespace"`
		Name            string          `json:"name"`
		GenerateName    string          `json:"generateName"`
		ResourceVersion json.RawMessage `json:"resourceVersion"`
	} `json:"metadata"`
	Items json.RawMessage `json:"items"`
	JSON  []byte          `json:"-"`
}

// EachObject visits the objects of a file: YAML or JSON, with any number of documents and Lists.
func EachObject(file io.Reader, visit func(*Manifest) error) error {
	data, err := io.ReadAll(io.LimitReader(file, MaxManifestBytes+1))
	if err != nil {
		return err
	}
	if len(data) > MaxManifestBytes {
		return fmt.Errorf("larger than the limit of %d MiB; split it by namespace", MaxManifestBytes>>20)
	}
	if data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data); err != nil {
		return err
	}
	// A lone CR ends a line in YAML, but not for the splitter, and the documents after it would be lost.
	// So would a last line that fills its buffer and has no end.
	text := strings.NewReader(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data)) + "\n")
	documents := documents{parts: yaml.NewYAMLReader(bufio.NewReader(text)), yaml: kube.YAMLConverter{Limit: maxAliasBytes}}
	for number := 1; ; number++ {
		document, err := documents.next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err == nil && string(document) != "null" {
			err = unpack(document, &Manifest{}, 0, visit)
		}
		if err != nil {
			return fmt.Errorf("document %d: %w", number, err)
		}
	}
}

// documents does what apimachinery's YAMLOrJSONDecoder does, which has no limit on aliases.
type documents struct {
	parts *yaml.YAMLReader
	yaml  kube.YAMLConverter
	// rest is what remains of the part between two "---" lines, which may hold several JSON values.
	rest []byte
}

func (d *documents) next() (document json.RawMessage, err error) {
	if len(bytes.TrimSpace(d.rest)) == 0 {
		if d.rest, err = d.parts.Read(); err != nil {
			return nil, err
		}
	}
	if decoder := json.NewDecoder(bytes.NewReader(d.rest)); yaml.IsJSONBuffer(d.rest) && decoder.Decode(&document) == nil {
		d.rest = d.rest[decoder.InputOffset():]
		return document, nil
	}
	part := d.rest
	d.rest = nil
	document, err = d.yaml.ToJSON(part)
	return document, checked(part, document, err)
}

// unpack takes an object or a list. An item of a typed list may leave its type to the list.
func unpack(data []byte, list *Manifest, depth int, visit func(*Manifest) error) error {
	found := &Manifest{APIVersion: list.APIVersion, Kind: strings.TrimSuffix(list.Kind, "List"), JSON: data}
	if err := kube.Decode(data, found); err != nil {
		return fmt.Errorf("not a Kubernetes object: %w", err)
	}
	if found.APIVersion == "" || found.Kind == "" {
		return errors.New("not a Kubernetes object: it needs apiVersion and kind, spelled so")
	}
	kind := strings.ToLower(strings.TrimSpace(found.Kind))
	if len(validation.IsDNS1035Label(kind)) > 0 {
		return fmt.Errorf("%.60q cannot be a kind, which has only ASCII letters and digits", found.Kind)
	}
	if !strings.HasSuffix(kind, "list") {
		return visit(found)
	}
	if depth == maxListDepth {
		return fmt.Errorf("the limit is %d Lists within each other", maxListDepth)
	}
	var items []json.RawMessage
	if found.Items != nil {
		if err := kube.Decode(found.Items, &items); err != nil {
			return fmt.Errorf("items: %w", err)
		}
	}
	found.Items = nil
	for i, item := range items {
		if err := unpack(item, found, depth+1, visit); err != nil {
			return fmt.Errorf("item %d: %w", i+1, err)
		}
	}
	return nil
}
