package tournament

import (
	"cmp"
	"math"
	"slices"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// exit is a player's elimination.
type exit struct {
	Player       PlayerID    `json:"player"`
	Round        int         `json:"round"`          // exits of one round are simultaneous
	Stack        table.Chips `json:"stack,omitzero"` // before their last hand
	Table        TableID     `json:"table,omitzero"`
	Disqualified bool        `json:"disqualified,omitzero"`
	Retired      bool        `json:"retired,omitzero"`
	Order        int         `json:"order,omitzero"` // within the round, from 1, where the stacks do not decide it
	TiesNext     bool        `json:"tiesNext,omitzero"`
}

// rankExits orders exits from the worst place up, and marks the ties (P23). In each
// round, whoever was disqualified comes behind those who lost their chips. In the
// shared round, all who lost their chips tie. If the rule is faulty, players tie.
func rankExits(house rules.House, exits []exit, shared int) error {
	ranks, fault := tableRanks(house, exits)
	compare := func(a, b exit) int {
		switch {
		case a.Round != b.Round:
			return cmp.Compare(a.Round, b.Round)
		case a.Order != 0 || b.Order != 0:
			return cmp.Compare(cmp.Or(a.Order, math.MaxInt), cmp.Or(b.Order, math.MaxInt))
		case a.Disqualified && !b.Disqualified:
			return -1
		case b.Disqualified && !a.Disqualified:
			return 1
		case a.Round == shared:
			return 0
		case ranks != nil && !a.Disqualified:
			return cmp.Compare(ranks[b.Player], ranks[a.Player])
		}
		order, err := house.ComparePlaces(rules.Bust{Stack: a.Stack}, rules.Bust{Stack: b.Stack})
		fault = cmp.Or(fault, err)
		return order
	}
	slices.SortFunc(exits, func(a, b exit) int { return cmp.Or(compare(a, b), cmp.Compare(b.Player, a.Player)) })
	for i := range exits {
		exits[i].TiesNext = i+1 < len(exits) && compare(exits[i], exits[i+1]) == 0
	}
	return fault
}

// tableRanks returns each player's rank, from 0, among those who lost their chips at their
// table in their round. It is nil unless the house has equal ranks tie across tables (WSOP126).
func tableRanks(house rules.House, exits []exit) (map[PlayerID]int, error) {
	if !slices.ContainsFunc(exits, func(e exit) bool { return e.Table != exits[0].Table }) {
		return nil, nil
	}
	if ties, err := house.TiesAcrossTables(); !ties {
		return nil, err
	}
	byTable := map[TableID][]exit{}
	for _, e := range exits {
		byTable[e.Table] = append(byTable[e.Table], e)
	}
	ranks := map[PlayerID]int{}
	for _, together := range byTable {
		if err := rankExits(house, together, 0); err != nil {
			return nil, err
		}
		for i, e := range slices.Backward(together) {
			if i+1 < len(together) && together[i+1].Round == e.Round {
				if ranks[e.Player] = ranks[together[i+1].Player]; !e.TiesNext {
					ranks[e.Player]++
				}
			}
		}
	}
	return ranks, nil
}

// placeOf returns the place of the i-th of the ranked exits, out of a field
// that includes them. Those who tie share the better place.
func placeOf(exits []exit, i, field int) int {
	for exits[i].TiesNext {
		i++
	}
	return field - i
}
