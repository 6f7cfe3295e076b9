package engine

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

const (
	saveFormat  = "croupier-hand"
	saveVersion = 1
	maxSaved    = 1 << 20 // bytes; a hand with every undo point takes about 20 kB
)

type savedHeader struct {
	Format  string         `json:"format"`
	Version int            `json:"version"`
	Game    table.Game     `json:"game"`
	House   rules.Identity `json:"house"`
}

// Saved is a hand as it is written.
type Saved struct {
	savedHeader
	State      *State       `json:"state"`
	UndoPoints []*undoPoint `json:"precedents,omitempty"`
}

// Save returns the whole state as JSON.
func (m *Machine) Save() ([]byte, error) {
	if m.variant == nil {
		return nil, m.untimely(table.NoSeat)
	}
	return json.Marshal(m.Saved(m.House.Identity()))
}

// Saved returns what [Machine.Save] writes, with the house named as given.
func (m *Machine) Saved(house rules.Identity) *Saved {
	state := m.State
	return &Saved{savedHeader{saveFormat, saveVersion, m.variant.Played, house}, &state, m.undoPoints}
}

func cannotRestore(format string, args ...any) error {
	return &table.RestoreError{Cause: fmt.Sprintf(format, args...)}
}

// SavedGame returns the game of a saved hand.
func SavedGame(data []byte) (table.Game, error) {
	header, err := decodeHeader(data)
	return header.Game, err
}

// Restore makes m the hand that was saved, after checking that it could be one of usual's family.
func (m *Machine) Restore(usual *Variant, house rules.House, data []byte) error {
	saved, err := decode(usual.Game, house, data)
	if err != nil {
		return err
	}
	m.Choose(saved.Game)
	v := m.NextVariant(usual)
	for _, p := range saved.UndoPoints {
		if p == nil {
			return cannotRestore("an undo point is missing")
		}
		p.State.SetHouse(house)
		if err := p.check(v, saved.State); err != nil {
			return cannotRestore("before ruling %d, %v", p.number(), err)
		}
	}
	saved.State.SetHouse(house)
	restored := Machine{State: *saved.State, variant: v, undoPoints: saved.UndoPoints, record: &Record{nobodyShows: true}}
	if err := restored.check(); err != nil {
		return cannotRestore("%v", err)
	}
	restored.Advance()
	if restored.fault != nil { // a faulty rule keeps nobody from a record: play reports it
		restored.fault, restored.legal = nil, (&Binding{Barred: table.Raise.Set()}).restrict(restored.legal, restored.Reach(restored.Turn))
	}
	if restored.State != *saved.State {
		return cannotRestore("play would not have stopped with the hand waiting for %v from seat %d", saved.State.Waiting, saved.State.Turn)
	}
	restored.record = nil
	*m = restored
	return nil
}

var byteOrderMark = []byte("\ufeff")

func decodeHeader(data []byte) (header savedHeader, err error) {
	if len(data) > maxSaved {
		return header, cannotRestore("a saved hand has at most %d bytes, not %d", maxSaved, len(data))
	}
	switch err := json.Unmarshal(bytes.TrimPrefix(data, byteOrderMark), &header); {
	case err != nil:
		return header, cannotRestore("%v", err)
	case header.Format != saveFormat:
		return header, cannotRestore("the format is %.40q, not %q", header.Format, saveFormat)
	case header.Version != saveVersion:
		return header, cannotRestore("the format's version is %d, and this release reads %d", header.Version, saveVersion)
	}
	return header, nil
}

func decode(family table.Game, house rules.House, data []byte) (saved Saved, err error) {
	header, err := decodeHeader(data)
	if err != nil {
		return saved, err
	}
	if header.Game.Description().Family != family {
		return saved, cannotRestore("the hand is of %v, not %v", header.Game, family)
	}
	if err := house.Succeeds(header.House); err != nil {
		return saved, err
	}
	decoder := json.NewDecoder(bytes.NewReader(bytes.TrimPrefix(data, byteOrderMark)))
	decoder.DisallowUnknownFields()
	switch err := decoder.Decode(&saved); {
	case err != nil:
		return saved, cannotRestore("%v", err)
	case saved.State == nil:
		return saved, cannotRestore("the state is missing")
	case len(saved.UndoPoints) > undoPointsKept:
		return saved, cannotRestore("there are more than %d undo points", undoPointsKept)
	}
	return saved, nil
}
