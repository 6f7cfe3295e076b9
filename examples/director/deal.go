package main

import (
	"cmp"
	"slices"

	"github.com/croupier/croupier/examples/internal/sheet"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/tournament"
)

// dealModel is [tournament.Prizes.ICM] or [tournament.Prizes.ChipCount].
type dealModel func(tournament.Prizes, []table.Chips, tournament.Money) ([]tournament.Equity, error)

// dealBy works a deal out from the last counts. The tournament's own methods
// want those exact, and chips counted by hand seldom are.
func (d *director) dealBy(model dealModel) (tournament.Agree, error) {
	var deal tournament.Agree
	players := slices.DeleteFunc(d.event.Standings(), func(p tournament.Player) bool { return p.Place != 0 })
	if len(players) < 2 || len(players) > table.MaxSeats {
		return deal, lang.Errorf("a deal is among 2 to %d players, and %d are left", table.MaxSeats, len(players))
	}
	var stacks []table.Chips
	for _, p := range players {
		stacks = append(stacks, p.Stack)
	}
	shares, err := model(d.event.Prizes(), stacks, d.event.Config().Prizes.Unit)
	for i, share := range shares {
		deal.Shares = append(deal.Shares, tournament.Share{Player: players[i].ID, Amount: share.Amount})
	}
	return deal, err
}

// checkCounts refuses counts too far from the chips in play to be up to date.
func (d *director) checkCounts() error {
	const toleranceOneIn = 50
	ledger := d.event.Ledger()
	if max(ledger.Uncounted, -ledger.Uncounted) <= ledger.InPlay()/toleranceOneIn {
		return nil
	}
	return lang.Errorf(`the counts come to %s, and %s chips are in play: "count" every stack first`,
		d.chips(ledger.InPlay()-ledger.Uncounted), d.chips(ledger.InPlay()))
}

func (d *director) showDeals(string) error {
	icm, err := d.dealBy(tournament.Prizes.ICM)
	if err != nil {
		return err
	}
	byChips, err := d.dealBy(tournament.Prizes.ChipCount)
	if err != nil {
		return err
	}
	rows := [][]string{d.headings("{headings}Player|Chips|ICM|By chips")}
	for i, share := range icm.Shares {
		p, _ := d.event.Player(share.Player)
		rows = append(rows, []string{p.Name, d.chips(p.Stack), d.money(share.Amount), d.money(byChips.Shares[i].Amount)})
	}
	d.tabulate("<>>>", rows)
	if stale := d.checkCounts(); stale != nil {
		d.say("Beware: %v.", stale)
		return nil
	}
	d.showCountCheck()
	d.say(`If all agree, "agree icm" or "agree chips" ends the tournament on those amounts.`)
	return nil
}

func (d *director) agree(args string) error {
	model := tournament.Prizes.ICM
	if sheet.Means(args, "{any of}chips") {
		model = tournament.Prizes.ChipCount
	} else if !sheet.Means(args, "{any of}icm") {
		return errUsage
	}
	deal, err := d.dealBy(model)
	if err = cmp.Or(err, d.checkCounts()); err != nil {
		return err
	}
	return d.apply(deal)
}
