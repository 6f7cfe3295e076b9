package tournament

import (
	"cmp"

	"github.com/croupier/croupier/card"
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
	Player   PlayerID    `json:"player,omitzero"` // a lone Table has none
	Stack    table.Chips `json:"stack"`           // as it was before any open hand
	Presence Presence    `json:"presence,omitzero"`
	Fine     table.Chips `json:"fine,omitzero"`   // owed to the next pot that they play for
	Misses   int         `json:"misses,omitzero"` // hands of a penalty still to serve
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

// rotation is where a table has got to in its round of hands.
type rotation struct {
	Button    table.Seat      `json:"button,omitzero"`    // of the first hand
	Last      table.Positions `json:"last,omitzero"`      // of the last hand with a button that was settled and stood
	Positions table.Positions `json:"positions,omitzero"` // of the last hand begun
	DealtIn   table.SeatSet   `json:"dealtIn,omitzero"`
	Stakes    table.Stakes    `json:"stakes,omitzero"`
	Open      bool            `json:"open,omitzero"`
	Redeal    bool            `json:"redeal,omitzero"` // the last hand was settled as a misdeal
	Hands     int             `json:"hands,omitzero"`  // settled, misdeals apart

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

func (f *tableState) running() bool { return f.Open && f.hand.Waiting() != table.WaitNothing }

// played reports whether the open hand has come to an end that stands.
func (f *tableState) played() bool { return f.Open && f.hand.Street() == table.Over }

// holdings returns the chips behind, before any disqualified stack is removed.
func (f *tableState) holdings() table.Stacks {
	var stacks table.Stacks
	if f.Open {
		stacks = f.hand.Stacks()
	}
	for seat := range f.taken.All() {
		if !f.inHand(seat) {
			stacks[seat] = f.chairs[seat].Stack
		}
	}
	return stacks
}

func (f *tableState) inHand(seat table.Seat) bool { return f.Open && f.DealtIn.Has(seat) }

// out returns the seats whose players will be gone once the table is settled.
func (f *tableState) out() table.SeatSet {
	if f.running() {
		return 0
	}
	out := f.disqualified()
	if f.Open {
		out |= f.DealtIn &^ f.hand.Stacks().Seats()
	}
	return out
}

// occupied returns the seats of the players who are still in.
func (f *tableState) occupied() table.SeatSet { return f.taken &^ f.out() }

// stacks returns the chips behind of the players who are still in.
func (f *tableState) stacks() table.Stacks {
	stacks := f.holdings()
	for seat := range f.out().All() {
		stacks[seat] = 0
	}
	return stacks
}

func (f *tableState) busts() []bust {
	var busts []bust
	for seat := range f.out().All() {
		busts = append(busts, bust{seat, f.chairs[seat].Stack, f.disqualified().Has(seat), f.holdings()[seat]})
	}
	return busts
}

// settle makes the finished hand and the rulings since it final.
func (f *tableState) settle() {
	if f.running() {
		return
	}
	stacks, out, played := f.holdings(), f.out(), f.played()
	for seat := range f.taken.All() {
		f.chairs[seat].Stack = stacks[seat]
	}
	if f.Open {
		f.Open, f.Redeal = false, !played
	}
	if played {
		f.countHand()
	}
	f.enforceSanctions()
	f.Overrulable = reference{}
	for seat := range out.All() {
		f.stand(seat)
	}
}

// countHand moves the table past the hand that it last lined up.
func (f *tableState) countHand() {
	f.Hands++
	f.Last = cmp.Or(f.Positions, f.Last)
	for seat := range f.DealtIn.All() {
		f.chairs[seat].Misses = max(f.chairs[seat].Misses-1, 0)
	}
}

// sit fills a seat that is not among the occupied ones.
func (f *tableState) sit(seat table.Seat, player chair) {
	if f.taken.Has(seat) {
		f.settle()
	}
	f.chairs[seat] = player
	f.taken |= seat.Set()
}

// stand empties a seat of a settled table.
func (f *tableState) stand(seat table.Seat) chair {
	player := f.chairs[seat]
	f.chairs[seat] = chair{}
	f.taken &^= seat.Set()
	return player
}

// copyFrom makes f an independent copy of other, with no sink.
func (f *tableState) copyFrom(other *tableState) {
	*f = *other
	f.sink = nil
	f.sanctions = append([]sanction(nil), other.sanctions...)
	if other.hand != nil {
		f.hand = other.hand.Clone()
		f.hand.Listen(f.onEvent)
	}
}

func (f *tableState) handsPlayed() int {
	if f.played() {
		return f.Hands + 1
	}
	return f.Hands
}
