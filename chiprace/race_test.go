package chiprace_test

import (
	"encoding/json"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/chiprace"
	"github.com/croupier/croupier/floortest/seeded"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

func TestMain(m *testing.M) { seeded.Main(m) }

func cards(t *testing.T, text string) card.List {
	t.Helper()
	list, err := card.ParseList(text)
	require.NoError(t, err)
	return list
}

func TestRaces(t *testing.T) {
	type articles = []table.Article
	nineOdd, nineCards := table.Stacks{1: 1075, 1050, 1025, 1075, 1000}, "As Ah 2c Kd 3c Ks 4c 5c Kh"
	for name, c := range map[string]struct {
		house         rules.House
		before, after table.Stacks
		cards         string
		added         int
		cites         articles
	}{
		"nine odd chips round up to three, one each at most": {
			rules.Partouche(), nineOdd, table.Stacks{1: 1100, 1000, 1100, 1100, 1000}, nineCards, 0, articles{"P24", "P25", "P26"}},
		"nine odd chips round at the half to two": {
			rules.TDA2024(), nineOdd, table.Stacks{1: 1100, 1000, 1100, 1000, 1000}, nineCards, 0, articles{"TDA24"}},
		"exactly half makes a chip": {
			rules.TDA2024(), table.Stacks{1: 125, 125}, table.Stacks{1: 100, 200}, "Ah As", 0, articles{"TDA24"}},
		"less than half makes none": {
			rules.TDA2024(), table.Stacks{1: 125, 100}, table.Stacks{1: 100, 100}, "As", 0, articles{"TDA24"}},
		"the last chip is served first, from the pool": {
			rules.Partouche(), table.Stacks{1: 25, 1075}, table.Stacks{1: 100, 1000}, "As Ks Qs", 0, articles{"P24", "P25", "P26", "P27"}},
		"the last chip races, and is replaced on top of the pool": {
			rules.TDA2024(), table.Stacks{1: 25, 1075}, table.Stacks{1: 100, 1100}, "2c As Ks Qs", 1, articles{"TDA24"}},
		"a last chip that wins needs no rescue": {
			rules.TDA2024(), table.Stacks{1: 25, 1075}, table.Stacks{1: 100, 1000}, "As 2c Ks Qs", 0, articles{"TDA24"}},
		"more players to rescue than chips": {
			rules.AEMB(), table.Stacks{1: 25, 25, 1025}, table.Stacks{1: 100, 100, 1000}, "As", 1, articles{"P24", "P25", "P26", "P27"}},
		"no odd chips": {
			rules.Partouche(), table.Stacks{2: 100, 9: 300}, table.Stacks{2: 100, 9: 300}, "", 0, articles{"P24", "P25", "P26"}},
	} {
		t.Run(name, func(t *testing.T) {
			typed := chiprace.Setup{House: c.house, Old: 25, New: 100, Stacks: c.before, Cards: cards(t, c.cards)}
			account, err := chiprace.Run(typed)
			require.NoError(t, err)
			assert.Equal(t, c.after, account.Stacks())
			assert.Equal(t, c.after.Total()-c.before.Total(), account.Change)
			assert.Equal(t, c.added, account.Added)
			assert.Equal(t, c.cites, account.Articles)

			drawn := typed
			drawn.Cards, drawn.Deck = nil, card.Shuffled()
			require.NoError(t, drawn.Deck.Stack(typed.Cards...))
			same, err := chiprace.Run(drawn)
			require.NoError(t, err)
			assert.Equal(t, account, same)
		})
	}
}

func TestRefusals(t *testing.T) {
	type (
		setup   = chiprace.Setup
		counted = map[table.Seat][]chiprace.Pile
	)
	two, many := table.Stacks{1: 125, 125}, table.Stacks{1: 160, 160}
	short := card.Shuffled()
	for short.Len() > 1 {
		short.Draw()
	}
	for cause, s := range map[string]setup{
		"a chip is worth 1 to":              {},
		"chips of 25 do not divide chips":   {Old: 25, New: 60, Stacks: two},
		"must be worth more than the old":   {Old: 25, New: 25, Stacks: two},
		"cannot be made of chips of 25":     {Old: 25, New: 100, Stacks: table.Stacks{1: 110}},
		"seat 1 has -25 chips":              {Old: 25, New: 100, Stacks: table.Stacks{1: -25}},
		"no seat 0":                         {Old: 25, New: 100, Stacks: table.Stacks{25}},
		"no seat 11":                        {Old: 25, New: 100, Counted: counted{11: nil}},
		"nobody at the table has chips":     {Old: 25, New: 100},
		"could leave more than":             {Old: 25, New: 100, Stacks: table.Stacks{1: table.MaxChips, 25}},
		"no chip of 10":                     {Old: 25, New: 100, Counted: counted{1: {{Chip: 10, Count: 5}}}},
		"100 do not divide chips of 250":    {Old: 25, New: 100, Counted: counted{1: {{Chip: 250, Count: 1}}}},
		"cannot have 9223372036854775807":   {Old: 25, New: 100, Counted: counted{1: {{Chip: 25, Count: math.MaxInt64}}}},
		"count to 50, but its stack is 125": {Old: 25, New: 100, Stacks: two, Counted: counted{1: {{Chip: 25, Count: 2}}}},
		"needs 2 cards, not 1":              {Old: 25, New: 100, Stacks: two, Cards: cards(t, "As")},
		"needs 2 cards, and the deck has 1": {Old: 25, New: 100, Stacks: two, Deck: short},
		"none can be unknown":               {Old: 25, New: 100, Stacks: two, Cards: cards(t, "As ??")},
		"As":                                {Old: 25, New: 100, Stacks: two, Cards: append(cards(t, "As"), cards(t, "As")...)},
		"not drawn by lot":                  {Old: 25, New: 100, Stacks: two, Lots: []int64{1}},
		"more than a deck holds":            {Old: 1, New: 100, Stacks: many, Cards: cards(t, "As")},
		"needs a full deck":                 {Old: 1, New: 100, Stacks: many, Deck: short},
		"no lot 121":                        {Old: 1, New: 100, Stacks: many, Lots: []int64{121}},
		"give out 1 of the 2 chips":         {Old: 1, New: 100, Stacks: many, Lots: []int64{1, 60}},
		"one too many":                      {Old: 1, New: 100, Stacks: many, Lots: []int64{1, 61, 2}},
	} {
		_, err := chiprace.Run(s)
		var refused *table.SetupError
		require.ErrorAs(t, err, &refused, cause)
		assert.Contains(t, refused.Cause, cause)
	}
}

func TestTheWitnessIsARuleThatAnyHouseCanSwap(t *testing.T) {
	strict, err := rules.TDA2024().With(rules.RaceWitnessed{})
	require.NoError(t, err)
	lenient, err := rules.Partouche().With(rules.RaceUnwitnessed{})
	require.NoError(t, err)
	setup := chiprace.Setup{House: strict, Old: 25, New: 100, Stacks: table.Stacks{1: 125, 2: 250}, Away: table.Seats(1, 2)}
	_, err = chiprace.Plan(setup)
	require.EqualError(t, err, "no player is at the table to witness the race, P28")
	setup.House = lenient
	_, err = chiprace.Plan(setup)
	require.NoError(t, err)
}

func TestWitness(t *testing.T) {
	setup := chiprace.Setup{Old: 25, New: 100, Stacks: table.Stacks{1: 125, 125}, Away: table.Seats(1, 2)}
	_, err := chiprace.Run(setup)
	var refused *table.RefusedError
	require.ErrorAs(t, err, &refused)
	assert.Equal(t, table.Article("P28"), refused.Article)

	setup.Away = table.Seats(1)
	_, err = chiprace.Run(setup)
	require.NoError(t, err)
}

func TestTypedLotsPassOverAWinner(t *testing.T) {
	account, err := chiprace.Run(chiprace.Setup{Old: 1, New: 100, Stacks: table.Stacks{1: 160, 150, 140}, Lots: []int64{111, 150, 60}})
	require.NoError(t, err)
	assert.Equal(t, table.Stacks{1: 200, 100, 200}, account.Stacks())
}

// Two chips among three players leave one loser. With a card for each odd chip,
// a player loses when the other two, in either order, hold the best of what is left.
func TestOddsAreThoseOfOneLargeDeck(t *testing.T) {
	const races = 10_000
	for name, odd := range map[string][3]table.Chips{"by cards": {20, 15, 5}, "by lot": {2000, 1500, 500}} {
		t.Run(name, func(t *testing.T) {
			total := odd[0] + odd[1] + odd[2]
			chip := total * 3 / 5
			shuffler := card.Seeded(1)
			var losses [3]float64
			for range races {
				account, err := chiprace.Run(chiprace.Setup{
					Old: 1, New: chip, Stacks: table.Stacks{1: chip + odd[0], chip + odd[1], chip + odd[2]}, Deck: shuffler.Deck(),
				})
				require.NoError(t, err)
				for i, p := range account.Players {
					if !p.Won {
						losses[i]++
					}
				}
			}
			for loser, count := range losses {
				a, b, n := float64(odd[(loser+1)%3]), float64(odd[(loser+2)%3]), float64(total)
				chance := a/n*b/(n-a) + b/n*a/(n-b)
				assert.InDelta(t, races*chance, count, 4*math.Sqrt(races*chance*(1-chance)))
			}
		})
	}
}

// A journal holds a race's account, and opens only if the same seed gives it again.
func TestASeededRaceIsThatOfTheFirstRelease(t *testing.T) {
	shuffler := card.Seeded(7)
	account, err := chiprace.Run(chiprace.Setup{Old: 1, New: 100, Stacks: table.Stacks{1: 160, 150, 140, 30}, Deck: shuffler.Deck()})
	require.NoError(t, err)
	got, err := json.Marshal(account)
	require.NoError(t, err)
	assert.JSONEq(t, `{"old":1,"new":100,"players":[
		{"seat":1,"before":160,"after":100,"odd":60,"draws":60,"firstLot":1},
		{"seat":2,"before":150,"after":200,"odd":50,"draws":50,"firstLot":61,"lot":76,"won":true},
		{"seat":3,"before":140,"after":100,"odd":40,"draws":40,"firstLot":111},
		{"seat":4,"before":30,"after":100,"odd":30,"rescued":true}],
		"oddTotal":180,"pool":2,"raced":1,"byLot":true,"change":20,"articles":["P24","P25","P26","P27"]}`, string(got))
}

// A journal holds a race's articles, and opens only if the race cites them again.
func TestMixedHousesCiteWhatTheFirstReleaseDid(t *testing.T) {
	for _, c := range []struct {
		house rules.House
		cites []table.Article
	}{
		{with(t, rules.TDA2024(), rules.RaceUp{}), []table.Article{"P26", "TDA24"}},
		{with(t, rules.TDA2024(), rules.RescueFromPool{}, rules.RaceUp{}), []table.Article{"P26", "P27"}},
		{with(t, rules.TDA2024(), rules.PartoucheCharter{}), []table.Article{"P24", "P25", "TDA24"}},
		{with(t, rules.Partouche(), rules.TDACharter{}), []table.Article{"P26", "P27"}},
		{with(t, rules.Partouche(), rules.RaceHalfUp{}), []table.Article{"P24", "P25", "TDA24", "P27"}},
	} {
		account, err := chiprace.Run(chiprace.Setup{House: c.house, Old: 25, New: 100, Stacks: table.Stacks{1: 25, 1075}, Deck: stacked(t, "2c As Ks Qs")})
		require.NoError(t, err)
		assert.Equal(t, c.cites, account.Articles, c.house)
	}
}

func with(t require.TestingT, house rules.House, swaps ...rules.Rule) rules.House {
	house, err := house.With(swaps...)
	require.NoError(t, err)
	return house
}

func stacked(t *testing.T, top string) card.Deck {
	t.Helper()
	deck := card.Shuffled()
	require.NoError(t, deck.Stack(cards(t, top)...))
	return deck
}

func TestTheOptionsC13C14C15C16(t *testing.T) {
	for rule, c := range map[rules.Rule]struct {
		after table.Stacks
		cites []table.Article
	}{
		rules.CardPerPlayer{}: {table.Stacks{1: 1100, 1100, 1000, 1000}, []table.Article{"C13", "P24", "P25", "P26"}},
		rules.ColourUp{}:      {table.Stacks{1: 1100, 1100, 1100, 1000}, []table.Article{"C14"}},
		rules.LowCardRace{}:   {table.Stacks{1: 1100, 1000, 1100, 1000}, []table.Article{"P24", "C15", "P25", "P26"}},
		rules.NoRaceLimit{}:   {table.Stacks{1: 1200, 1000, 1000, 1000}, []table.Article{"P24", "C16", "P26"}},
	} {
		account, err := chiprace.Run(chiprace.Setup{
			House: with(t, rules.Partouche(), rule), Old: 25, New: 100,
			Stacks: table.Stacks{1: 1075, 1050, 1025, 1000}, Deck: stacked(t, "As Ks 3d 9h 8h 2c"),
		})
		require.NoError(t, err)
		assert.Equal(t, c.after, account.Stacks(), rule.Name())
		assert.Equal(t, c.cites, account.Articles, rule.Name())
	}
}

type cannotScore struct{ ownRule }

func (cannotScore) RaceScore(card.Card) int { panic("out of order") }

func TestAFaultyRuleIsToldWhatItDid(t *testing.T) {
	for cause, rule := range map[string]rules.Rule{
		"deals 4 cards for 3 odd chips": ownDeal{ownRule{4}},
		"ties 3c with 2c":               ownOrder{ownRule{1}},
		"panicked: out of order":        cannotScore{},
		"lets a player win 0 chips":     ownLimit{},
	} {
		_, err := chiprace.Run(chiprace.Setup{House: with(t, rules.Partouche(), rule), Old: 25, New: 100, Stacks: table.Stacks{1: 175, 150}})
		assert.EqualError(t, err, `rule "own-rule" `+cause)
	}
}
