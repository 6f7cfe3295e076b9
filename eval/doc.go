// Package eval ranks poker hands: high as in Hold'em and stud, ace-to-five low
// as in Razz, and those of Omaha, hi-lo and short deck.
//
// Start with [High] and [Low], which turn a [card.Set] into a number. In both,
// the greater number wins and equal numbers split the pot:
//
//	aces, hearts := eval.High(board|cards("As Ac")), eval.High(board|cards("Kh 3h"))
//	fmt.Println(aces > hearts)
//
// Six or seven cards rank exactly as their best five. Fewer than five rank by
// their pairs and then their cards, never as a straight or a flush, which is
// how Razz boards are compared. Between hands of unequal size a missing card
// counts as lower than any card.
//
// Neither call allocates or checks its input, and both are safe for concurrent
// use. A rank's number may change between versions, so store the cards instead.
//
// # Naming a hand
//
// A rank knows its [Category], and names itself in English and in French.
// [BestHigh] and [BestLow] return the five cards that play, and [DescribeHigh]
// and [DescribeLow] return all of this at once. These four refuse a hand of
// more than seven cards.
//
// # Other games
//
// [OmahaHigh] and [OmahaLow] play exactly two hole cards, without trying each
// combination. [EightLow] ranks the low half of stud hi-lo, and [ShortDeck] and
// [ShortDeckTripsHigh] the 36-card game. They too never allocate or panic.
//
// A [Ranking] describes the hands of any of these games, or of your own. It
// calls these functions where it can, and its Best and Describe methods give the
// five cards that play and the hand's name.
//
// # Many hands
//
// [HighBatch] and [LowBatch] rank a slice of hands with AVX-512, AVX2 or SSE4.1,
// the best that the CPU has, and in plain Go elsewhere or under the purego build
// tag. Every path gives the same ranks. For the chances of one hand against
// another, see [github.com/croupier/croupier/eval/equity].
package eval
