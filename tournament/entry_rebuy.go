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
	case t.isWaiting(c.Player):
		return t.stillWaiting(c.Player)
	case e.round == 0 || !t.mustWait():
		if err := t.checkNoWinner(); err != nil {
			return err
		}
		return t.reenter(c.Player)
	}
	err = cmp.Or(t.checkCanReenter(c.Player), t.checkNotDisqualified(c.Player), t.checkSale(c.Player, t.config.Entry), t.checkNoWinner(), t.checkCanWait())
	if err == nil {
		t.joinWaitingList(c.Player)
	}
	return err
}

func (t *Tournament) checkCanReenter(id PlayerID) error {
	switch e := &t.entrants[id-1]; {
	case e.round == 0 && !t.config.Surrender:
		return refuse(StillIn, "%q is still in", e.Name)
	case e.Reentries >= t.config.Reentries:
		return refuse(NotOffered, "%q cannot re-enter: a player may do so %d times", e.Name, t.config.Reentries)
	}
	return t.checkNotDeclared(id)
}

func (t *Tournament) reenter(id PlayerID) error {
	e, err := &t.entrants[id-1], t.checkCanReenter(id)
	switch {
	case err != nil:
		return err
	case e.round == 0:
		err = t.surrender(id)
	default:
		err = t.buyBack(id, t.config.Entry, Spot{})
	}
	if err == nil {
		e.Reentries++
		t.reentries++
	}
	return err
}

// Reopen is a [Reenter], or a [Rebuy], once the tournament has a winner, when
// those are refused. It takes the win back, so it is for the director to choose.
// Entries must not have closed.
type Reopen struct {
	Player PlayerID `json:"player"`
	Rebuy  bool     `json:"rebuy,omitzero"`
}

func (c Reopen) apply(t *Tournament) error {
	switch _, err := t.eliminated(c.Player); {
	case err != nil:
		return err
	case !t.finished():
		return refuse(BadCommand, "the tournament is not over")
	case c.Rebuy:
		return t.rebuy(c.Player)
	}
	return t.reenter(c.Player)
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

func (t *Tournament) checkNotDisqualified(id PlayerID) error {
	if t.exits[t.exitOf(id)].Disqualified {
		return refuse(Disqualified, "%q has been disqualified", t.entrants[id-1].Name)
	}
	return nil
}

// buyBack sells an eliminated player a new stack.
func (t *Tournament) buyBack(id PlayerID, p Purchase, wish Spot) error {
	if err := t.checkNotDisqualified(id); err != nil {
		return err
	}
	if !t.hasRoom(1) && !slices.Contains(t.DeclaredRebuys, id) { // a declared rebuy has its seat kept
		return t.checkRoom(1)
	}
	stack, err := t.sell(id, p)
	if err == nil {
		t.bringBack(id, stack, wish)
	}
	return err
}

// bringBack seats an eliminated player again, in the seat that they wish if it is free.
func (t *Tournament) bringBack(id PlayerID, stack table.Chips, wish Spot) {
	t.finalizeExit(id)
	t.removeExit(id)
	t.leaveWaitingList(id)
	t.seatNewEntry(chair{Player: id, Stack: stack}, wish)
}

// Rebuy sells chips, between hands, to a player who has no more than an entry
// gives. If they are out they give up their place, and keep their seat if it is still
// free. At results-only tables only a count that is fresh can refuse it: one made in
// this level, with no hand or bust entered since.
type Rebuy struct {
	Player PlayerID `json:"player"`
}

func (c Rebuy) apply(t *Tournament) error {
	if _, err := t.entrant(c.Player); err != nil {
		return err
	}
	if err := t.checkNoWinner(); err != nil {
		return err
	}
	return t.rebuy(c.Player)
}

func (t *Tournament) rebuy(id PlayerID) error {
	e, p := &t.entrants[id-1], t.config.Rebuy
	p.Price = t.schedule[t.Timer.Index].rebuyPrice
	err := t.checkRebuyOffered(e)
	switch {
	case err != nil:
		return err
	case e.round != 0:
		err = t.buyBack(id, p, e.Spot)
	case t.config.ResultsOnly && t.Drawn && e.Counted != t.momentAt(e.Spot.Table): // an old count says nothing
		err = t.topUp(id, p, table.MaxChips)
	default:
		err = t.topUp(id, p, t.config.Entry.Chips)
	}
	if err == nil {
		e.Rebuys++
		e.RebuyExtra += p.Price - t.config.Rebuy.Price
		t.dropDeclared(func(declared PlayerID) bool { return declared == id })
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
	t.addToStack(e.Spot, chips)
	return nil
}

// addToStack changes a stack between hands.
func (t *Tournament) addToStack(spot Spot, chips table.Chips) {
	tbl := t.tableAt(spot.Table)
	tbl.finalize()
	tbl.chairs[spot.Seat].Stack += chips
	t.touch(tbl)
}
