package chiprace_test

// These properties say what a race refuses: chips that cannot be so, and a rule's impossible answer.

import (
	"math/big"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/chiprace"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

const most = table.MaxChips

// requireSetupErrorUnless wants the race refused, for its setup, exactly when it is not sound.
func requireSetupErrorUnless(t require.TestingT, sound bool, setup chiprace.Setup) {
	_, err := chiprace.Run(setup)
	if sound {
		require.NoError(t, err, "%+v", setup)
	} else {
		require.ErrorAs(t, err, new(*table.SetupError), "%+v", setup)
	}
}

// A race is run exactly when old chips make up both the new chip and every stack, somebody
// has chips, and the table could not end up with more than can be counted.
func TestPropertyC1OnlyRealChipsAreRaced(t *testing.T) {
	amounts := []table.Chips{-1, 0, 1, 2, 3, 4, most / 2, most - 2, most, most + 1, 2 * most}
	for _, old := range amounts[:5] {
		for _, chip := range amounts {
			for _, stack := range amounts {
				for _, other := range []table.Chips{0, 2} {
					sound := old > 0 && chip > old && chip <= most && chip%old == 0 &&
						stack >= 0 && stack%old == 0 && stack+other > 0 && stack.RoundUp(chip)+other.RoundUp(chip) <= most
					requireSetupErrorUnless(t, sound, chiprace.Setup{Old: old, New: chip, Stacks: table.Stacks{1: stack, 2: other}})
				}
			}
		}
	}
	requireSetupErrorUnless(t, false, chiprace.Setup{Old: 1, New: 2, Stacks: table.Stacks{table.NoSeat: 1, 1: 1}})
}

// A counted stack holds only chips that old ones make up and that, if they stay in play, new
// ones make up too. It must agree with the stack, if that is given as well.
func TestPropertyC1OnlyRealChipsAreCounted(t *testing.T) {
	for _, old := range []table.Chips{1, 2} {
		for _, chip := range []table.Chips{-2, 0, 1, 2, 3, 4, 6, 8, most - 4, most} {
			for _, count := range []int64{-1, 0, 1, 2, 1 << 62} {
				total := new(big.Int).Mul(big.NewInt(int64(chip)), big.NewInt(count))
				total.Add(total, big.NewInt(4))
				exists := chip > 0 && chip%old == 0 && (chip < 4 || chip%4 == 0)
				sound := exists && count >= 0 && total.Cmp(big.NewInt(int64(most))) <= 0
				setup := chiprace.Setup{Old: old, New: 4, Counted: map[table.Seat][]chiprace.Pile{1: {{Chip: 4, Count: 1}, {Chip: chip, Count: count}}}}
				requireSetupErrorUnless(t, sound, setup)

				setup.Stacks[1] = old
				requireSetupErrorUnless(t, false, setup)
			}
		}
	}
}

// The cards of a race are real, face up, and as many as are due. Lots are for a race that
// has no cards, and need a whole deck if they are not typed in.
func TestPropertyP24OnlyTheCardsThatAreDueAreTaken(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		setup := oneOf(t, "table", smallTable, lotTable)(t, rules.TDA2024())
		a := run(t, setup)
		due, deck := int(min(a.Draws(), card.DeckSize)), setup.Deck.Cards()
		n := min(max(due+rapid.IntRange(-1, 1).Draw(t, "spare cards"), 1), card.DeckSize)

		short := setup
		for short.Deck.Len() > n {
			short.Deck.Draw()
		}
		requireSetupErrorUnless(t, n >= due, short)

		typed := setup
		typed.Cards = deck[:oneOf(t, "typed", n, 1)]
		requireSetupErrorUnless(t, len(typed.Cards) == due && !a.ByLot, typed)
		typed.Cards[0] = card.Unknown
		requireSetupErrorUnless(t, false, typed)

		setup.Lots = []int64{1}
		requireSetupErrorUnless(t, a.ByLot && a.Raced == 1, setup)
	})
}

// ownRule is a user's rule. Each type that embeds it gives a fixed answer, right or wrong.
type ownRule struct{ answer int }

func (ownRule) Name() string { return "own-rule" }
func (ownRule) Articles() []rules.Article {
	return []rules.Article{{ID: "X1", English: "Our race.", French: "Notre course."}}
}

type (
	ownRounding struct{ ownRule }
	ownDeal     struct{ ownRule }
	ownLimit    struct{ ownRule }
	ownOrder    struct{ ownRule } // the card in that place ties with the one before it
)

func (r ownRounding) RaceChips(_, _ table.Chips) int { return r.answer }
func (r ownDeal) RaceCards(_, _ int64) int64         { return int64(r.answer) }
func (r ownLimit) RaceLimit() int                    { return r.answer }
func (r ownOrder) RaceScore(c card.Card) int {
	place := (card.All & (c.Set() - 1)).Len()
	if place == r.answer {
		return place - 1
	}
	return place
}

// A user's rule may round either way, deal up to a card a chip, set any limit from one,
// and rank the cards in any order without ties. Any other answer is an error that names it.
func TestPropertyP24ToP26AnImpossibleAnswerNamesItsRule(t *testing.T) {
	for n := -1; n <= card.DeckSize; n++ {
		for rule, possible := range map[rules.Rule]bool{
			ownRounding{ownRule{n}}: n == 1 || n == 2,
			ownDeal{ownRule{n}}:     n >= 0 && n <= 3,
			ownLimit{ownRule{n}}:    n >= 1,
			ownOrder{ownRule{n}}:    n < 1 || n == card.DeckSize,
		} {
			_, err := chiprace.Run(chiprace.Setup{House: with(t, rules.Partouche(), rule), Old: 25, New: 100, Stacks: table.Stacks{1: 175, 175}})
			if possible {
				require.NoError(t, err, "%T %d", rule, n)
				continue
			}
			var fault *rules.Error
			require.ErrorAs(t, err, &fault, "%T %d", rule, n)
			require.Equal(t, "own-rule", fault.Rule)
		}
	}
}

// A house answers only about a race that can happen, and blames no rule for any other.
func TestPropertyC1AHouseIsAskedOnlyAboutRealChips(t *testing.T) {
	amounts := []table.Chips{-1, 0, 1, 2, most, most + 1}
	for _, odd := range amounts {
		for _, chip := range amounts {
			_, err := rules.Partouche().RaceChips(odd, chip)
			require.Equal(t, odd >= 0 && chip > 0 && max(odd, chip) <= most, err == nil, "%d into chips of %d: %v", odd, chip, err)
			require.NotErrorAs(t, err, new(*rules.Error))

			_, err = rules.Partouche().RaceCards(int64(odd), int64(chip))
			require.Equal(t, 0 < odd && odd < chip, err == nil, "%d odd of %d: %v", odd, chip, err)
		}
	}
}
