package rules

import (
	"errors"
	"slices"

	"github.com/croupier/croupier/table"
)

// Push is chips put out in silence, with those that were out before.
type Push struct {
	Added     []table.Chips // at least one
	Left      []table.Chips // see [table.Gesture]
	Withdrawn []table.Chips
	Gathered  bool
	Last      bool // the player has no others
}

// total is the value of everything now in front of the player.
func (p Push) total(b Betting) table.Chips {
	if len(p.Left)+len(p.Withdrawn) == 0 {
		return b.Wager + sum(p.Added)
	}
	return sum(p.Left) + sum(p.Added)
}

// ChipsRule says what silent chips mean.
type ChipsRule interface {
	Rule
	// Count weighs the chips against the betting.
	Count(p Push, b Betting) Intent
}

// Count asks the house's [ChipsRule].
func (h House) Count(p Push, b Betting) (Intent, error) {
	if len(p.Added) == 0 {
		return Intent{}, errors.New("there are no chips to count")
	}
	return h.askIntent(TopicChips, func(r *hooks) Intent { return r.chips.Count(p, b) })
}

// CountedChips makes one chip a call, and takes several at their value (P9, P10).
type CountedChips struct{}

// Name implements [Rule].
func (CountedChips) Name() string { return "counted-chips" }

// Articles implements [Rule].
func (CountedChips) Articles() []Article { return articles("P9", "P10", "TDA46") }

// Count implements [ChipsRule].
func (CountedChips) Count(p Push, b Betting) Intent {
	meant := intent(AimAmount, p.total(b), "P10")
	if len(p.Added) == 1 && !priorChipsCount(p, b) {
		meant = oneChip(p, b, "P9")
	}
	if len(p.Withdrawn) > 0 || priorChipsCount(p, b) {
		meant.Articles = append(meant.Articles, "TDA46")
	}
	return meant
}

// EveryChipNeeded makes one chip a call, and several a call too if the call
// needs them all (TDA44, TDA45, TDA46).
type EveryChipNeeded struct{}

// Name implements [Rule].
func (EveryChipNeeded) Name() string { return "every-chip-needed" }

// Articles implements [Rule].
func (EveryChipNeeded) Articles() []Article { return articles("TDA45", "TDA44", "TDA46") }

// Count implements [ChipsRule].
func (EveryChipNeeded) Count(p Push, b Betting) Intent {
	weighed := p.Added
	if priorChipsCount(p, b) {
		weighed = slices.Concat(p.Added, p.Left)
	}
	total := p.total(b)
	meant := intent(AimAmount, total, "TDA45")
	switch {
	case len(weighed) == 1:
		meant = oneChip(p, b, "TDA44")
	case total > b.ToMatch && total-slices.Min(weighed) < b.ToMatch:
		meant.Aim = AimCall
	}
	if b.Wager > 0 {
		meant.Articles = append(meant.Articles, "TDA46")
	}
	return meant
}

func oneChip(p Push, b Betting, article table.Article) Intent {
	if total := p.total(b); b.ToMatch == 0 || total < b.ToMatch {
		return intent(AimAmount, total, article)
	}
	return intent(AimCall, 0, article)
}

// priorChipsCount reports whether the chips left out are weighed with the new
// ones: they were handled, or they already cover a raise (TDA46).
func priorChipsCount(p Push, b Betting) bool {
	covers := b.Wager < b.ToMatch && sum(p.Left)+sum(p.Withdrawn) >= b.ToMatch
	return len(p.Left) > 0 && (len(p.Withdrawn) > 0 || p.Gathered || covers)
}

func sum(chips []table.Chips) table.Chips {
	var total table.Chips
	for _, chip := range chips {
		total += chip
	}
	return total
}

// SwappedChipCounts is [EveryChipNeeded], but one chip counts for its value if it takes
// the place of chips that covered the call (TDA46).
type SwappedChipCounts struct{ EveryChipNeeded }

// Name implements [Rule].
func (SwappedChipCounts) Name() string { return "swapped-chip-counts" }

// Count implements [ChipsRule].
func (r SwappedChipCounts) Count(p Push, b Betting) Intent {
	if len(p.Added) == 1 && len(p.Left) == 0 && b.Wager < b.ToMatch && sum(p.Withdrawn) >= b.ToMatch {
		return intent(AimAmount, p.total(b), "TDA46", "TDA45")
	}
	return r.EveryChipNeeded.Count(p, b)
}

// LastChipsWeighed is [SwappedChipCounts], but a player's last chips are a call like any
// others if they are short of half a raise (WSOP92, WSOP95).
type LastChipsWeighed struct{ SwappedChipCounts }

// Name implements [Rule].
func (LastChipsWeighed) Name() string { return "last-chips-weighed" }

// Articles implements [Rule].
func (r LastChipsWeighed) Articles() []Article {
	return append(r.SwappedChipCounts.Articles(), articles("WSOP95")...)
}

// Count implements [ChipsRule].
func (r LastChipsWeighed) Count(p Push, b Betting) Intent {
	meant := r.SwappedChipCounts.Count(p, b)
	overCall := meant.Aim == AimAmount && b.ToMatch > 0 && meant.To > b.ToMatch
	if p.Last && overCall && !(HalfRaise{}).Completes(meant.To, b) {
		return intent(AimCall, 0, append([]table.Article{"WSOP95"}, meant.Articles...)...)
	}
	return meant
}
