package journal

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/tournament"
)

const (
	formatName = "croupier-journal"
	version    = 2

	headerOpen     = `{"format":"` + formatName + `",`
	recordOpen     = `{"n":`
	checkpointOpen = `{"checkpoint":`

	// changesOpen begins the last member of a record or a checkpoint. Nothing
	// before it can look the same: JSON escapes the quotes in a string, and no
	// command or outcome has such a member.
	changesOpen = `,"changes":{`
)

// header is a journal's first line.
type header struct {
	Format   string            `json:"format"`
	Version  int               `json:"version"`
	House    savedHouse        `json:"house"`
	Config   tournament.Config `json:"config"`
	Shuffler card.Shuffler     `json:"shuffler"`
}

// checkpoint is the start of a line that holds the whole state.
type checkpoint struct {
	After   int `json:"checkpoint"` // the number of the last record
	Version int `json:"version"`    // of the lines from here on

	House *savedHouse `json:"house,omitempty"` // from here on, if it has changed
}

// fields is a command or an undo as its line has it, but for its changes to the
// state. O is as much of the outcome as the reader needs.
type fields[O tournament.Outcome | tournament.Footprint] struct {
	Number  int             `json:"n"`
	At      time.Time       `json:"at"`
	Undo    int             `json:"undo,omitzero"`
	Type    string          `json:"type,omitempty"`
	Command json.RawMessage `json:"command,omitempty"`
	Note    Note            `json:"note,omitempty"`
	Outcome O               `json:"outcome,omitzero"`
	Effects json.RawMessage `json:"effects,omitempty"` // version 1 has these in place of the outcome
}

// record is a command or an undo as it is kept in memory. It is decoded only when it is asked for.
type record struct {
	text   []byte // of its fields
	line   int
	undo   int
	undone bool
	before func() (tournament.Parts, error) // the parts that it changed; kept only while it is recent
}

// stands reports whether r is a command that has not been undone.
func (r *record) stands() bool { return r.undo == 0 && !r.undone }

func decode[O tournament.Outcome | tournament.Footprint](r *record) (f fields[O], command tournament.Command, err error) {
	if err = json.Unmarshal(r.text, &f); err == nil && r.undo == 0 {
		command, err = decodeCommand(f.Type, f.Command)
	}
	return f, command, err
}

func decodeCommand(name string, command json.RawMessage) (tournament.Command, error) {
	text, err := json.Marshal(struct {
		Type    string          `json:"type"`
		Command json.RawMessage `json:"command"`
	}{name, command})
	if err != nil {
		return nil, err
	}
	return tournament.UnmarshalCommand(text)
}

// withChanges adds the changes to an object, as its last member.
func withChanges(object, changes []byte) []byte {
	return slices.Concat(object[:len(object)-len("}")], []byte(changesOpen), changes[len("{"):], []byte("}"))
}

// cutChanges parts a line's body, which lacks its closing brace, into what comes
// before its changes, and the changes themselves if it has any.
func cutChanges(body []byte) (head, changes []byte) {
	// Searching from a rare letter is five times as fast as from the comma.
	const rare = len(`,"chan`)
	for from := 0; ; from++ {
		i := bytes.Index(body[from:], []byte(changesOpen[rare:]))
		if i < 0 {
			return body, nil
		}
		if from += i; bytes.HasSuffix(body[:from], []byte(changesOpen[:rare])) {
			return body[:from-rare], body[from-rare+len(changesOpen)-len("{"):]
		}
	}
}

// peek reads a record's number, and what it undoes. Opening a journal needs no
// more of most records, and decoding them all would take ten times as long.
func peek(text []byte) (number, undo int, err error) {
	text, isRecord := bytes.CutPrefix(text, []byte(recordOpen))
	digits, text, _ := bytes.Cut(text, []byte(`,"at":"`))
	_, text, _ = bytes.Cut(text, []byte(`",`))
	if number, err = strconv.Atoi(string(digits)); err != nil || !isRecord {
		return 0, 0, errors.New("it does not begin with a number and a time")
	}
	if text, isUndo := bytes.CutPrefix(text, []byte(`"undo":`)); isUndo {
		if undo, err = strconv.Atoi(string(text[:bytes.IndexAny(text, ",}")])); err != nil || undo < 1 {
			return 0, 0, errors.New("it does not say what it undoes")
		}
	}
	return number, undo, nil
}

// escapeControls escapes the control characters that JSON lets pass, so that a
// journal is safe to show on a terminal.
func escapeControls(text []byte) []byte {
	if slices.Max(text) <= '~' {
		return text
	}
	escaped := make([]byte, 0, len(text)+sealLength)
	for _, r := range string(text) {
		switch {
		case r >= ' ' && r <= '~':
			escaped = append(escaped, byte(r))
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control):
			escaped = fmt.Appendf(escaped, `\u%04x`, r)
		default:
			escaped = utf8.AppendRune(escaped, r)
		}
	}
	return escaped
}
