package tournament

import (
	"cmp"
	"iter"

	"github.com/croupier/croupier/table"
)

// PlayerID numbers the players of a tournament from 1, in order of registration.
type PlayerID int32

// entrant is a registered player. While they are in, their chips are in their chair.
type entrant struct {
	Name      string      `json:"name"`
	Spot      Spot        `json:"spot,omitzero"`      // where they sit, or last sat
	Stack     table.Chips `json:"stack,omitzero"`     // to start with, if not what an entry gives
	Pending   bool        `json:"pending,omitzero"`   // they joined the waiting list, and have never had a seat
	Qualified bool        `json:"qualified,omitzero"` // they paid for their entry in a flight
	Withdrawn bool        `json:"withdrawn,omitzero"`
	AddOn     bool        `json:"addOn,omitzero"`
	Counted   moment      `json:"counted,omitzero"` // when their chips were last counted

	Reentries  int   `json:"reentries,omitzero"`
	Rebuys     int   `json:"rebuys,omitzero"`
	RebuyExtra Money `json:"rebuyExtra,omitzero"` // what the levels' prices added to those of their rebuys
	bounty
	Locked Money `json:"locked,omitzero"` // by a deal after which play went on

	round int // the round of their exit, or 0 while they are in
}

func (e *entrant) inField() bool { return !e.Withdrawn && !e.Pending }

func (t *Tournament) startingStack(e *entrant) table.Chips {
	return cmp.Or(e.Stack, t.config.Entry.Chips)
}

// purchasesOf yields each thing on sale, and how many times a player has bought it.
func (t *Tournament) purchasesOf(e *entrant) iter.Seq2[Purchase, int] {
	entries, addOns := e.Reentries, 0
	if !e.Pending && !e.Qualified {
		entries++
	}
	if e.AddOn {
		addOns++
	}
	return func(yield func(Purchase, int) bool) {
		_ = yield(t.config.Entry, entries) && yield(t.config.Rebuy, e.Rebuys) && yield(t.config.AddOn, addOns)
	}
}

// registered returns a player of the field or of the waiting list.
func (t *Tournament) registered(id PlayerID) (*entrant, error) {
	switch {
	case id < 1 || int(id) > len(t.entrants):
		return nil, refuse(NoSuchPlayer, "there is no player %d", id)
	case t.entrants[id-1].Withdrawn:
		return nil, refuse(NoSuchPlayer, "%q has withdrawn", t.entrants[id-1].Name)
	}
	return &t.entrants[id-1], nil
}

// entrant returns a player of the field.
func (t *Tournament) entrant(id PlayerID) (*entrant, error) {
	e, err := t.registered(id)
	if err == nil && e.Pending {
		return nil, t.stillWaiting(id)
	}
	return e, err
}

// eliminated returns a player who is out.
func (t *Tournament) eliminated(id PlayerID) (*entrant, error) {
	e, err := t.entrant(id)
	if err == nil && e.round == 0 {
		return nil, refuse(StillIn, "%q is still in", e.Name)
	}
	return e, err
}

// seated returns a player who is still in, and their table.
func (t *Tournament) seated(id PlayerID) (*entrant, *eventTable, error) {
	e, err := t.entrant(id)
	switch {
	case err != nil:
		return nil, nil, err
	case e.round != 0:
		return nil, nil, refuse(AlreadyOut, "%q is out", e.Name)
	case !t.Drawn:
		return nil, nil, refuse(NotDrawn, "the seats have not been drawn")
	}
	return e, t.tableAt(e.Spot.Table), nil
}

// seatedBetweenHands is like seated, but refuses a player whose table is playing a hand.
func (t *Tournament) seatedBetweenHands(id PlayerID) (*entrant, *eventTable, error) {
	e, tbl, err := t.seated(id)
	if err == nil && tbl.running() {
		return nil, nil, refuse(HandInPlay, "%q is at table %d, which is playing a hand", e.Name, tbl.id)
	}
	return e, tbl, err
}

// entries counts every entry and re-entry, with those of any flights.
func (t *Tournament) entries() int {
	return t.field + t.reentries + t.Carried.Others + t.Carried.Reentries
}

func (t *Tournament) entriesOpen(tm timer) bool {
	return !t.Started || !t.closed() && t.Deal.Places == 0 && t.schedule[tm.Index].number <= t.config.LateLevels
}

// checkNoWinner refuses an entry that would take a declared win away.
func (t *Tournament) checkNoWinner() error {
	if t.finished() && t.entriesOpen(t.Timer) {
		return t.unlessReplayed(t.checkUnderWay())
	}
	return nil
}

// Register enters a player, whose ID is [Outcome.Registered]. Once the seats
// have been drawn the player draws one at a shortest table, or at a new one if all
// are full. If [Config.Tables] allows no more, they join the waiting list.
type Register struct {
	Name  string      `json:"name"`           // unique, whatever the letter case and spacing
	Chips table.Chips `json:"chips,omitzero"` // to start with; zero means what an entry gives
}

func (c Register) apply(t *Tournament) error {
	if err := cmp.Or(t.checkName(0, c.Name, t.replay != nil), t.checkNoWinner(), t.checkSale(0, t.config.Entry), t.checkCanWait()); err != nil {
		return err
	}
	if len(t.entrants) == MaxPlayers {
		return refuse(TooManyPlayers, "a tournament has at most %d players", MaxPlayers)
	}
	if c.Chips != 0 {
		if err := cmp.Or(checkStack(c.Name, c.Chips, t.Chip), t.checkLimits(Purchase{Chips: c.Chips})); err != nil {
			return err
		}
	}
	t.outcome.Registered = t.addEntrant(entrant{Name: c.Name, Stack: c.Chips, Pending: true})
	if t.mustWait() {
		t.joinWaitingList(t.outcome.Registered)
		return nil
	}
	return t.enter(t.outcome.Registered)
}

func (t *Tournament) addEntrant(e entrant) PlayerID {
	t.entrants = append(t.entrants, e)
	id := PlayerID(len(t.entrants))
	t.byName.add(e.Name, id)
	return id
}

// enter sells a registered player their first entry, and seats them if the seats have been drawn.
func (t *Tournament) enter(id PlayerID) error {
	e := &t.entrants[id-1]
	if err := t.checkLimits(Purchase{Chips: e.Stack}); err != nil {
		return err
	}
	sold, err := t.sell(id, t.config.Entry)
	if err != nil {
		return err
	}
	stack := t.chipsSold(Purchase{Chips: t.startingStack(e)})
	t.adjustChips(stack - sold)
	t.leaveWaitingList(id)
	e.Pending = false
	t.field++
	if t.Drawn {
		t.seatNewEntry(chair{Player: id, Stack: stack}, Spot{})
	}
	return nil
}

// Withdraw cancels the entry of a player who has not played, before the start or
// after it. They get their money back and no place, and their stack leaves play.
// It also takes a player off the waiting list. [Retire] is for one who has played.
type Withdraw struct {
	Player PlayerID `json:"player"`
}

func (c Withdraw) apply(t *Tournament) error {
	e, err := t.registered(c.Player)
	switch {
	case err != nil:
		return err
	case t.isWaiting(c.Player):
		t.leaveWaitingList(c.Player)
		if e.round != 0 { // they waited to re-enter, and keep their place
			t.touchPlayer(c.Player)
			return nil
		}
	default:
		if err := t.refund(c.Player); err != nil {
			return err
		}
	}
	t.touchPlayer(c.Player)
	t.byName.remove(e.Name, c.Player)
	e.Withdrawn, e.Spot = true, Spot{}
	return nil
}

// refund takes a player out of the field, with their stack and what they paid.
func (t *Tournament) refund(id PlayerID) (err error) {
	e, entry := &t.entrants[id-1], t.config.Entry
	stack := t.startingStack(e)
	if t.Drawn {
		_, stack, err = t.checkCanLeave(id)
	}
	inTheMoney := len(t.exits) > 0 && t.playersLeft() <= t.paidPlaces()
	switch {
	case t.finished():
		return t.checkUnderWay()
	case err != nil:
		return err
	case e.Qualified || e.Reentries+e.Rebuys+e.Knockouts > 0 || e.AddOn || inTheMoney || t.Deal.Places > 0:
		return refuse(HasPlayed, "%q has played, so their entry cannot be refunded", e.Name)
	}
	if t.Drawn {
		t.unseat(e.Spot)
	}
	t.book(entry, -1)
	t.adjustChips(entry.Chips - stack)
	e.Head = 0
	t.field--
	return nil
}
