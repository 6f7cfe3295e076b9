package rules

// Recipe is a built-in house, and the rules to swap into it one by one. It is how
// a script or a hand history names a house.
type Recipe struct {
	Base  House
	Swaps []string // the rules' names
}

// Recipe returns the shortest recipe that it finds for the house, if it finds any.
// It goes by the rules' names, and leaves out club articles: [House.Definition] is exact.
func (h House) Recipe() (shortest Recipe, found bool) {
	for _, base := range Houses() {
		if swaps, ok := swapsBetween(base, h); ok && (!found || len(swaps) < len(shortest.Swaps)) {
			shortest, found = Recipe{base, swaps}, true
		}
	}
	return shortest, found
}

// swapsBetween swaps in the target's rule at the first difference, until there is none. A rule
// may answer several questions, so a later swap may have to undo part of an earlier one.
func swapsBetween(house, target House) (swaps []string, ok bool) {
	want := target.parts()
	for range postCount {
		have, p := house.parts(), post(0)
		for p < postCount && have.holder(p).Name() == want.holder(p).Name() {
			p++
		}
		if p == postCount {
			return swaps, true
		}
		var err error
		if house, err = house.With(want.holder(p)); err != nil {
			break
		}
		swaps = append(swaps, want.holder(p).Name())
	}
	return nil, false
}
