// Package holdem deals and referees one hand of Texas Hold'em: two to ten
// seats, in no-limit, pot-limit or fixed limit.
//
// Start with [New], which takes a [Setup] and posts the forced bets. The [Hand]
// then says what it waits for: cards, an action or a show. It has no goroutine,
// clock or output of its own. Its methods are those of [table.Hand], which a hand
// of every game satisfies:
//
//   - [table.Play]: Waiting, Street, Turn, Legal and Act, the strict way to play.
//   - [table.Dealer]: Due, Deal, DealCards and Reveal, for the hand's own deck
//     or for cards typed in at a real table.
//   - [table.Floor]: Gesture, Report and Decide, for whatever is irregular.
//   - View, FillView, OpenView, Cards, Board, Pot, Stacks, Result, Listen, Clone and Save.
//
// Package table shows the loop that plays a hand, and package game starts Omaha,
// short deck and the other games. For a run of hands with a moving button, use the
// Table of package tournament.
//
// # Simulations
//
// With no sink, a hand reused through [Hand.Reset] and played by strict actions
// allocates nothing. Give it a deck from [card.Seeded], choose by Legal, Cards, Board
// and Pot, and read the winnings in Stacks. For a whole view at each turn, use
// FillView, which reuses the caller's memory. View and Result allocate.
package holdem
