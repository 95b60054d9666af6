package spark

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
)

// Edit is one reversible change that a start made to a spec.
type Edit struct {
	Path  []string        `json:"path"`
	Value json.RawMessage `json:"value"`
	// Append says that Value was added to the list at Path.
	Append bool `json:"append,omitempty"`
	// Was is the value that was replaced, if there was one.
	Was json.RawMessage `json:"was,omitempty"`
	// Scaffold marks an empty map or list, made only to hold later edits.
	Scaffold bool `json:"scaffold,omitempty"`
}

// document is a spec being edited. It is untyped because it must keep fields that we have never heard of.
type document struct {
	root  map[string]any
	edits []Edit
}

func parseDocument(spec []byte) *document {
	root, _ := parseValue(spec).(map[string]any)
	if root == nil {
		root = map[string]any{}
	}
	return &document{root: root}
}

// parseValue reads JSON that an earlier decode has already accepted.
func parseValue(data []byte) any {
	value, _ := kube.DecodeUntyped(data)
	return value
}

func sameValue(value any, data json.RawMessage) bool {
	return bytes.Equal(kube.Encode(value), kube.Encode(parseValue(data)))
}

// locate finds the map that holds the path's last key; it is nil if there is none.
func (d *document) locate(path []string) (parent map[string]any, key string) {
	parent = d.root
	for _, step := range path[:len(path)-1] {
		parent, _ = parent[step].(map[string]any)
	}
	return parent, path[len(path)-1]
}

func (d *document) get(path []string) any {
	parent, key := d.locate(path)
	return parent[key]
}

func (d *document) list(path []string) []any {
	list, _ := d.get(path).([]any)
	return list
}

func (d *document) set(edit Edit) {
	parent, key := d.locate(edit.Path)
	if parent == nil {
		d.set(Edit{Path: edit.Path[:len(edit.Path)-1], Value: json.RawMessage("{}"), Scaffold: true})
		parent, _ = d.locate(edit.Path)
	}
	if old := parent[key]; old != nil {
		edit.Was = kube.Encode(old)
	}
	parent[key] = parseValue(edit.Value)
	d.edits = append(d.edits, edit)
}

// addMissing sets the keys, each after the prefix, that the map at path lacks.
func (d *document) addMissing(path []string, prefix string, values map[string]string) {

	for _, key := range slices.Sorted(maps.Keys(values)) {
		if path := append(slices.Clip(path), prefix+key); d.get(path) == nil {
			d.set(Edit{Path: path, Value: kube.Encode(values[key])})
		}
	}
}

// add appends the value to the list at path, unless it is there.
func (d *document) add(path []string, value json.RawMessage) {
	edit := Edit{Path: path, Value: value, Append: true}
	if d.has(edit) {
		return
	}
	if d.list(path) == nil {
		d.set(Edit{Path: path, Value: json.RawMessage("[]"), Scaffold: true})
	}
	parent, key := d.locate(path)
	parent[key] = append(d.list(path), parseValue(value))
	d.edits = append(d.edits, edit)
}

func (d *document) indexOf(edit Edit) int {
	return slices.IndexFunc(d.list(edit.Path), func(item any) bool { return sameValue(item, edit.Value) })
}

func (d *document) has(edit Edit) bool {
	if edit.Append {
		return d.indexOf(edit) >= 0
	}
	value := d.get(edit.Path)
	if edit.Scaffold {
		return value != nil && sameValue(withoutEmpty(value), edit.Value)
	}
	return value != nil && sameValue(value, edit.Value)
}

// withoutEmpty copies a value without its null and empty members.
// A webhook that re-encodes the job adds some, such as resources: {}, which are not the user's.
func withoutEmpty(value any) any {
	switch value := value.(type) {
	case []any:
		items := make([]any, len(value))
		for i, item := range value {
			items[i] = withoutEmpty(item)
		}
		return items
	case map[string]any:
		members := map[string]any{}
		for key, member := range value {
			member = withoutEmpty(member)
			if nested, isMap := member.(map[string]any); member != nil && (!isMap || len(nested) > 0) {
				members[key] = member
			}
		}
		return members
	}
	return value
}

// undo takes an edit back, unless the user has since made the value their own.
func (d *document) undo(edit Edit) {
	if !d.has(edit) {
		return
	}
	switch parent, key := d.locate(edit.Path); {
	case edit.Append:
		i := d.indexOf(edit)
		parent[key] = slices.Delete(d.list(edit.Path), i, i+1)
	case edit.Was != nil:
		parent[key] = parseValue(edit.Was)
	default:
		delete(parent, key)
	}
}

// digest fingerprints what a user can edit. Running jobs carry it across upgrades, so it never changes.
func (d *document) digest() string {
	fields := make(map[string]any, len(d.root))
	for key, value := range d.root {
		if key != "suspend" && key != "timeToLiveSeconds" {
			fields[key] = value
		}
	}
	return kube.Digest(string(kube.Encode(fields)))
}
