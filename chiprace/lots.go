package chiprace

import (
	"slices"

	"github.com/croupier/croupier/card"
)

// numberLots numbers the draws from seat 1, if one deck has too few cards for them.
func (a *Account) numberLots() {
	if a.ByLot = a.Draws() > card.DeckSize; !a.ByLot {
		return
	}
	next := int64(1)
	for i := range a.Players {
		if p := &a.Players[i]; p.Draws > 0 {
			p.FirstLot, next = next, next+p.Draws
		}
	}
}

// drawLots gives each chip to the holder of a lot drawn among those that can
// still win. That gives the odds of a deck with enough different cards.
func (a *Account) drawLots(setup *Setup, limit int) error {
	if len(setup.Cards) > 0 {
		return setupError("this race needs %d cards, more than a deck holds, so it is drawn by lot", a.Draws())
	}
	if len(setup.Lots) > 0 {
		return a.awardLots(setup.Lots, limit)
	}
	deck := setup.deck()
	if deck.Len() != card.DeckSize {
		return setupError("a race by lot needs a full deck, not %d cards", deck.Len())
	}
	for range a.Raced {
		var open int64
		for _, p := range a.Players {
			open += p.openLots(limit)
		}
		nth := cutBelow(&deck, open)
		for i := range a.Players {
			p := &a.Players[i]
			if nth < p.openLots(limit) {
				p.winLot(p.nthOpenLot(nth))
				break
			}
			nth -= p.openLots(limit)
		}
	}
	return nil
}

// openLots returns how many of the player's lots can still win.
func (p Player) openLots(limit int) int64 {
	if p.wins() >= limit {
		return 0
	}
	return p.Draws - int64(p.wins())
}

// nthOpenLot counts from zero through the player's lots that have not won.
func (p Player) nthOpenLot(n int64) int64 {
	lot := p.FirstLot + n
	for _, won := range p.winningLots() {
		if won <= lot {
			lot++
		}
	}
	return lot
}

// winningLots returns the lots that have won for the player, lowest first.
func (p Player) winningLots() []int64 {
	if !p.Won {
		return nil
	}
	return slices.Sorted(slices.Values(append([]int64{p.Lot}, p.ExtraLots...)))
}

func (p *Player) winLot(lot int64) {
	if p.Won {
		p.ExtraLots = append(p.ExtraLots, lot)
	} else {
		p.Lot = lot
	}
	p.win()
}

// awardLots follows numbers drawn at the table, passing over those that can no longer win.
func (a *Account) awardLots(lots []int64, limit int) error {
	left := a.Raced
	for _, lot := range lots {
		holder := slices.IndexFunc(a.Players, func(p Player) bool { return lot >= p.FirstLot && lot < p.FirstLot+p.Draws })
		switch {
		case holder < 0:
			return setupError("there is no lot %d: they run from 1 to %d", lot, a.Draws())
		case left == 0:
			return setupError("lot %d is one too many: the %d chips are already won", lot, a.Raced)
		case a.Players[holder].openLots(limit) > 0 && !slices.Contains(a.Players[holder].winningLots(), lot):
			a.Players[holder].winLot(lot)
			left--
		}
	}
	if left > 0 {
		return setupError("the lots give out %d of the %d chips: draw more", a.Raced-left, a.Raced)
	}
	return nil
}

// cutBelow returns an even draw from 0 to n-1. Each cut of the reshuffled deck
// is a digit in base 52, and a number in the uneven remainder is cut again.
func cutBelow(deck *card.Deck, n int64) int64 {
	const ranks = int64(card.Ace) + 1
	for {
		number, span := int64(0), int64(1)
		for ; span < n; span *= card.DeckSize {
			deck.Shuffle()
			cut := deck.Peek(0)
			number = number*card.DeckSize + int64(cut.Suit())*ranks + int64(cut.Rank())
		}
		if number < span-span%n {
			return number % n
		}
	}
}
