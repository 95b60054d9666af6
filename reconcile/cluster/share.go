package cluster

import (
	"hash/maphash"
	"maps"
)

var seed = maphash.MakeSeed()

// SharedMaps is the distinct maps that have been seen, by their hashes.
type SharedMaps[V comparable] map[uint64]map[string]V

// Of returns an equal map that was seen before, else m itself.
func (seen SharedMaps[V]) Of(m map[string]V) map[string]V {
	if len(m) == 0 {
		return m
	}
	type entry struct {
		key   string
		value V
	}
	var hash uint64
	for key, value := range m {
		hash += maphash.Comparable(seed, entry{key, value})
	}
	if earlier := seen[hash]; maps.Equal(earlier, m) {
		return earlier
	}
	seen[hash] = m
	return m
}
