package tournament

import (
	"cmp"
	"slices"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// Reenter enters an eliminated player again. They give up their place, and draw a new seat.
// With [Config.Surrender], so may a player who is still in, between hands: their chips leave play.
type Reenter struct {
	Player PlayerID `json:"player"`
}

func (c Reenter) apply(t *Tournament) error {
	e, err := t.entrant(c.Player)
	switch {
	case err != nil:
		return err
	case e.round == 0 && !t.config.Surrender:
		return refuse(StillIn, "%q is still in", e.Name)
	case e.Reentries >= t.config.Reentries:
		return refuse(NotOffered, "%q cannot re-enter: a player may do so %d times", e.Name, t.config.Reentries)
	case slices.Contains(t.DeclaredRebuys, c.Player):
		return t.checkNotDeclared(c.Player)
	case e.round == 0:
		err = t.surrender(c.Player)
	default:
		err = t.buyBack(c.Player, t.config.Entry, Spot{})
	}
	if err == nil {
		e.Reentries++
	}
	return err
}

// surrender replaces a player's stack with a new entry's, in a new seat (TDA8). Any penalty follows them.
func (t *Tournament) surrender(id PlayerID) error {
	e, _, err := t.seatedBetweenHands(id)
	allowed, fault := t.config.House.MaySurrender(t.schedule[t.Timer.Index].number == t.config.LateLevels)
	if err := cmp.Or(t.checkUnderWay(), err, t.checkSale(id, t.config.Entry), fault); err != nil {
		return err
	}
	if !allowed {
		return refuse(StillIn, "%q is still in, and may not give up their stack now", e.Name).citing(t.config.House.Cite(rules.TopicSurrender))
	}
	stack, err := t.sell(id, t.config.Entry)
	if err != nil {
		return err
	}
	player := t.unseat(e.Spot)
	t.ledger.Surrendered += player.Stack
	t.outcome.Change -= player.Stack
	player.Stack = stack
	t.seatNewEntry(player, Spot{})
	return nil
}

// buyBack brings an eliminated player in again, in the seat that they wish if it is free.
func (t *Tournament) buyBack(id PlayerID, p Purchase, wish Spot) error {
	e := &t.entrants[id-1]
	if t.exits[t.exitOf(id)].Disqualified {
		return refuse(Disqualified, "%q has been disqualified", e.Name)
	}
	stack, err := t.sell(id, p)
	if err != nil {
		return err
	}
	if last := t.tableAt(e.Spot.Table); last.chairs[e.Spot.Seat].Player == id {
		last.finalize() // the hand that put them out can no longer change
		t.touch(last)
	}
	t.removeExit(id)
	t.seatNewEntry(chair{Player: id, Stack: stack}, wish)
	return nil
}

// Rebuy sells chips, between hands, to a player who has no more than an entry
// gives. If they are out they give up their place, and keep their seat if it is still
// free.
type Rebuy struct {
	Player PlayerID `json:"player"`
}

func (c Rebuy) apply(t *Tournament) error {
	e, err := t.entrant(c.Player)
	if err == nil {
		err = t.checkRebuyOffered(e)
	}
	switch {
	case err != nil:
		return err
	case e.round != 0:
		err = t.buyBack(c.Player, t.config.Rebuy, e.Spot)
	case t.config.ResultsOnly: // their last count says nothing of what they have now
		err = t.topUp(c.Player, t.config.Rebuy, table.MaxChips)
	default:
		err = t.topUp(c.Player, t.config.Rebuy, t.config.Entry.Chips)
	}
	if err == nil {
		e.Rebuys++
		t.dropDeclared(func(id PlayerID) bool { return id == c.Player })
	}
	return err
}

func (t *Tournament) checkRebuyOffered(e *entrant) error {
	switch {
	case t.config.Rebuy.Chips == 0:
		return refuse(NotOffered, "this tournament has no rebuys")
	case t.config.Rebuys > 0 && e.Rebuys >= t.config.Rebuys:
		return refuse(NotOffered, "%q cannot rebuy: a player may do so %d times", e.Name, t.config.Rebuys)
	}
	return nil
}

// AddOn sells a player their one add-on, between hands, whatever their stack.
type AddOn struct {
	Player PlayerID `json:"player"`
}

func (c AddOn) apply(t *Tournament) error {
	e, err := t.entrant(c.Player)
	switch {
	case err != nil:
		return err
	case t.config.AddOn.Chips == 0:
		return refuse(NotOffered, "this tournament has no add-on")
	case e.AddOn:
		return refuse(NotOffered, "%q has had their add-on", e.Name)
	case slices.Contains(t.DeclaredRebuys, c.Player):
		return t.checkNotDeclared(c.Player)
	}
	err = t.topUp(c.Player, t.config.AddOn, table.MaxChips)
	e.AddOn = err == nil
	return err
}

// topUp sells chips to a seated player who has at most ceiling.
func (t *Tournament) topUp(id PlayerID, p Purchase, ceiling table.Chips) error {
	if err := t.checkUnderWay(); err != nil {
		return err
	}
	e, tbl, err := t.seatedBetweenHands(id)
	if err != nil {
		return err
	}
	if stack := tbl.stacks()[e.Spot.Seat]; stack > ceiling && t.replay == nil {
		return refuse(StackTooLarge, "%q has %d chips, and may rebuy only with %d or fewer", e.Name, stack, ceiling).naming(ceiling)
	}
	chips, err := t.sell(id, p)
	if err != nil {
		return err
	}
	tbl.finalize()
	tbl.chairs[e.Spot.Seat].Stack += chips
	t.touch(tbl)
	return nil
}
