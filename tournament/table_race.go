package tournament

import (
	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/chiprace"
	"github.com/croupier/croupier/table"
)

// RaceCards says where the cards of a chip race come from. The zero RaceCards is the
// table's own shuffle. At most one field is set.
type RaceCards struct {
	Top   card.List `json:"top,omitempty"`   // these come off the shuffled deck first
	Cards card.List `json:"cards,omitempty"` // these were dealt at the table, in order
	Lots  []int64   `json:"lots,omitempty"`  // these were drawn at the table, if 52 cards were too few
}

func (ts *tableState) raceSetup(old, chip table.Chips) chiprace.Setup {
	setup := chiprace.Setup{House: ts.house, Old: old, New: chip, Stacks: ts.stacks()}
	for seat := range ts.occupied().All() {
		if ts.chairs[seat].Presence == Away {
			setup.Away |= seat.Set()
		}
	}
	return setup
}

// race makes the last hand final and races off the old chips, or changes nothing.
func (ts *tableState) race(old, chip table.Chips, draw RaceCards, record *replay) (chiprace.Account, error) {
	if ts.running() {
		return chiprace.Account{}, refuse(HandInPlay, "a hand is being played")
	}
	setup, shuffler := ts.raceSetup(old, chip), ts.shuffler
	setup.Cards, setup.Lots = draw.Cards, draw.Lots
	if typed := len(draw.Cards)+len(draw.Lots) > 0; !typed || len(draw.Top) > 0 {
		var err error
		if setup.Deck, err = (HandCards{Top: draw.Top}).deck(card.All, &shuffler); err != nil {
			return chiprace.Account{}, err
		}
	}
	account, err := record.race(setup)
	if err != nil {
		return chiprace.Account{}, err
	}
	ts.finalize()
	ts.shuffler = shuffler
	for _, player := range account.Players {
		ts.chairs[player.Seat].Stack = player.After
	}
	return account, nil
}
