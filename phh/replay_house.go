package phh

import (
	"errors"
	"math"
	"slices"
	"sync"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// houseSwaps is a house, and what decides the rules that a replay swaps into it.
type houseSwaps struct {
	house     rules.House
	trimAntes bool
	mucks     bool // somebody mucks, even if the house would turn the hand up
}

func (h houseSwaps) apply() (rules.House, error) {
	swaps := []rules.Rule{rules.NoRaiseCap{}, rules.AntesWhole{}}
	if h.trimAntes {
		swaps[1] = rules.AntesCut{}
	}
	if h.mucks {
		swaps = append(swaps, rules.NoForcedShow{})
	}
	return h.house.With(swaps...)
}

// swappedHouses holds the built-in houses ready: to compose one takes longer than to replay a hand.
var swappedHouses = sync.OnceValue(func() map[houseSwaps]rules.House {
	ready := map[houseSwaps]rules.House{}
	for _, house := range append(rules.Houses(), rules.House{}) {
		for _, l := range []houseSwaps{{house, false, false}, {house, false, true}, {house, true, false}, {house, true, true}} {
			if swapped, err := l.apply(); err == nil {
				ready[l] = swapped
			}
		}
	}
	return ready
})

// swapRules returns house with the rules swapped that the history needs.
func (h *History) swapRules(house rules.House) (swapped rules.House, err error) {
	l := houseSwaps{house, h.TrimAntes, slices.ContainsFunc(h.Actions, func(a Action) bool { return a.Verb == Muck })}
	swapped, ok := swappedHouses()[l]
	if !ok {
		if swapped, err = l.apply(); err != nil {
			return swapped, err
		}
	}
	if slices.ContainsFunc(h.Floor, func(s Step) bool { return s.Incident != table.NoIncident }) {
		return swapped.With(asRecorded{h.absences()})
	}
	return swapped, nil
}

// roomRules are the ways in which card rooms depart from the rulebook in fixed limit, which no history states.
var roomRules = []rules.Rule{rules.HalfBetCompleted{}, rules.OpenPairDoubles{}, rules.FirstSeatLeads{}}

// playByRoomRules swaps into house the [roomRules], if any, under which the history gets
// furthest. Each set of them is tried, since one action does not always tell them apart.
func (h *History) playByRoomRules(house *rules.House) (Replayed, error) {
	own := *house
	replayed, failure := h.play(own, nil, nil)
	for set := 1; set < 1<<len(roomRules) && reach(failure) < math.MaxInt; set++ {
		var swaps []rules.Rule
		for i, rule := range roomRules {
			if set>>i&1 == 1 {
				swaps = append(swaps, rule)
			}
		}
		swapped, err := own.With(swaps...)
		if err != nil {
			continue
		}
		if again, err := h.play(swapped, nil, nil); reach(err) > reach(failure) {
			*house, replayed, failure = swapped, again, err
		}
	}
	return replayed, failure
}

// reach returns the number of the action that err refuses, or else the largest int.
func reach(err error) int {
	if refused := (*Error)(nil); errors.As(err, &refused) && refused.Action > 0 {
		return refused.Action
	}
	return math.MaxInt
}
