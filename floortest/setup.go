package floortest

import (
	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/floortest/script"
	"github.com/croupier/croupier/holdem"
	"github.com/croupier/croupier/razz"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// Setup describes a hand of either game. Its other fields are those of
// [holdem.Setup] and [razz.Setup].
type Setup struct {
	Game           table.Game
	House          rules.House
	Stakes         table.Stakes
	Stacks         table.Stacks
	Positions      table.Positions // Razz has none
	Posts          []table.Post
	Away, Standing table.SeatSet
	PlayersLeft    int
	Deck           card.Deck
	Typed          bool
}

// Start begins the hand, and sends its events to sink, which may be nil.
func (s Setup) Start(sink table.Sink) (table.Hand, error) { return script.Setup(s).Start(sink) }

// restore returns a hand that is only usable if the error is nil.
func (s Setup) restore(saved []byte) (table.Hand, error) {
	if s.Game == table.Razz {
		return razz.Restore(s.House, saved)
	}
	return holdem.Restore(s.House, saved)
}
