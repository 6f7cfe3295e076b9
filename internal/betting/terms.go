package betting

import (
	"math"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// Terms are what decides the size of a bet, besides the round itself.
type Terms struct {
	House       rules.House  `json:"-"` // one with other rules for raises needs [Terms.SetHouse]
	Stakes      table.Stakes `json:"stakes"`
	PlayersLeft int          `json:"playersLeft,omitzero"`

	// These spare the house a question at every turn. At zero, it is asked.
	minRaise   raiseFormula
	freeRaises int // how many fixed-limit raises are never capped
}

// raiseFormula stands for one of the usual rules for the smallest raise.
type raiseFormula uint8

const (
	fullIncrement raiseFormula = iota + 1
	doubleTotal
)

// SetHouse puts the betting under house. It goes by the exact type of each rule,
// so one that embeds a usual rule is still asked.
func (t *Terms) SetHouse(house rules.House) {
	t.House, t.minRaise, t.freeRaises = house, 0, 0
	switch house.Rule(rules.TopicMinRaise).(type) {
	case rules.FullIncrement:
		t.minRaise = fullIncrement
	case rules.DoubleTotal:
		t.minRaise = doubleTotal
	}
	switch rule := house.Rule(rules.TopicRaiseCap).(type) {
	case rules.RaiseCap:
		t.freeRaises = rule.Raises
	case rules.NoRaiseCap:
		t.freeRaises = math.MaxInt
	}
}
