//go:build exhaustive

package structure_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/game/bot"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/structure"
)

// TestTheForecastAgainstBots prints the table in docs/structure.md.
func TestTheForecastAgainstBots(t *testing.T) {
	const events = 100
	for _, w := range []structure.Wish{
		{Entries: 6, Stack: 5000, Length: 2 * time.Hour},
		{Entries: 9, Stack: 10_000, Length: 3 * time.Hour},
		{Entries: 18, Stack: 10_000, Length: 4 * time.Hour},
		{Entries: 27, Stack: 20_000, Length: 5 * time.Hour, BigBlindAnte: true},
		{Entries: 60, Stack: 20_000, Length: 8 * time.Hour},
		{Entries: 16, Stack: 10_000, Length: 4 * time.Hour, Game: table.Razz},
	} {
		w.Set = []structure.Pile{{25, 500}, {100, 500}, {500, 500}, {1000, 500}, {5000, 300}}
		plan, err := structure.Propose(w)
		require.NoError(t, err)
		var off []time.Duration
		for seed := range uint64(events) {
			off = append(off, playOut(t, w, plan, firstSeed+seed)-plan.Length)
		}
		slices.Sort(off)
		median := off[events/2]
		t.Logf("%v, %d stacks of %d, wish %v: forecast %v, median %+.0f min, 8 in 10 from %+.0f to %+.0f",
			w.Game, w.Entries, w.Stack, w.Length, plan.Length, median.Minutes(), off[events/10].Minutes(), off[events-1-events/10].Minutes())
		assert.InDelta(t, 0, median.Minutes(), plan.Length.Minutes()/8)
	}
}

// firstSeed is past the seeds to which the forecast was fitted.
const firstSeed = 2000

// playOut returns how long bots take, at a hand every two minutes on every table.
func playOut(t *testing.T, w structure.Wish, plan structure.Plan, seed uint64) time.Duration {
	t.Helper()
	event, err := tournament.New(tournament.Config{
		Game: w.Game, Chip: plan.Chip, Levels: plan.Levels, Entry: tournament.Purchase{Chips: w.Stack}, Shuffler: card.Seeded(seed),
	})
	require.NoError(t, err)
	start := time.Date(2026, time.March, 6, 20, 0, 0, 0, time.UTC)
	now := start
	apply := func(command tournament.Command) tournament.Outcome {
		outcome, err := event.Apply(now, command)
		require.NoError(t, err)
		return outcome
	}
	for i := range w.Entries {
		apply(tournament.Register{Name: fmt.Sprint("Bot ", i)})
	}
	for apply(tournament.Start{}); !event.Clock(now).Finished; now = now.Add(2 * time.Minute) {
		require.Less(t, now.Sub(start), 3*w.Length)
		for proposal := event.Proposal(now); proposal != nil; proposal = event.Proposal(now) {
			if _, stopsTheClock := proposal.(tournament.HandForHand); stopsTheClock {
				proposal = tournament.HandForHand{}
			}
			apply(proposal)
		}
		for _, id := range event.Tables() {
			if event.Ready(now, id) != nil {
				continue
			}
			apply(tournament.StartHand{Table: id})
			status, _ := event.Status(id)
			for last := apply(tournament.Deal{Table: id}); last.Waiting != table.WaitNothing; {
				var command tournament.Command = tournament.Deal{Table: id}
				if last.Waiting != table.WaitCards {
					view, _ := event.View(id, last.Turn)
					command = tournament.Act{Table: id, Seat: last.Turn, Action: bot.Bot(seed<<16 + uint64(status.Players[last.Turn])).Action(view)}
				}
				last = apply(command)
			}
		}
	}
	return now.Sub(start)
}
