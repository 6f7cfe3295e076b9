package table

import "github.com/croupier/croupier/card"

// Hand is one hand of any game, from the forced bets to the payout.
//
// A refused call returns a [*RefusedError] and changes nothing. If a rule of
// the house proves faulty the call returns an error that names it: Act and Deal
// then void the hand, so that all chips go back, and the others change nothing.
// A Hand is not safe for concurrent use.
//
// The interface may gain methods, so a wrapper should embed a Hand.
type Hand interface {
	Play
	Dealer
	Floor

	// View returns the hand as viewer may know it. [NoSeat], or any other number
	// that is no player's seat, is a spectator.
	View(viewer Seat) View
	// FillView is View for a caller who looks often. It overwrites view, lists
	// and all, so a copy of that value is overwritten too, and no card of an earlier
	// fill stays in it. An empty list need not be nil. Once view has grown to the
	// table's size it allocates only for the winners of a hand that is over.
	// It does nothing with a nil view.
	FillView(view *View, viewer Seat)
	// OpenView returns the hand with every player's cards in it: for a test or a
	// recorder, never for a player. Its Viewer is [NoSeat].
	OpenView() View
	// Cards returns those of seat's cards that viewer may know. Like Board and
	// Pot it gives a part of the view, and allocates nothing.
	Cards(viewer, seat Seat) card.Set
	// Board returns the community cards.
	Board() card.Set
	// Pot returns every chip put in, this street's wagers included, until the hand is over.
	Pot() Chips
	// Stacks returns the chips behind, which include winnings once the hand is over.
	Stacks() Stacks
	// Result says who won what. It is refused until the hand is over or void.
	Result() (Result, error)

	// Listen sends the events from now on to sink, or with nil to nobody.
	Listen(sink Sink)
	// Clone returns an independent copy, with the same cards to come and no sink.
	Clone() Hand
	// Save returns the whole state as JSON, for the game's Restore. It holds
	// every secret, the deck included.
	Save() ([]byte, error)
}

// Play is regular play in a hand: an action is legal or refused.
type Play interface {
	// Waiting says what the hand needs next.
	Waiting() Wait
	// Street is the street being bet or last dealt, or how the hand ended.
	Street() Street
	// Turn is the seat that must act, show or have its cards named, or [NoSeat].
	Turn() Seat
	// Legal is what the seat on turn may do.
	Legal() Legal
	// Act takes a strict action for the seat on turn. At the showdown a house may
	// also let the others show or muck.
	Act(seat Seat, action Action) error
}

// Dealer is the way that cards come into a hand.
type Dealer interface {
	// Due says which cards the hand is waiting for. It is zero unless it waits for some.
	Due() Due
	// Deal deals from the hand's own deck until the hand waits for something
	// else. It is refused if the cards are typed in.
	Deal() error
	// DealCards deals the one street that is due. A card left out or unknown
	// comes off the hand's own deck, or, if the cards are typed in, stays unknown.
	// Typed in, a card that lies face up must be named.
	DealCards(cards Cards) error
	// Reveal names cards of seat's that were typed in as unknown. It shows them
	// to nobody. Cards that they are already known to hold may be repeated.
	Reveal(seat Seat, cards ...card.Card) error
}

// Floor takes whatever is irregular. Each call returns its own
// ruling; any others that it sets off reach the sink as [Ruled] events.
type Floor interface {
	// Gesture has the house rule on what seat did, and carries the ruling out.
	Gesture(seat Seat, gesture Gesture) (Ruling, error)
	// Report has the house rule on an incident, and carries the ruling out.
	Report(incident Incident) (Ruling, error)
	// Decide carries out the director's decision.
	Decide(decision Decision) (Ruling, error)
}

// Due is the cards of the next street.
type Due struct {
	Street Street  `json:"street"`
	Seats  SeatSet `json:"seats,omitzero"` // who get cards
	Down   int     `json:"down,omitzero"`  // each gets this many face down,
	Up     int     `json:"up,omitzero"`    // and then this many face up
	Board  int     `json:"board,omitzero"`

	// Seen is the board cards that came early and stand (P41, P44). Cards typed in must include them.
	Seen card.Set `json:"seen,omitzero"`
}

// Cards names the cards of one street.
type Cards struct {
	Seats map[Seat]card.List `json:"seats,omitempty"` // each seat's new cards, down before up
	Board card.List          `json:"board,omitempty"`
}

// PreviewGesture returns the ruling that the gesture would get, and changes nothing.
func PreviewGesture(hand Hand, seat Seat, gesture Gesture) (Ruling, error) {
	return hand.Clone().Gesture(seat, gesture)
}

// PreviewIncident returns the ruling that the incident would get, and changes nothing.
func PreviewIncident(hand Hand, incident Incident) (Ruling, error) {
	return hand.Clone().Report(incident)
}
