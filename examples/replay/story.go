package main

import (
	"cmp"
	"fmt"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/game/narrate"
	"github.com/croupier/croupier/phh"
	"github.com/croupier/croupier/table"
)

// story tells one hand. The play comes from the engine's events. Shows, mucks
// and commentary come from the history, which has them in the order that they happened.
type story struct {
	history  *phh.History
	narrator narrate.Narrator
	print    func(line string)

	pot        table.Chips  // as last told
	betting    bool         // has begun
	street     table.Street // of the last hole cards
	shown      [table.MaxSeats + 1]card.Set
	mucked     table.SeatSet
	commentary string // on the action being told
}

func newStory(h *phh.History, language table.Language, printLine func(string)) *story {
	names := map[table.Seat]string{}
	for i := range h.StartingStacks {
		name := fmt.Sprintf("p%d", i+1)
		if len(h.Players) > 0 {
			name = cmp.Or(h.Players[i], name)
		}
		names[h.SeatOf(i+1)] = name
	}
	return &story{history: h, print: printLine, narrator: narrate.Narrator{Language: language, Names: names, Amount: h.FormatAmount}}
}

func (s *story) say(line string) {
	if line != "" {
		s.print(line)
	}
}

// action tells the part of the next action that no event will tell.
func (s *story) action(next phh.Action, hand table.Hand) {
	s.comment()
	s.commentary = next.Commentary
	switch seat := s.history.SeatOf(next.Player); next.Verb {
	case phh.DealHole, phh.DealBoard:
		if pot := hand.View(table.NoSeat).Pot; s.betting && pot != s.pot {
			s.pot = pot
			s.say(s.narrator.Pot(pot))
		}
	case phh.Show:
		if len(next.Cards) == 0 {
			next.Cards = hand.View(seat).Seat(seat).Cards
		}
		s.event(table.Shown{Seat: seat, Cards: next.Cards})
	case phh.Muck:
		s.event(table.Acted{Seat: seat, Action: table.Action{Move: table.Muck}})
		s.mucked |= seat.Set()
	}
}

// comment tells the commentary on the last action.
func (s *story) comment() {
	if s.commentary != "" {
		s.say("# " + s.commentary)
		s.commentary = ""
	}
}

func (s *story) event(event table.Event) {
	switch e := event.(type) {
	case table.Started:
		e.Stacks = s.withUnknown(e.Stacks)
		event = e
	case table.Ended:
		e.Stacks = s.withUnknown(e.Stacks)
		event = e
	case table.Dealt:
		if e.Street != s.street && e.Street > table.Third {
			s.say(s.narrator.Street(e.Street))
		}
		s.street = e.Street
	}
	if s.isUntold(event) {
		s.say(s.narrator.Tell(event))
	}
}

func (s *story) isUntold(event table.Event) bool {
	switch e := event.(type) {
	case table.Shown:
		unseen := e.Cards.Set() &^ s.shown[e.Seat]
		s.shown[e.Seat] |= unseen
		return unseen != 0
	case table.Acted:
		s.betting = true
		return !s.mucked.Has(e.Seat)
	case table.Killed:
		return !s.mucked.Has(e.Seat)
	case table.Redealt: // without a ruling, it only names cards that are being shown
		return len(s.history.Floor) > 0
	case table.Ruled, table.Rewound: // the replay's own; those made at the table are commentary
		return false
	}
	return true
}

// withUnknown hides the chips that the replay lends to a stack given as inf.
func (s *story) withUnknown(stacks table.Stacks) table.Stacks {
	for i, stack := range s.history.StartingStacks {
		if stack == phh.UnknownStack {
			stacks[s.history.SeatOf(i+1)] = stack
		}
	}
	return stacks
}
