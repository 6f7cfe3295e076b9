package phh_test

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/floortest/seeded"
	"github.com/croupier/croupier/phh"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

func TestMain(m *testing.M) { seeded.Main(m) }

// steal is a hand in which the button takes the blinds.
const steal = `variant = 'NT'
antes = [0, 0, 0]
blinds_or_straddles = [1, 2, 0]
min_bet = 2
starting_stacks = [100, 100, 100]
actions = ['d dh p1 ????', 'd dh p2 ????', 'd dh p3 AsKs', 'p3 cbr 6', 'p1 f', 'p2 f']
finishing_stacks = [99, 98, 103]
`

// edited returns steal with each old text replaced by the new one after it.
func edited(oldNew ...string) string { return strings.NewReplacer(oldNew...).Replace(steal) }

func readAll(text string) (hands []*phh.History, errs []error) {
	for h, err := range phh.Read("f.phhs", strings.NewReader(text)) {
		if err != nil {
			errs = append(errs, err)
		} else {
			hands = append(hands, h)
		}
	}
	return hands, errs
}

func readOne(tb testing.TB, text string) *phh.History {
	tb.Helper()
	hands, errs := readAll(text)
	require.Empty(tb, errs)
	require.Len(tb, hands, 1)
	return hands[0]
}

func marshal(tb testing.TB, h *phh.History) string {
	tb.Helper()
	text, err := h.MarshalText()
	require.NoError(tb, err)
	return string(text)
}

func manyKeys(n int) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, "_%d = 1\n", i)
	}
	return text.String()
}

func labels(hands []*phh.History) []string {
	var each []string
	for _, h := range hands {
		each = append(each, h.Location.Hand)
	}
	return each
}

func TestFilesAsPeopleSaveThemReadAlike(t *testing.T) {
	for name, text := range map[string]string{
		"clean":            steal,
		"byte order mark":  "\ufeff" + steal,
		"CRLF":             edited("\n", "\r\n"),
		"no final newline": strings.TrimSpace(steal),
		"blank lines":      "\n# A title\n" + edited("\n", "  \n\n\t"),
		"double quotes":    edited("'", `"`),
		"letter case":      edited("'NT'", "'nt'", "p3 cbr", "P3 CBR", "AsKs", "ASks"),
		"spaces":           edited("'p3 cbr 6'", "'  p3 \t cbr  6 '", "AsKs", "As Ks"),
		"one action a row": edited("', '", "', # and then\n  '"),
		"number spellings": edited("[100, 100, 100]", "[1_00, 1e2, 0x64]", "min_bet = 2", "min_bet = +2"),
		"a header":         "\ufeff[ 'first hand' ] # of one\r\n" + steal,
		"a title":          "title = 'My hands'\n[_export]\nby = 'x'\n[1]\n" + steal,
		"a parent table":   "[hands]\n[hands.\"no. 1, at last\"] # a, b\n" + steal,
		"quoted keys":      edited("variant", `"variant"`, "min_bet", "'min_bet'"),
		"dotted keys":      "7." + strings.ReplaceAll(strings.TrimSpace(steal), "\n", "\n7."),
		"an inline table":  "7 = {" + strings.ReplaceAll(strings.TrimSpace(steal), "\n", ", ") + "}",
		"long strings":     edited("'p1 f'", "\"\"\"\np1 \\\n  \\u0066\"\"\"", "'NT'", "'''NT'''"),
		"array of tables":  "[[hands]]\n" + steal,
	} {
		t.Run(name, func(t *testing.T) { assert.Equal(t, steal, marshal(t, readOne(t, text))) })
	}
}

func TestHandsComeInTheFilesOrder(t *testing.T) {
	hands, errs := readAll("# three hands\n[10]\n" + steal + "[2]\n" + steal + "\ufeff[7]\n" + steal)
	require.Empty(t, errs)
	assert.Equal(t, []string{"10", "2", "7"}, labels(hands))
	assert.Equal(t, "f.phhs:10: hand 2", hands[1].Location.String())
}

func TestEachTableWithAHandInItIsOne(t *testing.T) {
	for text, want := range map[string][]string{
		"[a.1]\n" + steal + "[a.2]\n" + steal + "[a.2._x]\n[b]\n[b.1]\n" + steal: {"a.1", "a.2", "b.1"},
		"[[a]]\n" + steal + "[a._x]\n[[a]]\n" + steal:                            {"a", "a"},
		"[1]\n" + steal + "[1]\n" + steal:                                        {"1", "1"},
		steal + "[2]\n" + steal:                                                  {"", "2"},
		steal + "[notes]\nby = 'x'\n[_from]\nvariant = 'x'\n":                    {""},
	} {
		hands, errs := readAll(text)
		require.Empty(t, errs)
		assert.Equal(t, want, labels(hands))
	}
}

func TestABadHeaderSpoilsOnlyItsOwnHand(t *testing.T) {
	for _, header := range []string{"[2", "[hand 2]", "[2]]", "[]", "[2] x", "['2]"} {
		hands, errs := readAll("[1]\n" + steal + header + "\n" + steal + "[3]\n" + steal)
		assert.Equal(t, []string{"1", "3"}, labels(hands), header)
		require.Len(t, errs, 1, header)
		assert.ErrorContains(t, errs[0], "f.phhs:9: ", header)
	}
}

func TestATableApartFromItsHandIsRefused(t *testing.T) {
	hands, errs := readAll("[1]\n" + steal + "[2]\n" + steal + "[1._forced]\nante = 1\n")
	assert.Len(t, hands, 2)
	require.Len(t, errs, 1)
	assert.ErrorContains(t, errs[0], "must come straight after that hand")
}

func TestAUserTableDeclaredTwiceIsRefused(t *testing.T) {
	for text, line := range map[string]int{steal + "[_a]\n[_a]\n": 9, "[1]\n" + steal + "[_a]\n[_a]\n": 10} {
		_, errs := readAll(text)
		require.Len(t, errs, 1)
		assert.Regexp(t, fmt.Sprintf("^f.phhs:%d: .*not TOML: table _a already exists", line), errs[0].Error())
	}
}

func TestNilIsRefused(t *testing.T) {
	var h *phh.History
	var errs []error
	for _, err := range phh.Read("f", nil) {
		errs = append(errs, err)
	}
	_, noHouse := h.House()
	_, noReplay := h.Replay(rules.TDA2024(), nil)
	errs = append(errs, noHouse, noReplay, phh.NewWriter(io.Discard).Write(nil), h.UnmarshalText([]byte(steal)))
	require.Len(t, errs, 5)
	for _, err := range errs {
		assert.ErrorContains(t, err, "is nil")
	}
}

func TestUnmarshalTextTakesOneHand(t *testing.T) {
	var h phh.History
	require.NoError(t, h.UnmarshalText([]byte(steal)))
	require.ErrorContains(t, h.UnmarshalText([]byte(edited("cbr 6", "cbr 8")+"[2]\n"+steal)), "more than one hand")
	require.ErrorContains(t, h.UnmarshalText(nil), "holds no hand")
	assert.Equal(t, steal, marshal(t, &h))
}

func TestWhatOnlyLooksLikeAHeaderSplitsNothing(t *testing.T) {
	for name, extra := range map[string]string{
		"in a literal string":     "_note = '''\n[5]\nvariant = 'FB'\n'''\n",
		"in a basic string":       "_note = \"\"\"\\\"\"\"\n[5]\n\"\"\"\"\n",
		"in an array":             "_note = [\n[4],\n[5]\n]\n",
		"after a comment":         "_note = '[' # ''' [\n",
		"a table of the hand":     "[1._note]\nby = 'x'\n",
		"a table spelt otherwise": "[ \"1\" . '_note' ]\nby = 'x'\n",
		"an array of tables":      "[[1._note]]\nby = 'x'\n[[1._note]]\nby = 'y'\n",
	} {
		t.Run(name, func(t *testing.T) {
			hands, errs := readAll("[1]\n" + steal + extra + "[2]\n" + steal)
			require.Empty(t, errs)
			assert.Equal(t, []string{"1", "2"}, labels(hands))
			_, kept := hands[0].Field("_note")
			assert.True(t, kept)
		})
	}
}

func TestABadHandIsNamedAndStopsNoOther(t *testing.T) {
	for want, bad := range map[string]string{
		"the variant FB, badugi, is not supported":            edited("NT", "FB"),
		`the variant "XY" is unknown`:                         edited("NT", "XY"),
		"variant is missing":                                  "",
		"min_bet is missing":                                  edited("min_bet", "_min_bet"),
		"min_bet: want an amount, not '2'":                    edited("min_bet = 2", "min_bet = '2'"),
		"min_bet must be above zero":                          edited("min_bet = 2", "min_bet = 0"),
		"antes has 2 entries for 3 players":                   edited("[0, 0, 0]", "[0, 0]"),
		"finishing_stacks has 1 entries for 3 players":        edited("[99, 98, 103]", "[99]"),
		"starting_stacks: -1 is negative":                     edited("[100,", "[-1,"),
		"every stack must be above zero":                      edited("[100,", "[0,"),
		`starting_stacks: "nan" is not an amount`:             edited("[100,", "[nan,"),
		"9223372036854775807 is too large":                    edited("[100,", "[9223372036854775807,"),
		"too large to fit in a 64-bit signed integer":         edited("[100,", "[18446744073709551716,"),
		"1e300 is too large":                                  edited("[100,", "[1e300,"),
		"is too large: the limit is 10000000000000":           edited("[100,", "[1000000000000000,", "cbr 6", "cbr 6.5"),
		"0.30000000000000004 has more than 8 decimals":        edited("[100,", "[0.30000000000000004,"),
		`action 4 "p3 raise 6": want one of`:                  edited("cbr", "raise"),
		`action 4 "p3 cbr 1,500": "1,500" is not an amount`:   edited("cbr 6", "cbr 1,500"),
		`action 4 "p3 cbr -6": the amount must be above`:      edited("cbr 6", "cbr -6"),
		`action 5 "p4 f": there is no p4 among 3 players`:     edited("p1 f", "p4 f"),
		`action 5 "p1 f 2": want one of`:                      edited("p1 f", "p1 f 2"),
		`action 3 "d dh p3 AsAs"`:                             edited("AsKs", "AsAs"),
		"f.phhs:17: hand 2: not TOML: key min_bet is already": steal + "min_bet = 4\n",
		"f.phhs:13: hand 2: not TOML":                         edited("min_bet = 2", "min_bet: 2"),
		`in "_open = 'x"`:                                     steal + "_open = 'x\n",
		"hand 2: not TOML: multi":                             steal + "_open = '''x\n",
		"hand 2: not TOML: expected":                          edited("'p2 f']", "'p2 f'"),
		"nested more than 16 deep":                            steal + "_deep = " + strings.Repeat("[", 17) + strings.Repeat("]", 17) + "\n",
		"tables are nested more than":                         steal + strings.Repeat("_a.", 20) + "b = 1\n",
		"a hand takes at most 1048576 bytes":                  steal + "_long = '" + strings.Repeat("x", 1<<21) + "'\n",
		"an array has at most 50000 entries":                  steal + "_long = [" + strings.Repeat("1,", 50_001) + "]\n",
		"want an array, not {}":                               edited("antes = [0, 0, 0]", "") + "[2.antes]\n",
		"f.phhs:11: hand 2: not TOML":                         edited("antes = ", "antes =\n"),
		"takes at most 1048576":                               steal + strings.Repeat("[[2._a]]\nb = '"+strings.Repeat("x", 1<<18)+"'\n", 5),
		"the file is not UTF-8":                               steal + "event = 'Soir\xe9e'\n",
		"a line ends in a lone CR":                            edited("2\n", "2\r"),
		"a no-break or other special space":                   edited("min_bet ", "min_bet\u00a0"),
		"a curly quotation mark":                              edited("'NT'", "“NT”"),
		`6', 'p1 f' 'p2 f']"`:                                 edited("'p1 f',", "'p1 f'"),
		"f.phhs:17: hand 2: not TOML: impossible date":        steal + "_d = 2026-13-45\n",
		"f.phhs:18: hand 2: not TOML: table _a already":       steal + "[2._a]\n[2._a]\n",
		"f.phhs:18: hand 2: not TOML: key _a":                 steal + "_a = {b = 1}\n_a.c = 2\n",
		"f.phhs:17: hand 2: not TOML":                         steal + "\ufeff_a = 1\n",
		"each needs a header such as [2]":                     steal + steal,
		"a table has at most 256 keys":                        steal + manyKeys(300),
		"bytes and 20000 keys":                                steal + manyKeys(80_000),
		"0.10000000000000000001 has more than 8":              edited("[100,", "[0.10000000000000000001,"),
		"_forced: unknown key blind":                          steal + "_forced = {blind = 2}\n",
	} {
		t.Run(want, func(t *testing.T) {
			hands, errs := readAll("[1]\n" + steal + "[2]\n" + bad + "[3]\n" + steal + "[4]\n" + steal)
			assert.Equal(t, []string{"1", "3", "4"}, labels(hands))
			require.Len(t, errs, 1)
			require.ErrorContains(t, errs[0], want)
			var located *phh.Error
			require.ErrorAs(t, errs[0], &located)
			assert.Equal(t, []string{"f.phhs", "2"}, []string{located.Location.File, located.Location.Hand})
		})
	}
}

func TestAnUnclosedStringLosesNoHandOfALongFile(t *testing.T) {
	const after = 6000 // more than one hand may take
	hands, errs := readAll("[1]\n_open = '''\n" + strings.Repeat("[2]\n"+steal, after))
	assert.Len(t, errs, 1)
	assert.Len(t, hands, after)
}

func TestAFileThatIsNoHistoryIsRefused(t *testing.T) {
	const site = "f.phhs:1: this is a poker site's text history, and only PHH is read"
	for text, want := range map[string]string{
		"":              "f.phhs: the file holds no hand",
		"# nothing\n":   "f.phhs: the file holds no hand",
		"\xff\xfev\x00": "f.phhs: the file is UTF-16, or not text: save it as UTF-8",
		"PokerStars Hand #1: Hold'em No Limit (5/10)\nTable 'A' 6-max\n":                      site,
		"\ufeffWinamax Poker - CashGame - HandId: #1-2-3 - Holdem no limit\r\n":               site,
		"***** Hand History for Game 1 *****\n":                                               site,
		"Club night\n" + strings.Repeat("Seat 1: Ana (1500)\nDealt to Ana [As Kd]\n", 50_000): site,
		"My hands\n" + "a":                               `in "My hands"`,
		"***** History for hand R5-1-2 *****\n":          site,
		"Mano PokerStars n. 1\nPosto 1: variant (100)\n": site,
		"<?xml version='1.0'?>\n<session>\n":             "only PHH is read",
		`{"ohh": {"variant": "holdem"}}`:                 "only PHH is read",
		"STATE:0:r300f:AsKs|2c7d:-100|100:a|b\n":         "only PHH is read",
	} {
		hands, errs := readAll(text)
		assert.Empty(t, hands)
		require.Len(t, errs, 1)
		assert.ErrorContains(t, errs[0], want)
	}
}

func TestAFileIsReadAHandAtATime(t *testing.T) {
	file := strings.NewReader(strings.Repeat("[1]\n"+steal, 1000))
	for _, err := range phh.Read("f", file) {
		require.NoError(t, err)
		break
	}
	assert.Greater(t, file.Len(), 900*len(steal))
}

func TestAFailedReadIsReported(t *testing.T) {
	broken := errors.New("broken")
	var errs []error
	for _, err := range phh.Read("f", io.MultiReader(strings.NewReader("[1]\n"+steal+"[2]\n"), iotest.ErrReader(broken))) {
		errs = append(errs, err)
	}
	require.Len(t, errs, 2)
	require.NoError(t, errs[0])
	assert.ErrorIs(t, errs[1], broken)
}

func TestAmountsAreExact(t *testing.T) {
	for name, c := range map[string]struct {
		text        string
		decimals    int
		chip, stack table.Chips
	}{
		"whole chips":          {steal, 0, 1, 100},
		"a decimal":            {edited("[100,", "[1.15,"), 2, 1, 115},
		"a whole decimal":      {edited("[100,", "[100.0,"), 2, 1, 10000},
		"a decimal raise":      {edited("cbr 6", "cbr 6.5"), 2, 1, 10000},
		"a currency":           {steal + "currency = 'EUR'\n", 2, 1, 10000},
		"the yen":              {steal + "currency = 'JPY'\n", 0, 1, 100},
		"the yen's symbol":     {steal + "currency_symbol = '¥'\n", 0, 1, 100},
		"the won with a point": {edited("[100,", "[100.0,") + "currency = 'krw'\n", 0, 1, 100},
		"the yuan":             {steal + "currency = 'CNY'\ncurrency_symbol = '¥'\n", 2, 1, 10000},
		"the dinar":            {steal + "currency = 'KWD'\n", 3, 1, 100000},
		"below a cent":         {edited("[100,", "[4.35e-3,"), 5, 1, 435},
		"beyond a float":       {edited("[100,", "[9007199254740.99,"), 2, 1, 900719925474099},
		"a result in halves":   {edited("[99,", "[98.5,"), 2, 100, 10000},
		"a smallest chip":      {steal + "_chip = 25\n", 0, 25, 100},
		"an unknown stack":     {edited("[100,", "[inf,"), 0, 1, phh.UnknownStack},
		"an unrelated decimal": {steal + "time_limit = 2.5\n", 0, 1, 100},
	} {
		t.Run(name, func(t *testing.T) {
			h := readOne(t, c.text)
			assert.Equal(t, c.decimals, h.Decimals)
			assert.Equal(t, []table.Chips{c.chip, c.stack}, []table.Chips{h.Chip, h.StartingStacks[0]})
			assert.Equal(t, h, readOne(t, marshal(t, h)))
		})
	}
}
