package razz

import (
	"github.com/croupier/croupier/internal/engine"
	"github.com/croupier/croupier/table"
)

// seventhPlan is how a stub that may be short serves seventh street (R8).
type seventhPlan struct {
	withBurns, community bool
}

// undealt is what a street needs of the stub besides its own cards: a burn, and
// the stub's last card, which is never dealt.
const undealt = 2

func planSeventh(m *engine.Machine) seventhPlan {
	stub, burns := m.Stub.Len(), m.Stub.Spent()
	if m.Stub.Burnt { // R8 counts the stub before this street's burn
		stub, burns = stub+1, burns-1
	}
	switch needed := m.Live.Len() + undealt; {
	case stub >= needed:
		return seventhPlan{}
	case stub+burns >= needed:
		return seventhPlan{withBurns: true}
	}
	return seventhPlan{withBurns: stub < 1+undealt, community: true}
}

// prepareStreet returns the cards due, having shuffled the burns in if they are needed.
func prepareStreet(m *engine.Machine) (due engine.Allotment) {
	if m.Waiting != table.WaitCards {
		return due
	}
	if due = m.Variant().Cards[m.Dealt]; m.Variant().Streets[m.Dealt] != table.Seventh {
		return due
	}
	plan := planSeventh(m)
	if plan.withBurns {
		m.Stub.ReturnBurns()
		m.Reshuffle(0)
	}
	if plan.community {
		return engine.Allotment{Board: 1}
	}
	return due
}
