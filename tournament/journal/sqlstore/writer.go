package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/croupier/croupier/tournament/journal"
)

// insertLines is how many lines share a statement, and so a round trip.
const insertLines = 64

// writer may append for as long as the journal's row holds its token. Its
// Lines are those that it found and those that it acknowledged, never a
// successor's, and never any that are in doubt.
type writer struct {
	reader
	token int64
	doubt error // once set, the answer to every append
}

// Append implements [journal.Storage].
func (w *writer) Append(number int, line []byte) error {
	return w.AppendGroup(number, [][]byte{line})
}

// AppendGroup implements [journal.GroupStorage], in one transaction.
func (w *writer) AppendGroup(first int, lines [][]byte) error {
	switch {
	case w.doubt != nil:
		return w.doubt
	case first != w.count+1:
		return journal.ErrChanged
	}
	err := w.store.transact(context.Background(), func(ctx context.Context, conn *sql.Conn) error {
		if err := w.reserve(ctx, conn, len(lines)); err != nil {
			return err
		}
		return w.insert(ctx, conn, first, lines)
	})
	if errors.Is(err, errCommit) {
		err = w.resolve(first, err)
	}
	if err == nil {
		w.count += len(lines)
	}
	return err
}

// reserve locks the journal's row and counts the new lines, unless w has been fenced off.
func (w *writer) reserve(ctx context.Context, conn *sql.Conn, lines int) error {
	result, err := conn.ExecContext(ctx, `UPDATE croupier_journals SET lines = $1 WHERE id = $2 AND writer = $3 AND lines = $4`,
		w.count+lines, w.id, w.token, w.count)
	if err != nil {
		return err
	}
	updated, err := result.RowsAffected()
	if err == nil && updated == 0 {
		return journal.ErrChanged
	}
	return err
}

func (w *writer) insert(ctx context.Context, conn *sql.Conn, number int, lines [][]byte) error {
	for chunk := range slices.Chunk(lines, insertLines) {
		var rows []string
		args := []any{w.id, w.token}
		for _, line := range chunk {
			if line == nil {
				line = []byte{} // not NULL
			}
			args = append(args, number, line)
			rows = append(rows, fmt.Sprintf("($1, $2, $%d, $%d)", len(args)-1, len(args)))
			number++
		}
		statement := `INSERT INTO croupier_lines (journal, writer, number, line) VALUES ` + strings.Join(rows, ", ")
		if _, err := conn.ExecContext(ctx, statement, args...); err != nil {
			return err
		}
	}
	return nil
}

// resolve asks what became of a commit that failed with cause. It returns nil
// if line first was stored after all, cause if it never will be, and
// [ErrInDoubt] if the database does not say within the timeout.
func (w *writer) resolve(first int, cause error) error {
	ctx, cancel := context.WithTimeout(context.Background(), w.store.timeout)
	defer cancel()
	for {
		var stored bool
		err := w.store.transact(ctx, func(ctx context.Context, conn *sql.Conn) error {
			// The commit may still be on its way, and holds this row until it ends.
			// Writing also makes what is seen next as durable as any other commit.
			if _, err := conn.ExecContext(ctx, `UPDATE croupier_journals SET doubts = doubts + 1 WHERE id = $1`, w.id); err != nil {
				return err
			}
			// A successor may have written a line of that number, even the same bytes.
			return conn.QueryRowContext(ctx, `SELECT count(*) > 0 FROM croupier_lines WHERE journal = $1 AND number = $2 AND writer = $3`,
				w.id, first, w.token).Scan(&stored)
		})
		switch {
		case err == nil && stored:
			return nil
		case err == nil:
			return cause
		case !pause(ctx, 50*time.Millisecond):
			w.doubt = fmt.Errorf("%w (%w; then: %w)", ErrInDoubt, cause, err)
			return w.doubt
		}
	}
}
