package journal

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"

	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/journal/internal/patch"
)

// state is some or all of the parts of a tournament, as in a [tournament.Change].
// The JSON of a part is never changed in place.
type state map[string]json.RawMessage

// stateOf returns every part of t.
func stateOf(t *tournament.Tournament) (state, error) {
	change, err := tournament.Track(t).Change()
	all := state{}
	all.update(change.Parts)
	return all, err
}

func (s state) set(name string, part []byte) {
	if part == nil {
		delete(s, name)
	} else {
		s[name] = part
	}
}

// update takes in new parts. It returns the patch that does the same, and what it replaced.
func (s state) update(parts state) (changes []byte, before state) {
	var members []patch.Member
	before = state{}
	for _, name := range slices.Sorted(maps.Keys(parts)) {
		old, part := s[name], escapeControls(parts[name])
		change := patch.Diff(old, part)
		if old != nil && part == nil {
			change = patch.Null
		}
		if change != nil {
			members, before[name] = append(members, patch.Member{Name: []byte(`"` + name + `"`), Value: change}), old
		}
		s.set(name, part)
	}
	return patch.Join(members), before
}

// apply takes in a patch that update made, and returns what it replaced.
func (s state) apply(changes []byte) (before state, err error) {
	members, err := patch.Split(nil, changes)
	before = make(state, len(members))
	for _, m := range members {
		name := string(m.Name[1 : len(m.Name)-1])
		before[name] = s[name]
		if bytes.Equal(m.Value, patch.Null) {
			delete(s, name)
		} else if s[name], err = patch.Apply(s[name], m.Value); err != nil {
			return nil, err
		}
	}
	return before, err
}

// whole returns the patch that makes s from nothing.
func (s state) whole() []byte {
	changes, _ := state{}.update(s)
	return changes
}

// toReach returns the parts that turn s into other.
func (s state) toReach(other state) state {
	parts := maps.Clone(other)
	for name, part := range s {
		if bytes.Equal(part, other[name]) {
			delete(parts, name)
		} else {
			parts[name] = other[name]
		}
	}
	return parts
}
