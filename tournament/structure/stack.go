package structure

import (
	"cmp"
	"slices"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
)

// Pile is a number of chips of one value.
type Pile struct {
	Value table.Chips
	Count int
}

const (
	mostValues  = 12        // in a club's set
	tallestPile = 100       // in one stack
	handyPile   = 8         // enough of a small chip to make change with
	mostTries   = 1_000_000 // a real set takes a few hundred
)

// MakeStack returns the piles of one starting stack, from the smallest chip up,
// such that set holds enough for so many stacks. Of each value in turn it takes
// as near to eight chips as it can, and never more than 100.
func MakeStack(set []Pile, stack table.Chips, stacks int) ([]Pile, error) {
	set, err := sortSet(set)
	switch {
	case err != nil:
		return nil, err
	case stacks < 1 || stack < 1 || stack > table.MaxChips/table.Chips(stacks):
		return nil, lang.Errorf("%d stacks of %d cannot be played: want 1 to %d chips in all", stacks, stack, table.MaxChips)
	case worth(set) < stack*table.Chips(stacks):
		return nil, lang.Errorf("the club's chips are worth %d, and %d stacks of %d need %d", worth(set), stacks, stack, stack*table.Chips(stacks))
	}
	s := stackSearch{piles: set, failed: map[deadEnd]bool{}}
	for _, pile := range set {
		s.most = append(s.most, Pile{pile.Value, min(pile.Count/stacks, tallestPile)})
	}
	if !s.fill(0, stack) {
		return nil, lang.Errorf("the club's chips do not divide into %d like stacks of %d: choose another stack, or add chips", stacks, stack)
	}
	return slices.DeleteFunc(s.piles, func(p Pile) bool { return p.Count == 0 }), nil
}

// sortSet returns a checked copy of a club's chips, from the smallest value up.
func sortSet(set []Pile) ([]Pile, error) {
	if len(set) < 1 || len(set) > mostValues {
		return nil, lang.Errorf("a set of chips has 1 to %d values, not %d", mostValues, len(set))
	}
	set = slices.SortedFunc(slices.Values(set), func(a, b Pile) int { return cmp.Compare(a.Value, b.Value) })
	for i, pile := range set {
		switch {
		case pile.Value < 1 || pile.Count < 1 || pile.Value > table.MaxChips/table.Chips(pile.Count):
			return nil, lang.Errorf("%d chips of %d: want them to be worth 1 to %d", pile.Count, pile.Value, table.MaxChips)
		case i > 0 && pile.Value == set[i-1].Value:
			return nil, lang.Errorf("the chips of %d are given twice", pile.Value)
		}
	}
	return set, nil
}

func worth(piles []Pile) (total table.Chips) {
	for _, pile := range piles {
		total += pile.Value * table.Chips(pile.Count)
	}
	return total
}

// stackSearch tries counts for each value in turn, and backs up when the larger chips cannot make the rest.
type stackSearch struct {
	piles, most []Pile
	failed      map[deadEnd]bool
	tries       int
}

// deadEnd is an amount that the piles from an index on cannot make.
type deadEnd struct {
	index  int
	amount table.Chips
}

func (s *stackSearch) fill(i int, amount table.Chips) bool {
	if i == len(s.piles) {
		return amount == 0
	}
	if s.tries++; s.tries > mostTries || amount > worth(s.most[i:]) || s.failed[deadEnd{i, amount}] {
		return false
	}
	most := int(min(table.Chips(s.most[i].Count), amount/s.most[i].Value))
	for distance := range tallestPile {
		for _, count := range [...]int{handyPile + distance, handyPile - distance - 1} {
			if count >= 0 && count <= most && s.fill(i+1, amount-table.Chips(count)*s.most[i].Value) {
				s.piles[i].Count = count
				return true
			}
		}
	}
	s.failed[deadEnd{i, amount}] = true
	return false
}
