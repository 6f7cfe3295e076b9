package main

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval/equity"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
)

// A hand is what is known of a hand of any game.
type hand interface {
	Compute(context.Context, equity.Options) (equity.Result, error)
}

type rangedHand interface {
	ByHand(context.Context, int, equity.Options) ([]equity.HandResult, error)
}

func (q *question) readHand() (hand, error) {
	if q.board != "" && q.game.HasUpcards() {
		return nil, lang.Errorf("there is no board in %s: give each player's cards, and the rest with -dead", q.game.TitleIn(*q.language))
	}
	board, err := card.ParseSet(q.board)
	if err != nil {
		return nil, lang.Errorf("-board: %w", err)
	}
	cards := q.newReader()
	dead, err := cards.readDead(q.dead)
	if err != nil {
		return nil, lang.Errorf("-dead: %w", err)
	}
	switch q.game {
	case table.Holdem:
		players, err := readPlayers(q, equity.ParseRange)
		return equity.Holdem{Players: players, Board: board, Dead: dead}, err
	case table.ShortDeck:
		players, err := readPlayers(q, equity.ParseRange)
		return equity.ShortDeck{Players: players, Board: board, Dead: dead, TripsHigh: q.tripsHigh}, err
	}
	players, err := readPlayers(q, cards.readPlayer)
	switch q.game {
	case table.Omaha, table.OmahaHiLo:
		return equity.Omaha{Players: players, Board: board, Dead: dead, HiLo: q.game == table.OmahaHiLo}, err
	case table.Stud, table.StudHiLo:
		return equity.Stud{Players: players, Dead: dead, HiLo: q.game == table.StudHiLo}, err
	}
	return equity.Razz{Players: players, Dead: dead}, err
}

func readPlayers[P equity.Range | card.Set](q *question, read func(string) (P, error)) (players []P, err error) {
	players = make([]P, len(q.players))
	for i, text := range q.players {
		players[i], err = read(text)
		// In a game with a board, a lone card is a word that strayed from a hand or from the board.
		if c, notCard := card.Parse(text); notCard == nil && c.Known() && (err != nil || q.game.Description().MustPlay > 0) {
			return nil, lang.Errorf("%v stands alone: run the cards of a hand or a board together, as in AhKh, or quote them", c)
		}
		if err != nil {
			return nil, lang.Errorf("player %d: %w", i+1, err)
		}
	}
	return players, nil
}

// A reader reads the known cards of one question.
type reader struct {
	handSize  int
	ranksOnly bool     // suits never matter, so they may be left out
	free      card.Set // the cards that a bare rank may stand for
}

func (q *question) newReader() *reader {
	r := &reader{ranksOnly: q.game == table.Razz, free: card.All}
	r.handSize, _ = q.game.Description().Cards()
	for _, text := range append([]string{q.dead}, q.players...) {
		cards, _ := card.ParseList(text) // a fault is reported when the text is read
		r.free &^= cards.Set()
	}
	return r
}

func (r *reader) readDead(text string) (card.Set, error) {
	if !r.ranksOnly {
		return card.ParseSet(text)
	}
	cards, err := r.read(text)
	return cards.Set(), err
}

func (r *reader) readPlayer(text string) (card.Set, error) {
	if strings.EqualFold(text, "random") || strings.EqualFold(text, "any") {
		return 0, nil
	}
	cards, err := r.read(text)
	if err == nil && (len(cards) == 0 || len(cards) > r.handSize) {
		err = lang.Errorf("a hand has 1 to %d cards, not %d", r.handSize, len(cards))
	}
	return cards.Set(), err
}

// bareRanks matches ranks without suits, in English or French. Among capitals,
// a small d is a diamond and not a queen.
var bareRanks = regexp.MustCompile(`^(?:(?:[2-9TJQKAVDRtjqkavr]|10)[ ,-]*)+$|^(?:(?:[2-9tjqkavdr]|10)[ ,-]*)+$`)

// read reads cards, or else takes a free card for each bare rank.
func (r *reader) read(text string) (card.List, error) {
	cards, err := card.ParseList(text)
	if !errors.As(err, new(*card.SyntaxError)) || !r.ranksOnly || !bareRanks.MatchString(text) {
		return cards, err
	}
	for _, letter := range strings.NewReplacer("10", "T", " ", "", ",", "", "-", "").Replace(text) {
		named, _ := card.Parse(string(letter) + "c") // the pattern has matched
		left := r.free.List()
		i := slices.IndexFunc(left, func(c card.Card) bool { return c.Rank() == named.Rank() })
		if i < 0 {
			return nil, lang.Errorf("more than four cards have the rank %s", named.Rank())
		}
		cards = append(cards, left[i])
		r.free &^= left[i].Set()
	}
	return cards, nil
}
