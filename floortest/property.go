package floortest

import (
	"fmt"
	"strings"

	"github.com/croupier/croupier/floortest/internal/naive"
	"github.com/croupier/croupier/table"
)

// Property names something that every house must keep true. The manual's
// docs/floortest.md says what each covers.
type Property string

// The properties.
const (
	SoundRules     Property = "no rule is faulty"
	NoPanic        Property = "nothing panics"
	ChipsConserved Property = "chips are conserved"
	EventsComplete Property = "the events tell the whole hand"
	HandsEnd       Property = "every hand ends"
	LegalActions   Property = "exactly the legal actions are taken"
	CleanRefusals  Property = "a refused call changes nothing"
	FairPayouts    Property = "pots go to their winners"
	CardsDistinct  Property = "every card is dealt once, in order"
	SecretsKept    Property = "hidden cards stay hidden"
	SoundRulings   Property = "a ruling has grounds, and is carried out"
	CopiesAgree    Property = "copies of a hand play alike"
	BlindsMove     Property = "the big blind moves on"
)

// PropertyError is a broken property, and the shortest way found to break it.
type PropertyError struct {
	Property Property
	Cause    string
	// Script is a table script that fails under [RunScript] with the same house.
	// It is empty for a fault in the blinds of an event, which one table cannot show.
	Script string
}

func (e *PropertyError) Error() string {
	return strings.TrimSpace(fmt.Sprintf("not true that %s: %s\n\n%s", e.Property, e.Cause, e.Script))
}

// breach is a broken property, as a check finds it.
type breach struct {
	property Property
	cause    string
}

func broken(property Property, format string, args ...any) *breach {
	return &breach{property, fmt.Sprintf(format, args...)}
}

func breachOf(d *naive.Discrepancy) *breach {
	properties := [...]Property{
		naive.Events: EventsComplete, naive.Chips: ChipsConserved, naive.Cards: CardsDistinct, naive.Betting: LegalActions,
	}
	return &breach{properties[d.Subject], d.Cause}
}

func spellOffer(l table.Legal) string {
	if l.Moves == 0 {
		return "nothing"
	}
	text := fmt.Sprintf("seat %d %v", l.Seat, l.Moves)
	if l.Call != 0 {
		text += fmt.Sprintf(", a call of %d", l.Call)
	}
	if l.MaxRaise != 0 {
		text += fmt.Sprintf(", a raise to between %d and %d", l.MinRaise, l.MaxRaise)
	}
	return text
}

func firstBreach(breaches ...*breach) *breach {
	for _, b := range breaches {
		if b != nil {
			return b
		}
	}
	return nil
}
