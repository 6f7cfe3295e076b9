package engine

import (
	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
)

// Hand is the public face of a [Machine]. A game embeds it to get the methods
// of [table.Hand] that do not depend on the game.
type Hand struct {
	m Machine
}

func (h *Hand) machine() *Machine { return &h.m }

// Inside returns the machine of h. It is a function so that a game's hand does not inherit it.
func Inside(h *Hand) *Machine { return &h.m }

// MachineOf returns the machine of one of this module's hands.
func MachineOf(hand table.Hand) *Machine { return hand.(owner).machine() }

type owner interface{ machine() *Machine }

// Plays reports whether hand is one of this module's, and of that game.
func Plays(hand table.Hand, game table.Game) bool {
	h, ours := hand.(owner)
	return ours && h.machine().variant != nil && h.machine().variant.Played == game
}

// Waiting says what the hand needs next.
func (h *Hand) Waiting() table.Wait { return h.m.Waiting }

// Street is the street being bet or last dealt, or how the hand ended.
func (h *Hand) Street() table.Street { return h.m.Street }

// Turn is the seat that must act, show or have its cards named, or [table.NoSeat].
func (h *Hand) Turn() table.Seat { return h.m.Turn }

// Legal is what the seat on turn may do.
func (h *Hand) Legal() table.Legal { return h.m.Legal() }

// Act takes a strict action for the seat on turn: it is legal, or refused.
func (h *Hand) Act(seat table.Seat, action table.Action) error { return h.m.Act(seat, action) }

// Reveal names cards of seat's that were typed in as unknown, and shows them to nobody.
func (h *Hand) Reveal(seat table.Seat, cards ...card.Card) error { return h.m.Reveal(seat, cards) }

// Gesture has the house rule on what seat did, in or out of turn, and carries the ruling out.
func (h *Hand) Gesture(seat table.Seat, gesture table.Gesture) (table.Ruling, error) {
	return h.m.Gesture(seat, gesture)
}

// Report has the house rule on an incident, and carries the ruling out.
func (h *Hand) Report(incident table.Incident) (table.Ruling, error) { return h.m.Report(incident) }

// Decide carries out the director's decision.
func (h *Hand) Decide(decision table.Decision) (table.Ruling, error) { return h.m.Decide(decision) }

// View returns the hand as viewer may know it. [table.NoSeat] is a spectator.
func (h *Hand) View(viewer table.Seat) table.View { return h.m.View(viewer) }

// FillView is View into the memory that view already has. See [table.Hand].
func (h *Hand) FillView(view *table.View, viewer table.Seat) {
	if view != nil {
		h.m.FillView(view, viewer)
	}
}

// OpenView returns the hand with every player's cards in it. It is never for a player.
func (h *Hand) OpenView() table.View { return h.m.OpenView() }

// Cards returns those of seat's cards that viewer may know, and allocates nothing.
func (h *Hand) Cards(viewer, seat table.Seat) card.Set { return h.m.Visible(viewer, seat) }

// Board returns the community cards.
func (h *Hand) Board() card.Set { return h.m.Board.Set() }

// Pot returns every chip put in, this street's wagers included, until the hand is over.
func (h *Hand) Pot() table.Chips { return h.m.AtStake() }

// Stacks returns the chips behind, which include winnings once the hand is over.
func (h *Hand) Stacks() table.Stacks { return h.m.Stacks }

// Result says who won what. It is refused until the hand is over or void.
func (h *Hand) Result() (table.Result, error) { return h.m.Result() }

// Listen sends the events from now on to sink, or with nil to nobody.
func (h *Hand) Listen(sink table.Sink) { h.m.Listen(sink) }

// Save returns the whole state as JSON, for the game's Restore. It holds every secret, the deck included.
func (h *Hand) Save() ([]byte, error) { return h.m.Save() }
