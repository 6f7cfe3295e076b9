package rules

import (
	"fmt"

	"github.com/croupier/croupier/table"
)

// RaceRoundingRule turns a table's odd chips into new ones.
type RaceRoundingRule interface {
	Rule
	// RaceChips returns how many chips of value chip are raced for: the odd
	// total's worth, rounded down or up.
	RaceChips(oddTotal, chip table.Chips) int
}

// RaceChips asks the house's [RaceRoundingRule].
func (h House) RaceChips(oddTotal, chip table.Chips) (int, error) {
	if oddTotal < 0 || oddTotal > table.MaxChips || chip < 1 || chip > table.MaxChips {
		return 0, fmt.Errorf("cannot race %d into chips of %d", oddTotal, chip)
	}
	n, err := ask(h, TopicRaceRounding, func(r *hooks) int { return r.raceRounding.RaceChips(oddTotal, chip) })
	if err == nil && (table.Chips(n) < oddTotal/chip || table.Chips(n) > oddTotal.RoundUp(chip)/chip) {
		return 0, faulty(h.Rule(TopicRaceRounding), "makes %d chips of %d out of %d", n, chip, oddTotal)
	}
	return n, err
}

// RaceUp rounds the odd total up (P26).
type RaceUp struct{}

// Name implements [Rule].
func (RaceUp) Name() string { return "race-up" }

// Articles implements [Rule].
func (RaceUp) Articles() []Article { return articles("P26") }

// RaceChips implements [RaceRoundingRule].
func (RaceUp) RaceChips(oddTotal, chip table.Chips) int { return int(oddTotal.RoundUp(chip) / chip) }

// RaceHalfUp adds a chip for a remainder of half or more (TDA24, with Robert's Rules).
type RaceHalfUp struct{}

// Name implements [Rule].
func (RaceHalfUp) Name() string { return "race-half-up" }

// Articles implements [Rule].
func (RaceHalfUp) Articles() []Article { return articles("TDA24") }

// RaceChips implements [RaceRoundingRule].
func (RaceHalfUp) RaceChips(oddTotal, chip table.Chips) int { return int((oddTotal + chip/2) / chip) }

// RaceRescueRule says how a player who has only odd chips is kept in.
type RaceRescueRule interface {
	Rule
	// RescuesFirst reports whether the player is served from the pool before the draw,
	// and draws no cards. If not, they race, and get an added chip if they lose.
	RescuesFirst() bool
}

// RescuesFirst asks the house's [RaceRescueRule].
func (h House) RescuesFirst() (bool, error) {
	return ask(h, TopicRaceRescue, func(r *hooks) bool { return r.raceRescue.RescuesFirst() })
}

// RescueFromPool serves a player who has only odd chips first, from those being raced for (P27).
type RescueFromPool struct{}

// Name implements [Rule].
func (RescueFromPool) Name() string { return "rescue-from-pool" }

// Articles implements [Rule].
func (RescueFromPool) Articles() []Article { return articles("P27") }

// RescuesFirst implements [RaceRescueRule].
func (RescueFromPool) RescuesFirst() bool { return true }

// RescueOnTop lets a player who has only odd chips race, and adds a chip for them if they lose (TDA24).
type RescueOnTop struct{}

// Name implements [Rule].
func (RescueOnTop) Name() string { return "rescue-on-top" }

// Articles implements [Rule].
func (RescueOnTop) Articles() []Article { return articles("TDA24") }

// RescuesFirst implements [RaceRescueRule].
func (RescueOnTop) RescuesFirst() bool { return false }

// RaceWitnessRule says whether a race may be run at a table that every player has left.
type RaceWitnessRule interface {
	Rule
	// NeedsWitness reports whether at least one player must be there.
	NeedsWitness() bool
}

// NeedsWitness asks the house's [RaceWitnessRule].
func (h House) NeedsWitness() (bool, error) {
	return ask(h, TopicRaceWitness, func(r *hooks) bool { return r.raceWitness.NeedsWitness() })
}

// RaceWitnessed has a race wait until a player is at the table (P28).
type RaceWitnessed struct{}

// Name implements [Rule].
func (RaceWitnessed) Name() string { return "race-witnessed" }

// Articles implements [Rule].
func (RaceWitnessed) Articles() []Article { return articles("P28") }

// NeedsWitness implements [RaceWitnessRule].
func (RaceWitnessed) NeedsWitness() bool { return true }

// RaceUnwitnessed lets a race be run with every player away (TDA24).
type RaceUnwitnessed struct{}

// Name implements [Rule].
func (RaceUnwitnessed) Name() string { return "race-unwitnessed" }

// Articles implements [Rule].
func (RaceUnwitnessed) Articles() []Article { return articles("TDA24") }

// NeedsWitness implements [RaceWitnessRule].
func (RaceUnwitnessed) NeedsWitness() bool { return false }
