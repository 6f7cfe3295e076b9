package floortest_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/floortest"
	"github.com/croupier/croupier/floortest/script"
	"github.com/croupier/croupier/table"
)

func drawSetup(t *rapid.T) floortest.Setup {
	game := rapid.SampledFrom([]table.Game{table.Holdem, table.Razz}).Draw(t, "game")
	return floortest.Setups(floortest.Houses().Draw(t, "house"), game).Draw(t, "setup")
}

// A failure's script is only worth having if it plays the same hand.
func TestAPlayAndItsScriptAgree(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		setup := drawSetup(t)
		var events []table.Event
		hand, err := setup.Start(func(event table.Event) { events = append(events, event) })
		require.NoError(t, err)
		commands := script.FormatSetup(script.Setup(setup))
		for _, step := range floortest.Plays(setup, floortest.Irregular).Draw(t, "steps") {
			_, err := step.Apply(hand)
			require.NoError(t, err)
			commands = append(commands, step.String())
		}
		require.Equal(t, table.WaitNothing, hand.Waiting())

		session := script.NewSession(script.Options{})
		for _, command := range commands {
			_, err := session.Do(command)
			require.NoError(t, err, "%s, in\n%s", command, strings.Join(commands, "\n"))
		}
		require.Equal(t, events, session.Played()[0].Events, strings.Join(commands, "\n"))
	})
}

func TestEventsSurviveJSON(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		setup := drawSetup(t)
		hand, err := setup.Start(func(event table.Event) {
			data, err := table.MarshalEvent(event)
			require.NoError(t, err)
			back, err := table.UnmarshalEvent(data)
			require.NoError(t, err)
			require.Empty(t, cmp.Diff(event, back, cmpopts.EquateEmpty()))
		})
		require.NoError(t, err)
		for _, step := range floortest.Plays(setup, floortest.Irregular).Draw(t, "steps") {
			_, err := step.Apply(hand)
			require.NoError(t, err)
		}
	})
}

func TestStrictPlaysNeedNoFloor(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for _, step := range floortest.Plays(drawSetup(t), floortest.Strict).Draw(t, "steps") {
			require.Less(t, step.Call, floortest.Gesture)
		}
	})
}

func TestGeneratorsOfOneStep(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		setup := drawSetup(t)
		hand, err := setup.Start(nil)
		require.NoError(t, err)
		steps := floortest.Plays(setup, floortest.Strict).Draw(t, "steps")
		for _, step := range steps[:rapid.IntRange(0, len(steps)).Draw(t, "taken")] {
			_, err := step.Apply(hand)
			require.NoError(t, err)
		}
		view := hand.OpenView()
		if action := floortest.Actions(view).Draw(t, "action"); view.Legal.Moves != 0 {
			require.NoError(t, hand.Clone().Act(view.Turn, action))
		} else {
			require.Zero(t, action)
		}
		require.NoError(t, floortest.Gestures(view, view.Turn).Draw(t, "gesture").Validate(view.Stakes.Chip))
		require.True(t, floortest.Incidents(view, setup.Typed).Draw(t, "incident").Kind.Valid())
		require.NoError(t, floortest.Decisions(view, []table.Ruling{{Number: 1}}).Draw(t, "decision").Validate())
	})
}

func TestGeneratorsTakeTheZeroView(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		require.Zero(t, floortest.Actions(table.View{}).Draw(t, "action"))
		require.NotEmpty(t, floortest.Gestures(table.View{}, 1).Draw(t, "gesture").Motions)
		require.True(t, floortest.Incidents(table.View{}, true).Draw(t, "incident").Kind.Valid())
		require.NotEmpty(t, floortest.Decisions(table.View{}, nil).Draw(t, "decision").Reason)
	})
}
