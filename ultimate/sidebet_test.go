package ultimate_test

import (
	"math/big"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/ultimate"
)

func sideBet(t *testing.T, text string) (bet ultimate.SideBet) {
	t.Helper()
	require.NoError(t, bet.UnmarshalText([]byte(text)))
	return bet
}

// The counts are Stephen How's, in "Bad Beat Bonus @ Ultimate Texas Hold'Em", discountgambling.net, 8 June 2012.
func TestBadBeatHasItsPublishedEdge(t *testing.T) {
	const deals = 2_781_381_002_400
	const returned = 10_300_592*7501 + 471_040_512*501 + 8_435_225_376*51 + 19_434_208_592*31 + 18_271_076_976*21 + 64_049_759_448*10
	edge, err := ultimate.BadBeat().HouseEdge(t.Context())
	require.NoError(t, err)
	assert.Equal(t, big.NewRat(deals-returned, deals).RatString(), edge.RatString())
	assert.Equal(t, "0.147868", edge.FloatString(6))
}

func TestSideEdgesEqualBruteForce(t *testing.T) {
	const deck = card.Set(0x0f80_0f80_0f80_0f80) // nines to kings
	pays := [...]int64{eval.HighCard: -1, eval.Pair: -1, eval.TwoPair: -1, eval.Trips: 0, eval.Straight: 2, eval.Flush: 3, eval.FullHouse: 5, eval.Quads: 70, eval.StraightFlush: 900}
	net, deals := map[string]int64{}, map[string]int64{}
	add := func(on string, hand eval.HighRank, counts bool) {
		if deals[on]++; counts {
			net[on] += pays[hand.Category()]
		} else {
			net[on]--
		}
	}
	ultimate.Subsets(deck, 5, func(board card.Set) {
		add("flop:1000,", eval.High(board), true)
		var holes []card.Set
		var hands []eval.HighRank
		ultimate.Subsets(deck&^board, 2, func(hole card.Set) { holes, hands = append(holes, hole), append(hands, eval.High(hole|board)) })
		var either, own, showdowns int64
		for i, player := range hands {
			add("player:1000,", player, true)
			for j, bank := range hands {
				if holes[i]&holes[j] != 0 {
					continue
				}
				showdowns++
				if player != bank {
					either += 1 + pays[min(player, bank).Category()]
				}
				if player < bank {
					own += 1 + pays[player.Category()]
				}
			}
		}
		for on, returned := range map[string]int64{"beaten:": either, "player-beaten:": own} {
			net[on] += returned - showdowns
			deals[on] += showdowns
		}
	})
	for on := range deals {
		edge, err := sideBet(t, "Test="+on+"900,70,5,3,2,0").ShortDeckEdge(t.Context(), deck)
		require.NoError(t, err)
		assert.Equal(t, big.NewRat(-net[on], deals[on]).RatString(), edge.RatString(), on)
	}
}

func TestASideBetIsSettledOnItsHandEvenAfterAFold(t *testing.T) {
	for _, c := range []struct {
		bet, hole, bank string
		net             table.Chips
	}{
		{"bad-beat", "Ks 2d", "Ah 3h", 90},  // trips lose to a flush
		{"bad-beat", "Kd Ks", "Ah 3h", 300}, // quads beat the flush
		{"bad-beat", "Ks 2d", "Kd 2c", -10}, // a tie
		{"bad-beat", "Ks 2d", "Ad 3c", -10}, // only a pair is beaten
		{"X=player-beaten:6,5,4,3,2,1", "Kd Ks", "Ah 3h", -10},
		{"X=player-beaten:6,5,4,3,2,1", "Ks 2d", "Ah 3h", 10},
		{"X=bank:7,6,5,4,3,2,1", "Ks 2d", "Ah 3h", 30},
		{"X=player:7,6,5,4,3,2,1", "Ah 3h", "Ks 2d", 30},
		{"X=flop:9,8,7,6,5,4,3,2,3:2", "Ah 3h", "Ks 2d", 15},
	} {
		for _, last := range []ultimate.Action{ultimate.Bet1x, ultimate.Fold} {
			house := ultimate.House{Side: sideBet(t, c.bet)}
			round := newRound(t, ultimate.Setup{House: house, Seats: ultimate.SeatBets{1: {Ante: 100, Side: 10}}, Typed: true})
			for i, board := range []string{"", "Kh Kc 9h", "7h 4s"} {
				require.NoError(t, round.DealCards(table.Cards{Board: cards(t, board)}))
				require.NoError(t, round.Act(1, []ultimate.Action{ultimate.Check, ultimate.Check, last}[i]))
			}
			_, err := ultimate.Restore(ultimate.House{}, []byte(save(t, round)))
			require.ErrorContains(t, err, "the saved side bet is")
			round, err = ultimate.Restore(house, []byte(save(t, round)))
			require.NoError(t, err)
			for round.Waiting() == table.WaitReveal {
				require.NoError(t, round.Reveal(round.Turn(), cards(t, map[table.Seat]string{1: c.hole, ultimate.Bank: c.bank}[round.Turn()])...))
			}
			result, err := round.Result()
			require.NoError(t, err)
			assert.Equal(t, c.net, result.Seat(1).Bet(ultimate.Side).Net, "%v after %v", c, last)
			assert.Equal(t, -result.Seat(1).Net, result.BankNet)
		}
	}
}

func TestSideBetsAsText(t *testing.T) {
	assert.Equal(t, "Bad Beat=beaten:7500,500,50,30,20,9", ultimate.BadBeat().String())
	assert.Equal(t, ultimate.BadBeat(), sideBet(t, " Bad Beat = BEATEN : 7500; 500; 50; 30; 20; 9\r\n"))
	for text, cause := range map[string]string{
		"7500,500": "write a side bet as in", "X=dealer:5": `not "dealer"`, "=bank:5": "name is 1 to 24", "\x1b[2J=bank:5": "name is 1 to 24",
		"X=beaten:9,8,7,6,5,4,3,2,1": "needs 1 to 8 odds", "X=beaten:9,z": "at four of a kind", "X=bank:": "at royal flush",
		"X=beaten:7,500,500,50": "thousands with no mark", strings.Repeat("x", 2000): "at most 1024 bytes",
	} {
		bet := ultimate.BadBeat()
		require.ErrorContains(t, bet.UnmarshalText([]byte(text)), cause)
		assert.Equal(t, ultimate.BadBeat(), bet)
	}
}

func TestBadSideBetsAreRefused(t *testing.T) {
	gap, royal := ultimate.BadBeat(), ultimate.BadBeat()
	gap.Pays.Flush, royal.Pays.Royal = ultimate.Odds{}, ultimate.Odds{Win: 1, Stake: 1}
	for cause, house := range map[string]ultimate.House{
		"has no side bet": {}, "at flush": {Side: gap}, "starts at: straight flush": {Side: royal}, "too large": {Side: ultimate.BadBeat()},
		"maximum of 5": {Side: ultimate.BadBeat(), SideLimits: ultimate.Limits{Max: 5}},
	} {
		_, err := ultimate.New(ultimate.Setup{House: house, Seats: ultimate.SeatBets{1: {Ante: 1, Side: 1e12}}})
		require.ErrorContains(t, err, cause)
	}
}
