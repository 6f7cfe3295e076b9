package floortest

import (
	"fmt"

	"github.com/croupier/croupier/game/bot"
	"github.com/croupier/croupier/table"
)

// Bot is a plausible player of any game, and its value is its seed. It
// remembers nothing: each choice is a pure function of the seed and the view.
type Bot uint64

// Action returns the bot's choice for the seat on turn, given that seat's
// view. It is always legal, and zero if nobody is to act or show.
func (b Bot) Action(view table.View) table.Action { return bot.Bot(b).Action(view) }

// Gesture returns that choice as a careless player might make it: a string bet,
// a splash, one big chip or a short raise. It reports true for at most one in
// every oneIn calls and raises.
func (b Bot) Gesture(view table.View, oneIn int) (table.Gesture, bool) {
	return bot.Bot(b).Gesture(view, oneIn)
}

// Play deals the hand from its own deck and plays every seat, each from its own
// view, until the hand is over.
func (b Bot) Play(hand table.Hand) error {
	for hand.Waiting() != table.WaitNothing {
		var err error
		if seat := hand.Turn(); hand.Waiting() == table.WaitCards {
			err = hand.Deal()
		} else {
			err = hand.Act(seat, (b + Bot(seat)).Action(hand.View(seat)))
		}
		if err != nil {
			return fmt.Errorf("the bots cannot play on: %w", err)
		}
	}
	return nil
}
