package rules

import (
	"math"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/table"
)

// StudHands is some seats' cards in a stud game.
type StudHands struct {
	Seats table.SeatSet
	Cards [table.MaxSeats + 1]card.Set // indexed by seat
	// Ranking is how they are compared. Unless it is for high hands, the ace is low.
	Ranking eval.Ranking
}

// HighestCard returns the seat that holds the highest card, by rank and then by suit.
func (h StudHands) HighestCard() table.Seat { return h.best(+1) }

// LowestCard returns the seat that holds the lowest card, by rank and then by suit.
func (h StudHands) LowestCard() table.Seat { return h.best(-1) }

// best returns who holds the highest card, or with a sign of -1 the lowest. It
// ignores a community card, which cannot tell its holders apart.
func (h *StudHands) best(sign int) table.Seat {
	var seen, shared card.Set
	for seat := range h.Seats.All() {
		shared |= seen & h.Cards[seat]
		seen |= h.Cards[seat]
	}
	holder, best := h.Seats.First(), math.MinInt
	for seat := range h.Seats.All() {
		for c := range (h.Cards[seat] &^ shared).Cards() {
			if score := sign * h.order(c); score > best {
				holder, best = seat, score
			}
		}
	}
	return holder
}

func (h *StudHands) order(c card.Card) int {
	if h.Ranking.Goal == eval.HighHand {
		return int(c.Rank())*suitCount + int(c.Suit())
	}
	return aceLowOrder(c)
}

const suitCount = 4

func aceLowOrder(c card.Card) int {
	const ranks = 13
	return int(c.Rank()+1)%ranks*suitCount + int(c.Suit())
}

// TiedBoardsRule says which of several equal boards acts first in stud.
type TiedBoardsRule interface {
	Rule
	// BreakTie gets the tied seats' upcards, and picks one of the seats.
	BreakTie(boards StudHands) table.Seat
}

// BreakTie asks the house's [TiedBoardsRule].
func (h House) BreakTie(boards StudHands) (table.Seat, error) {
	return h.pick(TopicTiedBoards, boards.Seats, func(r *hooks) table.Seat { return r.tiedBoards.BreakTie(boards) })
}

// HighSuitLeads picks the board whose highest card has the higher suit (R6).
type HighSuitLeads struct{}

// Name implements [Rule].
func (HighSuitLeads) Name() string { return "high-suit-leads" }

// Articles implements [Rule].
func (HighSuitLeads) Articles() []Article { return articles("R6", "S5") }

// BreakTie implements [TiedBoardsRule].
func (HighSuitLeads) BreakTie(boards StudHands) table.Seat { return boards.HighestCard() }

// FirstSeatLeads picks the first board clockwise from the dealer (Robert's Rules).
type FirstSeatLeads struct{}

// Name implements [Rule].
func (FirstSeatLeads) Name() string { return "first-seat-leads" }

// Articles implements [Rule].
func (FirstSeatLeads) Articles() []Article {
	return append(articles("RR-tied-boards"), ownArticle("S5", "Among equal boards, the first seat leads.")...)
}

// BreakTie implements [TiedBoardsRule].
func (FirstSeatLeads) BreakTie(boards StudHands) table.Seat { return boards.Seats.First() }

// StudOddChipRule hands out the chips left over from a split pot, in stud.
type StudOddChipRule interface {
	Rule
	// NextStudOddChip picks one of the winners who have had no odd chip from this
	// pot. It gets their face-up cards, which after a showdown are all seven.
	NextStudOddChip(winners StudHands) table.Seat
}

// NextStudOddChip asks the house's [StudOddChipRule].
func (h House) NextStudOddChip(winners StudHands) (table.Seat, error) {
	return h.pick(TopicStudOddChip, winners.Seats, func(r *hooks) table.Seat { return r.studOddChip.NextStudOddChip(winners) })
}

// HighCardOddChip goes by the highest card, then its suit, among the five that play (R6, TDA20).
type HighCardOddChip struct{}

// Name implements [Rule].
func (HighCardOddChip) Name() string { return "high-card-odd-chip" }

// Articles implements [Rule].
func (HighCardOddChip) Articles() []Article { return articles("R6", "S7", "TDA20") }

// NextStudOddChip implements [StudOddChipRule].
func (HighCardOddChip) NextStudOddChip(winners StudHands) table.Seat {
	for seat := range winners.Seats.All() {
		five := winners.Ranking.Best(winners.Cards[seat], 0)
		category := winners.Ranking.Category(five, 0)
		if (category == eval.Straight || category == eval.StraightFlush) && five&kings == 0 {
			five &^= aces // it plays low, and cannot be the highest card (S7)
		}
		winners.Cards[seat] = five
	}
	return winners.HighestCard()
}

const (
	kings card.Set = 0x0001_0001_0001_0001 << card.King
	aces  card.Set = 0x0001_0001_0001_0001 << card.Ace
)

// LowCardOddChip goes by the lowest card, then the lowest suit, of all seven. A high
// hand goes by the highest (Robert's Rules).
type LowCardOddChip struct{}

// Name implements [Rule].
func (LowCardOddChip) Name() string { return "low-card-odd-chip" }

// Articles implements [Rule].
func (LowCardOddChip) Articles() []Article {
	const text = "Odd chips go by the highest of all seven cards, or for a low the lowest, and then by its suit."
	return append(articles("RR-odd-chip"), ownArticle("S7", text)...)
}

// NextStudOddChip implements [StudOddChipRule].
func (LowCardOddChip) NextStudOddChip(winners StudHands) table.Seat {
	if winners.Ranking.Goal == eval.HighHand {
		return winners.HighestCard()
	}
	return winners.LowestCard()
}

// OpenPairRule says what a pair showing on fourth street does, in stud for high only.
type OpenPairRule interface {
	Rule
	// OpenPairAllowsBigBet reports whether anybody may then bet or raise the big bet.
	OpenPairAllowsBigBet() bool
}

// OpenPairAllowsBigBet asks the house's [OpenPairRule].
func (h House) OpenPairAllowsBigBet() (bool, error) {
	return ask(h, TopicOpenPair, func(r *hooks) bool { return r.openPair.OpenPairAllowsBigBet() })
}

// OpenPairIgnored keeps fourth street to the small bet (S6).
type OpenPairIgnored struct{}

// Name implements [Rule].
func (OpenPairIgnored) Name() string { return "open-pair-ignored" }

// Articles implements [Rule].
func (OpenPairIgnored) Articles() []Article { return articles("S6") }

// OpenPairAllowsBigBet implements [OpenPairRule].
func (OpenPairIgnored) OpenPairAllowsBigBet() bool { return false }

// OpenPairDoubles allows either bet, until somebody makes the big one (S6, Robert's Rules).
type OpenPairDoubles struct{}

// Name implements [Rule].
func (OpenPairDoubles) Name() string { return "open-pair-doubles" }

// Articles implements [Rule].
func (OpenPairDoubles) Articles() []Article {
	return ownArticle("S6", "In stud for high, an open pair on fourth street lets anybody bet or raise the big bet, and all later raises are then big.")
}

// OpenPairAllowsBigBet implements [OpenPairRule].
func (OpenPairDoubles) OpenPairAllowsBigBet() bool { return true }
