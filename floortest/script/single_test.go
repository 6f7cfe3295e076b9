package script_test

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/floortest"
	"github.com/croupier/croupier/floortest/script"
	"github.com/croupier/croupier/table"
)

func TestAnyHandPrintsAsAScriptThatPlaysTheSame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game := rapid.SampledFrom([]table.Game{table.Holdem, table.Razz}).Draw(t, "game")
		setup := floortest.Setups(floortest.Houses().Draw(t, "house"), game).Draw(t, "setup")
		var want []table.Event
		hand, err := setup.Start(func(e table.Event) { want = append(want, e) })
		require.NoError(t, err)

		commands := script.FormatSetup(script.Setup(setup))
		for _, step := range floortest.Plays(setup, floortest.Irregular).Draw(t, "steps") {
			_, err := step.Apply(hand)
			require.NoError(t, err)
			commands = append(commands, step.String())
		}
		s := script.NewSession(script.Options{})
		for _, command := range commands {
			_, err := s.Do(command)
			require.NoError(t, err, command)
		}
		require.Equal(t, want, eventsOf(s))
	})
}
