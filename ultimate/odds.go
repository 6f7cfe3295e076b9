package ultimate

import (
	"fmt"
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
)

// MaxOdds is the most that either term of [Odds] may be.
const MaxOdds = 1_000_000

// Odds is what a winning bet is paid on top of its stake: Win for every Stake.
// Odds of 0 to 1 return the bet. The zero Odds is refused.
type Odds struct{ Win, Stake int64 }

// String returns "500" for 500 to 1, and "3:2" for 3 to 2.
func (o Odds) String() string {
	if o.Stake == 1 {
		return strconv.FormatInt(o.Win, 10)
	}
	return fmt.Sprintf("%d:%d", o.Win, o.Stake)
}

// MarshalText writes the odds as [Odds.String] does.
func (o Odds) MarshalText() ([]byte, error) { return []byte(o.String()), nil }

// oddsWords may stand for the colon in "3:2".
const oddsWords = "to|à|contre"

// oddsSyntax has no leading zero and at most two digits after a comma, so that
// "1,000" is never taken for 1, nor in a list for 1 and 0.
var oddsSyntax = regexp.MustCompile(`^(0|[1-9]\d{0,17})(?:\s*(?:[:/]|` + oddsWords + `)\s*(\d{1,18})|(\.\d{1,6}|,\d{1,2}))?$`)

// dottedThousands is how much of Europe writes 1,000 and 2,500.
var dottedThousands = regexp.MustCompile(`^[1-9]\d{0,2}\.\d\d0$`)

// UnmarshalText reads odds such as "500", "3:2", "3/2", "3 to 2", "1.5" or "1,5".
func (o *Odds) UnmarshalText(text []byte) error {
	const longest = 64
	var parts []string
	if len(text) <= longest {
		parts = oddsSyntax.FindStringSubmatch(strings.ToLower(strings.TrimSpace(string(text))))
	}
	if parts == nil {
		return lang.Errorf("%.20q is not odds such as 50, 3:2 or 1.5", string(text))
	}
	if dottedThousands.MatchString(parts[0]) {
		return lang.Errorf("the point in %q may mark thousands or decimals: leave out the point, or the last zero", parts[0])
	}
	// The syntax admits only numbers that fit, so no conversion can fail.
	read := Odds{Stake: 1}
	read.Win, _ = strconv.ParseInt(parts[1], 10, 64)
	switch stake, decimals := parts[2], parts[3]; {
	case stake != "":
		read.Stake, _ = strconv.ParseInt(stake, 10, 64)
	case decimals != "" && read.Win <= MaxOdds:
		ratio, _ := new(big.Rat).SetString(parts[1] + "." + decimals[1:])
		read = Odds{ratio.Num().Int64(), ratio.Denom().Int64()}
	}
	if err := read.validate(); err != nil {
		return err
	}
	*o = read
	return nil
}

func (o Odds) validate() error {
	if o.Win < 0 || o.Win > MaxOdds || o.Stake < 1 || o.Stake > MaxOdds {
		return lang.Errorf("odds of %d to %d are out of range: the win is 0 to %d, and the stake 1 to %[3]d", o.Win, o.Stake, MaxOdds)
	}
	return nil
}

// pay returns the winnings on a stake, rounded down. Where they would pass
// table.MaxChips it returns some amount that does, but without overflow.
func (o Odds) pay(stake table.Chips) table.Chips {
	win, per := table.Chips(o.Win), table.Chips(o.Stake)
	if win > 0 && stake/per > table.MaxChips/win {
		return table.MaxChips + 1
	}
	return stake/per*win + stake%per*win/per
}

func (o Odds) rat() *big.Rat { return big.NewRat(o.Win, o.Stake) }
