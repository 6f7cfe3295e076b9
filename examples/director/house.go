package main

import (
	"encoding/json"
	"strings"

	"github.com/croupier/croupier/examples/internal/cmdline"
	"github.com/croupier/croupier/floortest/script"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/tournament"
)

// asks returns the action of a verb that prints the house's answer to a question.
func asks(question func(cmdline.Book, string) ([]string, error)) func(*director, string) error {
	return func(d *director, args string) error {
		lines, err := question(cmdline.Book{House: d.event.Config().House, Language: d.Language}, args)
		if err != nil {
			return err
		}
		for _, line := range lines {
			d.print(line)
		}
		return nil
	}
}

func (d *director) showDifferences(names string) error {
	if err := d.checkPath(names); err != nil && strings.ContainsAny(names, `./\`) { // without which a name is never a file's
		return err
	}
	return asks(cmdline.Book.Differences)(d, names)
}

// offence has the house rule on what a player did.
func (d *director) offence(args string) error {
	name, what, _ := strings.Cut(args, ";")
	if strings.TrimSpace(what) == "" {
		return errUsage
	}
	id, at, err := d.seatedPlayer(name)
	if err != nil {
		return err
	}
	incident, err := script.ParseOffence(at.Seat, what)
	if err != nil {
		return err
	}
	if err := d.apply(tournament.Report{Table: at.Table, Incident: incident}); err != nil {
		return err
	}
	entry, _ := d.event.Last()
	for record := range d.event.HistoryFrom(entry.Number) {
		if ruling := record.Outcome.Ruling; ruling != nil {
			wording := rules.Wording{Language: d.Language, Names: map[table.Seat]string{at.Seat: d.name(id)}}
			d.print(wording.Explain(d.event.Config().House, *ruling))
		}
	}
	return nil
}

func (d *director) seatedPlayer(name string) (tournament.PlayerID, tournament.Spot, error) {
	id, err := d.player(strings.TrimSpace(name))
	if err != nil {
		return 0, tournament.Spot{}, err
	}
	at, seated := d.seatOf(id)
	if !seated {
		return 0, at, lang.Errorf("%s has no seat", d.name(id))
	}
	return id, at, nil
}

func (d describer) report(c tournament.Report) string {
	what := string(c.Incident.Article)
	if what == "" {
		what = d.Sprint(c.Incident.Kind)
	}
	if id := d.seated(tournament.Spot{Table: c.Table, Seat: min(c.Incident.Seat, table.MaxSeats)}); id != 0 {
		return d.Sprintf("offence by %s (%s)", d.name(id), what)
	}
	return d.Sprintf("offence at table %d (%s)", c.Table, what)
}

// sameHouse compares the rules too, since a file can be edited and keep its name.
func sameHouse(a, b rules.House) bool {
	textA, _ := json.Marshal(a) // a house never fails
	textB, _ := json.Marshal(b)
	return string(textA) == string(textB)
}
