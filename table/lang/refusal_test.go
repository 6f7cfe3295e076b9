package lang_test

import (
	"encoding"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/chiprace"
	"github.com/croupier/croupier/holdem"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/ultimate"
)

type word interface {
	~uint8 | ~uint64
	fmt.Stringer
	encoding.TextMarshaler
}

func addWords[T word](byType map[string][]string) {
	for value := T(0); ; value++ {
		if _, err := value.MarshalText(); err != nil {
			return
		}
		name := fmt.Sprintf("%T", value)
		byType[name] = append(byType[name], value.String())
	}
}

func TestTheGlossaryHoldsEveryValueOfItsTypes(t *testing.T) {
	want := map[string][]string{}
	for _, add := range []func(map[string][]string){
		addWords[table.Game], addWords[table.Limit], addWords[table.Street], addWords[table.PostKind],
		addWords[table.Move], addWords[table.Remedy], addWords[table.IncidentKind], addWords[ultimate.Action],
	} {
		add(want)
	}
	for name, words := range want {
		assert.ElementsMatch(t, words, lang.Glossary()[name], name)
	}
}

func TestOneOf(t *testing.T) {
	moves := table.Fold.Set() | table.Call.Set() | table.AllIn.Set()
	assert.Equal(t, "fold, call or all-in", lang.OneOf(moves.List()).English)
	assert.Equal(t, "passer, suivre ou faire tapis", lang.OneOf(moves.List()).French)
	assert.Equal(t, "faire parole", lang.OneOf([]table.Move{table.Check}).French)
}

func TestANameIsNeverTranslated(t *testing.T) {
	assert.Equal(t, `"the bank" n'est plus en jeu`, lang.Format("%q is out", "the bank").French)
}

func errorOf[T any](_ T, err error) error { return err }

func TestRefusalsComeInBothLanguages(t *testing.T) {
	stakes, stacks := table.Stakes{SmallBlind: 50, BigBlind: 100, Chip: 25}, table.Stacks{1: 1000, 2: 1000}
	undealt, err := holdem.New(holdem.Setup{Stakes: stakes, Stacks: stacks})
	require.NoError(t, err)
	hand, err := holdem.New(holdem.Setup{Stakes: stakes, Stacks: stacks, Positions: table.Positions{Button: 1}})
	require.NoError(t, err)
	require.NoError(t, hand.Deal())
	round, err := ultimate.New(ultimate.Setup{Seats: ultimate.SeatBets{1: {Ante: 10}}})
	require.NoError(t, err)
	require.NoError(t, round.Deal())
	config := tournament.Config{Entry: tournament.Purchase{Chips: 1000}, Levels: []tournament.Level{{Stakes: table.Stakes{BigBlind: 100}}}}
	event, err := tournament.New(config)
	require.NoError(t, err)
	config.Levels = []tournament.Level{{Stakes: table.Stakes{BigBlind: 100, Ante: -1}}}
	blind := ultimate.DefaultBlindTable()
	blind.Quads.Stake = 0
	king, err := card.Parse("Ks")
	require.NoError(t, err)

	for _, c := range []struct {
		err             error
		english, french string
	}{
		{undealt.Act(1, table.Action{Move: table.Call}), "the hand is waiting for the preflop cards", "le coup attend les cartes du préflop"},
		{hand.Act(1, table.Action{Move: table.Show}), "seat 1 cannot show now: they may fold, call, raise or all-in",
			"le siège 1 ne peut pas montrer ses cartes maintenant : il peut passer, suivre, relancer ou faire tapis"},
		{errorOf(hand.Gesture(1, table.Pushes(10))), "there is no chip of 10 where the smallest is 25, C11",
			"il n'y a pas de jeton de 10 quand le plus petit vaut 25 (C11)"},
		{hand.Reveal(1, king, king), "the card Ks appears twice, C11", "la carte R♠ figure deux fois (C11)"},
		{hand.Reveal(1, 200), "200 is not a card, C11", "200 n'est pas une carte (C11)"},
		{errorOf(hand.Decide(table.Decision{Outcome: table.Outcome{Remedy: table.CorrectBet}, Reason: "x"})),
			"cannot order correct-bet: there is no wrong bet to correct, C11",
			"on ne peut pas corriger la mise : il n'y a pas de mauvaise mise à corriger (C11)"},
		{errorOf(chiprace.Run(chiprace.Setup{Old: 25, New: 60})), "chips of 25 do not divide chips of 60", "les jetons de 25 ne divisent pas ceux de 60"},
		{errorOf(tournament.New(config)), fmt.Sprint("level 1: the ante is -1: want 0 to ", table.MaxChips),
			fmt.Sprint("niveau 1 : l'ante vaut -1 : il faut de 0 à ", table.MaxChips)},
		{errorOf(event.Apply(time.Time{}, tournament.Pause{})), "the tournament has not started", "le tournoi n'a pas commencé"},
		{round.Act(1, ultimate.Fold), "seat 1 may check or bet 3 or 4 antes before the flop, not fold, U2",
			"avant le flop, le siège 1 peut passer ou jouer 3 ou 4 fois la MISE, mais pas se coucher (U2)"},
		{errorOf(ultimate.New(ultimate.Setup{House: ultimate.House{AnteLimits: ultimate.Limits{Min: 5}}, Seats: ultimate.SeatBets{2: {Ante: 1}}})),
			"seat 2: the Ante of 1 is under the table's minimum of 5", "siège 2 : la MISE de 1 n'atteint pas le minimum de la table, 5"},
		{errorOf(ultimate.New(ultimate.Setup{House: ultimate.House{Blind: blind}})),
			fmt.Sprintf("the Blind table, at four of a kind: odds of 10 to 0 are out of range: the win is 0 to %d, and the stake 1 to %[1]d", ultimate.MaxOdds),
			fmt.Sprintf("barème de la mise BLINDE, ligne « carré » : la cote de 10 contre 0 est hors limites : le gain va de 0 à %d, et la mise de 1 à %[1]d", ultimate.MaxOdds)},
		{&table.RefusedError{Cause: "no hats", Article: "H1"}, "no hats, H1", "no hats, H1"},
		{&table.SetupError{Cause: "no felt"}, "no felt", "no felt"},
	} {
		var refusal interface{ Text(table.Language) string }
		require.ErrorAs(t, c.err, &refusal, c.english)
		require.EqualError(t, c.err, c.english)
		assert.Equal(t, c.english, refusal.Text(table.English))
		assert.Equal(t, c.french, refusal.Text(table.French))
	}
}

func TestAnIllegalActionsRefusalHoldsTheAmountThatItNames(t *testing.T) {
	hand, err := holdem.New(holdem.Setup{
		Stakes:    table.Stakes{Limit: table.PotLimit, SmallBlind: 50, BigBlind: 100, Chip: 25},
		Stacks:    table.Stacks{1: 1000, 2: 1000},
		Positions: table.Positions{Button: 1},
	})
	require.NoError(t, err)
	require.NoError(t, hand.Deal())
	for action, want := range map[table.Action]table.Chips{
		{Move: table.Check}: 100, {Move: table.Show}: 0,
		table.RaiseTo(150): 200, table.RaiseTo(210): 25, table.RaiseTo(500): 300, table.RaiseTo(2000): 1000,
	} {
		var refusal *table.RefusedError
		require.ErrorAs(t, hand.Act(1, action), &refusal)
		assert.Equal(t, want, refusal.Amount, action)
	}
}
