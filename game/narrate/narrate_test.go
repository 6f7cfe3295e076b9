package narrate_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/game/narrate"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

func cards(t *testing.T, text string) card.List {
	t.Helper()
	list, err := card.ParseList(text)
	require.NoError(t, err)
	return list
}

func TestEachEventInBothLanguages(t *testing.T) {
	kings := eval.Description{Cards: cards(t, "KsKh"), English: "Pair of kings", French: "Paire de rois"}
	stacks := table.Stacks{1: 500, 2: 300}
	for _, c := range []struct {
		event           table.Event
		english, french string
	}{
		{
			table.Started{Stakes: table.Stakes{SmallBlind: 5, BigBlind: 10}, Positions: table.Positions{Button: 1}, Stacks: stacks},
			"No-limit Hold'em, blinds 5/10, Ana has the button. Stacks: Ana (500), seat 2 (300).",
			"Hold'em sans limite, blindes 5/10, Ana a le bouton. Tapis : Ana (500), le siège 2 (300).",
		},
		{
			table.Started{Game: table.Razz, Stakes: table.Stakes{Limit: table.FixedLimit, SmallBet: 4, BigBet: 8}, Stacks: stacks},
			"Razz, bets 4/8. Stacks: Ana (500), seat 2 (300).", "Razz, mises 4/8. Tapis : Ana (500), le siège 2 (300).",
		},
		{
			table.Posted{Post: table.Post{Seat: 2, Kind: table.PostBigBlind, Amount: 7}, Due: 10},
			"Seat 2 posts the big blind of 7 and is all-in.", "Le siège 2 pose la grosse blinde de 7 et fait tapis.",
		},
		{table.Dealt{Seat: 1, Down: cards(t, "????")}, "", ""},
		{table.Dealt{Seat: 1, Down: cards(t, "As2s"), Up: cards(t, "Kd")}, "Ana is dealt As 2s and Kd face up.", "Ana reçoit A♠ 2♠ et R♦ face visible."},
		{table.BoardDealt{Street: table.River, Cards: cards(t, "Qc")}, "River: Qc.", "Rivière : D♣."},
		{table.BoardDealt{Street: table.Seventh, Cards: cards(t, "Qc")}, "Community card: Qc.", "Carte commune : D♣."},
		{table.Acted{Seat: 1, Action: table.RaiseTo(40), Opening: true}, "Ana bets 40.", "Ana mise 40."},
		{table.Acted{Street: table.Third, Seat: 1, Action: table.RaiseTo(40), Opening: true}, "Ana completes to 40.", "Ana complète à 40."},
		{table.Acted{Seat: 1, Action: table.RaiseTo(40), AllIn: true}, "Ana raises to 40 and is all-in.", "Ana relance à 40 et fait tapis."},
		{table.Acted{Seat: 1, Action: table.Action{Move: table.Announce, Category: eval.Trips}}, "Ana announces three of a kind.", "Ana annonce : brelan."},
		{table.Acted{Seat: 1, Action: table.Action{Move: table.Announce}}, "Ana announces the hand.", "Ana annonce sa main."},
		{table.Acted{Seat: 1, Action: table.Action{Move: table.Show}}, "", ""},
		{table.Shown{Seat: 1, Cards: cards(t, "KsKh")}, "Ana shows Ks Kh.", "Ana montre R♠ R♥."},
		{table.Returned{Seat: 1, Amount: 30}, "Ana takes back 30.", "Ana reprend 30."},
		{table.Killed{Seat: 1}, "Ana has a dead hand.", "Ana a une main morte."},
		{table.Exposed{Cards: cards(t, "2c")}, "Everybody sees 2c.", "Tout le monde voit 2♣."},
		{table.Redealt{Seat: 1, Cards: cards(t, "2c3c")}, "Ana now holds 2c 3c.", "Ana a maintenant 2♣ 3♣."},
		{table.Reshuffled{}, "The stub is shuffled.", "Le talon est rebattu."},
		{table.Rewound{Ruling: 2}, "Ruling 2 is overruled, and play backs up to it.", "La décision 2 est annulée, et le jeu reprend à ce point."},
		{
			table.Awarded{Number: 2, Pot: table.Pot{Winners: []table.Winner{{Seat: 1, Amount: 60, Hand: kings}}}},
			"Ana wins 60 from side pot 1: Pair of kings (Ks Kh).", "Ana gagne 60 du pot extérieur 1 : Paire de rois (R♠ R♥).",
		},
		{table.Ended{Stacks: table.Stacks{1: 800}}, "Stacks: Ana (800).", "Tapis : Ana (800)."},
	} {
		t.Run(fmt.Sprintf("%T", c.event), func(t *testing.T) {
			narrator := narrate.Narrator{Names: map[table.Seat]string{1: "Ana"}}
			assert.Equal(t, c.english, narrator.Tell(c.event))
			narrator.Language = table.French
			assert.Equal(t, c.french, narrator.Tell(c.event))
		})
	}
}

func TestARulingIsExplainedByTheHouse(t *testing.T) {
	ruling := table.Ruling{Number: 1, Seat: 3, Outcome: table.Outcome{Remedy: table.KillHand}, Articles: []table.Article{"TDA65"}}
	narrator := narrate.Narrator{House: rules.TDA2024(), Names: map[table.Seat]string{3: "Ana"}}
	article, _ := rules.TDA2024().Article("TDA65")
	assert.Equal(t, "Ruling 1 (Ana): Ana's hand is dead. "+strings.TrimSuffix(article.English, ".")+" (TDA65).", narrator.Tell(table.Ruled{Ruling: ruling}))

	narrator.Language = table.French
	assert.Contains(t, narrator.Ruling(ruling), "Décision 1 (Ana) : La main d'Ana est morte.")
	ruling.Outcome = table.Outcome{Remedy: table.AwardPot, Winners: table.Seat(2).Set() | table.Seat(3).Set()}
	assert.Contains(t, narrator.Ruling(ruling), "Tout le pot va au siège 2 et à Ana.")
}

func TestASinkKeepsSecrets(t *testing.T) {
	var told strings.Builder
	sink := narrate.Narrator{}.Sink(&told, 2)
	sink(table.Dealt{Seat: 1, Down: cards(t, "AsAh")})
	sink(table.Dealt{Seat: 2, Down: cards(t, "7c2d")})
	assert.Equal(t, "Seat 2 is dealt 7c 2d.\n", told.String())
}

func TestNamesStayText(t *testing.T) {
	for name, want := range map[string]string{
		"Zoé O'Neil 100%s": "Zoé O'Neil 100%s",
		"\x1b[2Ja\r\nb":    `\x1b[2Ja\r\nb`,
		"a\u202eb\u009b":   `a\u202eb\u009b`,
		"\x9b31m":          `\x9b31m`,
	} {
		narrator := narrate.Narrator{Names: map[table.Seat]string{1: name}}
		assert.Equal(t, want+" folds.", narrator.Tell(table.Acted{Seat: 1, Action: table.Action{Move: table.Fold}}))
	}
}
