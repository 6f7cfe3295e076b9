package rules_test

import (
	"fmt"
	"log"

	"github.com/croupier/croupier/holdem"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// tripleRaise is a club's own rule: a raise is to three times the bet.
type tripleRaise struct{}

func (tripleRaise) Name() string { return "triple-raise" }

func (tripleRaise) Articles() []rules.Article {
	return []rules.Article{{
		ID:      "CLUB1",
		English: "A raise is to at least three times the bet.",
		French:  "Il faut au moins tripler la mise pour relancer.",
	}}
}

func (tripleRaise) MinRaise(b rules.Betting) table.Chips { return 3 * b.ToMatch }

// A rule from another package replaces the house's own on the hook that it implements.
func Example() {
	house, err := rules.Partouche().With(rules.FullIncrement{}, rules.RaiseCap{Raises: 3})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(house)
	// Output: partouche+full-increment+raise-cap-3
}

func ExampleHouse_With() {
	house, err := rules.Partouche().With(tripleRaise{})
	if err != nil {
		log.Fatal(err)
	}
	hand, err := holdem.New(holdem.Setup{
		House:  house,
		Stakes: table.Stakes{SmallBlind: 50, BigBlind: 100},
		Stacks: table.Stacks{1: 5000, 2: 5000, 3: 5000},
	})
	if err == nil {
		err = hand.Deal()
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(house)
	fmt.Println(hand.Act(3, table.RaiseTo(200)))

	_, err = rules.Partouche().With(tripleRaise{}, rules.FullIncrement{})
	fmt.Println(err)
	// Output:
	// partouche+triple-raise
	// seat 3 must raise to at least 300, CLUB1
	// house "partouche", rule 2: rule "full-increment" clashes with "triple-raise" on minimum raise
}

// talkCostsAHand has a player who talks about the hand sit the next one out.
type talkCostsAHand struct{}

func (talkCostsAHand) Name() string { return "talk-costs-a-hand" }

func (talkCostsAHand) Articles() []rules.Article {
	return []rules.Article{{ID: "CLUB2", English: "Table talk costs a hand.", French: "Parler du coup coûte un coup."}}
}

func (talkCostsAHand) Covers(_ table.Game, kind table.IncidentKind) bool { return kind == table.Talked }

func (talkCostsAHand) Judge(table.Incident, rules.Situation) rules.Verdict {
	return rules.Verdict{
		Outcome:  table.Outcome{Remedy: table.Penalise, Penalty: table.Penalty{Sanction: table.MissedHands, Count: 1}},
		Articles: []table.Article{"CLUB2"},
	}
}

func ExampleIncidentRule() {
	house, err := rules.TDA2024().With(talkCostsAHand{})
	if err != nil {
		log.Fatal(err)
	}
	hand, err := holdem.New(holdem.Setup{House: house, Stakes: table.Stakes{BigBlind: 10}, Stacks: table.Stacks{1: 500, 2: 500}})
	if err != nil {
		log.Fatal(err)
	}
	ruling, err := hand.Report(table.Incident{Kind: table.Talked, Seat: 2})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(house.Explain(ruling, table.English))
	// Output: Seat 2 misses 1 hand. Table talk costs a hand (CLUB2).
}

func ExampleHouse_Articles() {
	for _, article := range rules.AEMB().Articles()[:2] {
		fmt.Println(article.ID, article.Text(table.English))
	}
	// Output:
	// A1 The first button is drawn by lot, and the blinds start at 10 and 20.
	// A2 Each elimination adds 10 and 20 to the blinds.
}
