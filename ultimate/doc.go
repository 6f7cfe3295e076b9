// Package ultimate deals Ultimate Texas Hold'em, the game against the bank,
// and works out its exact mathematics.
//
// # A round
//
// [New] takes each player's [Bets], and the [Round] then says what it is
// [Round.Waiting] for:
//
//	for round.Waiting() != table.WaitNothing {
//		if round.Waiting() == table.WaitCards {
//			err = round.Deal()
//		} else {
//			err = round.Act(round.Turn(), choose(round.View(round.Turn())))
//		}
//	}
//
// Its [Result] lists every bet with what became of it and the article that
// says so. A round holds no bankroll: the caller applies each seat's Net.
// At a real table, set [Setup.Typed] and name the cards as they are seen.
//
// # The floor
//
// [Round.Report] rules on an exposed card or a wrong count, and [Round.PutOut]
// on a Play bet of any size at any time. [Explain] words a ruling and its articles.
//
// # The jackpot
//
// A [Jackpot] is a value. It goes into a round's setup and comes out of its
// result, with a [Transfer] for every unit that moved.
//
// # The mathematics
//
// A [Solver] values every choice in a [Spot], analyses the whole game and
// writes a [StrategyCard], for any [BlindTable].
// [TripsTable.HouseEdge], [SideBet.HouseEdge] and
// [ProgressiveTable.Analyse] do the side bets. The answers are fractions,
// counted over every deal.
//
// # Secrets
//
// A [View], a [Result] and an [Event] passed through [Conceal] hold no card
// that their viewer may not know. A raw event, a saved round and
// [Round.OpenView] do.
package ultimate
