package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/croupier/croupier/floortest/script"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/tournament"
)

// draw prints the table as the dealer may know it: with every card that the program has dealt.
func (d *dealer) draw() {
	view := d.session.View()
	rows := [][]string{{"", d.text("{heading}Seat"), "", "", d.text("{heading}Stack"), d.text("{heading}Wager"), d.text("{heading}Cards"), ""}}
	for seat := table.Seat(1); seat.Valid(); seat++ {
		if row := d.row(seat, &view); row != nil {
			rows = append(rows, row)
		}
	}
	d.line("")
	d.wrap("", strings.SplitAfter(d.heading(&view), "| "), 2)
	if len(rows) > 1 {
		d.grid(rows, 1, 4, 5)
	}
	if len(view.Board) > 0 {
		d.sentencef("Board: %s", d.language.Sprint(view.Board))
	}
	if view.Waiting != table.WaitNothing {
		d.sentence(d.pots(&view))
	}
	d.sentence(d.awaited())
}

// grid prints rows in columns, of which those numbered in figures are flush right. Empty columns take no room.
func (d *dealer) grid(rows [][]string, figures ...int) {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], utf8.RuneCountInString(cell))
		}
	}
	for _, row := range rows {
		var cells []string
		for i, cell := range row {
			switch {
			case slices.Contains(figures, i):
				cells = append(cells, fmt.Sprintf("%*s", widths[i], cell))
			case widths[i] > 0:
				cells = append(cells, fmt.Sprintf("%-*s", widths[i], cell))
			}
		}
		d.line(strings.TrimRight(strings.Join(cells, "  "), " "))
	}
}

// heading gives the stakes of the hand being played, or else those of the next.
func (d *dealer) heading(view *table.View) string {
	t := d.session.Table()
	parts, stakes, typed := []string{t.House().Name()}, t.Stakes(), d.session.NextTyped()
	if next, err := d.nextHand(); err == nil {
		stakes = next.Stakes
	}
	if view.Waiting != table.WaitNothing {
		stakes, typed = view.Stakes, d.session.HandTyped()
		hand := d.text("Hand %d", t.Hands()+1)
		if view.Street != table.NoStreet {
			hand += ", " + script.StreetName(view.Street, d.language)
		}
		if view.Street >= table.Third && view.Street <= table.Seventh {
			hand += d.text(" street")
		}
		parts = []string{hand, parts[0]}
	}
	if t.Game().HasUpcards() {
		parts = append(parts, t.Game().TitleIn(d.language))
	} else {
		parts = append(parts, d.text("{limit and game}%s %s", stakes.Limit.String(), t.Game().TitleIn(d.language)))
	}
	add := func(set bool, format lang.Phrase, amounts ...any) {
		if set {
			parts = append(parts, d.text(string(format), amounts...))
		}
	}
	blinds := t.Game().HasBlinds()
	add(blinds && stakes.BigBlind > 0, "blinds %d/%d", stakes.SmallBlind, stakes.BigBlind)
	add(stakes.Limit == table.FixedLimit && stakes.SmallBet > 0, "limits %d/%d", stakes.SmallBet, cmp.Or(stakes.BigBet, 2*stakes.SmallBet))
	add(stakes.Ante > 0, "ante %d", stakes.Ante)
	add(blinds && stakes.BigBlindAnte > 0, "bb-ante %d", stakes.BigBlindAnte)
	add(!blinds && stakes.BringIn > 0, "bring-in %d", stakes.BringIn)
	add(stakes.Chip > 1, "chip %d", stakes.Chip)
	add(typed, "typed cards")
	return strings.Join(parts, " | ")
}

// row returns one seat's cells, or nil if there is nothing to draw of it.
func (d *dealer) row(seat table.Seat, view *table.View) []string {
	own, stack := view.Seat(seat), d.session.Stacks()[seat]
	marks, status := d.marks(seat, view), d.status(seat, view)
	if own.Seat == table.NoSeat && stack == 0 && marks == "" && status == "" {
		return nil
	}
	onTurn, wager, cards := " ", "", ""
	if view.Turn == seat {
		onTurn = ">"
	}
	if own.Wager > 0 && view.Waiting != table.WaitNothing {
		wager = fmt.Sprint(own.Wager)
	}
	if view.Live.Has(seat) {
		cards = d.cards(own, view)
	}
	return []string{onTurn, fmt.Sprint(seat), d.session.Names()[seat], marks, fmt.Sprint(stack), wager, cards, status}
}

func (d *dealer) marks(seat table.Seat, view *table.View) string {
	var marks []string
	if view.Positions.Button == seat {
		marks = append(marks, d.text("BTN"))
	}
	if view.Positions.SmallBlind == seat && view.Seat(seat).Seat == seat {
		marks = append(marks, d.text("SB"))
	}
	if view.Positions.BigBlind == seat {
		marks = append(marks, d.text("BB"))
	}
	return strings.Join(marks, " ")
}

// cards spells a hand in the order dealt, with the cards that lie face down in brackets.
func (d *dealer) cards(own table.SeatView, view *table.View) string {
	spelt := make([]string, len(own.Cards))
	for i, c := range own.Cards {
		if spelt[i] = d.language.Sprint(c); !own.Up.Has(c) && !view.Shown.Has(own.Seat) {
			spelt[i] = "[" + spelt[i] + "]"
		}
	}
	return strings.ReplaceAll(strings.Join(spelt, " "), "] [", " ")
}

func (d *dealer) status(seat table.Seat, view *table.View) string {
	t, dealtIn, playing := d.session.Table(), view.Seat(seat).Seat == seat, view.Waiting != table.WaitNothing
	var notes []string
	note := func(applies bool, format lang.Phrase, args ...any) {
		if applies {
			notes = append(notes, d.text(string(format), args...))
		}
	}
	seated, place := t.Occupied().Has(seat), t.Place(seat)
	note(playing && dealtIn && !view.Live.Has(seat), "out of the hand")
	note(playing && view.Live.Has(seat) && view.AllIn.Has(seat), "{status}all-in")
	note(view.Held.Has(seat), "acted out of turn")
	note(view.Clock > 0 && view.Turn == seat, "on the clock: %.0f s left", (view.Clock - view.Elapsed).Seconds())
	note(playing && seated && !dealtIn, "waits a hand")
	note(seated && t.Presence(seat) == tournament.Away, "{status}away")
	note(seated && t.Presence(seat) == tournament.Standing, "{status}standing")
	note(seated && t.Misses(seat) > 0, "hands to miss: %d", t.Misses(seat))
	note(place == 1, "{status}winner")
	note(!seated && place > 1, "eliminated, place %d", place)
	note(!seated && place == 0 && view.Positions.Button == seat, "{status}empty")
	return strings.Join(notes, ", ")
}

func (d *dealer) pots(view *table.View) string {
	total := d.text("Pot: %d", view.Pot)
	var parts []string
	wagers := view.Pot
	for i, pot := range view.Pots {
		wagers -= pot.Amount
		switch {
		case len(view.Pots) == 1:
			parts = append(parts, d.text("%d in the middle", pot.Amount))
		case i == 0:
			parts = append(parts, d.text("main pot %d for seats %v", pot.Amount, pot.Eligible))
		default:
			parts = append(parts, d.text("side pot %d for seats %v", pot.Amount, pot.Eligible))
		}
	}
	if wagers > 0 {
		parts = append(parts, d.text("%d wagered", wagers))
	}
	if len(parts) < 2 {
		return total
	}
	return fmt.Sprintf("%s (%s)", total, strings.Join(parts, d.text("{list}; ")))
}
