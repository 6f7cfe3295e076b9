package equity

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/croupier/croupier/card"
)

// allHands is the number of two-card hands.
const allHands = 1326

// Range is the two-card hands that a Hold'em player may hold, all equally likely
// unless [ParseRange] gave them weights. It is immutable. The zero Range is
// empty, and [Holdem] refuses it.
type Range struct {
	hands   []card.Set // sorted
	weights []uint16   // of each hand, out of fullWeight; nil if all are full
}

const fullWeight = 10_000

// NewRange returns the range of exactly these hands, each of two cards.
func NewRange(hands ...card.Set) (Range, error) {
	for _, hand := range hands {
		if hand.Len() != holeCards || hand&^card.All != 0 {
			return Range{}, errorf("a hand in a range has exactly two cards, unlike %q (%#x)", hand, uint64(hand))
		}
	}
	return rangeOf(slices.Clone(hands)), nil
}

// AnyHand returns the range of an unknown opponent: all 1,326 hands.
func AnyHand() Range { return rangeOf(completions(0)) }

func rangeOf(hands []card.Set) Range {
	slices.Sort(hands)
	return Range{hands: slices.Compact(hands)}
}

// weightedRange returns the range of the hands whose weight is not 0.
func weightedRange(weights map[card.Set]uint16) Range {
	maps.DeleteFunc(weights, func(_ card.Set, weight uint16) bool { return weight == 0 })
	r := rangeOf(slices.Collect(maps.Keys(weights)))
	for _, hand := range r.hands {
		r.weights = append(r.weights, weights[hand])
	}
	if !slices.ContainsFunc(r.weights, func(weight uint16) bool { return weight != fullWeight }) {
		r.weights = nil
	}
	return r
}

// within returns the hands that pool can supply. Only the ratios of their
// weights matter from here on, so it puts those in lowest terms.
func (r Range) within(pool card.Set) (part Range) {
	var divisor uint16
	part.hands = make([]card.Set, 0, len(r.hands))
	for i, hand := range r.hands {
		if hand&^pool != 0 {
			continue
		}
		part.hands = append(part.hands, hand)
		if r.weights != nil {
			part.weights = append(part.weights, r.weights[i])
			for rest := r.weights[i]; rest != 0; {
				divisor, rest = rest, divisor%rest
			}
		}
	}
	for i := range part.weights {
		part.weights[i] /= divisor
	}
	if part.totalWeight() == uint64(part.Len()) {
		part.weights = nil
	}
	return part
}

// completions returns the hands that hold the known cards.
func completions(known card.Set) []card.Set {
	hands := subsetsOf(card.All&^known, holeCards-known.Len())
	for i := range hands {
		hands[i] |= known
	}
	return hands
}

// Len returns the number of hands in r.
func (r Range) Len() int { return len(r.hands) }

// Hands returns a copy of the hands in r.
func (r Range) Hands() []card.Set { return slices.Clone(r.hands) }

// Weight returns how much of the time r holds the hand, from 0 to 1.
func (r Range) Weight(hand card.Set) float64 {
	if r.weights == nil {
		return float64(r.weightOf(hand))
	}
	return float64(r.weightOf(hand)) / fullWeight
}

// weight returns the weight of r.hands[i], relative to the others.
func (r Range) weight(i int) uint64 {
	if r.weights == nil {
		return 1
	}
	return uint64(r.weights[i])
}

func (r Range) weightOf(hand card.Set) uint64 {
	if i, found := slices.BinarySearch(r.hands, hand); found {
		return r.weight(i)
	}
	return 0
}

func (r Range) totalWeight() (total uint64) {
	for i := range r.hands {
		total += r.weight(i)
	}
	return total
}

// certain returns the cards that are in every hand of r.
func (r Range) certain() card.Set {
	cards := card.All
	for _, hand := range r.hands {
		cards &= hand
	}
	return cards
}

// String writes r as [ParseRange] reads it, such as "AA,AKs,KK,QsJs".
func (r Range) String() string {
	if r.Len() == allHands && r.weights == nil {
		return anyHandWord
	}
	var terms []string
	for high := card.Ace; high <= card.Ace; high-- {
		for low := high; low <= high; low-- {
			terms = append(terms, r.terms(class{high, low, either})...)
		}
	}
	return strings.Join(terms, ",")
}

// terms spells the part of r that is in c, as briefly as it can.
func (r Range) terms(c class) (terms []string) {
	all := c.hands()
	switch first := r.Weight(all[0]); {
	case !slices.ContainsFunc(all, func(hand card.Set) bool { return r.Weight(hand) != first }):
		return appendTerm(nil, c.String(), first)
	case c.suits == either && c.high != c.low:
		return append(r.terms(class{c.high, c.low, suited}), r.terms(class{c.high, c.low, offsuit})...)
	}
	for _, hand := range all {
		terms = appendTerm(terms, strings.ReplaceAll(hand.String(), " ", ""), r.Weight(hand))
	}
	return terms
}

func appendTerm(terms []string, hands string, weight float64) []string {
	switch weight {
	case 0:
		return terms
	case 1:
		return append(terms, hands)
	}
	return append(terms, hands+":"+strconv.FormatFloat(weight, 'f', -1, 64))
}

// MarshalText writes the range as [Range.String] does.
func (r Range) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads the range as [ParseRange] does.
func (r *Range) UnmarshalText(text []byte) error {
	parsed, err := ParseRange(string(text))
	if err == nil {
		*r = parsed
	}
	return err
}

// A class is the hands of two ranks, such as AKs.
type class struct {
	high, low card.Rank
	suits     suitedness
}

// suitedness is the letter that follows a class's ranks.
type suitedness string

const (
	either  suitedness = ""
	suited  suitedness = "s"
	offsuit suitedness = "o"
)

func (c class) String() string { return c.high.String() + c.low.String() + string(c.suits) }

func (c class) hands() (hands []card.Set) {
	for a := range (deuces << c.high).Cards() {
		for b := range (deuces << c.low).Cards() {
			if c.high == c.low && a <= b {
				continue
			}
			if c.suits == either || (c.suits == suited) == (a.Suit() == b.Suit()) {
				hands = append(hands, card.SetOf(a, b))
			}
		}
	}
	return hands
}
