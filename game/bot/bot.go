// Package bot plays any game plausibly, from a seat's view alone. It is for
// filling seats, simulations and tests, and does not play to win money.
//
// Start with [Bot.Action], which takes a view and returns a legal action.
//
// A bot remembers nothing. Each choice is a pure function of its seed and the
// view, in integer arithmetic, so a hand that is saved and restored plays on
// identically on every platform. A later release may choose differently.
package bot

import (
	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/table"
)

// Bot is a player, and its value is its seed. Different seeds differ in how
// loose and how bold they are. Any value will do.
type Bot uint64

// Action returns the bot's choice for the seat on turn, given that seat's view.
// It is always among the view's legal actions, and zero if there are none.
func (b Bot) Action(view table.View) table.Action {
	switch view.Waiting {
	case table.WaitShow:
		return showOrMuck(&view)
	case table.WaitAction:
		t := turn{View: &view, bot: b}
		t.begin()
		return t.action()
	default:
		return table.Action{}
	}
}

// turn is one betting decision.
type turn struct {
	*table.View
	me   table.SeatView
	owed table.Chips // to call
	// depth is the most that the bot can win or lose against one rival on this street.
	depth table.Chips

	bot       Bot
	looseness int // from 0 to 10
	boldness  int // the percentage of good hands that it bets

	luck    dice
	hasLuck bool
}

func (t *turn) begin() {
	temperament := dice(t.bot)
	t.looseness, t.boldness = temperament.roll(11), 55+temperament.roll(35)
	rivals, mine, depth := t.Live&^t.Turn.Set(), -1, table.Chips(0)
	for i := range t.Seats { // written so that it compiles without branches, which would be hard to predict
		s := &t.Seats[i]
		reach := s.Stack + s.Wager
		if !rivals.Has(s.Seat) {
			reach = 0
		}
		if s.Seat == t.Turn {
			mine = i
		}
		depth = max(depth, reach)
	}
	if mine >= 0 {
		t.me = t.Seats[mine]
	}
	t.depth = min(depth, t.me.Stack+t.me.Wager)
	if t.Legal.Can(table.Call) {
		t.owed = max(t.Legal.Call-t.me.Wager, 0)
	}
}

// roll returns a number from 0 to sides-1. Most decisions need none, so the first makes the dice.
func (t *turn) roll(sides int) int {
	if !t.hasLuck {
		t.luck, t.hasLuck = t.bot.dice(t.View, &t.me), true
	}
	return t.luck.roll(sides)
}

// wish is what a bot would like to do with its cards, if the rules let it.
type wish uint8

const (
	giveUp wish = iota
	stayIn
	attack
)

// wish uses a rule of thumb where there is one, which is quicker than sampling.
func (t *turn) wish() wish {
	game := t.Game.Description()
	own, board := game.Cards()
	usualHigh := game.Pays == table.PaysHigh && game.MustPlay == 0 && game.Lowest == card.Two && game.Order == eval.Order{}
	switch twoCardHigh := usualHigh && own == 2 && board == 5; {
	case game.Pays == table.PaysLow && own == 7 && board == 0 && game.Lowest == card.Two:
		return t.lowWish()
	case len(t.me.Cards) == 0 || t.me.Cards.Set().Len() != len(t.me.Cards): // typed in, and not named
		return stayIn
	case !twoCardHigh:
		return t.sampledWish(game)
	case len(t.Board) == 0:
		return t.preflopWish()
	default:
		return t.postflopWish()
	}
}

func (t *turn) action() table.Action {
	wish, passive := t.wish(), t.Legal.Passive()
	switch {
	case wish == attack && t.Legal.Can(table.Raise):
		return table.RaiseTo(t.raiseSize())
	case wish == giveUp && t.owed > 0 && t.Legal.Can(table.Fold), passive.Move == table.NoMove:
		return table.Action{Move: table.Fold}
	default:
		return passive
	}
}

// weigh turns a hand's worth and the price of playing on, each from 0 to 100,
// into a wish. It bets good hands, raises with better ones, and bluffs small pots.
func (t *turn) weigh(worth, price int) wish {
	const good, lead, unbeatable = 58, 24, 92
	worth += t.looseness/2 + t.roll(9) - 6
	switch {
	case t.owed > 0 && worth < price:
		return giveUp
	case worth >= max(good, min(price+lead, unbeatable)) && t.roll(100) < t.boldness:
		return attack
	case t.owed == 0 && t.Live.Len() <= 3 && t.depth > 4*t.Pot && t.roll(300) < t.boldness:
		return attack
	default:
		return stayIn
	}
}

// odds returns what a call costs, as a percentage of the pot that it makes.
func (t *turn) odds() int { return int(100 * t.owed / max(t.Pot+t.owed, 1)) }

// bets returns an amount in big blinds, or without blinds in small bets, up to a thousand.
func (t *turn) bets(amount table.Chips) int {
	return int(min(amount/max(t.Stakes.BigBlind, t.Stakes.SmallBet, 1), 1000))
}

// short reports whether the stacks are too small for anything but all or nothing.
func (t *turn) short() bool { return t.bets(t.depth) <= 12 }

// raiseSize raises by 40% to 80% of the pot in round figures, and moves all-in
// rather than keep a few chips back.
func (t *turn) raiseSize() table.Chips {
	to := t.ToMatch + (t.Pot+t.owed)*table.Chips(4+t.roll(5))/10
	to = to.RoundUp(max(t.Stakes.SmallBlind, t.Stakes.Chip))
	if len(t.Board) == 0 && t.short() || 2*to >= t.me.Stack+t.me.Wager {
		to = t.Legal.MaxRaise
	}
	return t.Stakes.Nearest(to, t.Legal.RaiseRange)
}

// showOrMuck mucks a hand that is beaten for every share of the pot, unless a side pot may still be its.
func showOrMuck(v *table.View) table.Action {
	fullDeck := v.Game.Description().Lowest == card.Two // or else the house may order hands its own way (D4)
	if v.Legal.Can(table.Muck) && fullDeck && beaten(v) {
		return table.Action{Move: table.Muck}
	}
	return v.Legal.Passive()
}

func beaten(v *table.View) bool {
	rivals := v.Shown & v.Live
	for _, pot := range v.Pots {
		if pot.Eligible.Has(v.Turn) {
			rivals &= pot.Eligible
		}
	}
	board := v.Board.Set()
	for _, ranking := range v.Game.Description().Rankings() {
		mine, best := ranking.Rank(v.Seat(v.Turn).Cards.Set(), board), uint32(0)
		for rival := range rivals.All() {
			best = max(best, ranking.Rank(v.Seat(rival).Cards.Set(), board))
		}
		if mine >= best && (mine != 0 || ranking.Goal != eval.EightOrBetter) {
			return false
		}
	}
	return true
}

// ranks returns a bit for each rank among the cards.
func ranks(cards card.Set) uint16 { return uint16(cards | cards>>16 | cards>>32 | cards>>48) }
