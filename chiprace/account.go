package chiprace

import (
	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
)

// Account is all that happened in a race. It holds no secret.
type Account struct {
	Old table.Chips `json:"old"`
	New table.Chips `json:"new"`

	Players []Player `json:"players"` // everyone with chips, from seat 1

	OddTotal table.Chips `json:"oddTotal"`       // the value of all the odd chips, which leave play
	Pool     int         `json:"pool"`           // the new chips that they round to
	Added    int         `json:"added,omitzero"` // new chips beyond the pool, for players rescued or rounded up
	Raced    int         `json:"raced"`          // the pool, less the chips given out before the draw

	// ByLot is set if the race needed more than 52 cards, and so was drawn by lot.
	ByLot bool `json:"byLot,omitzero"`

	// Change is the value that entered play, or below zero the value that left it.
	Change   table.Chips     `json:"change"`
	Articles []table.Article `json:"articles"`
}

// Player is one seat's part in a race.
type Player struct {
	Seat   table.Seat  `json:"seat"`
	Before table.Chips `json:"before"`
	After  table.Chips `json:"after"`

	ChangedUp int64 `json:"changedUp,omitzero"` // new chips bought at par, if the old ones were counted
	Odd       int64 `json:"odd,omitzero"`       // old chips left over
	Draws     int64 `json:"draws,omitzero"`     // cards or lots: none for a player who is served before the draw

	Cards    card.List `json:"cards,omitempty"`   // as drawn, in order
	FirstLot int64     `json:"firstLot,omitzero"` // in a race by lot, the player's numbers run from this one
	Lot      int64     `json:"lot,omitzero"`      // and this is the one that won

	Won     bool `json:"won,omitzero"`     // won a chip in the draw
	Rescued bool `json:"rescued,omitzero"` // was given a chip, so as not to be raced out

	// The rest stay zero in the built-in houses.
	RoundedUp bool      `json:"roundedUp,omitzero"`  // was given a chip in place of cards
	Extra     int       `json:"extra,omitzero"`      // chips won beyond the first
	ExtraLots []int64   `json:"extraLots,omitempty"` // in a race by lot, the numbers that won those
	BestCard  card.Card `json:"bestCard,omitzero"`   // set if the best of Cards is not the highest: see [Player.Best]
}

// wins returns how many chips the player won in the draw.
func (p Player) wins() int {
	if p.Won {
		return 1 + p.Extra
	}
	return 0
}

// Best returns the player's best card by the house's order, or [card.Unknown] if they drew none.
func (p Player) Best() card.Card {
	if p.BestCard.Known() {
		return p.BestCard
	}
	for best := range p.Cards.Set().Cards() {
		return best
	}
	return card.Unknown
}

// Stacks returns the stacks after the race.
func (a Account) Stacks() table.Stacks {
	var stacks table.Stacks
	for _, p := range a.Players {
		if p.Seat.Valid() {
			stacks[p.Seat] = p.After
		}
	}
	return stacks
}

// Draws returns how many cards are dealt, or how many lots are drawn from.
func (a Account) Draws() int64 {
	var draws int64
	for _, p := range a.Players {
		draws += p.Draws
	}
	return draws
}
