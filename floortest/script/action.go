package script

import (
	"fmt"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/table"
)

var betWord = word("bet", "mise", "bets")

var moves = options[table.Move]{
	{word("fold", "passe", "folds", "couche"), table.Fold},
	{word("check", "parole", "checks"), table.Check},
	{word("call", "suit", "calls", "suivi", "suis", "paie", "paye"), table.Call},
	{word("raise", "relance", "raises", "complete"), table.Raise},
	{betWord, table.Raise},
	{word("all-in", "tapis", "allin"), table.AllIn},
	{word("bring-in", "ouverture", "brings-in", "bringin", "ouvre"), table.BringIn},
	{word("show", "montre", "shows"), table.Show},
	{word("muck", "jette", "mucks"), table.Muck},
	{word("announces", "annonce", "announce"), table.Announce},
}

var categories = options[eval.Category]{
	{word("high-card", "carte-haute", "hauteur"), eval.HighCard},
	{word("pair", "paire"), eval.Pair},
	{word("two-pair", "double-paire", "deux-paires"), eval.TwoPair},
	{word("trips", "brelan"), eval.Trips},
	{word("straight", "quinte", "suite"), eval.Straight},
	{word("flush", "couleur"), eval.Flush},
	{word("full-house", "full"), eval.FullHouse},
	{word("quads", "carré"), eval.Quads},
	{word("straight-flush", "quinte-flush"), eval.StraightFlush},
}

var toWord = word("to", "à")

// particulars reads what follows a move.
func (p *parser) particulars(move table.Move) table.Action {
	action := table.Action{Move: move}
	switch {
	case move == table.Raise:
		p.accept(toWord)
		action.To = p.amount()
	case move == table.Announce:
		action.Category, _ = categories.accept(p)
	case move != table.Show && p.peek() != "" && isInteger(p.peek()[:1]):
		action.To = p.amount()
	}
	return action
}

// spellAction is the inverse of [parser.particulars].
func spellAction(action table.Action) string {
	if action.To != 0 && action.Move != table.Raise && action.Move != table.Announce && action.Move != table.Show {
		return fmt.Sprintf("%v %d", action, action.To)
	}
	return action.String()
}

// FormatAction returns the command by which seat takes a strict action.
func FormatAction(seat table.Seat, action table.Action) string {
	return fmt.Sprintf("%d %s", seat, spellAction(action))
}

// act is a strict action. With no seat it is that of the seat on turn.
type act struct {
	seat   table.Seat
	action table.Action
	fixed  bool      // a raise with no amount, which the limit must fix
	cards  card.List // those that a show turns up, if they are typed in
}

func playWords() (words []string) {
	for _, k := range append(moves.keywords(), steps.keywords()...) {
		words = append(words, k.spellings...)
	}
	return words
}

// play reads what a seat does: a strict action or a gesture.
func (p *parser) play(seat table.Seat) command {
	if steps.at(p) {
		return gesture{seat, p.gesture()}
	}
	move, found := moves.accept(p)
	if !found {
		p.unknownWord(playWords(), oneOf(append(moves.keywords(), steps.keywords()...)...))
	}
	if move == table.Raise && p.done() {
		return act{seat: seat, action: table.Action{Move: move}, fixed: true}
	}
	if move == table.Announce && !p.done() { // nothing but a category may follow
		return act{seat: seat, action: table.Action{Move: move, Category: categories.read(p)}}
	}
	a := act{seat: seat, action: p.particulars(move)}
	if move == table.Show && !p.done() {
		a.cards = p.lastCards()
	}
	return a
}

// MoveName returns the word to type for a move. Opening is whether a raise would be the street's first bet.
func MoveName(move table.Move, opening bool, language table.Language) string {
	if move == table.Raise && opening {
		return betWord.in(language)
	}
	return spell(moves, move).in(language)
}
