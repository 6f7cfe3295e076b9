package narrate_test

import (
	"log"
	"os"

	"github.com/croupier/croupier/game/narrate"
	"github.com/croupier/croupier/holdem"
	"github.com/croupier/croupier/table"
)

func Example() {
	narrator := narrate.Narrator{Names: map[table.Seat]string{1: "Ana", 2: "Bo"}}
	hand, err := holdem.New(holdem.Setup{
		Stakes:    table.Stakes{SmallBlind: 5, BigBlind: 10},
		Stacks:    table.Stacks{1: 500, 2: 500},
		Positions: table.Positions{Button: 1},
		Sink:      narrator.Sink(os.Stdout, table.NoSeat), // as an onlooker knows it
	})
	if err != nil {
		log.Fatal(err)
	}
	if err := hand.Deal(); err != nil {
		log.Fatal(err)
	}
	if err := hand.Act(1, table.RaiseTo(30)); err != nil {
		log.Fatal(err)
	}
	// Output:
	// No-limit Hold'em, blinds 5/10, Ana has the button. Stacks: Ana (500), Bo (500).
	// Ana posts the small blind of 5.
	// Bo posts the big blind of 10.
	// Ana raises to 30.
}
