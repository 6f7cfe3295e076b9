package table_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/holdem"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// This is what a client sends for "raise", with 100 and 25, and then 500 more.
func ExampleGesture() {
	gesture := table.Says(table.WordRaise, 0).Then(table.Pushes(100, 25)).Then(table.Pushes(500))
	message, err := json.Marshal(gesture)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s\n", message)
	// Output: {"motions":[{"says":{"word":"raise"}},{"chips":[100,25]},{"chips":[500]}]}
}

// A refusal is the player's mistake and changes nothing, so tell them and wait for another action.
func ExampleRefusedError() {
	house := rules.Partouche()
	hand, err := holdem.New(holdem.Setup{
		House:  house,
		Stakes: table.Stakes{SmallBlind: 50, BigBlind: 100},
		Stacks: table.Stacks{1: 5000, 2: 5000, 3: 5000},
	})
	if err == nil {
		err = hand.Deal()
	}
	if err != nil {
		log.Fatal(err)
	}
	var refused *table.RefusedError
	if errors.As(hand.Act(3, table.RaiseTo(150)), &refused) && refused.Kind == table.Illegal {
		fmt.Println(refused.Cause)
		if article, ok := house.Article(refused.Article); ok {
			fmt.Println(article.Text(table.French))
		}
	}
	// Output:
	// seat 3 must raise to at least 200
	// Il faut au moins doubler la mise pour relancer.
}

// Where a hand is worth only what is announced (A6), the passive action announces
// whatever they hold, so a program need not name it.
func ExampleLegal_Passive() {
	deck := card.Shuffled()
	top, _ := card.ParseList("2c Ah 2d Kd 3s 2h 8s 9c 4s Jd 5s 7h")
	if err := deck.Stack(top...); err != nil {
		log.Fatal(err)
	}
	hand, err := holdem.New(holdem.Setup{
		House:  rules.AEMB(),
		Stakes: table.Stakes{SmallBlind: 10, BigBlind: 20},
		Stacks: table.Stacks{1: 500, 2: 500},
		Deck:   deck,
	})
	for err == nil && hand.Waiting() != table.WaitNothing {
		if hand.Waiting() == table.WaitCards {
			err = hand.Deal()
			continue
		}
		seat, action := hand.Turn(), hand.Legal().Passive()
		if hand.Waiting() == table.WaitShow {
			fmt.Printf("seat %d: %v\n", seat, action)
		}
		err = hand.Act(seat, action)
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("seat 1 has", hand.Stacks()[1])
	// Output:
	// seat 1: announces
	// seat 1: show
	// seat 2: announces
	// seat 2: show
	// seat 1 has 520
}
