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

// roomRules are the ways in which card rooms depart from C10's sizes, which no history states.
var roomRules = [][]rules.Rule{
	{rules.HalfBetCompleted{}}, {rules.OpenPairDoubles{}}, {rules.HalfBetCompleted{}, rules.OpenPairDoubles{}},
}

// mayNeedRoomRules reports whether a fixed-limit history raises over a part of a
// bet (C17), or by more than the small bet on fourth street (S6).
func (h *History) mayNeedRoomRules() bool {
	if h.Limit != table.FixedLimit {
		return false
	}
	var last table.Chips // the round's last bet or raise
	round, betting := 1, false
	for _, a := range h.Actions {
		switch {
		case a.Verb.deals() && betting:
			round, betting, last = round+1, false, 0
		case a.Verb == CheckOrCall:
			betting = true
		case a.Verb == Raise:
			bet := h.SmallBet
			if round > 2 {
				bet = h.BigBet
			}
			if bet > 0 && last%bet != 0 || h.Game.HasUpcards() && h.Game.Description().Pays == table.PaysHigh && round == 2 && a.To-last > bet {
				return true
			}
			betting, last = true, a.To
		}
	}
	return false
}

// withRoomRules returns house with the [roomRules], if any, under which the history
// gets furthest. They are tried, since one raise does not always tell them apart.
func (h *History) withRoomRules(house rules.House) rules.House {
	reach := func(house rules.House) int {
		var refused *Error
		if _, err := h.play(house, nil, nil); errors.As(err, &refused) && refused.Action > 0 {
			return refused.Action
		}
		return math.MaxInt
	}
	best, furthest := house, reach(house)
	for _, swaps := range roomRules {
		if furthest == math.MaxInt {
			break
		}
		if swapped, err := house.With(swaps...); err == nil {
			if n := reach(swapped); n > furthest {
				best, furthest = swapped, n
			}
		}
	}
	return best
}
