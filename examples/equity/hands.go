package main

import (
	"regexp"
	"slices"
	"strings"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval/equity"
	"github.com/croupier/croupier/table/lang"
)

func (q *question) readHoldem() (hand equity.Holdem, err error) {
	if hand.Board, err = card.ParseSet(q.board); err != nil {
		return hand, lang.Errorf("-board: %w", err)
	}
	if hand.Dead, err = card.ParseSet(q.dead); err != nil {
		return hand, lang.Errorf("-dead: %w", err)
	}
	hand.Players = make([]equity.Range, len(q.players))
	for i, text := range q.players {
		if c, err := card.Parse(text); err == nil && c.Known() {
			return hand, lang.Errorf("%v stands alone: run the cards of a hand or a board together, as in AhKh, or quote them", c)
		}
		if hand.Players[i], err = equity.ParseRange(text); err != nil {
			return hand, lang.Errorf("player %d: %w", i+1, err)
		}
	}
	return hand, nil
}

// bareRanks matches cards written without suits, which never matter in Razz.
var bareRanks = regexp.MustCompile(`^(?i)(?:(?:[2-9TJQKA]|10)[ ,-]*)+$`)

func (q *question) readRazz() (equity.Razz, error) {
	if q.board != "" {
		return equity.Razz{}, lang.Errorf("there is no board in Razz: give each player's cards, and the rest with -dead")
	}
	texts := append([]string{q.dead}, q.players...)
	free := card.All
	for _, text := range texts {
		cards, _ := card.ParseList(text) // a fault is reported below
		free &^= cards.Set()
	}
	dead, err := readRazzCards(q.dead, &free)
	if err != nil {
		return equity.Razz{}, lang.Errorf("-dead: %w", err)
	}
	hand := equity.Razz{Dead: dead.Set()}
	for i, text := range q.players {
		cards, err := readRazzPlayer(text, &free)
		if err != nil {
			return equity.Razz{}, lang.Errorf("player %d: %w", i+1, err)
		}
		hand.Players = append(hand.Players, cards)
	}
	return hand, nil
}

func readRazzPlayer(text string, free *card.Set) (card.Set, error) {
	const handSize = 7
	if strings.EqualFold(text, "random") || strings.EqualFold(text, "any") {
		return 0, nil
	}
	cards, err := readRazzCards(text, free)
	if err == nil && (len(cards) == 0 || len(cards) > handSize) {
		err = lang.Errorf("a hand has 1 to %d cards, not %d", handSize, len(cards))
	}
	return cards.Set(), err
}

// readRazzCards reads cards, or takes one from free for each bare rank.
func readRazzCards(text string, free *card.Set) (cards card.List, err error) {
	if !bareRanks.MatchString(text) {
		return card.ParseList(text)
	}
	for _, letter := range strings.NewReplacer("10", "T", " ", "", ",", "", "-", "").Replace(strings.ToUpper(text)) {
		left := free.List()
		i := slices.IndexFunc(left, func(c card.Card) bool { return c.Rank().String() == string(letter) })
		if i < 0 {
			return nil, lang.Errorf("more than four cards have the rank %s", string(letter))
		}
		cards = append(cards, left[i])
		*free &^= left[i].Set()
	}
	return cards, nil
}
