package engine_test

import (
	"encoding/json"
	"maps"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/floortest"
	"github.com/croupier/croupier/floortest/seeded"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

func TestMain(m *testing.M) { seeded.Main(m) }

// drawHand draws a hand of either game, at any point of an irregular play.
func drawHand(t *rapid.T, house rules.House) table.Hand {
	game := rapid.SampledFrom([]table.Game{table.Holdem, table.Razz}).Draw(t, "game")
	setup := floortest.Setups(house, game).Draw(t, "setup")
	hand, err := setup.Start(nil)
	require.NoError(t, err)
	steps := floortest.Plays(setup, floortest.Irregular).Draw(t, "steps")
	for _, step := range steps[:rapid.IntRange(0, len(steps)).Draw(t, "taken")] {
		_, err := step.Apply(hand)
		require.NoError(t, err)
	}
	return hand
}

// garbage makes values that are mostly near the valid ones, and sometimes far off.
type garbage struct{ *rapid.T }

func (g garbage) number(usual int) int {
	return rapid.OneOf(rapid.IntRange(0, usual), rapid.IntRange(0, usual), rapid.IntRange(0, usual),
		rapid.SampledFrom([]int{-1, 255, math.MinInt, math.MaxInt})).Draw(g.T, "number")
}

func (g garbage) flag() bool       { return rapid.Bool().Draw(g.T, "flag") }
func (g garbage) seat() table.Seat { return table.Seat(g.number(table.MaxSeats + 1)) }
func (g garbage) card() card.Card  { return card.Card(g.number(70)) }

func (g garbage) amount() table.Chips {
	return rapid.SampledFrom([]table.Chips{
		0, 1, 100, 2500, -100, table.MaxChips, table.MaxChips + 1, math.MaxInt64, math.MinInt64,
	}).Draw(g.T, "amount")
}

func few[E any](g garbage, next func() E) (list []E) {
	for range rapid.IntRange(0, 3).Draw(g.T, "length") {
		list = append(list, next())
	}
	return list
}

func (g garbage) action() table.Action {
	return table.Action{Move: table.Move(g.number(11)), To: g.amount(), Category: eval.Category(g.number(10))}
}

func (g garbage) motion() table.Motion {
	says := table.Speech{Word: table.Word(g.number(7)), Amount: g.amount(), Shorthand: g.flag(), Unclear: g.flag()}
	return table.Motion{Says: says, Chips: few(g, g.amount), Splash: g.flag(), ThrowsCards: g.flag()}
}

func (g garbage) step() floortest.Step {
	step := floortest.Step{Call: floortest.Call(rapid.IntRange(0, int(floortest.Decide)).Draw(g.T, "call")), Seat: g.seat()}
	switch step.Call {
	case floortest.DealCards:
		step.Cards = table.Cards{Seats: map[table.Seat]card.List{step.Seat: few(g, g.card)}, Board: few(g, g.card)}
	case floortest.Reveal:
		step.Revealed = few(g, g.card)
	case floortest.Act:
		step.Action = g.action()
	case floortest.Gesture:
		step.Gesture = table.Gesture{Motions: few(g, g.motion), Left: few(g, g.amount), Withdrawn: few(g, g.amount), Gathered: g.flag()}
	case floortest.Report:
		step.Incident = table.Incident{
			Kind: table.IncidentKind(g.number(40)), Seat: step.Seat, By: g.seat(), Nth: g.number(3), Count: g.number(3),
			Amount: g.amount(), Elapsed: time.Duration(g.amount()), Acted: g.flag(), Mixed: g.flag(),
			Seen: few(g, g.card), Replacement: g.card(),
		}
	case floortest.Decide:
		step.Decision = table.Decision{Seat: step.Seat, Overrules: g.number(2), Reason: "why not", Outcome: table.Outcome{
			Remedy: table.Remedy(g.number(27)), Action: g.action(), Amount: g.amount(), Time: time.Duration(g.amount()),
			Depth: g.number(3), Pot: g.number(2), Winners: table.SeatSet(g.number(math.MaxUint16)),
		}}
	}
	return step
}

func chipsOf(hand table.Hand) table.Chips { return hand.Stacks().Total() + hand.View(table.NoSeat).Pot }

func TestGarbageIsRefusedOrLeavesASoundHand(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		hand := drawHand(t, rules.Partouche())
		before, err := hand.Save()
		require.NoError(t, err)
		for range 100 {
			branch, step := hand.Clone(), garbage{t}.step()
			ruling, refusal := step.Apply(branch)
			if refusal != nil {
				var refused *table.RefusedError
				require.ErrorAs(t, refusal, &refused, "%+v", step)
				require.NotEqual(t, refused.Cause, refused.French)
				require.NotContains(t, refused.French, "%!")
				require.Equal(t, hand.OpenView(), branch.OpenView(), "%+v", step)
				continue
			}
			_, err := json.Marshal(ruling)
			require.NoError(t, err, "%#v", step)
			saved, err := branch.Save()
			require.NoError(t, err, "%#v", step)
			_, err = restore(saved)
			require.NoError(t, err, "%#v", step)
			require.Equal(t, chipsOf(hand), chipsOf(branch), "%+v", step)
		}
		after, err := hand.Save()
		require.NoError(t, err)
		require.Equal(t, before, after, "a clone shares nothing")
	})
}

// Random play seldom repeats itself, and it takes many of one error to use a stub up.
func TestAnErrorMadeOverAndOverLeavesASoundHand(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		house := floortest.Houses().Draw(t, "house")
		hand := drawHand(t, house)
		view := hand.OpenView()
		for range 5 {
			branch := hand.Clone()
			incident := floortest.Incidents(view, false).Draw(t, "incident")
			decision := floortest.Decisions(view, nil).Draw(t, "decision")
			overruled := rapid.Bool().Draw(t, "overruled")
			for range card.DeckSize {
				ruling, err := branch.Report(incident)
				if err != nil {
					break
				}
				if decision.Overrules = ruling.Number; overruled {
					_, _ = branch.Decide(decision) // the remedy may not fit
				}
			}
			saved, err := branch.Save()
			require.NoError(t, err)
			restored, err := restoreUnder(house, saved)
			require.NoError(t, err)
			requirePlaysOn(t, restored)
		}
	})
}

// damage changes or removes one value somewhere in a JSON document.
func (g garbage) damage(text json.RawMessage) json.RawMessage {
	var (
		object map[string]json.RawMessage
		array  []json.RawMessage
		err    error
	)
	switch stop := rapid.IntRange(0, 9).Draw(g.T, "stop") == 0; {
	case !stop && json.Unmarshal(text, &object) == nil && len(object) > 0:
		key := rapid.SampledFrom(slices.Sorted(maps.Keys(object))).Draw(g.T, "key")
		object[key] = g.damage(object[key])
		text, err = json.Marshal(object)
	case !stop && json.Unmarshal(text, &array) == nil && len(array) > 0:
		i := rapid.IntRange(0, len(array)-1).Draw(g.T, "index")
		array[i] = g.damage(array[i])
		text, err = json.Marshal(array)
	case g.flag():
		text, err = json.Marshal(g.number(table.MaxSeats))
	case rapid.Bool().Draw(g.T, "removed"):
		text = []byte("null")
	default:
		text, err = json.Marshal(g.amount())
	}
	require.NoError(g.T, err)
	return text
}

// A byte fuzzer seldom leaves the JSON valid, and so reaches few of the checks.
func TestADamagedSaveIsRefusedOrPlaysOnSoundly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		saved, err := drawHand(t, rules.Partouche()).Save()
		require.NoError(t, err)
		var parts map[string]json.RawMessage
		require.NoError(t, json.Unmarshal(saved, &parts))
		for range 20 {
			damaged, key := maps.Clone(parts), "state"
			if parts["precedents"] != nil && rapid.IntRange(0, 3).Draw(t, "part") == 0 {
				key = "precedents"
			}
			damaged[key] = garbage{t}.damage(parts[key])
			text, err := json.Marshal(damaged)
			require.NoError(t, err)
			if hand, err := restore(text); err != nil {
				require.ErrorAs(t, err, new(*table.RestoreError))
			} else {
				requirePlaysOn(t, hand)
			}
		}
	})
}
