package main

import (
	"fmt"
	"slices"

	"github.com/croupier/croupier/tournament"
)

// unlessZero returns the text of n, or nothing for zero.
func unlessZero[N comparable](n N, text func(N) string) string {
	var zero N
	if n == zero {
		return ""
	}
	return text(n)
}

func (d *director) showTables() {
	tables := d.event.Tables()
	if len(tables) == 0 {
		d.say(`The seats have not been drawn: "draw" does that.`)
	}
	for _, id := range tables {
		status, _ := d.event.Status(id)
		d.print(d.Sprintf("Table %d: %d of %d seats", id, status.Occupied.Len(), status.Seats) + d.gameAt(id))
		rows := [][]string{d.headings("{headings}Seat|Player|Chips|")}
		for seat := range (status.Occupied | status.Positions.Button.Set()).All() {
			row := []string{fmt.Sprint(seat), unlessZero(status.Players[seat], d.name), unlessZero(status.Stacks[seat], d.chips)}
			if seat == status.Positions.Button {
				row = append(row, d.Sprintf("button"))
			}
			rows = append(rows, row)
		}
		d.tabulate("><><", rows)
	}
}

func (d *director) showStandings() {
	players := d.event.Results()
	if len(players) == 0 {
		d.say("Nobody is registered.")
		return
	}
	rows := [][]string{d.headings("{headings}Place|No.|Player|Chips|Table|Seat|Prize|Bounties|Head|")}
	for _, p := range players {
		row := []string{
			unlessZero(p.Place, d.place), fmt.Sprint("#", p.ID), p.Name, unlessZero(p.Stack, d.chips), "", "", unlessZero(p.Prize, d.money),
			unlessZero(p.Bounties, d.money), unlessZero(p.Head, d.money), d.remark(p.Player),
		}
		if p.Spot.Table != 0 {
			row[4], row[5] = fmt.Sprint(p.Spot.Table), fmt.Sprint(p.Spot.Seat)
		}
		rows = append(rows, row)
	}
	d.tabulate(">><>>>>>><", rows)
}

func (w words) remark(p tournament.Player) string {
	switch {
	case p.Disqualified:
		return w.Sprintf("disqualified")
	case p.WonSeat:
		return w.Sprintf("wins a seat")
	case p.Retired:
		return w.Sprintf("went home")
	}
	return ""
}

func (d *director) showPrizes() {
	prizes := d.event.Prizes()
	d.say("Prize pool: %s. Places paid: %d.", d.money(prizes.Total()), len(prizes))
	var rows [][]string
	for i, prize := range prizes {
		rows = append(rows, []string{d.place(i + 1), d.money(prize)})
	}
	if len(rows) > 0 {
		d.tabulate(">>", slices.Insert(rows, 0, d.headings("{headings}Place|Prize")))
	}
	if a := d.event.Account(); a.Added+a.Overlay+a.Fees > 0 {
		d.say("The house adds %s, and takes %s in fees.", d.money(a.Added+a.Overlay), d.money(a.Fees))
	}
}

func (d *director) showWaitingList() {
	rows := [][]string{d.headings("{headings}|No.|Player")}
	for i, p := range d.event.WaitingList() {
		rows = append(rows, []string{d.place(i + 1), fmt.Sprint("#", p.ID), p.Name})
	}
	if len(rows) == 1 {
		d.say("Nobody is waiting.")
		return
	}
	d.tabulate(">><", rows)
}

func (d *director) showProposal() {
	if d.propose(d.event.Proposal(d.now())); d.clock().CountDue {
		d.say("Beware: %v.", countDue(d.event.Ledger()))
	} else if d.proposed == nil {
		d.say("There is nothing to do.")
	}
}
