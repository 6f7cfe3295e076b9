package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/examples/internal/console"
	"github.com/croupier/croupier/floortest/script"
	"github.com/croupier/croupier/phh"
	"github.com/croupier/croupier/table"
)

const threeDealt = "blinds 50 100; stacks 5000 5000 700; names Ann Bob Cy; button 3; cards 1 As Ah; cards 2 Ks Kh; cards 3 Qs Qh; " +
	"board 2c 7d 8c 3d Th; deal\n"

func dealerSays(typed string, args ...string) (output string, status int) {
	var out bytes.Buffer
	status = run(args, strings.NewReader(typed), &out, &out)
	return out.String(), status
}

func fileOf(t *testing.T, text string) string {
	t.Helper()
	name := filepath.Join(t.TempDir(), "t.txt")
	require.NoError(t, os.WriteFile(name, []byte(text), 0o600))
	return name
}

func lastDrawing(output string) string { return output[strings.LastIndex(output, "\n\n")+2:] }

func TestRunningFiles(t *testing.T) {
	good, bad := fileOf(t, "case one\nstacks 5; expect stacks 5"), fileOf(t, "case two\n\nexpect stacks 5\ncase three")
	output, status := dealerSays("", good)
	assert.Equal(t, "1 case: 1 passed, 0 failed\n", output)
	assert.Equal(t, 0, status)

	output, status = dealerSays("", bad, good, "-seed", "7")
	assert.Equal(t, bad+":3: case two: expect stacks 5: found stacks 0\n3 cases: 2 passed, 1 failed (-seed 7)\n", output)
	assert.Equal(t, 1, status)

	output, status = dealerSays("", fileOf(t, "# nothing"), good+".missing", good)
	assert.Contains(t, output, "holds no command")
	assert.Contains(t, output, "t.txt.missing: no such file\n")
	assert.Contains(t, output, "1 passed, 0 failed; 1 of 3 files not read\n")
	assert.Equal(t, 1, status)

	_, status = dealerSays("", fileOf(t, "# nothing"))
	assert.Equal(t, 0, status, "all holds")
}

func TestMisuse(t *testing.T) {
	for _, args := range [][]string{{"-lang", "de"}, {"-resume", "a", "b"}, {"-seed", "x"}} {
		_, status := dealerSays("", args...)
		assert.Equal(t, 2, status, args)
	}
}

func TestDrawingHoldem(t *testing.T) {
	output, status := dealerSays(threeDealt + "all-in; raise 1400; call; bet 500")
	assert.Equal(t, 0, status)
	assert.Equal(t, `Hand 1, flop | partouche | no-limit Hold'em | blinds 50/100
   Seat            Stack  Wager  Cards
      1  Ann  SB    3100    500  [As Ah]
>     2  Bob  BB    3600         [Ks Kh]
      3  Cy   BTN      0         [Qs Qh]  all-in
Board: 2c 7d 8c
Pot: 4000 (main pot 2100 for seats 1 2 3; side pot 1400 for seats 1 2; 500 wagered)
Bob (seat 2) to act: fold, call (500), raise 1000..3600, all-in
`, lastDrawing(output))
}

func TestDrawingTypedRazzInFrench(t *testing.T) {
	output, status := dealerSays("distribution saisie; jeu razz; limites 10 20; ante 1; caves 500 - 500; donne\n9c Rs", "-lang", "fr")
	assert.Equal(t, 0, status)
	assert.Contains(t, output, "tapez les cartes visibles des sièges 1 3")
	assert.Equal(t, `Coup 1, troisième carte | partouche | Razz | limites 10/20 | ante 1 | ouverture 5 | cartes saisies
   Siège  Tapis  Mise  Cartes
       1    499        [?? ??] 9♣
>      3    499        [?? ??] R♠
Pot : 2
Siège 3 a la parole : mise 10, ouverture (5)
`, lastDrawing(output))
}

func TestWhatTheConsoleAnswers(t *testing.T) {
	for typed, want := range map[string]string{
		"cal; fold":                           "? line 2: cal: unknown word \"cal\": did you mean \"call\"?\n  Not run: fold\n",
		"case x\n1 fold":                      "? line 3: case x: 1 fold: no hand has been dealt",
		"raise 150":                           `type it with "says" or "pushes"`,
		"call; undo":                          "Taken back: call\n",
		"blinds 100 200":                      "apply from the next hand",
		"offence 1 shows-hand":                "overrule 1 option K because REASON",
		"compare exposed 2 1":                 "tda2024\n  It is a misdeal",
		"compare 9 pushes 100":                "aemb\n  seat 9",
		"help":                                "A first hand:",
		"help gestures":                       "N splashes 100 100",
		"help all":                            "overwrite FILE",
		"help zzz":                            "no command has that word",
		"rules":                               "first-seat-leads",
		"article tda45":                       "TDA45: ",
		"article Z9":                          `not "Z9"`,
		"fold; fold; house aemb":              "aemb | no-limit Hold'em | blinds 10/20",
		"draw":                                "all-in\n\nHand 1",
		"save":                                "\ndeal\n",
		"fold; fold; race 500":                "Race from 1 to 500: the odd chips come to 700",
		"all-in; call; call; checkdown":       "eliminated, place 3",
		"fold; fold":                          "For the next hand, with the button on seat 1: deal",
		"fold; fold; chip 100":                "No hand can begin: seat 1's stack of 4950 is not a multiple",
		"fold; fold; house aemb; blinds 5 10": "sets its own blinds",
		"case y\nstacks 9 9; blinds 1 2; button 2": "The button is on seat 2.",
		"overwrite": "expected a file's name",
		"a\x00":     "NUL",
	} {
		output, _ := dealerSays(threeDealt + typed)
		assert.Contains(t, output, want, typed)
	}
}

func TestTypedCardsAreToldOnce(t *testing.T) {
	output, _ := dealerSays("dealing typed; blinds 5 10; stacks 50 50; button 1; deal; all-in; call\n1 show As Ah")
	assert.Contains(t, output, "Seat 2 turns their cards up.\n")
	assert.Contains(t, output, "Deal the flop, and type its 3 cards\nSeat 1 shows As Ah.\n\n")
}

func TestHelpAndDrawingsFitEightyColumns(t *testing.T) {
	for _, language := range []table.Language{table.English, table.French} {
		var out bytes.Buffer
		typed := "help; help all; rules; game razz; limits 1000 2000; ante 100; chip 25; dealing typed\n" +
			"stacks 50000 50000; names Marie-Christine Jean-Baptiste; deal; Ks Qs; says fold"
		d := &dealer{voice: voice{&out, language, 80}, console: console.Open(strings.NewReader(typed), &out)}
		require.NoError(t, d.open(script.Options{}, ""))
		require.Equal(t, allHeld, d.serve(), out.String())
		for line := range strings.Lines(out.String()) {
			assert.LessOrEqual(t, utf8.RuneCountInString(line), 80, line)
		}
	}
}

func TestSavingInTheHomeFolder(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	_, status := dealerSays(threeDealt + "save ~/game.txt")
	assert.Equal(t, 0, status)
	assert.FileExists(t, filepath.Join(home, "game.txt"))
}

func TestAPipeFailsIfACommandDoesButPlayGoesOn(t *testing.T) {
	output, status := dealerSays(threeDealt + "nonsense\ncall\nquit\nfold")
	assert.Equal(t, 1, status)
	assert.Contains(t, lastDrawing(output), "Ann (seat 1) to act")
}

func TestTextNeverCommandsTheTerminal(t *testing.T) {
	const escape = "\x1b]0;x\a\u009b\u202e"
	output, _ := dealerSays("case " + escape + "\n" + threeDealt + "kill 1 because " + escape + "\nsave\nundo\n" + escape + "; " + escape + "\nsave no/" + escape)
	assert.Contains(t, output, `\x1b`)
	assert.False(t, strings.ContainsAny(output, "\x1b\a\u009b\u202e"))
}

func TestSavingAndResuming(t *testing.T) {
	name := filepath.Join(t.TempDir(), "my game.txt")
	played, status := dealerSays("blinds 5 10; stacks 500 500 500; deal; call; call; check; premature turn mixed; checkdown; deal\nsave " + name + "\ncall\nsave " + name)
	require.Equal(t, 0, status, played)
	resumed, status := dealerSays("", "-resume", name)
	assert.Equal(t, 0, status)
	assert.True(t, strings.HasPrefix(lastDrawing(played), resumed[1:]), "%s\n%s", played, resumed)
}

func TestSavingKeepsAFileThatExists(t *testing.T) {
	name := fileOf(t, "precious")
	output, status := dealerSays(threeDealt + "save " + name)
	assert.Equal(t, 1, status)
	assert.Contains(t, output, "that file exists")
	kept, err := os.ReadFile(name)
	require.NoError(t, err)
	assert.Equal(t, "precious", string(kept))

	output, _ = dealerSays(threeDealt + "overwrite " + filepath.Dir(name))
	assert.Contains(t, output, "not an ordinary file")

	_, status = dealerSays(threeDealt + `overwrite "` + name + `"`)
	assert.Equal(t, 0, status)
	_, status = dealerSays("", name)
	assert.Equal(t, 0, status)
}

func TestSavedHistoriesReplay(t *testing.T) {
	for name, want := range map[string]int{"last.PHH": 1, "all.phhs": 3} {
		name = filepath.Join(t.TempDir(), name)
		output, status := dealerSays(threeDealt + "pushes 100 25; call; checkdown\ndeal; exposed 1 1; deal; fold; fold\nsave " + name)
		require.Equal(t, 0, status, output)
		text, err := os.ReadFile(name)
		require.NoError(t, err)
		hands := 0
		for history, err := range phh.Read(name, bytes.NewReader(text)) {
			require.NoError(t, err)
			house, err := history.House()
			require.NoError(t, err)
			outcome, err := history.Replay(house, nil)
			require.NoError(t, err)
			assert.Equal(t, phh.Match, outcome.Verdict)
			assert.ElementsMatch(t, []string{"Ann", "Bob", "Cy"}, history.Players)
			hands++
		}
		assert.Equal(t, want, hands)
	}
}
