package phh

import (
	"cmp"
	"fmt"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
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

func (d *decoder) step(v value, s *Step) {
	keys := d.table(v)
	s.After = d.number(d.required(keys.take("after")))
	s.Seat = d.seat(keys.take("seat"))
	d.word(keys.take("incident"), &s.Incident)
	d.word(d.required(keys.take("remedy")), &s.Remedy)
	d.word(keys.take("move"), &s.Action.Move)
	d.amount(keys.take("to"), &s.Action.To)
	d.word(keys.take("category"), &s.Action.Category)
	d.amount(keys.take("amount"), &s.Amount)
	s.Pot = d.number(keys.take("pot"))
	s.Winners = table.Seats(listOf(d, keys.take("winners"), func(item value, to *table.Seat) { *to = d.seat(item) })...)
	s.Nth = d.number(keys.take("nth"))
	d.word(keys.take("card"), &s.Card)
	d.word(keys.take("replacement"), &s.Replacement)
	s.Overrules = d.flag(keys.take("overrules"))
	s.Reason = d.text(keys.take("reason"))
	d.refuseRest(keys)
}

func (h *History) stepValue(s Step) value {
	keys := value{kind: tableKind}
	addWord := func(key string, set bool, word string) {
		if set {
			keys.add(key, stringValue(word))
		}
	}
	category, _ := s.Action.Category.MarshalText() // validated
	var winners []int
	for seat := range s.Winners.All() {
		winners = append(winners, int(seat))
	}
	keys.add("after", intValue(s.After))
	keys.addNumber("seat", int(s.Seat))
	addWord("incident", s.Incident != table.NoIncident, s.Incident.String())
	addWord("remedy", true, s.Remedy.String())
	addWord("move", s.Action.Move != table.NoMove, s.Action.Move.String())
	h.addAmount(&keys, "to", s.Action.To)
	addWord("category", s.Action.Move == table.Announce && s.Action.Category != eval.NoCategory, string(category))
	h.addAmount(&keys, "amount", s.Amount)
	keys.addNumber("pot", s.Pot)
	keys.addList("winners", arrayOf(winners, intValue))
	keys.addNumber("nth", s.Nth)
	addWord("card", s.Card.Known(), s.Card.String())
	addWord("replacement", s.Replacement.Known(), s.Replacement.String())
	if s.Overrules {
		keys.add("overrules", boolValue(true))
	}
	addWord("reason", s.Reason != "", s.Reason)
	return keys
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
