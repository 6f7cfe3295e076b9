package league

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"iter"
	"slices"
	"time"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/journal"
)

// Skipped is a file that [ReadNights] did not count.
type Skipped struct {
	Name string
	// Cause is one of the errors below, or else why the file cannot be read.
	Cause error
}

// reason is an error that can be translated.
type reason lang.Phrase

func (r reason) Error() string               { return r.Text(lang.English) }
func (r reason) Text(l lang.Language) string { return l.Sprint(lang.Phrase(r)) }
func because(why lang.Phrase) error          { return reason(why) }

// Why a file is skipped.
var (
	ErrNotJournal = because("it is not a journal")
	ErrUnfinished = because("that night is not finished")
	ErrFlight     = because("it is a flight, whose places are given on a later day")
	ErrCopy       = because("it is a copy of another night")
)

// ReadNights reads the finished nights among the files of folder, such as
// [os.DirFS] gives, in the order in which they began. It names every other file.
// Of two copies of a night it takes the longer.
//
// It writes nothing and takes no lock, so a console may have a journal open.
// A journal of a house that is not built in needs that house among houses.
func ReadNights(folder fs.FS, houses ...rules.House) (nights []Night, skipped []Skipped, err error) {
	if folder == nil {
		return nil, nil, errors.New("a league needs a folder")
	}
	entries, err := fs.ReadDir(folder, ".")
	if err != nil {
		return nil, nil, err
	}
	var found []*nightFile
	for _, entry := range entries {
		file := &nightFile{folder: folder, name: entry.Name()}
		if err := file.read(houses); err != nil {
			skipped = append(skipped, Skipped{file.name, err})
		} else {
			found = append(found, file)
		}
	}
	slices.SortStableFunc(found, func(a, b *nightFile) int {
		return cmp.Or(a.night.Began.Compare(b.night.Began), b.lines-a.lines, b.changed.Compare(a.changed), len(a.name)-len(b.name))
	})
	for i, file := range found {
		switch original := slices.IndexFunc(found[:i], file.isCopyOf); {
		case original >= 0:
			skipped = append(skipped, Skipped{file.name, lang.Errorf("%w, %s", ErrCopy, found[original].name)})
		case file.unscored != nil:
			skipped = append(skipped, Skipped{file.name, file.unscored})
		default:
			nights = append(nights, file.night)
		}
	}
	slices.SortFunc(skipped, func(a, b Skipped) int { return cmp.Compare(a.Name, b.Name) })
	return nights, skipped, nil
}

// nightFile is a [journal.Storage] that can only be read.
type nightFile struct {
	folder fs.FS
	name   string

	header   string // it holds the night's random key
	lines    int
	night    Night
	changed  time.Time // by the last command
	unscored error     // why the night has no results
}

func (f *nightFile) read(houses []rules.House) error {
	if info, err := fs.Stat(f.folder, f.name); err != nil {
		return err
	} else if !info.Mode().IsRegular() {
		return ErrNotJournal
	}
	event, err := journal.Reopen(f, houses...)
	switch {
	case errors.Is(err, journal.ErrEmpty), err != nil && !errors.As(err, new(*fs.PathError)) && f.header == "":
		return ErrNotJournal
	case err != nil:
		return err
	}
	clock := event.Clock(time.Time{}) // as of the last command
	f.night = NightOf(event)
	f.night.Name, f.changed = f.name, clock.At
	if event.Config().Prizes.Flight {
		f.unscored = ErrFlight
	} else if !clock.Finished {
		f.unscored = ErrUnfinished
	}
	for record := range event.HistoryFrom(1) {
		if _, ok := record.Command.(tournament.Start); ok && !record.Undone {
			f.night.Began = record.At
			break
		}
	}
	return nil
}

func (f *nightFile) isCopyOf(other *nightFile) bool {
	return f.header == other.header && f.night.Began.Equal(other.night.Began) && !f.night.Began.IsZero()
}

// Lines leaves out a last line that is still being written, or that a crash tore.
func (f *nightFile) Lines() iter.Seq2[[]byte, error] {
	const longestLine = 64 << 20
	return func(yield func([]byte, error) bool) {
		file, err := f.folder.Open(f.name)
		if err != nil {
			yield(nil, err)
			return
		}
		defer file.Close() //nolint:errcheck // it is only read
		scanner := bufio.NewScanner(file)
		scanner.Buffer(nil, longestLine)
		more := scanner.Scan()
		for f.lines = 0; more; f.lines++ {
			line := bytes.Clone(bytes.Trim(bytes.TrimPrefix(scanner.Bytes(), []byte("\uFEFF")), " \t\r\x00"))
			if f.header == "" && bytes.Contains(line[:min(len(line), 40)], []byte("croupier-journal")) {
				f.header = string(line)
			}
			if more = scanner.Scan(); !more && !json.Valid(line) {
				break
			}
			if !yield(line, nil) {
				return
			}
		}
		if err := scanner.Err(); err != nil {
			yield(nil, err)
		}
	}
}

func (*nightFile) Append(int, []byte) error { return fs.ErrPermission }
