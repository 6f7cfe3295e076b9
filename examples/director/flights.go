package main

import (
	"bufio"
	"io"
	"os"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/croupier/croupier/examples/internal/sheet"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/tournament"
)

var stackColumn = &sheet.Column{Names: "{column}chips|stack|chip count", Weak: "{column}count"}

// readFlight reads those who come from an earlier day: its journal, a spreadsheet, or names with their chips.
func (d *director) readFlight(args string) (tournament.Command, error) {
	var pool tournament.Money
	source := args
	if before, after, found := cutWord(args, "{any of}pool"); found {
		if money, err := parseMoney(after); err == nil {
			source, pool = strings.Trim(before, "; "), money
		}
	}
	flight, err := d.qualifiers(source)
	if err != nil {
		return nil, err
	}
	flight.Pool += pool
	return flight, nil
}

func (d *director) qualifiers(source string) (flight tournament.Qualify, err error) {
	path := strings.Trim(source, `"'`)
	refused := d.checkPath(source)
	switch {
	case source == "":
		return flight, errUsage
	case strings.ContainsRune(source, ' ') && (refused != nil || isMissing(path)):
		flight.Players, err = typedQualifiers(source)
		return flight, err
	case refused != nil:
		return flight, refused
	}
	first, err := readFile(path, func(r io.Reader) ([]byte, error) {
		start, _ := bufio.NewReader(r).Peek(len(sheet.Mark) + 1) // a short file is for the sheet reader to refuse
		return start, nil
	})
	if err != nil {
		return flight, err
	}
	if strings.HasPrefix(strings.TrimPrefix(string(first), sheet.Mark), "{") {
		return qualifiersOf(path)
	}
	r := sheetReader{path: path}
	if flight.Players, err = readFile(path, r.stacks); err == nil {
		d.notify(r.notices)
	}
	return flight, err
}

func isMissing(path string) bool {
	_, err := os.Stat(path)
	return err != nil
}

// typedQualifiers reads "Ana 61,000; Bo Li 42 000", or "Roy, Bob 61k, Ana 500".
func typedQualifiers(text string) (players []tournament.Qualifier, err error) {
	for _, part := range splitList(strings.Trim(text, "; "), `\d ?[km]?`) {
		fields, name, chips := strings.Fields(part), "", int64(0)
		for n := len(fields) - 1; n > 0; n-- {
			if whole, ok := sheet.Whole(strings.Join(fields[n:], " ")); ok {
				name, chips = strings.Join(fields[:n], " "), whole
			}
		}
		if name == "" {
			return nil, lang.Errorf("%.60q is neither a file, nor a name and its chips", strings.TrimSpace(part))
		}
		players = append(players, tournament.Qualifier{Name: norm.NFC.String(name), Chips: table.Chips(chips)})
	}
	return players, nil
}

// stacks reads names with their chips. It passes over those who have none, so a flight's exported results will do.
func (r *sheetReader) stacks(file io.Reader) (players []tournament.Qualifier, err error) {
	s, err := r.table(file, nameColumn, firstNameColumn, lastNameColumn, stackColumn)
	if err != nil {
		return nil, err
	}
	if !s.Has(stackColumn) {
		return nil, sheet.Errorf(s.Header.Line, `the header has no column "chips"`)
	}
	lines := map[string]int{}
	for i, row := range s.Rows {
		name, cells := fullName(row), cellReader{header: s.Header, row: row}
		if err := r.checkName(s, row, name); err != nil {
			return nil, err
		}
		switch chips := cells.amount(stackColumn); {
		case cells.err != nil:
			return nil, sheet.Errorf(row.Line, "%v", cells.err)
		case name == "":
			return nil, sheet.Errorf(row.Line, "the player has no name")
		case chips == 0:
			r.notice(row.Line, "%.60q is passed over", name)
		default:
			if earlier := lines[strings.ToLower(name)]; earlier != 0 {
				r.notice(row.Line, "%q is also on line %d, and is taken as one player, with the larger stack", name, earlier)
			}
			r.noticeShiftedStack(s.Header, s.Rows[max(i-1, 0)], row)
			lines[strings.ToLower(name)] = row.Line
			players = append(players, tournament.Qualifier{Name: name, Chips: chips})
		}
	}
	if len(players) == 0 {
		return nil, sheet.Errorf(s.Header.Line, "there is no player under the header")
	}
	return players, nil
}

// noticeShiftedStack points out chips that may be the start of an unquoted 25,000, or another column's number.
func (r *sheetReader) noticeShiftedStack(header, above, row sheet.Row) {
	chips, last := row.Cell(stackColumn), len(above.Cells)-1
	for at, next := range row.Cells[1:] {
		if _, joins := sheet.Whole(chips + "," + next); joins && len(next) == 3 && row.Cells[at] == chips {
			r.notice(row.Line, "the chips are read as %s. If %[1]s,%s is one number, write %[1]s%[2]s", chips, next)
		}
	}
	if _, isNumber := sheet.Whole(above.Cells[last]); isNumber && row.Short && len(row.Cells) <= last && last < len(header.Cells) {
		r.noticeShort(row, header.Cells[last])
	}
}
