package main

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/croupier/croupier/examples/internal/sheet"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/tournament"
)

const (
	breakWords lang.Phrase = "{any of}break|dinner|lunch"
	raceWords  lang.Phrase = "{any of}race|color up|colour up|colorup|colourup"
)

var (
	dateLike = regexp.MustCompile(`^(\d\d?)[-/](\d\d?)[-/](\d\d|\d{4})$`)
	// plainDate matches 2026-10-05, 05.10.2026, 10-May, Oct-25, any date with a time, and the day's number, 46300.
	plainDate     = regexp.MustCompile(`^(\d{4}[-/.][01]?\d[-/.][0-3]?\d|\d\d?\.\d\d?\.\d*|\d\d?[-/. ]+\pL{3,9}\.?([-/ ]\d+)?|\pL{3,9}[-/. ]+\d+(, \d+)?|[-/.\d]+[ T]\d\d?:\d\d.*|[1-4]\d{3}[1-9])$`)
	minutesInText = regexp.MustCompile(`(?i)(?:^|[ (-])(\d+) ?(?:min|mn|'|’)`)
	// splitNumber matches, in cells joined by tabs, what is left of an unquoted 1,000 between commas.
	splitNumber = regexp.MustCompile(`(?:^|\t)([1-9]\d{0,2})\t(0\d\d)(?:\t|$)`)
	// scaledHeading matches "Chips (k)", "BB (x 100)" or "Tapis (en milliers)".
	scaledHeading = regexp.MustCompile(`(?i)\((.*[ '’])?([km]|[x×*] ?1[0 ,.]+|000s?|hundreds|thousands|mill\pL+)\)`)
	blindsMarks   = strings.NewReplacer("-", "/", "–", "/", "(", "/", ")", "")
)

// cellReader reads the cells of one level, and keeps the first error.
type cellReader struct {
	header, row sheet.Row
	err         error
}

func (r *cellReader) fail(format string, args ...any) {
	r.err = cmp.Or(r.err, lang.Errorf(format, args...))
}

func (r *cellReader) level(games []table.Game, last bool) (tournament.Level, error) {
	if parts := splitNumber.FindStringSubmatch(strings.Join(r.row.Cells, "\t")); parts != nil {
		r.fail("%s,%s is split over two cells: write %[1]s%[2]s", parts[1], parts[2])
	}
	level := tournament.Level{Break: r.isBreak(), Race: r.amount(chipColumn), RebuyPrice: r.price(rebuyColumn)}
	level.Duration = r.duration(level.Break)
	if !level.Break {
		level.Stakes, level.StudStakes = r.levelStakes(games)
		level.Eliminations, level.Hands = r.count(eliminationsColumn), r.count(handsColumn)
	}
	switch {
	case level.Break && last:
		r.fail("the structure ends with a break")
	case level.Duration == 0 && level.Eliminations+level.Hands == 0 && !last:
		r.fail("there is no length in minutes")
	}
	return level, r.err
}

// mentions reports whether a word of the row begins with one of a list's.
func mentions(row sheet.Row, list lang.Phrase) bool {
	spaced := func(text string) string { return " " + strings.Join(sheet.Words(text), " ") }
	text := spaced(strings.Join(row.Cells, " "))
	return slices.ContainsFunc(sheet.Spellings(list), func(word string) bool { return strings.Contains(text, spaced(word)) })
}

// isBreak reports whether the row is labelled as a break, or speaks of one and
// has no stakes: a level may say "last before the break".
func (r *cellReader) isBreak() bool {
	stakes := r.cell(bigBlindColumn) + " " + r.cell(blindsColumn) + " " + r.cell(smallBetColumn)
	isLabel := func(word string) bool {
		return strings.HasPrefix(sheet.Fold(r.cell(levelColumn)), sheet.Fold(word)) || strings.HasPrefix(sheet.Fold(stakes), sheet.Fold(word))
	}
	return slices.ContainsFunc(sheet.Spellings(breakWords), isLabel) ||
		(mentions(r.row, breakWords) || mentions(r.row, raceWords)) && !strings.ContainsAny(stakes, "123456789")
}

// cell returns a cell's text, which is empty if it is a sign for "none".
func (r *cellReader) cell(column *sheet.Column) string {
	text := r.row.Cell(column)
	if strings.Trim(text, "-–—/") == "" || sheet.Means(text, "{any of}na|no|none") {
		return ""
	}
	return text
}

func (r *cellReader) number(text string, column *sheet.Column, most int64) int64 {
	n, ok := sheet.Whole(cmp.Or(text, "0"))
	switch heading := r.header.Cell(column); {
	case n != 0 && scaledHeading.MatchString(heading):
		r.fail("under %q, write each amount in full, and take the scale out of the heading", heading)
	case sheet.IsRounded(text):
		r.fail("under %q, %.40q may have lost digits: have the spreadsheet show that column as plain numbers", heading, text)
	case !ok:
		r.fail("under %q, %.40q is not a whole number", heading, text)
	case n > most:
		r.fail("under %q, %d is more than %d", heading, n, most)
	}
	return n
}

func (r *cellReader) chipsIn(text string, column *sheet.Column) table.Chips {
	return table.Chips(r.number(text, column, int64(table.MaxChips)))
}

func (r *cellReader) amount(column *sheet.Column) table.Chips {
	return r.chipsIn(r.cell(column), column)
}

func (r *cellReader) price(column *sheet.Column) tournament.Money {
	price, err := parseMoney(cmp.Or(r.cell(column), "0"))
	if err != nil {
		r.fail("under %q, %.40q is not an amount such as 20 or 7.50", r.header.Cell(column), r.cell(column))
	}
	return price
}

func (r *cellReader) count(column *sheet.Column) int {
	return int(r.number(r.cell(column), column, math.MaxInt16))
}

// duration counts in the unit that the heading names, if any. A break may say its length anywhere: "Break, 10 min".
func (r *cellReader) duration(isBreak bool) time.Duration {
	text, unit := r.cell(minutesColumn), time.Minute
	for _, word := range sheet.Words(r.header.Cell(minutesColumn)) {
		unit = cmp.Or(sheet.Unit(word), unit)
	}
	if said := minutesInText.FindStringSubmatch(strings.Join(r.row.Cells, " ")); text == "" && isBreak && said != nil {
		text, unit = said[1], time.Minute
	}
	d, ok := sheet.Duration(cmp.Or(text, "0"), unit)
	if !ok {
		r.fail("%.40q is not a clear length of time: write the minutes, as in 20", text)
	}
	return d
}

func (r *cellReader) stakes(game table.Game) table.Stakes {
	s := table.Stakes{
		SmallBlind: r.amount(smallBlindColumn), BigBlind: r.amount(bigBlindColumn),
		Ante: r.amount(anteColumn), BigBlindAnte: r.amount(bigBlindAnteColumn),
		SmallBet: r.amount(smallBetColumn), BigBet: r.amount(bigBetColumn), BringIn: r.amount(bringInColumn),
	}
	if blinds := r.cell(blindsColumn); s.BigBlind == 0 && blinds != "" || strings.Contains(blinds, "/") {
		r.splitBlinds(&s)
	}
	if game.HasUpcards() { // it has no blinds, so the big one stands for the small bet
		s = table.Stakes{Ante: s.Ante, SmallBet: cmp.Or(s.SmallBet, s.BigBlind), BigBet: s.BigBet, BringIn: s.BringIn}
		s.BigBet = cmp.Or(s.BigBet, 2*s.SmallBet)
		if r.header.Cell(studAnteColumn) != "" {
			s.Ante = r.amount(studAnteColumn)
		}
	}
	buttonBlind := game.Description().Opener == table.LeftOfButton
	if buttonBlind {
		s.BigBlind = cmp.Or(s.BigBlind, r.amount(buttonBlindColumn), s.Ante)
	}
	switch _, unplayable := s.For(game); {
	case s.BigBlind == 0 && s.SmallBet == 0:
		r.fail(`there is no big blind; for a break, write "break"`)
	case s.BigBlind == 0 && game.HasBlinds():
		r.fail("there is no big blind; for Razz, add -game razz")
	case s.BigBlind > 0 && !buttonBlind && r.cell(smallBlindColumn)+r.cell(blindsColumn) == "":
		r.fail(`there is nothing under "small blind"; for none, write 0`)
	case s.SmallBlind > s.BigBlind:
		r.fail("the small blind, %d, is above the big blind, %d", s.SmallBlind, s.BigBlind)
	case unplayable != nil:
		r.fail("{stakes}%v", unplayable)
	}
	return s
}

// splitBlinds reads "25/50", or with an ante "25/50/5" or "25/50 (5)".
func (r *cellReader) splitBlinds(s *table.Stakes) {
	if isDate(r.cell(blindsColumn)) {
		r.fail("%.40q looks like a date that a spreadsheet has made of the blinds: give each blind, and the ante, a column of its own", r.cell(blindsColumn))
	}
	parts := strings.Split(blindsMarks.Replace(strings.TrimPrefix(r.cell(blindsColumn), "(")), "/")
	into := []*table.Chips{&s.SmallBlind, &s.BigBlind, &s.Ante}
	if len(parts) < 2 || len(parts) > len(into) || parts[0] == "" {
		r.fail("%.40q is not two blinds, such as 25/50", r.cell(blindsColumn))
		return
	}
	for i, part := range parts {
		chips := r.chipsIn(part, blindsColumn)
		if *into[i] != 0 && *into[i] != chips {
			r.fail("%.40q has %d where another column has %d", r.cell(blindsColumn), chips, *into[i])
		}
		*into[i] = chips
	}
}

// isDate tells 05/10/2026 and 5/10/26 from blinds with an ante, such as 5/10/10.
func isDate(text string) bool {
	parts := dateLike.FindStringSubmatch(text)
	if parts == nil {
		return plainDate.MatchString(text)
	}
	first, _ := sheet.Whole(parts[1])
	second, _ := sheet.Whole(parts[2])
	year, _ := sheet.Whole(parts[3])
	padded := slices.ContainsFunc(parts[1:], func(part string) bool { return len(part) > 1 && part[0] == '0' })
	unlikelyAnte := year > second || year > 20 && year < second && year%5 != 0
	return min(first, second) >= 1 && min(first, second) <= 12 && max(first, second) <= 31 && (padded || unlikelyAnte)
}
