package tournament

import (
	"cmp"
	"math/rand/v2"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/game"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// HandCards says where the cards of a hand come from. The zero HandCards is the
// table's own shuffle.
type HandCards struct {
	// Top comes off the shuffled deck first, in order. An unknown card in it
	// stands for any that it does not name.
	Top card.List `json:"top,omitempty"`
	// Typed means that there is no deck: the cards are typed in as they are seen.
	Typed bool `json:"typed,omitzero"`
}

func (c HandCards) deck(cards card.Set, shuffler *card.Shuffler) (card.Deck, error) {
	if c.Typed && len(c.Top) > 0 {
		return card.Deck{}, refuse(BadCommand, "cards that are typed in come from no deck, so none can be stacked")
	}
	if c.Typed {
		return card.Deck{}, nil
	}
	deck := shuffler.Deck()
	if len(c.Top) == 0 {
		return deck, nil
	}
	for unused := range (card.All &^ cards).Cards() {
		deck.Remove(unused)
	}
	if err := deck.Stack(c.Top...); err != nil {
		return card.Deck{}, refuse(BadCommand, "%v", err)
	}
	return deck, nil
}

// start settles the last hand and begins the next, or changes nothing.
func (f *tableState) start(progress rules.Progress, cards HandCards, record *replay) error {
	if f.running() {
		return refuse(HandInPlay, "a hand is being played")
	}
	before := *f
	f.settle()
	err := f.begin(progress, cards, record)
	if err != nil {
		*f = before
		return err
	}
	f.markPenalised()
	return nil
}

func (f *tableState) begin(progress rules.Progress, cards HandCards, record *replay) error {
	err := f.lineUp()
	// A misdeal keeps its stakes (P35), unless a race has taken their chips away.
	if err == nil && (!f.Redeal || max(f.Stakes.Chip, 1) != max(progress.Level.Chip, 1)) {
		f.Stakes, err = f.house.Blinds(progress)
	}
	if started, found := record.started(); found {
		f.Positions, f.DealtIn, err = started.Positions, started.Stacks.Seats()&f.taken, nil
		if today, _ := f.Stakes.For(f.game); today != started.Stakes {
			f.Stakes = started.Stakes
		}
	}
	if err != nil {
		return err
	}
	deck, err := cards.deck(f.game.Description().Deck(), &f.shuffler)
	if err != nil {
		return err
	}
	setup := game.Setup{
		Game: f.game, House: f.house, Stakes: f.Stakes, Positions: f.Positions, PlayersLeft: progress.PlayersLeft,
		Deck: deck, Typed: cards.Typed,
	}
	for seat := range f.DealtIn.All() {
		f.chairs[seat].dealIn(seat, &setup)
	}
	f.Open, f.Redeal, f.Rulings = true, false, 0
	f.hand, err = setup.StartIn(f.hand, f.onEvent)
	return err
}

func (c *chair) dealIn(seat table.Seat, setup *game.Setup) {
	setup.Stacks[seat] = c.Stack
	if c.Fine > 0 {
		setup.Posts = append(setup.Posts, table.Post{Seat: seat, Kind: table.PostFine, Amount: c.Fine.RoundUp(setup.Stakes.Chip)})
		c.Fine = 0
	}
	switch {
	case c.Presence == Away || c.Misses > 0:
		setup.Away |= seat.Set()
	case c.Presence == Standing:
		setup.Standing |= seat.Set()
	}
}

// lineUp decides who plays the next hand of a settled table, and where.
func (f *tableState) lineUp() error {
	if f.taken.Len() < 2 {
		return refuse(TooFewPlayers, "a hand needs two players, and the table has %d", f.taken.Len())
	}
	f.drawButton()
	next, err := f.lineup(f.taken)
	f.Positions, f.DealtIn = next.Positions, next.DealtIn
	return err
}

// drawButton draws the first button by lot, unless there is one (A1).
func (f *tableState) drawButton() {
	if f.Button == table.NoSeat && f.taken != 0 {
		f.Button = drawSeat(f.taken, &f.shuffler)
	}
}

func drawSeat(among table.SeatSet, lots *card.Shuffler) table.Seat {
	seat := among.After(table.NoSeat)
	for range below(among.Len(), lots) {
		seat = among.After(seat)
	}
	return seat
}

// below returns a number below n, the same on every platform.
func below(n int, lots *card.Shuffler) int { return int(rand.New(lots).Uint64N(uint64(n))) }

// lineup returns the lineup of the hand after any open one, were these seats occupied.
func (f *tableState) lineup(occupied table.SeatSet) (rules.Lineup, error) {
	switch last, redeal := f.lastPositions(); {
	case redeal && f.DealtIn&^occupied == 0:
		return rules.Lineup{Positions: f.Positions, DealtIn: f.DealtIn}, nil
	case last == table.Positions{} || !f.game.HasBlinds():
		return rules.Lineup{Positions: f.game.Positions(occupied, f.Button), DealtIn: occupied}, nil
	case last.SmallBlind == table.NoSeat || f.game.Description().Opener == table.LeftOfButton: // never dead (D6)
		return rules.Lineup{Positions: f.game.Positions(occupied, occupied.After(last.Button)), DealtIn: occupied}, nil
	default:
		return f.house.MoveButton(last, occupied)
	}
}

// placeButton has the next hand played as a first one, with the button on seat.
func (f *tableState) placeButton(seat table.Seat) {
	f.settle()
	f.Button, f.Last, f.Redeal = seat, table.Positions{}, false
}

// pass counts a hand that the players dealt for themselves, or changes nothing.
func (f *tableState) pass() error {
	next := *f
	next.settle()
	if err := next.lineUp(); err != nil {
		return err
	}
	next.countHand()
	for seat := range next.DealtIn.All() {
		next.chairs[seat].Fine = 0
	}
	*f = next
	return nil
}

// lastPositions returns those of the last hand with a button that stood or may
// yet, and whether a misdeal has come since.
func (f *tableState) lastPositions() (last table.Positions, redeal bool) {
	switch {
	case !f.Open:
		return f.Last, f.Redeal
	case f.hand.Street() == table.Misdeal:
		return f.Last, true
	}
	return cmp.Or(f.Positions, f.Last), false
}
