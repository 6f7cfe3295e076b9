package phh

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"
)

// Read yields the hands of a .phh or .phhs file in the file's order, and holds
// one at a time. A hand that cannot be read yields an [*Error], and the rest still
// follow. A file that holds no hand yields one too. Errors call the file by name.
func Read(name string, file io.Reader) iter.Seq2[*History, error] {
	return func(yield func(*History, error) bool) {
		r := reader{name: name, yield: yield, skipped: map[string]bool{}}
		if err := r.run(file); err != nil && !r.stopped {
			yield(nil, &Error{Location: Location{File: name}, Err: err})
		}
	}
}

// UnmarshalText reads a file of exactly one hand. If it fails, h is as it was.
func (h *History) UnmarshalText(text []byte) error {
	if h == nil {
		return h.fault(errNoHistory)
	}
	var only *History
	for read, err := range Read("", bytes.NewReader(text)) {
		if err != nil {
			return err
		}
		if only != nil {
			return read.fault(errors.New("the text holds more than one hand"))
		}
		only = read
	}
	*h = *only
	return nil
}

// reader joins a file's sections into hands.
type reader struct {
	name  string
	yield func(*History, error) bool

	current section         // with the tables within it that have come so far
	joined  bool            // current has such tables, and must be parsed again
	skipped map[string]bool // the user tables outside any hand
	found   bool
	stopped bool
}

func (r *reader) run(file io.Reader) error {
	if file == nil {
		return errors.New("the reader is nil")
	}
	in := bufio.NewReader(file)
	// The file is not read again after an error, as a pipe need not repeat it.
	switch start, err := in.Peek(2); {
	case err != nil && !errors.Is(err, io.EOF):
		return err
	case string(start) == "\xff\xfe" || string(start) == "\xfe\xff" || bytes.IndexByte(start, 0) >= 0:
		return errors.New("the file is UTF-16, or not text: save it as UTF-8")
	}
	for split := (splitter{in: in}); !split.done && !r.stopped; {
		sections, err := split.next()
		if err != nil {
			r.deliver(true)
			return err
		}
		for _, s := range sections {
			r.take(s)
		}
	}
	r.deliver(false)
	if !r.found {
		return errors.New("the file holds no hand")
	}
	return nil
}

func (r *reader) take(next section) {
	within := len(next.path) > len(r.current.path) && slices.Equal(next.path[:len(r.current.path)], r.current.path)
	// Everything is within a hand that has no header, but files may have been joined end to end.
	another := r.current.path == nil && next.isHand() && !next.isUserTable()
	if within && r.current.isHand() && !another {
		r.current.extend(next.text)
		r.joined = true
		return
	}
	r.deliver(within)
	r.current, r.joined = next, false
}

// deliver yields the hand that the current section is, or those that it holds as inline tables. It
// passes over a title, and the parent of the tables that follow.
func (r *reader) deliver(parent bool) {
	s := r.current
	if r.joined {
		s.parse()
	}
	switch {
	case s.isHand():
		r.send(s)
	case slices.ContainsFunc(s.keys.items, value.statesHand):
		for _, keys := range s.keys.items {
			if keys.kind == tableKind {
				r.send(section{path: append(slices.Clip(s.path), keys.key), line: s.line, keys: keys})
			}
		}
	case s.isUserTable() && len(s.path) > 1:
		s.err = errors.New("a table within a hand must come straight after that hand")
		r.send(s)
	case s.isUserTable():
		r.skip(s)
	case !parent && s.path != nil:
		r.send(s) // to be refused for what it lacks
	}
}

// skip passes over a user table outside any hand, unless it was declared before.
func (r *reader) skip(s section) {
	name := s.path[0]
	if r.skipped[name] && !bytes.HasPrefix(bytes.TrimSpace(s.text), []byte("[[")) {
		s.err = fmt.Errorf("not TOML: table %s already exists", excerpt(name))
		r.send(s)
	}
	if len(r.skipped) < maxKeys {
		r.skipped[name] = true
	}
}

func (r *reader) send(s section) {
	if r.stopped {
		return
	}
	r.found = true
	location := Location{File: r.name, Line: s.line, Hand: strings.Join(s.path, ".")}
	if s.err != nil {
		location.Line, s.err = s.explain()
		r.stopped = !r.yield(nil, &Error{Location: location, Err: s.err})
	} else {
		r.stopped = !r.yield(decode(s.keys, location))
	}
}
