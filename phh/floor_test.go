package phh_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/floortest"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

func decision(seat table.Seat, overrules int, outcome table.Outcome) floortest.Step {
	return floortest.Step{Call: floortest.Decide, Decision: table.Decision{Seat: seat, Overrules: overrules, Outcome: outcome, Reason: "test"}}
}

// Backing up made a fine of an absence again, and then ruled on that absence a second time.
func TestAnAbsenceThatIsRuledAgainIsRuledOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		shuffler, fine := card.Seeded(1), table.Outcome{Remedy: table.Fine, Amount: 1000}
		setup := floortest.Setup{
			Stakes: table.Stakes{SmallBlind: 2, BigBlind: 4}, Stacks: table.Stacks{1: 100, 2: 100, 3: 100, 4: 100}, Deck: shuffler.Deck(),
			Positions: table.Positions{Button: table.Seat(rapid.IntRange(1, 4).Draw(t, "button"))}, Away: table.Seats(1, 2, 3),
		}
		if rapid.Bool().Draw(t, "three-handed") {
			setup.Stacks[4] = 0
		}
		steps := []floortest.Step{{Call: floortest.Deal}}
		for range 4 {
			outcome := rapid.SampledFrom([]table.Outcome{{}, fine}).Draw(t, "outcome")
			steps = append(steps, decision(0, rapid.IntRange(1, 8).Draw(t, "overrules"), outcome))
		}
		checkRoundTrip(t, setup, accepted(setup, steps), recorderSeesAll)
	})
}

// floortest's generators leave out the remedies that take chips from play, or from an all-in.
func TestForfeitedAndExcludedChipsReplay(t *testing.T) {
	sittingOut, err := rules.TDA2024().With(rules.SittingOutFolds{})
	if err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		house := rapid.SampledFrom([]rules.House{rules.WSOP2026(), sittingOut}).Draw(t, "house")
		setup := floortest.Setups(house, rapid.SampledFrom([]table.Game{table.Holdem, table.Razz}).Draw(t, "game")).Draw(t, "setup")
		var steps []floortest.Step
		for _, step := range floortest.Plays(setup, floortest.Strict).Draw(t, "steps") {
			steps = append(steps, step)
			if seat := step.Seat; seat != table.NoSeat && rapid.IntRange(0, 3).Draw(t, "floor") == 0 {
				remedy := rapid.SampledFrom([]table.Remedy{table.ForfeitChips, table.ExcludeChips}).Draw(t, "remedy")
				amount := max(setup.Stakes.Chip, 1) * rapid.SampledFrom([]table.Chips{1, 5, 100_000}).Draw(t, "chips")
				steps = append(steps, decision(seat, 0, table.Outcome{Remedy: remedy, Amount: amount}))
			}
		}
		checkRoundTrip(t, setup, accepted(setup, steps), recorderSeesAll)
	})
}

// accepted returns those of the steps that the hand takes.
func accepted(setup floortest.Setup, steps []floortest.Step) (taken []floortest.Step) {
	hand, err := setup.Start(nil)
	if err != nil {
		return nil // the round trip reports it
	}
	for _, step := range steps {
		if _, err := step.Apply(hand); err == nil {
			taken = append(taken, step)
		}
	}
	return taken
}
