// Package card has playing cards, sets of them, and decks to deal them from.
//
// Start with [ParseSet] to name some cards, or with [Shuffled] for a deck.
//
// # Cards
//
// A [Card] is one byte. Its zero value, [Unknown], is a card that was dealt but
// not seen. A [List] keeps cards in order and may hold unknown ones. A [Set] is
// a 64-bit mask of known cards, which is what the evaluator takes; sets join
// with |.
//
// [Parse], [ParseList] and [ParseSet] read what people type: "As", "AS", "10s",
// "A♠" and the French "Rs", run together or split by spaces or commas. They
// refuse a card that is named twice. String methods print English ranks, and
// French methods French ones.
//
// # Decks
//
// [Shuffled] returns a [Deck] in a cryptographically random order, with every
// order equally likely. For a repeatable stream of decks use [Seeded], and for
// a chosen order [Deck.Stack].
//
// Decks and shufflers are flat values that carry their own randomness. A copy
// deals and reshuffles exactly as the original does, which is what lets a hand
// be cloned or restored. So never copy a [Shuffler] to serve two tables: use
// [Shuffler.Split]. Neither type is safe for concurrent use.
package card
