package journal

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"iter"
	"math"
)

// File is a [Storage] in a JSON Lines file. It holds the operating system's
// lock until it is closed or the process ends, however that happens. Get one
// from [OpenFile].
type File struct {
	disk disk

	read    bool  // Lines has reached the end, so the fields below are known
	lines   int   // the whole ones
	size    int64 // the bytes that hold them
	unended bool  // the last of them lacks its line end
	tail    int64 // the bytes that were found after them: a torn line
	torn    int   // the number of that line
	untidy  bool  // a write or a cut has failed, so anything may follow them
}

var errNotOpened = errors.New("a File comes from OpenFile")

// OpenFile opens and locks the file at path. A missing one is created, for its
// owner's eyes only, because a journal foretells the cards.
func OpenFile(path string) (*File, error) {
	disk, err := openDisk(path)
	if err != nil {
		return nil, err
	}
	return &File{disk: disk}, nil
}

// Lines implements [Storage]. It leaves out a last line whose writing was cut
// short, and changes nothing in the file.
func (f *File) Lines() iter.Seq2[[]byte, error] {
	return func(yield func([]byte, error) bool) {
		if f == nil || f.disk == nil {
			yield(nil, errNotOpened)
			return
		}
		limit := int64(math.MaxInt64)
		if f.read {
			limit = f.size
		}
		scanner := f.scan(0, limit)
		found, begun := File{disk: f.disk, read: true}, false
		for scanner.Scan() {
			if found.endsInHole(scanner.Bytes(), begun, limit) {
				break
			}
			line, whole := found.take(scanner.Bytes(), begun)
			if whole && !yield(line, nil) {
				return
			}
			begun = begun || len(line) > 0
		}
		switch err := scanner.Err(); {
		case errors.Is(err, bufio.ErrTooLong):
			yield(nil, &DamageError{Line: found.lines + 1, Cause: fmt.Sprintf("it is longer than %d bytes", maxLineBytes)})
		case err != nil:
			yield(nil, err)
		case !f.read:
			*f = found
		}
	}
}

// TornLine returns the number of the last line if [File.Lines] left it out, or
// else 0. Its command was never acknowledged, nor were any that were being written
// with it. Tell the user, who may have to give them again.
func (f *File) TornLine() int {
	if f == nil {
		return 0
	}
	return f.torn
}

// Append implements [Storage]. It first cuts off a torn line, and if it fails
// it cuts off what it wrote. It returns [ErrChanged] too if another program has
// replaced the file, or changed its length.
func (f *File) Append(number int, line []byte) error { return f.appendGroup(number, [][]byte{line}) }

func (f *File) appendGroup(first int, lines [][]byte) error {
	if f == nil || !f.read {
		for _, err := range f.Lines() {
			if err != nil {
				return err
			}
		}
	}
	for _, line := range lines {
		if len(line) >= maxLineBytes-len(sameWrite) || bytes.IndexByte(line, '\n') >= 0 {
			return fmt.Errorf("a line has no line end in it, and fewer than %d bytes", maxLineBytes)
		}
	}
	if first != f.lines+1 {
		return ErrChanged
	}
	if err := f.trim(); err != nil {
		return err
	}
	text := append(bytes.Join(lines, []byte("\n"+sameWrite)), '\n')
	if f.unended {
		text = append([]byte{'\n'}, text...)
	}
	_, err := f.disk.WriteAt(text, f.size)
	if err == nil {
		err = f.disk.Sync()
	}
	if err != nil {
		f.untidy = true
		return errors.Join(err, f.trim())
	}
	f.lines, f.size, f.unended = f.lines+len(lines), f.size+int64(len(text)), false
	return nil
}

// trim cuts the file back to its whole lines. Until it succeeds, nothing is written.
func (f *File) trim() error {
	switch size, err := f.disk.Size(); {
	case err != nil:
		return err
	case size < f.size, !f.untidy && size != f.size+f.tail:
		return ErrChanged
	case !f.untidy && f.tail == 0:
		return nil
	}
	if err := f.disk.Truncate(f.size); err != nil {
		return err
	}
	// Should the sync fail, the next call does it again.
	f.tail, f.untidy = 0, true
	if err := f.disk.Sync(); err != nil {
		return err
	}
	f.untidy = false
	return nil
}

// Close releases the file, after a last try at cutting off a failed write.
func (f *File) Close() error {
	switch {
	case f == nil || f.disk == nil:
		return nil
	case f.untidy:
		return errors.Join(f.trim(), f.disk.Close())
	}
	return f.disk.Close()
}
