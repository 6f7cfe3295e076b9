package engine

import (
	"github.com/croupier/croupier/internal/betting"
	"github.com/croupier/croupier/table"
)

// Advance moves the hand on until it waits for somebody, and works out what they may do.
func (m *Machine) Advance() {
	f := &m.Floor
	for m.fault == nil {
		if m.Waiting != table.WaitAction || m.lastHand() {
			m.betweenRounds()
			return
		}
		if f.absences() && m.ruleOnAbsences() {
			continue
		}
		next := m.Next(m.Turn)
		if next == table.NoSeat {
			m.closeRound()
			continue
		}
		m.passTurn(next)
		if f.Held|f.Bound == 0 && m.OfferRoutine(&m.legal, next, &m.Terms) {
			return
		}
		m.legal = m.offer(next)
		if !f.Held.Has(next) {
			return
		}
		m.resume(next)
	}
}

// lastHand reports whether only one hand is live.
func (m *Machine) lastHand() bool { return !betting.Several(m.Live) }

func (m *Machine) betweenRounds() {
	switch {
	case m.Street >= table.Over:
	case m.lastHand():
		m.fixPots()
		m.settle()
	case m.Street == table.Showdown:
		m.nextToShow()
	case m.Dealt > 0:
		m.forceShow()
	}
}

// onTurn reports whether seat is the one to act or show. Unlike Turn, it is
// also right between a change and the next [Machine.Advance].
func (m *Machine) onTurn(seat table.Seat) bool {
	if m.Waiting == table.WaitAction {
		return seat != table.NoSeat && seat == m.Next(m.Turn)
	}
	return m.Waiting == table.WaitShow && seat == m.Turn && (m.Live &^ m.Shown).Has(seat)
}

func (m *Machine) passTurn(seat table.Seat) {
	if m.Floor.Clock != 0 && seat != m.Turn {
		m.Floor.Clock, m.Floor.Elapsed = 0, 0
	}
	m.Turn = seat
}

// offer returns what seat may bet, less what the house forbids and a ruling has barred.
func (m *Machine) offer(seat table.Seat) table.Legal {
	legal, err := m.Offer(seat, &m.Terms)
	m.Note(err)
	legal = m.allowed(legal)
	if m.Floor.Bound.Has(seat) {
		return m.Floor.Bindings[seat].restrict(legal, m.Reach(seat))
	}
	return legal
}

func (m *Machine) closeRound() {
	m.stopBetting()
	if m.Dealt < len(m.variant.Streets) {
		m.Waiting = table.WaitCards
	} else {
		m.beginShowdown()
	}
}

// stopBetting returns the uncalled bet, and lets lapse whatever waited on a turn.
func (m *Machine) stopBetting() {
	if seat, excess := m.Uncalled(); m.Live.Has(seat) {
		m.GiveBack(seat, excess)
	}
	m.passTurn(table.NoSeat)
	m.legal, m.Round.BringIn = table.Legal{}, table.NoSeat
	if f := &m.Floor; f.irregular() {
		f.Held, f.Bound, f.FoldedEarly, f.Bindings = 0, 0, 0, [table.MaxSeats + 1]Binding{}
	}
}

// GiveBack returns part of a wager.
func (m *Machine) GiveBack(seat table.Seat, amount table.Chips) {
	if amount > 0 {
		m.Refund(seat, amount)
		Emit(m, table.Returned{Seat: seat, Amount: amount})
	}
}

// kill makes a live hand dead other than by its own action in turn.
func (m *Machine) kill(seat table.Seat) {
	m.TakeBringIn(seat)
	m.retire(seat)
	Emit(m, table.Killed{Seat: seat})
}

// TakeBringIn makes a hand that is about to die post the bring-in that it owes (R3).
func (m *Machine) TakeBringIn(seat table.Seat) {
	if m.Round.BringIn == seat && m.onTurn(seat) {
		m.play(seat, table.Action{Move: table.BringIn, To: min(m.Round.ToMatch, m.Reach(seat))})
	}
}

// retire takes a hand out of play, with its claims and whatever bound it.
func (m *Machine) retire(seat table.Seat) {
	m.Live &^= seat.Set()
	if m.Street == table.Showdown {
		m.Pots.Withdraw(seat)
	}
	m.Floor.forgetAbsence(seat)
	m.Floor.SittingOut &^= seat.Set()
	m.Floor.release(seat)
}

// void makes the hand a misdeal (P35).
func (m *Machine) void() {
	*m = Machine{
		State: State{
			Terms: m.Terms, Positions: m.Positions, Start: m.Start, DealtIn: m.DealtIn, Street: table.Misdeal,
			Dealt: m.Dealt, Stub: m.Stub, Hands: m.Hands, Board: m.Board, Shown: m.Shown,
			Floor: Floor{Rulings: m.Floor.Rulings, Lasting: m.Floor.Lasting},
		},
		variant: m.variant, sink: m.sink, undoPoints: m.undoPoints, record: m.record, fault: m.fault,
	}
	for seat, start := range m.Start {
		m.Floor.Removed[seat] = min(m.Floor.Removed[seat], start) // forfeited winnings go back to their owners
		m.Stacks[seat] = start - m.Floor.Removed[seat]
	}
	m.Funded = m.Stacks.Seats()
	Emit(m, table.Ended{Misdeal: true, Stacks: m.Stacks})
}
