package equity

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/card"
)

// eachSample visits the deals of some batches, with new patterns for every few.
func eachSample(d *deal, batches int, visit func(row)) {
	dealer, hands, streams := d.newDealer(), make([]column, d.columns()), card.Seeded(1)
	for batch := range batches {
		if batch%4 == 0 {
			dealer.reset(generator(streams.Uint64()))
		}
		for i := range dealer.dealBatch(hands) {
			var r row
			for c := range hands {
				r[c] = hands[c][i]
			}
			visit(r)
		}
	}
}

// chances lists every deal of a Hold'em question, with its chance.
func chances(h Holdem) map[row]float64 {
	all, total := map[row]float64{}, 0.0
	var from func(player int, holes row, used card.Set, weight float64)
	from = func(player int, holes row, used card.Set, weight float64) {
		if player == len(h.Players) {
			subsets(h.Board, card.All&^used, boardSize-h.Board.Len(), func(board card.Set) {
				all[holes.with(board, 1<<player-1)] += weight
				total += weight
			})
			return
		}
		for _, hand := range h.Players[player].Hands() {
			if holes[player] = hand; hand&used == 0 {
				from(player+1, holes, used|hand, weight*h.Players[player].Weight(hand))
			}
		}
	}
	from(0, row{}, h.Board|h.Dead, 1)
	for deal := range all {
		all[deal] /= total
	}
	return all
}

// An equity can hide a bias that cancels out. In a deck of eleven cards, every
// single deal can be held to its chance.
func TestEveryDealComesAsOftenAsItShould(t *testing.T) {
	dead := card.All &^ cards(t, "Ac Ad Ah As Kc Kd Kh Ks Qc Qd Qh")
	for _, c := range []struct{ players, board string }{
		{"random random", "Qc Qd Kc Kd"},
		{"Ah?? random KhKs", "Qc Qd"},
		{"AA,AK KK,AK", ""},
		{"AsAh,KcQc AsKs,AhQh,KcKd AK,KK", "Qd"},
		{"AA:0.2,AK,KK:0.7 AK:0.1,KQ,AsAh", "Qc Qd"},
		{"random AA:0.3,AKs Ah??", "Qc Qd Qh"},
	} {
		t.Run(c.players, func(t *testing.T) {
			h := Holdem{ranges(t, strings.Fields(c.players)...), cards(t, c.board), dead}
			counter, err := h.question().counter()
			require.NoError(t, err)
			seen, deals := map[row]float64{}, 0.0
			eachSample(counter.deal, 2000, func(r row) { seen[r]++; deals++ })

			want, chiSquare := chances(h), 0.0
			for deal, chance := range want {
				off := seen[deal] - chance*deals
				chiSquare += off * off / (chance * deals)
				delete(seen, deal)
			}
			assert.Empty(t, seen, "deals that cannot happen")
			freedom := float64(len(want) - 1)
			assert.InDelta(t, freedom, chiSquare, 5*math.Sqrt(2*freedom))
		})
	}
}

func TestDealsThatUseNearlyTheWholeDeckRepeatNoCard(t *testing.T) {
	holdem := func(h rangeQuestion) *deal {
		c, err := h.counter()
		require.NoError(t, err)
		return c.deal
	}
	drawn := func(r rules, players int) *deal {
		d, err := r.newDeal(append(make([]card.Set, players-1), cards(t, "As")), 0, 0)
		require.NoError(t, err)
		return d
	}
	for name, d := range map[string]*deal{
		"omaha":      drawn(rules{players: 10, hole: 4, board: 5, deck: card.All, boardApart: true}, 10),
		"seven stud": drawn(studRules(make([]card.Set, 7), 0, nil), 7),
		"eight stud": drawn(studRules(make([]card.Set, 8), 0, nil), 8),
		"ranges":     holdem(ShortDeck{Players: append(ranges(t, "22+", "AK:0.5,KQ"), slices.Repeat([]Range{AnyHand()}, 7)...), Dead: cards(t, "6c 6d 6h 6s 7c 7d 7h 7s 8c 8d 8h 8s")}.question()),
	} {
		eachSample(d, 8, func(r row) {
			var all card.Set
			for _, hand := range r {
				all |= hand
			}
			perHand := d.hole + d.board*oneIf(!d.boardApart)
			if all.Len() != len(d.known)*d.hole+d.board || all&^d.deck != 0 ||
				slices.ContainsFunc(r[:len(d.known)], func(hand card.Set) bool { return hand.Len() != perHand }) {
				t.Fatalf("%s: dealt %v", name, r)
			}
		})
	}
}

func TestAShuffleGivesEveryOrderAsOften(t *testing.T) {
	const orders, each = 4 * 3 * 2, 2000
	seen, random := map[[4]int]int{}, generator(1)
	for range orders * each {
		s := [4]int{1, 2, 3, 4}
		random = shuffle(random, s[:], len(s))
		seen[s]++
	}
	require.Len(t, seen, orders)
	for order, times := range seen {
		assert.InDelta(t, each, times, 4*math.Sqrt(each), order)
	}
}

func TestAnAliasTableGivesEachHandItsWeight(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		weights := rapid.SliceOfN(rapid.Uint16Range(1, fullWeight), 1, 200).Draw(t, "weights")
		r := Range{hands: AnyHand().hands[:len(weights)], weights: weights}
		got := map[card.Set]float64{}
		for _, slot := range newAliasTable(r) {
			part := float64(slot.part) / (1 << 64)
			got[slot.hand] += part / float64(r.Len())
			got[slot.alias] += (1 - part) / float64(r.Len())
		}
		for i, hand := range r.hands {
			require.InEpsilon(t, float64(weights[i])/float64(r.totalWeight()), got[hand], 1e-9)
		}
	})
}
