package dbtest

import (
	"context"
	"crypto/rand"
	"database/sql"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	_ "github.com/jackc/pgx/v5/stdlib"
	_ "github.com/mattn/go-sqlite3"
	"github.com/stretchr/testify/require"
	_ "modernc.org/sqlite"

	"github.com/croupier/croupier/tournament/journal"
	"github.com/croupier/croupier/tournament/journal/sqlstore"
)

// patience is the timeout of tests that do not mean to reach it.
const patience = 30 * time.Second

var drivers = []string{"sqlite", "sqlite3", "pgx"} // modernc's, mattn's, PostgreSQL

// database is an empty database that lasts for one test.
type database struct{ driver, source string }

func newDatabase(tb testing.TB, driver string) database {
	tb.Helper()
	if driver != "pgx" {
		return database{driver, filepath.Join(tb.TempDir(), "club.db")}
	}
	server := database{driver, os.Getenv("CROUPIER_POSTGRES")}
	if server.source == "" {
		require.Empty(tb, os.Getenv("CI"), "CI must set CROUPIER_POSTGRES")
		tb.Skip("CROUPIER_POSTGRES is not set")
	}
	db, schema := server.pool(tb), "test_"+strings.ToLower(rand.Text())
	execute(tb, db, "CREATE SCHEMA "+schema)
	tb.Cleanup(func() { execute(tb, db, "DROP SCHEMA "+schema+" CASCADE") })
	return server.with(tb, "search_path", schema)
}

// with sets a parameter of PostgreSQL's connections.
func (d database) with(tb testing.TB, key, value string) database {
	tb.Helper()
	source, err := url.Parse(d.source)
	require.NoError(tb, err)
	query := source.Query()
	query.Set(key, value)
	source.RawQuery = query.Encode()
	return database{d.driver, source.String()}
}

func eachDatabase(t *testing.T, test func(*testing.T, database)) {
	t.Helper()
	for _, driver := range drivers {
		t.Run(driver, func(t *testing.T) { test(t, newDatabase(t, driver)) })
	}
}

// pool has one connection, so that holding one while asking for another times out.
func (d database) pool(tb testing.TB) *sql.DB {
	tb.Helper()
	db, err := sql.Open(d.driver, d.source)
	require.NoError(tb, err)
	db.SetMaxOpenConns(1)
	tb.Cleanup(func() { require.NoError(tb, db.Close()) })
	return db
}

// store has a pool of its own, as another process would.
func (d database) store(tb testing.TB) *sqlstore.Store {
	tb.Helper()
	return open(tb, d.pool(tb), patience)
}

func open(tb testing.TB, db *sql.DB, timeout time.Duration) *sqlstore.Store {
	tb.Helper()
	store, err := sqlstore.Open(tb.Context(), db, timeout)
	require.NoError(tb, err)
	return store
}

func execute(tb testing.TB, db *sql.DB, statement string) {
	tb.Helper()
	_, err := db.ExecContext(context.WithoutCancel(tb.Context()), statement) // cleanups use it too
	require.NoError(tb, err)
}

func takeOver(tb testing.TB, store *sqlstore.Store, name string) journal.GroupStorage {
	tb.Helper()
	storage, err := store.TakeOver(tb.Context(), name)
	require.NoError(tb, err)
	return storage
}

func read(tb testing.TB, store *sqlstore.Store, name string) journal.Storage {
	tb.Helper()
	storage, err := store.Read(tb.Context(), name)
	require.NoError(tb, err)
	return storage
}

func linesOf(tb testing.TB, storage journal.Storage) (lines []string) {
	tb.Helper()
	for line, err := range storage.Lines() {
		require.NoError(tb, err)
		lines = append(lines, string(line))
	}
	return lines
}

func group(lines ...string) (group [][]byte) {
	for _, line := range lines {
		group = append(group, []byte(line))
	}
	return group
}

func numbered(count int) (lines []string) {
	for n := range count {
		lines = append(lines, fmt.Sprint("line ", n+1))
	}
	return lines
}
