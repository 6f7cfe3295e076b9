package holdem

import (
	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/internal/engine"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// MaxPlayers is the most that a hand is dealt to: a full table.
const MaxPlayers = table.MaxSeats

// Setup describes a hand about to be dealt. Only Stakes and Stacks are needed.
type Setup struct {
	House  rules.House // zero is [rules.Partouche]
	Stakes table.Stakes
	Stacks table.Stacks // the two to ten seats with chips are dealt in

	// Positions may give the button alone, and the blinds then follow it. With
	// none, the button is on the highest seat. A small blind that falls on no
	// player is dead.
	Positions table.Positions
	// Posts are extra antes, straddles, late posts, and fines carried over.
	Posts []table.Post
	// Away and Standing are the players who are not in their chairs: gone, or
	// within reach. The house rules on them when the deal ends (P17).
	Away, Standing table.SeatSet
	// PlayersLeft counts the whole event, for the fixed-limit cap (C10). It is 0 outside one.
	PlayersLeft int

	Deck  card.Deck // zero is a cryptographic shuffle
	Typed bool      // there is no deck: the caller names the cards with DealCards
	Sink  table.Sink
}

// New starts a hand and takes its forced bets. The hand then waits for cards.
func New(setup Setup) (*Hand, error) {
	h := new(Hand)
	if err := h.Reset(setup); err != nil {
		return nil, err
	}
	return h, nil
}

// Reset starts a new hand in place of h, as [New] does, and allocates nothing.
// A refused setup leaves h as it was.
func (h *Hand) Reset(setup Setup) error {
	m, s := h.machine(), (*engine.Setup)(&setup)
	v := m.NextVariant(usual)
	dealtIn, err := s.Prepare(v)
	if err != nil {
		return err
	}
	var o options
	if v.Opener == table.LeftOfButton || s.Stakes.Limit == table.PotLimit {
		if o, err = askAboutOptions(v, s); err != nil {
			return err
		}
	}
	if s.Positions, err = place(s.Positions, dealtIn, o.buttonPosts); err != nil {
		return err
	}
	antes, err := askAboutAntes(s)
	if err != nil {
		return err
	}
	m.Begin(v, s, dealtIn)
	antes.take(m, s, beforeBlinds)
	takeBlinds(m, s.Posts)
	antes.take(m, s, afterBlinds)
	if o.antesUncounted {
		m.Round.Unposted -= m.Pot - m.Round.Wagers.Total()
	}
	if o.raiseByAnte {
		m.RaiseByAnteToo()
	}
	m.TakeFines(s)
	return nil
}

// options is what the house says of pot-limit and of a button blind.
type options struct {
	antesUncounted bool // O4
	buttonPosts    bool // D5
	raiseByAnte    bool // D7
}

func askAboutOptions(v *engine.Variant, s *engine.Setup) (o options, err error) {
	o.buttonPosts, err = s.House.ButtonPosts(v.Played, s.Stakes)
	if o.buttonPosts && s.Stakes.Limit != table.FixedLimit {
		o.raiseByAnte, err = s.House.RaiseDoublesAnte()
	}
	if err == nil && s.Stakes.Limit == table.PotLimit {
		o.antesUncounted, err = s.House.CountsAntesPreflop()
		o.antesUncounted = !o.antesUncounted
	}
	return o, err
}

// place fills in the positions that the setup leaves out, and checks those that it gives.
func place(p table.Positions, dealtIn table.SeatSet, buttonPosts bool) (table.Positions, error) {
	if p == (table.Positions{}) {
		for seat := range dealtIn.All() {
			p.Button = seat
		}
	}
	switch {
	case !p.Button.Valid():
		return p, engine.BadSetup("the button cannot be on seat %d", p.Button)
	case p == table.Positions{Button: p.Button} && buttonPosts:
		button := dealtIn.After(p.Button - 1) // never dead (D6)
		return table.Positions{Button: button, BigBlind: button}, nil
	case p == table.Positions{Button: p.Button}:
		return dealtIn.Positions(p.Button), nil
	case !dealtIn.Has(p.BigBlind):
		return p, engine.BadSetup("the big blind is on seat %d, which is not dealt in", p.BigBlind)
	case buttonPosts && p != table.Positions{Button: p.Button, BigBlind: p.Button}:
		return p, engine.BadSetup("the button posts the only blind, unless the stakes have a small one")
	case p.SmallBlind > table.MaxSeats || p.SmallBlind == p.BigBlind:
		return p, engine.BadSetup("the small blind cannot be on seat %d", p.SmallBlind)
	}
	return p, nil
}

// anteRules is what the house says of both kinds of ante.
type anteRules struct {
	individual    engine.Antes
	bigBlindFirst bool
}

func askAboutAntes(s *engine.Setup) (antes anteRules, err error) {
	antes.individual, err = s.Antes()
	if s.Stakes.BigBlindAnte > 0 && err == nil {
		antes.bigBlindFirst, err = s.House.AnteFirst(table.PostBigBlindAnte)
	}
	return antes, err
}

const beforeBlinds, afterBlinds = true, false

// take takes the antes that come before the blinds, or those that come after (P2).
func (a anteRules) take(m *engine.Machine, s *engine.Setup, before bool) {
	if a.individual.First == before {
		m.TakeAntes(s, a.individual)
	}
	if a.bigBlindFirst == before && s.Stakes.BigBlindAnte > 0 {
		m.PostDead(table.Post{Seat: s.Positions.BigBlind, Kind: table.PostBigBlindAnte, Amount: s.Stakes.BigBlindAnte})
	}
}

// takeBlinds takes the live forced bets, and has action start left of the largest.
func takeBlinds(m *engine.Machine, posts []table.Post) {
	small := table.Post{Seat: m.Positions.SmallBlind, Kind: table.PostSmallBlind, Amount: m.Stakes.SmallBlind}
	if m.DealtIn.Has(small.Seat) {
		takeBlind(m, small)
	} else {
		m.Round.Unposted = small.Amount
	}
	largest := table.Post{Seat: m.Positions.BigBlind, Kind: table.PostBigBlind, Amount: m.Stakes.BigBlind}
	takeBlind(m, largest)
	for _, post := range posts {
		if post.Kind == table.PostStraddle && post.Amount >= largest.Amount {
			largest = post
		}
		if post.Kind == table.PostStraddle || post.Kind == table.PostLate {
			takeBlind(m, post)
		}
	}
	m.Leader = m.DealtIn.After(largest.Seat)
}

// takeBlind brings a seat's wager up to the post's amount, as far as its stack goes (C3).
func takeBlind(m *engine.Machine, post table.Post) {
	m.Round.SetBlind(post.Amount)
	post.Amount = max(post.Amount-m.Round.Wagers[post.Seat], 0)
	if short := post.Amount - m.PostLive(post); short > 0 {
		greatest := table.MaxChips - table.MaxChips%m.Stakes.Chip
		m.Round.Unposted = min(m.Round.Unposted+short, greatest)
	}
}
