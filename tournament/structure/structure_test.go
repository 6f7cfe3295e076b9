package structure_test

import (
	"cmp"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/floortest/seeded"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/structure"
)

func TestMain(m *testing.M) { seeded.Main(m) }

type piles = []structure.Pile

func worth(set piles, from table.Chips) (total table.Chips) {
	for _, p := range set {
		if p.Value >= from {
			total += p.Value * table.Chips(p.Count)
		}
	}
	return total
}

func countOf(set piles, value table.Chips) int {
	if i := slices.IndexFunc(set, func(p structure.Pile) bool { return p.Value == value }); i >= 0 {
		return set[i].Count
	}
	return 0
}

func drawSet(t *rapid.T, most int, values ...table.Chips) (set piles) {
	for _, value := range rapid.SliceOfNDistinct(rapid.SampledFrom(values), 2, 6, rapid.ID).Draw(t, "values") {
		set = append(set, structure.Pile{Value: value, Count: most - rapid.IntRange(0, most-1).Draw(t, "fewer")})
	}
	return set
}

func TestAStackIsFoundWheneverThereIsOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		set, stacks := drawSet(t, 60, 1, 2, 5, 10, 20, 25, 50), rapid.IntRange(1, 9).Draw(t, "stacks")
		stack := table.Chips(rapid.IntRange(1, 400).Draw(t, "stack"))
		sums := [401]bool{0: true} // one chip at a time
		for _, p := range set {
			for range p.Count / stacks {
				for sum := table.Chips(400); sum >= p.Value; sum-- {
					sums[sum] = sums[sum] || sums[sum-p.Value]
				}
			}
		}
		made, err := structure.MakeStack(set, stack, stacks)
		require.Equal(t, sums[stack], err == nil, err)
		if err == nil {
			assert.Equal(t, stack, worth(made, 0))
		}
		for _, p := range made {
			assert.LessOrEqual(t, p.Count*stacks, countOf(set, p.Value))
		}
	})
}

func TestAPlanCanBePlayedWithTheClubsChips(t *testing.T) {
	wished, granted := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		wished++
		w := structure.Wish{
			Entries: rapid.IntRange(2, 60).Draw(t, "entries"), Stack: rapid.SampledFrom([]table.Chips{1500, 5000, 10_000, 30_000}).Draw(t, "stack"),
			Set:    drawSet(t, 1000, 5, 7, 10, 20, 25, 50, 100, 250, 500, 1000, 5000),
			Length: time.Duration(rapid.IntRange(3, 16).Draw(t, "half hours")) * 30 * time.Minute,
			Game:   rapid.SampledFrom([]table.Game{table.Holdem, table.Razz}).Draw(t, "game"), BigBlindAnte: rapid.Bool().Draw(t, "ante"),
		}
		plan, err := structure.Propose(w)
		if err != nil {
			return
		}
		granted++
		_, err = tournament.New(tournament.Config{Game: w.Game, Chip: plan.Chip, Levels: plan.Levels, Entry: tournament.Purchase{Chips: w.Stack}})
		require.NoError(t, err, "which checks every stake against the smallest chip")
		assert.Equal(t, w.Stack, worth(plan.Stack, plan.Chip))
		assert.Equal(t, plan.Chip, plan.Stack[0].Value)
		assert.LessOrEqual(t, plan.Length, w.Length+w.Length/10)
		var before table.Chips
		var played time.Duration
		for _, level := range plan.Levels {
			if level.Race != 0 {
				assert.True(t, level.Break)
				assert.Positive(t, countOf(w.Set, level.Race))
				assert.GreaterOrEqual(t, worth(w.Set, level.Race), w.Stack*table.Chips(w.Entries))
			}
			if level.Break {
				played = 0
				continue
			}
			bet := cmp.Or(level.Stakes.BigBlind, level.Stakes.SmallBet)
			assert.Greater(t, bet, before)
			assert.LessOrEqual(t, bet, cmp.Or(2*before, w.Stack/8))
			before, played = bet, played+level.Duration
			assert.LessOrEqual(t, played, max(90*time.Minute, level.Duration))
		}
	})
	assert.Greater(t, granted, wished/10)
}

var usualSet = piles{{25, 300}, {100, 300}, {500, 200}, {1000, 200}, {5000, 50}}

func TestAUsualWishIsMetWithinATenth(t *testing.T) {
	for _, entries := range []int{4, 9, 18, 30} {
		for hours := time.Duration(2); hours <= min(8, time.Duration(entries+1)); hours++ { // these chips cannot make four players last longer
			plan, err := structure.Propose(structure.Wish{Entries: entries, Stack: 10_000, Set: usualSet, Length: hours * time.Hour})
			require.NoError(t, err)
			assert.InEpsilon(t, float64(hours*time.Hour), float64(plan.Length), 0.1, "%d entries in %d hours", entries, hours)
		}
	}
}

func TestABadWishNamesItsCause(t *testing.T) {
	for cause, spoil := range map[string]func(*structure.Wish){
		"entries, not 1":            func(w *structure.Wish) { w.Entries = 1 },
		"100 hours, not 0s":         func(w *structure.Wish) { w.Length = 0 },
		"a level or a break":        func(w *structure.Wish) { w.Level = -1 },
		"1 to 12 values":            func(w *structure.Wish) { w.Set = nil },
		"given twice":               func(w *structure.Wish) { w.Set = piles{{25, 1}, {25, 2}} },
		"chips of 0":                func(w *structure.Wish) { w.Set = piles{{0, 1}} },
		"stacks of 0":               func(w *structure.Wish) { w.Stack = 0 },
		"worth 587500":              func(w *structure.Wish) { w.Entries = 100 },
		"do not divide":             func(w *structure.Wish) { w.Stack = 10_010 },
		"small enough blinds":       func(w *structure.Wish) { w.Set = piles{{1000, 500}} },
		"played out in 60 minutes:": func(w *structure.Wish) { w.Length, w.Level = time.Hour, time.Hour },
	} {
		w := structure.Wish{Entries: 18, Stack: 10_000, Set: usualSet, Length: 4 * time.Hour}
		spoil(&w)
		_, err := structure.Propose(w)
		assert.ErrorContains(t, err, cause)
	}
}

func TestTimesOfDayFollowTheClock(t *testing.T) {
	blinds := func(small table.Chips) table.Stakes { return table.Stakes{SmallBlind: small, BigBlind: 2 * small} }
	levels := []tournament.Level{
		{Stakes: blinds(100), Duration: 20 * time.Minute}, {Break: true, Duration: 10 * time.Minute},
		{Stakes: blinds(200), Hands: 5}, {Stakes: blinds(500)},
	}
	at := func(minutes time.Duration) time.Time {
		return time.Date(2026, time.March, 6, 20, 0, 0, 0, time.UTC).Add(minutes * time.Minute)
	}
	assert.Equal(t, []time.Time{at(0), at(20), at(30), at(40)}, structure.Timetable(levels, tournament.Clock{At: at(0)}))

	// Sixteen players halve four times, and 0.25 × 4 × 66,000 is
	// ten hands at 300, five at 600, and forty at 1,500: 40 minutes and 80 more.
	length, ok := structure.Forecast(levels, 16, 66_000)
	assert.True(t, ok)
	assert.Equal(t, 2*time.Hour, length)

	late := tournament.Clock{At: at(61), Players: 16, Started: true, Index: 1, TimeLeft: 4 * time.Minute}
	assert.Equal(t, []time.Time{{}, at(55), at(65), at(75)}, structure.Timetable(levels, late))
	end, _ := structure.LikelyEnd(levels, late, 66_000)
	assert.Equal(t, at(155), end)
	_, ok = structure.LikelyEnd(levels, late, 1000)
	assert.False(t, ok, "it has outlasted its forecast")

	levels[2] = tournament.Level{Stakes: blinds(200), Eliminations: 2}
	assert.Zero(t, structure.Timetable(levels, tournament.Clock{At: at(0)})[3])
	for _, unknown := range [][]tournament.Level{levels, nil, {{}}} {
		_, ok = structure.LikelyEnd(unknown, tournament.Clock{Players: 16, At: at(0)}, 60_000)
		assert.False(t, ok)
	}
}
