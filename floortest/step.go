package floortest

import (
	"fmt"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/floortest/script"
	"github.com/croupier/croupier/table"
)

// Call is one of the methods that change a [table.Hand].
type Call uint8

// The calls, each with the fields of [Step] that it reads.
const (
	Deal      Call = iota
	DealCards      // Cards
	Reveal         // Seat and Revealed
	Act            // Seat and Action
	Gesture        // Seat and Gesture
	Report         // Incident
	Decide         // Decision
)

// Step is one call on a hand, as data.
type Step struct {
	Call     Call
	Seat     table.Seat
	Cards    table.Cards
	Revealed card.List
	Action   table.Action
	Gesture  table.Gesture
	Incident table.Incident
	Decision table.Decision
}

// Apply makes the call. The ruling is zero for a call that returns none.
func (s Step) Apply(hand table.Hand) (table.Ruling, error) {
	switch s.Call {
	case Deal:
		return table.Ruling{}, hand.Deal()
	case DealCards:
		return table.Ruling{}, hand.DealCards(s.Cards)
	case Reveal:
		return table.Ruling{}, hand.Reveal(s.Seat, s.Revealed...)
	case Act:
		return table.Ruling{}, hand.Act(s.Seat, s.Action)
	case Gesture:
		return hand.Gesture(s.Seat, s.Gesture)
	case Report:
		return hand.Report(s.Incident)
	case Decide:
		return hand.Decide(s.Decision)
	}
	return table.Ruling{}, fmt.Errorf("there is no call %d", s.Call)
}

// String returns the step as a command of the table script.
func (s Step) String() string {
	switch s.Call {
	case Deal:
		return "deal"
	case DealCards:
		return script.FormatCards(s.Cards)
	case Reveal:
		return script.FormatReveal(s.Seat, s.Revealed)
	case Act:
		return script.FormatAction(s.Seat, s.Action)
	case Gesture:
		return script.FormatGesture(s.Seat, s.Gesture)
	case Report:
		return script.FormatIncident(s.Incident)
	case Decide:
		return script.FormatDecision(s.Decision)
	}
	return fmt.Sprintf("# there is no call %d", s.Call)
}

// irregular reports whether the step goes to the floor.
func (s *Step) irregular() bool { return s.Call >= Gesture }
