package journal

import (
	"fmt"
	"slices"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

// savedHouse is what a journal holds of its house.
type savedHouse struct {
	rules.Identity
	// Definition is left out for a built-in house, which needs none, and for one
	// with a user's rule, which has none.
	Definition *rules.Definition `json:"definition,omitempty"`
}

func saveHouse(house rules.House) savedHouse {
	saved := savedHouse{Identity: house.Identity()}
	if house == (rules.House{}) || slices.Contains(rules.Houses(), house) {
		return saved
	}
	if d, err := house.Definition(); err == nil {
		saved.Definition = &d
	}
	return saved
}

// sameDefinition reports whether both would reopen as the same house.
func (s savedHouse) sameDefinition(other savedHouse) bool {
	if s.Definition == nil || other.Definition == nil {
		return s.Definition == other.Definition
	}
	return s.Definition.Equal(*other.Definition)
}

// find returns the house among those given, or else builds it.
func (s savedHouse) find(given []rules.House) (rules.House, error) {
	if s.Definition == nil {
		given = slices.Concat(given, rules.Houses())
	}
	i := slices.IndexFunc(given, func(h rules.House) bool { return h.Name() == s.Name })
	if i < 0 {
		i = slices.IndexFunc(given, func(h rules.House) bool { return h.Succeeds(s.Identity) == nil })
	}
	switch {
	case i >= 0:
		return given[i], nil
	case s.Definition == nil:
		return rules.House{}, &table.RestoreError{Cause: fmt.Sprintf("saved under the house %.80q, which was not given", s.Name)}
	}
	house, err := s.Definition.House()
	if err != nil {
		return rules.House{}, &table.RestoreError{Cause: fmt.Sprintf("saved under the house %.80q, which this release cannot build: %v", s.Name, err)}
	}
	return house, nil
}

// withoutHouse is for the header, which holds the house once, beside the terms.
func withoutHouse(config tournament.Config) tournament.Config {
	config.House = rules.House{}
	return config
}
