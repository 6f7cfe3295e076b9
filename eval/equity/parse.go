package equity

import (
	"errors"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/croupier/croupier/card"
)

const (
	anyHandWord = "random"
	// maxRangeText is room for every hand, spelt out with suit symbols.
	maxRangeText = 32 << 10
)

// ParseRange reads a list of terms, in either letter case, separated by commas,
// semicolons or spaces:
//
//	AhKh      one hand, spelt as for [card.ParseList]
//	Ah??      any hand with that card
//	random    any hand; also "any" and "????"
//	QQ        a pair
//	AKs AKo   two ranks, suited or offsuit; AK is both
//	QQ+       that pair and all higher
//	ATs+      the lower card and all higher: ATs, AJs, AQs, AKs
//	JJ-88     the pairs from one to the other
//	A5s-A2s   the lower cards from one to the other
//	T9s-65s   the hands with that gap from one to the other
//	15%       the hands that do best against a random one, about that many of all; also "top 15%"
//	AKs:0.5   any term with a weight from 0 to 1, kept to four decimals; also AKs:50%
//
// Ranks may be French (V, D, R). A hand named twice counts once, with its last
// weight, so "AA,AsAh:0" is five hands. It refuses more than 32,768 bytes.
func ParseRange(text string) (Range, error) {
	if len(text) > maxRangeText {
		return Range{}, errorf("a range is at most %d bytes long, not %d", maxRangeText, len(text))
	}
	if decimalComma.MatchString(text) {
		return Range{}, errorf("a comma separates hands: write a weight with a decimal point, as in AKs:0.5")
	}
	if commaInPercentage.MatchString(text) {
		return Range{}, errorf("a comma separates hands: write a percentage with a decimal point, as in 12.5%%, or put a space after the comma")
	}
	weights := map[card.Set]uint16{}
	done := map[string]bool{} // so that a long list of one wide term stays quick
	for _, term := range slices.Backward(splitTerms(text)) {
		name, weight, err := cutWeight(term)
		var named []card.Set
		if err == nil && !done[name] {
			named, err = parseTerm(name)
		}
		if err != nil {
			return Range{}, errorf("cannot read %.24q as a range: %v", term, err)
		}
		for _, hand := range named {
			if _, later := weights[hand]; !later {
				weights[hand] = weight
			}
		}
		done[name] = true
	}
	r := weightedRange(weights)
	if r.Len() == 0 {
		return Range{}, errorf("the range is empty: write a hand such as AhKh, a list such as QQ+,AKs, or random")
	}
	return r, nil
}

// decimalComma matches the likes of "AKs:0,75", which would otherwise be read as
// no AKs and every 75.
var decimalComma = regexp.MustCompile(`:0,\d+\b`)

// commaInPercentage matches the likes of "33,3%", which would otherwise be read as
// a pair of threes and the best 3% of hands.
var commaInPercentage = regexp.MustCompile(`(?:^|[^\w.-])\d\d?,\d+\s*%`)

func cutWeight(term string) (name string, weight uint16, err error) {
	name, text, found := strings.Cut(term, ":")
	if !found {
		return name, fullWeight, nil
	}
	part, ok := parseFraction(text)
	if weight = uint16(math.Round(part * fullWeight)); !ok {
		return "", 0, errorf("a weight is from 0 to 1, as in AKs:0.5 or AKs:50%%")
	}
	if part > 0 {
		weight = max(weight, 1)
	}
	return name, weight, nil
}

// parseFraction reads a number from 0 to 1, or a percentage.
func parseFraction(text string) (part float64, ok bool) {
	digits, percent := strings.CutSuffix(text, "%")
	part, err := strconv.ParseFloat(digits, 64)
	if percent {
		part /= 100
	}
	return part, err == nil && part >= 0 && part <= 1
}

// Word processors turn hyphens into dashes, phones put a variation selector
// after a suit symbol, and editors a byte order mark before the text.
var tidy = strings.NewReplacer("–", "-", "—", "-", "\ufe0e", "", "\ufe0f", "", "\ufeff", "")

// splitTerms splits text at its separators, except those inside a term, as in
// "Ah Kh" and "JJ - 88".
func splitTerms(text string) (terms []string) {
	isSeparator := func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' }
	for word := range strings.FieldsFuncSeq(tidy.Replace(text), isSeparator) {
		if last := len(terms) - 1; last >= 0 && continues(terms[last], word) {
			terms[last] += word
		} else {
			terms = append(terms, word)
		}
	}
	return terms
}

func continues(term, word string) bool {
	const longestTerm = len("1010o-1010o:")
	isCard := func(text string) bool {
		_, err := card.Parse(text)
		return err == nil
	}
	firstCard, _, _ := strings.Cut(word, ":")
	return len(term) <= longestTerm &&
		(strings.HasSuffix(term, "-") || strings.HasSuffix(term, ":") || word[0] == '-' || word[0] == ':' || word == "+" || word == "%" ||
			strings.EqualFold(term, "top") || isCard(term) && isCard(firstCard))
}

func parseTerm(term string) ([]card.Set, error) {
	if strings.EqualFold(term, anyHandWord) || strings.EqualFold(term, "any") {
		return completions(0), nil
	}
	cards, err := card.ParseList(term)
	var duplicate *card.DuplicateError
	switch {
	case errors.As(err, &duplicate):
		return nil, err
	case err == nil && len(cards) == holeCards:
		return completions(cards.Set()), nil
	case err == nil && !slices.Contains([]string{"AD", "RD", "DD", "dd"}, term): // French for AQ, KQ and QQ, not a diamond
		return nil, errorf("a hand has two cards, not %d (write ?? for an unknown one)", len(cards))
	case strings.HasSuffix(term, "%"):
		part, ok := parseFraction(strings.TrimPrefix(strings.ToLower(term), "top"))
		if !ok || part == 0 {
			return nil, errorf("a percentage of hands is one number, above 0%% and at most 100%%")
		}
		return topHands(part), nil
	}
	from, to, err := parseSpan(strings.ReplaceAll(strings.ToUpper(term), "10", "T"))
	if err != nil {
		return nil, err
	}
	hands := from.hands()
	for c := from; c.low < to.low; hands = append(hands, c.hands()...) {
		c.low++
		if from.high != to.high {
			c.high++
		}
	}
	return hands, nil
}

// parseSpan returns the lowest and highest class that a term names.
func parseSpan(term string) (from, to class, err error) {
	if base, ok := strings.CutSuffix(term, "+"); ok {
		from, err = parseClass(base)
		if from.high == from.low {
			return from, class{card.Ace, card.Ace, either}, err
		}
		return from, class{from.high, from.high - 1, from.suits}, err
	}
	first, second, isSpan := strings.Cut(term, "-")
	if from, err = parseClass(first); err != nil || !isSpan {
		return from, from, err
	}
	if to, err = parseClass(second); err != nil {
		return from, to, err
	}
	if from.low > to.low {
		from, to = to, from
	}
	sameGap := from.high-from.low == to.high-to.low
	sameTop := from.high == to.high && to.low != to.high
	if from.suits != to.suits || !sameGap && !sameTop {
		return from, to, errorf("the ends of a span must be alike, as in JJ-88, A5s-A2s or T9s-65s")
	}
	return from, to, nil
}

var errNoClass = errorf("want two cards, or two ranks (2-9, T, J, Q, K, A) and perhaps s or o, as in AhKh, QQ+ or AKs")

func parseClass(text string) (class, error) {
	if len(text) < 2 {
		return class{}, errNoClass
	}
	// Package card knows every spelling of a rank, but reads one only with a suit.
	first, firstErr := card.Parse(text[:1] + "c")
	second, secondErr := card.Parse(text[1:2] + "c")
	a, b := first.Rank(), second.Rank()
	c := class{max(a, b), min(a, b), suitedness(strings.ToLower(text[2:]))}
	switch {
	case firstErr != nil || secondErr != nil || c.suits != either && c.suits != suited && c.suits != offsuit:
		return class{}, errNoClass
	case a == b && c.suits != either:
		return class{}, errorf("a pair is written without s or o")
	}
	return c, nil
}
