package table_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/table"
)

func soundDescription(t *rapid.T) table.Description {
	d := table.Razz.Description()
	d.Opener = rapid.SampledFrom([]table.Opener{table.LowBoard, table.HighBoard}).Draw(t, "opener")
	d.Streets[rapid.IntRange(1, 4).Draw(t, "dark")] = table.StreetCards{Down: 1}
	if rapid.Bool().Draw(t, "board") {
		d = table.Holdem.Description()
		d.Opener, d.Limit = table.Opener(rapid.IntRange(0, 1).Draw(t, "opener")), table.Limit(rapid.IntRange(0, 2).Draw(t, "limit"))
		d.Streets[0].Down = rapid.Uint8Range(2, 7).Draw(t, "hole")
		d.MustPlay = rapid.Uint8Range(0, min(d.Streets[0].Down, 5)).Draw(t, "must")
		big := rapid.IntRange(1, 3).Draw(t, "three cards")
		d.Streets[1], d.Streets[big] = d.Streets[big], d.Streets[1]
	}
	d.Players, d.Pays = rapid.Uint8Range(2, 3).Draw(t, "players"), table.Pays(rapid.IntRange(0, 2).Draw(t, "pays"))
	if d.Pays != table.PaysHighLow {
		d.Lowest = card.Rank(rapid.IntRange(0, int(card.Seven)).Draw(t, "lowest"))
	}
	usual := eval.Order{eval.Pair, eval.TwoPair, eval.Trips, eval.Straight, eval.Flush, eval.FullHouse, eval.Quads}
	if order := eval.Order(rapid.Permutation(usual[:]).Draw(t, "order")); order != usual && d.Pays != table.PaysLow {
		d.Order = order
	}
	return d
}

func TestAGameAndItsTextHoldTheWholeDescription(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := soundDescription(t)
		game, err := d.Game()
		require.NoError(t, err)
		require.Equal(t, d, game.Description())

		text, err := game.MarshalText()
		require.NoError(t, err)
		var read table.Game
		require.NoError(t, read.UnmarshalText([]byte(strings.ToUpper(string(text)))))
		require.Equal(t, game, read)
	})
}

func TestGamesPlayedAlikeAreEqual(t *testing.T) {
	game := table.Razz
	require.NoError(t, game.UnmarshalText([]byte("holdem/players=10/order=pair,two-pair,trips,straight,flush,full-house,quads")))
	assert.Equal(t, table.Holdem, game)
}

func TestNamedGames(t *testing.T) {
	names := strings.Fields("holdem razz omaha omaha-hi-lo stud stud-hi-lo short-deck")
	require.Len(t, table.Games(), len(names))
	for i, game := range table.Games() {
		assert.Equal(t, names[i], game.String())
		again, err := game.Description().Game()
		require.NoError(t, err)
		assert.Equal(t, game, again)
	}
	assert.Equal(t, "Omaha hi-lo", table.OmahaHiLo.Title())
	assert.Equal(t, "Omaha high-low", table.OmahaHiLo.TitleIn(table.French))
}

func TestANumberIsNoGame(t *testing.T) {
	for _, game := range []table.Game{200, 1 << 40, 1 << 63, 1<<64 - 1} {
		assert.False(t, game.Valid())
		assert.Zero(t, game.Description())
	}
}

func TestBadDescriptionsAreRefusedWithTheirCause(t *testing.T) {
	for text, cause := range map[string]string{
		"pineapple":                              `unknown game "pineapple": want holdem, razz, omaha,`,
		"badugi":                                 `"badugi" is a draw game`,
		"2-7-triple-draw":                        "is a draw game",
		"holdem/jokers=2":                        `no field "jokers"`,
		"holdem/players=many":                    `cannot have "players=many"`,
		"holdem/pays=second":                     `cannot have "pays=second"`,
		"holdem/streets=12d,3b,1b,1b":            "cannot have",
		"holdem/lowest=8":                        "from 2 to 7, not 8",
		"holdem/opener=low-board":                "cannot have the opener low-board",
		"razz/limit=no-limit":                    "in fixed limit",
		"razz/must-play=2":                       "any five cards",
		"razz/streets=1d1u,1u,1u,1u,1d":          "2 cards down and 1 up",
		"holdem/streets=2d,3b,1b":                "over three streets",
		"holdem/streets=2d,3b,3b,1b":             "at most 5 to the board",
		"holdem/streets=1d,1b,1b,1b":             "4 cards make no hand",
		"holdem/must-play=3":                     "exactly 3 of 2 hole cards",
		"holdem/streets=2d,1b,1b,1b/must-play=1": "with a board of 3",
		"holdem/streets=5d,3b,1b,1b":             "2 to 8 players, not 10",
		"razz/players=9":                         "2 to 8 players, not 9",
		"holdem/lowest=6/pays=high-low":          "makes no low",

		"holdem/order=pair,pair,trips,straight,flush,full-house,quads": "lists each category",
	} {
		game := table.Razz
		require.ErrorContains(t, game.UnmarshalText([]byte(text)), cause)
		assert.Equal(t, table.Razz, game)
	}
	_, err := table.Description{Family: 5}.Game()
	var refused *table.SetupError
	require.ErrorAs(t, err, &refused)
	assert.Contains(t, refused.Cause, "family is holdem or razz")
}
