package sqlstore

import (
	"context"
	"database/sql"
	"fmt"
	"iter"

	"github.com/croupier/croupier/tournament/journal"
)

// A page ends after so many lines, or with the line that reaches so many bytes.
const (
	pageLines = 1000
	pageBytes = 1 << 20
)

// reader is the first count lines of a journal. Stored lines never change, so
// it needs no transaction to see the same ones each time.
type reader struct {
	store *Store
	id    int64
	count int
}

// Append implements [journal.Storage].
func (r *reader) Append(int, []byte) error { return ErrReadOnly }

// Lines implements [journal.Storage]. It holds no connection while it yields.
func (r *reader) Lines() iter.Seq2[[]byte, error] {
	return func(yield func([]byte, error) bool) {
		for next := 1; next <= r.count; {
			page, err := r.page(next)
			if err != nil {
				yield(nil, err)
				return
			}
			for _, line := range page {
				if !yield(line, nil) {
					return
				}
			}
			next += len(page)
		}
	}
}

// page returns one or more consecutive lines, from first.
func (r *reader) page(first int) (page [][]byte, err error) {
	err = r.store.query(context.Background(), func(rows *sql.Rows) error {
		var number int
		var line []byte
		err := rows.Scan(&number, &line)
		if number == first+len(page) {
			page = append(page, line)
		}
		return err
	}, `
		SELECT number, line FROM croupier_lines
		WHERE journal = $1 AND number BETWEEN $2 AND (
			SELECT max(number) FROM (
				SELECT number, sum(length(line)) OVER (ORDER BY number) - length(line) AS bytes_before
				FROM croupier_lines WHERE journal = $1 AND number BETWEEN $2 AND $3
			) AS sizes WHERE bytes_before < $4)
		ORDER BY number`, r.id, first, min(first+pageLines-1, r.count), pageBytes)
	switch {
	case err != nil:
		return nil, fmt.Errorf("reading the journal from line %d: %w", first, err)
	case len(page) == 0:
		return nil, &journal.DamageError{Line: first, Cause: "its row is missing from the database"}
	}
	return page, nil
}
