// Package ultimate deals Ultimate Texas Hold'em, the game against the bank,
// and works out its exact mathematics. Use it to run a table, or to learn what
// a pay table is worth and how best to play against it.
//
// Start with [New] to deal a round, or with [NewSolver] for advice and edges.
//
// # A round
//
// A [Setup] holds the [House] and each player's [Bets]. The [Round] then says
// what it is [Round.Waiting] for: cards, which [Round.Deal] gives it, or the
// decision of the player on turn, which [Round.Act] takes.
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
// [TripsTable.HouseEdge] and [ProgressiveTable.Analyse] value the usual side
// bets, and [SideBet.HouseEdge] one of the house's own, such as [BadBeat].
// The answers are fractions, counted over every deal.
//
// # Secrets
//
// A [View], a [Result] and an [Event] passed through [Conceal] hold no card
// that their viewer may not know. A raw event, a saved round and
// [Round.OpenView] do.
package ultimate
