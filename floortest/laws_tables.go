package floortest

import (
	"fmt"
	"time"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// tableLaws are for the topics that span hands or tables.
var tableLaws = []law{
	{topics(rules.TopicFirstButton), SoundRules, func(t *trial) {
		askAbout(t, t.seats(everySeat, t.between(1, table.MaxSeats)), t.house.FirstButton)
		askAbout(t, t.between(1, 30), t.house.RedrawsButton)
	}},
	{topics(rules.TopicFinalTable), "larger tables never merge at fewer players", func(t *trial) {
		seats := t.between(2, table.MaxSeats-1)
		less, more := askAbout(t, seats, t.house.FinalTable), askAbout(t, seats+1, t.house.FinalTable)
		t.require(more >= less, "tables of %d merge at %d, and tables of %d at %d", seats, less, seats+1, more)
	}},
	{topics(rules.TopicRedraw), sameAnswer, func(t *trial) {
		tables := t.between(1, 30)
		field := 2*tables + t.below(500)
		ask(t, fmt.Sprintf("%d tables left of a field of %d", tables, field), func() (bool, error) { return t.house.Redraws(tables, field) })
	}},
	{topics(rules.TopicRefill), "a table that halts also halts with fewer players", func(t *trial) {
		short := rules.ShortTable{Seats: t.between(3, table.MaxSeats), Tables: t.between(2, 40), BlindSkips: t.oneIn(2)}
		short.ShortBy = t.between(2, short.Seats-1)
		shorter := short
		shorter.ShortBy++
		before, after := askAbout(t, short, t.house.Refill), askAbout(t, shorter, t.house.Refill)
		t.require(after.Halts || !before.Halts, "it halts at %+v, and plays on with one player fewer", short)
	}},
	{topics(rules.TopicFoundChips), "more found chips are never changed for less", func(t *trial) {
		chip := pick[table.Chips](t.chance, 5, 25, 100)
		changed := func(found table.Chips) table.Chips {
			return ask(t, fmt.Sprintf("%d into chips of %d", found, chip), func() (table.Chips, error) { return t.house.ChangeFound(found, chip) })
		}
		found := t.amount(1, 9*chip, 1)
		less, more := changed(found), changed(found+1)
		t.require(more >= less, "in chips of %d, %d is changed for %d and %d for %d", chip, found, less, found+1, more)
	}},
	{topics(rules.TopicDispute), "a dispute that is too late stays too late", func(t *trial) {
		now := rules.Dispute{Substantial: t.oneIn(2), InBreak: t.oneIn(2)}
		later := now
		if later.Substantial = now.Substantial || t.oneIn(2); now.InBreak {
			now.Since = time.Duration(t.below(40)) * 15 * time.Second
			later.Since = now.Since + time.Duration(t.below(600))*time.Second
		}
		before, after := askAbout(t, now, t.house.MayDispute), askAbout(t, later, t.house.MayDispute)
		t.require(before || !after, "it is too late at %+v, and in time at %+v", now, later)
	}},
	{topics(rules.TopicShotClock), SoundRules, func(t *trial) { ask(t, rules.TopicShotClock, t.house.ShotClock) }},
	{topics(rules.TopicSurrender), sameAnswer, func(t *trial) { askAbout(t, t.oneIn(2), t.house.MaySurrender) }},
	{topics(rules.TopicBreakOrder, rules.TopicTableTies, rules.TopicFaceDown, rules.TopicRebuy), sameAnswer, func(t *trial) {
		ask(t, rules.TopicBreakOrder, t.house.BreaksAtRandom)
		ask(t, rules.TopicTableTies, t.house.TiesAcrossTables)
		ask(t, rules.TopicFaceDown, t.house.HoldsAllIns)
		ask(t, rules.TopicRebuy, t.house.RebuyBinds)
	}},
	{topics(rules.TopicFold), SoundRules, func(t *trial) {
		folding := rules.Folding{Thrown: t.oneIn(2), Unanswered: t.oneIn(2)}
		if !folding.Unanswered {
			folding.CalledAllIn, folding.CalledBet, folding.PartlyShown = t.oneIn(2), t.oneIn(2), t.oneIn(2)
		}
		askAbout(t, folding, t.house.JudgeFold)
		askAbout(t, folding, t.house.ShouldShow)
	}},
	{topics(rules.TopicTabling), sameAnswer, func(t *trial) { ask(t, rules.TopicTabling, t.house.TablesOutOfOrder) }},
}
