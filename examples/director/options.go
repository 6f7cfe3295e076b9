package main

import (
	"flag"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/examples/internal/cmdline"
	"github.com/croupier/croupier/examples/internal/sheet"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/tournament"
)

// options is the command line.
type options struct {
	words
	journal, players, structure, out string
	listen                           string
	season                           seasonOptions
	wish                             wishOptions

	terms    tournament.Config // all but the levels
	liveTies bool
	flags    *flag.FlagSet
}

func parseOptions(args []string, errs io.Writer) (*options, error) {
	o := &options{terms: tournament.Config{
		ResultsOnly: true,
		Game:        table.Holdem,
		LateLevels:  4,
		Reentries:   1,
		Entry:       tournament.Purchase{Chips: 10_000, Price: 20 * cent},
		Prizes:      tournament.PrizeTable{Unit: cent},
	}}
	flags, language := cmdline.New("director", "usage: director -journal FILE [flags]\n\nRuns a club night. Run again on the same journal, it carries on.\n", errs)
	flags.StringVar(&o.journal, "journal", "", cmdline.Help("the `file` that records the evening (required)"))
	flags.StringVar(&o.players, "players", "", cmdline.Help("register the players in this CSV `file`"))
	flags.StringVar(&o.structure, "structure", "", cmdline.Help("read the levels from this CSV `file` (default: a built-in structure)"))
	flags.StringVar(&o.out, "out", "", cmdline.Help("without -journal, write the structure of -hours or the table of -league to this CSV `file`"))
	flags.BoolVar(&o.liveTies, "live-ties", false, cmdline.Help("in hand-for-hand play, those who go out at different tables tie"))
	cmdline.Var(flags, &o.listen, "listen", "{web}also serve web pages at this `address`: 8080, or for the room's network 0.0.0.0:8080", parseListen)
	declareTerms(flags, &o.terms)
	o.season.declare(flags)
	o.wish.declare(flags)
	operands, err := cmdline.Parse(flags, args)
	o.Language, o.flags = *language, flags
	switch {
	case err != nil:
		return nil, err
	case len(operands) > 0:
		err = lang.Errorf(`%.60q follows no flag: quote what holds a space, and see -help`, operands[0])
	case o.wish.Length == 0 && slices.ContainsFunc(wishFlags, func(name string) bool { return cmdline.IsSet(flags, name) }):
		err = lang.Errorf(string(incompleteWish))
	case o.journal != "" && o.out != "":
		err = lang.Errorf(`-out is for -hours or -league without -journal: for an evening's results, type "export FILE"`)
	case o.journal == "" && (o.listen != "" || (o.season.folder == "") == (o.wish.Length == 0)):
		err = lang.Errorf("name the file that records the evening, as in: -journal friday.jsonl. See -help")
	default:
		return o, nil
	}
	fmt.Fprintln(errs, o.Sprintf("director: %s", err))
	return nil, err
}

func declareTerms(flags *flag.FlagSet, c *tournament.Config) {
	cmdline.HouseVar(flags, &c.House)
	cmdline.GamesVar(flags, c)
	cmdline.WholeVar(flags, &c.Seats, "seats", "the `number` of seats at a table (default 9, or 8 with stud or Razz)")
	cmdline.Var(flags, &c.Entry.Chips, "stack", "the starting `chips` (default 10000)", parseChips)
	cmdline.Var(flags, &c.Chip, "chip", "the smallest chip's `value` at the start (default: from the structure)", parseChips)
	cmdline.WholeVar(flags, &c.Tables, "tables", "the largest `number` of tables; later entries wait for a seat (default: no limit)")
	declareMoney(flags, c)
	cmdline.Var(flags, &c.Rebuy, "rebuy", "offer rebuys, as `chips/money`", parsePurchase)
	cmdline.WholeVar(flags, &c.Rebuys, "max-rebuys", "the `number` of times that a player may rebuy (default: no limit)")
	cmdline.Var(flags, &c.AddOn, "add-on", "offer an add-on, as `chips/money`", parsePurchase)
	cmdline.WholeVar(flags, &c.LateLevels, "late", "the `number` of levels during which entries stay open")
	cmdline.WholeVar(flags, &c.Reentries, "reentries", "the `number` of times that a player may re-enter")
	flags.BoolVar(&c.Surrender, "surrender", false, cmdline.Help("let a player who is still in give up their stack and re-enter"))
	cmdline.Var(flags, &c.Shuffler, "seed", "draw repeatably from this `number`, which is unfit for real stakes; a journal keeps its own", parseSeed)
}

func parseSeed(text string) (card.Shuffler, error) {
	seed, err := cmdline.Whole[uint64](text)
	return card.Seeded(seed), err
}

func parseChips(text string) (table.Chips, error) {
	n, ok := sheet.Whole(text)
	if !ok {
		return 0, lang.Errorf("want a whole number")
	}
	return table.Chips(n), nil
}

func parseMoney(text string) (tournament.Money, error) {
	n, ok := sheet.Hundredths(text)
	if !ok {
		return 0, lang.Errorf("want an amount such as 20 or 7.50")
	}
	return tournament.Money(n), nil
}

func parsePurchase(text string) (tournament.Purchase, error) {
	chipsText, moneyText, _ := strings.Cut(text, "/")
	chips, badChips := parseChips(chipsText)
	purchase := tournament.Purchase{Chips: chips}
	if badMoney := readPrice(moneyText, &purchase); badChips != nil || badMoney != nil {
		return tournament.Purchase{}, lang.Errorf("want chips and money, such as 5000/10")
	}
	return purchase, nil
}

func parseShares(text string) ([]int64, error) {
	separator := "/"
	if !strings.Contains(text, separator) {
		separator = ","
	}
	var shares []int64
	for part := range strings.SplitSeq(text, separator) {
		share, ok := smallHundredths(strings.Trim(part, "% "))
		if !ok {
			return nil, lang.Errorf("want shares such as 50/30/20, with at most two decimals")
		}
		shares = append(shares, share)
	}
	return shares, nil
}

var thousandths = regexp.MustCompile(`^\d\d?[.,]\d\d[1-9]$`)

// smallHundredths reads a share or points. It refuses 33.333, which as money would be thousands.
func smallHundredths(text string) (int64, bool) {
	n, ok := sheet.Hundredths(text)
	return n, ok && !thousandths.MatchString(text)
}
