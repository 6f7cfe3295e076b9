package cmdline

import (
	"bytes"
	"cmp"
	"errors"
	"flag"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/rules/housefile"
	"github.com/croupier/croupier/rules/rulebook"
	"github.com/croupier/croupier/table/lang"
)

// HouseVar defines the flag -house.
func HouseVar(flags *flag.FlagSet, p *rules.House) {
	Var(flags, p, "house", "the `rules`: partouche (default), another built-in house, or a .toml file", House)
}

// House returns the built-in house of that name, or reads that file.
func House(name string) (rules.House, error) { return housefile.Open("", name) }

// Book answers a console's questions about its house, in lines to print.
type Book struct {
	House    rules.House
	Language lang.Language
}

// Find quotes the articles that words are most likely about.
func (b Book) Find(words string) (lines []string, err error) {
	const most = 6
	if words == "" {
		return nil, lang.Errorf(`type some words too, such as "string bet"`)
	}
	found := rulebook.Search(b.House, words, b.Language)
	if len(found) == 0 {
		return nil, lang.Errorf("no article of %s is about %.60q: try other words", b.House.Name(), words)
	}
	for _, article := range found[:min(len(found), most)] {
		lines = append(lines, rulebook.Quote(b.House, article, b.Language).String())
	}
	if len(found) > most {
		lines = append(lines, b.Language.Sprintf("And %d more: add a word to narrow the search.", len(found)-most))
	}
	return lines, nil
}

// Print returns the rulebook, or with a path writes it there: as a page to print, or as a house file.
func (b Book) Print(path string) (lines []string, err error) {
	if path != "" {
		return b.write(strings.Trim(path, `"`))
	}
	for _, section := range rulebook.Sections(b.House, b.Language) {
		lines = append(lines, section.Title)
		for _, entry := range section.Entries {
			lines = append(lines, "  "+entry.String())
		}
	}
	return lines, nil
}

func (b Book) write(path string) ([]string, error) {
	var (
		text bytes.Buffer
		err  error
		done lang.Phrase
	)
	switch strings.ToLower(filepath.Ext(path)) {
	case ".html", ".htm":
		err, done = rulebook.WritePage(&text, b.House, b.Language), "The rulebook is in %s: open it in a browser, and print it."
	case ".toml":
		err, done = housefile.Write(&text, b.House), "The house is in %s, which -house reads."
	default:
		err = lang.Errorf("name a file that ends in .html, for a page to print, or in .toml, for a house file")
	}
	if err != nil {
		return nil, err
	}
	mode := os.O_EXCL
	if isPage(path) {
		mode = os.O_TRUNC
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|mode, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return nil, lang.Errorf("%s exists: choose another name", path)
	}
	if err != nil {
		return nil, err
	}
	_, err = text.WriteTo(file)
	return []string{b.Language.Sprintf(string(done), path)}, cmp.Or(err, file.Close())
}

// isPage reports whether path holds a rulebook's page, which is the only file that may be written over.
func isPage(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close() //nolint:errcheck // it is only read
	start, _ := io.ReadAll(io.LimitReader(file, 200))
	return bytes.Contains(start, []byte(`content="croupier rulebook"`))
}

// Differences compares the house with the one that names gives, or else the two that it gives.
func (b Book) Differences(names string) (lines []string, err error) {
	houses := []rules.House{b.House}
	for _, name := range splitNames(names) {
		house, err := House(name)
		if err != nil {
			return nil, err
		}
		houses = append(houses, house)
	}
	if len(houses) < 2 || len(houses) > 3 {
		return nil, lang.Errorf("name one house or two, such as tda2024 or club.toml")
	}
	houses = houses[len(houses)-2:]
	differences := rulebook.Diff(houses[0], houses[1])
	lines = []string{b.Language.Sprintf("%s (-) and %s (+) have %d {difference|differences}.", houses[0].Name(), houses[1].Name(), len(differences))}
	for _, d := range differences {
		lines = slices.Concat(lines, []string{""}, b.side("- ", houses[0], d.A), b.side("+ ", houses[1], d.B))
	}
	return lines, nil
}

func (b Book) side(sign string, house rules.House, side rulebook.Side) (lines []string) {
	if side.Rule != "" {
		lines = append(lines, sign+side.Rule)
	}
	for _, article := range side.Articles {
		entry := rulebook.Quote(house, article, b.Language)
		if entry.Note == side.Rule {
			entry.Note = ""
		}
		lines = append(lines, "    "+entry.String())
	}
	return lines
}

// splitNames splits at spaces, but for those between double quotes.
func splitNames(text string) []string {
	quoted := false
	return strings.FieldsFunc(text, func(r rune) bool {
		quoted = quoted != (r == '"')
		return r == '"' || r == ' ' && !quoted
	})
}
