package tournament

import (
	"cmp"
	"slices"

	"github.com/croupier/croupier/table"
)

// Retire is for a player who goes home. Their chips leave play, and they take the
// lowest place still open, with any prize that it has and no blame.
type Retire struct {
	Player PlayerID `json:"player"`
}

func (c Retire) apply(t *Tournament) error {
	if err := t.checkUnderWay(); err != nil {
		return err
	}
	e, stack, err := t.checkCanLeave(c.Player)
	if err != nil {
		return err
	}
	out := exit{Player: c.Player, Round: t.roundNow(), Stack: stack, Table: e.Spot.Table, Retired: true}
	out.Order = 1 // behind any who bust in the same round of hand-for-hand, whatever the stacks
	if err := t.reviseExits([]exit{out}, nil); err != nil {
		return err
	}
	t.unseat(e.Spot)
	t.adjustChips(-stack)
	if t.config.ResultsOnly { // as with a bust, the round is over
		t.Bubble.Played = t.Bubble.On
	}
	return nil
}

// checkCanLeave returns a seated player who is between hands, and the stack that would leave with them.
func (t *Tournament) checkCanLeave(id PlayerID) (*entrant, table.Chips, error) {
	e, tbl, err := t.seatedBetweenHands(id)
	if err != nil {
		return nil, 0, err
	}
	stack := tbl.stacks()[e.Spot.Seat]
	switch {
	case t.Started && t.playersLeft() == 1: // others have yet to be seated
		err = refuse(TooFewPlayers, "%q is the last player at the tables", e.Name)
	case stack >= t.ledger.InPlay():
		err = t.checkCounts()
	}
	return e, stack, cmp.Or(err, t.checkNotDeclared(id))
}

// Reinstate puts back a player who went out by mistake, however long ago. They
// pay nothing, and get their old seat if it is free. Their bounty is taken back,
// and those who went out after them move down a place.
//
// At results-only tables the chips of a bust never left play, so the stack is
// taken from [Ledger.Uncounted]. Otherwise it comes into play, and [AddChips] can
// take it from whoever won it.
type Reinstate struct {
	Player PlayerID    `json:"player"`
	Chips  table.Chips `json:"chips,omitzero"` // zero means the stack that they last had
}

func (c Reinstate) apply(t *Tournament) error {
	e, err := t.eliminated(c.Player)
	if err != nil {
		return err
	}
	i, chip := t.exitOf(c.Player), t.chipAt(t.Timer)
	out := t.exits[i]
	stack := cmp.Or(c.Chips, max(out.Stack, 1).RoundUp(chip))
	switch {
	case t.closed():
		return t.checkUnderWay()
	case t.Deal.Places > 0 && t.field-i > t.Deal.Places:
		return t.checkNoDeal()
	}
	if err := cmp.Or(checkStack(e.Name, stack, chip), t.checkLimits(Purchase{Chips: stack}), t.checkRoom(1)); err != nil {
		return err
	}
	if t.config.ResultsOnly && !out.Disqualified && !out.Retired {
		t.ledger.Uncounted -= stack
	} else {
		t.adjustChips(stack)
	}
	t.setEliminators(c.Player, nil)
	t.bringBack(c.Player, stack, e.Spot)
	t.Eliminations--
	t.Timer.countOuts(t.schedule, -1)
	t.outcome.Reinstated = []PlayerID{c.Player}
	return nil
}

// SetPlace gives a player who is out another of the places that have been
// decided. Those in between move by one, and the prizes follow.
type SetPlace struct {
	Player PlayerID `json:"player"`
	Place  int      `json:"place"`
}

func (c SetPlace) apply(t *Tournament) error {
	if _, err := t.eliminated(c.Player); err != nil {
		return err
	}
	exits := slices.Clone(t.placed())
	from, to := slices.IndexFunc(exits, func(e exit) bool { return e.Player == c.Player }), t.field-c.Place
	switch {
	case c.Place <= t.playersLeft() || c.Place > t.field:
		return refuse(BadCommand, "the places that have been decided run from %d to %d", t.playersLeft()+1, t.field)
	case (t.field-from <= t.Deal.Places) != (c.Place <= t.Deal.Places):
		return t.checkNoDeal()
	}
	moved := exits[from]
	exits = deleteExit(exits, from)
	if to > 0 && exits[to-1].TiesNext {
		return refuse(BadCommand, "place %d lies within a tie", c.Place)
	}
	if moved.TiesNext = false; len(exits) > 0 {
		moved.Round = exits[max(to-1, 0)].Round
	}
	t.finalizeExit(c.Player)
	t.changed.addRounds(t.exits)
	t.exits, t.WinnerYields = slices.Insert(exits, to, moved), false
	t.keepOrder(moved.Round)
	t.touchPlayer(c.Player)
	return nil
}

// keepOrder makes the rounds agree with the order of the exits, and fixes the order within one of them.
func (t *Tournament) keepOrder(round int) {
	latest, order := 0, 1
	for i := range t.exits {
		e := &t.exits[i]
		latest = max(latest, e.Round)
		e.Round, t.entrants[e.Player-1].round = latest, latest
		if e.Round == round {
			if e.Order = order; !e.TiesNext {
				order++
			}
		}
	}
}

// AddChips gives players bonus chips, or below zero takes chips from them, between
// hands. At results-only tables player 0 stands for nobody's stack: that corrects the
// chips in play, when the counts are right and the [Ledger] is not.
type AddChips struct {
	Stacks []Stack `json:"stacks"`
}

func (c AddChips) apply(t *Tournament) error {
	if err := c.check(t); err != nil {
		return err
	}
	for _, s := range c.Stacks {
		t.adjustChips(s.Chips)
		if s.Player == 0 {
			t.ledger.Uncounted += s.Chips
			continue
		}
		if e := &t.entrants[s.Player-1]; t.Drawn {
			t.addToStack(e.Spot, s.Chips)
		} else {
			e.Stack = t.startingStack(e) + s.Chips
		}
		t.touchPlayer(s.Player)
	}
	return nil
}

func (c AddChips) check(t *Tournament) error {
	switch {
	case t.finished():
		return t.checkUnderWay()
	case len(c.Stacks) == 0:
		return refuse(BadCommand, "no player is named")
	}
	named := map[PlayerID]bool{}
	var added, net table.Chips
	for _, s := range c.Stacks {
		if added, net = added+max(s.Chips, 0), net+s.Chips; !within(s.Chips, -table.MaxChips, table.MaxChips) || added > table.MaxChips {
			return tooMuch()
		}
		if err := t.checkAddition(s, named[s.Player]); err != nil {
			return err
		}
		named[s.Player] = true
	}
	if t.ledger.InPlay()+net < table.Chips(t.playersLeft()) {
		return refuse(BadAmount, "only %d chips are in play", t.ledger.InPlay())
	}
	return t.checkLimits(Purchase{Chips: added})
}

func (t *Tournament) checkAddition(s Stack, again bool) error {
	if s.Player == 0 && t.config.ResultsOnly && t.Started && !again {
		return nil
	}
	e, err := t.entrant(s.Player)
	switch {
	case err != nil:
		return err
	case again:
		return refuse(BadCommand, "%q is named twice", e.Name)
	case !t.Drawn:
		return checkStack(e.Name, t.startingStack(e)+s.Chips, t.Chip)
	}
	_, tbl, err := t.seatedBetweenHands(s.Player)
	if err != nil {
		return err
	}
	return checkStack(e.Name, tbl.stacks()[e.Spot.Seat]+s.Chips, tbl.Chip)
}
