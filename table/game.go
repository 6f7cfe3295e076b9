package table

import (
	"fmt"
	"slices"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/table/internal/lang"
)

// Game is a game of poker: one of the constants, or what [Description.Game]
// returns. The value holds its whole description, so it needs no registering,
// and two games are equal if they are played alike. Store its text, not its number.
type Game uint64

// The games that have names. The first two also stand for their families.
const (
	Holdem    Game = iota // a board and blinds
	Razz                  // upcards and a bring-in; the lowest hand wins
	Omaha                 // four hole cards, of which exactly two play
	OmahaHiLo             // Omaha, with half the pot for a low of eight or better
	Stud                  // seven-card stud
	StudHiLo              // stud, with half the pot for a low of eight or better
	ShortDeck             // Hold'em from six to ace, in which the button posts the only blind
)

// Games returns the games that have names.
func Games() []Game { return []Game{Holdem, Razz, Omaha, OmahaHiLo, Stud, StudHiLo, ShortDeck} }

var (
	holdemStreets = [5]StreetCards{{Down: 2}, {Board: 3}, {Board: 1}, {Board: 1}}
	omahaStreets  = [5]StreetCards{{Down: 4}, {Board: 3}, {Board: 1}, {Board: 1}}
	studStreets   = [5]StreetCards{{Down: 2, Up: 1}, {Up: 1}, {Up: 1}, {Up: 1}, {Down: 1}}
)

// namedGames is indexed by the constants.
var namedGames = [...]struct {
	name  string
	title lang.Phrase
	Description
}{
	Holdem: {"holdem", "{game}Hold'em", Description{
		Family: Holdem, Streets: holdemStreets, Pays: PaysHigh, Opener: LeftOfBlinds, Players: MaxSeats, Limit: NoLimit,
	}},
	Razz: {"razz", "{game}Razz", Description{
		Family: Razz, Streets: studStreets, Pays: PaysLow, Opener: LowBoard, Players: 8, Limit: FixedLimit,
	}},
	Omaha: {"omaha", "{game}Omaha", Description{
		Family: Holdem, Streets: omahaStreets, MustPlay: 2, Pays: PaysHigh, Opener: LeftOfBlinds, Players: MaxSeats, Limit: PotLimit,
	}},
	OmahaHiLo: {"omaha-hi-lo", "{game}Omaha hi-lo", Description{
		Family: Holdem, Streets: omahaStreets, MustPlay: 2, Pays: PaysHighLow, Opener: LeftOfBlinds, Players: MaxSeats, Limit: FixedLimit,
	}},
	Stud: {"stud", "{game}Stud", Description{
		Family: Razz, Streets: studStreets, Pays: PaysHigh, Opener: HighBoard, Players: 8, Limit: FixedLimit,
	}},
	StudHiLo: {"stud-hi-lo", "{game}Stud hi-lo", Description{
		Family: Razz, Streets: studStreets, Pays: PaysHighLow, Opener: HighBoard, Players: 8, Limit: FixedLimit,
	}},
	ShortDeck: {"short-deck", "{game}Short Deck", Description{
		Family: Holdem, Lowest: card.Six, Streets: holdemStreets, Pays: PaysHigh, Opener: LeftOfButton, Players: 9, Limit: NoLimit,
		Order: eval.Order{eval.Pair, eval.TwoPair, eval.Trips, eval.Straight, eval.FullHouse, eval.Flush, eval.Quads},
	}},
}

// Game returns the game that d describes, or a [*SetupError] that says why it cannot be played.
func (d Description) Game() (Game, error) {
	if slices.IsSorted(d.Order[:]) && d.orderIsWhole() {
		clear(d.Order[:]) // the usual order has one spelling
	}
	if err := d.check(); err != nil {
		return 0, err
	}
	for game := range namedGames {
		if namedGames[game].Description == d {
			return Game(game), nil
		}
	}
	game := d.Family
	for _, digit := range d.digits() {
		game = game*digit.base + Game(*digit.value)
	}
	return game | unnamed, nil
}

// unnamed marks a game whose other bits are its description, as a number with one digit for each field.
const unnamed Game = 1 << 63

type digit struct {
	value *uint8
	base  Game
}

// digits lists the fields below the family, each with one more than its greatest value.
func (d *Description) digits() [27]digit {
	s, o := &d.Streets, &d.Order
	return [...]digit{
		{(*uint8)(&d.Lowest), Game(card.Seven) + 1}, {&d.MustPlay, 6}, {(*uint8)(&d.Pays), 3},
		{(*uint8)(&d.Opener), 4}, {&d.Players, MaxSeats + 1}, {(*uint8)(&d.Limit), 3},
		{&s[0].Down, mostCards + 1}, {&s[0].Up, 2}, {&s[0].Board, 1},
		{&s[1].Down, 2}, {&s[1].Up, 2}, {&s[1].Board, 4}, {&s[2].Down, 2}, {&s[2].Up, 2}, {&s[2].Board, 4},
		{&s[3].Down, 2}, {&s[3].Up, 2}, {&s[3].Board, 4}, {&s[4].Down, 2}, {&s[4].Up, 2},
		{(*uint8)(&o[0]), 9}, {(*uint8)(&o[1]), 9}, {(*uint8)(&o[2]), 9}, {(*uint8)(&o[3]), 9},
		{(*uint8)(&o[4]), 9}, {(*uint8)(&o[5]), 9}, {(*uint8)(&o[6]), 9},
	}
}

// Description returns how the game is played. It is zero for a number that is no game's.
func (g Game) Description() Description {
	if g.named() {
		return namedGames[g].Description
	}
	return g.unpack()
}

func (g Game) named() bool { return g < Game(len(namedGames)) }

func (g Game) unpack() (d Description) {
	rest, digits := g&^unnamed, d.digits()
	for i := range digits {
		digit := digits[len(digits)-1-i]
		*digit.value, rest = uint8(rest%digit.base), rest/digit.base
	}
	d.Family = rest
	if g&unnamed == 0 || d.check() != nil {
		return Description{}
	}
	return d
}

// Valid reports whether g is a game.
func (g Game) Valid() bool { return g.named() || g.unpack().Players != 0 }

// HasBlinds reports whether the game has a button, blinds and a board.
func (g Game) HasBlinds() bool { return !g.HasUpcards() }

// HasUpcards reports whether the game has upcards and a bring-in. It is then played in fixed limit.
func (g Game) HasUpcards() bool { return g.Description().Family == Razz }

// Positions returns those of a first hand among seats. A game without blinds has none.
// For [LeftOfButton] they are those of a button blind.
func (g Game) Positions(seats SeatSet, button Seat) Positions {
	switch g.Description().Opener {
	case LeftOfBlinds:
		return seats.Positions(button)
	case LeftOfButton:
		button = seats.After(button - 1)
		return Positions{Button: button, BigBlind: button}
	default:
		return Positions{}
	}
}

// String returns the game's name, or for a game without one, its text.
func (g Game) String() string {
	switch {
	case g.named():
		return namedGames[g].name
	case g.Valid():
		return g.unpack().text()
	}
	return fmt.Sprintf("game(%d)", uint64(g))
}

// Title returns the game's name as it is printed, such as "Hold'em", or else its text.
func (g Game) Title() string { return g.TitleIn(English) }

// TitleIn is [Game.Title] in that language.
func (g Game) TitleIn(language Language) string {
	if g.named() {
		return language.Sprint(namedGames[g].title)
	}
	return g.String()
}
