package ultimate_test

import (
	"encoding/json"
	"errors"
	"io/fs"
	"math/big"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/ultimate"
)

// reference is the file of exact figures that is kept beside the checkout.
type reference struct {
	River, Flop   []referenceSpot
	RiverExactTie referenceSpot `json:"river_exact_tie"`
	Preflop       map[string]referenceSpot
	Trips         map[string]figure `json:"trips_house_edge"`
	SevenCards    map[string]int64  `json:"seven_card_counts"`
	Progressive   struct {
		Counts                 map[string]int64
		Total                  int64
		HitRate                figure `json:"hit_rate"`
		FixedReturn            figure `json:"fixed_return"`
		BreakEven              figure `json:"break_even_dh_stake_kept"`
		BreakEvenStakeReturned figure `json:"break_even_dh_stake_returned"`
	}
}

type figure struct{ Exact *big.Rat }

type referenceSpot struct {
	Hole, Board                             card.List
	Best                                    string
	Fold, Check, Bet1x, Bet2x, Bet3x, Bet4x figure
}

func readReference(t *testing.T) reference {
	t.Helper()
	data, err := os.ReadFile("../../shared/ultimate/reference.json")
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip("the reference figures are not beside this checkout")
	}
	require.NoError(t, err)
	var ref reference
	require.NoError(t, json.Unmarshal(data, &ref))
	return ref
}

func (s referenceSpot) assertEquals(t *testing.T, got ultimate.Advice, name string) {
	t.Helper()
	want := map[ultimate.Action]string{}
	for action, f := range map[ultimate.Action]figure{
		ultimate.Fold: s.Fold, ultimate.Check: s.Check, ultimate.Bet1x: s.Bet1x,
		ultimate.Bet2x: s.Bet2x, ultimate.Bet3x: s.Bet3x, ultimate.Bet4x: s.Bet4x,
	} {
		if f.Exact != nil {
			want[action] = f.Exact.RatString()
		}
	}
	assert.Equal(t, want, values(got), name)
	assert.Equal(t, s.Best, got.Best.String(), name)
}

func values(advice ultimate.Advice) map[ultimate.Action]string {
	byAction := map[ultimate.Action]string{}
	for _, c := range advice.Choices {
		byAction[c.Action] = c.Value.RatString()
	}
	return byAction
}

func TestReferenceSpots(t *testing.T) {
	ref := readReference(t)
	ref.RiverExactTie.Best = "bet1x"
	solver := newSolver(t, "500,50,10,3,3:2,1")
	for _, spot := range append(append(ref.River, ref.Flop...), ref.RiverExactTie) {
		advice, err := solver.Advise(t.Context(), ultimate.Spot{Hole: spot.Hole, Board: spot.Board})
		require.NoError(t, err)
		spot.assertEquals(t, advice, spot.Hole.String()+" on "+spot.Board.String())
	}
}

func TestReferenceProgressive(t *testing.T) {
	ref := readReference(t).Progressive
	a, err := ultimate.DefaultProgressiveTable().Analyse(0)
	require.NoError(t, err)
	assert.Equal(t, ref.HitRate.Exact, a.HitRate)
	assert.Equal(t, ref.FixedReturn.Exact, a.FixedReturn)
	assert.Equal(t, ref.BreakEven.Exact.RatString(), a.BreakEven.RatString())

	// If hits returned the stake, the meter would owe that much less.
	owed := new(big.Rat).Sub(big.NewRat(1, 1), a.FixedReturn)
	less := new(big.Rat).Sub(owed, a.HitRate)
	assert.Equal(t, ref.BreakEvenStakeReturned.Exact.RatString(), less.Mul(less.Quo(less, owed), a.BreakEven).RatString())
}

// A side bet that is returned on the best hands, and lost on the rest, has the rest's share for its edge.
func TestReferenceHandCounts(t *testing.T) {
	ref := readReference(t)
	check := func(on string, all int64, counts map[string]int64, hands string) {
		losing, odds := all, ""
		for hand := range strings.FieldsSeq(hands) {
			require.Contains(t, counts, hand)
			losing, odds = losing-counts[hand], odds+"0,"
			edge, err := sideBet(t, "Count="+on+":"+odds).HouseEdge(t.Context())
			require.NoError(t, err)
			assert.Equal(t, big.NewRat(losing, all).RatString(), edge.RatString(), "%s: %s", on, hand)
		}
	}
	const downToTrips = "royal straight_flush quads full_house flush straight trips"
	check("player", 133_784_560, ref.SevenCards, downToTrips+" two_pair pair")
	five := ref.Progressive.Counts
	five["quads"] = five["quads_2_T"] + five["quads_J_A"]
	check("flop", ref.Progressive.Total, five, downToTrips)
}

func newSolver(tb testing.TB, blind string) *ultimate.Solver {
	tb.Helper()
	var pays ultimate.BlindTable
	require.NoError(tb, pays.UnmarshalText([]byte(blind)))
	solver, err := ultimate.NewSolver(pays)
	require.NoError(tb, err)
	return solver
}
