package equity

import (
	"context"
	"slices"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
)

// rules are what the chances of a game depend on.
type rules struct {
	players     int      // the most
	hole, board int      // the cards of each player, and of the board
	deck        card.Set // all that are in play
	judges      []judge  // one for each half of the pot; the high is first
	cost        float64  // of judging one hand, where eval.HighBatch takes 1
	boardApart  bool     // hole cards and board cards play differently
	ranksOnly   bool     // suits never matter
}

// Holdem is what is known of a Hold'em hand.
type Holdem struct {
	Players []Range  // two to ten
	Board   card.Set // up to five cards
	Dead    card.Set // cards that nobody holds and that cannot come
}

// Compute returns each player's share of the pot. Every deal that gives each
// player a hand from that player's range is equally likely, but for weights.
//
// It refuses a card that is in two places with a [card.DuplicateError]. When
// sampling, it refuses ranges that clash in more than 9,999 deals in 10,000.
// If ctx ends first, it returns the cause and no result.
func (h Holdem) Compute(ctx context.Context, o Options) (Result, error) {
	return h.question().compute(ctx, o)
}

// ByHand returns how each hand in the range of Players[player] fares, the best
// first, leaving out those that cannot be dealt. The options apply to each hand,
// and the default number of samples is 10,000.
func (h Holdem) ByHand(ctx context.Context, player int, o Options) ([]HandResult, error) {
	return h.question().byHand(ctx, player, o)
}

func (h Holdem) question() rangeQuestion {
	return rangeQuestion{h, rules{players: maxPlayers, hole: holeCards, board: boardSize, deck: card.All, judges: []judge{byBatch(eval.HighBatch)}, cost: 1}}
}

// ShortDeck is what is known of a hand of short-deck Hold'em, played with the
// 36 cards from six to ace. A range's hands with a lower card are left out.
type ShortDeck struct {
	Players     []Range // two to nine
	Board, Dead card.Set
	TripsHigh   bool // three of a kind beats a straight
}

// Compute is as [Holdem.Compute].
func (s ShortDeck) Compute(ctx context.Context, o Options) (Result, error) {
	return s.question().compute(ctx, o)
}

// ByHand is as [Holdem.ByHand].
func (s ShortDeck) ByHand(ctx context.Context, player int, o Options) ([]HandResult, error) {
	return s.question().byHand(ctx, player, o)
}

func (s ShortDeck) question() rangeQuestion {
	const sixToAce = card.All &^ (deuces<<card.Six - deuces)
	rank := eval.ShortDeck
	if s.TripsHigh {
		rank = eval.ShortDeckTripsHigh
	}
	return rangeQuestion{Holdem{s.Players, s.Board, s.Dead}, rules{players: 9, hole: holeCards, board: boardSize, deck: sixToAce, judges: []judge{bySingleCall(rank)}, cost: 3}}
}

// Omaha is what is known of an Omaha hand.
type Omaha struct {
	// Players holds the known cards of two to ten players. Each draws to four,
	// so an empty set is an unknown opponent.
	Players     []card.Set
	Board, Dead card.Set
	HiLo        bool // the best low of eight or better takes half the pot
}

// Compute returns each player's share of the pot, and fails as [Razz.Compute] does.
func (h Omaha) Compute(ctx context.Context, o Options) (Result, error) {
	r := rules{players: maxPlayers, hole: 4, board: boardSize, deck: card.All, judges: []judge{byHoleAndBoard(eval.OmahaHigh)}, cost: 6, boardApart: true}
	if h.HiLo {
		r.judges, r.cost = append(r.judges, byHoleAndBoard(eval.OmahaLow)), 9
	}
	return r.computeDraws(ctx, h.Players, h.Board, h.Dead, o)
}

// Razz is what is known of a Razz hand.
type Razz struct {
	// Players holds the known cards of two to eight players, face up or down.
	// Each draws to seven cards, so an empty set is an unknown opponent.
	Players []card.Set
	// Dead is the cards that cannot come, such as those of folded hands.
	Dead card.Set
}

// Compute returns each player's share of the pot.
//
// Where the deck is too short for a last card each, as it is for eight players,
// they share one (R8).
//
// It refuses a card that is in two places with a [card.DuplicateError]. If ctx
// ends first, it returns the cause and no result.
func (h Razz) Compute(ctx context.Context, o Options) (Result, error) {
	r := studRules(h.Players, h.Dead, byBatch(eval.LowBatch))
	r.ranksOnly = true
	return r.computeDraws(ctx, h.Players, 0, h.Dead, o)
}

// Stud is what is known of a hand of seven-card stud.
type Stud struct {
	Players []card.Set // as in [Razz]
	Dead    card.Set
	HiLo    bool // the best low of eight or better takes half the pot
}

// Compute is as [Razz.Compute].
func (h Stud) Compute(ctx context.Context, o Options) (Result, error) {
	r := studRules(h.Players, h.Dead, byBatch(eval.HighBatch))
	if h.HiLo {
		r.judges, r.cost = append(r.judges, bySingleCall(eval.EightLow)), 4
	}
	return r.computeDraws(ctx, h.Players, 0, h.Dead, o)
}

// studRules deals seven cards each or, if they would run short, six each and one to share.
func studRules(players []card.Set, dead card.Set, j judge) rules {
	const undealt = 2 // on seventh street, the burn and the bottom of the deck
	r := rules{players: 8, hole: 7, deck: card.All, judges: []judge{j}, cost: 1}
	onSeventh := slices.ContainsFunc(players, func(cards card.Set) bool { return cards.Len() >= r.hole })
	if !onSeventh && r.hole*len(players)+undealt > card.DeckSize-dead.Len() {
		r.hole, r.board = r.hole-1, 1
	}
	return r
}
