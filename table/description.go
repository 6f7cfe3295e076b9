package table

import (
	"cmp"
	"slices"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/table/enum"
)

// Description is how a game is played. It is plain data: fill one in, or change
// that of a game which is close, and call [Description.Game].
type Description struct {
	// Family is [Holdem] for a board and blinds, or [Razz] for upcards and a
	// bring-in. A house rules on the game as it does on that one.
	Family Game
	// Lowest is the lowest rank in the deck, from the two to the seven.
	Lowest card.Rank
	// Streets holds the cards of the family's streets: four from the pre-flop to
	// the river, or five from third street to seventh.
	Streets [5]StreetCards
	// MustPlay is exactly how many of a hand's five cards are hole cards, in a game
	// with a board. Zero means any number.
	MustPlay uint8
	Pays     Pays
	Order    eval.Order // of high hands; zero is the usual one
	Opener   Opener
	Players  uint8 // the most that a hand is dealt to
	// Limit is the usual betting structure. A board game may be played in any.
	Limit Limit
}

// StreetCards is the cards of one street: those that each player gets, face down
// and then face up, or those of the board.
type StreetCards struct {
	Down, Up, Board uint8
}

// Pays says which hands win a pot.
type Pays uint8

// The ways to win.
const (
	PaysHigh    Pays = iota // the highest hand
	PaysLow                 // the lowest hand, ace to five
	PaysHighLow             // half to the highest, and half to the best low of eight or better, if there is one
)

// Opener says who starts the betting.
type Opener uint8

// The first two are for games with a board, and the others for games with upcards.
const (
	LeftOfBlinds Opener = iota // left of the big blind, and on later streets left of the button
	LeftOfButton               // always; the button posts the only blind, unless the stakes have a small one
	LowBoard                   // the highest upcard brings in, and then the lowest board leads; aces are low
	HighBoard                  // the lowest upcard brings in, and then the highest board leads; aces are high
)

var (
	paysNames   = enum.New[Pays]("pays", "high", "low", "high-low")
	openerNames = enum.New[Opener]("opener", "left-of-blinds", "left-of-button", "low-board", "high-board")
)

func (p Pays) String() string   { return paysNames.String(p) }
func (o Opener) String() string { return openerNames.String(o) }

// Deck returns the cards that the game is played with.
func (d Description) Deck() card.Set {
	const deuces card.Set = 0x0001_0001_0001_0001
	return card.All &^ (deuces<<d.Lowest - deuces)
}

// Cards returns how many cards a player gets in a whole hand, and how many the board does.
func (d Description) Cards() (own, board int) {
	for _, street := range d.Streets {
		own, board = own+int(street.Down)+int(street.Up), board+int(street.Board)
	}
	return own, board
}

// Rankings returns a ranking for each share of a pot: one, or the high and then the low.
func (d Description) Rankings() []eval.Ranking {
	first := eval.Ranking{Goal: eval.HighHand, MustPlay: d.MustPlay, Lowest: d.Lowest, Order: d.Order}
	if d.Pays == PaysLow {
		first.Goal = eval.AceToFive
	}
	both := []eval.Ranking{first, {Goal: eval.EightOrBetter, MustPlay: d.MustPlay}}
	if d.Pays == PaysHighLow {
		return both
	}
	return both[:1]
}

// Announced reports whether a house is asked what an announced hand is worth (A6).
// What is announced is a high hand, so where a low can win, cards speak (H2).
func (d Description) Announced() bool { return d.Pays == PaysHigh }

const (
	handSize  = 5
	mostCards = 7 // in one player's hand
)

func (d *Description) check() error {
	stud := d.Family == Razz
	switch {
	case d.Family > Razz:
		return setupError("a game's family is holdem or razz, not %v", d.Family)
	case d.Lowest > card.Seven:
		return setupError("a deck's lowest rank is from 2 to 7, not %s", d.Lowest.String())
	case !paysNames.Has(d.Pays) || !limitNames.Has(d.Limit):
		return setupError("there is no %v %v", d.Limit, d.Pays)
	case !openerNames.Has(d.Opener) || stud != (d.Opener >= LowBoard):
		return setupError("a game of the %v family cannot have the opener %v", d.Family, d.Opener)
	case stud && (d.Limit != FixedLimit || d.MustPlay != 0):
		return setupError("a game with upcards is played in fixed limit, with any five cards")
	case d.Order != eval.Order{} && (!d.orderIsWhole() || d.Pays == PaysLow):
		return setupError("an order is for high hands, and lists each category from a pair to four of a kind once")
	case d.Pays == PaysHighLow && d.Lowest > card.Five:
		return setupError("a deck that starts at the %s makes no low of eight or better", d.Lowest.String())
	}
	return cmp.Or(d.checkStreets(), d.checkCards())
}

func (d *Description) orderIsWhole() bool {
	for category := eval.Pair; category <= eval.Quads; category++ {
		if !slices.Contains(d.Order[:], category) {
			return false
		}
	}
	return true
}

func (d *Description) checkStreets() error {
	first, later := d.Streets[0], d.Streets[1:]
	if d.Family == Razz {
		notOneCard := func(s StreetCards) bool { return s != StreetCards{Up: 1} && s != StreetCards{Down: 1} }
		if first != (StreetCards{Down: 2, Up: 1}) || later[3] != (StreetCards{Down: 1}) || slices.ContainsFunc(later, notOneCard) {
			return setupError("a game with upcards deals 2 cards down and 1 up, then three single cards, and the last one down")
		}
		return nil
	}
	notBoard := func(s StreetCards) bool { return s.Down != 0 || s.Up != 0 || s.Board < 1 || s.Board > 3 }
	_, board := d.Cards()
	if first != (StreetCards{Down: first.Down}) || first.Down < 1 || first.Down > mostCards ||
		slices.ContainsFunc(later[:3], notBoard) || later[3] != (StreetCards{}) || board > handSize {
		return setupError("a game with a board deals 1 to 7 cards down, and then at most 5 to the board, over three streets")
	}
	return nil
}

func (d *Description) checkCards() error {
	const burns = 3
	own, board := d.Cards()
	most := (d.Deck().Len() - burns - board) / max(own, 1)
	if d.Family == Razz { // the last street needs only a community card (R8)
		most = (d.Deck().Len() - burns - 1) / max(own-1, 1)
	}
	most = min(most, MaxSeats)
	switch must := int(d.MustPlay); {
	case own+board < handSize:
		return setupError("%d cards make no hand of five", own+board)
	case must > min(own, handSize) || must > 0 && must+board < handSize:
		return setupError("a hand of five cannot take exactly %d of %d hole cards, with a board of %d", must, own, board)
	case d.Players < 2 || int(d.Players) > most:
		return setupError("this game can be dealt to 2 to %d players, not %d", most, d.Players)
	}
	return nil
}
