package phh

import (
	"slices"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/internal/engine"
	"github.com/croupier/croupier/table"
)

// standIn names the upcards that a history leaves unknown, since the engine must
// know them. It takes cards that the player shows later, or else spare ones.
func (r *replayer) standIn(seat table.Seat, up card.List) {
	for i, c := range up {
		if c.Known() {
			continue
		}
		shown, spare, canWin := r.unplaced(seat)
		switch {
		case shown != 0:
			up[i] = shown.List()[0]
		case spare != 0 && !canWin:
			up[i] = spare.List()[0]
			r.madeUp |= up[i].Set()
		}
		r.standIns, r.out = r.standIns|up[i].Set(), r.out|up[i].Set()
	}
}

// unplaced returns the cards that seat shows but is never dealt, and those that
// the history never names. canWin is set if a made-up card could decide a pot.
func (r *replayer) unplaced(seat table.Seat) (shown, spare card.Set, canWin bool) {
	var dealt card.Set
	var held card.List
	spare, canWin = r.Game.Description().Deck()&^r.standIns, true
	for _, a := range r.Actions {
		spare &^= a.Cards.Set()
		if a.Verb.deals() {
			dealt |= a.Cards.Set()
		}
		switch {
		case r.seatOf(a) != seat:
		case a.Verb == DealHole:
			held = append(held, a.Cards...)
		case a.Verb == Show:
			shown |= a.Cards.Set()
		case a.Verb == Fold || a.Verb == Muck:
			canWin = false
		}
	}
	return shown &^ dealt &^ r.standIns, spare, canWin && (held[0].Known() || shown != 0)
}

// hideStandIns returns a sink for which the upcards stay as unknown as they are in the history.
func (r *replayer) hideStandIns(sink table.Sink) table.Sink {
	hide := func(cards card.List, hidden card.Set) card.List {
		cards = slices.Clone(cards)
		for i, c := range cards {
			if hidden.Has(c) {
				cards[i] = card.Unknown
			}
		}
		return cards
	}
	return func(event table.Event) {
		switch e := event.(type) {
		case table.Dealt:
			e.Up = hide(e.Up, r.standIns)
			event = e
		case table.Shown:
			e.Cards = hide(e.Cards, r.madeUp)
			event = e
		}
		sink(event)
	}
}

// leadByHistory lets seat open the round if an unknown upcard may be the reason.
func (r *replayer) leadByHistory(seat table.Seat) error {
	if r.standIns == 0 || r.acted != 0 || r.hand.Waiting() != table.WaitAction {
		return nil
	}
	view := r.hand.View(table.NoSeat)
	deciding := view.Seat(seat).Up | view.Seat(view.Turn).Up
	for allIn := range view.AllIn.All() { // whose lead passes to the next player
		deciding |= view.Seat(allIn).Up
	}
	if deciding&r.standIns == 0 {
		return nil
	}
	return engine.MachineOf(r.hand).Lead(seat)
}
