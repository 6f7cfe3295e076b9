package rules

import (
	"github.com/croupier/croupier/table"
)

// Showdown is a hand in which no more betting is possible.
type Showdown struct {
	Live  table.SeatSet
	AllIn table.SeatSet // among the live

	// The rest describe the last street that had a round of betting.
	Aggressor table.Seat    // who bet or raised last, if anybody did
	Leader    table.Seat    // where the action would have started, all-in or not
	Bettors   table.SeatSet // who were live with chips when it began
}

// firstFrom returns the first of seats clockwise, starting at seat itself.
func firstFrom(seat table.Seat, seats table.SeatSet) table.Seat { return seats.After(seat - 1) }

// ShowOrderRule says who shows first. The others follow clockwise.
type ShowOrderRule interface {
	Rule
	// FirstToShow picks one of the live seats.
	FirstToShow(s Showdown) table.Seat
}

// FirstToShow asks the house's [ShowOrderRule].
func (h House) FirstToShow(s Showdown) (table.Seat, error) {
	return h.pick(TopicShowOrder, s.Live, func(r *hooks) table.Seat { return r.showOrder.FirstToShow(s) })
}

// LastAggressorShows has the last aggressor show first, or else the first to
// act, passing over those who were already all-in (P31).
type LastAggressorShows struct{}

// Name implements [Rule].
func (LastAggressorShows) Name() string { return "last-aggressor-shows" }

// Articles implements [Rule].
func (LastAggressorShows) Articles() []Article { return articles("P31") }

// FirstToShow implements [ShowOrderRule].
func (LastAggressorShows) FirstToShow(s Showdown) table.Seat {
	switch {
	case s.Aggressor != table.NoSeat:
		return firstFrom(s.Aggressor, s.Live)
	case s.Bettors&s.Live != 0:
		return firstFrom(s.Leader, s.Bettors&s.Live)
	}
	return firstFrom(s.Leader, s.Live)
}

// FinalAggressorShows has the last aggressor of the final street show first (TDA17).
// That is the order of [LastAggressorShows]: if the final street has no round of
// betting, somebody is all-in and every hand is face up already (TDA16).
type FinalAggressorShows struct{ LastAggressorShows }

// Name implements [Rule].
func (FinalAggressorShows) Name() string { return "final-aggressor-shows" }

// Articles implements [Rule].
func (FinalAggressorShows) Articles() []Article { return articles("TDA17") }

// ForcedShowRule says when every live hand is turned up, and none may be mucked.
type ForcedShowRule interface {
	Rule
	// MustShow is asked as soon as no more betting is possible.
	MustShow(s Showdown) bool
}

// MustShow asks the house's [ForcedShowRule].
func (h House) MustShow(s Showdown) (bool, error) {
	return ask(h, TopicForcedShow, func(r *hooks) bool { return r.forcedShow.MustShow(s) })
}

// LoneStackShows turns the hands up if at most one live player has chips (P32).
type LoneStackShows struct{}

// Name implements [Rule].
func (LoneStackShows) Name() string { return "lone-stack-shows" }

// Articles implements [Rule].
func (LoneStackShows) Articles() []Article { return articles("P32") }

// MustShow implements [ForcedShowRule].
func (LoneStackShows) MustShow(s Showdown) bool { return s.AllIn != 0 && (s.Live&^s.AllIn).Len() <= 1 }

// AllInShows turns the hands up if anybody is all-in (TDA16).
type AllInShows struct{}

// Name implements [Rule].
func (AllInShows) Name() string { return "all-in-shows" }

// Articles implements [Rule].
func (AllInShows) Articles() []Article { return articles("TDA16") }

// MustShow implements [ForcedShowRule].
func (AllInShows) MustShow(s Showdown) bool { return s.AllIn != 0 }

// NoForcedShow lets every hand be mucked, as in a cash game (P30).
type NoForcedShow struct{}

// Name implements [Rule].
func (NoForcedShow) Name() string { return "no-forced-show" }

// Articles implements [Rule].
func (NoForcedShow) Articles() []Article { return articles("P30") }

// MustShow implements [ForcedShowRule].
func (NoForcedShow) MustShow(Showdown) bool { return false }

// TablingRule says whether the order of the showdown binds the players.
type TablingRule interface {
	Rule
	// TablesOutOfOrder reports whether a player may show or muck before their turn.
	TablesOutOfOrder() bool
}

// TablesOutOfOrder asks the house's [TablingRule].
func (h House) TablesOutOfOrder() (bool, error) {
	return ask(h, TopicTabling, func(r *hooks) bool { return r.tabling.TablesOutOfOrder() })
}

// ShowsInOrder has each player show or muck in turn (P31).
type ShowsInOrder struct{}

// Name implements [Rule].
func (ShowsInOrder) Name() string { return "shows-in-order" }

// Articles implements [Rule].
func (ShowsInOrder) Articles() []Article { return articles("P31") }

// TablesOutOfOrder implements [TablingRule].
func (ShowsInOrder) TablesOutOfOrder() bool { return false }

// ShowsFreely lets anybody table or muck at the showdown without waiting (TDA17).
type ShowsFreely struct{}

// Name implements [Rule].
func (ShowsFreely) Name() string { return "shows-freely" }

// Articles implements [Rule].
func (ShowsFreely) Articles() []Article { return articles("TDA17") }

// TablesOutOfOrder implements [TablingRule].
func (ShowsFreely) TablesOutOfOrder() bool { return true }
