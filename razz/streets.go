package razz

import (
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/internal/engine"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// usual is Razz itself. Package game deals the rest of its family.
var usual = engine.Family{
	Game:    table.Razz,
	Streets: []table.Street{table.Third, table.Fourth, table.Fifth, table.Sixth, table.Seventh},
	Posts:   []table.PostKind{table.PostAnte, table.PostFine},
	Mend:    mend,
}.Variant(table.Razz)

// bringsIn picks the one of seats whose upcard must bring in (R3, S2).
func bringsIn(m *engine.Machine, seats table.SeatSet) table.Seat {
	if m.Variant().Opener == table.HighBoard {
		return boards(m, seats).LowestCard()
	}
	return boards(m, seats).HighestCard()
}

// boardRanking orders boards: the greater leads. A board has at most four cards, so no straight or flush counts (R5, S4).
func boardRanking(m *engine.Machine) eval.Ranking {
	if m.Variant().Opener == table.HighBoard {
		return eval.Ranking{Goal: eval.HighHand}
	}
	return eval.Ranking{Goal: eval.AceToFive}
}

// Due says which cards the hand is waiting for. On seventh street that may be
// one community card (R8).
func (h *Hand) Due() table.Due {
	m := h.machine()
	due := m.Due()
	if due.Street == table.Seventh && planSeventh(m).community {
		return table.Due{Street: table.Seventh, Board: 1}
	}
	return due
}

// Deal deals from the hand's own deck until the hand waits for something else.
func (h *Hand) Deal() error {
	m := h.machine()
	err := m.CheckDraw()
	for err == nil && m.Waiting == table.WaitCards {
		dealStreet(m, prepareStreet(m), nil)
		err = m.Conclude()
	}
	return err
}

// DealCards deals the street that is due, with the cards that are named.
func (h *Hand) DealCards(cards table.Cards) error {
	m := h.machine()
	return m.Attempt(func() error {
		due, allotted := h.Due(), prepareStreet(m)
		err := m.Reserve(due, cards)
		if err == nil {
			dealStreet(m, allotted, &cards)
		}
		return err
	})
}

func dealStreet(m *engine.Machine, due engine.Allotment, reserved *table.Cards) {
	m.DealStreet(due, reserved)
	if m.Street == table.Third {
		callBringIn(m, bringsIn(m, m.Live))
	} else {
		m.OpenRound(bestBoard(m), m.Street >= table.Fifth)
		m.Round.OpenPair = m.Street == table.Fourth && allowsBigBet(m)
	}
	m.Advance()
}

// allowsBigBet reports whether a pair shows, and the house lets that double the bet (S6).
func allowsBigBet(m *engine.Machine) bool {
	if rankings := m.Variant().Rankings; len(rankings) > 1 || rankings[0].Goal != eval.HighHand {
		return false
	}
	if eval.High(m.Upcards(m.Leader)).Category() != eval.Pair || m.Variant().Opener != table.HighBoard {
		return false
	}
	allows, err := m.House.OpenPairAllowsBigBet()
	m.Note(err)
	return allows
}

// callBringIn opens third street on seat. If that player cannot act, the duty passes to
// nobody, and the others have the whole bring-in to call (R3).
func callBringIn(m *engine.Machine, seat table.Seat) {
	m.OpenRound(seat, false)
	if !m.Bettors().Has(seat) {
		seat = table.NoSeat
	}
	m.Round.SetBringIn(seat, m.Stakes.BringIn)
}

// bestBoard returns who leads a later street (R5, R6). It ranks as [boardRanking]
// does, by direct calls, since it runs on every street.
func bestBoard(m *engine.Machine) table.Seat {
	var best uint32
	var tied table.SeatSet
	high := m.Variant().Opener == table.HighBoard
	for seat := range m.Live.All() {
		var board uint32
		if high {
			board = uint32(eval.High(m.Upcards(seat)))
		} else {
			board = uint32(eval.Low(m.Upcards(seat)))
		}
		if board > best {
			best, tied = board, 0
		}
		if board == best {
			tied |= seat.Set()
		}
	}
	if tied.Len() == 1 {
		return tied.First()
	}
	leader, err := m.House.BreakTie(boards(m, tied))
	m.Note(err)
	return leader
}

func boards(m *engine.Machine, seats table.SeatSet) rules.StudHands {
	hands := rules.StudHands{Seats: seats, Ranking: boardRanking(m)}
	for seat := range seats.All() {
		hands.Cards[seat] = m.Upcards(seat)
	}
	return hands
}
