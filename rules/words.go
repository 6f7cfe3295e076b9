package rules

import "github.com/croupier/croupier/table"

// Declaration is words that count, with what came after them.
type Declaration struct {
	Says      table.Speech
	Chips     []table.Chips // put out with or after the words
	Left      []table.Chips // see [table.Gesture]
	Withdrawn []table.Chips
	Limit     table.Limit
	Pot       table.Chips // everything put in so far
	PotRaise  table.Chips // the total that a pot-sized raise comes to
}

// total is the value of everything now in front of the player.
func (d Declaration) total(b Betting) table.Chips {
	return Push{Added: d.Chips, Left: d.Left, Withdrawn: d.Withdrawn}.total(b)
}

// WordsRule says what a player's words bind them to.
type WordsRule interface {
	Rule
	// Hear is never asked about silence.
	Hear(d Declaration, b Betting) Intent
}

// Hear asks the house's [WordsRule].
func (h House) Hear(d Declaration, b Betting) (Intent, error) {
	if err := table.Says(d.Says.Word, d.Says.Amount).Validate(1); err != nil {
		return Intent{}, err
	}
	return h.askIntent(TopicWords, func(r *hooks) Intent { return r.words.Hear(d, b) })
}

// WordsOutrankChips binds a player to their words, and judges a spoken amount
// like that many chips, so that "raise to 120" may be only a call (P6, P8).
type WordsOutrankChips struct{}

// Name implements [Rule].
func (WordsOutrankChips) Name() string { return "words-outrank-chips" }

// Articles implements [Rule].
func (WordsOutrankChips) Articles() []Article {
	return articles("P8", "P6", "TDA54", "TDA55", "TDA57")
}

// Hear implements [WordsRule].
func (WordsOutrankChips) Hear(d Declaration, b Betting) Intent {
	if d.Says.Word == table.WordFold {
		return intent(AimFold, 0, "P6")
	}
	meant := hear(d, b, AimAmount)
	meant.Articles = append(meant.Articles, "P8")
	return meant
}

// DeclarationsBind binds a player to their words, so that "raise" is at least the
// smallest raise whatever amount follows (TDA40, TDA43, TDA55).
type DeclarationsBind struct{}

// Name implements [Rule].
func (DeclarationsBind) Name() string { return "declarations-bind" }

// Articles implements [Rule].
func (DeclarationsBind) Articles() []Article {
	return articles("TDA40", "TDA43", "TDA44", "TDA51", "TDA54", "TDA55", "TDA57", "TDA58")
}

// Hear implements [WordsRule].
func (DeclarationsBind) Hear(d Declaration, b Betting) Intent {
	meant := hear(d, b, AimRaise)
	switch {
	case d.Says.Word == table.WordFold:
		return intent(AimFold, 0, "TDA58")
	case d.Says.Word == table.WordCall && b.Wager < b.ToMatch:
		meant.Articles = append(meant.Articles, "TDA40", "TDA51")
	case d.Says.Word == table.WordRaise && d.Says.Amount == 0 && len(d.Chips) == 1:
		meant.Articles = append(meant.Articles, "TDA44", "TDA40", "TDA43")
	case d.Says.Word == table.WordRaise:
		meant.Articles = append(meant.Articles, "TDA40", "TDA43")
	default:
		meant.Articles = append(meant.Articles, "TDA40")
	}
	return meant
}

// hear covers what the houses agree on. namedRaise is the aim of "raise" with an amount.
func hear(d Declaration, b Betting, namedRaise Aim) Intent {
	facing := b.Wager < b.ToMatch
	switch word := d.Says.Word; {
	case word == table.WordAllIn:
		return intent(AimAllIn, 0)
	case word == table.WordCheck && facing:
		return intent(AimCheck, 0, "TDA55")
	case word == table.WordCall && !facing:
		return intent(AimCall, 0, "TDA55")
	case word == table.WordCheck, word == table.WordCall:
		return intent(AimCall, 0)
	case word == table.WordPot && d.Limit == table.PotLimit:
		return intent(AimRaise, d.PotRaise)
	case word == table.WordPot && len(d.Chips) == 0:
		return intent(AimAnyRaise, 0, "TDA54")
	case word == table.WordPot:
		return intent(AimRaise, d.total(b), "TDA54")
	case d.Says.Amount == 0 && len(d.Chips) == 0:
		return intent(AimAnyRaise, 0)
	case d.Says.Amount == 0:
		return intent(AimRaise, d.total(b))
	}
	meant := intent(AimAmount, d.Says.Amount)
	if d.Says.Word == table.WordRaise {
		meant.Aim = namedRaise
	}
	if d.Says.Shorthand {
		meant.To, meant.Articles = expandShorthand(meant.To, max(b.MinBet, b.ToMatch), d.Pot), []table.Article{"TDA57"}
	}
	return meant
}

// expandShorthand multiplies n by ten for as long as it is below least, or ten times more fits in the pot.
func expandShorthand(n, least, pot table.Chips) table.Chips {
	for n < least || 10*n <= pot {
		n *= 10
	}
	return n
}
