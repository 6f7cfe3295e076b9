package sqlstore

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"time"
)

// errCommit marks the one failure after which a transaction may have taken effect.
var errCommit = errors.New("the commit was not confirmed")

// connect lends work a connection, for no longer than the timeout.
func (s *Store) connect(ctx context.Context, work func(context.Context, *sql.Conn) error) error {
	if s.db == nil {
		return errors.New("a Store comes from Open")
	}
	ctx, cancel := context.WithTimeout(ctx, s.timeout)
	defer cancel()
	conn, err := s.db.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close() //nolint:errcheck // it fails only if the connection is closed already
	if s.connected != "" {
		if _, err := conn.ExecContext(ctx, s.connected); err != nil {
			return err
		}
	}
	return work(ctx, conn)
}

// query calls scan on each row.
func (s *Store) query(ctx context.Context, scan func(*sql.Rows) error, query string, args ...any) error {
	return s.connect(ctx, func(ctx context.Context, conn *sql.Conn) error {
		rows, err := conn.QueryContext(ctx, query, args...)
		if err != nil {
			return err
		}
		for err == nil && rows.Next() {
			err = scan(rows)
		}
		return errors.Join(err, rows.Err(), rows.Close())
	})
}

// transact runs work in a durable transaction. It does without [sql.Tx], which
// cannot ask SQLite for the write lock at the start, nor give a commit a context.
func (s *Store) transact(ctx context.Context, work func(context.Context, *sql.Conn) error) error {
	ctx, cancel := context.WithTimeout(ctx, s.timeout)
	defer cancel()
	if s.turn != nil {
		select {
		case s.turn <- struct{}{}:
			defer func() { <-s.turn }()
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return s.connect(ctx, func(ctx context.Context, conn *sql.Conn) (err error) {
		defer func() {
			if err != nil {
				rollBack(ctx, conn)
			}
		}()
		begin := func() error {
			_, err := conn.ExecContext(ctx, s.begin)
			return err
		}
		if err := whileLocked(ctx, begin); err != nil {
			return err
		}
		if err := work(ctx, conn); err != nil {
			return err
		}
		if _, err := conn.ExecContext(ctx, `COMMIT`); err != nil {
			return fmt.Errorf("%w: %w", errCommit, err)
		}
		return nil
	})
}

// rollBack ends a transaction, if need be by dropping its connection from the pool.
func rollBack(ctx context.Context, conn *sql.Conn) {
	if _, err := conn.ExecContext(ctx, `ROLLBACK`); err != nil {
		_ = conn.Raw(func(any) error { return driver.ErrBadConn })
	}
}

// pause waits between two attempts, and reports whether there is time for another.
func pause(ctx context.Context, delay time.Duration) bool {
	select {
	case <-time.After(delay):
		return true
	case <-ctx.Done():
		return false
	}
}
