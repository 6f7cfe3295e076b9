package razz

import (
	"github.com/croupier/croupier/internal/engine"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// Hand is one hand of Razz, and a [table.Hand]. It is a flat value: a copy is
// a clone that shares only the sink. The zero Hand refuses everything until [Hand.Reset].
type Hand struct {
	hand
}

// hand gives Hand the methods that every game shares. [table.Hand] describes them.
type hand = engine.Hand

func (h *Hand) machine() *engine.Machine { return engine.Inside(&h.hand) }

var _ table.Hand = (*Hand)(nil)

// Restore returns the hand that Save wrote, with no sink. It refuses, with a
// [*table.RestoreError], another house than the hand's and an impossible state.
func Restore(house rules.House, saved []byte) (*Hand, error) {
	h := new(Hand)
	if err := h.machine().Restore(usual, house, saved); err != nil {
		return nil, err
	}
	return h, nil
}

// Clone returns an independent *Hand with the same cards to come, and no sink.
func (h *Hand) Clone() table.Hand {
	clone := *h
	clone.Listen(nil)
	return &clone
}

// CloneUnder is [Hand.Clone] with another house to rule from here on: a way to
// ask what that house would have done.
func (h *Hand) CloneUnder(house rules.House) (*Hand, error) {
	clone := *h
	if err := clone.machine().Adopt(house); err != nil {
		return nil, err
	}
	return &clone, nil
}
