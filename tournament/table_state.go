package tournament

import (
	"cmp"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/internal/engine"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/enum"
)

// Presence says whether a player is in their chair (P17, TDA30).
type Presence uint8

// Where a player may be.
const (
	Seated   Presence = iota
	Standing          // within reach of their chair
	Away
)

var presenceNames = enum.New[Presence]("presence", "seated", "standing", "away")

func (p Presence) String() string { return presenceNames.String(p) }

// MarshalText implements [encoding.TextMarshaler].
func (p Presence) MarshalText() ([]byte, error) { return presenceNames.Marshal(p) }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (p *Presence) UnmarshalText(text []byte) error { return presenceNames.Unmarshal(p, text) }

// chair is a seated player, with all that follows them to another table.
type chair struct {
	Player     PlayerID `json:"player,omitzero"` // a lone Table has none
	Presence   Presence `json:"presence,omitzero"`
	MissedDeal bool     `json:"missedDeal,omitzero"` // they were away for the misdeal that is to be dealt again

	Stack    table.Chips     `json:"stack"`           // as it was before any open hand, less what has been forfeited since
	Fine     table.Chips     `json:"fine,omitzero"`   // owed to the next pot that they play for
	Misses   int             `json:"misses,omitzero"` // hands of a penalty still to serve
	Offences engine.Offences `json:"offences,omitzero"`
}

// tableState is one table from hand to hand: the core of a lone [Table], and of each
// table of a [Tournament].
//
// A hand stays open after its end, so that the director can still change it.
// Stacks change only when the hand is final. Until then they are computed from the hand.
type tableState struct {
	house rules.House
	game  table.Game
	sink  table.Sink
	hand  table.Hand // the last one begun, if any

	chairs   [table.MaxSeats + 1]chair
	taken    table.SeatSet // the chairs in use, including those bust in the open hand
	shuffler card.Shuffler
	rotation

	sanctions []sanction
}

// rotation is the button, the stakes and the counts that a table carries from hand to hand.
type rotation struct {
	Button    table.Seat      `json:"button,omitzero"`    // of the first hand
	Last      table.Positions `json:"last,omitzero"`      // of the last hand with a button that is final and was no misdeal
	Positions table.Positions `json:"positions,omitzero"` // of the last hand begun
	DealtIn   table.SeatSet   `json:"dealtIn,omitzero"`
	Stakes    table.Stakes    `json:"stakes,omitzero"`
	Open      bool            `json:"open,omitzero"`
	Redeal    bool            `json:"redeal,omitzero"` // the last hand is final, and was a misdeal
	Hands     int             `json:"hands,omitzero"`  // final hands, not counting misdeals

	Rulings     int       `json:"rulings,omitzero"`     // the highest number given since the last hand began
	Overrulable reference `json:"overrulable,omitzero"` // the latest ruling made between hands
}

// reference identifies a ruling.
type reference struct {
	Ruling int        `json:"ruling"`
	Seat   table.Seat `json:"seat"`
}

// bust is a player whom the open hand, or a ruling, has put out.
type bust struct {
	Seat         table.Seat  `json:"seat"`
	Stack        table.Chips `json:"stack"` // before the hand
	Disqualified bool        `json:"disqualified,omitzero"`
	Forfeit      table.Chips `json:"forfeit,omitzero"` // what a disqualification takes out of play
}

func (ts *tableState) running() bool { return ts.Open && ts.hand.Waiting() != table.WaitNothing }

// played reports whether the open hand is over, and was no misdeal.
func (ts *tableState) played() bool { return ts.Open && ts.hand.Street() == table.Over }

// chipsBehind returns the chips behind, before any disqualified stack is removed.
func (ts *tableState) chipsBehind() table.Stacks {
	var stacks table.Stacks
	if ts.Open {
		stacks = ts.hand.Stacks()
	}
	for seat := range ts.taken.All() {
		if !ts.inHand(seat) {
			stacks[seat] = ts.chairs[seat].Stack
		}
	}
	return stacks
}

func (ts *tableState) inHand(seat table.Seat) bool { return ts.Open && ts.DealtIn.Has(seat) }

// out returns the seats whose players will be gone once the last hand is final.
func (ts *tableState) out() table.SeatSet {
	if ts.running() {
		return 0
	}
	out := ts.disqualified()
	if ts.Open {
		out |= ts.DealtIn &^ ts.hand.Stacks().Seats()
	}
	return out
}

// occupied returns the seats of the players who are still in.
func (ts *tableState) occupied() table.SeatSet { return ts.taken &^ ts.out() }

// stacks returns the chips behind of the players who are still in.
func (ts *tableState) stacks() table.Stacks {
	stacks := ts.chipsBehind()
	for seat := range ts.out().All() {
		stacks[seat] = 0
	}
	return stacks
}

func (ts *tableState) busts() []bust {
	var busts []bust
	for seat := range ts.out().All() {
		busts = append(busts, bust{seat, ts.startingStack(seat), ts.disqualified().Has(seat), ts.chipsBehind()[seat]})
	}
	return busts
}

// finalize makes the finished hand and the rulings since it final.
func (ts *tableState) finalize() {
	if ts.running() {
		return
	}
	stacks, out, played := ts.chipsBehind(), ts.out(), ts.played()
	for seat := range ts.taken.All() {
		ts.chairs[seat].Stack = stacks[seat]
	}
	if ts.Open {
		ts.closeHand(played)
	}
	if played {
		ts.countHand()
	}
	ts.enforceSanctions()
	ts.Overrulable = reference{}
	for seat := range out.All() {
		ts.stand(seat)
	}
}

// closeHand takes over what the hand remembers for the next.
func (ts *tableState) closeHand(played bool) {
	lasting := ts.lasting()
	for seat := range ts.DealtIn.All() {
		c := &ts.chairs[seat]
		c.MissedDeal = !played && lasting.Absent.Has(seat)
		if c.Offences != "" || lasting.Offences != "" { // which spares most hands the call
			c.Offences = lasting.Offences.Moved(seat, table.NoSeat)
		}
	}
	// A hand begun at the old level is dealt again from the same positions, but not at its stakes (TDA23).
	ts.Open, ts.Redeal = false, !played && !lasting.OldLevel
}

// lasting returns what the open hand remembers for the next, if there is one.
func (ts *tableState) lasting() *engine.Lasting {
	if !ts.Open {
		return new(engine.Lasting)
	}
	return &engine.MachineOf(ts.hand).Floor.Lasting
}

// startingStack returns the chips with which a player began the open hand.
func (ts *tableState) startingStack(seat table.Seat) table.Chips {
	return ts.chairs[seat].Stack + ts.lasting().Removed[seat]
}

// countHand counts the last hand, and takes it off the penalties of those dealt in.
func (ts *tableState) countHand() {
	ts.Hands++
	ts.Last = cmp.Or(ts.Positions, ts.Last)
	for seat := range ts.DealtIn.All() {
		ts.chairs[seat].Misses = max(ts.chairs[seat].Misses-1, 0)
	}
}

// sit fills a seat that is not among the occupied ones.
func (ts *tableState) sit(seat table.Seat, player chair) {
	if ts.taken.Has(seat) {
		ts.finalize()
	}
	ts.chairs[seat] = player
	ts.taken |= seat.Set()
}

// stand empties a seat of a table whose last hand is final.
func (ts *tableState) stand(seat table.Seat) chair {
	player := ts.chairs[seat]
	player.MissedDeal = false
	ts.chairs[seat] = chair{}
	ts.taken &^= seat.Set()
	return player
}

// copyFrom makes f an independent copy of other, with no sink.
func (ts *tableState) copyFrom(other *tableState) {
	*ts = *other
	ts.sink = nil
	ts.sanctions = append([]sanction(nil), other.sanctions...)
	if other.hand != nil {
		ts.hand = other.hand.Clone()
		ts.hand.Listen(ts.onEvent)
	}
}

func (ts *tableState) handsPlayed() int {
	if ts.played() {
		return ts.Hands + 1
	}
	return ts.Hands
}
