package tournament

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/croupier/croupier/rules"
)

// DeclareRebuy is a player's word that they will rebuy, which binds them (TDA27).
// Between hands it is a [Rebuy]. During a hand the chips are for the next: the
// Rebuy is proposed when the hand ends, even if entries have closed since, and
// the table waits for it. It lapses if the hand leaves them too many chips to rebuy.
type DeclareRebuy struct {
	Player PlayerID `json:"player"`
}

func (c DeclareRebuy) apply(t *Tournament) error {
	e, tbl, err := t.seated(c.Player)
	if err != nil || !tbl.running() {
		return Rebuy(c).apply(t)
	}
	binds, err := t.config.House.RebuyBinds()
	if err := cmp.Or(err, t.checkRebuyOffered(e), t.checkNotDeclared(c.Player), t.checkSale(c.Player, t.config.Rebuy)); err != nil {
		return err
	}
	if !binds {
		return refuse(HandInPlay, "%q is at table %d, which is playing a hand", e.Name, tbl.id).citing(tbl.house.Cite(rules.TopicRebuy))
	}
	t.DeclaredRebuys = append(slices.Clip(t.DeclaredRebuys), c.Player)
	t.touchPlayer(c.Player)
	return nil
}

// checkNotDeclared refuses anything else for a player who owes a rebuy.
func (t *Tournament) checkNotDeclared(id PlayerID) error {
	if slices.Contains(t.DeclaredRebuys, id) {
		return refuse(RebuyDue, "%q has declared a rebuy, and must first make it", t.entrants[id-1].Name).citing(t.config.House.Cite(rules.TopicRebuy))
	}
	return nil
}

// checkRebuysMade refuses a hand at a table where a player owes a rebuy.
func (t *Tournament) checkRebuysMade(n TableID) error {
	for _, id := range t.DeclaredRebuys {
		if t.entrants[id-1].Spot.Table == n {
			return t.checkNotDeclared(id)
		}
	}
	return nil
}

// rebuyDue reports whether the hand in which a player declared a rebuy is over.
func (t *Tournament) rebuyDue(id PlayerID) bool { return !t.playing.Has(t.entrants[id-1].Spot.Table) }

// dropDeclared forgets some declarations. Copies of the tournament share the list, so it is never changed in place.
func (t *Tournament) dropDeclared(drop func(PlayerID) bool) {
	if slices.ContainsFunc(t.DeclaredRebuys, drop) {
		t.DeclaredRebuys = append([]PlayerID(nil), slices.DeleteFunc(slices.Clone(t.DeclaredRebuys), drop)...)
	}
}

// rebuyLapsed reports whether a declared rebuy can no longer be made.
func (t *Tournament) rebuyLapsed(id PlayerID) bool {
	switch e := &t.entrants[id-1]; {
	case e.Withdrawn || t.checkRebuyOffered(e) != nil || t.checkSale(id, t.config.Rebuy) != nil:
		return true
	case e.round != 0:
		return t.exits[t.exitOf(id)].Disqualified
	default:
		return t.rebuyDue(id) && t.tableAt(e.Spot.Table).stacks()[e.Spot.Seat] > t.config.Entry.Chips
	}
}

func (t *Tournament) checkDeclared() error {
	for i, id := range t.DeclaredRebuys {
		if _, err := t.entrant(id); err != nil || !t.Started || slices.Contains(t.DeclaredRebuys[:i], id) {
			return fmt.Errorf("player %d cannot have declared a rebuy", id)
		}
	}
	return nil
}
