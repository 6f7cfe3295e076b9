package main

import (
	"slices"

	"github.com/croupier/croupier/examples/internal/console"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

func (a *account) tellEliminations() {
	for _, out := range a.Eliminations {
		news := a.Sprintf("%s is out in %s", a.name(out.Player), console.Place(a.Language, out.Place))
		if slices.ContainsFunc(a.Eliminations, func(e tournament.Elimination) bool { return e != out && e.Place == out.Place }) {
			news += a.Sprintf(", tied")
		}
		view, err := a.event.View(out.From.Table, table.NoSeat)
		if winner, ok := a.beatenBy(out.From.Seat); ok && err == nil {
			news += a.showdown(&view, out.From, winner)
		}
		a.tell(out.From.Table, "%s.", news)
	}
	a.tellNewPlaces()
}

// tellNewPlaces corrects the places of those who went out earlier in the same hand-for-hand round.
func (a *account) tellNewPlaces() {
	for i := range a.thisRound {
		out := &a.thisRound[i]
		if player, _ := a.event.Player(out.Player); player.Place != out.Place {
			out.Place = player.Place
			a.tell(0, "%s, out in the same round, moves up to %s.", player.Name, console.Place(a.Language, out.Place))
		}
	}
	if a.thisRound = append(a.thisRound, a.Eliminations...); !a.clock.HandForHand {
		a.thisRound = nil
	}
}

// beatenBy returns the winner of the last pot to which seat had a claim.
func (a *account) beatenBy(seat table.Seat) (table.Winner, bool) {
	for _, event := range slices.Backward(a.Events) {
		if pot, ok := event.(table.Awarded); ok && pot.Eligible.Has(seat) {
			return pot.Winners[0], true
		}
	}
	return table.Winner{}, false
}

func (a *account) showdown(view *table.View, loser tournament.Spot, winner table.Winner) string {
	name := a.nameAt(loser.Table, winner.Seat)
	if !view.Shown.Has(loser.Seat) || !view.Shown.Has(winner.Seat) {
		return a.Sprintf(", to %s", name)
	}
	lost, won := view.Seat(loser.Seat).Cards, view.Seat(winner.Seat).Cards
	if view.Game.HasUpcards() { // seven cards say less than the hand that they make
		ranking, board := view.Game.Description().Rankings()[0], view.Board.Set()
		return a.Sprintf(": %s loses to %s's %s", ranking.Describe(lost.Set(), board), name, ranking.Describe(won.Set(), board))
	}
	return a.Sprintf(": %s loses to %s's %s (%s)", a.cards(lost.Set()), name, a.cards(won.Set()), a.category(view.Category(winner.Seat)))
}
