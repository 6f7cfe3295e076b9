package journal

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

// contents is a journal as it is stored.
type contents struct {
	header  header
	records []record // by number, from 1
	old     version1
	end     position
	pieces  pieces
	block   []byte // holds the text of the records last read

	// The last two stretches. The earlier one lets the latest commands be undone
	// quickly even when a checkpoint has only just been written.
	earlier, latest stretch
}

// position is where a journal ends, and the next line goes.
type position struct {
	lines, records int
	version        int
	sum            checksum
	checkpointed   bool // since the journal was opened
}

// stretch is a checkpoint, or the journal's beginning, and the changes that follow it.
type stretch struct {
	line, after int    // the checkpoint's line, and the number of the record before it
	checkpoint  []byte // empty at the beginning
	changes     []byte // of one record after another
	ends        []int  // of each record's changes
	size        int    // of the records' lines
}

// read verifies the lines as far as the record of that number, and keeps what
// it takes to rebuild the state there.
func read(storage Storage, last int) (*contents, error) {
	if storage == nil {
		return nil, errors.New("a journal needs a storage")
	}
	c := new(contents)
	for line, err := range storage.Lines() {
		if err != nil {
			return nil, err
		}
		if c.end.version != 0 && len(c.records) == last && bytes.HasPrefix(line, []byte(recordOpen)) {
			break
		}
		c.end.lines++
		switch {
		case len(line) == 0:
		case c.end.version == 0:
			err = c.readHeader(line)
		default:
			err = c.readLine(line)
		}
		if err != nil {
			return nil, err
		}
	}
	if c.end.records = len(c.records); c.end.version == 0 {
		return c, ErrEmpty
	}
	return c, nil
}

func (c *contents) damage(format string, args ...any) error {
	return &DamageError{Line: c.end.lines, Cause: fmt.Sprintf(format, args...)}
}

func (c *contents) readHeader(line []byte) (err error) {
	if !bytes.HasPrefix(line, []byte(headerOpen)) {
		return c.damage("it is not a journal's header, so this may be a file of another kind")
	}
	if c.end.sum, err = c.end.sum.verify(line); err != nil {
		return c.damage("%v", err)
	}
	// Another version's header may not decode, but its version still does.
	err = json.Unmarshal(line, &c.header)
	c.end.version, c.latest.line = c.header.Version, c.end.lines
	switch unknown := checkVersion(c.header.Version); {
	case unknown != nil:
		return unknown
	case err != nil:
		return c.damage("%v", err)
	case c.header.Shuffler == card.Shuffler{}:
		return c.damage("it has no shuffler")
	}
	return nil
}

func checkVersion(written int) error {
	if written < 1 || written > version {
		return &table.RestoreError{Cause: fmt.Sprintf("the journal is of version %d, and this release reads versions 1 to %d", written, version)}
	}
	return nil
}

func (c *contents) readLine(line []byte) (err error) {
	if c.end.sum, err = c.end.sum.verify(line); err != nil {
		return c.damage("%v", err)
	}
	head, changes := cutChanges(line[:len(line)-sealLength])
	if bytes.HasPrefix(head, []byte(pieceOpen)) {
		if !c.pieces.add(head, changes) {
			return c.damage("it is not the next piece of a line")
		}
		return nil
	}
	if changes = c.pieces.claimedBy(head, changes); bytes.HasPrefix(head, []byte(checkpointOpen)) {
		return c.readCheckpoint(head, changes)
	}
	object := c.keep(head)
	number, undo, err := peek(object)
	switch {
	case err != nil:
		return c.damage("%v", err)
	case number != len(c.records)+1:
		return c.damage("it is record %d, where %d is due", number, len(c.records)+1)
	case undo != 0 && !c.stands(undo):
		return c.damage("it cannot undo record %d", undo)
	}
	c.add(record{text: object, line: c.end.lines, undo: undo})
	if c.end.version == 1 {
		c.old.records = number
		return nil
	}
	s := &c.latest
	s.changes = append(s.changes, changes...)
	s.ends, s.size = append(s.ends, len(s.changes)), s.size+len(object)+len(changes)
	return nil
}

// keep returns a copy of the start of an object, closed. Many share one block of memory.
func (c *contents) keep(head []byte) []byte {
	if size := len(head) + len("}"); cap(c.block)-len(c.block) < size {
		c.block = make([]byte, 0, max(size, min(2*cap(c.block), 1<<20)))
	}
	start := len(c.block)
	c.block = append(append(c.block, head...), '}')
	return c.block[start:]
}

func (c *contents) readCheckpoint(start, changes []byte) error {
	var head checkpoint
	if err := json.Unmarshal(c.keep(start), &head); err != nil {
		return c.damage("%v", err)
	}
	if err := checkVersion(head.Version); err != nil {
		return err
	}
	if head.After != len(c.records) || head.Version == 1 || len(changes) == 0 {
		return c.damage("it is not the checkpoint after record %d", len(c.records))
	}
	if c.end.version == 1 {
		changes = c.old.takeFootprints(changes)
	}
	spare := c.earlier // its memory serves again
	c.earlier, c.latest = c.latest, stretch{
		line: c.end.lines, after: head.After,
		checkpoint: append(spare.checkpoint[:0], changes...), changes: spare.changes[:0], ends: spare.ends[:0],
	}
	if c.end.version == 1 {
		c.earlier = stretch{}
	}
	c.end.version, c.header.House = head.Version, *cmp.Or(head.House, &c.header.House)
	return nil
}

// recentRecords is how many of the latest records keep the parts that they
// replaced. An undo that reaches further back reads the storage again.
const recentRecords = 1000

func (c *contents) add(r record) {
	if len(c.records) == cap(c.records) {
		c.records = slices.Grow(c.records, len(c.records)) // append would copy a long list five times over
	}
	c.records = append(c.records, r)
	if r.undo != 0 {
		c.records[r.undo-1].undone = true
	}
	if aged := len(c.records) - recentRecords; aged > 0 {
		c.records[aged-1].before = nil
	}
}

// stands reports whether number is a command's, and it has not been undone.
func (c *contents) stands(number int) bool {
	return number >= 1 && number <= len(c.records) && c.records[number-1].stands()
}

// rebuild returns the state after the last record, from a checkpoint or else
// from the state at the beginning. It asks no rule.
func (c *contents) rebuild(beginning tournament.Parts) (s tournament.Parts, err error) {
	const fewRecords = 100
	from := []*stretch{&c.latest}
	if len(c.latest.ends) < fewRecords && c.earlier.line != 0 {
		from = []*stretch{&c.earlier, &c.latest}
	}
	if s = beginning; len(from[0].checkpoint) > 0 {
		const usualPart = 100 // bytes
		s = make(tournament.Parts, len(from[0].checkpoint)/usualPart)
		if err := applyChanges(s, from[0].checkpoint, nil); err != nil {
			return nil, &DamageError{Line: from[0].line, Cause: "its state cannot be read: " + err.Error()}
		}
	}
	for _, stretch := range from {
		start := 0
		for i, end := range stretch.ends {
			r := &c.records[stretch.after+i]
			var before tournament.Parts
			if len(c.records)-(stretch.after+i) <= recentRecords {
				before = tournament.Parts{}
			}
			err := applyChanges(s, stretch.changes[start:end], before)
			if before != nil {
				_, _, unreadable := decode[tournament.Footprint](r)
				r.before, err = func() (tournament.Parts, error) { return before, nil }, cmp.Or(err, unreadable)
			}
			if start = end; err != nil {
				return nil, &DamageError{Line: r.line, Cause: "it cannot be read: " + err.Error()}
			}
		}
	}
	return s, nil
}
