package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/phh"
	"github.com/croupier/croupier/table"
)

const (
	fridayFile = `name = "friday"
base = "partouche"
rules = ["full-increment"]
[[articles]]
id = "F1"
text = 'A phone costs a big blind; "really" # 1.'
fine = "1 big blind"
`
	phoneRings = "blinds 5 10; stacks 500 500 500; names Ana Bo Cy; button 3; deal; offence Cy f1; expect cites F1; fold; fold; expect stacks 495 515 490\n"
)

// inClubFolder moves to an empty folder, whose folder "club" has the house file.
func inClubFolder(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	require.NoError(t, os.Mkdir("club", 0o700))
	require.NoError(t, os.WriteFile(filepath.Join("club", "our house.toml"), []byte(fridayFile), 0o600))
}

func TestAScriptFindsItsHouseFileBesideIt(t *testing.T) {
	inClubFolder(t)
	require.NoError(t, os.WriteFile("club/t.txt", []byte("house our house.toml\n"+phoneRings+"! offence 1 F2"), 0o600))
	output, _ := dealerSays("", "club/t.txt")
	assert.Equal(t, "1 case: 1 passed, 0 failed\n", output)
	output, _ = dealerSays("", "-house", "club/our house.toml", fileOf(t, phoneRings))
	assert.Equal(t, "1 case: 1 passed, 0 failed\n", output)
}

func TestWhatIsSavedUnderAFilesHouseNeedsNoFile(t *testing.T) {
	for _, start := range []string{"house club/our house.toml", "-house=club/our house.toml"} {
		inClubFolder(t)
		typed, flags := start+"\n", []string(nil)
		if start[0] == '-' {
			typed, flags = "", []string{start}
		}
		output, status := dealerSays(typed+phoneRings+"save s.txt; save h.phh", flags...)
		require.Zero(t, status, output)
		assert.Contains(t, output, `Cy pays a fine of 10 into the pot. A phone costs a big blind; "really" # 1 (F1).`)
		require.NoError(t, os.RemoveAll("club"))

		output, status = dealerSays("find phone", "-resume", "s.txt")
		require.Zero(t, status, output)
		assert.Contains(t, output, "(fine: 1 big blind)")

		text, err := os.ReadFile("h.phh")
		require.NoError(t, err)
		var history phh.History
		require.NoError(t, history.UnmarshalText(text))
		house, err := history.House()
		require.NoError(t, err)
		assert.Equal(t, []string{"full-increment"}, history.Swaps)
		var ended table.Ended
		_, err = history.Replay(house, func(e table.Event) { ended, _ = e.(table.Ended) })
		require.NoError(t, err)
		assert.Equal(t, table.Stacks{1: 495, 2: 515, 3: 490}, ended.Stacks)
	}
}

func TestTheConsoleReadsTheHouseOut(t *testing.T) {
	inClubFolder(t)
	output, status := dealerSays(strings.Join([]string{
		"cherche relance en deux temps", "article rabbit hunt", `diff "club/our house.toml" partouche`, "rulebook wall.html", "rulebook wall.html",
	}, "\n"))
	require.Zero(t, status, output)
	for _, want := range []string{"P5: Only the first motion", "P46: No undealt card", "friday (-) and partouche (+) have 2 differences."} {
		assert.Contains(t, output, want)
	}
	assert.FileExists(t, "wall.html")

	output, _ = dealerSays("rulebook club/our house.toml")
	assert.Contains(t, output, "exists: choose another name")
}
