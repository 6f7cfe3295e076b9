package razz

import (
	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/internal/engine"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// MaxPlayers is the most that a deck can serve.
const MaxPlayers = 8

// Setup describes a hand about to be dealt. Only Stakes and Stacks are needed.
type Setup struct {
	House  rules.House  // zero is [rules.Partouche]
	Stakes table.Stakes // Ante, SmallBet, BigBet, BringIn and Chip; always fixed-limit
	Stacks table.Stacks // the two to eight seats with chips are dealt in

	// Posts are extra antes, and fines carried over.
	Posts []table.Post
	// Away and Standing are the players who are not in their chairs: gone, or
	// within reach. The house rules on them when the deal ends (P17).
	Away, Standing table.SeatSet
	// PlayersLeft counts the whole event, for the cap on raises (C10). It is 0 outside one.
	PlayersLeft int

	Deck  card.Deck // zero is a cryptographic shuffle
	Typed bool      // there is no deck: the caller names the cards with DealCards
	Sink  table.Sink
}

// New starts a hand and takes its antes. The hand then waits for cards.
func New(setup Setup) (*Hand, error) {
	h := new(Hand)
	if err := h.Reset(setup); err != nil {
		return nil, err
	}
	return h, nil
}

// Reset starts a new hand in place of h, as [New] does, and allocates nothing.
// A refused setup leaves h as it was.
func (h *Hand) Reset(setup Setup) error {
	s := engine.Setup{
		House: setup.House, Stakes: setup.Stakes, Stacks: setup.Stacks, Posts: setup.Posts,
		Away: setup.Away, Standing: setup.Standing, PlayersLeft: setup.PlayersLeft,
		Deck: setup.Deck, Typed: setup.Typed, Sink: setup.Sink,
	}
	m := h.machine()
	v := m.NextVariant(usual)
	dealtIn, err := s.Prepare(v)
	if err != nil {
		return err
	}
	antes, err := s.Antes()
	if err != nil {
		return err
	}
	m.Begin(v, &s, dealtIn)
	m.TakeAntes(&s, antes)
	m.TakeFines(&s)
	return nil
}
