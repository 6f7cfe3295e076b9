package floortest

import (
	"fmt"
	"slices"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// pile draws up to three chips that come to total.
func (c chance) pile(total table.Chips) []table.Chips {
	var chips []table.Chips
	for n := c.below(3); n > 0 && total > 1; n-- {
		chip := c.amount(1, total-1, 1)
		chips, total = append(chips, chip), total-chip
	}
	return append(chips, total)
}

// motion draws words, chips or both.
func (c chance) motion() table.Motion {
	m := table.Motion{Says: table.Speech{Word: pick(c, table.NoWord, table.WordCall, table.WordRaise)}}
	if m.Says.Silent() || c.oneIn(2) {
		m.Chips = c.pile(c.amount(1, 100, 1))
	}
	return m
}

var gestureLaws = []law{
	{topics(rules.TopicMotions), "only chips that were put out count", func(t *trial) {
		var motions []table.Motion
		var out []table.Chips
		for range t.between(1, 3) {
			m := t.motion()
			m.Splash = len(m.Chips) > 1 && t.oneIn(3)
			motions, out = append(motions, m), append(out, m.Chips...)
		}
		counted, left := askAbout(t, motions, t.house.Read).Chips, slices.Clone(out)
		for _, chip := range counted {
			i := slices.Index(left, chip)
			if t.require(i >= 0, "the chips %v are read as %v", out, counted); i >= 0 {
				left = slices.Delete(left, i, i+1)
			}
		}
	}},
	{topics(rules.TopicMotions), "chips put out in one silent motion all count", func(t *trial) {
		chips := t.pile(t.amount(1, 100, 1))
		read := askAbout(t, []table.Motion{{Chips: chips}}, t.house.Read)
		t.require(len(read.Chips) == len(chips), "the chips %v are read as %v", chips, read.Chips)
	}},
	{topics(rules.TopicWords), `"fold", "call" and "all-in" mean what they say`, func(t *trial) {
		aims := map[table.Word]rules.Aim{table.WordFold: rules.AimFold, table.WordCall: rules.AimCall, table.WordAllIn: rules.AimAllIn}
		b, word := t.betting(), pick(t.chance, table.WordCall, table.WordFold, table.WordAllIn)
		said := rules.Declaration{Says: table.Speech{Word: word}, Pot: b.ToMatch + b.Wager, PotRaise: 3 * b.ToMatch}
		meant := ask(t, word, func() (rules.Intent, error) { return t.house.Hear(said, b) })
		t.require(meant.Aim == aims[word], "facing %+v, %q is taken as %s", b, word, spellIntent(meant))
	}},
	{topics(rules.TopicChips), "the exact call is a call", func(t *trial) {
		b := t.betting()
		push := rules.Push{Added: t.pile(b.ToMatch - b.Wager)}
		meant := ask(t, push, func() (rules.Intent, error) { return t.house.Count(push, b) })
		t.require(meant.Aim == rules.AimCall || meant.Aim == rules.AimAmount && meant.To == b.ToMatch,
			"facing %+v, the chips %v are taken as %s", b, push.Added, spellIntent(meant))
	}},
	{topics(rules.TopicChips), "silent chips are no fold, and count for no more than they are worth", func(t *trial) {
		b := t.betting()
		added := t.amount(1, 3*b.ToMatch, 1)
		push := rules.Push{Added: t.pile(added)}
		meant := ask(t, push, func() (rules.Intent, error) { return t.house.Count(push, b) })
		t.require(meant.Aim != rules.AimFold && meant.To <= b.Wager+added, "facing %+v, the chips %v are taken as %s", b, push.Added, spellIntent(meant))
	}},
	{topics(rules.TopicUndercall), "an undercall costs no more than the call", func(t *trial) {
		b := t.betting()
		b.ToMatch++
		u := rules.Undercall{To: t.amount(b.Wager+1, b.ToMatch-1, 1), Chips: t.below(3), OpeningBet: t.oneIn(2), HeadsUp: t.oneIn(2)}
		for _, o := range outcomes(ask(t, u, func() (rules.Verdict, error) { return t.house.JudgeUndercall(u, b) })) {
			t.require(o.Action.Move != table.Raise && forfeit(o) <= b.ToMatch, "facing %+v, %+v leads to %q", b, u, describe(o))
		}
	}},
	{topics(rules.TopicOutOfTurn), "acting out of turn forfeits no more than was committed", func(t *trial) {
		early := rules.EarlyAction{Held: table.Take(table.Action{Move: table.Check}), Risen: t.oneIn(2)}
		if move := pick(t.chance, table.Check, table.Call, table.Raise); move != table.Check {
			early.Committed = t.amount(1, 100, 1)
			early.Held = table.Take(table.Action{Move: move, To: early.Committed})
		}
		for _, o := range outcomes(askAbout(t, early, t.house.Resume)) {
			t.require(forfeit(o) <= early.Committed, "with %d committed, the player forfeits %d", early.Committed, forfeit(o))
		}
	}},
}

// outcomes returns a verdict's default, and then the director's other options.
func outcomes(v rules.Verdict) []table.Outcome {
	return append([]table.Outcome{v.Outcome}, v.Alternatives...)
}

// forfeit returns what an outcome has a player leave in the pot if they fold.
func forfeit(o table.Outcome) table.Chips {
	if o.Remedy == table.FoldAndForfeit || o.Remedy == table.NoRaise {
		return o.Amount
	}
	return 0
}

func spellIntent(meant rules.Intent) string {
	aim := [...]string{
		rules.AimFold: "a fold", rules.AimCheck: "a check", rules.AimCall: "a call", rules.AimAmount: "an amount",
		rules.AimRaise: "a raise", rules.AimAnyRaise: "a raise of any size", rules.AimAllIn: "an all-in",
	}[meant.Aim]
	if meant.To == 0 {
		return aim
	}
	return fmt.Sprintf("%s (%d)", aim, meant.To)
}

func describe(o table.Outcome) string { return rules.Describe(1, o, table.English) }
