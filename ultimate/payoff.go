package ultimate

import (
	"math/big"

	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/ultimate/internal/showdown"
)

// foldAntes is what a fold costs: the Ante and the Blind.
const foldAntes = 2

// payoffs values showdowns in whole numbers, which add up exactly and fast.
// Its unit is the fraction of an ante that makes every Blind payment whole.
type payoffs struct {
	perAnte int64
	blind   [grades]int64
}

func newPayoffs(blind BlindTable) (payoffs, error) {
	rows := blind.rows()
	if err := validateRows(blindName, rows); err != nil {
		return payoffs{}, err
	}
	p := payoffs{perAnte: 1}
	for _, odds := range rows {
		p.perAnte *= big.NewRat(odds.Win*p.perAnte, odds.Stake).Denom().Int64()
		// The bound keeps every sum in this package within 63 bits.
		if p.perAnte > MaxOdds {
			return payoffs{}, lang.Errorf("the Blind table %v cannot be analysed: its odds have no common denominator up to %d", blind.String(), MaxOdds)
		}
	}
	for g := range grades {
		odds, _ := rows.odds(g)
		p.blind[g] = odds.Win * p.perAnte / odds.Stake
	}
	return p, nil
}

// bet returns the player's net over the counted showdowns, with a Play bet of so many antes.
func (p *payoffs) bet(antes int64, hand grade, c showdown.Counts) int64 {
	return p.perAnte*evenMoney(antes, c) + p.blind[hand]*c.Wins
}

// evenMoney returns the net in antes of all but the Blind's winnings.
func evenMoney(antes int64, c showdown.Counts) int64 {
	play := antes * (c.Wins - c.Losses)
	ante := (c.Wins - c.WinsUnqualified) - (c.Losses - c.LossesUnqualified)
	return play + ante - c.Losses
}

// fold returns the player's net for folding in place of the counted showdowns.
func (p *payoffs) fold(c showdown.Counts) int64 { return -foldAntes * p.perAnte * c.Total() }

// foldGain returns how much better it is to fold on the river than to bet.
// It is 0 where the bet is as good or better.
func (p *payoffs) foldGain(hand grade, c *showdown.Counts) int64 {
	// This is fold less bet, written out: the calls would copy c, in the solver's busiest loop.
	return max(0, p.perAnte*(c.Losses-4*c.Wins-foldAntes*c.Ties+c.WinsUnqualified-c.LossesUnqualified)-p.blind[hand]*c.Wins)
}

// gains returns the foldGain, and how much better it is to have bet on the flop than to have checked.
func (p *payoffs) gains(hand grade, c *showdown.Counts) (fold, flopBet int64) {
	fold = p.foldGain(hand, c)
	return fold, p.perAnte*(c.Wins-c.Losses) - fold
}

// mean turns a net over some showdowns into antes for each.
func (p *payoffs) mean(net, showdowns int64) *big.Rat { return big.NewRat(net, showdowns*p.perAnte) }
