package league_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"testing"
	"testing/fstest"
	"time"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/journal"
	"github.com/croupier/croupier/tournament/league"
)

// journalOf returns the file of a night that winner wins, with a note on every command and one of them undone.
func journalOf(winner, note string) (file []byte, name string, err error) {
	var storage journal.Memory
	event, err := journal.Open(&storage, tournament.Config{
		ResultsOnly: true, Entry: tournament.Purchase{Chips: 1000}, Levels: []tournament.Level{{Stakes: table.Stakes{BigBlind: 10}}},
	})
	at := time.Date(2026, time.March, 6, 20, 0, 0, 0, time.UTC)
	bust := tournament.Bust{Players: []tournament.Stack{{Player: 2}}}
	for i, command := range []tournament.Command{tournament.Register{Name: winner}, tournament.Register{Name: "Bo"}, tournament.Start{}, bust, nil, bust} {
		if err == nil && command == nil {
			err = event.Undo(at, i)
		} else if err == nil {
			_, err = event.ApplyWithNote(at, command, journal.Note{note: note})
		}
	}
	if err != nil {
		return nil, "", err
	}
	for line, err := range storage.Lines() {
		if err != nil {
			return nil, "", err
		}
		file = append(append(file, line...), '\n')
	}
	return file, event.Standings()[0].Name, nil
}

// The journal cuts its lines apart without decoding them, and no text of a user's may lead it astray.
func FuzzUsersTextInAJournal(f *testing.F) {
	f.Add("Ana", "changes")
	f.Add("", "changes")
	f.Add("Ana", "\xc9")
	f.Add(`,"changes":{"a":1}`, `","undo":1,"sum":"`)
	f.Fuzz(func(t *testing.T, winner, note string) {
		file, name, err := journalOf(winner, note)
		if errors.As(err, new(*tournament.RefusedError)) { // the name
			return
		}
		if err != nil {
			require.ErrorAs(t, err, new(*table.RefusedError))
			require.True(t, !utf8.ValidString(note) || len(note) > 100, "a short note is refused: %v", err)
			return
		}
		for line := range bytes.Lines(file) {
			require.True(t, json.Valid(line), "%s", line)
		}
		nights, skipped, err := league.ReadNights(fstest.MapFS{"night": {Data: file}})
		require.NoError(t, err)
		require.Empty(t, skipped)
		season, err := league.League{}.Season(nights)
		require.NoError(t, err)
		require.Equal(t, name, season.Standings[0].Name)
	})
}

// A file is a night or is skipped with a cause, and it never keeps another from counting.
func FuzzReadNights(f *testing.F) {
	sound, _, err := journalOf("Ana", "")
	require.NoError(f, err)
	f.Add(sound)
	f.Fuzz(func(t *testing.T, data []byte) {
		nights, skipped, err := league.ReadNights(fstest.MapFS{"sound": {Data: sound}, "other": {Data: data}})
		require.NoError(t, err)
		require.NotEmpty(t, nights)
		require.Len(t, skipped, 2-len(nights))
		_, err = league.League{}.Season(nights)
		require.NoError(t, err)
	})
}
