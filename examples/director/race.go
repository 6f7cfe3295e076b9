package main

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/chiprace"
	"github.com/croupier/croupier/examples/internal/sheet"
	"github.com/croupier/croupier/game/narrate"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/tournament"
)

// race shows how a table's race is dealt, or runs it with the cards typed or drawn.
func (d *director) race(args string) error {
	words := strings.Fields(args)
	if len(words) == 0 {
		return errUsage
	}
	at, ok := spot(words[0])
	race, drawn := tournament.Race{Table: at.Table}, words[1:]
	if ok && len(drawn) >= 2 && sheet.Means(drawn[0], "{any of}to") {
		var chip int64
		chip, ok = sheet.Whole(drawn[1])
		race.Chip, drawn = table.Chips(chip), drawn[2:]
	}
	if !ok {
		return errUsage
	}
	if len(drawn) > 0 && sheet.Means(drawn[0], "{any of}anyway") {
		race.Anyway, drawn = true, drawn[1:]
	}
	plan, err := d.event.PlanRace(d.now(), race)
	if err != nil {
		return err
	}
	race.Chip = plan.New
	switch {
	case len(drawn) == 1 && sheet.Means(drawn[0], "{any of}draw"):
	case len(drawn) == 0:
		d.showRacePlan(at.Table, plan, args)
		return nil
	case plan.ByLot:
		race.Lots, err = parseLots(drawn)
	default:
		race.Cards, err = parseCards(drawn, int(plan.Draws()))
	}
	if err != nil {
		return err
	}
	return d.apply(race)
}

func parseLots(words []string) ([]int64, error) {
	lots := make([]int64, len(words))
	for i, word := range words {
		var err error
		if lots[i], err = strconv.ParseInt(word, 10, 64); err != nil {
			return nil, errUsage
		}
	}
	return lots, nil
}

func parseCards(words []string, due int) (card.List, error) {
	cards, err := card.ParseList(strings.Join(words, " "))
	if err != nil {
		return nil, lang.Errorf("{cards of a race}%v", err)
	}
	if cards.Set().Len() != due {
		return nil, lang.Errorf("{director}the race needs %d cards, not %d", due, cards.Set().Len())
	}
	return cards, nil
}

func (d *director) showRacePlan(id tournament.TableID, plan chiprace.Account, args string) {
	if plan.OddTotal == 0 {
		d.say(`By the last counts, nobody there has an odd chip. "count" the stacks, or go ahead with "race %s draw".`, args)
		return
	}
	status, _ := d.event.Status(id)
	rows := [][]string{d.headings("{headings}Seat|Player|Chips|Odd|Draws")}
	for _, p := range plan.Players {
		draws := fmt.Sprint(p.Draws)
		switch {
		case p.Rescued:
			draws = d.Sprintf("a chip, to stay in")
		case p.RoundedUp:
			draws = d.Sprintf("a chip, rounded up")
		case p.FirstLot > 0:
			draws = d.Sprintf("lots %d to %d", p.FirstLot, p.FirstLot+p.Draws-1)
		}
		rows = append(rows, []string{fmt.Sprint(p.Seat), d.name(status.Players[p.Seat]), d.chips(p.Before), fmt.Sprint(p.Odd), draws})
	}
	d.tabulate("><>><", rows)
	d.say("Chips of %s to win: %d.", d.chips(plan.New), plan.Raced)
	if plan.Draws() == 0 {
		d.say(`No card is needed: "race %s draw" changes the chips.`, args)
		return
	}
	if plan.ByLot {
		d.say(`One deck is too few. Draw numbers from 1 to %d until that many players have won, and type "race %s NUMBERS".`, plan.Draws(), args)
	} else {
		d.say(`Cards: %d. Deal from seat 1, each player's together, and type them in order: "race %s As 10h 2c …".`, plan.Draws(), args)
	}
	d.say(`Or have them drawn for you: "race %s draw".`, args)
}

func (d *director) showRace(id tournament.TableID, account *chiprace.Account) {
	status, _ := d.event.Status(id)
	rows := [][]string{d.headings("{headings}Seat|Player|Before|After||Drew")}
	for _, p := range account.Players {
		var result string
		switch {
		case p.Odd == 0:
			continue
		case p.Won && p.Extra > 0:
			result = d.Sprintf("wins %d chips", 1+p.Extra)
		case p.Won:
			result = d.Sprintf("wins a chip")
		case p.RoundedUp:
			result = d.Sprintf("is rounded up")
		case p.Rescued:
			result = d.Sprintf("is rescued")
		}
		drew := narrate.Narrator{Language: d.Language}.Cards(p.Cards)
		if p.Lot > 0 {
			drew = strings.Trim(fmt.Sprint(append([]int64{p.Lot}, p.ExtraLots...)), "[]")
		}
		rows = append(rows, []string{fmt.Sprint(p.Seat), d.name(status.Players[p.Seat]), d.chips(p.Before), d.chips(p.After), result, drew})
	}
	if len(rows) == 1 {
		d.say("By the last counts, nobody there has an odd chip.")
		return
	}
	d.tabulate("><>><<", rows)
	change := d.Sprintf("change by %+d", account.Change)
	if account.Change == 0 {
		change = d.Sprintf("do not change")
	}
	d.say("The chips in play %s. Articles: %v.", change, strings.Trim(fmt.Sprint(account.Articles), "[]"))
}
