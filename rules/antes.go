package rules

import (
	"github.com/croupier/croupier/table"
)

// AnteOrderRule says which a short stack pays first: the ante or the blind.
type AnteOrderRule interface {
	Rule
	// AnteFirst is asked about [table.PostAnte] and [table.PostBigBlindAnte].
	AnteFirst(ante table.PostKind) bool
}

// AnteFirst asks the house's [AnteOrderRule].
func (h House) AnteFirst(ante table.PostKind) (bool, error) {
	return ask(h, TopicAnteOrder, func(r *hooks) bool { return r.anteOrder.AnteFirst(ante) })
}

// BlindFirst takes an individual ante before the blind, and a big-blind ante after it (P2, TDA-RP11).
type BlindFirst struct{}

// Name implements [Rule].
func (BlindFirst) Name() string { return "blind-first" }

// Articles implements [Rule].
func (BlindFirst) Articles() []Article { return articles("P2", "TDA-RP11") }

// AnteFirst implements [AnteOrderRule].
func (BlindFirst) AnteFirst(ante table.PostKind) bool { return ante != table.PostBigBlindAnte }

// AnteFirst takes every ante before the blind.
type AnteFirst struct{}

// Name implements [Rule].
func (AnteFirst) Name() string { return "ante-first" }

// Articles implements [Rule].
func (AnteFirst) Articles() []Article { return articles("P2") }

// AnteFirst implements [AnteOrderRule].
func (AnteFirst) AnteFirst(table.PostKind) bool { return true }

// AntePotRule says how much of the others' antes a player short of their own can win.
type AntePotRule interface {
	Rule
	// AntesWhole reports whether individual antes go whole to the main pot.
	AntesWhole() bool
}

// AntesWhole asks the house's [AntePotRule].
func (h House) AntesWhole() (bool, error) {
	return ask(h, TopicAntePot, func(r *hooks) bool { return r.antePot.AntesWhole() })
}

// AntesCut counts individual antes in the totals at which pots are cut (C8).
type AntesCut struct{}

// Name implements [Rule].
func (AntesCut) Name() string { return "antes-cut" }

// Articles implements [Rule].
func (AntesCut) Articles() []Article { return articles("C8") }

// AntesWhole implements [AntePotRule].
func (AntesCut) AntesWhole() bool { return false }

// AntesWhole puts individual antes whole into the main pot, as most hand histories do (C8).
type AntesWhole struct{}

// Name implements [Rule].
func (AntesWhole) Name() string { return "antes-whole" }

// Articles implements [Rule].
func (AntesWhole) Articles() []Article { return articles("C8") }

// AntesWhole implements [AntePotRule].
func (AntesWhole) AntesWhole() bool { return true }

// PotLimitAntesRule says whether antes count in the pot-limit maximum before the flop.
type PotLimitAntesRule interface {
	Rule
	// CountsAntesPreflop reports whether they do. From the flop they always do.
	CountsAntesPreflop() bool
}

// CountsAntesPreflop asks the house's [PotLimitAntesRule].
func (h House) CountsAntesPreflop() (bool, error) {
	return ask(h, TopicPotLimitAntes, func(r *hooks) bool { return r.potLimitAntes.CountsAntesPreflop() })
}

// AntesCounted counts them from the start (O4).
type AntesCounted struct{}

// Name implements [Rule].
func (AntesCounted) Name() string { return "antes-counted" }

// Articles implements [Rule].
func (AntesCounted) Articles() []Article { return articles("O4") }

// CountsAntesPreflop implements [PotLimitAntesRule].
func (AntesCounted) CountsAntesPreflop() bool { return true }

// AntesCountedFromFlop leaves them out before the flop (O4).
type AntesCountedFromFlop struct{}

// Name implements [Rule].
func (AntesCountedFromFlop) Name() string { return "antes-counted-from-flop" }

// Articles implements [Rule].
func (AntesCountedFromFlop) Articles() []Article {
	return ownArticle("O4", "The pot-limit maximum is the bet plus the pot after calling, in which antes count only from the flop.")
}

// CountsAntesPreflop implements [PotLimitAntesRule].
func (AntesCountedFromFlop) CountsAntesPreflop() bool { return false }
