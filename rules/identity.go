package rules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/croupier/croupier/table"
)

// Identity is what saved state records of a house.
type Identity struct {
	Name  string   `json:"name"`
	Rules []string `json:"rules"`
}

// Identity returns the names of the house and of its rules.
func (h House) Identity() Identity {
	id := Identity{Name: h.Name()}
	for _, rule := range h.Rules() {
		id.Rules = append(id.Rules, rule.Name())
	}
	slices.Sort(id.Rules)
	return id
}

// Succeeds returns a [*table.RestoreError] unless state that was saved under
// one house may go on under this one. Only the name counts, since a house gains,
// loses and renames rules over the years. Where [House.With] has added the names
// of rules to both, those do not count either.
func (h House) Succeeds(saved Identity) error {
	base, _, swapped := strings.Cut(h.Name(), "+")
	if saved.Name == h.Name() || swapped && strings.HasPrefix(saved.Name, base+"+") {
		return nil
	}
	return h.Check(saved)
}

// Check is the strict form of [House.Succeeds]: the house must have the saved
// name and every saved rule, though it may have more.
func (h House) Check(saved Identity) error {
	own := h.Identity()
	if saved.Name != own.Name {
		return &table.RestoreError{Cause: fmt.Sprintf("saved under the house %.80q, not %q", saved.Name, own.Name)}
	}
	for _, name := range saved.Rules {
		if !slices.Contains(own.Rules, name) {
			return &table.RestoreError{Cause: fmt.Sprintf("saved under the rule %.80q, which this %q house lacks", name, own.Name)}
		}
	}
	return nil
}
