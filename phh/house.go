package phh

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/croupier/croupier/rules"
)

// maxSwaps is more rules than a house has places for.
const maxSwaps = 200

// House returns the house that the history names, or else [rules.TDA2024]. Pass
// any rules of your own that it may have been played under.
func (h *History) House(own ...rules.Rule) (rules.House, error) {
	if h == nil {
		return rules.House{}, h.fault(errNoHistory)
	}
	house, err := rules.HouseByName(cmp.Or(h.HouseName, rules.TDA2024().Name()))
	if err != nil {
		return rules.House{}, h.fault(fmt.Errorf("_house: %w", err))
	}
	if len(h.Swaps) > maxSwaps {
		return rules.House{}, h.fault(fmt.Errorf("_swaps names at most %d rules", maxSwaps))
	}
	for _, name := range h.Swaps {
		rule, err := findRule(name, own)
		if err == nil {
			house, err = house.With(rule) // one by one, as a later rule may take part of an earlier one's place
		}
		if err != nil {
			return rules.House{}, h.fault(fmt.Errorf("_swaps: %w", err))
		}
	}
	return house, nil
}

func findRule(name string, own []rules.Rule) (rules.Rule, error) {
	if i := slices.IndexFunc(own, func(rule rules.Rule) bool { return rule != nil && rule.Name() == name }); i >= 0 {
		return own[i], nil
	}
	return rules.RuleByName(name)
}

// setHouse names the built-in house that is nearest to house, and how they differ.
func (h *History) setHouse(house rules.House) error {
	// The club's own articles are left out: a history holds what each ruling cost, which is all that a replay needs.
	if d, err := house.Definition(); err == nil {
		h.HouseName, h.Swaps = d.Base, d.Rules
		return nil
	}
	steps, found := house.Recipe()
	if !found {
		return fmt.Errorf("the house %.80q cannot be named as a built-in one with rules swapped", house)
	}
	h.HouseName, h.Swaps = steps.Base.Name(), steps.Swaps
	return nil
}
