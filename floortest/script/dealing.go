package script

import (
	"maps"
	"slices"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

// dealOn deals the table's hand until it waits for a player, or for cards to be typed in.
func (s *Session) dealOn() error {
	hand := s.table.Hand()
	for s.single == nil && hand != nil && hand.Waiting() == table.WaitCards {
		if !s.current.typed && len(s.current.named()) == 0 {
			return hand.Deal()
		}
		cards, complete := s.current.street(hand)
		if s.current.typed && !complete {
			return nil
		}
		if err := hand.DealCards(cards); err != nil {
			return err
		}
	}
	return nil
}

func dealNext(s *Session) error {
	if s.single != nil {
		return s.single.Deal()
	}
	top, err := s.takePlan()
	if err != nil {
		return err
	}
	err = s.table.StartHand(tournament.HandCards{Top: top, Typed: s.typed})
	if s.typed && len(top) > 0 {
		return advise(err, `Type "deck none" to forget that order`)
	}
	return err
}

var boardWord = word("board")

func (p *parser) dealStreet() command {
	var cards table.Cards
	for !p.done() {
		if p.accept(boardWord) {
			cards.Board = p.cardsIfAny()
			continue
		}
		if cards.Seats == nil {
			cards.Seats = map[table.Seat]card.List{}
		}
		seat := p.seat()
		cards.Seats[seat] = p.cardsIfAny()
	}
	return onHand(func(hand table.Hand) error { return hand.DealCards(cards) })
}

func (p *parser) reveal() command {
	seat, cards := p.seat(), p.lastCards()
	return onHand(func(hand table.Hand) error { return hand.Reveal(seat, cards...) })
}

func onHand(call func(table.Hand) error) command {
	return effect(func(s *Session) error {
		hand, err := s.dealt()
		if err != nil {
			return err
		}
		return call(hand)
	})
}

// FormatCards returns the command that calls [table.Dealer.DealCards].
func FormatCards(cards table.Cards) string {
	words := []string{"deal-street"}
	for _, seat := range slices.Sorted(maps.Keys(cards.Seats)) {
		words = append(words, printed(seat), cards.Seats[seat].String())
	}
	if len(cards.Board) > 0 {
		words = append(words, "board", cards.Board.String())
	}
	return join(words...)
}

// FormatReveal returns the command that calls [table.Dealer.Reveal].
func FormatReveal(seat table.Seat, cards card.List) string {
	return join("reveal", printed(seat), spellCards(cards))
}

func spellCards(cards card.List) string {
	if len(cards) == 0 {
		return noneWord.String()
	}
	return cards.String()
}
