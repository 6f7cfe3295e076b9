package main

import (
	"fmt"
	"math"
	"time"

	"github.com/croupier/croupier/examples/internal/console"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/tournament"
)

// words puts things into the console's language.
type words struct{ lang.Language }

func (w words) headings(row lang.Phrase) []string { return console.Headings(w.Language, row) }
func (w words) chips(n table.Chips) string        { return console.Grouped(w.Language, n) }
func (w words) place(n int) string                { return console.Place(w.Language, n) }

// cent is how many of the tournament's units of money make one of the currency's.
const cent = 100

func (w words) money(cents tournament.Money) string {
	if cents < 0 {
		return "-" + w.money(-cents)
	}
	return w.chips(table.Chips(cents/cent)) + w.decimals(int64(cents))
}

// plainMoney is for a spreadsheet or a command, so it has no marks between thousands.
func (w words) plainMoney(cents tournament.Money) string { return w.hundredths(int64(cents)) }

func (w words) hundredths(n int64) string {
	if n < 0 {
		return "-" + w.hundredths(-n)
	}
	return fmt.Sprint(n/100) + w.decimals(n)
}

func (w words) points(points float64) string { return w.hundredths(int64(math.Round(points * 100))) }

func (w words) decimals(hundredths int64) string {
	if hundredths%100 == 0 {
		return ""
	}
	return w.Sprintf("{decimals}.%02d", hundredths%100)
}

func (w words) stakes(s table.Stakes) string {
	text := w.chips(s.SmallBlind) + "/" + w.chips(s.BigBlind)
	if s.BigBlind == 0 {
		text = w.Sprintf("bets %s/%s", w.chips(s.SmallBet), w.chips(s.BigBet))
	}
	if s.Ante > 0 {
		text += " ante " + w.chips(s.Ante)
	}
	if s.BigBlindAnte > 0 {
		text += w.Sprintf(" big-blind ante %s", w.chips(s.BigBlindAnte))
	}
	if s.BringIn > 0 {
		text += " bring-in " + w.chips(s.BringIn)
	}
	return text
}

// countdown shows minutes and seconds, rounded up as a clock that counts down does.
func countdown(d time.Duration) string {
	seconds := (d + time.Second - 1) / time.Second
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
