package tournament

import (
	"github.com/croupier/croupier/internal/engine"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// allIn is where a hand's called all-in stands during hand-for-hand (TDA-RP8).
type allIn uint8

const (
	noAllIn   allIn = iota
	allInHeld       // face down, and waiting for the floor
	allInShown
)

// TurnUp is the floor's word to turn up an all-in that the house keeps face down
// during hand-for-hand (TDA-RP8). It is proposed once no other table has any
// betting left in the round, and may be given sooner.
//
// [Deal], [DealCards] and an action at the showdown turn the hands up too, but they
// are refused while another table has cards out, with no called all-in of its own.
type TurnUp struct {
	Table TableID `json:"table"`
}

func (c TurnUp) apply(t *Tournament) error {
	return t.callTable(c.Table, func(tbl *eventTable) error {
		if tbl.AllIn != allInHeld {
			return refuse(NoHand, "table %d has no all-in that is face down", tbl.id)
		}
		return tbl.turnUp()
	})
}

func (tbl *eventTable) turnUp() error {
	m := engine.MachineOf(tbl.hand)
	m.House, tbl.AllIn = tbl.house, allInShown
	return m.ShowOwed()
}

// turnUpInTurn turns up a held all-in, unless the table must wait for another.
func (t *Tournament) turnUpInTurn(tbl *eventTable) error {
	switch {
	case tbl.AllIn != allInHeld:
		return nil
	case t.syncsTables() && t.othersAreBetting():
		return refuse(WaitingForOthers, "the all-in at table %d stays face down while another table plays", tbl.id).citing(tbl.house.Cite(rules.TopicFaceDown))
	}
	return tbl.turnUp()
}

// othersAreBetting reports whether any table is playing a hand that has been dealt and has no called all-in.
func (t *Tournament) othersAreBetting() bool {
	for n := range t.playing.All() {
		if tbl := t.tableAt(n); tbl.AllIn == noAllIn && engine.MachineOf(tbl.hand).Dealt > 0 {
			return true
		}
	}
	return false
}

// noShow takes the place of a house's rule of forced showing while all-ins are held, and keeps its articles.
type noShow struct{ rules.Rule }

func (noShow) MustShow(rules.Showdown) bool { return false }

// holdsAllIns reports whether a called all-in would now stay face down. If so, callFaceDown will change only its table.
func (t *Tournament) holdsAllIns() (holds bool, err error) {
	if t.Bubble.On {
		holds, err = t.config.House.HoldsAllIns()
	}
	if holds {
		err = t.buildFaceDown()
	}
	return holds, err
}

func (t *Tournament) buildFaceDown() (err error) {
	if house := t.config.House; t.faceDown == (rules.House{}) {
		t.faceDown, err = house.With(noShow{house.Rule(rules.TopicForcedShow)})
	}
	return err
}

// callFaceDown makes a call at a table with no hand being turned up, and holds any that should have been.
func (t *Tournament) callFaceDown(tbl *eventTable, call func(*eventTable) error) error {
	if err := t.buildFaceDown(); err != nil {
		return err
	}
	m := engine.MachineOf(tbl.hand)
	m.House = t.faceDown
	err := call(tbl)
	m.House = tbl.house
	switch {
	case tbl.AllIn == allInShown:
	case m.OwesShow():
		tbl.AllIn = allInHeld
	default:
		tbl.AllIn = noAllIn
	}
	return err
}

// deal is [table.Hand.Deal], which stops after the first cards if they complete an all-in that is to be held.
func (t *Tournament) deal(tbl *eventTable) error {
	if m := engine.MachineOf(tbl.hand); m.House == t.faceDown && t.syncsTables() && !m.Stub.Typed && m.Dealt == 0 {
		return tbl.hand.DealCards(table.Cards{})
	}
	return tbl.hand.Deal()
}
