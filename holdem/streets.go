package holdem

import (
	"github.com/croupier/croupier/internal/engine"
	"github.com/croupier/croupier/table"
)

// usual is Hold'em itself. Package game deals the rest of its family.
var usual = engine.Family{
	Game:    table.Holdem,
	Streets: []table.Street{table.Preflop, table.Flop, table.Turn, table.River},
	Posts:   []table.PostKind{table.PostAnte, table.PostStraddle, table.PostLate, table.PostFine},
	Mend:    mend,
}.Variant(table.Holdem)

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
	m.DealStreet(m.Variant().Cards[m.Dealt], reserved)
	leader := m.DealtIn.After(m.Positions.Button)
	if m.Street == table.Preflop {
		leader = m.Leader // left of the largest blind
	}
	m.OpenRound(leader, m.Street >= table.Turn)
	m.Advance()
}
