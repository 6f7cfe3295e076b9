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

// anyTurn makes up a turn for seat 1. Its amounts are small and unrelated, so
// that every comparison falls on each side and on the line.
func anyTurn(dice *rand.Rand, house rules.House) (l betting.Ledger, terms betting.Terms) {
	upTo := func(n table.Chips) table.Chips { return table.Chips(dice.IntN(int(n) + 1)) }
	terms.Stakes, terms.PlayersLeft = table.Stakes{Limit: table.Limit(dice.IntN(3)), Chip: 1 + upTo(2), BigBet: 6}, dice.IntN(4)
	terms.SetHouse(house)
	l.Live, l.Pot = table.Seats(1, 2, 3), upTo(12)
	r := &l.Round
	r.Bet, r.ToMatch, r.Bets = 1+upTo(3), upTo(6), dice.IntN(7)
	r.Increment, r.Full = r.Bet+upTo(2), upTo(r.ToMatch)
	r.Closed = table.Seat(dice.IntN(4)).Set()
	if terms.Stakes.Limit == table.FixedLimit {
		r.BringIn, r.OpenPair = table.Seat(dice.IntN(4)), dice.IntN(4) == 0
	}
	for seat := range l.Live.All() {
		l.Stacks[seat], r.Wagers[seat] = upTo(20), upTo(r.ToMatch)
	}
	l.Stacks[1]++
	l.Funded = l.Stacks.Seats()
	return l, terms
}

func TestARoutineOfferIsTheFullOffer(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for _, house := range []rules.House{rules.Partouche(), rules.TDA2024(), under(t, table.FixedLimit, rules.NoRaiseCap{}).House} {
		routine := map[table.Limit]bool{}
		for range 20_000 {
			l, terms := anyTurn(dice, house)
			want, err := l.Offer(1, &terms)
			require.NoError(t, err)
			if got := (table.Legal{Call: -1}); l.OfferRoutine(&got, 1, &terms) {
				require.Equal(t, want, got, "%v %+v", house, l)
				routine[terms.Stakes.Limit] = true
			}
		}
		assert.Len(t, routine, 3, "%v has routine turns in every limit", house)
	}
}

func TestAnOfferPassedOnIsTheFullOffer(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for _, house := range []rules.House{rules.Partouche(), rules.TDA2024()} {
		passed := 0
		for range 20_000 {
			l, terms := anyTurn(dice, house)
			got, err := l.Offer(1, &terms)
			require.NoError(t, err)
			l.Wager(1, l.Round.ToMatch-l.Round.Wagers[1])
			l.Round.Pass(1)
			if l.Funded.Has(2) && terms.CanReuse(&got) && l.Reuse(&got, 2) {
				want, err := l.Offer(2, &terms)
				require.NoError(t, err)
				require.Equal(t, want, got, "%v %+v", house, l)
				passed++
			}
		}
		assert.Positive(t, passed, house)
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
