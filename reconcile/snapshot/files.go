package snapshot

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/sparkwarden/sparkwarden/reconcile/budget"
	"github.com/sparkwarden/sparkwarden/reconcile/kueue"
	"github.com/sparkwarden/sparkwarden/reconcile/object"
	"github.com/sparkwarden/sparkwarden/reconcile/spark"
	"github.com/sparkwarden/sparkwarden/reconcile/volcano"
)

// MaxFileBytes limits one file. A JSON dump of 5,000 jobs with their Workloads is about a third of it.
const MaxFileBytes = 256 << 20

var clusterScoped = []object.Type{kueue.FlavorType, kueue.WorkloadClassType, kueue.PodClassType, volcano.QueueType}

// Types lists everything that a snapshot holds.
func Types() []object.Type {
	types := slices.Concat(clusterScoped, []object.Type{kueue.WorkloadType, spark.PodType, budget.Type, EventType, volcano.PodGroupType})
	for _, kind := range spark.Kinds {
		types = append(types, kind.Type)
	}
	return types
}

// Files builds a snapshot from manifests, which stand for the whole cluster.
type Files struct {
	// Namespace is given to objects that name none.
	Namespace string

	snapshot Snapshot
	seen     map[string]string
}

type header struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Metadata   struct {
		Namespace       string          `json:"namespace"`
		Name            string          `json:"name"`
		GenerateName    string          `json:"generateName"`
		ResourceVersion json.RawMessage `json:"resourceVersion"`
	} `json:"metadata"`
	Items json.RawMessage `json:"items"`
}

// Read adds one file: YAML or JSON, with any number of documents and Lists. Other kinds of object are skipped.
func (f *Files) Read(file io.Reader) error {
	data, err := io.ReadAll(io.LimitReader(file, MaxFileBytes+1))
	if err != nil {
		return err
	}
	if len(data) > MaxFileBytes {
		return fmt.Errorf("larger than the limit of %d MiB; split it by namespace", MaxFileBytes>>20)
	}
	text := transform.NewReader(bytes.NewReader(data), unicode.BOMOverride(transform.Nop))
	decoder := yaml.NewYAMLOrJSONDecoder(text, 4096)
	for number := 1; ; number++ {
		var document json.RawMessage
		err := decoder.Decode(&document)
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err == nil && len(document) > 0 && string(document) != "null" {
			err = f.add(document, header{})
		}
		if err != nil {
			return fmt.Errorf("document %d: %w", number, err)
		}
	}
}

// add takes an object or a list. An item of a typed list may leave its type to the list.
func (f *Files) add(data []byte, list header) error {
	head := header{APIVersion: list.APIVersion, Kind: strings.TrimSuffix(list.Kind, "List")}
	if err := object.Decode(data, &head); err != nil {
		return fmt.Errorf("not a Kubernetes object: %w", err)
	}
	if head.APIVersion == "" || head.Kind == "" {
		return errors.New("not a Kubernetes object: it needs apiVersion and kind, spelled so")
	}
	if strings.HasSuffix(strings.ToLower(head.Kind), "list") {
		return f.addItems(head)
	}
	for _, known := range Types() {
		if !known.Is(strings.ToLower(strings.TrimSpace(head.APIVersion)), known.Kind) || !strings.EqualFold(strings.TrimSpace(head.Kind), known.Kind) {
			continue
		}
		if !strings.EqualFold(strings.TrimSpace(head.APIVersion), known.APIVersion) {
			return fmt.Errorf("%s has apiVersion %q; Sparkwarden reads %s", known.Kind, head.APIVersion, known.APIVersion)
		}
		if err := f.addObject(known, head, data); err != nil {
			return fmt.Errorf("%s %q: %w", known.Kind, head.Metadata.Name, err)
		}
	}
	return nil
}

func (f *Files) addItems(list header) error {
	var items []json.RawMessage
	if list.Items != nil {
		if err := object.Decode(list.Items, &items); err != nil {
			return fmt.Errorf("items: %w", err)
		}
	}
	for i, item := range items {
		if err := f.add(item, list); err != nil {
			return fmt.Errorf("item %d: %w", i+1, err)
		}
	}
	return nil
}

func checkCase(known object.Type, data []byte) error {
	switch known {
	case kueue.WorkloadType:
		return object.CheckCase[object.WithSpec[kueue.Spec]](data)
	case kueue.FlavorType:
		return object.CheckCase[kueue.Flavor](data)
	case budget.Type:
		return object.CheckCase[budget.Budget](data)
	}
	if kind := spark.KindOf(known.APIVersion, known.Kind); kind != nil {
		return kind.CheckCase(data)
	}
	return object.CheckCase[object.WithSpec[struct{}]](data)
}

func (f *Files) addObject(known object.Type, head header, data []byte) (err error) {
	// What an API server printed needs no such check.
	if head.Metadata.ResourceVersion == nil {
		if err := checkCase(known, data); err != nil {
			return err
		}
	}
	meta := object.Meta{Namespace: head.Metadata.Namespace, Name: head.Metadata.Name}
	if meta.Name == "" && head.Metadata.GenerateName == "" {
		return errors.New("metadata.name is missing")
	}
	if meta.Name == "" {
		meta.Name = head.Metadata.GenerateName + object.Digest(string(data))[:5]
	}
	if meta.Namespace == "" && !slices.Contains(clusterScoped, known) {
		meta.Namespace = f.Namespace
	}
	if spark.KindOf(known.APIVersion, known.Kind) != nil && len(validation.IsDNS1123Subdomain(meta.Name))+len(validation.IsDNS1123Label(meta.Namespace)) > 0 {
		return errors.New("metadata.name and metadata.namespace take only lower-case letters, digits and '-', up to 253 and 63 characters")
	}
	if meta.Name != head.Metadata.Name || meta.Namespace != head.Metadata.Namespace {
		if data, err = jsonpatch.MergePatch(data, object.Encode(map[string]object.Meta{"metadata": meta})); err != nil {
			return err
		}
	}
	key, digest := object.Digest(known.APIVersion, known.Kind, meta.Namespace, meta.Name), object.Digest(string(data))
	if earlier, found := f.seen[key]; found {
		if earlier != digest {
			return errors.New("given twice with different contents")
		}
		return nil
	}
	if f.seen == nil {
		f.seen = map[string]string{}
	}
	f.seen[key] = digest
	return f.snapshot.Add(known, data)
}

// Snapshot is everything read so far.
func (f *Files) Snapshot() *Snapshot {
	snapshot := f.snapshot
	snapshot.Whole, snapshot.Selected = true, snapshot.Pods
	return &snapshot
}
