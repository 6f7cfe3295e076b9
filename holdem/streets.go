package holdem

import (
	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/internal/engine"
	"github.com/croupier/croupier/table"
)

var variant = engine.Variant{
	Game:       table.Holdem,
	MaxPlayers: MaxPlayers,
	Streets:    []table.Street{table.Preflop, table.Flop, table.Turn, table.River},
	Cards:      []engine.Allotment{{Down: 2}, {Board: 3}, {Board: 1}, {Board: 1}},
	Posts:      []table.PostKind{table.PostAnte, table.PostStraddle, table.PostLate, table.PostFine},
	Rank:       func(cards card.Set) uint32 { return uint32(eval.High(cards)) },
	Describe:   eval.DescribeHigh,
	Mend:       mend,
}

// Due says which cards the hand is waiting for.
func (h *Hand) Due() table.Due { return h.machine().Due() }

// Deal deals from the hand's own deck until the hand waits for something else.
func (h *Hand) Deal() error {
	m := h.machine()
	err := m.CheckDraw()
	for err == nil && m.Waiting == table.WaitCards {
		dealStreet(m, nil)
		err = m.Conclude()
	}
	return err
}

// DealCards deals the street that is due, with the cards that are named.
func (h *Hand) DealCards(cards table.Cards) error {
	m := h.machine()
	return m.Attempt(func() error {
		err := m.Reserve(m.Due(), cards)
		if err == nil {
			dealStreet(m, &cards)
		}
		return err
	})
}

func dealStreet(m *engine.Machine, reserved *table.Cards) {
	m.DealStreet(variant.Cards[m.Dealt], reserved)
	leader := m.DealtIn.After(m.Positions.Button)
	if m.Street == table.Preflop {
		leader = m.Leader // left of the largest blind
	}
	m.OpenRound(leader, m.Street >= table.Turn)
	m.Advance()
}
