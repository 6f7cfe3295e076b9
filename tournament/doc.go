// Package tournament runs poker tournaments, from one table to a field of a million.
//
// Start with [New], which makes a [Tournament] from a [Config]. To keep the event on
// disk start with package journal instead, and for a cash game or a single table
// with [NewTable].
//
// # Commands
//
// [Tournament.Apply] takes a [Command] and the caller's time, and either returns the
// [Outcome] or refuses and changes nothing. It never reads a clock, so the same
// commands give the same tournament.
//
// An evening needs few of them: [Register] for each player, [Start], and then
// either [StartHand], [Deal] and [Act] for hands that are dealt here, or [Bust]
// and [Count] if the players deal for themselves. [Tournament.Clock] and
// [Tournament.Standings] say how it is going.
//
// # Proposals
//
// The director stays in charge. Nobody is moved and no chip is raced until they
// say so; [Tournament.Proposal] returns the command that is called for:
//
//	for p := t.Proposal(now); p != nil; p = t.Proposal(now) {
//		apply(p)
//	}
//
// # Simulations
//
// [Tournament.Play] is Apply for the commands of a hand whose events are not wanted,
// and [Tournament.FillView] reuses the caller's view, so that an action allocates
// nothing. [Tournament.PlayHands] lets the caller's goroutines play many tables side
// by side, to the same result on any number of cores.
//
// # Secrets
//
// An [Outcome] holds every card dealt, so send a player only what [Outcome.Conceal]
// makes of it, and [Tournament.View] for their seat.
//
// # When a hand is final
//
// Stacks, eliminations and places follow a hand as soon as it is over. The
// director can still overrule, award a pot or void that hand, and they follow
// again. It becomes final when its table moves on: to the next hand, a race, a
// purchase, or a player leaving or taking the seat of one who bust.
//
// # Money
//
// Prices and prizes are [Money], not chips. A [PrizeTable] pays out the pool
// exactly, [Tournament.Offer] works out deals, and [Tournament.Account] shows every cent.
//
// # One table alone
//
// A [Table] is a whole event at one table, with no entries, clock or prizes. Its
// players are known by their seats, and each hand is played through [Table.Hand].
// It moves the button, carries fines and penalties from hand to hand, races
// chips and places those who bust. Players may sit down and leave between hands,
// so it also serves for a cash game. The server example plays one from JSON.
//
// # The source
//
// tournament.go has the state and Apply; config.go, command.go, outcome.go,
// errors.go, proposal.go and views.go have what goes in and comes out. The other
// files are grouped by their first word:
//
//	entry   registration, names, re-entries, rebuys, the waiting list and flights
//	clock   levels and breaks
//	seat    the tables of the room: the draw, moves and balancing
//	game    which game a table deals next, and where its button is
//	table   one table from hand to hand: chairs, rulings, penalties; the lone Table
//	play    hands and races in the event, time limits, hand-for-hand, results-only tables
//	place   eliminations, ties, standings and their correction
//	money   the ledger and the account, prizes, bounties and deals
//	save    saving, restoring, and the parts that a journal stores
package tournament
