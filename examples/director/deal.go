package main

import (
	"cmp"
	"slices"
	"strings"

	"github.com/croupier/croupier/examples/internal/sheet"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

// readKept reads what a deal keeps for the winner: nothing, "100" or "keep 100".
func readKept(text string) (tournament.Money, error) {
	if before, after, found := cutWord(text, "{any of}keep"); found && before == "" && after != "" {
		text = after
	}
	keep, err := parseMoney(cmp.Or(text, "0"))
	if err != nil {
		return 0, errUsage
	}
	return keep, nil
}

func (d *director) showDeals(args string) error {
	keep, err := readKept(args)
	if err != nil {
		return err
	}
	var offers [4]tournament.Offer
	for i, method := range [...]tournament.DealMethod{tournament.ByICM, tournament.ByChips, tournament.ByChipsUncapped, tournament.Evenly} {
		if offers[i], err = offer(d.event, d.now(), method, keep); err != nil {
			return err
		}
	}
	capBites := !slices.Equal(offers[1].Deal.Shares, offers[2].Deal.Shares)
	rows := [][]string{d.headings("{headings}Player|Chips|ICM|By chips|Uncapped|Even")}
	for i, p := range playersLeft(d.event) {
		row := []string{p.Name, d.chips(p.Stack)}
		for _, o := range offers {
			row = append(row, d.money(o.Deal.Shares[i].Amount))
		}
		if !capBites {
			row[4] = ""
		}
		rows = append(rows, row)
	}
	d.tabulate("<>>>>>", rows)
	d.showMargin(offers[0])
	if capBites {
		d.say(`By chips, nobody gets more than the first prize, unless you type "agree chips uncapped".`)
	}
	if stale := checkCounts(d.event.Ledger()); stale != nil {
		d.say("Beware: %v.", stale)
		return nil
	}
	if d.showCountCheck(); keep > 0 {
		d.say(`If all agree, "agree icm %s", or chips or even, locks those amounts, and play goes on for %[1]s.`, d.plainMoney(keep))
	} else {
		d.say(`If all agree, "agree icm", "agree chips" or "agree even" ends the tournament on those amounts.`)
	}
	return nil
}

func (d *director) showMargin(o tournament.Offer) {
	if o.Margin > 0 {
		d.say("Past ten players ICM is sampled: each share is within %s of the exact one (three standard errors), before rounding.", d.money(o.Margin))
	}
}

// readMethod reads "icm", "chips", "chips uncapped" or "even", and returns what follows it.
func readMethod(args string) (_ tournament.DealMethod, rest string, ok bool) {
	word, rest, _ := strings.Cut(args, " ")
	switch before, after, uncapped := cutWord(rest, "{any of}uncapped"); {
	case sheet.Means(word, "{any of}icm"):
		return tournament.ByICM, rest, true
	case sheet.Means(word, "{any of}even|evenly|equal"):
		return tournament.Evenly, rest, true
	case !sheet.Means(word, "{any of}chips"):
		return 0, "", false
	case uncapped:
		return tournament.ByChipsUncapped, strings.TrimSpace(before + " " + after), true
	}
	return tournament.ByChips, rest, true
}

func (d *director) agree(args string) error {
	method, rest, ok := readMethod(args)
	if !ok {
		return reads((*director).readTypedDeal)(d, args)
	}
	keep, err := readKept(rest)
	if err != nil {
		return err
	}
	o, err := offer(d.event, d.now(), method, keep)
	if err == nil && method != tournament.Evenly {
		err = checkCounts(d.event.Ledger())
	}
	if err != nil {
		return err
	}
	uncapped, _ := offer(d.event, d.now(), tournament.ByChipsUncapped, keep) // only to compare
	if err := d.apply(o.Deal); err != nil {
		return err
	}
	if d.showMargin(o); method == tournament.ByChips && !slices.Equal(o.Deal.Shares, uncapped.Deal.Shares) {
		d.say(`By chips, nobody gets more than the first prize, unless you type "agree chips uncapped".`)
	}
	return nil
}

// readTypedDeal reads "ana 350; bo 330", or "350/330" from the largest stack down. Either may end in "keep 100".
func (d *director) readTypedDeal(args string) (tournament.Command, error) {
	text, kept, _ := cutWord(args, "{any of}keep")
	keep, err := readKept(kept)
	if text = strings.Trim(text, "; "); err != nil || text == "" {
		return nil, errUsage
	}
	players := playersLeft(d.event)
	if shares, ok := sharesInOrder(text, players); ok {
		return typedDeal(d.event, shares, keep)
	}
	named, err := d.stacksBy(text, func(text string) (table.Chips, bool) {
		cents, ok := sheet.Hundredths(text)
		return table.Chips(cents), ok
	})
	if err != nil {
		return nil, err
	}
	var shares []tournament.Share
	for _, s := range named {
		shares = append(shares, tournament.Share{Player: s.Player, Amount: tournament.Money(s.Chips)})
	}
	slices.SortStableFunc(shares, func(a, b tournament.Share) int { return cmp.Compare(b.Amount, a.Amount) })
	return typedDeal(d.event, shares, keep)
}

// sharesInOrder reads amounts alone. If there are too many or too few, the tournament says so.
func sharesInOrder(text string, players []tournament.Player) (shares []tournament.Share, ok bool) {
	parts := strings.FieldsFunc(text, func(r rune) bool { return r == '/' || r == ';' })
	if len(parts) == 1 {
		parts = strings.Fields(strings.ReplaceAll(text, ", ", " "))
	}
	for i, part := range parts {
		cents, err := parseMoney(part)
		if err != nil {
			return nil, false
		}
		if shares = append(shares, tournament.Share{Amount: cents}); i < len(players) {
			shares[i].Player = players[i].ID
		}
	}
	return shares, true
}
