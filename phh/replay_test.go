package phh_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/phh"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// sample is a history in brief. Its actions are split at commas.
type sample struct {
	variant, antes, blinds, stacks, keys, actions string
}

func (s sample) String() string {
	players := strings.Count(s.stacks, ",") + 1
	zeros := func(n int) string { return strings.Repeat("0, ", n) }
	return fmt.Sprintf("variant = '%s'\nantes = [%s]\nblinds_or_straddles = [%s]\nstarting_stacks = [%s]\n"+
		"min_bet = 10\nbring_in = 5\nsmall_bet = 10\nbig_bet = 20\nactions = ['%s']\n%s\n",
		cmp.Or(s.variant, "NT"), cmp.Or(s.antes, zeros(players)), cmp.Or(s.blinds, "5, 10, "+zeros(players-2)),
		s.stacks, strings.ReplaceAll(s.actions, ",", "', '"), s.keys)
}

func replay(tb testing.TB, s sample) (*phh.History, phh.Replayed, error) {
	tb.Helper()
	h := readOne(tb, s.String())
	house, err := h.House()
	if err != nil {
		return h, phh.Replayed{}, err
	}
	replayed, err := h.Replay(house, nil)
	return h, replayed, err
}

// In these deals p1 has the best hand and p3 the worst, in either game.
const (
	two    = "d dh p1 AsAh, d dh p2 KsKh, "
	three  = two + "d dh p3 QsQh, "
	unseen = "d dh p1 ????, d dh p2 ????, d dh p3 ????, "
	board  = "d db 2c7d9h, d db 3c, d db Jd"

	limpsDown = "p3 cc, p1 cc, p2 cc, d db 2c7d9h, p1 cc, p2 cc, p3 cc, d db 3c, p1 cc, p2 cc, p3 cc, d db Jd, p1 cc, p2 cc, p3 cc"

	studTwo = "d dh p1 As2s3s, d dh p2 KhQhJh, "
	studOut = "d dh p1 4s, d dh p2 Th, d dh p1 5s, d dh p2 9h, d dh p1 6s, d dh p2 8h, d dh p1 7s, d dh p2 7h"
)

// looseHistories have their stacks worked out from the rulebook and the format's conventions.
var looseHistories = map[string]struct {
	sample
	want string
}{
	"heads-up lists apply reversed":      {sample{antes: "0, 3", stacks: "100, 100", actions: two + "p2 cbr 30, p1 f"}, "87 113"},
	"no small blind":                     {sample{blinds: "10, 0, 0", stacks: "100, 100, 100", actions: three + "p2 cbr 30, p3 f, p1 f"}, "90 110 100"},
	"equal blinds, the button first":     {sample{blinds: "10, 10", stacks: "100, 100", actions: two + "p2 cbr 30, p1 f"}, "90 110"},
	"equal blinds, p1 first":             {sample{blinds: "10, 10", stacks: "100, 100", actions: two + "p1 cbr 30, p2 cc, d db 2c7d9h, p1 cbr 10, p2 f"}, "130 70"},
	"heads-up stud antes apply reversed": {sample{variant: "FR", antes: "0, 3", stacks: "50, 50", actions: studTwo + "p2 pb, p1 f"}, "47 53"},
	"a withheld hand loses":              {sample{stacks: "50, 50, 50", actions: three + limpsDown + ", p1 sm ????, p2 sm -, p3 sm Qs??"}, "40 70 40"},
	"withheld, and then shown":           {sample{stacks: "50, 50, 50", actions: three + limpsDown + ", p1 sm ????, p2 sm -, p3 sm, p1 sm -"}, "70 40 40"},
	"an all-in shows while others bet": {
		sample{stacks: "50, 50, 20", actions: three + "p3 cbr 20, p3 sm -, p1 cbr 50, p2 f, " + board}, "80 40 0",
	},
	"no blind at all":             {sample{antes: "2, 2, 2", blinds: "0, 0, 0", stacks: "50, 50, 50", actions: three + "p1 cbr 10, p2 f, p3 f"}, "54 48 48"},
	"a straddle moves the action": {sample{blinds: "5, 10, 20", stacks: "100, 100, 100", actions: three + "p1 f, p2 f"}, "95 90 115"},
	"a late post does not":        {sample{blinds: "5, 10, -10", stacks: "100, 100, 100", actions: three + "p3 cc, p1 f, p2 cbr 30, p3 f"}, "95 115 90"},
	"a button ante":               {sample{antes: "0, 0, 7", stacks: "100, 100, 100", actions: three + "p3 f, p1 f"}, "95 112 93"},
	"whole antes":                 {sample{antes: "4, 4, 4", stacks: "1, 100, 100", actions: three + "p3 f, " + board}, "9 96 96"},
	"trimmed antes": {
		sample{antes: "4, 4, 4", stacks: "1, 100, 100", keys: "ante_trimming_status = true", actions: three + "p3 f, " + board}, "3 102 96",
	},
	"commentary and empty actions": {sample{stacks: "100, 100", actions: two + ", # a pause, p2 f # too quickly"}, "105 95"},
	"cards one at a time": {
		sample{stacks: "100, 100", actions: "d dh p1 As, d dh p2 Ks, d dh p1 Ah, d dh p2 Kh, p2 cbr 100, p1 cc, d db 2c, d db 7d9h3cJd"}, "200 0",
	},
	"shows in any order, and twice": {sample{stacks: "50, 50, 50", actions: three + limpsDown + ", p3 sm -, p2 sm KhKs, p3 sm -, p1 sm -"}, "70 40 40"},
	"the best hand mucked":          {sample{stacks: "50, 50, 50", actions: three + limpsDown + ", p3 sm -, p2 sm -, p1 sm"}, "40 70 40"},
	"shown, then mucked":            {sample{stacks: "100, 100", actions: two + "p2 cbr 100, p1 cc, p1 sm -, p2 sm -, " + board + ", p1 sm"}, "0 200"},
	"mucked, and no board":          {sample{stacks: "100, 100", actions: two + "p2 cbr 100, p1 cc, p1 sm"}, "0 200"},
	"the last to muck keeps a side pot": {
		sample{stacks: "50, 50, 20", actions: three + "p3 cbr 20, p1 cbr 50, p2 cc, " + board + ", p2 sm, p1 sm, p3 sm -"}, "60 0 60",
	},
	"named at the showdown": {
		sample{stacks: "50, 50, 50", actions: unseen + "p3 cbr 50, p1 f, p2 cc, p2 sm ????, p3 sm ????, " + board + ", p2 sm KsKh, p3 sm AsAh"}, "45 0 105",
	},
	"never named loses":      {sample{stacks: "50, 50, 50", actions: unseen + "p3 cbr 50, p1 f, p2 cc, " + board + ", p2 sm 4s5h, p3 sm ????"}, "45 105 0"},
	"half a hand is no show": {sample{stacks: "50, 50, 50", actions: unseen + limpsDown + ", p1 sm As??, p2 sm KsKh, p3 sm"}, "40 70 40"},
	"an all-in is turned up although another mucks": {
		sample{stacks: "50, 50, 50", actions: three + "p3 cbr 50, p1 cc, p2 cc, " + board + ", p3 sm, p2 sm -"}, "150 0 0",
	},
	"a show after all have folded":   {sample{stacks: "50, 50, 50", actions: unseen + "p3 cbr 30, p1 f, p2 f, p3 sm 7c2d, p1 sm AsAh, p3 sm"}, "45 40 65"},
	"the last with chips checks":     {sample{stacks: "100, 8", actions: two + "p2 cc, p1 cc, " + board}, "108 0"},
	"or does not":                    {sample{stacks: "100, 8", actions: two + "p2 cc, " + board}, "108 0"},
	"a raise that nobody could call": {sample{stacks: "100, 40", actions: two + "p2 cbr 40, p1 cbr 100, " + board}, "140 0"},
	"a short raise that covers all":  {sample{stacks: "13, 100", actions: two + "p2 cbr 13, p1 cc, " + board}, "26 87"},
	"no cap": {
		sample{variant: "FT", stacks: "100, 100", actions: two + "p2 cbr 20, p1 cbr 30, p2 cbr 40, p1 cbr 50, p2 cbr 60, p1 cbr 70, p2 f"}, "160 40",
	},
	"half a bet, raised on top": {
		sample{variant: "FT", stacks: "100, 100, 16", actions: three + "p3 cbr 16, p1 cbr 26, p2 f, " + board}, "126 90 0",
	},
	"half a bet, completed": {
		sample{variant: "FT", stacks: "100, 100, 16", actions: three + "p3 cbr 16, p1 cbr 20, p2 cbr 30, p1 f, " + board}, "80 136 0",
	},
	"half a big bet, completed": {
		sample{variant: "FT", stacks: "100, 100, 20", actions: three + "p3 cc, p1 cc, p2 cc, d db 2c7d9h, p1 cc, p2 cc, p3 cc, " +
			"d db 3c, p1 cc, p2 cc, p3 cbr 10, p1 cbr 20, p2 f, d db Jd"}, "130 90 0",
	},
	"half a bet over a bring-in, completed": {
		sample{variant: "FR", stacks: "50, 50, 7", actions: studTwo + "d dh p3 2d3d4d, p2 pb, p3 cbr 7, p1 cbr 10, p2 f, p3 sm"}, "62 45 0",
	},
	"an all-in that only looks like a completion": {
		sample{variant: "FT", stacks: "20, 100, 16, 100", actions: three + "d dh p4 4s5h, p3 cbr 16, p4 cc, p1 cbr 20, p2 cbr 26, p4 f, " + board},
		"72 80 0 84",
	},
	"the big bet on an open pair": {
		sample{variant: "F7S", stacks: "50, 50", actions: studTwo + "p1 pb, p2 cc, d dh p1 4s, d dh p2 Jd, p2 cbr 20, p1 cbr 40, p2 f"}, "75 25",
	},
	"an open pair, and then half a bet completed": {
		sample{variant: "F7S", stacks: "50, 50, 40", actions: studTwo + "d dh p3 2d3d4d, p1 pb, p2 cc, p3 cc, d dh p1 4s, d dh p2 Jd, d dh p3 9c, " +
			"p2 cbr 20, p3 cbr 35, p1 cbr 40, p2 f, p3 sm"}, "115 25 0",
	},
	"the first seat leads on tied boards": {
		sample{variant: "FR", stacks: "50, 50, 50", actions: "d dh p1 As2s3c, d dh p2 KhQhJh, d dh p3 2d4d3s, p2 pb, p3 cc, p1 cc, " +
			"d dh p1 5c, d dh p2 Th, d dh p3 5s, p1 cbr 10, p2 f, p3 f"}, "60 45 45",
	},
	"a stud hand shown by its down cards alone": {
		sample{variant: "F7S/8", stacks: "50, 50", actions: "d dh p1 ????3s, d dh p2 ????Jh, p1 pb, p2 cc, d dh p1 4s, d dh p2 Th, p2 cc, p1 cc, " +
			"d dh p1 5d, d dh p2 9h, p2 cc, p1 cc, d dh p1 9d, d dh p2 8h, p2 cc, p1 cc, d dh p1 ??, d dh p2 ??, p2 cc, p1 cc, p2 sm KhQhKd, p1 sm As2sKc"},
		"50 50",
	},
	"all-in from the big blind, and folded": {sample{stacks: "100, 10, 100", actions: unseen + "p3 cbr 30, p1 f, p2 f"}, "95 0 115"},
	"all-in from the small blind, heads-up": {sample{stacks: "100, 3", actions: two + "p2 f"}, "103 0"},
	"all-in from a blind, and play goes on": {
		sample{stacks: "4, 100, 100", actions: three + "p3 cc, p1 f, p2 cc, d db 2c7d9h, p2 cbr 10, p3 f"}, "0 114 90",
	},
	"all-in from the ante, and folded": {
		sample{variant: "FR", antes: "1, 1, 1", stacks: "1, 50, 50", actions: studTwo + "d dh p3 2d3d4d, p2 pb, p3 f, p1 f"}, "0 52 49",
	},
	"money splits in cents": {
		sample{stacks: "50, 50, 50", keys: "currency = 'USD'", actions: "d dh p1 2d3d, d dh p2 AsKh, d dh p3 AhKs, p3 cbr 50, p1 f, p2 cc, " + board},
		"45 52.50 52.50",
	},
	"as does a currency's symbol": {
		sample{stacks: "50, 50, 50", keys: "currency_symbol = '$'", actions: "d dh p1 2d3d, d dh p2 AsKh, d dh p3 AhKs, p3 cbr 50, p1 f, p2 cc, " + board},
		"45 52.50 52.50",
	},
	"the yen has no cents": {
		sample{stacks: "50, 50, 50", keys: "currency = 'JPY'", actions: "d dh p1 2d3d, d dh p2 AsKh, d dh p3 AhKs, p3 cbr 50, p1 f, p2 cc, " + board},
		"45 53 52",
	},
	"chips do not":            {sample{stacks: "50, 50, 50", actions: "d dh p1 2d3d, d dh p2 AsKh, d dh p3 AhKs, p3 cbr 50, p1 f, p2 cc, " + board}, "45 53 52"},
	"an unknown stack":        {sample{stacks: "inf, 100", actions: two + "p2 cbr 100, p1 cc, " + board}, "inf 0"},
	"seats of a larger table": {sample{stacks: "100, 100", keys: "seats = [12, 3]", actions: two + "p2 f"}, "105 95"},
	"a bring-in":              {sample{variant: "FR", antes: "1, 1", stacks: "50, 50", actions: studTwo + "p2 pb, p1 cbr 10, p2 f"}, "56 44"},
	"a short bring-in as a bet": {
		sample{variant: "FR", antes: "1, 1", stacks: "50, 4", actions: studTwo + "p2 cbr 3, p1 cc, " + studOut}, "54 0",
	},
	"a bring-in for the all-in high card": {
		sample{variant: "FR", antes: "1, 1, 1", stacks: "50, 1, 50", actions: studTwo + "d dh p3 2d3d4d, p3 pb, p1 cbr 10, p3 f, " + studOut}, "57 0 44",
	},
	"a mucked stud hand gets no more cards": {
		sample{variant: "FR", stacks: "5, 5, 5", actions: studTwo + "d dh p3 2d3d4d, p2 pb, p3 cc, p1 cc, p3 sm, " + studOut}, "15 0 0",
	},
	"a house that wants announcements": {
		sample{stacks: "50, 50, 50", keys: "_house = 'aemb'", actions: three + limpsDown + ", p1 sm -, p2 sm -, p3 sm -"}, "70 40 40",
	},
}

func TestLooseHistoriesAreNormalised(t *testing.T) {
	for name, c := range looseHistories {
		t.Run(name, func(t *testing.T) {
			h, replayed, err := replay(t, c.sample)
			require.NoError(t, err)
			assert.Empty(t, replayed.Unfinished)
			var stacks []string
			for _, stack := range replayed.Stacks {
				stacks = append(stacks, h.FormatAmount(stack))
			}
			assert.Equal(t, c.want, strings.Join(stacks, " "))
		})
	}
}

func TestNothingIsInvented(t *testing.T) {
	for actions, want := range map[string]string{
		"":                               "the history stops when the preflop cards are due",
		three + "p3 cc":                  "the history stops when it is p1's turn to act",
		three + "p3 cbr 50, p1 cc, p2 f": "the history stops when the flop cards are due",
		three + limpsDown:                "the history shows too few hands to tell who wins",
		three + limpsDown + ", p1 sm -":  "the history shows too few hands to tell who wins",
		three + limpsDown + ", p1 sm ????, p2 sm ????, p3 sm ????": "the history shows too few hands to tell who wins",
		unseen + limpsDown + ", p1 sm":                             "the history shows too few hands to tell who wins",
		unseen + limpsDown + ", p1 sm -":                           "the history shows too few hands to tell who wins",
		unseen + "p3 cbr 50, p1 cc, p2 f, " + board:                "the history shows too few hands to tell who wins",
	} {
		_, replayed, err := replay(t, sample{stacks: "50, 50, 50", actions: actions})
		require.NoError(t, err, actions)
		assert.Equal(t, want, replayed.Unfinished, actions)
	}
}

func TestVerdicts(t *testing.T) {
	for _, c := range []struct {
		stacks, finishing, actions string
		want                       phh.Verdict
	}{
		{"100, 100", "[105, 95]", "p2 f", phh.Match},
		{"100, 100", "[105.00, 95]", "p2 f", phh.Match},
		{"100, 100", "[104.5, 95.5]", "p2 f", phh.Differ},
		{"100, 100", "[105, 94]", "p2 f", phh.Differ},
		{"100, 100", "[]", "p2 f", phh.Unchecked},
		{"100, 100", "[90, 70]", "p2 cbr 30", phh.Match},
		{"100, 100", "[90, 110]", "p2 cbr 30", phh.Differ},
		{"inf, 100", "[inf, 95]", "p2 f", phh.Match},
		{"inf, inf", "[inf, inf]", "p2 f", phh.Unchecked},
	} {
		_, replayed, err := replay(t, sample{stacks: c.stacks, keys: "finishing_stacks = " + c.finishing, actions: two + c.actions})
		require.NoError(t, err)
		assert.Equal(t, c.want, replayed.Verdict, "%+v", c)
	}
}

func TestAnImpossibleHandIsRefusedAtItsAction(t *testing.T) {
	for want, s := range map[string]sample{
		`action 4 "p1 cc": it is p3's turn to act`:                   {actions: three + "p1 cc"},
		`action 4 "p3 cbr 15": p3 must raise to at least 20`:         {actions: three + "p3 cbr 15"},
		`p3 must raise to at least 20, TDA43`:                        {keys: "seats = [5, 8, 1]", actions: three + "p3 cbr 15"},
		`p1 must raise to at least 31.50, TDA43`:                     {actions: three + "p3 cbr 20.75, p1 cbr 25"},
		`action 2 "d dh p2 AsKd": the card As appears twice`:         {actions: "d dh p1 AsAh, d dh p2 AsKd"},
		`action 7 "d db Qh": the card Qh appears twice`:              {actions: three + "p3 cc, p1 cc, p2 cc, d db Qh"},
		`action 8 "p3 sm 2cKd": the card 2c is already out`:          {actions: unseen + "p3 cbr 50, p1 f, p2 cc, d db 2c7d9h, p3 sm 2cKd"},
		`action 4 "p1 sm AsAh": no hand is shown before the betting`: {actions: three + "p1 sm AsAh"},
		`action 7 "p1 sm -": no hand is shown before the betting`:    {actions: three + "p3 cc, p1 cc, p2 cc, p1 sm -"},
		`action 4 "p3 cbr 51"`:                                       {actions: three + "p3 cbr 51"},
		`action 6 "p2 cbr 51"`:                                       {actions: three + "p3 cbr 50, p1 f, p2 cbr 51"},
		`action 3 "p2 pb": the third-street cards are due`:           {variant: "FR", actions: studTwo + "p2 pb"},
		`action 4 "p3 pb"`:                                           {actions: three + "p3 pb"},
		`action 6 "p2 cc": the hand is over`:                         {actions: three + "p3 f, p1 f, p2 cc"},
		`action 7 "p2 cc": the flop cards are due`:                   {actions: three + "p3 cbr 50, p1 f, p2 cc, p2 cc"},
		`action 3 "p3 cc": the preflop cards are due`:                {actions: two + "p3 cc"},
		`action 3 "d dh p3 AsKd": the card As appears twice`:         {actions: two + "d dh p3 AsKd"},
		`action 1 "d dh p1 AsKdQd": p1 is due 2, not 3 cards`:        {actions: "d dh p1 AsKdQd"},
		`action 4 "d db 2c3c4c": no board card is due`:               {actions: three + "d db 2c3c4c"},
		`action 7 "d db 2c??4c"`:                                     {actions: three + "p3 cc, p1 cc, p2 cc, d db 2c??4c"},
		`action 4 "p3 sm": no hand is mucked before the betting`:     {actions: three + "p3 sm"},
		`action 6 "p2 sm 2c2d": p2 has no unknown card`:              {actions: three + "p3 f, p1 f, p2 sm 2c2d"},
		`_house: unknown house "ours"`:                               {keys: "_house = 'ours'"},
		`_swaps: `:                                                   {keys: "_swaps = ['our-rule']"},
		`(amounts in units of 0.01)`:                                 {keys: "_chip = 0.75"},
		`not a multiple of the smallest chip`:                        {keys: "_chip = 4"},
		`_floor entry 1, kill-hand: seat 9 was not dealt in`:         {keys: "_floor = [{after = 3, seat = 9, remedy = 'kill-hand'}]", actions: three},
		`_floor entry 1, fine: a history does not keep it as the`:    {keys: "_floor = [{after = 3, incident = 'talked', remedy = 'fine'}]", actions: three},
	} {
		s.stacks = "50, 50, 50"
		_, _, err := replay(t, s)
		var located *phh.Error
		require.ErrorAs(t, err, &located, want)
		assert.ErrorContains(t, err, want)
	}
}

func TestAnExtraTurnMustStillBeAffordable(t *testing.T) {
	_, _, err := replay(t, sample{stacks: "100, 8", actions: two + "p2 cc, p1 cbr 100, " + board})
	require.NoError(t, err)
	_, _, err = replay(t, sample{stacks: "100, 8", actions: two + "p2 cc, p1 cbr 101, " + board})
	require.ErrorContains(t, err, `action 4 "p1 cbr 101"`)
	_, _, err = replay(t, sample{stacks: "100, 8", actions: two + "p2 cc, p1 sm -, p2 sm -, " + board + ", p1 cc"})
	require.ErrorContains(t, err, `action 9 "p1 cc": the hand is over`)
}

// crowdedStud is eight players up to seventh street: p8 folds on third street
// and p7 on sixth, and the others call the bring-in and check. That leaves four
// cards in the stub for six players. p1 has a wheel, and p2 the high card.
func crowdedStud() string {
	hands := [][]string{
		{"4s5sAs", "2s", "3s", "7s"}, {"2h3hKs", "Kh", "Qs", "Js"}, {"4h5hQh", "Jh", "Ts", "9s"}, {"2d3dQd", "Jd", "Th", "9h"},
		{"4d5dQc", "Jc", "Td", "9d"}, {"2c3cTc", "9c", "8s", "8h"}, {"4c5c8d", "8c", "7h", "7d"},
	}
	var actions strings.Builder
	for street := range 4 {
		for i, hand := range hands {
			fmt.Fprintf(&actions, "d dh p%d %s, ", i+1, hand[street])
		}
		switch street {
		case 0:
			actions.WriteString("d dh p8 6s6h7c, p2 pb, p3 cc, p4 cc, p5 cc, p6 cc, p7 cc, p8 f, p1 cc, ")
		case 3:
			actions.WriteString("p1 cc, p2 cc, p3 cc, p4 cc, p5 cc, p6 cc, p7 f, ")
		default:
			actions.WriteString("p1 cc, p2 cc, p3 cc, p4 cc, p5 cc, p6 cc, p7 cc, ")
		}
	}
	return actions.String()
}

func TestAShortStubGivesACommunityCardOrTakesTheMuckBack(t *testing.T) {
	const (
		stacks = "50, 50, 50, 50, 50, 50, 50, 50"
		takes  = ", p1 cbr 20, p2 f, p3 f, p4 f, p5 f, p6 f"
		each   = "d dh p1 Ah, d dh p2 Ad, d dh p3 Ac, d dh p4 Kd, d dh p5 Kc, d dh p6 "
	)
	for _, seventh := range []string{"d db Ah", each + "6d", each + "6s"} {
		_, replayed, err := replay(t, sample{variant: "FR", stacks: stacks, actions: crowdedStud() + seventh + takes})
		require.NoError(t, err, seventh)
		assert.Equal(t, []table.Chips{80, 45, 45, 45, 45, 45, 45, 50}, replayed.Stacks, seventh)
	}
	_, _, err := replay(t, sample{variant: "FR", stacks: stacks, actions: crowdedStud() + each + "As"})
	require.ErrorContains(t, err, "the card As appears twice")

	_, stopped, err := replay(t, sample{variant: "FR", stacks: stacks, actions: crowdedStud()})
	require.NoError(t, err)
	assert.Contains(t, stopped.Unfinished, "one community card is due (R8)")

	folded := "d dh p1 As2s3s, d dh p2 KhQhJh, d dh p3 2d3d4d, p2 pb, p3 f, p1 cc, "
	_, _, err = replay(t, sample{variant: "FR", stacks: "5, 5, 5", actions: folded + strings.Replace(studOut, "7h", "4d", 1)})
	require.ErrorContains(t, err, "the card 4d appears twice", "the stub is not short")
}

func TestTheHouseJudgesTheRaises(t *testing.T) {
	h := readOne(t, sample{stacks: "100, 100", actions: two + "p2 cbr 30, p1 cbr 50, p2 f"}.String())
	_, err := h.Replay(rules.TDA2024(), nil)
	require.NoError(t, err)
	_, err = h.Replay(rules.Partouche(), nil)
	var refused *table.RefusedError
	require.ErrorAs(t, err, &refused)
	assert.Equal(t, table.Article("P3"), refused.Article)
	assert.Equal(t, "le joueur p1 doit relancer à 60 au moins (P3)", refused.Text(table.French))
}

func BenchmarkReadAndReplay(b *testing.B) {
	text := "[1]\n" + sample{stacks: "50, 50, 50", actions: three + limpsDown + ", p1 sm -, p2 sm -, p3 sm"}.String()
	b.ReportAllocs()
	for h, err := range phh.Read("", strings.NewReader(strings.Repeat(text, b.N))) {
		if err == nil {
			_, err = h.Replay(rules.TDA2024(), nil)
		}
		require.NoError(b, err)
	}
}
