package engine_test

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/floortest"
	"github.com/croupier/croupier/internal/engine"
	"github.com/croupier/croupier/table"
)

// No action is routine in a hand that has a sink, so that hand is the standard.
func TestPropertyARoutineActionHasTheEffectOfAnyOther(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game := rapid.SampledFrom(table.Games()).Draw(t, "game")
		setup := floortest.Setups(floortest.Houses().Draw(t, "house"), game).Draw(t, "setup")
		style := rapid.SampledFrom([]floortest.Style{floortest.Strict, floortest.Irregular}).Draw(t, "style")
		hand, err := setup.Start(nil)
		require.NoError(t, err)
		for _, step := range floortest.Plays(setup, style).Draw(t, "steps") {
			for _, action := range edgeActions(hand.Legal()) {
				unheard, heard := hand.Clone(), hand.Clone()
				heard.Listen(func(table.Event) {})
				require.Equal(t, heard.Act(hand.Turn(), action), unheard.Act(hand.Turn(), action), action)
				require.Equal(t, heard.Legal(), unheard.Legal(), action)
				if want, got := engine.MachineOf(heard), engine.MachineOf(unheard); want.State != got.State {
					require.Equal(t, want.State, got.State, action)
				}
			}
			_, err := step.Apply(hand)
			require.NoError(t, err)
		}
	})
}

// edgeActions returns actions on either side of every bound of legal.
func edgeActions(legal table.Legal) (actions []table.Action) {
	for _, move := range []table.Move{table.Fold, table.Check, table.Call, table.Show} {
		actions = append(actions, table.Action{Move: move}, table.Action{Move: move, To: legal.Call}, table.Action{Move: move, To: legal.Call + 1})
	}
	for off := table.Chips(-1); off <= 1; off++ {
		actions = append(actions, table.RaiseTo(legal.MinRaise+off), table.RaiseTo(legal.MaxRaise+off))
	}
	return actions
}
