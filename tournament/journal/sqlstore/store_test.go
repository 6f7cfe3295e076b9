package sqlstore_test

// The tests that need a database are in the module dbtest.

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/tournament/journal/sqlstore"
)

// silent is a database that never accepts a connection.
type silent struct{ driver.Connector }

func (silent) Connect(ctx context.Context) (driver.Conn, error) {
	<-ctx.Done()
	return nil, ctx.Err()
}

// foreign is a database that understands none of our statements.
type foreign struct {
	driver.Connector
	driver.Conn
}

func (f foreign) Connect(context.Context) (driver.Conn, error) { return f, nil }
func (foreign) Prepare(string) (driver.Stmt, error)            { return nil, errors.New("syntax error") }
func (foreign) Close() error                                   { return nil }

func open(t *testing.T, connector driver.Connector, timeout time.Duration) error {
	t.Helper()
	db := sql.OpenDB(connector)
	_, err := sqlstore.Open(t.Context(), db, timeout)
	require.NoError(t, db.Close())
	return err
}

func TestOpenNamesWhatIsWrong(t *testing.T) {
	_, err := sqlstore.Open(t.Context(), nil, time.Second)
	require.ErrorContains(t, err, "needs a database")
	for _, timeout := range []time.Duration{-time.Second, 0, 30, 25 * time.Hour} {
		require.ErrorContains(t, open(t, silent{}, timeout), "must be from 10ms to 24h")
	}
	require.ErrorContains(t, open(t, foreign{}, time.Minute), "neither as PostgreSQL (syntax error) nor as SQLite (syntax error)")
}

func TestASilentDatabaseTimesOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		require.ErrorIs(t, open(t, silent{}, time.Minute), context.DeadlineExceeded)
		assert.Equal(t, time.Minute, time.Since(start))
	})
}

func TestBadNamesAndTheZeroStoreAreRefused(t *testing.T) {
	var store sqlstore.Store
	for name, cause := range map[string]string{
		"":                        "1 to 1000 bytes, not 0",
		strings.Repeat("x", 1001): "1 to 1000 bytes, not 1001",
		"caf\xe9":                 "must be UTF-8",
		"a\x00b":                  "without NUL",
		"friday":                  "a Store comes from Open",
	} {
		_, err := store.TakeOver(t.Context(), name)
		require.ErrorContains(t, err, cause)
		_, err = store.Read(t.Context(), name)
		require.ErrorContains(t, err, cause)
	}
	_, err := store.Names(t.Context())
	require.ErrorContains(t, err, "a Store comes from Open")
}
