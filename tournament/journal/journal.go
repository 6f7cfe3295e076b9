package journal

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

// Journal is a tournament that records every command before it acknowledges it.
// It has [Journal.Undo], and the methods of a [tournament.Tournament] except
// PlayHands, which makes no commands to record.
//
// It is safe for concurrent use. No call sees a command that is not yet durable,
// and no query waits for the disk. Get one from [Open] or [Reopen].
type Journal struct {
	storage Storage
	house   rules.House
	// amended is the house, if it is not the one that the journal held when it was opened.
	amended *savedHouse

	// What is durable, which is all that queries see. The tournament has a lock of its own.
	mu sync.RWMutex
	contents
	durable *tournament.Tournament

	writer
}

// Open begins a tournament in an empty storage, or carries on with the one that
// it holds. It returns a [*table.RestoreError] if that one has other terms,
// another house, or another seed; a zero Shuffler accepts any. The house may
// have changed its rules since: see [rules.House.Succeeds].
func Open(storage Storage, config tournament.Config) (*Journal, error) {
	fresh, err := tournament.New(config)
	if err != nil {
		return nil, err
	}
	wanted := header{formatName, version, saveHouse(config.House), withoutHouse(fresh.Config()), config.Shuffler}
	stored, err := read(storage, math.MaxInt)
	switch {
	case errors.Is(err, ErrEmpty):
		err = stored.begin(storage, wanted)
	case err == nil:
		err = cmp.Or(config.House.Succeeds(stored.header.House.Identity), stored.header.checkTerms(&wanted))
	}
	if err != nil {
		return nil, err
	}
	return resume(storage, stored, config.House)
}

// Reopen carries on with the tournament in storage, whatever its terms. Its house
// is the one of that name among houses, or else the one that the journal holds. Only
// a house with no [rules.Definition] must be given. An empty storage gives [ErrEmpty].
func Reopen(storage Storage, houses ...rules.House) (*Journal, error) {
	stored, err := read(storage, math.MaxInt)
	if err != nil {
		return nil, err
	}
	house, err := stored.header.House.find(houses)
	if err != nil {
		return nil, err
	}
	return resume(storage, stored, house)
}

// begin writes the header, with the key of a cryptographic shuffler if it has none yet.
func (c *contents) begin(storage Storage, h header) error {
	if h.Shuffler == (card.Shuffler{}) {
		h.Shuffler = new(card.Shuffler).Split()
	}
	object, err := json.Marshal(h)
	if err != nil {
		return err
	}
	c.header, c.end.version = h, version
	line := c.end.seal(escapeControls(object))
	if err := storage.Append(c.end.lines, line); err != nil {
		return fmt.Errorf("%w: %w", ErrNotRecorded, err)
	}
	return nil
}

func (h *header) checkTerms(wanted *header) error {
	if wanted.Shuffler != (card.Shuffler{}) && wanted.Shuffler != h.Shuffler {
		return &table.RestoreError{Cause: "the journal was begun with another seed"}
	}
	begun := h.Config
	if t, err := tournament.New(begun); err == nil {
		begun = t.Config() // with the defaults of terms that are newer than the journal
	}
	var terms [2]map[string]json.RawMessage
	for i, config := range [...]tournament.Config{begun, wanted.Config} {
		text, err := json.Marshal(config)
		if err := cmp.Or(err, json.Unmarshal(text, &terms[i])); err != nil {
			return err
		}
	}
	var differ []string // all of them, since some follow from others
	for _, name := range slices.Concat(slices.Collect(maps.Keys(terms[0])), slices.Collect(maps.Keys(terms[1]))) {
		if !bytes.Equal(terms[0][name], terms[1][name]) {
			differ = append(differ, strconv.Quote(name))
		}
	}
	if differ == nil {
		return nil
	}
	slices.Sort(differ)
	return &table.RestoreError{Cause: "the journal was begun on other terms: they differ in " + strings.Join(slices.Compact(differ), ", ")}
}

func resume(storage Storage, stored *contents, house rules.House) (*Journal, error) {
	j := &Journal{storage: storage, house: house, contents: *stored}
	var err error
	if j.durable, err = j.load(); err != nil {
		return nil, err
	}
	j.startWriting()
	j.earlier, j.latest, j.pieces = stretch{}, stretch{}, pieces{}
	if file, ok := storage.(*File); ok {
		_ = file.trim() // the journal is sound, so a torn line may go; failing that, Append tries again
	}
	if now := saveHouse(house); !now.sameDefinition(stored.header.House) {
		j.amended = &now
	}
	// A short journal of version 1 is left as it is until it is written to. If the
	// checkpoint cannot be written now, the first command tries again.
	if j.end.version > 1 && j.amended != nil || j.end.version == 1 && len(j.records) > recentRecords {
		if state, err := j.ahead.tracker.Parts(); err == nil {
			_ = j.await(j.queueCheckpoint(state))
		}
	}
	return j, nil
}

// load returns the tournament that the journal holds.
func (j *Journal) load() (*tournament.Tournament, error) {
	var state tournament.Parts
	var err error
	if j.end.version == 1 {
		var footprints []tournament.Footprint
		state, footprints, err = j.replay(len(j.records))
		j.old.footprints = func() []tournament.Footprint { return footprints }
	} else {
		state, err = j.stateAtEnd(&j.contents)
	}
	if err != nil {
		return nil, err
	}
	t, err := j.header.newTournament(j.house)
	if err != nil {
		return nil, err
	}
	if err := tournament.Track(t).Put(state); err != nil {
		return nil, &DamageError{Line: j.end.lines, Cause: "the state that it leaves is impossible: " + err.Error()}
	}
	return t.Clone(), nil // which is not tracked
}

// stateAtEnd returns the state that lines of version 2 leave.
func (j *Journal) stateAtEnd(stored *contents) (tournament.Parts, error) {
	beginning, _, err := j.replay(0)
	if err != nil {
		return nil, err
	}
	return stored.rebuild(beginning)
}

// replay returns the state after so many records, all of version 1.
func (j *Journal) replay(records int) (tournament.Parts, []tournament.Footprint, error) {
	t, err := j.header.newTournament(houseOfTheDay(j.house, j.header.House.Identity))
	if err != nil {
		return nil, nil, err
	}
	footprints, err := replayVersion1(t, j.records[:records])
	if err != nil {
		return nil, nil, err
	}
	state, err := tournament.Track(t).Parts()
	return state, footprints, err
}

func (h *header) newTournament(house rules.House) (*tournament.Tournament, error) {
	config := h.Config
	config.House, config.Shuffler = house, h.Shuffler
	t, err := tournament.New(config)
	if err != nil {
		return nil, &DamageError{Line: 1, Cause: err.Error()}
	}
	return t, nil
}
