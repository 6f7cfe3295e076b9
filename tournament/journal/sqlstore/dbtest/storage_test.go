package dbtest

import (
	"crypto/rand"
	"database/sql"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/tournament/journal"
	"github.com/croupier/croupier/tournament/journal/sqlstore"
)

func TestLinesAreKeptByteForByte(t *testing.T) {
	var everyByte []byte
	for b := range 256 {
		everyByte = append(everyByte, byte(b))
	}
	huge := make([]byte, 5<<20)
	_, _ = rand.Read(huge) // it never fails
	want := slices.Concat([]string{"", "007", "1e3", `\x41`, "é\r\n ", string(everyByte)}, numbered(2500), []string{string(huge), "last"})
	eachDatabase(t, func(t *testing.T, d database) {
		t.Helper()
		storage := takeOver(t, d.store(t), "friday")
		assert.Empty(t, linesOf(t, storage))
		require.NoError(t, storage.Append(1, nil))
		require.NoError(t, storage.AppendGroup(2, nil))
		require.NoError(t, storage.AppendGroup(2, group(want[1:]...)))
		assert.True(t, slices.Equal(want, linesOf(t, storage)))
		assert.True(t, slices.Equal(want, linesOf(t, read(t, d.store(t), "friday"))))
	})
}

func TestOnlyTheNextNumberIsTaken(t *testing.T) {
	eachDatabase(t, func(t *testing.T, d database) {
		t.Helper()
		storage := takeOver(t, d.store(t), "friday")
		require.NoError(t, storage.Append(1, []byte("a")))
		for _, number := range []int{-1, 0, 1, 3} {
			require.ErrorIs(t, storage.Append(number, []byte("wrong")), journal.ErrChanged)
		}
		require.NoError(t, storage.Append(2, []byte("b")))
		assert.Equal(t, []string{"a", "b"}, linesOf(t, storage))
	})
}

func TestAGroupThatFailsHalfwayLeavesNothing(t *testing.T) {
	eachDatabase(t, func(t *testing.T, d database) {
		t.Helper()
		storage, db := takeOver(t, d.store(t), "friday"), d.pool(t)
		execute(t, db, `INSERT INTO croupier_lines VALUES (1, 150, 0, 'in the way')`)
		require.Error(t, storage.AppendGroup(1, group(numbered(200)...)))
		execute(t, db, `DELETE FROM croupier_lines WHERE number = 150`)
		require.NoError(t, storage.AppendGroup(1, group("a", "b")))
		assert.Equal(t, []string{"a", "b"}, linesOf(t, read(t, d.store(t), "friday")))
	})
}

func TestReadingHoldsNeitherTheConnectionNorTheWholeJournal(t *testing.T) {
	const lines, size = 32, 1 << 20
	heap := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC() // the second empties the drivers' pools of buffers
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	eachDatabase(t, func(t *testing.T, d database) {
		t.Helper()
		require.NoError(t, takeOver(t, d.store(t), "long").AppendGroup(1, slices.Repeat([][]byte{make([]byte, size)}, lines)))
		store := d.store(t)
		long, other, before := read(t, store, "long"), takeOver(t, store, "other"), heap()
		for _, err := range long.Lines() {
			require.NoError(t, err)
			assert.Less(t, heap()-before, 8*size)
			require.NoError(t, other.Append(1, []byte("while reading")))
			break
		}
		assert.Len(t, linesOf(t, long), lines)
	})
}

func TestAMissingRowIsNamed(t *testing.T) {
	eachDatabase(t, func(t *testing.T, d database) {
		t.Helper()
		storage := takeOver(t, d.store(t), "friday")
		require.NoError(t, storage.AppendGroup(1, group(numbered(5)...)))
		for _, missing := range []int{5, 3, 1} {
			_, err := d.pool(t).ExecContext(t.Context(), `DELETE FROM croupier_lines WHERE number = $1`, missing)
			require.NoError(t, err)
			yielded := 0
			for _, err = range storage.Lines() {
				yielded++
			}
			var damage *journal.DamageError
			require.ErrorAs(t, err, &damage)
			assert.Equal(t, missing, damage.Line)
			assert.Equal(t, missing, yielded)
		}
	})
}

func TestManyTournamentsKeepTheirNamesAndLines(t *testing.T) {
	names := []string{
		"007", "7", "7.0", "NULL", "friday", "Friday", "friday ", "%", "$1", "?", `"a"\`, "a\nb", "é", "e\u0301", "🂡",
		"'); DROP TABLE croupier_lines; --", strings.Repeat("x", 1000),
	}
	eachDatabase(t, func(t *testing.T, d database) {
		t.Helper()
		db := d.pool(t)
		db.SetMaxOpenConns(8)
		store := open(t, db, patience)
		takeOver(t, store, "never begun")
		var writers sync.WaitGroup
		for _, name := range names {
			storage := takeOver(t, store, name)
			writers.Go(func() {
				for n := range 5 {
					assert.NoError(t, storage.Append(n+1, []byte(name)))
				}
			})
		}
		writers.Wait()

		listed, err := store.Names(t.Context())
		require.NoError(t, err)
		assert.Equal(t, slices.Sorted(slices.Values(names)), listed)
		for _, name := range names {
			assert.Equal(t, slices.Repeat([]string{name}, 5), linesOf(t, read(t, store, name)))
		}
		for _, name := range []string{"never begun", "unknown"} {
			_, err := store.Read(t.Context(), name)
			require.ErrorIs(t, err, journal.ErrEmpty)
		}
	})
}

func TestManyMayCreateTheTablesAtOnce(t *testing.T) {
	for range 5 {
		eachDatabase(t, func(t *testing.T, d database) {
			t.Helper()
			var starters sync.WaitGroup
			for range 8 {
				db := d.pool(t)
				starters.Go(func() {
					_, err := sqlstore.Open(t.Context(), db, patience)
					assert.NoError(t, err)
				})
			}
			starters.Wait()
		})
	}
}

func TestALockThatIsNeverFreedTimesOut(t *testing.T) {
	eachDatabase(t, func(t *testing.T, d database) {
		t.Helper()
		d.store(t)
		storage, holder := takeOver(t, open(t, d.pool(t), time.Second), "friday"), d.pool(t)
		execute(t, holder, `BEGIN; UPDATE croupier_journals SET lines = 9`)
		err := storage.Append(1, []byte("blocked"))
		require.Error(t, err)
		require.NotErrorIs(t, err, sqlstore.ErrInDoubt)
		execute(t, holder, `ROLLBACK`)
		require.NoError(t, storage.Append(1, []byte("a")))
		assert.Equal(t, []string{"a"}, linesOf(t, storage))
	})
}

func TestSQLiteIsMadeDurableOrRefused(t *testing.T) {
	for _, driver := range drivers[:2] {
		_, err := sqlstore.Open(t.Context(), database{driver, ":memory:"}.pool(t), patience)
		require.ErrorContains(t, err, "must be a file")

		db := newDatabase(t, driver).pool(t)
		storage := takeOver(t, open(t, db, patience), "friday")
		execute(t, db, `PRAGMA synchronous = OFF`)
		require.NoError(t, storage.Append(1, []byte("a")))
		assert.Equal(t, "2", value(t, db, `PRAGMA synchronous`), "FULL")
		assert.Equal(t, "wal", value(t, db, `PRAGMA journal_mode`))
	}
}

func TestPostgresCommitsAreNeverAsynchronous(t *testing.T) {
	for setting, want := range map[string]string{"off": "on", "remote_apply": "remote_apply"} {
		db := newDatabase(t, "pgx").with(t, "synchronous_commit", setting).pool(t)
		storage := takeOver(t, open(t, db, patience), "friday")
		execute(t, db, `ALTER TABLE croupier_lines ADD setting TEXT DEFAULT current_setting('synchronous_commit')`)
		require.NoError(t, storage.Append(1, []byte("a")))
		assert.Equal(t, want, value(t, db, `SELECT setting FROM croupier_lines`))
		assert.Equal(t, setting, value(t, db, `SHOW synchronous_commit`), "the caller's own work keeps its setting")
	}
}

func value(t *testing.T, db *sql.DB, query string) (value string) {
	t.Helper()
	require.NoError(t, db.QueryRowContext(t.Context(), query).Scan(&value))
	return value
}
