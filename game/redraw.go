package game

import (
	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/internal/engine"
	"github.com/croupier/croupier/table"
)

// Redraw returns a hand that viewer cannot tell from this one, for a bot that
// searches by playing hands out. Every card that is not in their view is drawn
// afresh: the others' down cards, the burns and the stub. The copy holds nothing of
// the real ones, so it can be given to that player, and the same shuffler gives the
// same copy whatever they were. A nil shuffler is cryptographic.
//
// The draw is even: it infers nothing from the betting. The copy has no sink, deals
// from its own deck even if the cards were typed in, and cannot overrule earlier rulings.
func Redraw(hand table.Hand, viewer table.Seat, shuffler *card.Shuffler) (table.Hand, error) {
	if hand == nil {
		return nil, engine.BadSetup("there is no hand to redraw")
	}
	if shuffler == nil {
		shuffler = new(card.Shuffler)
	}
	clone := hand.Clone()
	return orNil(clone, engine.MachineOf(clone).Redraw(viewer, shuffler.Deck()))
}
