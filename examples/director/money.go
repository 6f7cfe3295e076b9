package main

import (
	"flag"
	"slices"
	"strings"

	"github.com/croupier/croupier/examples/internal/cmdline"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/tournament"
)

func declareMoney(flags *flag.FlagSet, c *tournament.Config) {
	flags.Func("buy-in", cmdline.Help("the `money` that an entry adds to the prize pool (default 20)"), func(text string) error {
		return readPrice(text, &c.Entry)
	})
	cmdline.Var(flags, &c.Entry.Fee, "fee", "the `money` that the house takes on top of each entry", parseMoney)
	cmdline.Var(flags, &c.Entry.Bounty, "bounty", "the `money` that each entry also puts on its player's head", parseMoney)
	flags.BoolVar(&c.Progressive, "progressive", false, cmdline.Help("half of each bounty goes on the winner's own head"))

	p := &c.Prizes
	cmdline.Var(flags, &p.Shares, "prizes", "the places' `shares`, such as 50/30/20 (default: by the size of the field)", parseShares)
	cmdline.Var(flags, &p.Unit, "round", "round prizes to this much `money` (default 1)", parseMoney)
	flags.BoolVar(&p.ByEntries, "by-entries", false, cmdline.Help("count re-entries in the size of the field, for the places paid"))
	cmdline.Var(flags, &p.Guarantee, "guarantee", "the least `money` in the pool; the house makes it up", parseMoney)
	cmdline.Var(flags, &p.Added, "added", "the `money` that the house adds to the pool", parseMoney)
	cmdline.Var(flags, &p.Fixed, "fixed-prizes", "fixed `amounts` by place, out of the pool, such as 0/0/40; 0 goes by its share", parseAmounts)
	cmdline.Var(flags, &p.AtLeast, "min-prizes", "the least `amounts` by place, such as 300; the house makes them up", parseAmounts)
	cmdline.Var(flags, &p.Bubble, "bubble-prize", "the `money` for the first place that would be unpaid", parseMoney)
	cmdline.Var(flags, &p.Seat, "seat-prize", "a satellite, for seats that each cost this much `money`", parseMoney)
	flags.BoolVar(&p.Flight, "flight", false, cmdline.Help("a flight: nothing is paid, and the pool goes on to the next day"))
}

// readPrice reads "40", or with a fee "40+5".
func readPrice(text string, into *tournament.Purchase) (err error) {
	price, fee, hasFee := strings.Cut(text, "+")
	if into.Price, err = parseMoney(price); err == nil && hasFee {
		into.Fee, err = parseMoney(fee)
	}
	return err
}

func parseAmounts(text string) ([]tournament.Money, error) {
	var amounts []tournament.Money
	for part := range strings.SplitSeq(text, "/") {
		money, err := parseMoney(part)
		if err != nil {
			return nil, lang.Errorf("want amounts such as 300/150/50")
		}
		amounts = append(amounts, money)
	}
	if slices.Max(amounts) == 0 {
		return nil, nil
	}
	return amounts, nil
}

func (d *director) showAccount() {
	a := d.event.Account()
	rows := [][]string{d.headings("{headings}|In|Out")}
	for _, line := range []struct {
		label   lang.Phrase
		in, out tournament.Money
	}{
		{"Paid by the players", a.Paid, 0}, {"Carried from flights", a.Carried, 0}, {"Added by the house", a.Added, 0}, {"Overlay, paid by the house", a.Overlay, 0},
		{"{account}Fees", 0, a.Fees}, {"{account}Refunds", 0, a.Refunds}, {"Prizes won", 0, a.Prizes}, {"Bounties won", 0, a.Bounties},
		{"Left over by the fixed prizes", 0, a.Surplus}, {"Carried to the next day", 0, a.Forward}, {"Still to be won", 0, a.Held},
	} {
		if line.in != 0 || line.out != 0 {
			rows = append(rows, []string{d.Sprint(line.label), unlessZero(line.in, d.money), unlessZero(line.out, d.money)})
		}
	}
	d.tabulate("<>>", append(rows, []string{d.Sprintf("{account}Total"), d.money(a.In()), d.money(a.Out())}))
}

// showBounties says what each player has collected since the results were as before.
func (d *director) showBounties(before []tournament.Result) {
	collected := map[tournament.PlayerID]tournament.Money{}
	for _, p := range before {
		collected[p.ID] = p.Bounties
	}
	for _, p := range d.event.Results() {
		switch gain := p.Bounties - collected[p.ID]; {
		case gain < 0:
			d.say("%s gives back %s in bounties.", p.Name, d.money(-gain))
		case gain > 0 && p.Head > 0 && d.event.Config().Progressive:
			d.say("%s collects %s, and now has %s on their head.", p.Name, d.money(gain), d.money(p.Head))
		case gain > 0:
			d.say("%s collects %s in bounties.", p.Name, d.money(gain))
		}
	}
}
