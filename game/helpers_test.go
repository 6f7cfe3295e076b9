package game_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/floortest/seeded"
	"github.com/croupier/croupier/table"
)

func TestMain(m *testing.M) { seeded.Main(m) }

// Between them, these games change every field of a description.
const (
	threeHoleCards = "holdem/streets=3d,3b,1b,1b/players=9"
	twoOfFour      = "omaha"
	twoOfFourSplit = "omaha-hi-lo"
	fromTheSix     = "short-deck"
	lowOnAnOddFlop = "holdem/streets=2d,2b,1b,1b/pays=low"
	highStud       = "stud"
	splitStud      = "stud-hi-lo"
	shortDarkStud  = "stud/lowest=5/streets=2d1u,1u,1d,1u,1d/players=6"
)

var described = []string{threeHoleCards, twoOfFour, twoOfFourSplit, fromTheSix, lowOnAnOddFlop, highStud, splitStud, shortDarkStud}

func parse(tb testing.TB, text string) (game table.Game) {
	tb.Helper()
	require.NoError(tb, game.UnmarshalText([]byte(text)))
	return game
}
