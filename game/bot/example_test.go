package bot_test

import (
	"fmt"
	"log"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/game"
	"github.com/croupier/croupier/game/bot"
	"github.com/croupier/croupier/table"
)

// Three bots play a hand, each from its own view.
func Example() {
	shuffler := card.Seeded(1)
	hand, err := game.Setup{
		Game:   table.Holdem,
		Stakes: table.Stakes{SmallBlind: 5, BigBlind: 10},
		Stacks: table.Stacks{1: 500, 2: 500, 3: 500},
		Deck:   shuffler.Deck(),
	}.Start(nil)
	for err == nil && hand.Waiting() != table.WaitNothing {
		if seat := hand.Turn(); hand.Waiting() == table.WaitCards {
			err = hand.Deal()
		} else {
			err = hand.Act(seat, bot.Bot(seat).Action(hand.View(seat)))
		}
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(hand.Street(), hand.Stacks().Total())
	// Output: over 1500
}
