package structure

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

// levels returns the structure at one pace. It goes on until the chips in play are a few big blinds.
func (w *Wish) levels(p pace) (levels []tournament.Level) {
	lastDepth := table.Chips(6)
	if w.Game.HasUpcards() { // fixed-limit play lasts to higher stakes
		lastDepth = 2
	}
	var (
		chip, blind = w.Set[0].Value, table.Chips(0)
		aim         = max(float64(w.Stack)/p.depth/2, float64(w.lowestBlind(chip)))
		played      time.Duration // since the last break
		antes       bool
	)
	for ; 2*blind*lastDepth < w.chipsInPlay(); aim *= p.growth {
		if played > 0 && played+p.level > w.BreakEvery {
			pause := tournament.Level{Break: true, Duration: w.Break}
			if next := w.raceTo(blind); next > chip {
				chip, pause.Race = next, next
			}
			levels, played, antes = append(levels, pause), 0, w.BigBlindAnte
		}
		blind = roundBlind(aim, blind, chip)
		levels = append(levels, tournament.Level{Stakes: w.stakes(blind, chip, antes), Duration: p.level})
		played += p.level
	}
	return levels
}

// raceTo returns the largest chip that can be the smallest after a small blind of
// that size, or zero. The club must own enough of it to make change, and enough
// of it and the larger ones to hold every stack, with a chip each to spare.
func (w *Wish) raceTo(blind table.Chips) table.Chips {
	for i, pile := range slices.Backward(w.Set) {
		kept := w.Set[i:]
		if w.lowestBlind(pile.Value) <= blind && pile.Count >= w.Entries &&
			worth(kept)-w.chipsInPlay() >= pile.Value*table.Chips(w.Entries) &&
			!slices.ContainsFunc(kept, func(larger Pile) bool { return larger.Value%pile.Value != 0 }) {
			return pile.Value
		}
	}
	return 0
}

// roundBlind returns the round multiple of chip that is nearest to aim, among
// those that are above the last blind and at most double it.
func roundBlind(aim float64, last, chip table.Chips) table.Chips {
	best := (last/chip + 1) * chip
	found := last > 0 && best <= 3*chip || aim == float64(chip) // 25, 50 and 75 are round
	for unit := table.Chips(1); unit <= table.MaxChips && float64(unit) <= max(aim, float64(best))*2; unit *= 10 {
		for _, tenths := range [...]table.Chips{10, 15, 20, 25, 30, 40, 50, 60, 80} {
			blind := unit * tenths / 10
			if blind <= last || blind%chip != 0 || last > 0 && blind > 2*last {
				continue
			}
			if !found || math.Abs(math.Log(float64(blind)/aim)) < math.Abs(math.Log(float64(best)/aim)) {
				best, found = blind, true
			}
		}
	}
	if !found { // no round figure is a multiple of so odd a chip
		best = max(best, min(table.Chips(aim), cmp.Or(2*last, table.MaxChips))/chip*chip)
	}
	return best
}

// stakes returns a level whose small blind, or half of whose small bet, is blind.
func (w *Wish) stakes(blind, chip table.Chips, antes bool) table.Stakes {
	part := func(divisor table.Chips) table.Chips { return max(blind/divisor/chip, 1) * chip }
	switch {
	case w.Game.HasUpcards():
		return table.Stakes{Ante: part(4), BringIn: part(2), SmallBet: 2 * blind, BigBet: 4 * blind}
	case w.Game.Description().Opener == table.LeftOfButton:
		return table.Stakes{Ante: blind, BigBlind: blind}
	case antes:
		return table.Stakes{SmallBlind: blind, BigBlind: 2 * blind, BigBlindAnte: 2 * blind}
	}
	return table.Stakes{SmallBlind: blind, BigBlind: 2 * blind}
}
