package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/croupier/croupier/tournament/journal"
)

var (
	// ErrReadOnly reports a write to a storage that came from [Store.Read].
	ErrReadOnly = errors.New("the journal was opened for reading only")
	// ErrInDoubt reports that the answer to a commit was lost, and that the
	// database could not be asked again in time. Its lines are all there or all
	// absent. The storage gives this error for every later write: call
	// [Store.TakeOver] again, and look in the journal's history.
	ErrInDoubt = errors.New("the database may have kept the last write: take the tournament over again to find out")
)

// maxName is in bytes, and well within what PostgreSQL can index.
const maxName = 1000

// Store is a database of journals, each under a tournament's name. It is safe
// for concurrent use. Get one from [Open].
type Store struct {
	db      *sql.DB
	timeout time.Duration
	dialect
}

// Open creates the tables in db if they are missing. It refuses a database
// that would not survive a loss of power. The caller still owns db, and closes it.
//
// The timeout, from 10 ms to a day, limits each transaction and each query,
// including the wait for a connection or a lock. A context given to Open or to
// a method limits only that call, not what it returns.
func Open(ctx context.Context, db *sql.DB, timeout time.Duration) (*Store, error) {
	switch {
	case db == nil:
		return nil, errors.New("a store needs a database")
	case timeout < 10*time.Millisecond || timeout > 24*time.Hour:
		return nil, fmt.Errorf("the timeout is %v, and must be from 10ms to 24h", timeout)
	}
	s := &Store{db: db, timeout: timeout}
	if err := s.setUp(ctx); err != nil {
		return nil, fmt.Errorf("opening the database of journals: %w", err)
	}
	return s, nil
}

func (s *Store) setUp(ctx context.Context) error {
	var exists bool
	err := s.connect(ctx, func(ctx context.Context, conn *sql.Conn) (err error) {
		if s.dialect, err = prepare(ctx, conn, s.timeout); err != nil {
			return err
		}
		return conn.QueryRowContext(ctx, s.tablesExist).Scan(&exists)
	})
	if err != nil || exists { // so a user who may not create tables can still open them
		return err
	}
	return s.transact(ctx, func(ctx context.Context, conn *sql.Conn) error {
		_, err := conn.ExecContext(ctx, s.createTables)
		return err
	})
}

// Names lists the tournaments that have been begun, in byte order.
func (s *Store) Names(ctx context.Context) ([]string, error) {
	var names []string
	err := s.query(ctx, func(rows *sql.Rows) error {
		names = append(names, "")
		return rows.Scan(&names[len(names)-1])
	}, `SELECT name FROM croupier_journals WHERE lines > 0`)
	if err != nil {
		return nil, fmt.Errorf("listing the tournaments: %w", err)
	}
	slices.Sort(names)
	return names, nil
}

// TakeOver makes the caller the only writer of a tournament, new or old, and
// returns its storage, for [journal.Open] or [journal.Reopen]. The storage
// holds every line that an earlier writer acknowledged, and from now on those
// writers get [journal.ErrChanged]. After an error they may or may not have
// been fenced off, and the call can be repeated.
//
// A name is 1 to 1,000 bytes of UTF-8, without NUL, and is compared exactly.
func (s *Store) TakeOver(ctx context.Context, name string) (journal.GroupStorage, error) {
	if err := checkName(name); err != nil {
		return nil, err
	}
	// A random number, unlike a count, is not given out again after a backup is restored.
	w := &writer{reader: reader{store: s}, token: rand.Int64()}
	err := s.transact(ctx, func(ctx context.Context, conn *sql.Conn) error {
		// An append locks the same row, so it is either counted here or refused.
		return conn.QueryRowContext(ctx, `
			INSERT INTO croupier_journals (name, writer) VALUES ($1, $2)
			ON CONFLICT (name) DO UPDATE SET writer = excluded.writer
			RETURNING id, lines`, name, w.token).Scan(&w.id, &w.count)
	})
	if err != nil {
		return nil, fmt.Errorf("taking over %.80q: %w", name, err)
	}
	return w, nil
}

// Read returns a tournament's storage as it stands now, for [journal.Reopen],
// and leaves its writer alone. Call it again to see later commands. An unknown
// name gives [journal.ErrEmpty].
func (s *Store) Read(ctx context.Context, name string) (journal.Storage, error) {
	if err := checkName(name); err != nil {
		return nil, err
	}
	r := &reader{store: s}
	err := s.query(ctx, func(rows *sql.Rows) error {
		return rows.Scan(&r.id, &r.count)
	}, `SELECT id, lines FROM croupier_journals WHERE name = $1`, name)
	if err == nil && r.count == 0 {
		err = journal.ErrEmpty
	}
	if err != nil {
		return nil, fmt.Errorf("reading %.80q: %w", name, err)
	}
	return r, nil
}

func checkName(name string) error {
	switch {
	case name == "" || len(name) > maxName:
		return fmt.Errorf("a tournament's name must have 1 to %d bytes, not %d", maxName, len(name))
	case !utf8.ValidString(name) || strings.ContainsRune(name, 0):
		return fmt.Errorf("a tournament's name must be UTF-8 without NUL, and %.80q is not", name)
	}
	return nil
}
