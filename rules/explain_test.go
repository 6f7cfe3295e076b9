package rules_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

func TestExplain(t *testing.T) {
	call := table.Take(table.Action{Move: table.Call, To: 100})
	for _, c := range []struct {
		ruling          table.Ruling
		english, french string
	}{
		{
			table.Ruling{Seat: 3, Outcome: table.Take(table.RaiseTo(200)), Owed: 50, Articles: []table.Article{"P3", "P10"}},
			"Seat 3 raises to 200, and must add 50. A raise is to at least twice the bet (P3, P10).",
			"Le siège 3 relance à 200, et doit ajouter 50. Il faut au moins doubler la mise pour relancer (P3, P10).",
		},
		{
			table.Ruling{Seat: 5, Outcome: table.Take(table.RaiseTo(700)), AllIn: true, Articles: []table.Article{"P8"}},
			"Seat 5 raises to 700, all-in. What a player says counts, whatever chips they put out (P8).",
			"Le siège 5 relance à 700, à tapis. C'est l'annonce qui compte, quels que soient les jetons avancés (P8).",
		},
		{
			table.Ruling{Seat: 4, Outcome: call, OutOfTurn: true, Articles: []table.Article{"P8"}},
			"When their turn comes, and if the bet has not changed, seat 4 calls 100. What a player says counts, whatever chips they put out (P8).",
			"Quand son tour viendra, et si la mise n'a pas changé, le siège 4 suit à 100. C'est l'annonce qui compte, quels que soient les jetons avancés (P8).",
		},
		{
			table.Ruling{Seat: 2, Outcome: table.Outcome{Remedy: table.Fine, Amount: 10}, Forfeited: 10, NextHand: true, Articles: []table.Article{"P1"}, Reason: "a\x1b[2Jb\n"},
			`Seat 2 pays a fine of 10 into the pot of the next hand. The director so decides: "a\x1b[2Jb\n" (P1). A short stack pays what its forced bets leave.`,
			`Le siège 2 verse une amende de 10 au pot du coup suivant. Le directeur en décide ainsi : "a\x1b[2Jb\n" (P1). Un petit tapis verse ce que lui laissent ses mises forcées.`,
		},
	} {
		assert.Equal(t, c.english, rules.Partouche().Explain(c.ruling, table.English))
		assert.Equal(t, c.french, rules.Partouche().Explain(c.ruling, table.French))
	}
}

func TestWhatHappensIsSaidInTheDealersTerms(t *testing.T) {
	for _, c := range []struct {
		ruling          table.Ruling
		english, french string
	}{
		{table.Ruling{Outcome: table.Take(table.RaiseTo(10)), Opening: true}, "Seat 2 bets 10", "Le siège 2 mise 10"},
		{table.Ruling{Outcome: table.Take(table.RaiseTo(10)), Opening: true, Completes: true}, "Seat 2 completes to 10", "Le siège 2 complète à 10"},
		{table.Ruling{Returned: 300}, "Seat 2 changes nothing by that, and takes back 300", "Le siège 2 n'y change rien, et reprend 300"},
		{table.Ruling{Incident: table.CardExposed}, "Seat 2 keeps their card", "Le siège 2 garde sa carte"},
		{table.Ruling{Choices: table.Legal{Seat: 2, Moves: table.Fold.Set()}}, "Seat 2 is free to act", "Le siège 2 est libre de sa parole"},
		{
			table.Ruling{Outcome: table.Outcome{Action: table.Action{Move: table.Show, Category: eval.TwoPair}}},
			"Seat 2's hand counts as two pair", "La main du siège 2 vaut double paire",
		},
		{
			table.Ruling{Outcome: table.Outcome{Remedy: table.AwardPot, Winners: table.Seats(1, 2, 5)}},
			"The whole pot goes to seats 1, 2 and 5", "Tout le pot va aux sièges 1, 2 et 5",
		},
		{
			table.Ruling{Outcome: table.Outcome{Remedy: table.AwardPot, Pot: 2, Winners: table.Seats(5)}},
			"Pot 2 goes to seat 5", "Le pot 2 va au siège 5",
		},
		{
			table.Ruling{Outcome: table.Outcome{Remedy: table.KillHand}, Forfeited: 40},
			"Seat 2's hand is dead, which costs them 40", "La main du siège 2 est morte, ce qui lui coûte 40",
		},
	} {
		c.ruling.Seat = 2
		assert.Equal(t, c.english+". The floor so rules.", rules.Partouche().Explain(c.ruling, table.English))
		assert.Equal(t, c.french+". Ainsi en décide le directeur.", rules.Partouche().Explain(c.ruling, table.French))
	}
}

func TestAFallbackSaysSo(t *testing.T) {
	ruling := table.Ruling{Articles: []table.Article{"TDA55", "P1"}, Fallback: true}
	assert.Contains(t, rules.Partouche().Explain(ruling, table.English), "the house's book is silent")
}

func TestEveryRemedyHasItsOwnPhraseInBothLanguages(t *testing.T) {
	for _, language := range []table.Language{table.English, table.French} {
		seen := map[string]table.Remedy{}
		for remedy := table.PlayOn; !strings.Contains(remedy.String(), "("); remedy++ {
			outcome := table.Outcome{Remedy: remedy, Action: table.Action{Move: table.Fold}, Time: time.Second}
			phrase := rules.Describe(1, outcome, language)
			assert.NotContains(t, seen, phrase, remedy)
			assert.NotContains(t, phrase, "{")
			seen[phrase] = remedy
		}
	}
}

func TestAFineThatTakesNothingSaysWhy(t *testing.T) {
	ruling := table.Ruling{Seat: 3, Outcome: table.Outcome{Remedy: table.Fine}, NextHand: true, Reason: "late", Articles: []table.Article{"P1"}}
	assert.Equal(t, `Seat 3 has no chips left to pay a fine. The director so decides: "late" (P1).`, rules.Partouche().Explain(ruling, table.English))
}
