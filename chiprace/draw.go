package chiprace

import (
	"slices"

	"github.com/croupier/croupier/card"
)

// dealCards gives each player their cards together, from seat 1. The chips go to the
// best cards, passing over those of players who have won the limit.
func (a *Account) dealCards(setup *Setup, limit int) error {
	cards, err := setup.cards(int(a.Draws()))
	if err != nil {
		return err
	}
	order, err := setup.House.RaceOrder()
	if err != nil {
		return err
	}
	holders := map[card.Card]*Player{}
	for i := range a.Players {
		p := &a.Players[i]
		if p.Draws == 0 {
			continue
		}
		p.Cards, cards = cards[:p.Draws:p.Draws], cards[p.Draws:]
		for _, c := range p.Cards {
			holders[c] = p
		}
		if best := order[slices.IndexFunc(order, p.Cards.Set().Has)]; best != p.Best() {
			p.BestCard = best
		}
	}
	left := a.Raced
	for _, c := range order {
		if p := holders[c]; p != nil && left > 0 && p.wins() < limit {
			p.win()
			left--
		}
	}
	return nil
}

func (p *Player) win() {
	if p.Won {
		p.Extra++
	}
	p.Won = true
}

// cards returns the n cards of the race, typed in or off the deck.
func (s *Setup) cards(n int) (card.List, error) {
	switch {
	case len(s.Lots) > 0:
		return nil, setupError("this race is dealt with %d cards, not drawn by lot", n)
	case len(s.Cards) == 0:
		deck := s.deck()
		if deck.Len() < n {
			return nil, setupError("the race needs %d cards, and the deck has %d", n, deck.Len())
		}
		return deck.Cards()[:n], nil
	case len(s.Cards) != n:
		return nil, setupError("the race needs %d cards, not %d", n, len(s.Cards))
	case slices.Contains(s.Cards, card.Unknown):
		return nil, setupError("the cards of a race are dealt face up, so none can be unknown")
	}
	if err := s.Cards.Validate(); err != nil {
		return nil, setupError("%v", err)
	}
	return slices.Clone(s.Cards), nil
}

func (s *Setup) deck() card.Deck {
	if s.Deck.Len() == 0 {
		return card.Shuffled()
	}
	return s.Deck
}
