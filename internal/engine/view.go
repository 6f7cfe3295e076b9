package engine

import (
	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/internal/pots"
	"github.com/croupier/croupier/table"
)

// View returns the hand as viewer may know it.
func (m *Machine) View(viewer table.Seat) table.View { return m.view(viewer, viewer.Set()) }

// OpenView returns the hand with every player's cards in it.
func (m *Machine) OpenView() table.View { return m.view(table.NoSeat, m.DealtIn) }

// view includes the down cards of the open seats.
func (m *Machine) view(viewer table.Seat, open table.SeatSet) table.View {
	if m.variant == nil {
		return table.View{Viewer: viewer}
	}
	v := table.View{
		Viewer: viewer, Game: m.variant.Played, Stakes: m.Stakes, Positions: m.Positions,
		Street: m.Street, Waiting: m.Waiting, Turn: m.Turn, Legal: m.legal,
		Seats: make([]table.SeatView, 0, m.DealtIn.Len()),
		Live:  m.Live, AllIn: m.AllIn(), Shown: m.Shown, Held: m.Floor.Held,
		Clock: m.Floor.Clock, Elapsed: m.Floor.Elapsed,
	}
	wagersOut := m.Waiting == table.WaitAction || m.Waiting == table.WaitCards && m.Dealt == 0
	if wagersOut {
		v.ToMatch = m.Round.ToMatch
	}
	v.Pot, v.Pots = m.AtStake(), m.viewPots(wagersOut)

	// One array holds every list of cards: bots ask for a view at each turn.
	spare := make(card.List, m.cardsOut())
	cut := func(n int) (cards card.List) {
		if n > 0 {
			cards, spare = spare[:n:n], spare[n:]
		}
		return cards
	}
	v.Board = cut(m.Board.Len())
	copy(v.Board, m.Board.Cards())
	v.Exposed = m.Stub.Seen &^ m.Board.Set()
	for seat := range m.DealtIn.All() {
		s := table.SeatView{Seat: seat, Stack: m.Stacks[seat], Cards: cut(m.Hands[seat].Len()), Up: m.public(seat)}
		if wagersOut {
			s.Wager = m.Round.Wagers[seat]
		}
		for nth, c := range m.Hands[seat].Cards() {
			if open.Has(seat) || s.Up.Has(c) {
				s.Cards[nth] = c
			}
		}
		v.Exposed &^= s.Up
		v.Seats = append(v.Seats, s)
	}
	return v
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

func (m *Machine) cardsOut() int {
	n := m.Board.Len()
	for seat := range m.DealtIn.All() {
		n += m.Hands[seat].Len()
	}
	return n
}

func (m *Machine) viewPots(wagersOut bool) []table.Pot {
	if m.Street >= table.Showdown {
		return m.describePots(&m.Pots)
	}
	gathered, allIn := m.Paid, m.AllIn()
	if wagersOut {
		for seat := range m.DealtIn.All() {
			if wager := m.Round.Wagers[seat]; wager > 0 {
				gathered[seat] -= wager
				allIn &^= seat.Set()
			}
		}
	}
	var soFar pots.Pots
	soFar.Cut(&gathered, m.Dead, m.Live, allIn)
	return m.describePots(&soFar)
}

func (m *Machine) describePots(all *pots.Pots) []table.Pot {
	var described []table.Pot
	for _, pot := range all.All() {
		d := table.Pot{Amount: pot.Amount, Eligible: pot.Eligible}
		if m.Street == table.Over {
			amounts := pot.Amounts(m.Stakes.Chip)
			for i, half := range pot.Halves() {
				for seat := range half.Winners.LeftOf(m.Positions.Button) {
					share, hand := half.Share(seat, amounts[i], m.Stakes.Chip), m.describe(seat, m.rankings()[i])
					d.Winners = append(d.Winners, table.Winner{Seat: seat, Amount: share, Hand: hand, Low: i > 0})
				}
			}
		}
		described = append(described, d)
	}
	return described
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
	return table.Result{Misdeal: m.Street == table.Misdeal, Stacks: m.Stacks, Pots: m.describePots(&m.Pots)}, nil
}
