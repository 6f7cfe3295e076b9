package phh_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/floortest"
	"github.com/croupier/croupier/phh"
	"github.com/croupier/croupier/table"
)

func TestAGameWithNoCodeIsNotWrittenAsAnother(t *testing.T) {
	setup := floortest.Setup{Stakes: table.Stakes{BigBlind: 10}, Stacks: table.Stacks{1: 100, 2: 100}}
	require.NoError(t, setup.Game.UnmarshalText([]byte("holdem/pays=low")))
	recorder := phh.NewRecorder(setup.House)
	hand, err := setup.Start(recorder.Record)
	require.NoError(t, err)
	require.NoError(t, floortest.Bot(1).Play(hand))
	_, err = recorder.History()
	require.ErrorContains(t, err, "there is no no-limit holdem/pays=low in PHH")
}
