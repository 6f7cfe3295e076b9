package main

import (
	"fmt"
	"slices"

	"github.com/croupier/croupier/eval/equity"
	"github.com/croupier/croupier/examples/internal/console"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
)

func (q *question) reportPlayers(r equity.Result) []string {
	var pot, halves [][]string
	for i, s := range r.Players {
		row, h := []string{q.players[i], percentage(s, r.Exact)}, s.HiLo
		if q.game.Description().Pays != table.PaysHighLow {
			pot = append(pot, append(row, counts(r.Deals, s.Wins, s.Ties, s.Losses)...))
			continue
		}
		row = append(row, counts(r.Deals, s.Wins, h.ThreeQuarters, h.Halves, h.Quarters, s.Ties-h.ThreeQuarters-h.Halves-h.Quarters, s.Losses)...)
		if len(r.Players) == 2 {
			row[6] = "" // two players take no other part, and an empty column is left out
		}
		pot = append(pot, row)
		halves = append(halves, append(row[:1:1], counts(r.Deals, h.HighWins, h.HighTies, h.LowWins, h.LowTies)...))
	}
	if halves == nil {
		return q.frame(q.table("{headings}Player|Equity|Wins|Ties|Losses", pot), r.Exact, r.Deals)
	}
	return q.frame(slices.Concat(
		q.table("{headings}Player|Equity|Scoops|Three quarters|Half|A quarter|Another part|Nothing", pot), []string{""},
		q.table("{headings}Player|Wins high|Ties high|Wins low|Ties low", halves)), r.Exact, r.Deals)
}

func (q *question) reportHands(results []equity.HandResult) []string {
	var rows [][]string
	var deals uint64
	for _, r := range results {
		s := r.Players[q.byHand-1]
		rows = append(rows, append([]string{q.language.Sprint(r.Hand), percentage(s, r.Exact)}, counts(r.Deals, s.Wins, s.Ties, s.Losses)...))
		deals += r.Deals
	}
	return q.frame(q.table("{headings}Hand|Equity|Wins|Ties|Losses", rows), results[0].Exact, deals)
}

func (q *question) table(headings lang.Phrase, rows [][]string) []string {
	return console.Table("<<<<<<<<"[:len(rows[0])], slices.Insert(rows, 0, console.Headings(*q.language, headings)))
}

// frame puts the known cards before the tables, and the method after them.
func (q *question) frame(tables []string, exact bool, deals uint64) (lines []string) {
	l := q.language
	if q.board != "" {
		lines = append(lines, l.Sprintf("{equity}Board: %s", q.board))
	}
	if q.dead != "" {
		lines = append(lines, l.Sprintf("Dead: %s", q.dead))
	}
	lines = append(lines, tables...)
	if exact {
		return append(lines, l.Sprintf("Exact. Deals counted: %d.", deals))
	}
	return append(lines, l.Sprintf("Estimated with seed %d; ± is two standard errors. Deals sampled: %d.", q.options.Seed, deals))
}

func percentage(s equity.Share, exact bool) string {
	if exact {
		return fmt.Sprintf("%.2f%%", 100*s.Equity)
	}
	return fmt.Sprintf("%.2f%% ± %.2g", 100*s.Equity, 2*100*s.StdErr)
}

func counts(deals uint64, parts ...uint64) (cells []string) {
	for _, n := range parts {
		cells = append(cells, fmt.Sprintf("%d (%.2f%%)", n, 100*float64(n)/float64(deals)))
	}
	return cells
}
