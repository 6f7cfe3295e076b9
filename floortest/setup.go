package floortest

import (
	"github.com/croupier/croupier/game"
	"github.com/croupier/croupier/table"
)

// Setup describes a hand of any game. It has the fields of [game.Setup].
type Setup game.Setup

// Start begins the hand, and sends its events to sink, which may be nil.
func (s Setup) Start(sink table.Sink) (table.Hand, error) { return game.Setup(s).Start(sink) }
