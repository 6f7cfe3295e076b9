package engine

import (
	"slices"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/internal/pots"
	"github.com/croupier/croupier/internal/stub"
	"github.com/croupier/croupier/table"
)

// View returns the hand as viewer may know it.
func (m *Machine) View(viewer table.Seat) table.View { return m.view(viewer, viewer.Set()) }

// OpenView returns the hand with every player's cards in it.
func (m *Machine) OpenView() table.View { return m.view(table.NoSeat, m.DealtIn) }

// view returns a view of its own, in which an empty list is nil.
func (m *Machine) view(viewer table.Seat, open table.SeatSet) (v table.View) {
	m.fillView(&v, viewer, open)
	if len(v.Board) == 0 {
		v.Board = nil
	}
	if len(v.Pots) == 0 {
		v.Pots = nil
	}
	for i := range v.Seats {
		if len(v.Seats[i].Cards) == 0 {
			v.Seats[i].Cards = nil
		}
	}
	return v
}

// FillView makes v the hand as viewer may know it, in the memory that v has.
func (m *Machine) FillView(v *table.View, viewer table.Seat) { m.fillView(v, viewer, viewer.Set()) }

// fillView includes the down cards of the open seats. It sets each field in
// place, since building a view and copying it would take twice as long.
func (m *Machine) fillView(v *table.View, viewer table.Seat, open table.SeatSet) {
	if m.variant == nil {
		*v = table.View{Viewer: viewer}
		return
	}
	v.Viewer, v.Game, v.Positions = viewer, m.variant.Played, m.Positions
	v.Stakes = m.Stakes
	v.Street, v.Waiting, v.Turn = m.Street, m.Waiting, m.Turn
	v.Legal = m.legal
	v.Live, v.AllIn, v.Shown, v.Held = m.Live, m.AllIn(), m.Shown, m.Floor.Held
	v.Clock, v.Elapsed = m.Floor.Clock, m.Floor.Elapsed
	v.Pot, v.ToMatch = m.AtStake(), 0
	wagers := &noWagers
	if m.Waiting == table.WaitAction || m.Waiting == table.WaitCards && m.Dealt == 0 {
		v.ToMatch, wagers = m.Round.ToMatch, &m.Round.Wagers
	}

	resizeSeats(v, m.DealtIn.Len())
	m.Board.CopyTo(&v.Board)
	seats, wagered := v.Seats, table.Chips(0)
	for seat := range m.DealtIn.All() {
		s := &seats[0]
		s.Seat, s.Stack, s.Wager, s.Up = seat, m.Stacks[seat], wagers[seat], 0
		m.Hands[seat].CopyFaceDown(&s.Cards)
		seats, wagered = seats[1:], wagered+s.Wager
	}
	m.viewCards(v, open)
	m.viewPots(v, wagers, wagered)
}

var noWagers table.Stacks

// viewRoom holds a view's lists, so that they take one allocation.
type viewRoom struct {
	seats [table.MaxSeats]table.SeatView
	pots  [1]table.Pot
	cards [table.MaxSeats + 1][stub.PileSize]card.Card
}

// resizeSeats gives v n seats, and wipes any beyond them.
func resizeSeats(v *table.View, n int) {
	if n > cap(v.Seats) {
		room := new(viewRoom)
		v.Seats, v.Board, v.Pots = room.seats[:n:n], room.cards[n][:], room.pots[:]
		for i := range v.Seats {
			v.Seats[i].Cards = room.cards[i][:]
		}
	}
	spare := v.Seats[n:cap(v.Seats)]
	for i := range spare {
		cards := spare[i].Cards
		clear(cards[:cap(cards)])
		spare[i] = table.SeatView{Cards: cards[:0]}
	}
	v.Seats = v.Seats[:n]
}

// viewCards turns up the cards that everybody sees, and those of the open seats.
func (m *Machine) viewCards(v *table.View, open table.SeatSet) {
	seen := m.Shown // the seats that may have a card face up
	if v.Exposed = m.Stub.Seen; v.Exposed != 0 || m.variant.HasUpcards() {
		seen, v.Exposed = m.DealtIn, v.Exposed&^m.Board.Set()
	}
	for seat := range ((open | seen) & m.DealtIn).All() {
		s, pile := &v.Seats[(m.DealtIn&(seat.Set()-1)).Len()], &m.Hands[seat]
		if seen.Has(seat) {
			s.Up = pile.TurnUp(s.Cards, m.publicPlaces(seat))
			v.Exposed &^= s.Up
		}
		if open.Has(seat) {
			pile.CopyTo(&s.Cards)
		}
	}
}

// Visible returns those of seat's cards that viewer may know.
func (m *Machine) Visible(viewer, seat table.Seat) card.Set {
	switch {
	case !m.DealtIn.Has(seat):
		return 0
	case viewer == seat:
		return m.Hands[seat].Set()
	}
	return m.public(seat)
}

// AtStake returns the chips put in, until they are paid out or given back.
func (m *Machine) AtStake() table.Chips {
	if m.over() {
		return 0
	}
	return m.Pot
}

// viewPots leaves out the wagers, which come to wagered and are still in front of the players.
func (m *Machine) viewPots(v *table.View, wagers *table.Stacks, wagered table.Chips) {
	v.Pots = v.Pots[:0]
	switch {
	case m.Street >= table.Showdown:
		v.Pots = m.appendPots(v.Pots, &m.Pots)
	case m.Pot == wagered:
	case m.AllIn() == 0:
		v.Pots = append(v.Pots, table.Pot{Amount: m.Pot - wagered, Eligible: m.Live})
	default:
		gathered, allIn := m.Paid, m.AllIn()
		for seat := range wagers.Seats().All() {
			gathered[seat] -= wagers[seat]
			allIn &^= seat.Set()
		}
		var soFar pots.Pots
		soFar.Cut(&gathered, m.Dead, m.Live, allIn)
		v.Pots = m.appendPots(slices.Grow(v.Pots, len(v.Seats)), &soFar)
	}
	if len(v.Pots) < cap(v.Pots) {
		clear(v.Pots[len(v.Pots):cap(v.Pots)]) // their winners hold cards
	}
}

func (m *Machine) appendPots(described []table.Pot, all *pots.Pots) []table.Pot {
	for i := range all.All() {
		pot := &all.All()[i]
		d := table.Pot{Amount: pot.Amount, Eligible: pot.Eligible}
		if m.Street == table.Over {
			d.Winners = m.winners(pot)
		}
		described = append(described, d)
	}
	return described
}

func (m *Machine) winners(pot *pots.Pot) (winners []table.Winner) {
	amounts := pot.Amounts(m.Stakes.Chip)
	for i, half := range pot.Halves() {
		for seat := range half.Winners.LeftOf(m.Positions.Button) {
			share, hand := half.Share(seat, amounts[i], m.Stakes.Chip), m.describe(seat, m.rankings()[i])
			winners = append(winners, table.Winner{Seat: seat, Amount: share, Hand: hand, Low: i > 0})
		}
	}
	return winners
}

// describe names the hand that seat showed, if it showed a whole one.
func (m *Machine) describe(seat table.Seat, ranking eval.Ranking) eval.Description {
	const wholeHand = 5
	if !m.Shown.Has(seat) || !m.known(seat) || m.holding(seat).Len() < wholeHand {
		return eval.Description{}
	}
	hole, board, err := m.plays(seat, m.Board.Set())
	if err != nil { // the rule's fault was reported when the hand was ranked
		return eval.Description{}
	}
	return ranking.Describe(hole, board)
}

// Result says who won what.
func (m *Machine) Result() (table.Result, error) {
	if m.Street < table.Over {
		return table.Result{}, m.untimely(table.NoSeat)
	}
	return table.Result{Misdeal: m.Street == table.Misdeal, Stacks: m.Stacks, Pots: m.appendPots(nil, &m.Pots)}, nil
}
