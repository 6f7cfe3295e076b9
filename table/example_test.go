package table_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/holdem"
	"github.com/croupier/croupier/table"
)

// One loop plays a hand of any game. Here everybody checks or calls.
func Example() {
	choose := func(view table.View) table.Action { return view.Legal.Passive() }
	hand, err := holdem.New(holdem.Setup{
		Stakes: table.Stakes{SmallBlind: 50, BigBlind: 100},
		Stacks: table.Stacks{1: 5000, 2: 5000, 3: 5000},
	})
	for err == nil && hand.Waiting() != table.WaitNothing {
		if hand.Waiting() == table.WaitCards {
			err = hand.Deal()
		} else {
			err = hand.Act(hand.Turn(), choose(hand.View(hand.Turn())))
		}
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(hand.View(1).Board), "cards on the board")
	// Output: 5 cards on the board
}

// A server passes each event through Conceal before it sends it to a player.
func ExampleConceal() {
	hole, _ := card.ParseList("As Kd")
	event := table.Dealt{Street: table.Preflop, Seat: 1, Down: hole}
	for _, viewer := range []table.Seat{1, 2} {
		message, err := table.MarshalEvent(table.Conceal(event, viewer))
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(string(message))
	}
	// Output:
	// {"type":"dealt","event":{"street":"preflop","seat":1,"down":"As Kd"}}
	// {"type":"dealt","event":{"street":"preflop","seat":1,"down":"?? ??"}}
}

func ExamplePreviewGesture() {
	hand, err := holdem.New(holdem.Setup{
		Stakes: table.Stakes{SmallBlind: 50, BigBlind: 100},
		Stacks: table.Stacks{1: 5000, 2: 5000, 3: 5000},
	})
	if err == nil {
		err = hand.Deal()
	}
	if err != nil {
		log.Fatal(err)
	}
	ruling, err := table.PreviewGesture(hand, 3, table.Pushes(100, 25, 25))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(ruling.Action, "owing", ruling.Owed, ruling.Articles)
	fmt.Println("still on turn: seat", hand.Turn())
	// Output:
	// raise 200 owing 50 [P4 P10]
	// still on turn: seat 3
}

func ExampleParseSpeech() {
	speech, err := table.ParseSpeech("Je relance à 1 500")
	fmt.Println(speech, err)
	// Output: raise 1500 <nil>
}

// A server answers each player in their own language.
func ExampleRefusedError_Text() {
	hand, err := holdem.New(holdem.Setup{
		Stakes:    table.Stakes{SmallBlind: 50, BigBlind: 100},
		Stacks:    table.Stacks{1: 5000, 2: 5000},
		Positions: table.Positions{Button: 1},
	})
	if err != nil {
		log.Fatal(err)
	}
	if err := hand.Deal(); err != nil {
		log.Fatal(err)
	}
	var refusal *table.RefusedError
	if errors.As(hand.Act(1, table.RaiseTo(150)), &refusal) {
		fmt.Println(refusal.Text(table.English))
		fmt.Println(refusal.Text(table.French))
		fmt.Println(refusal.Seat, refusal.Amount)
	}
	// Output:
	// seat 1 must raise to at least 200, P3
	// le siège 1 doit relancer à 200 au moins (P3)
	// 1 200
}
