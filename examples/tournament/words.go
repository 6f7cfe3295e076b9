package main

import (
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/examples/internal/console"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/tournament"
)

const (
	lineWidth = 80
	// unbreakable joins words that printWrapped keeps on one line.
	unbreakable = "\u00a0"
)

// printWrapped prints text after a margin, and indents its further lines to match.
func printWrapped(out io.Writer, margin, text string) {
	for _, line := range console.Wrap(text, lineWidth-len(margin)) {
		fmt.Fprintln(out, margin+strings.ReplaceAll(line, unbreakable, " "))
		margin = strings.Repeat(" ", len(margin))
	}
}

// words puts things into the program's language.
type words struct{ lang.Language }

func (w words) count(n int) string { return console.Grouped(w.Language, n) }
func (w words) chips(n table.Chips) string {
	return strings.ReplaceAll(console.Grouped(w.Language, n), " ", unbreakable)
}

var number = regexp.MustCompile(`\d{4,18}`)

// groupNumbers sets apart the thousands of every number in text.
func (w words) groupNumbers(text string) string {
	return number.ReplaceAllStringFunc(text, func(digits string) string {
		n, _ := strconv.ParseInt(digits, 10, 64) // 18 digits fit
		return w.chips(table.Chips(n))
	})
}

func (w words) list(items []string) string {
	switch last := len(items) - 1; last {
	case -1:
		return w.Sprintf("{race}nobody")
	case 0:
		return items[0]
	default:
		return w.Sprintf("%s and %s", strings.Join(items[:last], ", "), items[last])
	}
}

func (w words) cards(cards card.Set) (text string) {
	for c := range cards.Cards() {
		text += w.Sprint(c.Rank()) + c.Suit().Symbol()
	}
	return text
}

func (w words) category(c eval.Category) string {
	if c == eval.Trips {
		return w.Sprintf("{category}trips")
	}
	return strings.ReplaceAll(strings.ToLower(w.Sprint(c)), " ", unbreakable)
}

func (w words) stakes(game table.Game, s table.Stakes) string {
	text := w.Sprintf("blinds %s/%s", w.chips(s.SmallBlind), w.chips(s.BigBlind))
	if s.SmallBlind == 0 && game.Description().Opener == table.LeftOfButton {
		text = w.Sprintf("button blind %s", w.chips(s.BigBlind))
	}
	if complete, err := s.For(game); err == nil && game.HasUpcards() {
		text = w.Sprintf("limits %s/%s", w.chips(complete.SmallBet), w.chips(complete.BigBet))
	}
	if ante := max(s.Ante, s.BigBlindAnte); ante > 0 {
		text += w.Sprintf(", ante %s", w.chips(ante))
	}
	return text
}

func (w words) printStandings(out io.Writer, players []tournament.Player) {
	rows := [][]string{console.Headings(w.Language, "{headings}Place|Player|Prize")}
	for _, p := range players {
		row := []string{strconv.Itoa(p.Place), p.Name}
		if p.Prize != 0 {
			row = append(row, console.Grouped(w.Language, p.Prize))
		}
		rows = append(rows, row)
	}
	fmt.Fprintln(out, strings.Join(console.Table("><>", rows), "\n"))
}
