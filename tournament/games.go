package tournament

import (
	"github.com/croupier/croupier/holdem"
	"github.com/croupier/croupier/razz"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// handSetup describes a hand of either game. Razz has no use for its positions.
type handSetup = holdem.Setup

// reset begins a hand of the table's game, in the last one's memory if it can.
func (f *tableState) reset(s *handSetup) error {
	if f.game == table.Razz {
		hand := reuse[razz.Hand](f.hand)
		f.hand = hand
		return hand.Reset(razz.Setup{
			House: s.House, Stakes: s.Stakes, Stacks: s.Stacks, Posts: s.Posts, Away: s.Away, Standing: s.Standing,
			PlayersLeft: s.PlayersLeft, Deck: s.Deck, Typed: s.Typed, Sink: s.Sink,
		})
	}
	hand := reuse[holdem.Hand](f.hand)
	f.hand = hand
	return hand.Reset(*s)
}

func reuse[H holdem.Hand | razz.Hand](last table.Hand) *H {
	if hand, ok := any(last).(*H); ok {
		return hand
	}
	return new(H)
}

func restoreHand(house rules.House, game table.Game, saved []byte) (table.Hand, error) {
	if game == table.Razz {
		return razz.Restore(house, saved)
	}
	return holdem.Restore(house, saved)
}

func cloneUnder(hand table.Hand, house rules.House) (table.Hand, error) {
	if hand, ok := hand.(*holdem.Hand); ok {
		return hand.CloneUnder(house)
	}
	return reuse[razz.Hand](hand).CloneUnder(house)
}

// spare holds a hand as it was before a call. A hand is a flat value, so this
// costs a copy and no allocation.
type spare struct {
	holdem holdem.Hand
	razz   razz.Hand
}

func (s *spare) keep(hand table.Hand) {
	switch hand := hand.(type) {
	case *holdem.Hand:
		s.holdem = *hand
	case *razz.Hand:
		s.razz = *hand
	}
}

func (s *spare) putBack(hand table.Hand) {
	switch hand := hand.(type) {
	case *holdem.Hand:
		*hand = s.holdem
	case *razz.Hand:
		*hand = s.razz
	}
}
