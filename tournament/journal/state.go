package journal

import (
	"bytes"
	"maps"
	"slices"

	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/internal/patch"
)

// applyChanges patches the state, and returns the parts that it replaced.
func applyChanges(state tournament.Parts, changes []byte) (before tournament.Parts, err error) {
	members, err := patch.Split(nil, changes)
	before = make(tournament.Parts, len(members))
	for _, m := range members {
		name := string(m.Name[1 : len(m.Name)-1])
		before[name] = state[name]
		if bytes.Equal(m.Value, patch.Null) {
			delete(state, name)
		} else if state[name], err = patch.Apply(state[name], m.Value); err != nil {
			return nil, err
		}
	}
	return before, err
}

// asChanges returns the patch that makes the state from nothing.
func asChanges(state tournament.Parts) []byte {
	var members []patch.Member
	for _, name := range slices.Sorted(maps.Keys(state)) {
		if state[name] != nil {
			members = append(members, patch.Member{Name: []byte(`"` + name + `"`), Value: state[name]})
		}
	}
	return patch.Join(members)
}
