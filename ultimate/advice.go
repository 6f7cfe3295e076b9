package ultimate

import (
	"math"
	"math/big"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/ultimate/internal/showdown"
	"github.com/croupier/croupier/ultimate/internal/suits"
)

// Advice is the value of every choice in one spot.
type Advice struct {
	// Choices run from the largest bet down to the check or the fold.
	Choices []Choice `json:"choices"`
	// Best has the greatest value. A tie goes to the bet, and between two
	// bets to the larger.
	Best Action `json:"best"`
}

// Choice is an action and its value: the player's mean net in antes on the
// Ante, Blind and Play, with the best play afterwards. Where the [Spot] has a
// Progressive, the value includes the prize that the player stands to collect.
type Choice struct {
	Action Action   `json:"action"`
	Value  *big.Rat `json:"value"`
}

func newAdvice(choices ...Choice) Advice {
	best := choices[0]
	for _, c := range choices[1:] {
		if c.Value.Cmp(best.Value) > 0 {
			best = c
		}
	}
	return Advice{choices, best.Action}
}

// Value returns the value of the best choice, or nil for the zero Advice.
func (a Advice) Value() *big.Rat {
	for _, c := range a.Choices {
		if c.Action == a.Best {
			return c.Value
		}
	}
	return nil
}

// adviseRiver values the last decision. The prize, in antes, may be nil.
func (p *payoffs) adviseRiver(deck, hole, board card.Set, prize *big.Rat) Advice {
	var field showdown.Field
	hand, c := countShowdowns(&field, deck, hole, board)
	bet := p.mean(p.bet(1, hand, c), c.Total())
	if prize != nil {
		bet.Add(bet, prize)
	}
	return newAdvice(Choice{Bet1x, bet}, Choice{Fold, big.NewRat(-foldAntes, 1)})
}

func countShowdowns(field *showdown.Field, deck, hole, board card.Set) (grade, showdown.Counts) {
	hand := eval.High(hole | board)
	field.Deal(board, deck&^(hole|board))
	return gradeOf(hand), field.Against(hand)
}

// adviseFlop values the second decision. The prize, in antes, may be nil.
func (p *payoffs) adviseFlop(deck, hole, flop card.Set, prize *big.Rat) Advice {
	var field showdown.Field
	count := func(board card.Set) (grade, showdown.Counts) { return countShowdowns(&field, deck, hole, board) }
	advice, _ := p.valueFlop(runouts(deck&^(hole|flop), flop), count, prize)
	return advice
}

// valueFlop values a flop from its boards, and also returns what one more ante on the Play would add.
func (p *payoffs) valueFlop(boards []suits.Class, count func(card.Set) (grade, showdown.Counts), prize *big.Rat) (Advice, *big.Rat) {
	var bet, check, showdowns, reached int64 // reached counts the showdowns that follow a check
	var cushion, lead int64
	for i, runout := range boards {
		hand, c := count(runout.Cards)
		lead += runout.Size * (c.Wins - c.Losses)
		if i == 0 {
			cushion = p.cushion(prize, c.Total())
		}
		showdowns += runout.Size * c.Total()
		bet += runout.Size * p.bet(2, hand, c)
		if p.foldGain(hand, &c) > cushion {
			check += runout.Size * p.fold(c)
		} else {
			check += runout.Size * p.bet(1, hand, c)
			reached += runout.Size * c.Total()
		}
	}
	betValue, checkValue := p.mean(bet, showdowns), p.mean(check, showdowns)
	if prize != nil {
		betValue.Add(betValue, prize)
		kept := big.NewRat(reached, showdowns)
		checkValue.Add(checkValue, kept.Mul(kept, prize))
	}
	return newAdvice(Choice{Bet2x, betValue}, Choice{Check, checkValue}), big.NewRat(lead, showdowns)
}

// cushion returns the most that a fold could gain over some showdowns and
// still not be worth the prize that it forfeits.
func (p *payoffs) cushion(prize *big.Rat, showdowns int64) int64 {
	if prize == nil {
		return 0
	}
	units := big.NewInt(p.perAnte * showdowns)
	if units.Quo(units.Mul(units, prize.Num()), prize.Denom()); !units.IsInt64() {
		return math.MaxInt64
	}
	return units.Int64()
}

// runouts returns the boards that can follow a flop, in classes that play
// alike: a card's suit matters only where that suit can make a flush.
func runouts(unseen, flop card.Set) []suits.Class {
	cards := unseen.List()
	var classes []suits.Class
	// A key is the two ranks, the flush suit, and which of the two are of it.
	var classOf [rankCount][rankCount][showdown.NoFlush + 1][4]uint16
	for i, river := range cards {
		for _, turn := range cards[:i] {
			board := flop | turn.Set() | river.Set()
			flush, suited := showdown.FlushSuit(board), 0
			for n, c := range [...]card.Card{turn, river} {
				if c.Suit() == flush {
					suited |= 1 << n
				}
			}
			class := &classOf[turn.Rank()][river.Rank()][flush][suited]
			if *class == 0 {
				classes = append(classes, suits.Class{Cards: board})
				*class = uint16(len(classes))
			}
			classes[*class-1].Size++
		}
	}
	return classes
}
