package main

import (
	"cmp"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/croupier/croupier/examples/internal/sheet"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/tournament"
)

var (
	levelColumn        = &sheet.Column{Names: "{column}level|lvl|round|levels", Weak: "{column}no|type"}
	smallBlindColumn   = &sheet.Column{Names: "{column}small blind|sb|small"}
	bigBlindColumn     = &sheet.Column{Names: "{column}big blind|bb|big"}
	blindsColumn       = &sheet.Column{Names: "{column}blinds|sb/bb|small/big|small/big blind|small blind/big blind"}
	anteColumn         = &sheet.Column{Names: "{column}ante|antes"}
	studAnteColumn     = &sheet.Column{Names: "{column}stud ante|ante stud"}
	buttonBlindColumn  = &sheet.Column{Names: "{column}button blind"}
	bigBlindAnteColumn = &sheet.Column{Names: "{column}big-blind ante|ante big blind|bb ante|ante bb|bba"}
	smallBetColumn     = &sheet.Column{Names: "{column}small bet"}
	bigBetColumn       = &sheet.Column{Names: "{column}big bet"}
	bringInColumn      = &sheet.Column{Names: "{column}bring-in"}
	minutesColumn      = &sheet.Column{Names: "{column}minutes|duration|length|min|mins|duration min|duration minutes", Weak: "{column}time min|time"}
	eliminationsColumn = &sheet.Column{Names: "{column}eliminations"}
	handsColumn        = &sheet.Column{Names: "{column}hands"}
	rebuyColumn        = &sheet.Column{Names: "{column}rebuy price|rebuy cost|price of rebuy"}
	chipColumn         = &sheet.Column{Names: "{column}smallest chip|chip|min chip", Weak: "{column}race|chip race"}
)

// mostLevels is the tournament's own limit, checked here so that the message can name the line.
const mostLevels = 1000

// structure is a blind structure, as a file gives it.
type structure struct {
	levels []tournament.Level
	chip   table.Chips // the smallest at the start
}

// structure reads the levels and breaks of the games. The smallest chip at the
// start is chip, or if that is zero the file's, or else the largest usual one that fits.
func (r *sheetReader) structure(file io.Reader, games []table.Game, chip table.Chips) (structure, error) {
	s, err := r.table(file, bigBlindColumn, smallBlindColumn, blindsColumn, levelColumn, anteColumn, bigBlindAnteColumn,
		studAnteColumn, buttonBlindColumn, smallBetColumn, bigBetColumn, bringInColumn, minutesColumn, eliminationsColumn, handsColumn, chipColumn, rebuyColumn)
	if err != nil {
		return structure{}, err
	}
	for len(s.Rows) > 0 && isUnfilled(s.Rows[len(s.Rows)-1]) {
		s.Rows = s.Rows[:len(s.Rows)-1]
	}
	if err := checkShape(s, games); err != nil {
		return structure{}, err
	}
	levels := make([]tournament.Level, len(s.Rows))
	for i, row := range s.Rows {
		cells := cellReader{header: s.Header, row: row}
		if levels[i], err = cells.level(games, i == len(levels)-1); err != nil {
			return structure{}, sheet.Errorf(row.Line, "%v", err)
		}
	}
	if isTimetable(s, levels) {
		return structure{}, sheet.Errorf(s.Header.Line, `%.40q seems to hold times of day or totals: give each level's length, under "minutes"`, s.Header.Cell(minutesColumn))
	}
	chip, levels[0].Race = cmp.Or(chip, levels[0].Race, usualChip(levels)), 0
	if err := keepRaces(s.Rows, levels, chip); err != nil {
		return structure{}, err
	}
	r.noticeShortLevels(s, levels)
	r.noticeOddLevels(s.Rows, levels)
	return structure{levels, chip}, nil
}

// isUnfilled reports whether a row has a level's number and nothing else.
func isUnfilled(row sheet.Row) bool {
	_, numbered := sheet.Whole(row.Cell(levelColumn))
	return numbered && filled(row) == 1
}

func checkShape(s sheet.Sheet, games []table.Game) error {
	switch line := s.Header.Line; {
	case !s.Has(bigBlindColumn) && !s.Has(blindsColumn) && !s.Has(smallBetColumn) && !antesSuffice(games):
		return sheet.Errorf(line, `the header has no column "big blind"`)
	case !s.Has(minutesColumn) && !s.Has(eliminationsColumn) && !s.Has(handsColumn):
		return sheet.Errorf(line, `the header has no column "minutes"`)
	case len(s.Rows) == 0:
		return sheet.Errorf(line, "there is no level under the header")
	case len(s.Rows) > mostLevels:
		return sheet.Errorf(s.Rows[mostLevels].Line, "a structure has at most %d rows", mostLevels)
	}
	return nil
}

// isTimetable reports whether a column "time" goes up at every row, as lengths do not.
func isTimetable(s sheet.Sheet, levels []tournament.Level) bool {
	if !sheet.Means(s.Header.Cell(minutesColumn), "{any of}time") {
		return false
	}
	const enough = 5
	first := levels[:min(len(levels), enough)]
	for i := 1; i < len(first); i++ {
		if first[i].Duration <= first[i-1].Duration {
			return false
		}
	}
	return len(first) == enough || len(first) > 1 && strings.ContainsAny(s.Rows[1].Cell(minutesColumn), ":hH")
}

// keepRaces leaves a level its race only where the smallest chip rises, and checks the stakes against that chip.
func keepRaces(rows []sheet.Row, levels []tournament.Level, smallest table.Chips) error {
	for i, row := range rows {
		level := &levels[i]
		switch {
		case level.Race == smallest && level.Break && i > 0 && rows[i-1].Cell(chipColumn) == "":
			return sheet.Errorf(row.Line, "the smallest chip is already %d: for a race, give the chip that stays, not the one that goes", smallest)
		case level.Race == smallest:
			level.Race = 0
		case level.Race%smallest != 0:
			return sheet.Errorf(row.Line, "{director}chips of %d cannot be raced into chips of %d", smallest, level.Race)
		}
		smallest = max(smallest, level.Race)
		for _, amount := range levelAmounts(level) {
			if *amount%smallest != 0 {
				return sheet.Errorf(row.Line, "%d cannot be paid when the smallest chip is %d", *amount, smallest)
			}
		}
	}
	return nil
}

// noticeShortLevels compares each level with the one before it. A break has few cells by nature.
func (r *sheetReader) noticeShortLevels(s sheet.Sheet, levels []tournament.Level) {
	usuallyFilled := []*sheet.Column{minutesColumn, eliminationsColumn, handsColumn,
		anteColumn, bigBlindAnteColumn, studAnteColumn, buttonBlindColumn, smallBetColumn, bigBetColumn, bringInColumn}
	var above sheet.Row
	for i, row := range s.Rows {
		if levels[i].Break {
			continue
		}
		lacking := slices.IndexFunc(usuallyFilled, func(c *sheet.Column) bool { return row.Cell(c) == "" && above.Cell(c) != "" })
		if row.Short && lacking >= 0 {
			r.noticeShort(row, s.Header.Cell(usuallyFilled[lacking]))
		}
		above = row
	}
}

// noticeOddLevels points out what can be played, but is seldom meant.
func (r *sheetReader) noticeOddLevels(rows []sheet.Row, levels []tournament.Level) {
	const shortest, longest = time.Minute, 3 * time.Hour
	var before table.Chips
	isHeavy := func(l tournament.Level) bool { return l.Stakes.SmallBlind > 0 && l.Stakes.Ante >= l.Stakes.BigBlind }
	firstHeavy := slices.IndexFunc(levels, isHeavy) // one notice will do for the whole column
	for i, level := range levels {
		line, bet := rows[i].Line, cmp.Or(level.Stakes.BigBlind, level.Stakes.SmallBet, before)
		stakes := lang.Each(func(l lang.Language) string { return words{l}.stakes(level.Stakes) })
		switch small := level.Stakes.SmallBlind; {
		case bet < before:
			r.notice(line, "the stakes go down, to %s", stakes)
		case small > 0 && level.Stakes.BigBlind > 4*small: // a lost or a stray zero, or "1/2k"
			r.notice(line, "the blinds are far apart: %s", stakes)
		case i == firstHeavy:
			r.notice(line, `every player pays an ante of %d. If only the big blind does, name the column "BB ante"`, level.Stakes.Ante)
		case level.Duration > 0 && level.Duration < shortest || level.Duration > longest && i < len(levels)-1:
			r.notice(line, "the length is read as %v", level.Duration)
		case level.Break && level.Race == 0 && mentions(rows[i], raceWords):
			r.notice(line, `no race is scheduled: for one, give the chip that stays, in a column "smallest chip"`)
		}
		before = bet
	}
}

func amounts(s *table.Stakes) []*table.Chips {
	return []*table.Chips{&s.SmallBlind, &s.BigBlind, &s.Ante, &s.BigBlindAnte, &s.SmallBet, &s.BigBet, &s.BringIn}
}

func usualChip(levels []tournament.Level) table.Chips {
	var all []*table.Chips
	for _, level := range levels {
		all = append(append(all, levelAmounts(&level)...), &level.Race)
	}
	for _, chip := range []table.Chips{100, 25, 5} {
		if !slices.ContainsFunc(all, func(amount *table.Chips) bool { return *amount%chip != 0 }) {
			return chip
		}
	}
	return 1
}
