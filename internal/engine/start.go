package engine

import (
	"slices"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// Setup has the fields of holdem.Setup, which documents them and is converted to this.
type Setup struct {
	House          rules.House
	Stakes         table.Stakes
	Stacks         table.Stacks
	Positions      table.Positions
	Posts          []table.Post
	Away, Standing table.SeatSet
	PlayersLeft    int
	Deck           card.Deck
	Typed          bool
	Sink           table.Sink
}

// Prepare checks the setup and fills in its defaults. It returns the seats that are dealt in.
func (s *Setup) Prepare(v *Variant) (dealtIn table.SeatSet, err error) {
	if s.Stakes, err = s.Stakes.For(v.Played); err != nil {
		return 0, err
	}
	if dealtIn, err = checkedSeats(&s.Stacks, s.Stakes.Chip, v); err != nil {
		return 0, err
	}
	if err := s.checkPosts(v); err != nil {
		return 0, err
	}
	if s.PlayersLeft < 0 {
		return 0, BadSetup("an event cannot have %d players left", s.PlayersLeft)
	}
	if v.TripsHigh != nil { // so that a faulty rule is met now, and not with the pot to pay
		if _, err := s.House.TripsBeatStraight(); err != nil {
			return 0, err
		}
	}
	return dealtIn, s.checkDeck(v)
}

func (s *Setup) checkDeck(v *Variant) error {
	switch size := s.Deck.Len(); {
	case s.Typed && size != 0:
		return BadSetup("a hand whose cards are typed in takes no deck")
	case size != 0 && size != card.DeckSize && s.Deck.Cards().Set() != v.Deck:
		return BadSetup("the deck has %d cards, not %d", size, card.DeckSize)
	}
	return nil
}

// Antes is what the house says of individual antes. It is asked before the hand
// begins, so that a faulty rule changes nothing.
type Antes struct {
	First bool // before the blinds (P2)
	Whole bool // to the main pot (C8)
}

// Antes asks the house, if the hand may have any.
func (s *Setup) Antes() (antes Antes, err error) {
	if s.Stakes.Ante == 0 && len(s.Posts) == 0 {
		return antes, nil
	}
	if antes.First, err = s.House.AnteFirst(table.PostAnte); err == nil {
		antes.Whole, err = s.House.AntesWhole()
	}
	return antes, err
}

// checkedSeats returns the seats with chips, or refuses the stacks.
func checkedSeats(stacks *table.Stacks, chip table.Chips, v *Variant) (seats table.SeatSet, err error) {
	if stacks[table.NoSeat] != 0 {
		return 0, BadSetup("there is no seat 0: index the stacks by seat, as in table.Stacks{1: 500, 2: 500}")
	}
	var total table.Chips
	for seat, stack := range stacks {
		switch {
		case stack == 0:
			continue
		case stack < 0:
			return 0, BadSetup("seat %d has a stack of %d", seat, stack)
		case stack > table.MaxChips-total:
			return 0, BadSetup("the stacks come to more than %d", table.MaxChips)
		case chip > 1 && stack%chip != 0:
			return 0, BadSetup("seat %d's stack of %d is not a multiple of the smallest chip, %d (C1)", seat, stack, chip)
		}
		seats, total = seats|table.Seat(seat).Set(), total+stack
	}
	if players := seats.Len(); players < 2 || players > v.MaxPlayers {
		return 0, BadSetup("%v is for 2 to %d players with chips, not %d", v.Played, v.MaxPlayers, players)
	}
	return seats, nil
}

func (s *Setup) checkPosts(v *Variant) error {
	const maxPosts = 1000
	if len(s.Posts) > maxPosts {
		return BadSetup("a hand has at most %d posts, not %d", maxPosts, len(s.Posts))
	}
	for _, post := range s.Posts {
		switch {
		case !post.Seat.Valid() || s.Stacks[post.Seat] == 0:
			return BadSetup("seat %d owes a %v, but is not dealt in", post.Seat, post.Kind)
		case !slices.Contains(v.Posts, post.Kind):
			return BadSetup("a %v setup cannot list a %v", v.Played, post.Kind)
		case post.Amount <= 0 || post.Amount > table.MaxChips || post.Amount%s.Stakes.Chip != 0:
			return BadSetup("seat %d's %v of %d is not a whole number of chips of %d", post.Seat, post.Kind, post.Amount, s.Stakes.Chip)
		}
	}
	return nil
}

// Begin starts a hand from a prepared setup. The family then takes the forced bets.
func (m *Machine) Begin(v *Variant, s *Setup, dealtIn table.SeatSet) {
	if m.variant != nil { // a machine that has held no hand is clear already
		*m = Machine{}
	}
	m.variant, m.sink = v, s.Sink
	m.Stakes, m.PlayersLeft = s.Stakes, s.PlayersLeft
	m.SetHouse(s.House)
	m.Positions, m.Start, m.Stacks = s.Positions, s.Stacks, s.Stacks
	m.DealtIn, m.Live, m.Funded = dealtIn, dealtIn, dealtIn
	m.Street, m.Waiting = v.Streets[0], table.WaitCards
	m.Floor.Away, m.Floor.Standing = s.Away&m.DealtIn, s.Standing&m.DealtIn&^s.Away

	m.Stub.Typed = s.Typed
	switch {
	case s.Typed:
		anyOrder := card.Seeded(0)
		m.Stub.Deck = anyOrder.Deck()
	case s.Deck.Len() == 0:
		m.Stub.Deck = card.Shuffled()
	default:
		m.Stub.Deck = s.Deck
	}
	if v.Deck != card.All {
		v.trim(&m.Stub.Deck)
	}
	m.Open(s.Stakes.SmallBet)
	if m.sink != nil {
		m.sink(table.Started{Game: v.Played, Stakes: m.Stakes, Positions: m.Positions, Stacks: m.Start})
	}
}

// TakeAntes takes the stakes' ante from everybody, and then the setup's own.
func (m *Machine) TakeAntes(s *Setup, antes Antes) {
	if s.Stakes.Ante > 0 {
		for seat := range m.DealtIn.LeftOf(m.Positions.Button) {
			m.takeAnte(table.Post{Seat: seat, Kind: table.PostAnte, Amount: s.Stakes.Ante}, antes.Whole)
		}
	}
	for _, post := range s.Posts {
		if post.Kind == table.PostAnte {
			m.takeAnte(post, antes.Whole)
		}
	}
}

func (m *Machine) takeAnte(post table.Post, whole bool) {
	if whole {
		m.PostDead(post)
	} else {
		m.posted(post, m.PayAnte(post.Seat, post.Amount))
	}
}

// TakeFines takes the fines that the setup carries over. They come after the forced bets.
func (m *Machine) TakeFines(s *Setup) {
	for _, post := range s.Posts {
		if post.Kind == table.PostFine && m.Funded.Has(post.Seat) {
			m.PostDead(post)
		}
	}
}

// PostDead takes chips that go whole to the main pot.
func (m *Machine) PostDead(post table.Post) { m.posted(post, m.PayDead(post.Seat, post.Amount)) }

// PostLive takes chips that count towards the seat's call, and returns how many were paid.
func (m *Machine) PostLive(post table.Post) table.Chips {
	paid := m.Wager(post.Seat, post.Amount)
	m.posted(post, paid)
	return paid
}

func (m *Machine) posted(post table.Post, paid table.Chips) {
	if m.sink != nil && post.Amount > 0 {
		m.sink(table.Posted{Post: table.Post{Seat: post.Seat, Kind: post.Kind, Amount: paid}, Due: post.Amount})
	}
}

// Lead makes seat the one who opens a round of stud in which nobody has acted.
// It is for a history that does not name the upcards which decided that.
func (m *Machine) Lead(seat table.Seat) error {
	if m.Waiting != table.WaitAction || m.Round.Acted != 0 || !m.Bettors().Has(seat) {
		return nil
	}
	if m.Dealt == 1 {
		m.Round.BringIn = seat
	}
	m.Leader = seat
	m.passTurn(seat)
	m.Advance()
	return m.Conclude()
}

// RaiseByAnteToo makes the first raise over a button blind double the ante as well (D7).
func (m *Machine) RaiseByAnteToo() {
	r := &m.Round
	r.Increment = min(r.Increment+m.Stakes.Ante, table.MaxChips)
	r.Bet = min(m.Stakes.BigBlind+r.Increment, table.MaxChips) // for a house that doubles the total (P3)
}

// betFitsStakes reports whether play could have given a restored round its sizes.
func (m *Machine) betFitsStakes() bool {
	r, s := &m.Round, &m.Stakes
	if m.Dealt <= 1 && m.variant.Opener == table.LeftOfButton && s.Limit != table.FixedLimit && r.Bet > s.SmallBet { // D7
		return r.Bet <= s.BigBlind+r.Increment && r.Increment >= s.SmallBet
	}
	return (r.Bet == s.SmallBet || r.Bet == s.BigBet) && r.Increment >= r.Bet
}
