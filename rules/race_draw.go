package rules

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
)

// RaceDealRule says who is dealt cards in a race, and how many.
type RaceDealRule interface {
	Rule
	// RaceCards returns how many cards a player draws for their odd chips, of which
	// perChip would make a new one. That is at most a card for each. A player who
	// draws none is given a new chip outright, out of those being raced for.
	RaceCards(odd, perChip int64) int64
}

// RaceCards asks the house's [RaceDealRule].
func (h House) RaceCards(odd, perChip int64) (int64, error) {
	if odd < 1 || odd >= perChip {
		return 0, fmt.Errorf("cannot race %d odd chips where %d make a new one", odd, perChip)
	}
	n, err := ask(h, TopicRaceDeal, func(r *hooks) int64 { return r.raceDeal.RaceCards(odd, perChip) })
	if err == nil && (n < 0 || n > odd) {
		return 0, faulty(h.Rule(TopicRaceDeal), "deals %d cards for %d odd chips", n, odd)
	}
	return n, err
}

// CardPerOddChip deals a card for each odd chip (P24, TDA24).
type CardPerOddChip struct{}

// Name implements [Rule].
func (CardPerOddChip) Name() string { return "card-per-odd-chip" }

// Articles implements [Rule].
func (CardPerOddChip) Articles() []Article { return articles("P24") }

// RaceCards implements [RaceDealRule].
func (CardPerOddChip) RaceCards(odd, _ int64) int64 { return odd }

// CardPerPlayer deals one card to each player who has odd chips, however many (C13).
type CardPerPlayer struct{}

// Name implements [Rule].
func (CardPerPlayer) Name() string { return "card-per-player" }

// Articles implements [Rule].
func (CardPerPlayer) Articles() []Article {
	return []Article{bookEntry{"C13", "Each player who has odd chips draws one card."}.article()}
}

// RaceCards implements [RaceDealRule].
func (CardPerPlayer) RaceCards(_, _ int64) int64 { return 1 }

// ColourUp deals no cards, and rounds every player's odd chips up to a new chip (C14).
type ColourUp struct{}

// Name implements [Rule].
func (ColourUp) Name() string { return "colour-up" }

// Articles implements [Rule].
func (ColourUp) Articles() []Article {
	return []Article{bookEntry{"C14", "No cards are dealt, and each player's odd chips are rounded up to a new chip."}.article()}
}

// RaceCards implements [RaceDealRule].
func (ColourUp) RaceCards(_, _ int64) int64 { return 0 }

// RaceOrderRule ranks the cards of a race.
type RaceOrderRule interface {
	Rule
	// RaceScore returns what a card is worth. The higher score wins, and no two cards may tie.
	RaceScore(c card.Card) int
}

// RaceOrder asks the house's [RaceOrderRule], and returns the whole deck, best card first.
func (h House) RaceOrder() (card.List, error) {
	deck, scores := card.All.List(), make(map[card.Card]int, card.DeckSize)
	for _, c := range deck {
		score, err := ask(h, TopicRaceOrder, func(r *hooks) int { return r.raceOrder.RaceScore(c) })
		if err != nil {
			return nil, err
		}
		scores[c] = score
	}
	slices.SortStableFunc(deck, func(a, b card.Card) int { return cmp.Compare(scores[b], scores[a]) })
	for i, c := range deck[1:] {
		if scores[c] == scores[deck[i]] {
			return nil, faulty(h.Rule(TopicRaceOrder), "ties %v with %v", deck[i], c)
		}
	}
	return deck, nil
}

// HighCardRace has the highest card win: ace high, then ♠ ♥ ♦ ♣ (P24, TDA24).
type HighCardRace struct{}

// Name implements [Rule].
func (HighCardRace) Name() string { return "high-card-race" }

// Articles implements [Rule].
func (HighCardRace) Articles() []Article { return articles("P24") }

// RaceScore implements [RaceOrderRule].
func (HighCardRace) RaceScore(c card.Card) int {
	const suits = 4
	return int(c.Rank())*suits + int(c.Suit())
}

// LowCardRace has the lowest card win, as in Razz: ace low, then ♣ ♦ ♥ ♠ (C15).
type LowCardRace struct{}

// Name implements [Rule].
func (LowCardRace) Name() string { return "low-card-race" }

// Articles implements [Rule].
func (LowCardRace) Articles() []Article {
	return []Article{bookEntry{"C15", "The lowest cards win the new chips, with the ace low and clubs lowest."}.article()}
}

// RaceScore implements [RaceOrderRule].
func (LowCardRace) RaceScore(c card.Card) int { return -aceLowOrder(c) }

// RaceLimitRule limits what one player may win in a race.
type RaceLimitRule interface {
	Rule
	// RaceLimit returns how many new chips that is: at least one. A card never wins two.
	RaceLimit() int
}

// RaceLimit asks the house's [RaceLimitRule].
func (h House) RaceLimit() (int, error) {
	n, err := ask(h, TopicRaceLimit, func(r *hooks) int { return r.raceLimit.RaceLimit() })
	if err == nil && n < 1 {
		return 0, faulty(h.Rule(TopicRaceLimit), "lets a player win %d chips", n)
	}
	return n, err
}

// OneChipEach lets nobody win more than one chip (P25, TDA24).
type OneChipEach struct{}

// Name implements [Rule].
func (OneChipEach) Name() string { return "one-chip-each" }

// Articles implements [Rule].
func (OneChipEach) Articles() []Article { return articles("P25") }

// RaceLimit implements [RaceLimitRule].
func (OneChipEach) RaceLimit() int { return 1 }

// NoRaceLimit pays each of the best cards, even if one player holds them all (C16).
type NoRaceLimit struct{}

// Name implements [Rule].
func (NoRaceLimit) Name() string { return "no-race-limit" }

// Articles implements [Rule].
func (NoRaceLimit) Articles() []Article {
	return []Article{bookEntry{"C16", "Each of the best cards wins a chip, even if one player holds several."}.article()}
}

// RaceLimit implements [RaceLimitRule]. No race is for more chips than there are seats.
func (NoRaceLimit) RaceLimit() int { return table.MaxSeats }

// These are the same rules under TDA's number, so that [TDA2024] never quotes the French book.
type (
	tdaCardPerOddChip struct{ CardPerOddChip }
	tdaHighCardRace   struct{ HighCardRace }
	tdaOneChipEach    struct{ OneChipEach }
)

func (tdaCardPerOddChip) Articles() []Article { return articles("TDA24") }
func (tdaHighCardRace) Articles() []Article   { return articles("TDA24") }
func (tdaOneChipEach) Articles() []Article    { return articles("TDA24") }

// numberRaceRules gives the usual race rules the numbers of the book that the charter
// cites. Journals hold a race's articles, and open only if it cites the same ones again.
func (c *composition) numberRaceRules() {
	french := slices.ContainsFunc(c.charter.Articles(), func(a Article) bool { return a.ID == "P24" })
	for _, twins := range [...]struct{ french, tda Rule }{
		{CardPerOddChip{}, tdaCardPerOddChip{}}, {HighCardRace{}, tdaHighCardRace{}}, {OneChipEach{}, tdaOneChipEach{}},
	} {
		wrong, right := twins.french, twins.tda
		if french {
			wrong, right = right, wrong
		}
		if i := slices.Index(c.members, wrong); i >= 0 {
			c.members[i] = right
		}
	}
}
