package equity

import (
	"math"
	"math/bits"
)

// A tally counts deals by their winners.
type tally struct {
	// high counts by the set of players who win the pot, or its high half.
	high [1 << maxPlayers]uint64
	// split counts the deals of a hi-lo game that have a low, in place of high.
	split map[splitPot]uint64
}

type splitPot struct{ high, low columnSet }

func (t *tally) addHiLo(highs, lows []columnSet, weights []uint64) {
	// Most lows have one winner, and so have most highs. Those skip the map.
	var alone [maxPlayers][maxPlayers]uint64
	for i, weight := range weights {
		switch high, low := highs[i], lows[i]; {
		case low == 0:
			t.high[high] += weight
		case high&(high-1)|low&(low-1) == 0:
			alone[bits.TrailingZeros16(uint16(high))][bits.TrailingZeros16(uint16(low))] += weight
		default:
			t.addSplit(splitPot{high, low}, weight)
		}
	}
	for high := range alone {
		for low, deals := range &alone[high] {
			if deals > 0 {
				t.addSplit(splitPot{1 << high, 1 << low}, deals)
			}
		}
	}
}

func (t *tally) addSplit(pot splitPot, deals uint64) {
	if t.split == nil {
		t.split = map[splitPot]uint64{}
	}
	t.split[pot] += deals
}

func (t *tally) add(other *tally) {
	for winners, deals := range &other.high {
		t.high[winners] += deals
	}
	for pot, deals := range other.split {
		t.addSplit(pot, deals)
	}
}

var errNoDeal = errorf("the ranges clash: no deal gives every player a hand")

func (t *tally) result(d *deal, exact bool) (Result, error) {
	r := Result{Exact: exact, Players: make([]Share, len(d.known))}
	for p := range r.Players {
		var f fortune
		for winners, deals := range t.high[:1<<len(r.Players)] {
			f.add(p, splitPot{high: columnSet(winners)}, deals)
		}
		for pot, deals := range t.split {
			f.add(p, pot, deals)
		}
		if r.Deals = f.deals; r.Deals == 0 {
			return Result{}, errNoDeal
		}
		r.Players[p] = f.share(exact, len(d.judges) > 1)
	}
	return r, nil
}

// wholePot is a pot in units that halve, and then divide among up to ten players.
const wholePot = 2 * 2520

// A fortune is one player's view of a tally.
type fortune struct {
	deals uint64
	hiLo  HiLo
	// byWinners counts by how many share the high half and the low half, where 0
	// means that the player is not among them.
	byWinners [maxPlayers + 1][maxPlayers + 1]uint64
}

func (f *fortune) add(player int, pot splitPot, deals uint64) {
	among := func(winners columnSet) int { return int(winners>>player&1) * bits.OnesCount16(uint16(winners)) }
	high, low := among(pot.high), among(pot.low)
	f.deals += deals
	f.hiLo.HighWins += deals * uint64(oneIf(high == 1))
	f.hiLo.HighTies += deals * uint64(oneIf(high > 1))
	f.hiLo.LowWins += deals * uint64(oneIf(low == 1))
	f.hiLo.LowTies += deals * uint64(oneIf(low > 1))
	if pot.low == 0 {
		low = high // with no low, the high takes both halves
	}
	f.byWinners[high][low] += deals
}

func (f *fortune) share(exact, hiLo bool) (s Share) {
	ofHalf := func(winners int) int { return oneIf(winners > 0) * wholePot / 2 / max(winners, 1) }
	counts := map[int]*uint64{
		wholePot: &s.Wins, 0: &s.Losses,
		wholePot * 3 / 4: &f.hiLo.ThreeQuarters, wholePot / 2: &f.hiLo.Halves, wholePot / 4: &f.hiLo.Quarters,
	}
	var meanSquare float64
	for high := range f.byWinners {
		for low, deals := range &f.byWinners[high] {
			if deals == 0 {
				continue
			}
			units := ofHalf(high) + ofHalf(low)
			if count := counts[units]; count != nil {
				*count += deals
			}
			divisor := wholePot / float64(units) // infinite for a loss, which then adds 0
			part := float64(deals) / float64(f.deals) / divisor
			s.Equity += part
			meanSquare += part / divisor
		}
	}
	s.Ties = f.deals - s.Wins - s.Losses
	if hiLo {
		s.HiLo = f.hiLo
	}
	if !exact {
		// A few samples that happen to agree prove nothing, so the variance is
		// at least that of one sample unlike the rest. The conversion keeps
		// CPUs that fuse a multiply and a subtraction from rounding otherwise.
		variance := max(meanSquare-float64(s.Equity*s.Equity), 1/float64(f.deals+3))
		s.StdErr = math.Sqrt(variance / float64(f.deals))
	}
	return s
}
