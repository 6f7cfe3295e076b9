package main

import (
	"slices"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/game"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
)

// facts are a director's answers about something that happened at a table where no hand is recorded.
type facts struct {
	game   table.Game
	stakes table.Stakes

	street          int         // from 0
	in, before, bet table.Chips // the player's own wager, the one that was raised, and the one to match
	shortAllIn      bool        // the last of them was all that its player had
	chips, more     []table.Chips
	lastChips       bool // the player has no others
	word            table.Word
	amount, then    table.Chips
	position, nth   int // in the order of the deal, from 1
	count, acted    int
	yes             bool // to the case's own question
}

// scratch is a made-up hand that fits the facts, for a house to rule on. After an error its methods do nothing.
type scratch struct {
	facts
	hand    table.Hand
	player  table.Seat // the one whom the call is about
	rulings []table.Ruling
	err     error
}

// scratchSeats is enough players for three wagers and a player who acts out of turn. The last has the button.
const scratchSeats = 6

// newScratch plays a hand up to the player's turn, under house.
func newScratch(house rules.House, f facts) *scratch {
	var stacks table.Stacks
	deep := 1000 * max(f.stakes.BigBlind, f.stakes.SmallBet, f.bet, f.amount, f.then).RoundUp(max(f.stakes.Chip, 1))
	for seat := 1; seat <= scratchSeats; seat++ {
		stacks[seat] = deep
	}
	if f.shortAllIn { // a first hand finds who bets last, and so what their stack must be
		rehearsal := f
		rehearsal.bet = 0
		if s := startScratch(house, rehearsal, stacks); s.wager() == nil {
			last := s.hand.Turn()
			stacks[last] = deep - s.hand.Stacks()[last] - s.hand.View(0).Seat(last).Wager + f.bet
		}
	}
	s := playScratch(house, f, stacks)
	if f.lastChips && s.err == nil {
		stacks[s.player] -= s.hand.Stacks()[s.player]
		for _, chip := range f.chips {
			stacks[s.player] += chip
		}
		s = playScratch(house, f, stacks)
	}
	return s
}

func playScratch(house rules.House, f facts, stacks table.Stacks) *scratch {
	s := startScratch(house, f, stacks)
	if s.wager() == nil && s.player == table.NoSeat {
		s.player = s.hand.Turn()
	}
	for s.err == nil && s.hand.Turn() != s.player {
		if s.pass(1); s.hand.Waiting() != table.WaitAction {
			s.err = fieldError{"bet", lang.Errorf("{web}the player has bet, so they act again only after a raise: give it here")}
		}
	}
	s.rulings = nil
	return s
}

func startScratch(house rules.House, f facts, stacks table.Stacks) *scratch {
	s, shuffler := &scratch{facts: f}, card.Seeded(1)
	setup := game.Setup{Game: f.game, House: house, Stakes: f.stakes, Stacks: stacks, Positions: f.game.Positions(stacks.Seats(), scratchSeats), Deck: shuffler.Deck()}
	s.hand, s.err = setup.Start(func(event table.Event) {
		if ruled, ok := event.(table.Ruled); ok {
			s.rulings = append(s.rulings, ruled.Ruling)
		}
	})
	s.deal()
	for range f.street {
		s.finishRound()
		s.deal()
	}
	return s
}

// wager makes the street's bets, each by the next player.
func (s *scratch) wager() error {
	if s.err != nil {
		return s.err
	}
	view := s.hand.View(table.NoSeat)
	if blind := slices.IndexFunc(view.Seats, func(seat table.SeatView) bool { return seat.Wager == s.in }); s.in > 0 && blind >= 0 {
		s.player = view.Seats[blind].Seat
	} else if s.in > 0 {
		s.player = s.hand.Turn()
		s.raiseTo("in", s.in)
	}
	s.raiseTo("before", s.before)
	s.raiseTo("bet", s.bet)
	return s.err
}

func (s *scratch) raiseTo(field string, to table.Chips) {
	if s.err != nil || to == 0 {
		return
	}
	if s.hand.Legal().Can(table.BringIn) {
		s.pass(1)
	}
	if to == s.hand.View(table.NoSeat).ToMatch {
		return
	}
	if err := s.hand.Act(s.hand.Turn(), table.RaiseTo(to)); err != nil {
		s.err = fieldError{field, lang.Errorf("{web}the betting could not have gone so: %v", err)}
	}
}

func (s *scratch) deal() {
	if s.err == nil && s.hand.Waiting() == table.WaitCards {
		s.err = s.hand.Deal()
	}
}

// pass has the next few players check or call.
func (s *scratch) pass(players int) {
	for ; players > 0 && s.err == nil; players-- {
		s.err = s.hand.Act(s.hand.Turn(), s.hand.Legal().Passive())
	}
}

func (s *scratch) finishRound() {
	for s.err == nil && s.hand.Waiting() == table.WaitAction {
		s.pass(1)
	}
}

func (s *scratch) toShowdown() {
	for s.finishRound(); s.err == nil && s.hand.Waiting() == table.WaitCards; s.finishRound() {
		s.deal()
	}
	s.player = s.hand.Turn()
}

// foldAll ends the hand with the player as its winner.
func (s *scratch) foldAll() {
	for s.err == nil && s.hand.Waiting() == table.WaitAction {
		if s.hand.Legal().Can(table.BringIn) {
			s.pass(1)
		}
		s.err = s.hand.Act(s.hand.Turn(), table.Action{Move: table.Fold})
	}
	for seat := range s.hand.View(table.NoSeat).Live.All() {
		s.player = seat
	}
}

func (s *scratch) gesture(g table.Gesture) {
	if s.err == nil {
		_, s.err = s.hand.Gesture(s.player, g)
	}
}

func (s *scratch) report(incident table.Incident) {
	if s.err == nil {
		_, s.err = s.hand.Report(incident)
	}
}

// after returns the seat that is n places to the left of the player's.
func (s *scratch) after(n int) table.Seat { return table.Seat((int(s.player)-1+n)%scratchSeats + 1) }

// outOfTurn has the player speak just before their turn, and the one whom they skipped act after all.
func (s *scratch) outOfTurn() {
	if s.hand.Legal().Can(table.BringIn) {
		s.pass(1)
	}
	s.player = s.hand.Turn()
	s.player = s.after(1)
	s.gesture(s.speech())
	if s.then > 0 {
		s.raiseTo("then", s.then)
	} else {
		s.pass(1)
	}
}

func (s *scratch) speech() table.Gesture {
	if s.word != table.WordRaise && s.word != table.NoWord {
		return table.Says(s.word, 0)
	}
	return table.Says(s.word, s.amount)
}
