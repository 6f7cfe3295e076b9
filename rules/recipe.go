package rules

import (
	"github.com/croupier/croupier/table"
)

// Recipe is a built-in house, and the rules to swap into it one by one. It is how
// a script or a hand history names a house.
type Recipe struct {
	Base  House
	Swaps []string // the rules' names
}

// Recipe returns the shortest recipe that it finds for the house, if it finds any.
func (h House) Recipe() (shortest Recipe, found bool) {
	for _, base := range Houses() {
		if swaps, ok := swapsBetween(base, h); ok && (!found || len(swaps) < len(shortest.Swaps)) {
			shortest, found = Recipe{base, swaps}, true
		}
	}
	return shortest, found
}

// swapsBetween puts right the first difference until there is none. Rules
// overlap, so one that is swapped in may have to be partly covered again.
func swapsBetween(house, target House) (swaps []string, ok bool) {
	want := inForce(target)
	for range want {
		have, i := inForce(house), 0
		for i < len(want) && have[i].Name() == want[i].Name() {
			i++
		}
		if i == len(want) {
			return swaps, true
		}
		var err error
		if house, err = house.With(want[i]); err != nil {
			break
		}
		swaps = append(swaps, want[i].Name())
	}
	return nil, false
}

// inForce returns the house's rule for each topic and each kind of incident.
func inForce(house House) []Rule {
	var all []Rule
	for topic := Topic(0); house.Rule(topic) != nil; topic++ {
		all = append(all, house.Rule(topic))
	}
	for kind := table.NoIncident + 1; kind.Valid(); kind++ {
		all = append(all, house.IncidentRule(table.Holdem, kind), house.IncidentRule(table.Razz, kind))
	}
	return all
}
