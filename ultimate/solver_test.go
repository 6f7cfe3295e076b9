package ultimate_test

import (
	"context"
	"math/big"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/floortest/seeded"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/ultimate"
)

func TestMain(m *testing.M) { seeded.Main(m) }

func advise(t *testing.T, solver *ultimate.Solver, spot ultimate.Spot) ultimate.Advice {
	t.Helper()
	advice, err := solver.Advise(t.Context(), spot)
	require.NoError(t, err)
	return advice
}

func TestKnownSpots(t *testing.T) {
	solver := newSolver(t, "500,50,10,3,3:2,1")
	for _, c := range []struct {
		hole, board string
		best        ultimate.Action
		want        map[ultimate.Action]string
	}{
		{"Th 3c", "As Kd 8c 6h 2s", ultimate.Fold, map[ultimate.Action]string{ultimate.Bet1x: "-21/10", ultimate.Fold: "-2"}},
		{"Th 9h", "Ah Kh 4h 7c 2d", ultimate.Bet1x, map[ultimate.Action]string{ultimate.Bet1x: "1207/396", ultimate.Fold: "-2"}},
		{"8d 2c", "Ah Kh 5d Qh 2h", ultimate.Bet1x, map[ultimate.Action]string{ultimate.Bet1x: "-2", ultimate.Fold: "-2"}},
		{"2h 2c", "Ks 9d 5c", ultimate.Check, map[ultimate.Action]string{ultimate.Bet2x: "-518072/535095", ultimate.Check: "-154133/178365"}},
		{"7h 6h", "9h 8h 2c", ultimate.Bet2x, map[ultimate.Action]string{ultimate.Bet2x: "54711/10810", ultimate.Check: "5281889/1070190"}},
	} {
		advice := advise(t, solver, ultimate.Spot{Hole: cards(t, c.hole), Board: cards(t, c.board)})
		assert.Equal(t, c.want, values(advice), c.hole)
		assert.Equal(t, c.best, advice.Best, c.hole)
	}
}

// sixtieths makes every payment of anyBlindTable whole, and every prize at an ante of 60.
const sixtieths = 60

var anyBlindTable = rapid.Custom(func(t *rapid.T) ultimate.BlindTable {
	odds := func() ultimate.Odds {
		return ultimate.Odds{Win: rapid.Int64Range(0, 600).Draw(t, "win"), Stake: rapid.Int64Range(1, 6).Draw(t, "stake")}
	}
	return ultimate.BlindTable{Royal: odds(), StraightFlush: odds(), Quads: odds(), FullHouse: odds(), Flush: odds(), Straight: odds()}
})

// anyCards draws from a narrowed deck half of the time, to make big hands common.
func anyCards(t *rapid.T, n int) card.List {
	pool := rapid.SampledFrom([]card.Set{card.All, card.All, 0x1f80_1f80_1f80_1f80, 0x1fff_1fff}).Draw(t, "pool")
	shuffler := card.Seeded(rapid.Uint64().Draw(t, "seed"))
	deck := shuffler.Deck()
	all := deck.Cards()
	outside := func(c card.Card) int { return (c.Set() &^ pool).Len() }
	slices.SortStableFunc(all, func(a, b card.Card) int { return outside(a) - outside(b) })
	return all[:n]
}

// smallPrizes are so small that some folds are still worth their forfeit.
var smallPrizes = &ultimate.ProgressiveBet{
	Table: ultimate.ProgressiveTable{Stake: 1, Quads: 50, FullHouse: 31, Flush: 23, Straight: 19, Trips: 17},
	Meter: 400, Ante: sixtieths,
}

func smallPrize(five card.Set) int64 {
	for _, rank := range []card.Rank{card.Jack, card.Queen, card.King, card.Ace} {
		if quads := card.Set(0x0001_0001_0001_0001) << rank; five&quads == quads {
			return 100
		}
	}
	return [...]int64{eval.Trips: 17, eval.Straight: 19, eval.Flush: 23, eval.FullHouse: 31, eval.Quads: 50, eval.StraightFlush: 400}[eval.High(five).Category()]
}

func TestRiverAdviceEqualsBruteForce(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		slow := &ultimate.SlowGame{Deck: card.All, Blind: anyBlindTable.Draw(rt, "blind"), Scale: sixtieths}
		seen := anyCards(rt, 7)
		spot := ultimate.Spot{Hole: seen[:2], Board: seen[2:]}
		if rapid.Bool().Draw(rt, "progressive") {
			spot.Progressive, slow.Prize = smallPrizes, smallPrize
		}
		assertAdvice(t.Context(), rt, newSolver(t, slow.Blind.String()), slow, spot)
	})
}

func assertAdvice(ctx context.Context, t require.TestingT, solver *ultimate.Solver, slow *ultimate.SlowGame, spot ultimate.Spot) {
	flop := min(3, len(spot.Board))
	want := slow.Choices(spot.Hole.Set(), spot.Board[:flop].Set(), spot.Board[flop:].Set())
	best, _ := ultimate.BestOf(want)
	advice, err := solver.Advise(ctx, spot)
	require.NoError(t, err)
	require.Equal(t, slow.Values(want), values(advice), "%v on %v", spot.Hole, spot.Board)
	require.Equal(t, best, advice.Best)
	quick, err := solver.Best(ctx, spot)
	require.NoError(t, err)
	require.Equal(t, best, quick)
}

func TestFlopAdviceEqualsBruteForce(t *testing.T) {
	solver := newSolver(t, "400,45,11:2,10:3,7:5,5:4")
	var blind ultimate.BlindTable
	require.NoError(t, blind.UnmarshalText([]byte("400,45,11:2,10:3,7:5,5:4")))
	for _, seen := range []string{"3c 2d 7h 7s 7d", "Ah 3c 9h 8h 2h", "Th 9d Jh 8d 4c", "5c 4d 3h 3s 3d"} {
		spot := ultimate.Spot{Hole: cards(t, seen)[:2], Board: cards(t, seen)[2:]}
		slow := &ultimate.SlowGame{Deck: card.All, Blind: blind, Scale: sixtieths}
		assertAdvice(t.Context(), t, solver, slow, spot)
		spot.Progressive, slow.Prize = smallPrizes, smallPrize
		assertAdvice(t.Context(), t, solver, slow, spot)
	}
}

func TestAPrizeTurnsAFoldIntoABet(t *testing.T) {
	solver := newSolver(t, "500,50,10,3,3:2,1")
	spot := ultimate.Spot{Hole: cards(t, "7h 2c"), Board: cards(t, "Ks Kd Kc 9h 4s")}
	assert.Equal(t, ultimate.Fold, advise(t, solver, spot).Best)

	spot.Progressive = &ultimate.ProgressiveBet{Ante: 100}
	advice := advise(t, solver, spot)
	assert.Equal(t, ultimate.Bet1x, advice.Best)
	assert.Equal(t, big.NewRat(-161+5*66, 66), advice.Value(), "the bet, and 500 for three kings")

	spot.Board = cards(t, "Ks Kd 9h Kc 4s")
	assert.Equal(t, ultimate.Fold, advise(t, solver, spot).Best, "the third king is not on the flop")
}

func shortDeckSolver(t *testing.T, ranks string) (*ultimate.Solver, *ultimate.SlowGame) {
	t.Helper()
	slow := &ultimate.SlowGame{Blind: ultimate.DefaultBlindTable(), Scale: sixtieths}
	for _, rank := range ranks {
		for _, suit := range "cdhs" {
			slow.Deck |= cards(t, string(rank)+string(suit)).Set()
		}
	}
	solver, err := ultimate.NewShortDeckSolver(slow.Blind, slow.Deck)
	require.NoError(t, err)
	return solver, slow
}

func TestShortDeckEqualsBruteForce(t *testing.T) { checkShortDeck(t, "TJQKA") }

// checkShortDeck checks the code of the whole game, on a deck of a few ranks.
func checkShortDeck(t *testing.T, ranks string) {
	t.Helper()
	solver, slow := shortDeckSolver(t, ranks)
	got, err := solver.Analyse(t.Context())
	require.NoError(t, err)

	var want ultimate.Sums
	for _, row := range got.Chart {
		for _, hand := range row {
			if hand.Name == "" {
				continue
			}
			suit, holes := "d", map[string]int64{"": 6, "s": 4, "o": 12}[hand.Name[2:]]
			if hand.Name[2:] == "s" {
				suit = "c"
			}
			choices := slow.Choices(cards(t, hand.Name[:1]+"c"+hand.Name[1:2]+suit).Set(), 0, 0)
			action, best := ultimate.BestOf(choices)
			assert.Equal(t, slow.Values(choices), values(hand.Advice), hand.Name)
			assert.Equal(t, action, hand.Best, hand.Name)
			want.Deals += holes * best.Deals
			want.Net += holes * best.Net
			want.Squares += holes * best.Squares
			want.Wagered += holes * best.Wagered
		}
	}
	edge := big.NewRat(-want.Net, want.Deals*sixtieths)
	variance := big.NewRat(want.Squares, want.Deals*sixtieths*sixtieths)
	assert.Equal(t, want.Deals, got.Deals)
	wager := big.NewRat(0, 1)
	for action, share := range got.Frequency {
		wager.Add(wager, new(big.Rat).Mul(share, big.NewRat(int64(2+action.Antes()), 1)))
	}
	assert.Equal(t, big.NewRat(want.Wagered, want.Deals).RatString(), wager.RatString())
	assert.Equal(t, edge.RatString(), got.HouseEdge.RatString())
	assert.Equal(t, variance.Sub(variance, edge.Mul(edge, edge)).RatString(), got.Variance.RatString())
	assert.Equal(t, big.NewRat(want.Wagered, want.Deals).RatString(), got.AverageWager.RatString())
	assert.Equal(t, big.NewRat(-want.Net, want.Wagered*sixtieths).RatString(), got.ElementOfRisk.RatString())

	rapid.Check(t, func(rt *rapid.T) {
		seen := rapid.Permutation(slow.Deck.List()).Draw(rt, "cards")
		assertAdvice(t.Context(), rt, solver, slow, ultimate.Spot{Hole: seen[:2], Board: seen[2:5]})
	})
}

func TestAdviceBeforeTheFlopCountsThePrizesToCome(t *testing.T) {
	solver, slow := shortDeckSolver(t, "259JA")
	slow.Prize = smallPrize
	for _, hole := range []string{"5c 2d", "9h 2h", "Js Jd"} {
		assertAdvice(t.Context(), t, solver, slow, ultimate.Spot{Hole: cards(t, hole), Progressive: smallPrizes})
	}
}

func TestProgressRisesToItsTotal(t *testing.T) {
	solver, _ := shortDeckSolver(t, "TJQKA")
	var last, end int
	solver.Progress = func(done, total int) {
		assert.Greater(t, done, last)
		last, end = done, total
	}
	_, err := solver.Analyse(t.Context())
	require.NoError(t, err)
	assert.Positive(t, end)
	assert.Equal(t, end, last)
}

func TestCancellingStopsTheWorkAndSpoilsNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	solver, _ := shortDeckSolver(t, "TJQKA")
	solver.Progress = func(int, int) { cancel() }
	_, err := solver.Analyse(ctx)
	require.ErrorIs(t, err, context.Canceled)
	_, err = ultimate.DefaultTripsTable().HouseEdge(ctx)
	require.ErrorIs(t, err, context.Canceled)

	fresh, _ := shortDeckSolver(t, "TJQKA")
	spot := ultimate.Spot{Hole: cards(t, "Jc Td")}
	want := values(advise(t, fresh, spot))
	var askers sync.WaitGroup
	for range 4 {
		askers.Go(func() {
			if advice, err := solver.Advise(t.Context(), spot); assert.NoError(t, err) {
				assert.Equal(t, want, values(advice))
			}
		})
	}
	askers.Wait()
}

func TestBadSpotsAreRefused(t *testing.T) {
	solver, hole := newSolver(t, "500,50,10,3,3:2,1"), cards(t, "As Kd")
	for want, spot := range map[string]ultimate.Spot{
		"a hole is 2 cards, not 0": {},
		"0, 3 or 5 cards, not 4":   {Hole: hole, Board: cards(t, "2c 3c 4c 5c")},
		"As":                       {Hole: hole, Board: cards(t, "2c 3c As")},
		"to be known":              {Hole: cards(t, "As ??")},
		"200 is not a card":        {Hole: card.List{200, hole[0]}},
		"the ante must be":         {Hole: hole, Progressive: &ultimate.ProgressiveBet{}},
		"the meter must be":        {Hole: hole, Progressive: &ultimate.ProgressiveBet{Ante: 1, Meter: table.MaxChips + 1}},
		"the Progressive's stake":  {Hole: hole, Progressive: &ultimate.ProgressiveBet{Ante: 1, Table: ultimate.ProgressiveTable{Trips: 5}}},
	} {
		_, err := solver.Advise(t.Context(), spot)
		require.ErrorContains(t, err, want)
		_, err = solver.Best(t.Context(), spot)
		require.ErrorContains(t, err, want)
	}
	_, err := new(ultimate.Solver).Analyse(t.Context())
	require.ErrorContains(t, err, "NewSolver")
}
