package phh

import "github.com/croupier/croupier/table"

// UnknownStack is a stack that a history gives as inf.
const UnknownStack table.Chips = -1

// History is one hand as a PHH file states it. A list with an entry for each
// player goes clockwise from p1, the first player left of the button or dealer.
type History struct {
	Location Location // where it was read, for errors

	Game  table.Game
	Limit table.Limit

	// Decimals is how many digits of every amount lie after the point: with 2,
	// an amount of 250 is written 2.50.
	Decimals int
	Chip     table.Chips // the smallest chip; zero means 1

	// Antes and Blinds are what is asked, whatever a short stack pays. Heads-up
	// they list p2 first. A negative blind is a late post.
	Antes, Blinds []table.Chips
	// TrimAntes is set if a player short of the ante wins only as much of the
	// others' antes as they paid.
	TrimAntes bool

	BringIn  table.Chips
	SmallBet table.Chips // outside fixed limit, the smallest opening bet
	BigBet   table.Chips

	StartingStacks  []table.Chips
	Actions         []Action
	FinishingStacks []table.Chips // optional
	Players         []string      // optional
	Seats           []int         // optional

	// HouseName is a built-in house, or empty. Swaps names the rules that took
	// the place of its own.
	HouseName string
	Swaps     []string

	// Forced, if set, states the forced bets that Antes, Blinds and BringIn only come close to.
	Forced *Forced
	// Floor is what happened that no action can say, in order.
	Floor []Step
	// Overruled tells the rulings that no longer stand. A replay passes over them.
	Overruled []string

	fields []value // every other key, in order
}

// Forced is a hand's forced bets as the table had them, by seat number.
type Forced struct {
	SmallBlind, BigBlind, Ante, BigBlindAnte table.Chips

	Positions table.Positions
	Posts     []table.Post

	// BringIn, if set, takes the place of the history's own.
	BringIn table.Chips
}
