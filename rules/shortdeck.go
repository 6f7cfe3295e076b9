package rules

import "github.com/croupier/croupier/table"

// ShortDeckOrderRule orders trips and a straight, in a game with fewer than 52 cards.
type ShortDeckOrderRule interface {
	Rule
	// TripsBeatStraight reports whether they do, whatever the game's own order.
	TripsBeatStraight() bool
}

// TripsBeatStraight asks the house's [ShortDeckOrderRule].
func (h House) TripsBeatStraight() (bool, error) {
	return ask(h, TopicShortDeckOrder, func(r *hooks) bool { return r.shortDeckOrder.TripsBeatStraight() })
}

// StraightOverTrips keeps the game's own order (D3).
type StraightOverTrips struct{}

// Name implements [Rule].
func (StraightOverTrips) Name() string { return "straight-over-trips" }

// Articles implements [Rule].
func (StraightOverTrips) Articles() []Article { return articles("D4") }

// TripsBeatStraight implements [ShortDeckOrderRule].
func (StraightOverTrips) TripsBeatStraight() bool { return false }

// TripsOverStraight puts three of a kind above a straight (D4).
type TripsOverStraight struct{}

// Name implements [Rule].
func (TripsOverStraight) Name() string { return "trips-over-straight" }

// Articles implements [Rule].
func (TripsOverStraight) Articles() []Article {
	return ownArticle("D4", "In short deck, three of a kind beats a straight.")
}

// TripsBeatStraight implements [ShortDeckOrderRule].
func (TripsOverStraight) TripsBeatStraight() bool { return true }

// ButtonBlindRule sets the forced bets of a game whose opener is [table.LeftOfButton].
type ButtonBlindRule interface {
	Rule
	// ButtonPosts reports whether the button posts the only blind. If not, the blinds are ordinary ones.
	ButtonPosts(stakes table.Stakes) bool
	// RaiseDoublesAnte reports whether the first raise over the button's blind must double the ante too.
	RaiseDoublesAnte() bool
}

// ButtonPosts asks the house's [ButtonBlindRule], if it concerns the game.
func (h House) ButtonPosts(game table.Game, stakes table.Stakes) (bool, error) {
	if game.Description().Opener != table.LeftOfButton {
		return false, nil
	}
	return ask(h, TopicButtonBlind, func(r *hooks) bool { return r.buttonBlind.ButtonPosts(stakes) })
}

// RaiseDoublesAnte asks the house's [ButtonBlindRule].
func (h House) RaiseDoublesAnte() (bool, error) {
	return ask(h, TopicButtonBlind, func(r *hooks) bool { return r.buttonBlind.RaiseDoublesAnte() })
}

// ButtonBlind has the button post the only blind, unless the stakes have a small blind (D5, D7).
type ButtonBlind struct{}

// Name implements [Rule].
func (ButtonBlind) Name() string { return "button-blind" }

// Articles implements [Rule].
func (ButtonBlind) Articles() []Article { return articles("D5", "D7") }

// ButtonPosts implements [ButtonBlindRule].
func (ButtonBlind) ButtonPosts(stakes table.Stakes) bool { return stakes.SmallBlind == 0 }

// RaiseDoublesAnte implements [ButtonBlindRule].
func (ButtonBlind) RaiseDoublesAnte() bool { return false }

// DoubleAnteAndBlind is [ButtonBlind] with a first raise to two blinds and an ante (D7).
type DoubleAnteAndBlind struct{ ButtonBlind }

// Name implements [Rule].
func (DoubleAnteAndBlind) Name() string { return "double-ante-and-blind" }

// Articles implements [Rule].
func (DoubleAnteAndBlind) Articles() []Article {
	return ownArticle("D7", "Over a button blind, the smallest raise doubles the ante and the blind together.")
}

// RaiseDoublesAnte implements [ButtonBlindRule].
func (DoubleAnteAndBlind) RaiseDoublesAnte() bool { return true }

// OrdinaryBlinds places the blinds as in Hold'em, even with no small blind (D5).
type OrdinaryBlinds struct{ ButtonBlind }

// Name implements [Rule].
func (OrdinaryBlinds) Name() string { return "ordinary-blinds" }

// Articles implements [Rule].
func (OrdinaryBlinds) Articles() []Article {
	return ownArticle("D5", "Short deck is played with ordinary blinds.")
}

// ButtonPosts implements [ButtonBlindRule].
func (OrdinaryBlinds) ButtonPosts(table.Stakes) bool { return false }
