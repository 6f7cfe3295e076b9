package ultimate

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/ultimate/internal/suits"
)

// Spot is what a player who has not yet made a Play bet knows.
type Spot struct {
	Hole card.List
	// Board is no card, the flop, or all five cards with the flop first.
	Board card.List
	// Progressive is set if the player has one that a fold would forfeit.
	Progressive *ProgressiveBet
	// Dead is up to 14 cards seen in other players' hands or among the burnt
	// ones, which can come neither to the board nor to the bank.
	Dead card.List
}

// maxDead is six other hands and the two burnt cards.
const maxDead = (MaxSeats-1)*holeCards + 2

// ProgressiveBet is what it takes to value a Progressive prize in antes.
type ProgressiveBet struct {
	Table ProgressiveTable
	Meter table.Chips
	Ante  table.Chips
}

func (s Spot) validate() error {
	if len(s.Hole) != holeCards {
		return lang.Errorf("a hole is 2 cards, not %d", len(s.Hole))
	}
	if n := len(s.Board); n != 0 && n != flopCards && n != boardCards {
		return lang.Errorf("a board is 0, 3 or 5 cards, not %d: the turn and river come together (U2)", n)
	}
	if len(s.Dead) > maxDead {
		return lang.Errorf("at most %d cards can be dead, not %d", maxDead, len(s.Dead))
	}
	cards := append(append(append(make(card.List, 0, holeCards+boardCards+maxDead), s.Hole...), s.Board...), s.Dead...)
	if slices.Contains(cards, card.Unknown) {
		return lang.Errorf("advice needs every card of the hole and the board to be known, and every dead one")
	}
	if err := cards.Validate(); err != nil || s.Progressive == nil {
		return err
	}
	return cmp.Or(
		s.Progressive.Table.validate(),
		checkAmount("the meter", s.Progressive.Meter, 0),
		checkAmount("the ante", s.Progressive.Ante, 1),
	)
}

// antes returns the prize for a hole and a flop, or nil if there is none.
func (p *ProgressiveBet) antes(five card.Set) *big.Rat {
	if p == nil {
		return nil
	}
	prize := p.Table.prize(lineOf(five), p.Meter)
	if prize == 0 {
		return nil
	}
	return big.NewRat(int64(prize), int64(p.Ante))
}

// payingFlops returns the flops that win a prize with hole, in classes that
// play alike, and the number of all flops.
func (p *ProgressiveBet) payingFlops(deck, hole card.Set) (paying []suits.Class, flops int64) {
	if p == nil {
		return nil, 0
	}
	symmetries := slices.DeleteFunc(suits.Renamings(), func(r suits.Renaming) bool { return r.Apply(hole) != hole })
	sizes := map[card.Set]int64{}
	for _, flop := range allFlops(deck &^ hole) {
		flops++
		if p.antes(hole|flop) == nil {
			continue
		}
		least := flop
		for _, r := range symmetries {
			least = min(least, r.Apply(flop))
		}
		sizes[least]++
	}
	for flop, size := range sizes {
		paying = append(paying, suits.Class{Cards: flop, Size: size})
	}
	return paying, flops
}
