package kueue

import (
	"errors"
	"slices"
	"strings"

	"github.com/sparkwarden/sparkwarden/reconcile/kube"
)

// TopologyAssignment is a pod set's topologyAssignment. Where a topology ends in host names, that is its only level.
type TopologyAssignment struct {
	Levels  []string
	Domains []Domain
}

// Domain has a value for each level, and room for a number of pods.
type Domain struct {
	Values []string
	Count  int32
}

// slice is Kueue's compressed form of some domains. Each field is either the same for all, or a list.
type slice struct {
	DomainCount int `json:"domainCount"`
	Levels      []struct {
		Universal  *string `json:"universal"`
		Individual struct {
			Prefix string   `json:"prefix"`
			Suffix string   `json:"suffix"`
			Roots  []string `json:"roots"`
		} `json:"individual"`
	} `json:"valuesPerLevel"`
	Counts struct {
		Universal  *int32  `json:"universal"`
		Individual []int32 `json:"individual"`
	} `json:"podCounts"`
}

var errMalformed = errors.New("a slice lacks the values or the count of one of its domains")

// UnmarshalJSON expands the slices.
func (a *TopologyAssignment) UnmarshalJSON(data []byte) error {
	var wire struct {
		Levels []string `json:"levels"`
		Slices []slice  `json:"slices"`
	}
	if err := kube.Decode(data, &wire); err != nil {
		return err
	}
	*a = TopologyAssignment{Levels: wire.Levels}
	for _, s := range wire.Slices {
		if len(s.Levels) != len(a.Levels) || !s.whole() {
			return errMalformed
		}
		for i := range s.DomainCount {
			a.Domains = append(a.Domains, s.domain(i))
		}
	}
	return nil
}

func (s *slice) whole() bool {
	distinct := s.DomainCount == 1
	for _, level := range s.Levels {
		if level.Universal == nil && len(level.Individual.Roots) != s.DomainCount {
			return false
		}
		distinct = distinct || level.Universal == nil
	}
	return distinct && (s.Counts.Universal != nil || len(s.Counts.Individual) == s.DomainCount)
}

func (s *slice) domain(i int) (domain Domain) {
	for _, level := range s.Levels {
		if level.Universal != nil {
			domain.Values = append(domain.Values, *level.Universal)
		} else {
			domain.Values = append(domain.Values, level.Individual.Prefix+level.Individual.Roots[i]+level.Individual.Suffix)
		}
	}
	if s.Counts.Universal != nil {
		domain.Count = *s.Counts.Universal
	} else {
		domain.Count = s.Counts.Individual[i]
	}
	return domain
}

// first is the first domain's value for a level, or empty if the assignment does not tell.
func (a *TopologyAssignment) first(level string) string {
	if i := slices.Index(a.Levels, level); i >= 0 && len(a.Domains) > 0 {
		return a.Domains[0].Values[i]
	}
	return ""
}

// DomainRoom hands out an assignment's places. Kueue does that for pods with its Gate, which cannot be added to a pod that exists.
type DomainRoom struct {
	levels []string
	left   []Domain
	byKey  map[string]*Domain
}

// Room is all of the assignment's places.
func (a *TopologyAssignment) Room() *DomainRoom {
	r := &DomainRoom{levels: a.Levels, left: slices.Clone(a.Domains), byKey: map[string]*Domain{}}
	for i := range r.left {
		r.byKey[strings.Join(r.left[i].Values, ",")] = &r.left[i]
	}
	return r
}

// Occupy counts a pod that has its domain. One on a node that Kueue has since replaced takes no place.
func (r *DomainRoom) Occupy(selector map[string]string) {
	values := make([]string, len(r.levels))
	for i, level := range r.levels {
		values[i] = selector[level]
	}
	if domain := r.byKey[strings.Join(values, ",")]; domain != nil {
		domain.Count--
	}
}

// Take gives a pod the first free place that its node selector allows, as the labels to add to that, or nil.
func (r *DomainRoom) Take(selector map[string]string) map[string]string {
	i := slices.IndexFunc(r.left, func(d Domain) bool { return d.Count > 0 && r.allows(selector, d) })
	if i < 0 {
		return nil
	}
	r.left[i].Count--
	domain := make(map[string]string, len(r.levels))
	for l, level := range r.levels {
		domain[level] = r.left[i].Values[l]
	}
	return domain
}

func (r *DomainRoom) allows(selector map[string]string, domain Domain) bool {
	for i, level := range r.levels {
		if value, found := selector[level]; found && value != domain.Values[i] {
			return false
		}
	}
	return true
}
