package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/chiprace"
	"github.com/croupier/croupier/game/narrate"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
)

func (d *dealer) narrator() narrate.Narrator {
	return narrate.Narrator{Language: d.language, House: d.session.Table().House(), Names: d.session.Names()}
}

func (d *dealer) wording() rules.Wording {
	return rules.Wording{Language: d.language, Names: d.session.Names()}
}

// withNames puts the players' names in place of their seats in a refusal, which the hand words without knowing them.
func (d *dealer) withNames(refusal string) string {
	var pairs []string
	for seat := table.Seat(table.MaxSeats); seat.Valid(); seat-- { // downwards, since "seat 1" begins "seat 10"
		number := lang.Format("seat %d", seat)
		var name any = number
		if given := d.session.Names()[seat]; given != "" {
			name = given
		}
		pairs = append(pairs, d.text("{a player}of %s", number), d.text("{a player}of %s", name),
			d.text("{a player}to %s", number), d.text("{a player}to %s", name), d.language.Sprint(number), d.language.Sprint(name))
	}
	return strings.NewReplacer(pairs...).Replace(refusal)
}

// tell says aloud what everybody at the table may know. The down cards are in the drawing.
func (d *dealer) tell(events []table.Event) {
	narrator := d.narrator()
	for i, event := range events {
		line := narrator.Tell(table.Conceal(event, table.NoSeat))
		if shown, ok := event.(table.Shown); ok && slices.Contains(shown.Cards, card.Unknown) {
			line = d.text("%s turns their cards up.", d.who(shown.Seat))
		}
		if line != "" && !superseded(event, events[i+1:]) {
			d.sentence(line)
		}
		if ruled, ok := event.(table.Ruled); ok && len(ruled.Ruling.Referral) > 0 && ruled.Ruling.Number > 0 {
			d.listOptions(ruled.Ruling, "  ")
			d.sentencef("  For another, type: overrule %d option K because REASON", ruled.Ruling.Number)
		}
	}
}

// superseded reports whether event only names a seat's cards, and a later one gives them again.
func superseded(event table.Event, later []table.Event) bool {
	redealt, ok := event.(table.Redealt)
	return ok && slices.ContainsFunc(later, func(later table.Event) bool {
		switch e := later.(type) {
		case table.Redealt:
			return e.Seat == redealt.Seat
		case table.Shown:
			return e.Seat == redealt.Seat
		}
		return false
	})
}

func (d *dealer) listOptions(ruling table.Ruling, indent string) {
	for i, option := range ruling.Referral {
		applied := ""
		if i == 0 {
			applied = d.text(" (the default)")
		}
		d.sentencef("%soption %d: %s%s", indent, i+1, d.wording().Describe(ruling.Seat, option), applied)
	}
}

func (d *dealer) compare(text string) error {
	opinions, err := d.session.Compare(text)
	if err != nil {
		return err
	}
	for _, opinion := range opinions {
		d.line(opinion.House.Name())
		if opinion.Err != nil {
			d.sentence("  " + d.explain(opinion.Err))
			continue
		}
		d.sentence("  " + d.wording().Explain(opinion.House, opinion.Ruling))
		d.listOptions(opinion.Ruling, "    ")
	}
	return nil
}

// tellStakes warns when stakes that have just changed are not yet, or not ever, those played for.
func (d *dealer) tellStakes(before table.Stakes) {
	t := d.session.Table()
	posted := t.Stakes()
	played, err := t.House().Blinds(rules.Progress{Level: posted, PlayersLeft: t.Occupied().Len()})
	switch {
	case err == nil && posted.BigBlind != before.BigBlind && posted.BigBlind != played.BigBlind:
		d.sentencef("This house sets its own blinds.")
	case t.Playing():
		d.sentencef("The new stakes apply from the next hand.")
	}
}

func (d *dealer) tellRace(race *chiprace.Account) {
	articles := strings.ReplaceAll(strings.Trim(fmt.Sprint(race.Articles), "[]"), " ", ", ")
	d.sentencef("Race from %d to %d: the odd chips come to %d; new chips given: %d (%s).",
		race.Old, race.New, race.OddTotal, race.Pool+race.Added, articles)
	var rows [][]string
	for _, player := range race.Players {
		outcome := ""
		if player.Won {
			outcome = d.text("wins a chip")
		} else if player.Rescued {
			outcome = d.text("is kept in with a chip")
		}
		rows = append(rows, []string{
			" ", d.narrator().Name(player.Seat), fmt.Sprint(player.Before), "->", fmt.Sprint(player.After), outcome, d.language.Sprint(player.Cards),
		})
	}
	if len(rows) > 0 {
		d.grid(rows, 2, 4)
	}
}
