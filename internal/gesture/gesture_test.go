package gesture_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/internal/gesture"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// facing is a no-limit spot with a smallest bet of 100, for a player with nothing in.
func facing(house rules.House, toMatch, reach table.Chips) gesture.Spot {
	s := gesture.Spot{
		House: house, Chip: 1, Reach: reach, PotRaise: 1000,
		Betting: rules.Betting{ToMatch: toMatch, Increment: max(toMatch, 100), MinBet: 100},
		Legal:   table.Legal{Seat: 1, Moves: table.Fold.Set() | table.Call.Set(), Call: min(toMatch, reach)},
	}
	if toMatch == 0 {
		s.Legal.Moves = table.Fold.Set() | table.Check.Set()
	}
	if reach > toMatch {
		s.Legal.Moves |= table.Raise.Set()
		s.Legal.MinRaise, s.Legal.MaxRaise = max(2*toMatch, 100), reach
	}
	return s
}

func onlyMay(s gesture.Spot, moves table.MoveSet) gesture.Spot {
	if s.Legal.Moves = moves; !moves.Has(table.Raise) {
		s.Legal.RaiseRange = table.RaiseRange{}
	}
	return s
}

func number(amount table.Chips) table.Gesture { return table.Says(table.NoWord, amount) }

func calls(to table.Chips) table.Outcome  { return table.Take(table.Action{Move: table.Call, To: to}) }
func raises(to table.Chips) table.Outcome { return table.Take(table.RaiseTo(to)) }

type reading struct {
	spot     gesture.Spot
	did      table.Gesture
	want     table.Outcome
	articles string
}

func check(t *testing.T, all map[string]reading) {
	t.Helper()
	for name, c := range all {
		verdict, err := gesture.Judge(c.spot, c.did)
		require.NoError(t, err, name)
		assert.Equal(t, c.want, verdict.Outcome, name)
		var cited []string
		for _, article := range verdict.Articles {
			cited = append(cited, string(article))
		}
		assert.Equal(t, c.articles, strings.Join(cited, " "), name)
	}
}

func TestC11AGestureIsFittedToTheLimits(t *testing.T) {
	french := rules.Partouche()
	closed := onlyMay(facing(french, 500, 5000), table.Fold.Set()|table.Call.Set())
	check(t, map[string]reading{
		"just the call":                 {facing(french, 500, 5000), number(500), calls(500), "P8"},
		"just the stack":                {facing(french, 500, 5000), number(5000), raises(5000), "P8"},
		"above the stack":               {facing(french, 500, 5000), number(5001), raises(5000), "C11 P8"},
		"a short stack is no undercall": {facing(french, 500, 300), number(300), calls(300), "P8"},
		"a stack that only calls":       {facing(french, 500, 500), number(900), calls(500), "P8"},
		"they may not raise":            {closed, number(2000), calls(500), "C11 P8"},
		"nor say that they will":        {closed, table.Says(table.WordRaise, 0), calls(500), "C11 P8"},
	})
}

func TestP4AndTDA43TooFewChips(t *testing.T) {
	french, call := rules.Partouche(), table.Take(table.Action{Move: table.Call})
	bound := onlyMay(facing(french, 500, 5000), table.Raise.Set())
	check(t, map[string]reading{
		"short of the call":              {facing(french, 500, 5000), number(400), call, "P4 P8"},
		"and of a short stack":           {facing(french, 500, 300), number(200), call, "P4 P8"},
		"short of one and a half":        {facing(french, 500, 5000), number(749), calls(500), "P4 P8"},
		"one and a half":                 {facing(french, 500, 5000), number(750), raises(1000), "P4 P8"},
		"they have said that they raise": {bound, number(600), raises(1000), "P4 P8"},
		"under half an opening bet":      {facing(rules.TDA2024(), 0, 5000), number(25), raises(100), "TDA43 TDA40"},
	})
}

func TestTDA54PotAllowsNoStringBetInNoLimit(t *testing.T) {
	noLimit := facing(rules.TDA2024(), 100, 9000)
	potLimit := noLimit
	potLimit.Limit = table.PotLimit
	twoMotions := table.Says(table.WordPot, 0).Then(table.Pushes(500)).Then(table.Pushes(500))
	check(t, map[string]reading{
		"no-limit":         {noLimit, twoMotions, raises(500), "TDA56 TDA42 TDA54 TDA40"},
		"pot-limit":        {potLimit, twoMotions, raises(1000), "TDA40"},
		"a named amount":   {noLimit, number(1000).Then(table.Pushes(500)).Then(table.Pushes(500)), raises(1000), "TDA40"},
		"with other words": {noLimit, table.Says(table.WordPot, 0).Then(table.Says(table.WordCall, 0)), table.Outcome{Remedy: table.MustRaise}, "TDA40 TDA54 TDA40"},
	})
}

func TestTDA46TakingAChipBack(t *testing.T) {
	raised, unraised := facing(rules.TDA2024(), 200, 5000), facing(rules.TDA2024(), 0, 5000)
	raised.Betting.Wager = 50
	unraised.Betting.Wager, unraised.Betting.ToMatch = 50, 50
	takesBack := table.Gesture{Withdrawn: []table.Chips{25, 25}}
	check(t, map[string]reading{
		"facing a raise":       {raised, takesBack, table.Outcome{Remedy: table.NoFold}, "TDA46"},
		"then folding":         {raised, takesBack.Then(table.Says(table.WordFold, 0)), calls(200), "TDA46 TDA58"},
		"then raising":         {raised, takesBack.Then(table.Says(table.WordRaise, 0)).Then(table.Pushes(1000)), raises(1000), "TDA44 TDA40 TDA43"},
		"with nothing to call": {unraised, takesBack, table.Outcome{}, "TDA46"},
	})
}
