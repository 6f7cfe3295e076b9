package holdem_test

import (
	"fmt"
	"log"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/holdem"
	"github.com/croupier/croupier/table"
)

// A simulation reuses one hand, seeds its decks and has no sink. Here seat 1
// bets whenever it has a pair or better, and seat 2 only checks and calls.
func ExampleHand_Reset() {
	shuffler := card.Seeded(1)
	setup := holdem.Setup{
		Stakes: table.Stakes{SmallBlind: 1, BigBlind: 2},
		Stacks: table.Stacks{1: 200, 2: 200},
	}
	var hand holdem.Hand
	var won table.Chips
	for n := range 10_000 {
		setup.Deck = shuffler.Deck()
		setup.Positions.Button = table.Seat(1 + n%2)
		err := hand.Reset(setup)
		for err == nil && hand.Waiting() != table.WaitNothing {
			if hand.Waiting() == table.WaitCards {
				err = hand.Deal()
			} else {
				err = hand.Act(hand.Turn(), betPairs(&hand))
			}
		}
		if err != nil {
			log.Fatal(err)
		}
		won += hand.Stacks()[1] - setup.Stacks[1] // cheaper than Result, which describes the hands
	}
	fmt.Println("betting good hands pays:", won > 0)
	// Output: betting good hands pays: true
}

// betPairs looks at the cards without a view, and so allocates nothing.
func betPairs(hand *holdem.Hand) table.Action {
	legal := hand.Legal()
	if legal.Seat == 1 && legal.Can(table.Raise) && eval.High(hand.Cards(1, 1)|hand.Board()).Category() >= eval.Pair {
		return table.RaiseTo(legal.MinRaise)
	}
	return legal.Passive()
}
