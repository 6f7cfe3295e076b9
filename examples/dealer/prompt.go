package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/floortest/script"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

// awaited says what the table needs next, in the words to type.
func (d *dealer) awaited() string {
	view := d.session.View()
	switch who := d.who(view.Turn); view.Waiting {
	case table.WaitAction:
		return d.text("%s to act: %s", who, d.choices(&view))
	case table.WaitShow:
		return d.text("%s to show: %s", who, d.choices(&view))
	case table.WaitReveal:
		return d.text("%s has shown: type their down cards", who)
	case table.WaitCards:
		return d.cardsDue(d.session.Hand().Due())
	}
	return d.nextStep(view.Street)
}

func (d *dealer) who(seat table.Seat) string {
	if name := d.session.Names()[seat]; name != "" {
		return d.text("%s (seat %d)", name, seat)
	}
	return d.text("Seat %d", seat)
}

func (d *dealer) choices(view *table.View) string {
	legal := view.Legal
	var choices []string
	for _, move := range legal.Moves.List() {
		choice := script.MoveName(move, view.ToMatch == 0 || legal.Can(table.BringIn), d.language)
		switch {
		case move == table.Call, move == table.BringIn:
			choice += fmt.Sprintf(" (%d)", legal.Call)
		case move == table.Raise && legal.MinRaise == legal.MaxRaise:
			choice += fmt.Sprintf(" %d", legal.MinRaise)
		case move == table.Raise && view.Stakes.Limit == table.FixedLimit: // S6
			choice += fmt.Sprintf(" %d/%d", legal.MinRaise, legal.MaxRaise)
		case move == table.Raise:
			choice += fmt.Sprintf(" %d..%d", legal.MinRaise, legal.MaxRaise)
		case move == table.Show && slices.Contains(view.Seat(legal.Seat).Cards, card.Unknown):
			choice += d.text(" CARDS")
		case move == table.Announce && legal.Can(table.Show):
			continue
		case move == table.Announce:
			choice += d.text(" CATEGORY")
		}
		choices = append(choices, choice)
	}
	return strings.Join(choices, ", ")
}

func (d *dealer) cardsDue(due table.Due) string {
	street := script.StreetName(due.Street, d.language)
	switch {
	case !d.session.HandTyped():
		return d.text("Next street, %s: deal", street)
	case due.Board > 1:
		return d.text("Deal the %s, and type its %d cards", street, due.Board)
	case due.Street == table.Turn:
		return d.text("Deal the turn, and type it")
	case due.Street == table.River:
		return d.text("Deal the river, and type it")
	case due.Board == 1:
		return d.text("The stub is short: deal one community card, and type it")
	}
	return d.text("Deal %s street, and type the upcards of seats %v", street, due.Seats)
}

// nextHand returns the hand that would begin now, with its positions and the stakes that the house may set.
func (d *dealer) nextHand() (table.View, error) {
	ahead := d.session.Table().Clone()
	if err := ahead.StartHand(tournament.HandCards{Typed: true}); err != nil {
		return table.View{}, err
	}
	return ahead.Hand().View(table.NoSeat), nil
}

func (d *dealer) nextStep(last table.Street) string {
	t := d.session.Table()
	next, err := d.nextHand()
	switch seated, staked := t.Occupied(), t.Stakes().BigBlind+t.Stakes().SmallBet > 0; {
	case seated.Len() == 1 && t.Place(seated.First()) == 1:
		return d.text("The game is won. To start another: case NAME")
	case seated.Len() < 2:
		return d.text("Seat the players, as in: stacks 500 500 500")
	case err != nil && staked:
		return d.text("No hand can begin: ") + d.explain(err)
	case err != nil && t.Game().HasUpcards():
		return d.text("Set the stakes, as in: limits 10 20; ante 1")
	case err != nil:
		return d.text("Set the stakes, as in: blinds 5 10")
	case last == table.Misdeal:
		return d.text("Misdeal. To deal again: deal")
	case t.Game().HasUpcards():
		return d.text("For the next hand: deal")
	case t.Hand() == nil:
		return d.text("The button is on seat %d. To move it: button N. To begin: deal", next.Positions.Button)
	}
	return d.text("For the next hand, with the button on seat %d: deal", next.Positions.Button)
}
