// Package housefile reads and writes a club's house as a TOML file.
// docs/houses.md is the manual.
//
// Start with [Open], which takes a built-in house's name or the path of a file like this one:
//
//	name = "friday"
//	base = "partouche"
//	rules = ["full-increment", "raise-cap-3"]
//
//	[[articles]]
//	id = "F1"
//	text = "A phone that rings costs a big blind."
//	fine = "1 big blind"
package housefile

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/table/spelling"
)

const (
	maxBytes = 256 << 10
	maxKeys  = 5000 // go-toml's time grows with their square
)

// Error is a fault in a house file.
type Error struct {
	Line int // from 1
	Err  error
}

func (e *Error) Error() string { return e.Text(table.English) }

func (e *Error) Unwrap() error { return e.Err }

// Text returns the error in that language.
func (e *Error) Text(language table.Language) string {
	return language.Sprintf("line %d: %v", e.Line, e.Err)
}

// Open returns the built-in house of that name, or else reads the file at that
// path. A relative path starts from the folder dir, which may be empty.
func Open(dir, name string) (rules.House, error) {
	if house, err := rules.HouseByName(name); err == nil {
		return house, nil
	}
	path := name
	if !filepath.IsAbs(path) {
		path = filepath.Join(dir, name)
	}
	if !strings.ContainsAny(name, `./\`) {
		near, _ := spelling.Nearest(name, houseNames())
		return rules.House{}, lang.Errorf("unknown house %.40q: the nearest is %s; want %v, or a file such as club.toml", name, near, strings.Join(houseNames(), ", "))
	}
	file, err := os.Open(path)
	if err != nil {
		return rules.House{}, err
	}
	defer file.Close() //nolint:errcheck // it is only read
	house, err := Read(file)
	if errors.As(err, new(*Error)) { // any other names the file itself
		err = lang.Errorf("%s, %w", path, err)
	}
	return house, err
}

// Read reads a house file of at most 256 KiB. A fault in it is an [*Error].
func Read(r io.Reader) (rules.House, error) {
	if r == nil {
		return rules.House{}, lang.Errorf("there is no file")
	}
	data, err := io.ReadAll(io.LimitReader(r, maxBytes+1))
	if err != nil {
		return rules.House{}, err
	}
	if len(data) > maxBytes || bytes.Count(data, []byte("=")) > maxKeys {
		return rules.House{}, &Error{1, lang.Errorf("a house file has at most %d bytes and %d keys", maxBytes, maxKeys)}
	}
	doc, err := parse(data)
	if err != nil {
		return rules.House{}, err
	}
	definition, err := doc.definition()
	if err != nil {
		return rules.House{}, err
	}
	house, err := definition.House()
	if err != nil {
		return rules.House{}, &Error{1, err}
	}
	return house, nil
}

type writtenHouse struct {
	Name     string           `toml:"name"`
	Base     string           `toml:"base"`
	Rules    []string         `toml:"rules"`
	Articles []writtenArticle `toml:"articles,omitempty"`
}

type writtenArticle struct {
	ID       table.Article `toml:"id"`
	Text     string        `toml:"text"`
	French   string        `toml:"french,omitempty"`
	Keywords string        `toml:"keywords,omitempty"`
	Offence  string        `toml:"offence,omitempty"`
	Fine     string        `toml:"fine,omitempty"`
	Penalty  string        `toml:"penalty,omitempty"`
}

// Write writes the file that [Read] reads as house. If there is no such file,
// as for a house with a rule written in Go, it fails and writes nothing.
func Write(w io.Writer, house rules.House) error {
	d, err := house.Definition()
	if err != nil {
		return err
	}
	file := writtenHouse{Name: d.Name, Base: d.Base, Rules: d.Rules}
	for _, a := range d.Articles {
		file.Articles = append(file.Articles, writtenArticle{
			a.ID, a.Text, a.French, a.Keywords, spellOffence(a.Offence), spellFine(a.Fine), spellPenalty(a.Penalty),
		})
	}
	text, err := toml.Marshal(file)
	if err == nil {
		_, err = Read(bytes.NewReader(text)) // Go allows names and ids that a file does not
	}
	if err != nil {
		return lang.Errorf("the house %.80q cannot be written as a file: %w", d.Name, err)
	}
	if w == nil {
		return lang.Errorf("there is no file")
	}
	_, err = w.Write(text)
	return err
}

func houseNames() (names []string) {
	for _, house := range rules.Houses() {
		names = append(names, house.Name())
	}
	return names
}
