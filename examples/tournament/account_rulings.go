package main

import (
	"slices"
	"strings"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

// mostRulings is how many rulings the account tells. Each is on a different article.
const mostRulings = 6

func isRuling(event table.Event) bool {
	_, ruled := event.(table.Ruled)
	return ruled
}

func (a *account) tellRulings() {
	for _, event := range a.Events {
		ruled, ok := event.(table.Ruled)
		if !ok || len(a.cited) == mostRulings || slices.Contains(a.cited, ruled.Ruling.Articles[0]) {
			continue
		}
		a.cited = append(a.cited, ruled.Ruling.Articles[0])
		n, seat := a.Tables[0], ruled.Ruling.Seat
		name := a.nameAt(n, seat)
		wording := rules.Wording{Language: a.Language, Names: map[table.Seat]string{seat: name}}
		what, why, _ := strings.Cut(wording.Explain(a.house, ruled.Ruling), ". ")
		a.tell(n, "Floor! %s %s. Ruling: %s. %s", name, a.irregularity(a.command), strings.Replace(a.groupNumbers(what), "The ", "the ", 1), why)
	}
}

func (w words) irregularity(command tournament.Command) string {
	made, ok := command.(tournament.Gesture)
	if !ok {
		return w.Sprintf("has a card exposed by the dealer")
	}
	var motions []string
	for _, motion := range made.Gesture.Motions {
		var total table.Chips
		for _, chip := range motion.Chips {
			total += chip
		}
		switch {
		case !motion.Says.Silent():
			motions = append(motions, w.Sprintf("{gesture}says %q", motion.Says.String()))
		case motion.Splash:
			motions = append(motions, w.Sprintf("splashes %s in, chip by chip", w.chips(total)))
		case len(motion.Chips) == 1:
			motions = append(motions, w.Sprintf("puts out one chip of %s", w.chips(total)))
		default:
			motions = append(motions, w.Sprintf("{gesture}pushes %s", w.chips(total)))
		}
	}
	return strings.Join(motions, w.Sprintf(", then "))
}
