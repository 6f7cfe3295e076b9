package main

import (
	"cmp"
	_ "embed"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/croupier/croupier/examples/internal/sheet"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

// The samples are the built-in structures too.
var (
	//go:embed structure.csv
	holdemStructure string
	//go:embed structure-razz.csv
	razzStructure string
)

var (
	levelColumn        = column("level|niveau|lvl|niv|round|levels|niveaux", "n°", "no", "type")
	smallBlindColumn   = column("small blind|petite blinde|petite blind|petit blind|small blinde|sb|pb|small|petite")
	bigBlindColumn     = column("big blind|grosse blinde|grosse blind|gros blind|grande blinde|big blinde|surblinde|bb|gb|big|grosse")
	blindsColumn       = column("blinds|blindes|sb/bb|pb/gb|small/big|small/big blind|small blind/big blind|petite/grosse blinde")
	anteColumn         = column("ante|antes")
	bigBlindAnteColumn = column("big-blind ante|ante de grosse blinde|ante grosse blinde|ante big blind|bb ante|ante bb|bba")
	smallBetColumn     = column("small bet|petite mise")
	bigBetColumn       = column("big bet|grosse mise")
	bringInColumn      = column("bring-in|ouverture")
	minutesColumn      = column("minutes|durée|duration|length|min|mins|mn|durée min|durée minutes|duration min|duration minutes", "time min", "temps min", "time", "temps")
	eliminationsColumn = column("eliminations|sortants")
	handsColumn        = column("hands|mains")
	chipColumn         = column("smallest chip|plus petit jeton|chip|jeton|min chip|jeton min", "race", "chip race")
)

// mostLevels is the tournament's own limit, checked here so that the message can name the line.
const mostLevels = 1000

// structure is a blind structure, as a file gives it.
type structure struct {
	levels []tournament.Level
	chip   table.Chips // the smallest at the start
}

// structure reads the levels and breaks of game. The smallest chip at the
// start is chip, or if that is zero the file's, or else the largest usual one that fits.
func (r *sheetReader) structure(file io.Reader, game table.Game, chip table.Chips) (structure, error) {
	s, err := r.table(file, bigBlindColumn, smallBlindColumn, blindsColumn, levelColumn, anteColumn, bigBlindAnteColumn,
		smallBetColumn, bigBetColumn, bringInColumn, minutesColumn, eliminationsColumn, handsColumn, chipColumn)
	if err != nil {
		return structure{}, err
	}
	for len(s.Rows) > 0 && isUnfilled(s.Rows[len(s.Rows)-1]) {
		s.Rows = s.Rows[:len(s.Rows)-1]
	}
	if err := r.checkShape(s); err != nil {
		return structure{}, err
	}
	levels := make([]tournament.Level, len(s.Rows))
	for i, row := range s.Rows {
		cells := cellReader{words: r.words, header: s.Header, row: row}
		if levels[i], err = cells.level(game, i == len(levels)-1); err != nil {
			return structure{}, r.atLine(row.Line, err)
		}
	}
	if isTimetable(s, levels) {
		return structure{}, r.lineError(s.Header.Line, `%.40q seems to hold times of day or totals: give each level's length, under "minutes"`,
			`%.40q semble contenir des horaires ou des cumuls : donnez la longueur de chaque niveau, sous "durée"`, s.Header.Cell(minutesColumn))
	}
	chip, levels[0].Race = cmp.Or(chip, levels[0].Race, usualChip(levels)), 0
	if err := r.keepRaces(s.Rows, levels, chip); err != nil {
		return structure{}, err
	}
	r.noticeSlips(s.Rows, levels)
	return structure{levels, chip}, nil
}

// isUnfilled reports whether a row has a level's number and nothing else.
func isUnfilled(row sheet.Row) bool {
	_, numbered := sheet.Whole(row.Cell(levelColumn))
	return numbered && filled(row) == 1
}

func (w words) checkShape(s sheet.Sheet) error {
	switch line := s.Header.Line; {
	case !s.Has(bigBlindColumn) && !s.Has(blindsColumn) && !s.Has(smallBetColumn):
		return w.lineError(line, `the header has no column "big blind"`, `l'en-tête n'a pas de colonne "grosse blinde"`)
	case !s.Has(minutesColumn) && !s.Has(eliminationsColumn) && !s.Has(handsColumn):
		return w.lineError(line, `the header has no column "minutes"`, `l'en-tête n'a pas de colonne "durée"`)
	case len(s.Rows) == 0:
		return w.lineError(line, "there is no level under the header", "il n'y a aucun niveau sous l'en-tête")
	case len(s.Rows) > mostLevels:
		return w.lineError(s.Rows[mostLevels].Line, "a structure has at most %d rows", "une structure a au plus %d lignes", mostLevels)
	}
	return nil
}

// isTimetable reports whether a column "time" goes up at every row, as lengths do not.
func isTimetable(s sheet.Sheet, levels []tournament.Level) bool {
	if !among(s.Header.Cell(minutesColumn), "time", "temps") {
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
func (w words) keepRaces(rows []sheet.Row, levels []tournament.Level, smallest table.Chips) error {
	for i, row := range rows {
		level := &levels[i]
		switch {
		case level.Race == smallest && level.Break && i > 0 && rows[i-1].Cell(chipColumn) == "":
			return w.lineError(row.Line, "the smallest chip is already %d: for a race, give the chip that stays, not the one that goes",
				"le plus petit jeton vaut déjà %d : pour un chip race, donnez le jeton qui reste, et non celui qui part", smallest)
		case level.Race == smallest:
			level.Race = 0
		case level.Race%smallest != 0:
			return w.lineError(row.Line, "chips of %d cannot be raced into chips of %d", "des jetons de %d ne se changent pas en jetons de %d", smallest, level.Race)
		}
		smallest = max(smallest, level.Race)
		for _, amount := range amounts(&level.Stakes) {
			if *amount%smallest != 0 {
				return w.lineError(row.Line, "%d cannot be paid when the smallest chip is %d", "on ne peut pas payer %d quand le plus petit jeton vaut %d", *amount, smallest)
			}
		}
	}
	return nil
}

// noticeSlips points out what can be played, but is seldom meant.
func (r *sheetReader) noticeSlips(rows []sheet.Row, levels []tournament.Level) {
	const shortest, longest = time.Minute, 3 * time.Hour
	var before table.Chips
	for i, level := range levels {
		line, bet := rows[i].Line, cmp.Or(level.Stakes.BigBlind, level.Stakes.SmallBet, before)
		switch {
		case bet < before:
			r.notice(line, "the stakes go down, to %s", "les enjeux baissent, à %s", r.stakes(level.Stakes))
		case level.Duration > 0 && level.Duration < shortest || level.Duration > longest && i < len(levels)-1:
			r.notice(line, "the length is read as %v", "la durée est lue comme %v", level.Duration)
		case level.Break && level.Race == 0 && speaksOfARace.MatchString(rowWords(rows[i])):
			r.notice(line, `no race is scheduled: for one, give the chip that stays, in a column "smallest chip"`,
				`aucun chip race n'est prévu : pour cela, donnez le jeton qui reste, dans une colonne "plus petit jeton"`)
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
		all = append(append(all, amounts(&level.Stakes)...), &level.Race)
	}
	for _, chip := range []table.Chips{100, 25, 5} {
		if !slices.ContainsFunc(all, func(amount *table.Chips) bool { return *amount%chip != 0 }) {
			return chip
		}
	}
	return 1
}
