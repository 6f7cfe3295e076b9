// Package naive keeps a second account of a hand, from its events and the
// rulebook alone. It shares no code with the machines and prefers the plain way
// to the fast one, so that floortest can hold each against the other.
package naive

import (
	"fmt"
	"slices"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// Subject is what a [Discrepancy] is about.
type Subject uint8

// The subjects.
const (
	Events Subject = iota
	Chips
	Cards
	Betting
)

// Discrepancy reports an event that cannot follow those before it.
type Discrepancy struct {
	Subject Subject
	Cause   string
}

func discrepancy(subject Subject, format string, args ...any) *Discrepancy {
	return &Discrepancy{subject, fmt.Sprintf(format, args...)}
}

// Hand is what the events so far add up to.
type Hand struct {
	state
	house       rules.House
	playersLeft int
	deck        card.List // from the top, before the deal; nil if the cards are typed in
	rulings     []checkpoint

	// Nobody forgets a card when play backs up, so these lie outside the state.
	seenByAll card.Set
	seenBy    [table.MaxSeats + 1]card.Set
}

// state is the part of a hand that an overruling takes back. Its lists are
// never changed in place, so a copy is independent.
type state struct {
	table.Started
	game   table.Description
	Street table.Street
	Live   table.SeatSet
	Shown  table.SeatSet
	Over   bool
	Void   bool

	ledger
	dealing
	round
	showdown
}

// checkpoint is the state just before a ruling.
type checkpoint struct {
	ruling int
	state  state
}

// Reset forgets everything, ready for a [table.Started] event. The deck is nil
// if the cards are typed in.
func (h *Hand) Reset(house rules.House, playersLeft int, deck card.List) {
	*h = Hand{house: house, playersLeft: playersLeft, deck: deck, rulings: h.rulings[:0]}
}

// Record takes the next event into account.
func (h *Hand) Record(event table.Event) *Discrepancy {
	switch e := event.(type) {
	case table.Started:
		h.state = state{Started: e, game: e.Game.Description(), Live: e.Stacks.Seats(), ledger: ledger{behind: e.Stacks}}
		h.deck = slices.DeleteFunc(slices.Clone(h.deck), func(c card.Card) bool { return c.Rank() < h.game.Lowest })
	case table.Posted:
		return h.post(e)
	case table.Dealt:
		return h.deal(e)
	case table.BoardDealt:
		return h.dealBoard(e)
	case table.Acted:
		return h.act(e)
	case table.Returned:
		return h.giveBack(e)
	case table.Killed:
		return h.kill(e.Seat)
	case table.Shown:
		return h.show(e)
	case table.Exposed:
		h.seenByAll |= e.Cards.Set()
	case table.Redealt:
		return h.hold(e.Seat, e.Cards, e.Up.Set())
	case table.Reshuffled:
		h.reshuffle(e.Muck)
	case table.Ruled:
		h.rule(&e.Ruling)
	case table.Rewound:
		return h.rewind(e.Ruling)
	case table.Awarded:
		return h.award(e)
	case table.Ended:
		return h.end(e)
	}
	return nil
}

// rule notes what a ruling puts beyond the plain rules of betting and dealing.
func (h *Hand) rule(r *table.Ruling) {
	h.rulings = append(h.rulings, checkpoint{r.Number, h.state})
	switch r.Remedy {
	case table.MustRaise, table.NoRaise, table.NoFold:
		h.bound |= r.Seat.Set()
	case table.CorrectBet: // the betting is taken up again, even from the showdown
		h.irregular, h.contenders = true, 0
	case table.LetStand, table.KillAndRefund, table.TurnCardUp:
		h.irregular = true
	case table.AwardPot:
		h.directed = true
	default:
	}
	movesCards := r.Remedy >= table.ReplaceCard
	if movesCards || r.Incident == table.Premature || r.Incident == table.FourCardFlop || r.Incident == table.UnburntFlop {
		h.disturbed = true
	}
}

func (h *Hand) rewind(ruling int) *Discrepancy {
	i := slices.IndexFunc(h.rulings, func(c checkpoint) bool { return c.ruling == ruling })
	if i < 0 {
		return discrepancy(Events, "play backs up to ruling %d, which does not stand", ruling)
	}
	h.state, h.rulings = h.rulings[i].state, h.rulings[:i]
	h.disturbed = true
	return nil
}

func (h *Hand) kill(seat table.Seat) *Discrepancy {
	if !h.Live.Has(seat) {
		return discrepancy(Events, "seat %d gives up a hand that is not live", seat)
	}
	h.Live &^= seat.Set()
	h.deaths++
	h.died[seat] = h.deaths
	return nil
}
