package engine

import (
	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/internal/betting"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// bettingOver reports whether no more betting is possible in the hand.
func (m *Machine) bettingOver() bool {
	closed := m.Waiting != table.WaitAction && m.Dealt > 0
	return closed && (!betting.Several(m.Bettors()) || m.Dealt == len(m.variant.Streets))
}

func (m *Machine) showdown() rules.Showdown {
	return rules.Showdown{Live: m.Live, AllIn: m.AllIn(), Aggressor: m.Round.Aggressor, Leader: m.Leader, Bettors: m.Entered}
}

// forceShow turns the live hands up if the house requires it (P32).
func (m *Machine) forceShow() {
	if !m.bettingOver() || m.Live&^m.Shown == 0 || m.record != nil && m.record.nobodyShows {
		return
	}
	must, err := m.House.MustShow(m.showdown())
	m.Note(err)
	if !must {
		return
	}
	for seat := range (m.Live &^ m.Shown).LeftOf(m.firstToShow() - 1) {
		m.turnUp(seat)
	}
}

func (m *Machine) firstToShow() table.Seat {
	first, err := m.House.FirstToShow(m.showdown())
	m.Note(err)
	return first
}

func (m *Machine) turnUp(seat table.Seat) {
	m.Shown |= seat.Set()
	m.Floor.WrongBet = rules.WrongBet{} // too late now (TDA52)
	m.tellCards(seat)
}

func (m *Machine) beginShowdown() {
	m.fixPots()
	m.Street, m.Waiting = table.Showdown, table.WaitShow
	m.forceShow()
	m.Turn = m.firstToShow()
}

// fixPots ends the betting and cuts the pots, unless that is done (C9).
func (m *Machine) fixPots() {
	if m.Street == table.Showdown {
		return
	}
	if m.Waiting == table.WaitAction || m.Dealt == 0 {
		m.stopBetting()
	}
	m.Pots.Cut(&m.Paid, m.Dead, m.Live, m.AllIn())
}

func (m *Machine) nextToShow() {
	if next := (m.Live &^ m.Shown).After(m.Turn - 1); next != table.NoSeat {
		m.passTurn(next)
		m.Waiting, m.legal = table.WaitShow, m.offerShow(next)
		return
	}
	if unknown := m.unknown() & m.Live; unknown != 0 {
		m.passTurn(table.NoSeat) // which stops the clock: it is now the dealer who keeps the table waiting
		m.Turn, m.Waiting, m.legal = unknown.First(), table.WaitReveal, table.Legal{}
		return
	}
	if m.record != nil && m.record.ended == nil && !m.record.nobodyShows {
		m.turnDownAsRecorded()
		return
	}
	m.settle()
}

func (m *Machine) offerShow(seat table.Seat) table.Legal {
	legal := table.Legal{Seat: seat, Moves: table.Show.Set() | table.Muck.Set() | table.Announce.Set()}
	if m.variant.Announced && !m.Announced.Has(seat) {
		must, err := m.House.MustAnnounce()
		m.Note(err)
		if must {
			legal.Moves &^= table.Show.Set()
		}
	}
	return legal
}

func (m *Machine) playShowdown(seat table.Seat, action table.Action) {
	Emit(m, table.Acted{Street: table.Showdown, Seat: seat, Action: action})
	switch {
	case action.Move == table.Muck:
		m.Floor.WrongBet = rules.WrongBet{}
		m.retire(seat)
	case action.Move == table.Show:
		m.turnUp(seat)
		if m.claimCounts(seat) && m.misannounced(seat) {
			m.ruleOnClaim(seat)
		}
	case !m.Announced.Has(seat): // only the first announcement counts
		m.Announced |= seat.Set()
		m.Claims[seat] = action.Category
	}
}

// ruleOnClaim says what a hand counts as, when that is not what was announced (P34, A6).
func (m *Machine) ruleOnClaim(seat table.Seat) {
	hole, board, err := m.plays(seat, m.Board.Set())
	if err == nil {
		worth := table.Outcome{Action: table.Action{Move: table.Show, Category: m.rankings()[0].Category(hole, board)}}
		_, err = m.issue(subject{Seat: seat}, table.Ruling{Outcome: worth, Articles: []table.Article{m.House.Cite(rules.TopicHandValue)}})
	}
	m.Note(err)
}

func (m *Machine) claimCounts(seat table.Seat) bool {
	return m.Announced.Has(seat) && m.variant.Announced
}

// misannounced reports whether seat is known to hold another category than they named.
func (m *Machine) misannounced(seat table.Seat) bool {
	claim := m.Claims[seat]
	return claim != eval.NoCategory && m.known(seat) && claim != m.rankings()[0].Category(m.Hands[seat].Set(), m.Board.Set())
}

// known reports whether all of seat's cards are. Only cards that are typed in may not be.
func (m *Machine) known(seat table.Seat) bool { return !m.Stub.Typed || m.Hands[seat].Known() }

// unknown returns the seats whose cards are not all known.
func (m *Machine) unknown() (seats table.SeatSet) {
	if m.Stub.Typed {
		for seat := range m.DealtIn.All() {
			if !m.Hands[seat].Known() {
				seats |= seat.Set()
			}
		}
	}
	return seats
}

func (m *Machine) holding(seat table.Seat) card.Set { return m.Hands[seat].Set() | m.Board.Set() }

// plays returns the hole cards and the board that seat's hand counts as.
func (m *Machine) plays(seat table.Seat, board card.Set) (_, _ card.Set, err error) {
	hole := m.Hands[seat].Set()
	if m.claimCounts(seat) {
		return m.House.PlaysIn(m.rankings()[0], hole, board, m.Claims[seat])
	}
	return hole, board, err
}
