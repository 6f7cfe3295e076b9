package main

import (
	"cmp"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/croupier/croupier/examples/internal/sheet"
)

var (
	nameColumn      = &sheet.Column{Names: "{column}name|full name", Weak: "{column}player|participant|nickname|member|names|players|participants|members"}
	firstNameColumn = &sheet.Column{Names: "{column}first name|given name|forename", Weak: "{column}first"}
	lastNameColumn  = &sheet.Column{Names: "{column}last name|surname|family name", Weak: "{column}last"}

	formulaError = regexp.MustCompile(`(^| )(#(N/A|[A-Z/0]+[!?])|Err ?:\d{3})($| )`)
	// lostLetter matches what a program writes for a letter that its encoding lacks.
	lostLetter = regexp.MustCompile(`\x{FFFD}|\?\pL|\p{Ll}\?($| )|\?\?`)
	// markup matches what comes along with a pasted name: a list's number or bullet, HTML, Markdown or a colour code.
	markup = regexp.MustCompile(`^(\d+ ?[-.)]|[-*•]) \pL|</\pL+>|&#?\w+;|\*\*|\x1b`)
	// likeANote matches a label, a date, or what has no letter.
	likeANote = regexp.MustCompile(`:|\d/\d|\pL \d+ \pL|^\PL*$`)
)

// longestName is the tournament's own limit, checked here so that the message can name the line.
const longestName = 200

// players returns the names in a list of players.
func (r *sheetReader) players(file io.Reader) ([]string, error) {
	s, err := r.table(file, nameColumn, firstNameColumn, lastNameColumn)
	if err != nil {
		return nil, err
	}
	var names []string
	lines, alike := map[string]int{}, map[string]int{}
	for i, row := range s.Rows {
		name := fullName(row)
		lower, folded := strings.ToLower(name), sheet.Fold(name)
		if err := r.checkName(s, row, name); err != nil {
			return nil, err
		}
		switch {
		case name == "" && !strings.ContainsFunc(strings.Join(row.Cells, ""), unicode.IsLetter):
			continue // a numbered row that nobody has filled
		case name == "":
			return nil, sheet.Errorf(row.Line, "the player has no name")
		case lines[lower] != 0:
			return nil, sheet.Errorf(row.Line, "%q is already on line %d: tell the two apart", name, lines[lower])
		case likeANote.MatchString(name) || standsApart(s.Rows, i):
			r.notice(row.Line, `%q is read as a player. If it is not one, "withdraw" it`, name)
		case alike[folded] != 0:
			r.notice(row.Line, `%q is much like the name on line %d. If they are one player, "withdraw" one`, name, alike[folded])
		}
		names, lines[lower], alike[folded] = append(names, name), row.Line, row.Line
	}
	if len(names) == 0 {
		return nil, sheet.Errorf(s.Header.Line, "there is no player under the header")
	}
	return names, nil
}

// checkName refuses what can be no name, and points out one that saving the file may have spoilt.
func (r *sheetReader) checkName(s sheet.Sheet, row sheet.Row, name string) error {
	switch other, doubtful := s.OtherReading(name); {
	case formulaError.MatchString(name):
		return sheet.Errorf(row.Line, "%.60q is a formula's error, not a name", name)
	case len(name) > longestName:
		return sheet.Errorf(row.Line, "a name has at most %d bytes", longestName)
	case doubtful:
		r.notice(row.Line, "%q would be %q in another encoding. If that is the name, correct it", name, other)
	case lostLetter.MatchString(name):
		r.notice(row.Line, "%q seems to have lost a letter: correct it, and save the file as CSV UTF-8", name)
	case markup.MatchString(name):
		r.notice(row.Line, "%q is read as it stands, with all its signs: correct it if they are not part of the name", name)
	}
	return nil
}

func fullName(row sheet.Row) string {
	return joinName(row.Cell(firstNameColumn), row.Cell(nameColumn), row.Cell(lastNameColumn))
}

// joinName puts a name together. A column "name" may hold the first name, the last, or both.
func joinName(first, name, last string) string {
	if first != "" && last != "" {
		return first + " " + last
	}
	if part := cmp.Or(first, last); strings.HasPrefix(name, part+" ") || strings.HasSuffix(name, " "+part) {
		return name
	}
	return strings.Join(strings.Fields(first+" "+name+" "+last), " ")
}

// standsApart reports whether a row is a lone cell after a gap, in a table that is wider: "Waiting list".
func standsApart(rows []sheet.Row, i int) bool {
	return i > 0 && rows[i].Line > rows[i-1].Line+1 && filled(rows[i]) == 1 && filled(rows[0]) > 1
}

func filled(row sheet.Row) int {
	return len(slices.DeleteFunc(slices.Clone(row.Cells), func(cell string) bool { return cell == "" }))
}
