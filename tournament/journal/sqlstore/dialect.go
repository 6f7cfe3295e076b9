package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"
)

// dialect is all that differs between the databases. The other statements are
// shared: they number their parameters in order of first use, as SQLite does.
type dialect struct {
	connected    string // run on each connection taken from the pool, if not empty
	begin        string // starts a transaction whose commit is durable
	tablesExist  string
	createTables string
	// turn queues this store's writers, where the database has one lock for all
	// tournaments, so that they get it in order and without polling.
	turn chan struct{}
}

// schema needs the types of an automatic key and of bytes.
const schema = `
CREATE TABLE IF NOT EXISTS croupier_journals (
	id     %s,
	name   TEXT   NOT NULL UNIQUE,
	writer BIGINT NOT NULL,
	lines  BIGINT NOT NULL DEFAULT 0,
	doubts BIGINT NOT NULL DEFAULT 0
);
CREATE TABLE IF NOT EXISTS croupier_lines (
	journal BIGINT NOT NULL,
	number  BIGINT NOT NULL,
	writer  BIGINT NOT NULL,
	line    %s NOT NULL,
	PRIMARY KEY (journal, number)
)`

// prepare finds out which database conn leads to, and makes sure that it is durable.
func prepare(ctx context.Context, conn *sql.Conn, timeout time.Duration) (dialect, error) {
	var fsync string
	notPostgres := conn.QueryRowContext(ctx, `SELECT current_setting('fsync')`).Scan(&fsync)
	switch {
	case notPostgres == nil && fsync != "on":
		return dialect{}, errors.New("PostgreSQL runs with fsync off, so a loss of power would lose acknowledged commands")
	case notPostgres == nil:
		return postgres(timeout), nil
	}
	d := sqlite(timeout)
	if _, err := conn.ExecContext(ctx, d.connected); err != nil {
		return d, fmt.Errorf("it answers neither as PostgreSQL (%w) nor as SQLite (%w)", notPostgres, err)
	}
	return d, useWriteAheadLog(ctx, conn)
}

func postgres(timeout time.Duration) dialect {
	return dialect{
		// A writer that freezes in a transaction holds its tournament's row. The
		// server ends that transaction while a takeover still has time to wait.
		begin: fmt.Sprintf(`BEGIN ISOLATION LEVEL READ COMMITTED;
			SET LOCAL idle_in_transaction_session_timeout = %d;
			SELECT set_config('synchronous_commit', 'on', true) WHERE current_setting('synchronous_commit') = 'off'`,
			timeout.Milliseconds()/2),
		tablesExist: `SELECT to_regclass('croupier_lines') IS NOT NULL`,
		// IF NOT EXISTS alone fails when two processes race. The lock's key spells "croupier".
		createTables: `SELECT pg_advisory_xact_lock(x'63726f7570696572'::bigint);` +
			fmt.Sprintf(schema, "BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY", "BYTEA"),
	}
}

func sqlite(timeout time.Duration) dialect {
	wait := fmt.Sprintf(`PRAGMA busy_timeout = %d`, timeout.Milliseconds())
	return dialect{
		connected: wait,
		// whileLocked waits for the write lock instead. SQLite's own wait ignores
		// contexts, and looks too seldom to get in between a busy writer's commits.
		begin:        `PRAGMA busy_timeout = 0; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; BEGIN IMMEDIATE; ` + wait,
		tablesExist:  `SELECT count(*) > 0 FROM sqlite_master WHERE name = 'croupier_lines'`,
		createTables: fmt.Sprintf(schema, "INTEGER PRIMARY KEY AUTOINCREMENT", "BLOB"),
		turn:         make(chan struct{}, 1),
	}
}

// useWriteAheadLog puts SQLite in the mode where readers do not block the writer.
func useWriteAheadLog(ctx context.Context, conn *sql.Conn) error {
	var mode string
	// When two processes change the mode at once, one fails without waiting.
	err := whileLocked(ctx, func() error { return conn.QueryRowContext(ctx, `PRAGMA journal_mode = WAL`).Scan(&mode) })
	if err == nil && mode != "wal" {
		return fmt.Errorf("SQLite stays in journal mode %q: the database must be a file on a local disk", mode)
	}
	return err
}

// whileLocked repeats try for as long as it meets SQLite's lock and ctx allows.
// The error's type depends on the driver, but its text is SQLite's own.
func whileLocked(ctx context.Context, try func() error) error {
	for {
		err := try()
		if err == nil || !strings.Contains(err.Error(), "database is locked") || !pause(ctx, time.Millisecond) {
			return err
		}
	}
}
