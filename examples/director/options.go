package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/examples/internal/sheet"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

// options is the command line.
type options struct {
	words
	journal, players, structure string

	terms tournament.Config // all but the levels
	given map[string]bool
}

func parseOptions(args []string, errs io.Writer) (*options, error) {
	o := &options{given: map[string]bool{}, terms: tournament.Config{
		ResultsOnly: true,
		Entry:       tournament.Purchase{Chips: 10_000, Price: 20 * cent},
		Prizes:      tournament.PrizeTable{Unit: cent},
	}}
	flags := flag.NewFlagSet("director", flag.ContinueOnError)
	flags.SetOutput(errs)
	flags.Usage = func() {
		fmt.Fprint(errs, "usage: director -journal FILE [flags]\n\nRuns a club night. Run again on the same journal, it carries on.\n\n")
		flags.PrintDefaults()
	}
	flags.StringVar(&o.journal, "journal", "", "the `file` that records the evening (required)")
	flags.StringVar(&o.players, "players", "", "register the players in this CSV `file`")
	flags.StringVar(&o.structure, "structure", "", "read the levels from this CSV `file` (default: a built-in structure)")
	flags.TextVar(&o.language, "lang", table.English, "the `language` of the answers: en or fr; commands may be in either")
	declareTerms(flags, &o.terms)
	if err := flags.Parse(args); err != nil {
		return nil, err
	}
	flags.Visit(func(f *flag.Flag) { o.given[f.Name] = true })
	var err error
	switch {
	case flags.NArg() > 0:
		err = o.errorf(`%.60q follows no flag: quote what holds a space, and see -help`,
			`%.60q ne suit aucune option : mettez entre guillemets ce qui contient une espace, et voyez -help`, flags.Arg(0))
	case o.journal == "":
		err = o.errorf("name the file that records the evening, as in: -journal friday.jsonl. See -help",
			"nommez le fichier qui enregistre la soirée, par exemple : -journal vendredi.jsonl. Voyez -help")
	default:
		return o, nil
	}
	fmt.Fprintln(errs, "director:", err)
	return nil, err
}

func declareTerms(flags *flag.FlagSet, c *tournament.Config) {
	flags.Func("house", "the `rules`: partouche (default), tda2024 or aemb", func(name string) (err error) {
		c.House, err = rules.HouseByName(name)
		return err
	})
	flags.TextVar(&c.Game, "game", table.Holdem, "the `game`: holdem or razz")
	flags.IntVar(&c.Seats, "seats", 0, "the `number` of seats at a table (default 9, or 8 in razz)")
	flags.Func("stack", "the starting `chips` (default 10000)", into(&c.Entry.Chips, parseChips))
	flags.Func("chip", "the smallest chip's `value` at the start (default: from the structure)", into(&c.Chip, parseChips))
	flags.Func("buy-in", "the `money` that an entry adds to the prize pool (default 20)", into(&c.Entry.Price, parseMoney))
	flags.Func("rebuy", "offer rebuys, as `chips/money`", into(&c.Rebuy, parsePurchase))
	flags.IntVar(&c.Rebuys, "max-rebuys", 0, "the `number` of times that a player may rebuy (default: no limit)")
	flags.Func("add-on", "offer an add-on, as `chips/money`", into(&c.AddOn, parsePurchase))
	flags.IntVar(&c.LateLevels, "late", 4, "the `number` of levels during which entries stay open")
	flags.IntVar(&c.Reentries, "reentries", 1, "the `number` of times that a player may re-enter")
	flags.Func("prizes", "the places' `shares`, such as 50/30/20 (default: by the size of the field)", into(&c.Prizes.Shares, parseShares))
	flags.Func("round", "round prizes to this much `money` (default 1)", into(&c.Prizes.Unit, parseMoney))
	flags.Func("seed", "draw repeatably from this `number`, which is unfit for real stakes; a journal keeps its own", func(text string) error {
		seed, err := strconv.ParseUint(text, 10, 64)
		c.Shuffler = card.Seeded(seed)
		return err
	})
}

func into[T any](value *T, parse func(string) (T, error)) func(string) error {
	return func(text string) (err error) {
		*value, err = parse(text)
		return err
	}
}

func parseChips(text string) (table.Chips, error) {
	n, ok := sheet.Whole(text)
	if !ok {
		return 0, errors.New("want a whole number")
	}
	return table.Chips(n), nil
}

func parseMoney(text string) (tournament.Money, error) {
	n, ok := sheet.Hundredths(text)
	if !ok {
		return 0, errors.New("want an amount such as 20 or 7.50")
	}
	return tournament.Money(n), nil
}

func parsePurchase(text string) (tournament.Purchase, error) {
	chipsText, moneyText, _ := strings.Cut(text, "/")
	chips, badChips := parseChips(chipsText)
	price, badMoney := parseMoney(moneyText)
	if badChips != nil || badMoney != nil {
		return tournament.Purchase{}, errors.New("want chips and money, such as 5000/10")
	}
	return tournament.Purchase{Chips: chips, Price: price}, nil
}

func parseShares(text string) ([]int64, error) {
	separator := "/"
	if !strings.Contains(text, separator) {
		separator = ","
	}
	var shares []int64
	for part := range strings.SplitSeq(text, separator) {
		share, err := parseMoney(strings.Trim(part, "% "))
		if err != nil {
			return nil, errors.New("want shares such as 50/30/20")
		}
		shares = append(shares, int64(share))
	}
	return shares, nil
}
