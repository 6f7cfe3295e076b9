package phh_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/floortest"
	"github.com/croupier/croupier/phh"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

func stacksAfter(t *testing.T, h *phh.History) []table.Chips {
	t.Helper()
	h = readOne(t, marshal(t, h))
	house, err := h.House()
	require.NoError(t, err)
	replayed, err := h.Replay(house, nil)
	require.NoError(t, err)
	return replayed.Stacks
}

func TestUnequalAntesAreTrimmedOnlyIfItChangesTheResult(t *testing.T) {
	both := table.Stakes{Ante: 4, BigBlindAnte: 10}
	extra := floortest.Setup{Posts: []table.Post{{Seat: 3, Kind: table.PostAnte, Amount: 4}}}
	says := floortest.Step{Call: floortest.Gesture, Seat: 3, Gesture: table.Says(table.WordRaise, 30)}
	shove := []floortest.Step{deal, act(3, table.AllIn, 0), act(1, table.Call, 0), act(2, table.Fold, 0), deal}
	for name, c := range map[string]struct {
		played
		trimmed bool
		want    []table.Chips
	}{
		"equal antes":  {played{floortest.Setup{Stakes: table.Stakes{Ante: 4}}, walk}, true, []table.Chips{91, 113, 96}},
		"a ruling":     {played{floortest.Setup{Stakes: both}, []floortest.Step{deal, says, act(1, table.Fold, 0), act(2, table.Fold, 0)}}, false, []table.Chips{91, 76, 133}},
		"an all-in":    {played{floortest.Setup{Stakes: both}, shove}, false, []table.Chips{224, 76, 0}},
		"an extra one": {played{extra, shove}, false, []table.Chips{210, 90, 0}},
		"a short ante": { // seat 1 wins 1 from each, and the big-blind ante
			played{floortest.Setup{Stakes: both, Stacks: table.Stacks{1: 1, 2: 100, 3: 100}}, []floortest.Step{deal, act(3, table.Fold, 0), deal}},
			true, []table.Chips{13, 92, 96},
		},
	} {
		t.Run(name, func(t *testing.T) {
			h := c.record(t)
			assert.Equal(t, c.trimmed, h.TrimAntes)
			assert.Equal(t, c.want, stacksAfter(t, h))
		})
	}
}

func TestAShortBigBlindAnteIsWhatWasPaid(t *testing.T) {
	for stack, paid := range map[table.Chips]table.Chips{15: 5, 10: 0} {
		setup := floortest.Setup{Stakes: table.Stakes{BigBlindAnte: 10}, Stacks: table.Stacks{1: 100, 2: stack, 3: 100}}
		h := played{setup, []floortest.Step{deal, act(3, table.Call, 0), act(1, table.Fold, 0), deal}}.record(t)
		assert.Equal(t, []table.Chips{0, paid, 0}, h.Antes)
		assert.Nil(t, h.Forced)
		want := []table.Chips{95, 25 + paid, 90}
		assert.Equal(t, want, stacksAfter(t, h))
		h.Swaps = []string{"ante-first"}
		assert.Equal(t, want, stacksAfter(t, h))
	}
}

func TestAnAbsenceOverruledByAFineReplays(t *testing.T) {
	fine := decide(1, table.Outcome{Remedy: table.Fine, Amount: 1000})
	h := played{floortest.Setup{Away: table.Seats(1, 2, 3)}, []floortest.Step{deal, fine}}.record(t)
	assert.Equal(t, []table.Chips{95, 90, 115}, stacksAfter(t, h)) // both blinds are dead
}

func TestOverruledAbsencesReplay(t *testing.T) {
	deck := floortest.Deck(t, "As")
	outcomes := []table.Outcome{
		{}, {Remedy: table.Fine, Amount: 1000}, {Remedy: table.Fine, Amount: 2}, {Remedy: table.KillHand}, {Remedy: table.KillAndRefund},
		table.Take(table.Action{Move: table.Fold}), table.Take(table.Action{Move: table.Call}), table.Take(table.Action{Move: table.AllIn}),
	}
	rapid.Check(t, func(t *rapid.T) {
		setup := floortest.Setup{
			House:  rapid.SampledFrom(rules.Houses()).Draw(t, "house"),
			Game:   rapid.SampledFrom([]table.Game{table.Holdem, table.Razz}).Draw(t, "game"),
			Stakes: table.Stakes{SmallBlind: 2, BigBlind: 4},
			Deck:   deck,
		}
		for seat := range table.Seat(rapid.IntRange(2, 4).Draw(t, "players")) {
			setup.Stacks[seat+1] = rapid.SampledFrom([]table.Chips{100, 100, 3}).Draw(t, "stack")
			if rapid.IntRange(0, 3).Draw(t, "away") < 3 {
				setup.Away |= (seat + 1).Set()
			}
		}
		var rulings int
		hand, err := setup.Start(func(e table.Event) {
			if ruled, ok := e.(table.Ruled); ok {
				rulings = ruled.Ruling.Number
			}
		})
		require.NoError(t, err)
		require.NoError(t, hand.Deal())
		steps := []floortest.Step{deal}
		atDeal := rulings
		for range atDeal {
			step := decide(rapid.IntRange(1, atDeal).Draw(t, "ruling"), rapid.SampledFrom(outcomes).Draw(t, "outcome"))
			if _, err := step.Apply(hand); err == nil {
				steps = append(steps, step)
			}
		}
		checkRoundTrip(t, setup, steps, recorderSeesAll)
	})
}
