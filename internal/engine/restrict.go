package engine

import (
	"cmp"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// allowed takes out of legal the bets and raises that the house forbids.
func (m *Machine) allowed(legal table.Legal) table.Legal {
	if !m.House.Restricts() || !legal.Can(table.Raise) {
		return legal
	}
	seat, chip := legal.Seat, m.Stakes.Chip
	r, err := m.House.Restrict(rules.Choice{
		Betting: m.Facing(seat), Seat: seat, Street: m.Street, Stakes: m.Stakes,
		Stack: m.Stacks[seat], Paid: m.Paid[seat], Pot: m.Pot, Acted: m.Round.Acted.Has(seat), PlayersLeft: m.PlayersLeft,
	})
	m.Note(err)
	most := min(legal.MaxRaise, cmp.Or(r.Most, table.MaxChips)/chip*chip)
	least := min(legal.MinRaise, most)
	if r.NoAllIn {
		most = min(most, m.Reach(seat)-chip)
	}
	if most < legal.MaxRaise {
		legal.Moves &^= table.AllIn.Set()
	}
	legal.MinRaise, legal.MaxRaise = least, most
	if r.NoRaise || most < least || most <= m.Round.ToMatch {
		legal.Moves &^= table.Raise.Set() | table.AllIn.Set()
		legal.RaiseRange = table.RaiseRange{}
	}
	return legal
}

// forbidden reports whether it is the house's restriction that keeps seat from raising to to.
func (m *Machine) forbidden(seat table.Seat, to table.Chips) bool {
	unrestricted, _ := m.Offer(seat, &m.Terms) // it answered when the turn was offered
	most := m.allowed(unrestricted).MaxRaise
	return most < unrestricted.MaxRaise && to > most
}
