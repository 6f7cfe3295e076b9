package table

import (
	"reflect"

	"github.com/croupier/croupier/card"
)

// Event is something that has happened in a hand: one of this package's types
// from [Started] to [Ended]. A sink gets events whole, secrets included; pass
// each through [Conceal] before a player sees it.
type Event interface {
	// name is the event's "type" in JSON.
	name() string
}

// Sink receives a hand's events in order. It must not call the hand.
type Sink func(Event)

// Started opens every hand.
type Started struct {
	Game      Game      `json:"game"`
	Stakes    Stakes    `json:"stakes"`
	Positions Positions `json:"positions,omitzero"`
	Stacks    Stacks    `json:"stacks"`
}

// Posted is chips put in without a choice.
type Posted struct {
	Post       // Amount is what was paid
	Due  Chips `json:"due"` // what was asked, which a short stack does not reach
}

// Dealt is one seat's cards for one street.
type Dealt struct {
	Street Street    `json:"street"`
	Seat   Seat      `json:"seat"`
	Down   card.List `json:"down,omitempty"`
	Up     card.List `json:"up,omitempty"`
}

// BoardDealt is one street's community cards.
type BoardDealt struct {
	Street Street    `json:"street"`
	Cards  card.List `json:"cards"`
	Redraw bool      `json:"redraw,omitzero"` // they replace those already dealt for this street
}

// Acted is a strict action, whether taken or ruled. Its move is never AllIn.
type Acted struct {
	Street  Street `json:"street"`
	Seat    Seat   `json:"seat"`
	Action  Action `json:"action"`
	Opening bool   `json:"opening,omitzero"` // a Raise here is the street's first bet
	AllIn   bool   `json:"allIn,omitzero"`
}

// Returned is chips taken back from a wager.
type Returned struct {
	Seat   Seat  `json:"seat"`
	Amount Chips `json:"amount"`
}

// Removed is chips taken from a stack and out of play. If the hand is over, its
// [Awarded] and [Ended] events come again.
type Removed struct {
	Seat   Seat  `json:"seat"`
	Amount Chips `json:"amount"`
}

// Shown is a live hand turned face up, by choice or by rule. It comes again
// when cards in it are dealt or named later.
type Shown struct {
	Seat  Seat      `json:"seat"`
	Cards card.List `json:"cards"`
}

// Killed is a hand that died other than by a fold or a muck in turn.
type Killed struct {
	Seat Seat `json:"seat"`
}

// Exposed is cards that everybody has seen out of the ordinary course.
type Exposed struct {
	Seat  Seat      `json:"seat,omitzero"` // whose they were, unless the stub's
	Cards card.List `json:"cards"`
}

// Redealt gives a seat's cards anew, after one was replaced, moved or named.
type Redealt struct {
	Seat  Seat      `json:"seat"`
	Cards card.List `json:"cards"`        // all of them, in order
	Up    card.List `json:"up,omitempty"` // those among them that everybody sees
}

// Reshuffled is a shuffle of the stub in mid-hand.
type Reshuffled struct {
	Muck SeatSet `json:"muck,omitzero"` // the dead hands that went into it, and may be dealt again
}

// Ruled comes before the events that carry the ruling out.
type Ruled struct {
	Ruling Ruling `json:"ruling"`
}

// Rewound says that play has backed up to overrule a ruling: its [Ruled] event,
// and every event since, no longer stand.
type Rewound struct {
	Ruling int `json:"ruling"`
}

// Awarded is a pot paid out. If the director awards a pot after the hand has
// ended, every Awarded and the [Ended] come again, and replace the earlier ones.
type Awarded struct {
	Number int `json:"number"` // 1 is the main pot
	Pot
}

// Ended closes every hand.
type Ended struct {
	Misdeal bool   `json:"misdeal,omitzero"`
	Stacks  Stacks `json:"stacks"`
}

func (Started) name() string    { return "started" }
func (Posted) name() string     { return "posted" }
func (Dealt) name() string      { return "dealt" }
func (BoardDealt) name() string { return "board-dealt" }
func (Acted) name() string      { return "acted" }
func (Returned) name() string   { return "returned" }
func (Removed) name() string    { return "removed" }
func (Shown) name() string      { return "shown" }
func (Killed) name() string     { return "killed" }
func (Exposed) name() string    { return "exposed" }
func (Redealt) name() string    { return "redealt" }
func (Reshuffled) name() string { return "reshuffled" }
func (Ruled) name() string      { return "ruled" }
func (Rewound) name() string    { return "rewound" }
func (Awarded) name() string    { return "awarded" }
func (Ended) name() string      { return "ended" }

// Conceal returns the event as viewer may see it: other seats' down cards are
// unknown. Any number that is no player's seat is a spectator's.
func Conceal(event Event, viewer Seat) Event {
	// A method, unlike a type switch, also reaches an event behind a pointer or embedded in another type.
	if secret, ok := event.(interface{ conceal(viewer Seat) Event }); ok && !isNilPointer(event) {
		return secret.conceal(viewer)
	}
	return event
}

func isNilPointer(event Event) bool {
	value := reflect.ValueOf(event)
	return value.Kind() == reflect.Pointer && value.IsNil()
}

func (e Dealt) conceal(viewer Seat) Event {
	if e.Seat != viewer && len(e.Down) > 0 {
		e.Down = make(card.List, len(e.Down))
	}
	return e
}

func (e Redealt) conceal(viewer Seat) Event {
	if e.Seat != viewer {
		visible := make(card.List, len(e.Cards))
		for i, c := range e.Cards {
			if e.Up.Set().Has(c) {
				visible[i] = c
			}
		}
		e.Cards = visible
	}
	return e
}
