package floortest_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/floortest"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// Each of these rules has one slip that its author might well make.
type (
	buttonOnSeatOne  struct{ sample }
	alwaysNineAtLast struct{ sample }
	sixMergeAtNine   struct{ sample }
	redrawsByRatio   struct{ sample }
	haltsAtExactly   struct{ sample }
	paysTheRemainder struct{ sample }
	paysExactChange  struct{ sample }
	disputesBySecond struct{ sample }
	clockInThePast   struct{ sample }
	citesAnother     struct{ sample }
)

func (buttonOnSeatOne) FirstButton(table.SeatSet) table.Seat { return 1 }
func (buttonOnSeatOne) RedrawsButton(int) bool               { return false }
func (alwaysNineAtLast) FinalTable(int) int                  { return 9 }
func (sixMergeAtNine) FinalTable(seats int) int {
	if seats == 6 {
		return 9
	}
	return seats
}
func (redrawsByRatio) Redraws(tables, field int) bool { return field/(tables-1) > 50 }
func (haltsAtExactly) Refill(s rules.ShortTable) rules.Refill {
	return rules.Refill{Halts: s.ShortBy == 3}
}
func (paysTheRemainder) ChangeFound(found, _ table.Chips) table.Chips { return found }
func (paysExactChange) ChangeFound(found, chip table.Chips) table.Chips {
	if found%chip == 0 {
		return found
	}
	return 0
}
func (disputesBySecond) MayDispute(d rules.Dispute) bool { return d.Since%time.Minute < 30*time.Second }
func (clockInThePast) ShotClock() time.Duration          { return -time.Second }
func (citesAnother) ShouldShow(rules.Folding) bool       { return false }
func (citesAnother) JudgeFold(rules.Folding) rules.Verdict {
	return rules.Verdict{Articles: []table.Article{"X2"}}
}

func TestAWrongRuleAcrossTablesBreaksItsLaw(t *testing.T) {
	for rule, want := range map[rules.Rule]string{
		buttonOnSeatOne{}:  "picks seat 1, which is not among",
		alwaysNineAtLast{}: "merges tables of 10 at 9 players",
		sixMergeAtNine{}:   "tables of 6 merge at 9, and tables of 7 at 7",
		redrawsByRatio{}:   "1 tables left of a field of 2",
		haltsAtExactly{}:   "a table that halts also halts with fewer players",
		paysTheRemainder{}: "gives 1 for 1 found",
		paysExactChange{}:  "more found chips are never changed for less",
		disputesBySecond{}: "a dispute that is too late stays too late",
		clockInThePast{}:   "gives a time of -1s",
		citesAnother{}:     "X2",
	} {
		var failure *floortest.PropertyError
		require.ErrorAs(t, floortest.SearchRule(rule, floortest.Options{}), &failure, "%T", rule)
		assert.Contains(t, failure.Error(), want, "%T", rule)
	}
}
