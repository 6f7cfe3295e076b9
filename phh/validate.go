package phh

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/croupier/croupier/table"
)

var errNoHistory = errors.New("the history is nil")

// validate refuses a history whose parts do not fit together. Whether its
// actions are legal is for the replay to find.
func (h *History) validate() error {
	if h == nil {
		return errNoHistory
	}
	if h.Decimals < 0 || h.Decimals > maxDecimals {
		return fmt.Errorf("amounts have 0 to %d decimals, not %d", maxDecimals, h.Decimals)
	}
	if h.variant().code == "" {
		return fmt.Errorf("there is no %v %v in PHH", h.Limit, h.Game)
	}
	return cmp.Or(h.validateLengths(), h.validateFields(), h.validateAmounts(), h.validateActions(), h.Forced.validate(), h.validateFloor())
}

func (h *History) validateLengths() error {
	players := len(h.StartingStacks)
	if players < 2 || players > table.MaxSeats {
		return fmt.Errorf("starting_stacks: a hand has 2 to %d players, not %d", table.MaxSeats, players)
	}
	for _, list := range []struct {
		key      string
		length   int
		required bool
	}{
		{"antes", len(h.Antes), true},
		{"blinds_or_straddles", len(h.Blinds), h.Game.HasBlinds()},
		{"finishing_stacks", len(h.FinishingStacks), false},
		{"players", len(h.Players), false},
		{"seats", len(h.Seats), false},
	} {
		if list.length != players && (list.required || list.length > 0) {
			return fmt.Errorf("%s has %d entries for %d players", list.key, list.length, players)
		}
	}
	return nil
}

func (h *History) validateAmounts() error {
	outside := func(least table.Chips, amounts ...table.Chips) bool {
		return slices.ContainsFunc(amounts, func(c table.Chips) bool { return c < least || c > table.MaxChips })
	}
	switch {
	case outside(UnknownStack, h.StartingStacks...) || slices.Contains(h.StartingStacks, 0):
		return errors.New("starting_stacks: every stack must be above zero")
	case outside(UnknownStack, h.FinishingStacks...):
		return errors.New("finishing_stacks: no stack may be negative")
	case outside(0, h.Antes...):
		return errors.New("antes: no ante may be negative")
	case outside(-table.MaxChips, h.Blinds...):
		return errors.New("blinds_or_straddles: a blind is too large")
	case outside(0, h.Chip):
		return errors.New("_chip may not be negative")
	case h.Limit != table.FixedLimit && outside(1, h.SmallBet):
		return errors.New("min_bet must be above zero")
	case h.Limit == table.FixedLimit && outside(1, h.SmallBet, h.BigBet):
		return errors.New("small_bet and big_bet must be above zero")
	case h.Game.HasUpcards() && outside(1, h.BringIn):
		return errors.New("bring_in must be above zero")
	}
	return nil
}

func (h *History) validateActions() error {
	for i, a := range h.Actions {
		err := a.Cards.Validate()
		switch {
		case a.Verb > Muck:
			err = errNotation
		case a.Verb != NoVerb && a.Verb != DealBoard && (a.Player < 1 || a.Player > len(h.StartingStacks)):
			err = fmt.Errorf("there is no p%d among %d players", a.Player, len(h.StartingStacks))
		case a.Verb == Raise && (a.To <= 0 || a.To > table.MaxChips):
			err = errors.New("the amount must be above zero")
		case a.Verb.deals() && len(a.Cards) == 0:
			err = errors.New("it deals no cards")
		}
		if err != nil {
			return h.faultAt(i, err)
		}
	}
	return nil
}

// validate refuses what a file could not hold. Whether it makes a hand is for the engine to say.
func (f *Forced) validate() error {
	if f == nil {
		return nil
	}
	highest := max(f.Positions.Button, f.Positions.SmallBlind, f.Positions.BigBlind)
	for _, post := range f.Posts {
		if _, err := post.Kind.MarshalText(); err != nil {
			return fmt.Errorf("_forced: %w", err)
		}
		highest = max(highest, post.Seat)
	}
	if highest > table.MaxSeats {
		return fmt.Errorf("_forced: there is no seat %d", highest)
	}
	return nil
}
