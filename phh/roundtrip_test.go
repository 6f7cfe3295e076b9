package phh_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/floortest"
	"github.com/croupier/croupier/phh"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// TestAnyHandExportsAndReplays plays random hands, writes them, reads them
// back, and expects the replay to end as the hand did.
func TestAnyHandExportsAndReplays(t *testing.T) {
	houses := map[string]*rapid.Generator[rules.House]{"mixed": floortest.Houses()}
	for _, house := range rules.Houses() {
		houses[house.Name()] = rapid.Just(house)
	}
	for name, houses := range houses {
		for _, game := range table.Games() {
			t.Run(fmt.Sprint(name, " ", game), rapid.MakeCheck(func(t *rapid.T) { checkRandomHand(t, houses.Draw(t, "house"), game) }))
		}
	}
}

// FuzzRecord is that test with its choices steered by coverage.
func FuzzRecord(f *testing.F) {
	for seed := range byte(4) {
		choices := make([]byte, 1<<14)
		_, _ = rand.NewChaCha8([32]byte{seed}).Read(choices) // it never fails
		f.Add(choices)
	}
	f.Fuzz(rapid.MakeFuzz(func(t *rapid.T) {
		checkRandomHand(t, floortest.Houses().Draw(t, "house"), rapid.SampledFrom(table.Games()).Draw(t, "game"))
	}))
}

func checkRandomHand(t *rapid.T, house rules.House, game table.Game) {
	setup := floortest.Setups(house, game).Draw(t, "setup")
	style := rapid.SampledFrom([]floortest.Style{floortest.Irregular, floortest.Irregular, floortest.Strict}).Draw(t, "style")
	viewer := rapid.SampledFrom([]table.Seat{recorderSeesAll, recorderSeesAll, table.NoSeat, 1}).Draw(t, "viewer")
	steps := floortest.Plays(setup, style).Draw(t, "steps")
	checkRoundTrip(t, setup, steps, viewer)
	checkRoundTrip(t, setup, steps[:rapid.IntRange(0, len(steps)).Draw(t, "stop")], viewer)
}

// recorderSeesAll is the viewer for whom checkRoundTrip conceals nothing.
const recorderSeesAll table.Seat = table.MaxSeats + 1

func checkRoundTrip(t *rapid.T, setup floortest.Setup, steps []floortest.Step, viewer table.Seat) {
	recorder := phh.NewRecorder(setup.House)
	hand, err := setup.Start(func(e table.Event) {
		if viewer != recorderSeesAll {
			e = table.Conceal(e, viewer)
		}
		recorder.Record(e)
	})
	require.NoError(t, err)
	var script strings.Builder
	for _, step := range steps {
		fmt.Fprintln(&script, step)
		_, err := step.Apply(hand)
		require.NoError(t, err)
	}
	recorded, err := recorder.History()
	require.NoError(t, err)
	text, err := recorded.MarshalText()
	require.NoError(t, err)
	t.Logf("\n%s\n%s", &script, text)

	hands, errs := readAll(string(text))
	require.Empty(t, errs)
	h := hands[0]
	again, err := h.MarshalText()
	require.NoError(t, err)
	require.Equal(t, string(text), string(again))
	h.FinishingStacks = nil // the replay must do without
	house, err := h.House()
	require.NoError(t, err)
	assert.Equal(t, setup.House.Identity().Rules, house.Identity().Rules)
	replayed, err := h.Replay(house, nil)
	require.NoError(t, err)
	if hand.Street() == table.Showdown { // which the replay settles against any hand not yet named
		return
	}
	if hand.Waiting() != table.WaitNothing {
		require.NotEmpty(t, replayed.Unfinished)
		require.Equal(t, hand.Stacks(), replayed.Hand.Stacks())
		return
	}
	require.Empty(t, replayed.Unfinished)
	require.Equal(t, hand.Stacks(), replayed.Hand.Stacks())
	assert.Equal(t, hand.Street(), replayed.Hand.Street())
	assert.Equal(t, recorded.FinishingStacks, replayed.Stacks)
}
