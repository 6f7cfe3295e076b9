// Package chiprace takes the smallest chip out of play at one table.
//
// Start with [Run], which does the whole race and returns an [Account] of it:
//
//	account, err := chiprace.Run(chiprace.Setup{
//		Old: 25, New: 100,
//		Stacks: table.Stacks{1: 1075, 2: 1050, 3: 25},
//		…
//	})
//
// Each player's small chips are changed for larger ones, and they are dealt a card
// for each odd chip left over. The odd chips are pooled and changed too, and those
// new chips go to the best cards, one to a player at most. Nobody is raced out.
//
// Run changes nothing that it is given: take the new stacks from [Account.Stacks].
//
// # Houses
//
// The house says who gets cards ([rules.RaceDealRule]), how they rank
// ([rules.RaceOrderRule]), how many chips one player may win ([rules.RaceLimitRule]),
// how the odd total is rounded ([rules.RaceRoundingRule]) and where a rescued
// player's chip comes from ([rules.RaceRescueRule]). With [rules.ColourUp] no cards
// are dealt, and every player's odd chips round up. So a race can add chips to
// play or remove some, and [Account.Change] says how many.
//
// # Real cards
//
// [Plan] says how many cards each seat is due. Deal them, and give them to Run
// as [Setup].Cards.
//
// # More than 52 cards
//
// Two decks would tie, and reshuffling one would favour some seats. So such a
// race is drawn by lot. The cards due are numbered from seat 1, and each new
// chip goes to the owner of a number drawn evenly from those that can still
// win. Every outcome has the odds that one large deck would give it.
package chiprace
