package phh_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/floortest"
	"github.com/croupier/croupier/phh"
	"github.com/croupier/croupier/rules"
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

func TestAStructureWithNoCodeOfItsOwn(t *testing.T) {
	const hand = "antes = [0, 0]\nblinds_or_straddles = [1, 2]\nmin_bet = 2\nstarting_stacks = [50, 50]\nactions = []\n"
	h := readOne(t, "variant = 'PO'\n_limit = 'no-limit'\n"+hand)
	assert.Equal(t, table.Omaha, h.Game)
	assert.Equal(t, table.NoLimit, h.Limit)
	for keys, want := range map[string]string{
		"variant = 'NT'\n_limit = 'fixed-limit'\n": "fixed-limit holdem is the variant FT",
		"variant = 'F7S'\n_limit = 'no-limit'\n":   "there is no no-limit stud",
	} {
		_, errs := readAll(keys + hand)
		require.Len(t, errs, 1)
		assert.ErrorContains(t, errs[0], want)
	}
}

func TestUnknownUpcards(t *testing.T) {
	const (
		stud   = "variant = 'F7S'\nantes = [1, 1, 1]\nbring_in = 2\nsmall_bet = 4\nbig_bet = 8\nstarting_stacks = [3, 3, 50]\nactions = [%s]\n"
		others = "'d dh p2 2d3d9h', 'd dh p3 4d5dTh', "
		runOut = "'d dh p1 ??', 'd dh p2 Jc', 'd dh p1 ??', 'd dh p2 Qc', 'd dh p1 ??', 'd dh p2 7s', 'd dh p1 ??', 'd dh p2 6h', "
	)
	for actions, want := range map[string]string{
		"'d dh p1 ??????', " + others + "'p1 pb', 'p2 f', 'p3 f'":                                        "[5 2 49]",
		"'d dh p1 ??????', " + others + "'p2 pb', 'p3 f', 'p1 f'":                                        "[2 5 49]",
		"'d dh p1 ??????', " + others + "'p1 pb', 'p2 cc', 'p3 f', " + runOut + "'p2 sm -'":              "[0 7 49]",
		"'d dh p1 ??????', " + others + "'p1 pb', 'p2 cc', 'p3 f', " + runOut + "'p1 sm AsAh2c8s8hKdKs'": "[7 0 49]",
		"'d dh p1 AsAh??', " + others + "'p1 pb', 'p2 cc', 'p3 f'":                                       "face up must be named",
	} {
		recorder := phh.NewRecorder(rules.TDA2024())
		replayed, err := readOne(t, fmt.Sprintf(stud, actions)).Replay(rules.TDA2024(), recorder.Record)
		if !assert.Contains(t, fmt.Sprint(replayed.Stacks, err), want, actions) || err != nil || strings.Contains(actions, "p1 sm") {
			continue
		}
		again, err := recorder.History()
		require.NoError(t, err)
		assert.Equal(t, card.List{card.Unknown, card.Unknown, card.Unknown}, again.Actions[0].Cards, "no card is made up")
	}
}

func TestAPlayerWhoChoseToGoAllInCannotFold(t *testing.T) {
	_, _, err := replay(t, sample{stacks: "100, 100, 30", actions: three + "p3 cbr 30, p1 cc, p2 cc, p3 f"})
	assert.ErrorContains(t, err, `"p3 f"`)
}

func TestRoomRulesAllowNoOtherSize(t *testing.T) {
	const fourth = studTwo + "p1 pb, p2 cc, d dh p1 4s, "
	for want, s := range map[string]sample{
		`"p1 cbr 23"`: {variant: "FT", stacks: "100, 100, 16", actions: three + "p3 cbr 16, p1 cbr 23"},
		`"p2 cbr 36"`: {variant: "FT", stacks: "100, 100, 16", actions: three + "p3 cbr 16, p1 cbr 20, p2 cbr 36"},
		`"p2 cbr 20"`: {variant: "F7S", stacks: "50, 50", actions: fourth + "d dh p2 Td, p2 cbr 20"},
		`at most 20, C10: some rooms raise on top of an all-in of less than half a bet`: {
			variant: "FT", stacks: "100, 100, 13", actions: three + "p3 cbr 13, p1 cbr 23",
		},
		`R3: some rooms let the bring-in fold`: {variant: "FR", stacks: "50, 50", actions: studTwo + "p2 f"},
		`at most 10`:                           {variant: "F7S/8", stacks: "50, 50", actions: fourth + "d dh p2 Jd, p2 cbr 20"},
	} {
		_, _, err := replay(t, s)
		assert.ErrorContains(t, err, want)
	}
}
