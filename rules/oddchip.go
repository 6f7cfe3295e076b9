package rules

import (
	"github.com/croupier/croupier/table"
)

// OddChipRule hands out the chips left over from a split pot, in a game with a button.
type OddChipRule interface {
	Rule
	// NextOddChip picks one of the winners who have had none from this pot.
	NextOddChip(winners table.SeatSet, button table.Seat) table.Seat
}

// NextOddChip asks the house's [OddChipRule].
func (h House) NextOddChip(winners table.SeatSet, button table.Seat) (table.Seat, error) {
	return h.pick(TopicOddChip, winners, func(r *hooks) table.Seat { return r.oddChip.NextOddChip(winners, button) })
}

// LeftOfButton gives odd chips to the winners in order from the left of the button (P15, TDA20).
type LeftOfButton struct{}

// Name implements [Rule].
func (LeftOfButton) Name() string { return "left-of-button" }

// Articles implements [Rule].
func (LeftOfButton) Articles() []Article { return articles("P15") }

// NextOddChip implements [OddChipRule].
func (LeftOfButton) NextOddChip(winners table.SeatSet, button table.Seat) table.Seat {
	return winners.After(button)
}

// TwoWayTieRule says how players who tie for both halves of a pot share it.
type TwoWayTieRule interface {
	Rule
	// SplitsWholePot reports whether they share it evenly, and not each half on its own.
	SplitsWholePot() bool
}

// SplitsWholePot asks the house's [TwoWayTieRule].
func (h House) SplitsWholePot() (bool, error) {
	return ask(h, TopicTwoWayTie, func(r *hooks) bool { return r.twoWayTie.SplitsWholePot() })
}

// HalvesSplitAlone lets one player have the odd chip of both halves (H8).
type HalvesSplitAlone struct{}

// Name implements [Rule].
func (HalvesSplitAlone) Name() string { return "halves-split-alone" }

// Articles implements [Rule].
func (HalvesSplitAlone) Articles() []Article { return articles("H8") }

// SplitsWholePot implements [TwoWayTieRule].
func (HalvesSplitAlone) SplitsWholePot() bool { return false }

// WholePotSplit gives nobody more than one chip above the others (H8).
type WholePotSplit struct{}

// Name implements [Rule].
func (WholePotSplit) Name() string { return "whole-pot-split" }

// Articles implements [Rule].
func (WholePotSplit) Articles() []Article {
	return ownArticle("H8", "Players who tie both ways split the whole pot evenly.")
}

// SplitsWholePot implements [TwoWayTieRule].
func (WholePotSplit) SplitsWholePot() bool { return true }
