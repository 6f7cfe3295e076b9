package betting_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/internal/betting"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// The amounts are small and unrelated, so that every comparison falls on each side and on the line.
func TestARoutineOfferIsTheFullOffer(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	upTo := func(n int) table.Chips { return table.Chips(dice.IntN(n + 1)) }
	uncapped, err := rules.TDA2024().With(rules.NoRaiseCap{})
	require.NoError(t, err)
	for _, house := range []rules.House{rules.Partouche(), rules.TDA2024(), uncapped} {
		routine := map[table.Limit]bool{}
		for range 20_000 {
			terms := betting.Terms{Stakes: table.Stakes{Limit: table.Limit(dice.IntN(3)), Chip: 1 + upTo(2), BigBet: 6}, PlayersLeft: dice.IntN(4)}
			terms.SetHouse(house)
			l := betting.Ledger{Live: table.Seats(1, 2, 3), Pot: upTo(12)}
			r := &l.Round
			r.Bet, r.ToMatch, r.Bets = 1+upTo(3), upTo(6), dice.IntN(7)
			r.Increment, r.Full = r.Bet+upTo(2), upTo(int(r.ToMatch))
			r.Closed, r.BringIn, r.OpenPair = table.Seat(dice.IntN(4)).Set(), table.Seat(dice.IntN(4)), dice.IntN(4) == 0
			for seat := range l.Live.All() {
				l.Stacks[seat], r.Wagers[seat] = upTo(20), upTo(int(r.ToMatch))
			}
			l.Stacks[1]++
			l.Funded = l.Stacks.Seats()

			want, err := l.Offer(1, &terms)
			if got := (table.Legal{Call: -1}); l.OfferRoutine(&got, 1, &terms) {
				require.NoError(t, err)
				require.Equal(t, want, got, "%v %+v", house, l)
				routine[terms.Stakes.Limit] = true
			}
		}
		assert.Len(t, routine, 3, "%v has routine turns in every limit", house)
	}
}

func TestARuleThatEmbedsAUsualOneIsAsked(t *testing.T) {
	for _, terms := range []*betting.Terms{under(t, table.NoLimit, triples{}), under(t, table.FixedLimit, neverRaises{})} {
		l, own := street(5000, 5000), terms.House
		l.Round.SetBlind(100)
		terms.SetHouse(rules.TDA2024())
		assert.True(t, l.OfferRoutine(new(table.Legal), 1, terms))
		terms.SetHouse(own)
		assert.False(t, l.OfferRoutine(new(table.Legal), 1, terms))
	}
}
