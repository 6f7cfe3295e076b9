package script_test

import (
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/floortest/script"
)

func TestSplit(t *testing.T) {
	for line, want := range map[string][]string{
		"":                              nil,
		" ;; # all; comment":            nil,
		"\ufeffdeal ;\t3 call # why":    {"deal", "3 call"},
		`kill 1 because "a;b\"#c"; 2 x`: {`kill 1 because "a;b\"#c"`, "2 x"},
		`deal; CASE one; two "#3`:       {"deal", `CASE one; two "#3`},
	} {
		assert.Equal(t, want, script.Split(line), line)
	}
}

func TestAFailureNamesItsPlaceAndDoesNotStopTheNextCase(t *testing.T) {
	err := runText("stacks 5 5; expect stacks 5\n\ncase two \x1b[2J\n# note\r\nstacks 7\rexpect stacks 8; nonsense\ncase three\nexpect stacks 0")
	assert.EqualError(t, err, "t.txt:1: expect stacks 5: found stacks 5 5\n"+
		`t.txt:6: case two \x1b[2J: expect stacks 8: found stacks 7`)
}

// A "!" that held for these would hide a mistake in the script.
func TestOnlyARefusalSatisfiesABang(t *testing.T) {
	for _, command := range []string{
		"", "! 1 fold", "expect turn 1", "expect turn 3", "expect turn 11", "case x", "help", "nonsense", "1 flod", "1 fold now",
		"1 raise lots", "1 says hello", "1 pushes", "1 announces royal", "blinds 5", "house vegas", "game badugi", "deck Xx", "stacks",
		"exposed 1", "offence 1 spits", "premature later", "wait", "race", "3 call", "blinds 10 20", "1 says fold", "wait 5",
	} {
		assert.ErrorContains(t, runText("case c\n"+threeDealt+"\n! "+command), "t.txt:3: case c: !", command)
	}
}

func TestAMalformedExpectationFails(t *testing.T) {
	for _, what := range []string{
		"", "turn", "turn 11", "turn 3 1", "call", "check 0", "raise 200", "wager 0 0", "wager 3 -1", "stacks", "street", "live", "live 1 2 3 11",
		"shown", "board", "cards 1", "cards 1 As Ah As", "positions 3 1", "blinds 50", "place 1", "place 1 -1", "cites", "luck",
		"stacks 4950 4900 5000 0 0 0 0 0 0 0 7", "stacks 4950 4900 5000 99999999999999999999",
	} {
		assert.ErrorContains(t, runText(threeDealt+"\nexpect "+what), "t.txt:2: expect", what)
	}
}

func TestLetterCaseAndTypographyDoNotMatter(t *testing.T) {
	assert.NoError(t, runText("CASE X\nHOUSE TDA2024; GAME HOLD’EM NO‑LIMIT; BLINDS\u00a050 100; STACKS 900 – 900; BUTTON 1; CARDS 1 AS 10H; DEAL\n"+
		"1 PUSHES 3×100; EXPECT WAGER 1 350; EXPECT CITES tda45; 3 ALL-IN; VE\u0301RIFIE CARTES 1 Th As"))
}

func TestLimitsOfAFile(t *testing.T) {
	require.EqualError(t, runText(strings.Repeat("\n", 16<<20+1)), "t.txt: a script has at most 16777216 bytes")
	require.EqualError(t, runText("\n"+strings.Repeat("#", 64<<10+1)), "t.txt:2: a line has at most 65536 bytes")
	assert.NoError(t, runText(strings.Repeat("#", 64<<10)))
}

func TestAScriptInMacRomanIsRefused(t *testing.T) {
	const start = "stacks 500 500\nname 1 "
	require.NoError(t, runText(start+"Ana\xefs")) // Windows-1252
	err := runText(start + "Ana\x95s")
	require.EqualError(t, err, "t.txt:2: the accents are in neither UTF-8 nor Windows-1252: save the file as UTF-8")
	assert.ErrorIs(t, err, script.ErrNotText) // after which a console reads on
}

func TestANilReaderCausesNoPanic(t *testing.T) {
	_, err := script.Read("t.txt", nil)
	require.EqualError(t, err, "there is no file")
	_, err = script.NewLines(nil).ReadLine()
	assert.ErrorIs(t, err, io.EOF)
}

func TestAFolderIsNamedOnce(t *testing.T) {
	name := t.TempDir()
	folder, err := os.Open(name)
	require.NoError(t, err)
	_, err = script.Read(name, folder)
	require.Error(t, err)
	assert.Equal(t, 1, strings.Count(err.Error(), name))
	assert.NoError(t, folder.Close())
}

// Whatever the text, a failed command changes nothing, and those that stand play the same again.
func FuzzScript(f *testing.F) {
	for _, c := range languageCases(f) {
		var text strings.Builder
		for _, command := range c.Commands {
			text.WriteString(command.Text + "\n")
		}
		f.Add(text.String())
	}
	f.Add("\xff\xfec\x00a\x00s\x00\r\x00! \"\\")
	leavesFolder := regexp.MustCompile(`(^|\D)/|\.\.`) // "house" reads the file that it names
	f.Fuzz(func(t *testing.T, text string) {
		cases, err := script.Read("fuzz", strings.NewReader(text))
		if err != nil || len(cases) == 0 || slices.ContainsFunc(cases[0].Commands, func(c script.Command) bool { return leavesFolder.MatchString(c.Text) }) {
			return
		}
		s := script.NewSession(seed(1))
		for _, command := range cases[0].Commands {
			before := snapshot(t, s)
			_, _ = s.Compare(command.Text) // it must neither panic nor change anything
			if _, err := s.Do(command.Text); err != nil {
				require.NotContains(t, err.Error(), "yet the hand changed", command.Text)
				require.Equal(t, before, snapshot(t, s), command.Text)
			}
		}
		saved, err := script.Read("saved", strings.NewReader(s.Script()))
		require.NoError(t, err)
		again := script.NewSession(seed(2))
		for _, c := range saved {
			require.NoError(t, again.Play(c))
		}
		require.Equal(t, eventsOf(s), eventsOf(again))
	})
}
