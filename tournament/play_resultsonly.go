package tournament

import (
	"cmp"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// Stack is a player's chips.
type Stack struct {
	Player PlayerID    `json:"player"`
	Chips  table.Chips `json:"chips,omitzero"`
}

func (t *Tournament) checkResultsOnly() error {
	if !t.config.ResultsOnly {
		return refuse(NotResultsOnly, "hands are dealt here, so results are not entered")
	}
	return t.checkUnderWay()
}

// checkStacks refuses a list of stacks that is empty, or names anybody twice or who is not in.
func (t *Tournament) checkStacks(stacks []Stack) error {
	if len(stacks) == 0 {
		return refuse(BadCommand, "no player is named")
	}
	named := make(map[PlayerID]bool, min(len(stacks), t.playersLeft()))
	for _, stack := range stacks {
		e, _, err := t.seated(stack.Player)
		switch {
		case err != nil:
			return err
		case named[stack.Player]:
			return refuse(BadCommand, "%q is named twice", e.Name)
		case stack.Chips < 0 || stack.Chips > t.ledger.InPlay():
			return refuse(BadAmount, "%q cannot have %d chips: %d are in play", e.Name, stack.Chips, t.ledger.InPlay())
		}
		named[stack.Player] = true
	}
	return nil
}

// Bust puts out players of results-only tables who lost their chips in one
// hand, or in one round of hand-for-hand. Their chips are [Ledger.Uncounted]
// until the winners are counted.
type Bust struct {
	// Players are placed by the stacks with which they began that hand (P23).
	// Where Chips is zero, the last count is used.
	Players []Stack `json:"players"`
	// Knockouts say who put any of them out.
	Knockouts []Knockout `json:"knockouts,omitempty"`
}

func (c Bust) checkKnockouts(t *Tournament) error {
	unnamed := map[PlayerID]bool{}
	for _, stack := range c.Players {
		unnamed[stack.Player] = true
	}
	for _, k := range c.Knockouts {
		if !unnamed[k.Player] {
			return refuse(BadCommand, "each knockout must be of another of the players who go out")
		}
		if err := t.checkKnockout(k); err != nil {
			return err
		}
		delete(unnamed, k.Player)
	}
	return nil
}

func (c Bust) apply(t *Tournament) error {
	if err := t.checkResultsOnly(); err != nil {
		return err
	}
	if err := t.checkStacks(c.Players); err != nil {
		return err
	}
	if len(c.Players) == t.playersLeft() {
		return refuse(TooFewPlayers, "the last %d players cannot all go out", t.playersLeft())
	}
	if err := c.checkKnockouts(t); err != nil {
		return err
	}
	gone := make([]exit, len(c.Players))
	for i, stack := range c.Players {
		gone[i] = exit{Player: stack.Player, Round: t.roundNow(), Stack: cmp.Or(stack.Chips, t.chairOf(stack.Player).Stack)}
		gone[i].Table = t.entrants[stack.Player-1].Spot.Table
	}
	shared := t.Bubble.Shared
	if t.Bubble.Round == shared && !t.Bubble.Played && t.Timer.SinceBubble == announcedHand && t.replay == nil {
		t.Bubble.Shared = 0 // the hand of the announcement is long over
	}
	if err := t.reviseExits(gone, nil); err != nil {
		t.Bubble.Shared = shared
		return err
	}
	t.Bubble.Played = t.Bubble.On
	for _, stack := range c.Players {
		t.ledger.Uncounted += t.unseat(t.entrants[stack.Player-1].Spot).Stack
	}
	for _, k := range c.Knockouts {
		t.setEliminators(k.Player, k.By)
	}
	return nil
}

// moment tells whether anything shows that a results-only table has played since a count.
type moment struct {
	LevelSerial  int32 `json:"stint"`
	Hands        int32 `json:"hands,omitzero"`
	Eliminations int32 `json:"eliminations,omitzero"`
}

func (t *Tournament) momentAt(n TableID) moment {
	return moment{int32(t.Timer.Stint), int32(t.tableAt(n).handsPlayed()), int32(t.Eliminations)}
}

func (t *Tournament) chairOf(id PlayerID) *chair {
	spot := t.entrants[id-1].Spot
	return &t.tableAt(spot.Table).chairs[spot.Seat]
}

// Count records stacks at results-only tables. The chips in play do not
// change: what the counts fail to explain is [Ledger.Uncounted].
type Count struct {
	Stacks []Stack `json:"stacks"`
}

func (c Count) apply(t *Tournament) error {
	if err := t.checkResultsOnly(); err != nil {
		return err
	}
	if err := t.checkStacks(c.Stacks); err != nil {
		return err
	}
	uncounted := t.ledger.Uncounted
	for _, stack := range c.Stacks {
		e, tbl, _ := t.seated(stack.Player)
		uncounted += t.chairOf(stack.Player).Stack - stack.Chips
		switch {
		case stack.Chips == 0:
			return refuse(BadAmount, "%q cannot be counted at 0: a player with no chips is bust", e.Name)
		case stack.Chips%tbl.Chip != 0:
			return refuse(BadChip, "%q cannot have %d chips where the smallest is %d (C1)", e.Name, stack.Chips, tbl.Chip)
		case t.ledger.InPlay()-uncounted > table.MaxChips:
			return refuse(BadAmount, "the counts come to more than %d", table.MaxChips)
		}
	}
	for _, stack := range c.Stacks {
		e, tbl, _ := t.seated(stack.Player)
		tbl.finalize()
		e.Counted = t.momentAt(tbl.id)
		t.chairOf(stack.Player).Stack = stack.Chips
		t.touch(tbl)
		t.touchPlayer(stack.Player)
	}
	t.ledger.Uncounted = uncounted
	return nil
}

// HandPlayed records that a results-only table has played a hand. The button
// moves, penalties run down, fines count as paid, and so does the hand towards
// a level that goes by hands, and towards a change of game. A club that needs
// none of that need not enter it.
type HandPlayed struct {
	Table TableID `json:"table"`
}

func (c HandPlayed) apply(t *Tournament) error {
	if err := t.checkResultsOnly(); err != nil {
		return err
	}
	tbl, err := t.find(c.Table)
	if err != nil {
		return err
	}
	if err := t.beginInNextGame(tbl, func(rules.Progress) error { return tbl.countSelfDealtHand() }); err != nil {
		return err
	}
	t.noteHandStart(tbl)
	t.countHand(tbl, true)
	tbl.forgetResult()
	t.touch(tbl)
	return nil
}
