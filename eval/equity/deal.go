package equity

import (
	"cmp"

	"github.com/croupier/croupier/card"
)

// A deal is a valid question: the cards that are known, and those to come.
type deal struct {
	rules
	known  []card.Set // by player
	shown  card.Set   // the board so far
	stub   card.Set   // the cards that may still be dealt
	ranged []rangedPlayer
	toCome []shortfall // after the ranged players have their hands
}

// A rangedPlayer holds one of several hands, and not just any.
type rangedPlayer struct {
	player int
	Range
}

// A shortfall is a number of cards that a player or the board still needs.
type shortfall struct {
	cards int
	to    columnSet
}

// A row is the cards of one deal, with a column for each player. The board is
// in every column or, if the rules keep it apart, in one more of its own.
type row [maxColumns]card.Set

const maxColumns = maxPlayers + 1

// A columnSet has a bit for each column.
type columnSet uint16

// mask is all ones if the column is in the set, and otherwise 0.
func (s columnSet) mask(column int) card.Set { return -card.Set(s >> column & 1) }

func (r *row) with(cards card.Set, to columnSet) row {
	more := *r
	for column := range more {
		more[column] |= cards & to.mask(column)
	}
	return more
}

func (d *deal) columns() int {
	if d.boardApart {
		return len(d.known) + 1
	}
	return len(d.known)
}

func (d *deal) boardColumns() columnSet {
	if d.boardApart {
		return 1 << len(d.known)
	}
	return 1<<len(d.known) - 1
}

// start returns the cards that are known.
func (d *deal) start() (r row) {
	copy(r[:], d.known)
	return r.with(d.shown, d.boardColumns())
}

func (r rules) newDeal(players []card.Set, board, dead card.Set) (*deal, error) {
	if n := len(players); n < 2 || n > r.players {
		return nil, errorf("there must be 2 to %d players, not %d", r.players, n)
	}
	if n := board.Len(); n > r.board {
		return nil, errorf("a board has at most %d cards, not %d", r.board, n)
	}
	d := &deal{rules: r, known: players, shown: board, stub: r.deck}
	if err := cmp.Or(d.take(board), d.take(dead)); err != nil {
		return nil, err
	}
	for p, cards := range players {
		if cards.Len() > r.hole {
			return nil, errorf("player %d has %d cards, and may have at most %d", p+1, cards.Len(), r.hole)
		}
		if err := d.take(cards); err != nil {
			return nil, err
		}
		d.expect(r.hole-cards.Len(), 1<<p)
	}
	d.expect(r.board-board.Len(), d.boardColumns())
	if need, alive := r.hole*len(players)+r.board, r.deck.Len()-dead.Len(); need > alive {
		return nil, errorf("the hand needs %d cards, and only %d are not dead", need, alive)
	}
	return d, nil
}

func (d *deal) expect(cards int, to columnSet) {
	if cards > 0 {
		d.toCome = append(d.toCome, shortfall{cards, to})
	}
}

// take removes cards from the stub, and refuses one that is not there.
func (d *deal) take(cards card.Set) error {
	if stray := cards &^ card.All; stray != 0 {
		return errorf("a set of cards has bits that are no card: %#x", uint64(stray))
	}
	if absent := cards &^ d.deck; absent != 0 {
		return errorf("this game's deck has no %v", absent.List()[0])
	}
	if twice := cards &^ d.stub; twice != 0 {
		return &card.DuplicateError{Card: twice.List()[0]}
	}
	d.stub &^= cards
	return nil
}
