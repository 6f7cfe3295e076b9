package ultimate

import (
	"context"
	"math/big"
	"math/bits"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/ultimate/internal/suits"
)

// StrategyCard is the best play under one Blind table, short enough to carry.
// The chart is exact. On the flop and the river, the first line that fits applies.
type StrategyCard struct {
	Chart       [13][13]StartingHand // as in [Analysis]
	Flop, River []CardLine
}

// CardLine is a kind of holding, and the action that is most often best with it.
type CardLine struct {
	Holding lang.Text
	Action  Action
	// Right is the share of such spots in which Action is best, among those
	// that the best play reaches.
	Right *big.Rat
}

// Card returns the strategy card for the solver's table.
func (s *Solver) Card(ctx context.Context) (*StrategyCard, error) {
	if err := s.ready(ctx); err != nil {
		return nil, err
	}
	strategy, report, err := s.solved(ctx, func(sp *space) int { return len(sp.families) })
	if err != nil {
		return nil, err
	}
	river, err := strategy.riverLines(ctx, report)
	if err != nil {
		return nil, err
	}
	return &StrategyCard{strategy.chart(), strategy.flopLines(), river}, nil
}

// votes counts spots by whether a bet is best in them.
type votes struct{ bet, other int64 }

func (v *votes) add(bet bool, spots int64) {
	if bet {
		v.bet += spots
	} else {
		v.other += spots
	}
}

func (v votes) plus(w votes) votes { return votes{v.bet + w.bet, v.other + w.other} }

// appendLine adds the line that the votes choose, unless no spot has that holding.
func (v votes) appendLine(lines []CardLine, holding lang.Text, bet, other Action) []CardLine {
	switch all := v.bet + v.other; {
	case all == 0:
		return lines
	case v.bet >= v.other:
		return append(lines, CardLine{holding, bet, big.NewRat(v.bet, all)})
	default:
		return append(lines, CardLine{holding, other, big.NewRat(v.other, all)})
	}
}

// fiveCards is a hole and a flop, as the card's lines see them.
type fiveCards struct {
	hand, flop eval.Category
	low, high  card.Rank // of the hole
	flopLow    card.Rank
	flushDraw  bool      // four cards of a suit
	flushHigh  card.Rank // the hole's best of that suit
	fillers    int       // ranks that would make a straight
}

func newFiveCards(hole, flop card.Set) fiveCards {
	f := fiveCards{hand: eval.High(hole | flop).Category(), flop: eval.High(flop).Category()}
	own, board := suits.AnyRanks(hole), suits.AnyRanks(flop)
	f.low, f.high, f.flopLow = card.Rank(bits.TrailingZeros16(own)), card.Rank(bits.Len16(own)-1), card.Rank(bits.TrailingZeros16(board))
	for suit := range card.Spades + 1 {
		if bits.OnesCount16(suits.Ranks(hole|flop, suit)) == 4 {
			f.flushDraw, f.flushHigh = true, card.Rank(bits.Len16(suits.Ranks(hole, suit))-1)
		}
	}
	for rank := range rankCount {
		run := own | board | 1<<rank
		run = run<<1 | run>>card.Ace // the ace plays low too
		if run&(run>>1)&(run>>2)&(run>>3)&(run>>4) != 0 {
			f.fillers++
		}
	}
	return f
}

var flopHoldings = [...]struct {
	name lang.Phrase
	fits func(fiveCards) bool
}{
	{"two pair or better, with a hole card", func(f fiveCards) bool { return f.hand > f.flop && f.hand >= eval.TwoPair }},
	{"a pocket pair below the flop", func(f fiveCards) bool { return f.low == f.high && f.high < f.flopLow }},
	{"any other pair, with a hole card", func(f fiveCards) bool { return f.hand > f.flop }},
	{"four to a flush, with a ten or better of it in the hole", func(f fiveCards) bool { return f.flushDraw && f.flushHigh >= card.Ten }},
	{"four to a flush and four to a straight", func(f fiveCards) bool { return f.flushDraw && f.fillers > 0 }},
	{"any other four to a flush", func(f fiveCards) bool { return f.flushDraw }},
	{"a straight draw that two ranks fill, with both hole cards eight or better", func(f fiveCards) bool { return f.fillers > 1 && f.low >= card.Eight }},
	{"anything else", func(fiveCards) bool { return true }},
}

func (s *strategy) flopLines() (lines []CardLine) {
	var byHolding [len(flopHoldings)]votes
	for _, flop := range s.flops {
		views := viewsOf(nil, flop.Cards)
		for _, h := range s.holes {
			if h.cards&flop.Cards != 0 || s.opening[h.start] != Check {
				continue
			}
			five, holding := newFiveCards(h.cards, flop.Cards), 0
			for !flopHoldings[holding].fits(five) {
				holding++
			}
			byHolding[holding].add(s.flopGain(views, &h) >= 0, flop.Size)
		}
	}
	for i, v := range byHolding {
		lines = v.appendLine(lines, lang.Format("%s", flopHoldings[i].name), Bet2x, Check)
	}
	return lines
}

// riverState is one core's count of the river's decisions.
type riverState struct {
	family
	improved votes                    // the hole lifts the board to a better category
	byOuts   [card.DeckSize + 1]votes // it does not, and so many cards beat it alone
}

func (s *strategy) riverLines(ctx context.Context, report func(int)) ([]CardLine, error) {
	states, err := share(ctx, s.families, report, func(w *riverState, boards suits.Class) {
		for r := range w.rankings(s.space, boards, s.flopBets) {
			w.add(s, r)
		}
	})
	if err != nil {
		return nil, err
	}
	var improved, few, many votes
	var byOuts [card.DeckSize + 1]votes
	for _, w := range states {
		improved = improved.plus(w.improved)
		for outs, v := range w.byOuts {
			byOuts[outs] = byOuts[outs].plus(v)
		}
	}
	// The limit is the one that is right most often.
	var limit int
	var lead, bestLead int64
	for outs, v := range byOuts {
		if lead += v.bet - v.other; lead > bestLead {
			limit, bestLead = outs, lead
		}
	}
	for outs, v := range byOuts {
		if outs <= limit {
			few = few.plus(v)
		} else {
			many = many.plus(v)
		}
	}
	lines := improved.appendLine(nil, lang.Format("a better kind of hand than the board alone"), Bet1x, Fold)
	lines = few.appendLine(lines, lang.Format("at most %d unseen cards would beat you, each alone with the board", limit), Bet1x, Fold)
	return many.appendLine(lines, lang.Format("anything else"), Bet1x, Fold), nil
}

func (w *riverState) add(s *strategy, r *ranking) {
	board := r.boards.Cards
	singles := make([]eval.HighRank, 0, card.DeckSize)
	for rest := s.deck &^ board; rest != 0; rest &= rest - 1 {
		singles = append(singles, eval.High(board|rest&-rest))
	}
	onBoard := eval.High(board).Category()
	for i, hand := range r.Ranks() {
		late := s.checksTwice(&r.groups[i])
		if late == 0 {
			continue
		}
		tally := &w.improved
		if hand.Category() == onBoard {
			outs := 0 // never the player's own cards, which alone make no more than both do
			for _, single := range singles {
				if single > hand {
					outs++
				}
			}
			tally = &w.byOuts[outs]
		}
		tally.add(s.payoffs.foldGain(r.groups[i].grade, &r.Counts[i]) == 0, late)
	}
}
