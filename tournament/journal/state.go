package journal

import (
	"bytes"
	"maps"
	"slices"

	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/internal/patch"
)

// applyChanges patches the state. It puts the parts that it replaces in before, unless that is nil.
func applyChanges(state tournament.Parts, changes []byte, before tournament.Parts) error {
	var room [16]patch.Member
	members, err := patch.Split(room[:0], changes)
	for _, m := range members {
		name := string(m.Name[1 : len(m.Name)-1])
		part := state[name]
		if before != nil {
			before[name] = part
		}
		if bytes.Equal(m.Value, patch.Null) {
			delete(state, name)
		} else if state[name], err = patch.Apply(part, m.Value); err != nil {
			return err
		}
	}
	return err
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
