package floortest

import (
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// betting draws a bet that a player faces. It may be an all-in below the smallest bet.
func (c chance) betting() rules.Betting {
	b := rules.Betting{MinBet: pick[table.Chips](c, 10, 2, 50, 1000)}
	b.ToMatch = c.amount(1, b.MinBet*pick[table.Chips](c, 1, 4, 30), 1)
	b.Wager, b.Increment = c.amount(0, b.ToMatch-1, 1), c.amount(b.MinBet, b.ToMatch, 1)
	return b
}

// higher returns b after an all-in that adds one chip, or more.
func (c chance) higher(b rules.Betting) rules.Betting {
	b.ToMatch += c.amount(1, pick(c, 1, b.Increment), 1)
	return b
}

var bettingLaws = []law{
	{topics(rules.TopicMinRaise), "a raise is to more than the bet, and to at least the smallest bet", func(t *trial) {
		b := t.betting()
		to := askAbout(t, b, t.house.MinRaise)
		t.require(to >= b.MinBet, "facing %+v, the smallest raise is to %d", b, to)
	}},
	{topics(rules.TopicMinRaise), "the smallest raise does not fall as the bet rises", func(t *trial) {
		low := t.betting()
		high := t.higher(low)
		before, after := askAbout(t, low, t.house.MinRaise), askAbout(t, high, t.house.MinRaise)
		t.require(after >= before, "facing %+v it is to %d, and facing %d only to %d", low, before, high.ToMatch, after)
	}},
	{topics(rules.TopicReopening), "all-ins that make a full raise in every house re-open the betting", func(t *trial) {
		b := t.betting()
		b.ToMatch = b.Wager + max(b.Wager, b.Increment) + t.amount(0, pick(t.chance, 0, b.Increment), 1)
		t.require(askAbout(t, b, t.house.Reopens), "facing %+v, the player may not raise", b)
	}},
	{topics(rules.TopicReopening), "a further all-in does not close the betting again", func(t *trial) {
		low := t.betting()
		high := t.higher(low)
		t.require(!askAbout(t, low, t.house.Reopens) || askAbout(t, high, t.house.Reopens),
			"facing %+v the player may raise, and facing %d they may not", low, high.ToMatch)
	}},
	{topics(rules.TopicShortRaise), "if a short raise is made up, so is a larger one", func(t *trial) {
		b := t.betting()
		completes := func(to table.Chips) bool {
			return ask(t, b, func() (bool, error) { return t.house.Completes(to, b) })
		}
		if to := b.ToMatch + t.amount(1, b.Increment, 1); to+1 < askAbout(t, b, t.house.MinRaise) {
			t.require(!completes(to) || completes(to+1), "facing %+v, %d is a raise and %d a call", b, to, to+1)
		}
	}},
	{topics(rules.TopicRaiseCap), "a capped round stays capped", func(t *trial) {
		now := rules.Raising{Raises: t.below(12), Live: t.between(2, table.MaxSeats)}
		now.PlayersLeft = pick(t.chance, 0, now.Live, 100)
		later := now
		later.Raises++
		t.require(!askAbout(t, now, t.house.Capped) || askAbout(t, later, t.house.Capped),
			"it is capped at %+v, and open after one more raise", now)
	}},
	{topics(rules.TopicAnteOrder, rules.TopicAntePot), sameAnswer, func(t *trial) {
		askAbout(t, pick(t.chance, table.PostAnte, table.PostBigBlindAnte), t.house.AnteFirst)
		ask(t, rules.TopicAntePot, t.house.AntesWhole)
	}},
}
