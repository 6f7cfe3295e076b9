package ultimate

import (
	"reflect"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
)

// Event is something that has happened in a round: one of this package's types
// from [Started] to [Ended]. A sink gets events whole, secrets included; pass
// each through [Conceal] before a player sees it.
type Event interface {
	// name is the event's "type" in JSON.
	name() string
}

// Sink receives a round's events in order. It must not call the round.
type Sink func(Event)

// Started opens every round.
type Started struct {
	House House       `json:"house"`
	Meter table.Chips `json:"meter,omitzero"` // with this round's contributions
}

// Posted is one player's bets before the deal.
type Posted struct {
	Seat table.Seat `json:"seat"`
	Bets
}

// Dealt is the hole of a player or the [Bank].
type Dealt struct {
	Seat table.Seat `json:"seat"`
	Down card.List  `json:"down"`
}

// BoardDealt is the flop, or the turn and river.
type BoardDealt struct {
	Street table.Street `json:"street"`
	Cards  card.List    `json:"cards"`
}

// Acted is a player's choice.
type Acted struct {
	Street table.Street `json:"street"`
	Seat   table.Seat   `json:"seat"`
	Action Action       `json:"action"`
	Play   table.Chips  `json:"play,omitzero"` // the amount of a bet
}

// Redealt gives a hole anew, after an unknown card in it was named.
type Redealt struct {
	Seat  table.Seat `json:"seat"`
	Cards card.List  `json:"cards"`
}

// Shown is a hole turned face up at the showdown, the [Bank]'s first.
type Shown struct {
	Seat  table.Seat `json:"seat"`
	Cards card.List  `json:"cards"`
}

// Ruled is a ruling of the floor. The events that it causes follow it.
type Ruled struct {
	table.Ruling
}

// Ended closes every round, a misdeal included.
type Ended struct {
	Result
}

func (Started) name() string    { return "started" }
func (Posted) name() string     { return "posted" }
func (Dealt) name() string      { return "dealt" }
func (BoardDealt) name() string { return "board-dealt" }
func (Acted) name() string      { return "acted" }
func (Redealt) name() string    { return "redealt" }
func (Shown) name() string      { return "shown" }
func (Ruled) name() string      { return "ruled" }
func (Ended) name() string      { return "ended" }

// Conceal returns the event as viewer may see it: the bank's down cards and
// other seats' are unknown.
func Conceal(event Event, viewer table.Seat) Event {
	// A method, unlike a type switch, also reaches an event behind a pointer or embedded in another type.
	if secret, ok := event.(interface{ conceal(viewer table.Seat) Event }); ok && !isNilPointer(event) {
		return secret.conceal(viewer)
	}
	return event
}

func isNilPointer(event Event) bool {
	value := reflect.ValueOf(event)
	return value.Kind() == reflect.Pointer && value.IsNil()
}

func (e Dealt) conceal(viewer table.Seat) Event {
	if !maySee(viewer, e.Seat) {
		e.Down = make(card.List, len(e.Down))
	}
	return e
}

func (e Redealt) conceal(viewer table.Seat) Event {
	if !maySee(viewer, e.Seat) {
		e.Cards = make(card.List, len(e.Cards))
	}
	return e
}

// maySee reports whether viewer may look at a hole that lies face down.
func maySee(viewer, seat table.Seat) bool {
	return viewer == seat && seat != Bank
}
