package engine

import (
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// Bystander is a seated player who is in no hand. They are ruled on by the code
// that rules in a hand, as if they had just finished one. The caller numbers the
// ruling, announces it, and collects any fine.
type Bystander struct {
	House rules.House
	Seat  table.Seat
	Stack table.Chips // the most that a fine can take
	Chip  table.Chips // the smallest in play

	Offences Offences // the player's own record
}

// Report has the house rule on the player's offence, at a table with this game and
// these stakes. The last ruling is its answer, and any others come before that.
func (b Bystander) Report(offence table.Incident, game table.Game, stakes table.Stakes) (rulings []table.Ruling, err error) {
	if offence.Amount < 0 || offence.Amount > table.MaxChips {
		return nil, Impossible(b.Seat, "an amount is from 0 to %d", table.MaxChips)
	}
	m := b.finishedHand()
	m.sink = func(event table.Event) {
		if ruled, ok := event.(table.Ruled); ok {
			rulings = append(rulings, ruled.Ruling)
		}
	}
	_, err = m.askHouse(offence, rules.Situation{
		Game: game.Description().Family, Stakes: stakes, Street: table.Over, Repeats: b.Offences.count(table.NoSeat, offence.Kind),
	})
	return rulings, err
}

// Decide makes a ruling of the director's valid decision about the player.
func (b Bystander) Decide(d table.Decision) (table.Ruling, error) {
	return b.finishedHand().applyDecision(subject{Seat: b.Seat}, d)
}

func (b Bystander) finishedHand() *Machine {
	m := new(Machine)
	m.SetHouse(b.House)
	m.Stakes.Chip, m.Street = max(b.Chip, 1), table.Over
	m.DealtIn, m.Stacks[b.Seat] = b.Seat.Set(), b.Stack
	return m
}
