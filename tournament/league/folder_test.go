package league_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/journal"
	"github.com/croupier/croupier/tournament/league"
)

// play records a night of Ana, Bo and Cy on a day of March, and leaves its journal open and locked.
func play(t *testing.T, path string, day int, commands ...tournament.Command) *journal.Journal {
	t.Helper()
	file, err := journal.OpenFile(path)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, file.Close()) })
	event, err := journal.Open(file, tournament.Config{
		ResultsOnly: true, LateLevels: 1, Reentries: 1, Entry: tournament.Purchase{Chips: 1000, Price: 2000, Fee: 300, Bounty: 500},
		Levels: []tournament.Level{{Stakes: table.Stakes{SmallBlind: 5, BigBlind: 10}}},
	})
	require.NoError(t, err)
	opening := []tournament.Command{tournament.Register{Name: "Ana"}, tournament.Register{Name: "Bo"}, tournament.Register{Name: "Cy"}, tournament.Start{}}
	for _, command := range append(opening, commands...) {
		_, err := event.Apply(time.Date(2026, time.March, day, 20, 0, 0, 0, time.UTC), command)
		require.NoError(t, err)
	}
	return event
}

func bust(loser, by tournament.PlayerID) tournament.Bust {
	return tournament.Bust{Players: []tournament.Stack{{Player: loser}}, Knockouts: []tournament.Knockout{{Player: loser, By: []tournament.PlayerID{by}}}}
}

func TestASeasonComesFromAFolder(t *testing.T) {
	dir := t.TempDir()
	path := func(name string) string { return filepath.Join(dir, name) }
	read := func(name string) string {
		content, err := os.ReadFile(path(name))
		require.NoError(t, err)
		return string(content)
	}
	write := func(name, content string) { require.NoError(t, os.WriteFile(path(name), []byte(content), 0o600)) }

	first := play(t, path("z"), 6, bust(3, 1), tournament.Reenter{Player: 3}, bust(3, 1), bust(2, 1))
	play(t, path("a"), 13, bust(1, 2), bust(3, 2))
	play(t, path("tonight"), 20, bust(1, 2))
	torn := read("a") + `{"number":7,"at":"2026-`
	write("a", torn)
	write("z copy", read("z"))
	write("damaged", read("z")[:900]+"!"+read("z")[901:])
	write("notes.txt", "Name\nAna\n")
	write("empty", "")
	require.NoError(t, os.Mkdir(path("old"), 0o700))

	nights, skipped, err := league.ReadNights(os.DirFS(dir))
	require.NoError(t, err)
	require.Len(t, nights, 2)
	assert.Equal(t, league.Night{Name: "z", Began: time.Date(2026, time.March, 6, 20, 0, 0, 0, time.UTC), BuyIn: 2000, Results: []league.Result{
		{Name: "Ana", Place: 1, Knockouts: 3, Spent: 2000, Extras: 800, Won: 8000 + 2000},
		{Name: "Bo", Place: 2, Spent: 2000, Extras: 800},
		{Name: "Cy", Place: 3, Spent: 4000, Extras: 1600},
	}}, nights[0])
	causes := map[string]error{}
	for _, file := range skipped {
		causes[file.Name] = file.Cause
	}
	assert.Len(t, causes, 6)
	require.ErrorAs(t, causes["damaged"], new(*journal.DamageError))
	for name, cause := range map[string]error{
		"tonight": league.ErrUnfinished, "z copy": league.ErrCopy, "notes.txt": league.ErrNotJournal, "empty": league.ErrNotJournal, "old": league.ErrNotJournal,
	} {
		require.ErrorIs(t, causes[name], cause, name)
	}
	assert.Equal(t, torn, read("a"), "nothing is written")
	table, _ := season(t, league.League{}, nights...)
	assert.Equal(t, "1 Bo 5, 2 Ana 4, 3 Cy 3", table)

	// A correction counts, and the copy that lacks it does not.
	_, err = first.Apply(time.Date(2026, time.April, 1, 9, 0, 0, 0, time.UTC), tournament.SwapNames{A: 1, B: 3})
	require.NoError(t, err)
	nights, _, err = league.ReadNights(os.DirFS(dir))
	require.NoError(t, err)
	table, _ = season(t, league.League{}, nights...)
	assert.Equal(t, "1 Bo 5, 1 Cy 5, 3 Ana 2", table)

	_, _, err = league.ReadNights(os.DirFS(path("missing")))
	assert.ErrorIs(t, err, os.ErrNotExist)
}
