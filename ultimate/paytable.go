package ultimate

import (
	"regexp"
	"slices"
	"strings"

	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
)

// BlindTable is what the Blind pays on a win with each hand (U6).
// The zero table stands for [DefaultBlindTable].
type BlindTable struct {
	Royal, StraightFlush, Quads, FullHouse, Flush, Straight Odds
}

// TripsTable is what the Trips bet pays on each hand (U7).
// The zero table stands for [DefaultTripsTable].
type TripsTable struct {
	Royal, StraightFlush, Quads, FullHouse, Flush, Straight, Trips Odds
}

// DefaultBlindTable returns the table of U6: 500, 50, 10, 3, 3:2 and 1.
func DefaultBlindTable() BlindTable {
	return BlindTable{Odds{500, 1}, Odds{50, 1}, Odds{10, 1}, Odds{3, 1}, Odds{3, 2}, Odds{1, 1}}
}

// DefaultTripsTable returns the table of U7: 50, 40, 20, 7, 6, 5 and 3.
func DefaultTripsTable() TripsTable {
	return TripsTable{Odds{50, 1}, Odds{40, 1}, Odds{20, 1}, Odds{7, 1}, Odds{6, 1}, Odds{5, 1}, Odds{3, 1}}
}

// String returns the odds from the royal flush down, such as "500,50,10,3,3:2,1".
func (t BlindTable) String() string { return t.rows().String() }

// String returns the odds from the royal flush down, such as "50,40,20,7,6,5,3".
func (t TripsTable) String() string { return t.rows().String() }

// MarshalText writes the table as [BlindTable.String] does.
func (t BlindTable) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// MarshalText writes the table as [TripsTable.String] does.
func (t TripsTable) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads six odds from the royal flush down, separated by
// semicolons, commas, dashes, spaces or slashes. Between semicolons a comma is
// a decimal one.
func (t *BlindTable) UnmarshalText(text []byte) error {
	r, err := parseRows(blindName, string(text), len(t.rows()))
	if err == nil {
		*t = BlindTable{r[0], r[1], r[2], r[3], r[4], r[5]}
	}
	return err
}

// UnmarshalText reads seven odds from the royal flush down, separated as for
// [BlindTable.UnmarshalText].
func (t *TripsTable) UnmarshalText(text []byte) error {
	r, err := parseRows(tripsName, string(text), len(t.rows()))
	if err == nil {
		*t = TripsTable{r[0], r[1], r[2], r[3], r[4], r[5], r[6]}
	}
	return err
}

func (t BlindTable) rows() rows {
	if t == (BlindTable{}) {
		t = DefaultBlindTable()
	}
	return rows{t.Royal, t.StraightFlush, t.Quads, t.FullHouse, t.Flush, t.Straight}
}

func (t TripsTable) rows() rows {
	if t == (TripsTable{}) {
		t = DefaultTripsTable()
	}
	return rows{t.Royal, t.StraightFlush, t.Quads, t.FullHouse, t.Flush, t.Straight, t.Trips}
}

// grade is a hand as pay tables see it: its category, with the royal flush set apart.
type grade uint8

const (
	royal  = grade(eval.StraightFlush) + 1
	grades = royal + 1
)

func gradeOf(hand eval.HighRank) grade {
	if hand.Royal() {
		return royal
	}
	return grade(hand.Category())
}

func (g grade) String() string { return g.Text(lang.English) }

func (g grade) Text(l lang.Language) string {
	switch g {
	case royal:
		return l.Sprintf("royal flush")
	case grade(eval.StraightFlush):
		return l.Sprintf("{ultimate}straight flush")
	}
	return l.Sprint(eval.Category(g))
}

const maxTableText = 1024

// The names of the bets, where a message says "the Blind table" or "the Ante limits".
const (
	anteName  lang.Phrase = "{bet}Ante"
	blindName lang.Phrase = "{bet}Blind"
	tripsName lang.Phrase = "{bet}Trips"
	sideName  lang.Phrase = "{bet}Side"
)

// rows is a pay table from the royal flush down.
type rows []Odds

// odds returns what a hand is paid, and whether the table lists it.
func (r rows) odds(g grade) (Odds, bool) {
	if row := int(royal - g); row < len(r) {
		return r[row], true
	}
	return Odds{0, 1}, false
}

// most returns the greatest winnings on a stake.
func (r rows) most(stake table.Chips) (most table.Chips) {
	for _, odds := range r {
		most = max(most, odds.pay(stake))
	}
	return most
}

func (r rows) String() string {
	texts := make([]string, len(r))
	for i, odds := range r {
		texts[i] = odds.String()
	}
	return strings.Join(texts, ",")
}

// validateRows takes one of our names, which is translated, or a house's own, which is not.
func validateRows[Name lang.Phrase | string](bet Name, r rows) error {
	for i, odds := range r {
		if err := odds.validate(); err != nil {
			return rowError(bet, i, err)
		}
	}
	return nil
}

// spokenOdds is the middle of "3 to 2", whose spaces do not separate rows.
var spokenOdds = regexp.MustCompile(`(?i)\s+(?:` + oddsWords + `)\s+`)

// splitRows splits a table at the first kind of separator that it has, since
// the later kinds may also stand within odds.
func splitRows(text string) []string {
	text = strings.TrimRight(tidy(text), ";,")
	for _, separator := range []string{";", ",", "-"} {
		if strings.Contains(text, separator) {
			return strings.Split(text, separator)
		}
	}
	if words := strings.Fields(spokenOdds.ReplaceAllString(text, ":")); len(words) > 1 && !slices.Contains(words, "/") {
		return words
	}
	return strings.Split(text, "/")
}

// tidy drops what an editor leaves around a line, and makes every kind of space a plain one.
func tidy(text string) string {
	return strings.Join(strings.Fields(strings.TrimPrefix(text, "\ufeff")), " ")
}

func parseRows(bet lang.Phrase, text string, want int) (rows, error) {
	if len(text) > maxTableText {
		return nil, lang.Errorf("the %s table is at most %d bytes long, not %d", bet, maxTableText, len(text))
	}
	var fields []string
	if tidy(text) != "" {
		fields = splitRows(text)
	}
	if len(fields) != want {
		return nil, lang.Errorf("the %s table needs %d odds separated by commas, from %v down to %v, not %d",
			bet, want, royal, royal-grade(want-1), len(fields))
	}
	r := make(rows, want)
	for i, field := range fields {
		if err := r[i].UnmarshalText([]byte(field)); err != nil {
			return nil, rowError(bet, i, err)
		}
	}
	return r, nil
}

func rowError[Name lang.Phrase | string](bet Name, row int, err error) error {
	return lang.Errorf("the %s table, at %v: %v", bet, royal-grade(row), err)
}
