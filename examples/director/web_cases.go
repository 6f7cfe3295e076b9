package main

import (
	"strings"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
)

// floorCase is something that the floor is called for.
type floorCase struct {
	id    string
	title any    // a message, or a club's own words
	asks  string // the names of its questions
	play  func(*scratch)

	yesOrNo lang.Phrase     // the question "yes"
	offence *table.Incident // if it is one, and so can go into the journal
}

type caseGroup struct {
	title lang.Phrase
	cases []floorCase
}

const betQuestions = "blind street bet before in"

func bettingCases() []floorCase {
	return []floorCase{
		{id: "chips", title: lang.Phrase("{web}Chips pushed in silence: a call or a raise?"), asks: betQuestions + " chips last", play: func(s *scratch) {
			s.gesture(table.Pushes(s.chips...))
		}},
		{id: "string", title: lang.Phrase("{web}Chips put out in two motions (a string bet)"), asks: betQuestions + " chips more", play: func(s *scratch) {
			s.gesture(table.Pushes(s.chips...).Then(table.Pushes(s.more...)))
		}},
		{id: "words", title: lang.Phrase("{web}They said one thing, and pushed another"), asks: betQuestions + " word amount chips", play: func(s *scratch) {
			s.gesture(s.speech().Then(table.Pushes(s.chips...)))
		}},
		{id: "amount", title: lang.Phrase("{web}They announced a bet that is too small or too large"), asks: betQuestions + " word amount", play: func(s *scratch) {
			s.gesture(s.speech())
		}},
		{id: "out-of-turn", title: lang.Phrase("{web}A player acted out of turn"), asks: "blind street bet word amount then", play: (*scratch).outOfTurn},
		{id: "reopen", title: lang.Phrase("{web}After a short all-in, may they raise again?"), asks: "blind street in all-in", play: func(s *scratch) {
			s.gesture(table.Says(table.WordRaise, 0))
		}},
		{id: "skipped", title: lang.Phrase("{web}A player was skipped, and let others act"), asks: "blind street bet", play: func(s *scratch) {
			skipped := s.player
			for s.player = s.after(1); s.err == nil && s.after(3) != skipped; s.player = s.after(1) {
				s.gesture(table.Says(table.WordCall, 0))
			}
			s.player, s.rulings = skipped, nil
			s.report(table.Incident{Kind: table.Skipped})
		}},
		{id: "clock", title: lang.Phrase("{web}Somebody calls the clock"), play: func(s *scratch) {
			s.report(table.Incident{Kind: table.ClockCalled, By: s.after(1)})
		}},
	}
}

// onCard is the case of an accident to one card of the first deal.
func onCard(kind table.IncidentKind, title lang.Phrase) floorCase {
	return floorCase{id: kind.String(), title: title, asks: "position nth", play: func(s *scratch) {
		s.player = table.Seat(s.position)
		s.report(table.Incident{Kind: kind, Seat: s.player, Nth: s.nth})
	}}
}

// plainly is the case of an incident that needs no more than its street, or how many have acted.
func plainly(kind table.IncidentKind, title lang.Phrase, asks string) floorCase {
	return floorCase{id: kind.String(), title: title, asks: asks, play: func(s *scratch) {
		s.pass(s.acted)
		s.report(table.Incident{Kind: kind, Count: s.count})
	}}
}

// afterDealing is the case of a fault in dealing a later street.
func afterDealing(kind table.IncidentKind, title lang.Phrase, street int) floorCase {
	return floorCase{id: kind.String(), title: title, asks: "acted", play: func(s *scratch) {
		for range street {
			s.finishRound()
			s.deal()
		}
		s.pass(s.acted)
		s.report(table.Incident{Kind: kind})
	}}
}

func dealingCases(g table.Game) []floorCase {
	const identifiable lang.Phrase = "{web}Everybody is sure which cards were theirs"
	cases := []floorCase{
		onCard(table.CardExposed, "{web}The dealer exposed a player's card"),
		onCard(table.CardDropped, "{web}A card fell on the floor"),
		onCard(table.CardFlashed, "{web}A player turned their own card over"),
		{id: "miscount", title: lang.Phrase("{web}A player has the wrong number of cards"), asks: "count acted", play: func(s *scratch) {
			s.pass(s.acted)
			s.report(table.Incident{Kind: table.Miscount, Seat: s.player, Count: s.count})
		}},
		{id: "premature", title: lang.Phrase("{web}Cards were dealt before the betting was over"), asks: "street count yes", yesOrNo: "{web}Somebody has acted on them", play: func(s *scratch) {
			s.report(table.Incident{Kind: table.Premature, Count: s.count, Acted: s.yes})
		}},
		plainly(table.BurnExposed, "{web}The burn card was seen", ""),
		afterDealing(table.BurnMissed, "{web}A street was dealt with no burn", 2),
		afterDealing(table.BurnDoubled, "{web}A street was dealt after two burns", 2),
		plainly(table.OldLevel, "{web}The hand was dealt at the old level", "acted"),
		{id: "fouled", title: lang.Phrase("{web}Two hands have mixed"), asks: "yes", yesOrNo: identifiable, play: func(s *scratch) {
			s.report(table.Incident{Kind: table.HandFouled, Seat: s.player, Identifiable: s.yes})
		}},
		plainly(table.BoxedCards, "{web}Cards were face up in the deck", "count acted"),
		plainly(table.WrongSeat, "{web}The button or the deal was on the wrong seat", "acted"),
		plainly(table.ForeignCard, "{web}A card from another deck turned up", "street acted"),
		plainly(table.FouledDeck, "{web}The deck holds a card twice", "street acted"),
		{id: "stub", title: lang.Phrase("{web}The dealer dropped the deck"), asks: "yes", yesOrNo: "{web}It has mixed with the muck", play: func(s *scratch) {
			s.report(table.Incident{Kind: table.StubDropped, Mixed: s.yes})
		}},
		{id: "killed", title: lang.Phrase("{web}The dealer mucked a live hand"), asks: "yes", yesOrNo: identifiable, play: func(s *scratch) {
			s.report(table.Incident{Kind: table.HandKilled, Seat: s.player, Identifiable: s.yes})
		}},
		{id: "away", title: lang.Phrase("{web}A player was not in their seat for the deal"), asks: "yes", yesOrNo: "{web}They were within reach of their chair", play: func(s *scratch) {
			s.report(table.Incident{Kind: map[bool]table.IncidentKind{false: table.Away, true: table.Standing}[s.yes], Seat: s.player})
		}},
	}
	if g.HasBlinds() {
		cases = append(cases, afterDealing(table.FourCardFlop, "{web}The flop has four cards", 1), afterDealing(table.UnburntFlop, "{web}The flop was dealt with no burn", 1))
	}
	return cases
}

func showdownCases() []floorCase {
	return []floorCase{
		{id: "discarded", title: lang.Phrase("{web}A player pushed their cards away, and wants them back"), play: func(s *scratch) {
			s.toShowdown()
			s.report(table.Incident{Kind: table.Discarded, Seat: s.player})
		}},
		{id: "asked", title: lang.Phrase("{web}Somebody asks to see a mucked hand"), asks: "yes", yesOrNo: "{web}Its owner agrees", play: func(s *scratch) {
			if s.toShowdown(); s.err == nil {
				s.err = s.hand.Act(s.player, table.Action{Move: table.Muck})
			}
			s.report(table.Incident{Kind: table.AskedToSee, Seat: s.player, By: s.after(1), Consent: s.yes})
		}},
		{id: "shown", title: lang.Phrase("{web}A player showed their hand to a neighbour afterwards"), play: func(s *scratch) {
			s.foldAll()
			s.report(table.Incident{Kind: table.ShownToOne, Seat: s.player})
		}},
		{id: "rabbit", title: lang.Phrase("{web}Somebody asks to see the cards that would have come"), play: func(s *scratch) {
			s.foldAll()
			s.report(table.Incident{Kind: table.RabbitHunt})
		}},
	}
}

// offenceCases has the club's own articles, and every offence that the library knows.
func offenceCases(house rules.House, language lang.Language) (cases []floorCase) {
	add := func(id, title string, offence table.Incident) {
		cases = append(cases, floorCase{id: id, title: title, offence: &offence, play: func(s *scratch) {
			s.report(table.Incident{Kind: offence.Kind, Article: offence.Article, Seat: s.player})
		}})
	}
	for i, article := range house.ClubArticles() {
		add(language.Sprintf("%d", i+1), quote(house, article.ID, language).Text, table.Incident{Kind: table.ClubOffence, Article: article.ID})
	}
	for kind := table.NoIncident + 1; kind.Valid(); kind++ {
		if !kind.Offence() {
			continue
		}
		title := language.Sprint(kind)
		if phrase, ok := offenceTitles[kind.String()]; ok {
			title = language.Sprint(phrase)
		} else if title == kind.String() {
			title = strings.ReplaceAll(title, "-", " ")
		}
		add(kind.String(), lang.Capitalise(title), table.Incident{Kind: kind})
	}
	return cases
}

// offenceTitles are for the offences whose own names are not plain enough.
var offenceTitles = map[string]lang.Phrase{
	"talked": "{web}Talked about the hand", "advised": "{web}Advised or criticised a player", "peeked": "{web}Looked at their cards before posting",
	"conditional": "{web}Said what they would do if…", "club-offence": "{web}Other misconduct", "phoned": "{web}Talked on the phone",
	"miscalled": "{web}Misnamed their hand on purpose", "disclosed": "{web}Gave away what a hand holds", "delayed": "{web}Held the game up",
	"touched": "{web}Touched another's cards or chips", "abused": "{web}Was abusive", "used-tool": "{web}Used a chart or a solver",
}

func floorCases(house rules.House, g table.Game, language lang.Language) []caseGroup {
	return []caseGroup{
		{"{web}Betting", bettingCases()}, {"{web}Cards and the deal", dealingCases(g)},
		{"{web}Showdown", showdownCases()}, {"{web}Conduct", offenceCases(house, language)},
	}
}
