package script

import (
	"fmt"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
)

var betWord = word("bet, bets")

var moves = options[table.Move]{
	{word("fold, folds, pass, passes"), table.Fold},
	{word("check, checks"), table.Check},
	{word("call, calls"), table.Call},
	{word("raise, raises, complete, completes, re-raise, re-raises, reraise, reraises"), table.Raise},
	{betWord, table.Raise},
	{word("all-in, allin, goes-all-in, is-all-in"), table.AllIn},
	{word("bring-in, brings-in, bringin"), table.BringIn},
	{word("show, shows"), table.Show},
	{word("muck, mucks"), table.Muck},
	{word("announces, announce"), table.Announce},
}

var categories = options[eval.Category]{
	{word("high-card"), eval.HighCard},
	{word("pair"), eval.Pair},
	{word("two-pair"), eval.TwoPair},
	{word("trips"), eval.Trips},
	{word("straight"), eval.Straight},
	{word("flush"), eval.Flush},
	{word("full-house"), eval.FullHouse},
	{word("quads"), eval.Quads},
	{word("straight-flush"), eval.StraightFlush},
}

var toWord = word("to")

// particulars reads what follows a move.
func (p *parser) particulars(move table.Move) table.Action {
	action := table.Action{Move: move}
	switch {
	case move == table.Raise:
		p.accept(toWord)
		if action.To = p.amountInWords(); action.To == 0 {
			action.To = p.amount()
		}
	case move == table.Announce:
		action.Category, _ = categories.accept(p)
	case move != table.Show && p.peek() != "" && isInteger(p.peek()[:1]):
		action.To = p.amount()
	case move == table.Call:
		action.To = p.amountInWords()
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
		words = append(words, k.spellings()...)
	}
	return words
}

// play reads what a seat does: a gesture, or a strict action in the script's words or else in any that a player might say.
func (p *parser) play(seat table.Seat) command {
	if steps.at(p) {
		return gesture{seat, p.gesture()}
	}
	before := *p
	strict := p.act(seat)
	if told, ok := before.told(seat); ok && (p.malformed != nil || !p.done()) {
		*p = before
		p.rest = ""
		return told
	}
	return strict
}

var spokenMoves = map[table.Word]table.Move{
	table.WordFold: table.Fold, table.WordCheck: table.Check, table.WordCall: table.Call, table.WordRaise: table.Raise, table.WordAllIn: table.AllIn,
}

// told returns the action that the rest of the command tells, as in "has called" or "s'est couchée".
func (p *parser) told(seat table.Seat) (act, bool) {
	speech, err := table.ParseSpeech(plain(p.rest))
	move, ok := spokenMoves[speech.Word]
	return act{seat: seat, action: table.Action{Move: move, To: speech.Amount}, fixed: move == table.Raise && speech.Amount == 0}, ok && err == nil
}

func (p *parser) act(seat table.Seat) act {
	move, found := moves.accept(p)
	if !found {
		p.unknownWord(playWords(), "%s", lang.OneOf(append(moves.keywords(), steps.keywords()...)))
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
