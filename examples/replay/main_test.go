package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// reraised is legal under tda2024, and a raise too small under partouche.
const reraised = `variant = 'NT'
antes = [0, 0]
blinds_or_straddles = [0.5, 1]
min_bet = 1
starting_stacks = [inf, 100]
actions = ['d dh p1 AsAh', 'd dh p2 ????', 'p2 cbr 3', 'p1 cbr 5', 'p2 f']
players = ["\u001b[2JNorth", '']
`

const result = "finishing_stacks = [inf, 97]\n"

func replay(stdin string, args ...string) (out string, status int) {
	var text strings.Builder
	status = run(args, strings.NewReader(stdin), &text, &text)
	return text.String(), status
}

func TestEveryHandIsCounted(t *testing.T) {
	name := filepath.Join(t.TempDir(), "hands.phhs")
	file := "[1]\n" + reraised + result + "[2]\nvariant = 'FB'\n[3]\n" + reraised + "[4]\n" + reraised + "finishing_stacks = [inf, 96.5]\n"
	require.NoError(t, os.WriteFile(name, []byte(file), 0o600))
	out, status := replay("", name)
	assert.Equal(t, exitMismatch, status)
	assert.Equal(t, `refused: F:10: hand 2: the variant FB, badugi, is not supported: want NT, FT, NS, PO, FO/8, F7S, F7S/8 or FR
unchecked: F:12: hand 3: the replay ends with [inf, 97], and the file gives no stack to compare
differs: F:20: hand 4: the replay ends with [inf, 97], but finishing_stacks is [inf, 96.50]
4 hands: 1 match, 1 differ, 1 refused, 1 unchecked
`, strings.ReplaceAll(out, name, "F"))
}

func TestTheFlagOutranksTheFileWhichOutranksTDA(t *testing.T) {
	for _, c := range []struct {
		keys   string
		args   []string
		status int
	}{
		{"", []string{"-"}, 0},
		{"_house = 'partouche'", []string{"-"}, exitMismatch},
		{"_house = 'partouche'", []string{"-house", "TDA2024", "-"}, 0},
		{"", []string{"-", "-house", "partouche"}, exitMismatch},
	} {
		out, status := replay(reraised+result+c.keys, c.args...)
		assert.Equal(t, c.status, status, "%+v: %s", c, out)
	}
}

func TestTheStoryKeepsNamesAsText(t *testing.T) {
	out, status := replay(reraised+result, "-v", "-")
	assert.Zero(t, status)
	assert.Equal(t, `-:1 (tda2024)
  No-limit Hold'em, blinds 0.50/1, p2 has the button. Stacks: \x1b[2JNorth (inf), p2 (100).
  p2 posts the small blind of 0.50.
  \x1b[2JNorth posts the big blind of 1.
  \x1b[2JNorth is dealt As Ah.
  p2 raises to 3.
  \x1b[2JNorth raises to 5.
  p2 folds.
  \x1b[2JNorth takes back 2.
  \x1b[2JNorth wins 6.
  Stacks: \x1b[2JNorth (inf), p2 (97).
matches: -:1: the replay ends with [inf, 97]

1 hands: 1 match, 0 differ, 0 refused, 0 unchecked
`, out)
	out, _ = replay(reraised, "-v", "-lang", "fr", "-")
	assert.Contains(t, out, "p2 relance à 3.")
}

func TestAFileThatCannotBeReadIsRefused(t *testing.T) {
	dir := t.TempDir()
	out, status := replay(reraised+result, filepath.Join(dir, "absent.phh"), dir, "-")
	assert.Equal(t, exitMismatch, status)
	assert.Contains(t, out, "absent.phh")
	assert.True(t, strings.HasSuffix(out, "3 hands: 1 match, 0 differ, 2 refused, 0 unchecked\n"), out)
}

func TestTheReportAndTheHelpSpeakFrench(t *testing.T) {
	out, _ := replay(reraised+"finishing_stacks = [inf, 96]", "-lang", "fr", "-")
	assert.Equal(t, `différent : -:1 : le coup rejoué se termine avec [inf, 97], mais finishing_stacks vaut [inf, 96]
1 hands: 0 match, 1 differ, 0 refused, 0 unchecked
`, out)
	out, _ = replay("", "-lang", "fr", "absent.phh", ".")
	assert.NotContains(t, out, "no such file")
	assert.NotContains(t, out, "is a directory")
	out, _ = replay("", "-help", "-lang", "fr")
	assert.Contains(t, out, "raconte chaque coup")
}

func TestAWrongCommandLine(t *testing.T) {
	for want, args := range map[string][]string{"usage: replay": nil, `unknown house "ours"`: {"-house", "ours", "-"}} {
		out, status := replay("", args...)
		assert.Equal(t, 2, status)
		assert.Contains(t, out, want)
	}
}

func TestTheStoryFollowsTheHistorysShowdown(t *testing.T) {
	out, status := replay(`variant = 'FR'
antes = [1, 1, 1]
bring_in = 2
small_bet = 4
big_bet = 8
starting_stacks = [5, 5, 5]
event = 'Club night'
actions = [
  'd dh p1 ????3s', 'd dh p2 ????Kh', 'd dh p3 ????4d', 'p2 pb', 'p3 cbr 4 # at once', 'p1 cc', 'p2 cc', '# A pause.', 'p3 sm',
  'd dh p1 4s', 'd dh p2 Th', 'd dh p1 5s', 'd dh p2 9h', 'd dh p1 6s', 'd dh p2 8h', 'd dh p1 ??', 'd dh p2 ??',
  'p2 sm ??????????????', 'p1 sm As2s3s4s5s6s7s',
]`, "-v", "-")
	assert.Zero(t, status)
	assert.Equal(t, `-:1 (tda2024)
  Club night
  Razz, bets 4/8. Stacks: p1 (5), p2 (5), p3 (5).
  p1 antes 1.
  p2 antes 1.
  p3 antes 1.
  p1 is dealt 3s face up.
  p2 is dealt Kh face up.
  p3 is dealt 4d face up.
  p2 brings in for 2.
  p3 raises to 4 and is all-in.
  # at once
  p1 calls 4 and is all-in.
  p2 calls 4 and is all-in.
  # A pause.
  p3 mucks.
  The pot is 15.
  Fourth street.
  p1 is dealt 4s face up.
  p2 is dealt Th face up.
  Fifth street.
  p1 is dealt 5s face up.
  p2 is dealt 9h face up.
  Sixth street.
  p1 is dealt 6s face up.
  p2 is dealt 8h face up.
  Seventh street.
  p1 shows As 2s 3s 4s 5s 6s 7s.
  p2 mucks.
  p1 wins 15: 5-4-3-2-A (5s 4s 3s 2s As).
  Stacks: p1 (15).
unchecked: -:1: the replay ends with [15, 0, 0], and the file gives no stack to compare

1 hands: 0 match, 0 differ, 0 refused, 1 unchecked
`, out)
}
