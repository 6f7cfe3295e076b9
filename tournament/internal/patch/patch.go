// Package patch makes and applies JSON merge patches (RFC 7386).
//
// It works on the compact text that encoding/json writes, and leaves unread
// whatever has not changed: a journal makes a patch for every command. It does
// not check that values are valid JSON, which whoever decodes them will.
package patch

import (
	"bytes"
	"errors"
	"slices"
)

// deepest is far deeper than any saved state nests.
const deepest = 32

// ErrSyntax reports text that is not a compact JSON object.
var ErrSyntax = errors.New("it is not a JSON object")

// Member is one member of an object. Its name keeps its quotes.
type Member struct{ Name, Value []byte }

// diff returns the patch that turns one JSON value into another, or nil if they
// are equal but for the order of members.
func diff(from, to []byte) []byte {
	if bytes.Equal(from, to) {
		return nil
	}
	var oldRoom, newRoom [24]Member
	old, notOld := Split(oldRoom[:0], from)
	current, notNew := Split(newRoom[:0], to)
	if notOld != nil || notNew != nil {
		return to
	}
	changed := current[:0]
	for _, m := range current {
		if i := find(old, m.Name); i >= 0 {
			m.Value = diff(old[i].Value, m.Value)
			old = slices.Delete(old, i, i+1)
		}
		if m.Value != nil {
			changed = append(changed, m)
		}
	}
	slices.SortFunc(old, func(a, b Member) int { return bytes.Compare(a.Name, b.Name) })
	for _, gone := range old {
		changed = append(changed, Member{gone.Name, Null})
	}
	if len(changed) == 0 {
		return nil
	}
	return Join(changed)
}

// Null is the patch that removes a member.
var Null = []byte("null")

// Apply returns the value with the patch applied, in memory of its own.
func Apply(value, patch []byte) ([]byte, error) {
	patched, err := apply(value, patch, deepest)
	if !isObject(value) || !isObject(patch) {
		patched = bytes.Clone(patched)
	}
	return patched, err
}

func apply(value, patch []byte, depth int) ([]byte, error) {
	if !isObject(value) || !isObject(patch) {
		return patch, nil
	}
	var room, changesRoom [24]Member
	members, notObject := Split(room[:0], value)
	changes, notPatch := Split(changesRoom[:0], patch)
	if notObject != nil || notPatch != nil || depth == 0 {
		return nil, ErrSyntax
	}
	for _, change := range changes {
		var err error
		switch i, removes := find(members, change.Name), bytes.Equal(change.Value, Null); {
		case i >= 0 && removes:
			members = slices.Delete(members, i, i+1)
		case i >= 0:
			members[i].Value, err = apply(members[i].Value, change.Value, depth-1)
		case !removes:
			members = append(members, change)
		}
		if err != nil {
			return nil, err
		}
	}
	return Join(members), nil
}

func find(members []Member, name []byte) int {
	return slices.IndexFunc(members, func(m Member) bool { return bytes.Equal(m.Name, name) })
}

func isObject(text []byte) bool { return len(text) >= 2 && text[0] == '{' && text[len(text)-1] == '}' }

// Join returns the object that has these members.
func Join(members []Member) []byte {
	size := len("{}")
	for _, m := range members {
		size += len(m.Name) + len(m.Value) + len(":,")
	}
	object := append(make([]byte, 0, size), '{')
	for i, m := range members {
		if i > 0 {
			object = append(object, ',')
		}
		object = append(append(append(object, m.Name...), ':'), m.Value...)
	}
	return append(object, '}')
}

// Split appends the members of an object to a list. They share its memory.
func Split(members []Member, object []byte) ([]Member, error) {
	if !isObject(object) {
		return nil, ErrSyntax
	}
	for rest := object[1 : len(object)-1]; len(rest) > 0; {
		colon := endOfString(rest, 0)
		if rest[0] != '"' || colon >= len(rest) || rest[colon] != ':' {
			return nil, ErrSyntax
		}
		end := endOfValue(rest, colon+1)
		members = append(members, Member{rest[:colon], rest[colon+1 : end]})
		rest = rest[min(end+1, len(rest)):]
	}
	return members, nil
}

// endOfValue returns where the comma after the value at start is, or the text's length.
func endOfValue(text []byte, start int) int {
	depth := 0
	for i := start; i < len(text); i++ {
		switch text[i] {
		case '"':
			i = endOfString(text, i) - 1
		case '{', '[':
			depth++
		case '}', ']':
			depth--
		case ',':
			if depth == 0 {
				return i
			}
		}
	}
	return len(text)
}

// endOfString returns where the string at start has ended, or the text's length.
func endOfString(text []byte, start int) int {
	for i := start + 1; i < len(text); i++ {
		switch text[i] {
		case '"':
			return i + 1
		case '\\':
			i++
		}
	}
	return len(text)
}
