package phh

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
)

// Step is something that changed the course of a hand, and that no action can
// say: a ruling, or an announcement. Its seats are those of [History.SeatOf].
type Step struct {
	After int // how many of the history's actions came before it
	Seat  table.Seat
	table.Outcome

	// Incident is what the outcome answers, where it makes sense only as that
	// answer: Away, WrongBet (for the outcome's Amount), WrongBringIn,
	// CardExposed, CardFlashed, Premature or FourCardFlop.
	Incident table.IncidentKind
	// Nth says which of the seat's cards was exposed, from 1.
	Nth int
	// Card is that card, or one of the flop, and Replacement the one that took its place.
	Card, Replacement card.Card

	// Overrules is set if it takes the place of the ruling on what a hand just shown is worth (A6).
	Overrules bool
	Reason    string // the director's, or the articles
}

func stepKeys(c *codec, keys *value, s *Step) {
	required(c, keys, "after", &s.After, asNumber)
	optional(c, keys, "seat", &s.Seat, asSeat)
	optional(c, keys, "incident", &s.Incident, asWord)
	required(c, keys, "remedy", &s.Remedy, asWord)
	optional(c, keys, "move", &s.Action.Move, asWord)
	optional(c, keys, "to", &s.Action.To, asAmount)
	optional(c, keys, "category", &s.Action.Category, asWord)
	optional(c, keys, "amount", &s.Amount, asAmount)
	optional(c, keys, "pot", &s.Pot, asNumber)
	winners := slices.Collect(s.Winners.All())
	if optional(c, keys, "winners", &winners, listOf(asSeat)); !c.writing {
		s.Winners = table.Seats(winners...)
	}
	optional(c, keys, "nth", &s.Nth, asNumber)
	optional(c, keys, "card", &s.Card, asWord)
	optional(c, keys, "replacement", &s.Replacement, asWord)
	optional(c, keys, "overrules", &s.Overrules, asFlag)
	optional(c, keys, "reason", &s.Reason, asText)
}

func (h *History) validateFloor() error {
	after := 0
	for i, s := range h.Floor {
		if err := s.validate(after, len(h.Actions)); err != nil {
			return fmt.Errorf("_floor entry %d: %w", i+1, err)
		}
		after = s.After
	}
	return nil
}

func (s Step) validate(earliest, latest int) error {
	switch {
	case s.After < earliest || s.After > latest:
		return fmt.Errorf("after is %d, and must be from %d to %d", s.After, earliest, latest)
	case s.Seat > table.MaxSeats:
		return fmt.Errorf("there is no seat %d", s.Seat)
	}
	_, badCategory := s.Action.Category.MarshalText()
	_, badIncident := s.Incident.MarshalText()
	return cmp.Or(badCategory, badIncident, s.Validate())
}
