package betting

import (
	"math"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// Terms are what decides the size of a bet, besides the round itself.
type Terms struct {
	House       rules.House  `json:"-"` // if its rules for raises change, set it with [Terms.SetHouse]
	Stakes      table.Stakes `json:"stakes"`
	PlayersLeft int          `json:"playersLeft,omitzero"`

	// These spare the house a question at every turn.
	sizing     sizing
	freeRaises int // how many fixed-limit raises are never capped
}

// sizing is how the smallest raise is found.
type sizing uint8

const (
	byAsking sizing = iota
	byFullIncrement
	byDoubleTotal
	byFixedBet
)

// SetHouse puts the betting under house, once the stakes are set. It goes by the
// exact type of each rule, so one that embeds a usual rule is still asked.
func (t *Terms) SetHouse(house rules.House) {
	t.House, t.sizing, t.freeRaises = house, byAsking, 0
	switch {
	case house.Restricts(): // that rule is asked at every turn
	case t.Stakes.Limit == table.FixedLimit:
		t.sizing = byFixedBet
		switch rule := house.Rule(rules.TopicRaiseCap).(type) {
		case rules.RaiseCap:
			t.freeRaises = rule.Raises
		case rules.NoRaiseCap:
			t.freeRaises = math.MaxInt
		}
	default:
		switch house.Rule(rules.TopicMinRaise).(type) {
		case rules.FullIncrement:
			t.sizing = byFullIncrement
		case rules.DoubleTotal:
			t.sizing = byDoubleTotal
		}
	}
}
