package dbtest

import (
	"fmt"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/tournament/journal"
	"github.com/croupier/croupier/tournament/journal/sqlstore"
)

func TestATakeoverFencesAtOnce(t *testing.T) {
	eachDatabase(t, func(t *testing.T, d database) {
		t.Helper()
		first := takeOver(t, d.store(t), "friday")
		require.NoError(t, first.Append(1, []byte("a")))

		second := takeOver(t, d.store(t), "friday")
		require.ErrorIs(t, first.Append(2, []byte("late")), journal.ErrChanged)
		require.NoError(t, second.Append(2, []byte("b")))
		require.ErrorIs(t, first.Append(3, []byte("later")), journal.ErrChanged)
		assert.Equal(t, []string{"a"}, linesOf(t, first))
		assert.Equal(t, []string{"a", "b"}, linesOf(t, second))
	})
}

func TestAReaderFencesNobodyAndWritesNothing(t *testing.T) {
	eachDatabase(t, func(t *testing.T, d database) {
		t.Helper()
		writer := takeOver(t, d.store(t), "friday")
		require.NoError(t, writer.Append(1, []byte("a")))

		readOnly := database{d.driver, "file:" + d.source + "?mode=ro"}
		if d.driver == "pgx" {
			readOnly = d.with(t, "default_transaction_read_only", "on")
		}
		store := readOnly.store(t)
		reader := read(t, store, "friday")
		require.ErrorIs(t, reader.Append(2, []byte("scribble")), sqlstore.ErrReadOnly)
		require.NoError(t, writer.Append(2, []byte("b")))
		assert.Equal(t, []string{"a"}, linesOf(t, reader))
		assert.Equal(t, []string{"a", "b"}, linesOf(t, read(t, store, "friday")))
	})
}

// Rivals take one tournament from each other, and write until they are fenced off.
func TestRacingTakeoversKeepExactlyWhatWasAcknowledged(t *testing.T) {
	eachDatabase(t, func(t *testing.T, d database) {
		t.Helper()
		if d.driver == "pgx" { // under this default, a race would end in errors of another kind
			d = d.with(t, "default_transaction_isolation", "serializable")
		}
		var race takeoverRace
		var rivals sync.WaitGroup
		for rival := range 16 {
			store := d.store(t)
			rivals.Go(func() {
				for round := range 10 {
					assert.NoError(t, race.write(t, store, fmt.Sprint(rival, "/", round)))
				}
			})
		}
		rivals.Wait()
		assert.Equal(t, race.acknowledged, linesOf(t, read(t, d.store(t), "friday")))
		t.Logf("%d lines, %d writers fenced off", len(race.acknowledged), race.fenced)
	})
}

type takeoverRace struct {
	mu           sync.Mutex
	acknowledged []string // by number
	fenced       int
}

func (r *takeoverRace) write(t *testing.T, store *sqlstore.Store, who string) error {
	t.Helper()
	storage, err := store.TakeOver(t.Context(), "friday")
	if err != nil {
		return err
	}
	count := 0
	for _, err := range storage.Lines() {
		if err != nil {
			return err
		}
		count++
	}
	for range 5 {
		lines := []string{who + " a", who + " b"}
		err := storage.AppendGroup(count+1, group(lines...))
		r.mu.Lock()
		if err != nil {
			r.fenced++
			r.mu.Unlock()
			assert.ErrorIs(t, err, journal.ErrChanged)
			return nil
		}
		for len(r.acknowledged) < count+len(lines) {
			r.acknowledged = append(r.acknowledged, "")
		}
		assert.Empty(t, r.acknowledged[count], "line %d was acknowledged twice", count+1)
		count += copy(r.acknowledged[count:], lines)
		r.mu.Unlock()
	}
	return nil
}
