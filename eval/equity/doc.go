// Package equity works out each player's share of a pot that is dealt to the
// end with no more betting.
//
// Start with [Holdem]: fill in what is known, and call [Holdem.Compute].
// [ShortDeck], [Omaha], [Stud] and [Razz] work in the same way. In Hold'em and short
// deck a player holds a [Range], which [ParseRange] reads: one hand, any hand, or a
// list such as "QQ+,AKs:0.5". In the others a player holds the cards seen so far,
// which may be none.
//
// # Exact or sampled
//
// By default the answer is exact wherever counting every deal is quick, and is
// otherwise estimated from a million random deals. [Result.Exact] says which,
// and [Share.StdErr] how far an estimate may be off. The choice depends only on
// the question, and an estimate only on the [Options] other than Workers, so
// a call gives the same result on any machine and any number of cores.
//
// In Hold'em, short deck and Razz, deals that must end alike are ranked once and
// weighted: those that differ only by an exchange of suits, and those that
// differ only in suits that can make no flush.
package equity
