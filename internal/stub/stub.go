// Package stub keeps the cards that are in nobody's hand, alike for a hand with
// its own deck and for one whose cards are typed in.
package stub

import (
	"slices"

	"github.com/croupier/croupier/card"
)

// Stub is the undealt cards, the burns, and the cards put out of play.
type Stub struct {
	// Deck is the stub itself. If the cards are typed in, it is instead every
	// card not yet named, and Unnamed of those have left the real stub.
	Deck    card.Deck `json:"deck"`
	Typed   bool      `json:"typed,omitzero"`
	Unnamed int       `json:"unnamed,omitzero"`

	Burns Pile `json:"burns,omitzero"`
	Burnt bool `json:"burnt,omitzero"` // the next street's burn is already among them

	// Aside keeps its order, so that a shuffle never depends on which hidden cards it holds.
	Aside Discards `json:"aside,omitzero"`

	// Seen is the cards that everybody has seen by accident, wherever they are.
	Seen card.Set `json:"seen,omitzero"`
}

// Len returns the number of undealt cards.
func (s *Stub) Len() int { return s.Deck.Len() - s.Unnamed }

// Draw takes the top card, which is unknown if the cards are typed in.
func (s *Stub) Draw() card.Card {
	if s.Typed {
		s.Unnamed++
		return card.Unknown
	}
	return s.Deck.Draw()
}

// Take takes the card c, and reports whether it could be the next one. A burn
// that nobody has seen could have been any other card, so it gives way.
func (s *Stub) Take(c card.Card) bool {
	if s.Deck.Remove(c) {
		return true
	}
	i := slices.Index(s.Burns.Cards(), c)
	if i < 0 || s.Seen.Has(c) || s.Len() == 0 {
		return false
	}
	s.Burns.Cards()[i] = s.Draw()
	return true
}

// Name says that a card drawn as unknown was c, and reports whether it can be.
func (s *Stub) Name(c card.Card) bool {
	if s.Unnamed == 0 || s.Seen.Has(c) || !s.Deck.Remove(c) {
		return false
	}
	s.Unnamed--
	return true
}

// Upcoming returns the card that comes depth cards after the next street's
// burn, which is itself at a depth of -1. Typed in, it is unknown.
func (s *Stub) Upcoming(depth int) card.Card {
	switch {
	case s.Burnt && depth < 0:
		return s.Burns.Cards()[s.Burns.Len()-1]
	case s.Typed:
		return card.Unknown
	case s.Burnt:
		return s.Deck.Peek(depth)
	}
	return s.Deck.Peek(depth + 1)
}

// Standing returns the cards that were seen too early, and are still to be dealt.
func (s *Stub) Standing() card.Set {
	if s.Seen == 0 {
		return 0
	}
	return s.Seen & s.Deck.Cards().Set() &^ s.Upcoming(-1).Set()
}

// Burn burns the next street's card, unless that is done.
func (s *Stub) Burn() {
	if !s.Burnt && s.Len() > 0 {
		s.Burns.Add(s.Draw())
		s.Burnt = true
	}
}

// BurnCard makes c, which is in no other place, the next street's burn. If
// there already is one, c is set aside.
func (s *Stub) BurnCard(c card.Card) {
	if s.Burnt {
		s.SetAside(c)
		return
	}
	s.Burns.Add(c)
	s.Burnt = true
}

// SetBurnAside puts the burn just made out of play, so that the next street needs another.
func (s *Stub) SetBurnAside() {
	if s.Burnt {
		s.SetAside(s.Burns.removeLast())
		s.Burnt = false
	}
}

// SetAside puts c, which is in no other place, out of play.
func (s *Stub) SetAside(c card.Card) { s.Aside = s.Aside.with(c) }

// Return puts cards that are in no other place back, for a [Stub.Shuffle].
func (s *Stub) Return(cards ...card.Card) {
	for _, c := range cards {
		s.Deck.Put(c)
		if c == card.Unknown {
			s.Unnamed--
		}
	}
}

// ReturnBurns puts the burns back, and whatever was set aside.
func (s *Stub) ReturnBurns() {
	s.Return(s.Burns.Cards()...)
	s.Return(s.Aside.Cards()...)
	s.Burns, s.Burnt, s.Aside = Pile{}, false, ""
}

// Shuffle mixes the stub, after which nobody knows where a seen card lies.
func (s *Stub) Shuffle() {
	for depth := range s.Deck.Len() {
		s.Seen &^= s.Deck.Peek(depth).Set()
	}
	s.Deck.Shuffle()
}

// Pick returns one of cards at random, and leaves the stub in its order.
func (s *Stub) Pick(cards ...card.Card) card.Card {
	undealt := s.Deck.Cards()
	s.refill(cards)
	s.Deck.Shuffle()
	picked := s.Deck.Draw()
	s.refill(undealt)
	return picked
}

func (s *Stub) refill(cards card.List) {
	for s.Deck.Len() > 0 {
		s.Deck.Draw()
	}
	for _, c := range slices.Backward(cards) {
		s.Deck.Put(c)
	}
}

// Spent returns how many cards [Stub.ReturnBurns] would put back.
func (s *Stub) Spent() int { return s.Burns.Len() + len(s.Aside) }
