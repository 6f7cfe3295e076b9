package rules_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

func TestTDA41AndTDA51Undercalls(t *testing.T) {
	callOrLose := func(amounts ...table.Chips) outcomes {
		list := takes(table.Call)
		for _, amount := range amounts {
			list = append(list, table.Outcome{Remedy: table.FoldAndForfeit, Amount: amount})
		}
		return list
	}
	opened, raised := rules.Betting{ToMatch: 10000, Increment: 10000}, rules.Betting{ToMatch: 8000, Increment: 6000}
	for name, c := range map[string]struct {
		under   rules.Undercall
		betting rules.Betting
		want    outcomes
	}{
		"51-1: against a raise":        {rules.Undercall{To: 2000, Chips: 2}, raised, callOrLose(2000)},
		"heads-up":                     {rules.Undercall{To: 2000, Chips: 2, HeadsUp: true}, raised, callOrLose()},
		"51-2: against the first bet":  {rules.Undercall{To: 2000, Chips: 2, OpeningBet: true}, opened, callOrLose()},
		"51-4: above the bet they saw": {rules.Undercall{To: 500, Chips: 1}, rules.Betting{ToMatch: 1200, Increment: 800}, callOrLose(500, 400)},
		"they already had that bet in": {rules.Undercall{To: 500, Chips: 1}, rules.Betting{Wager: 400, ToMatch: 1200, Increment: 800}, callOrLose(500)},
		"a chip of a tenth of the bet": {rules.Undercall{To: 1000, Chips: 1, OpeningBet: true}, opened, callOrLose(1000)},
		"a larger one is no token":     {rules.Undercall{To: 5000, Chips: 1, OpeningBet: true}, opened, callOrLose()},
		"nor are two":                  {rules.Undercall{To: 1000, Chips: 2, OpeningBet: true}, opened, callOrLose()},
	} {
		verdict, err := rules.TDA2024().JudgeUndercall(c.under, c.betting)
		require.NoError(t, err, name)
		assert.Equal(t, c.want, options(verdict), name)
	}
}

func TestTDA52AWrongBetIsCorrected(t *testing.T) {
	noticed := table.Incident{Kind: table.WrongBetNoticed}
	bet := func(limit table.Limit, made table.Chips, since rules.Tally) rules.Situation {
		return rules.Situation{Stakes: table.Stakes{Limit: limit}, WrongBet: rules.WrongBet{Made: made, Right: 10500, Since: since}}
	}
	corrected, stands := remedies(table.CorrectBet), remedies(table.PlayOn)
	checkJudgements(t, rules.TDA2024(), []judgement{
		{"no-limit, whatever followed", noticed, bet(table.NoLimit, 9500, foldAndCall), corrected, "TDA52"},
		{"52B-1: too low, and substantial action", noticed, bet(table.PotLimit, 9500, foldAndCall), stands, "TDA52"},
		{"52B-2: too low, and one fold", noticed, bet(table.PotLimit, 9500, rules.Tally{Actions: 1}), corrected, "TDA52"},
		{"52B-3: too high", noticed, bet(table.PotLimit, 11500, foldAndCall), corrected, "TDA52"},
		{"the next card is out", noticed, rules.Situation{}, stands, "TDA52"},
	})
}
