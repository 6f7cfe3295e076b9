package tournament

import (
	"cmp"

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

// start makes the last hand final and begins the next, or changes nothing. The hand's events go to sink.
func (ts *tableState) start(progress rules.Progress, cards HandCards, record *replay, sink table.Sink) error {
	if ts.running() {
		return refuse(HandInPlay, "a hand is being played")
	}
	before := *ts
	if cards.Top == nil && !cards.Typed {
		cards.Top = ts.cardsAtOldLevel()
	}
	ts.finalize()
	err := ts.begin(progress, cards, record, sink)
	if err != nil {
		*ts = before
		return err
	}
	ts.briefHand(record)
	return nil
}

// cardsAtOldLevel returns the first deal of a hand that was void for its stakes
// alone, so that the same players get the same cards again (TDA23).
func (ts *tableState) cardsAtOldLevel() (top card.List) {
	if !ts.Open || !ts.lasting().OldLevel || ts.played() || ts.occupied() != ts.DealtIn {
		return nil
	}
	view := ts.hand.OpenView()
	if view.Game != ts.game {
		return nil
	}
	for nth := range view.Seat(ts.DealtIn.First()).Cards {
		for seat := range ts.DealtIn.LeftOf(view.Positions.Button) {
			if held := view.Seat(seat).Cards; nth < len(held) {
				top = append(top, held[nth])
			}
		}
	}
	return top
}

func (ts *tableState) begin(progress rules.Progress, cards HandCards, record *replay, sink table.Sink) error {
	var err error
	// A misdeal keeps its stakes (P35), unless a race has taken their chips away.
	if !ts.Redeal || max(ts.Stakes.Chip, 1) != max(progress.Level.Chip, 1) {
		ts.Stakes, err = ts.house.Blinds(progress)
	}
	err = cmp.Or(ts.setLineup(), err)
	if started, found := record.started(); found {
		ts.Positions, ts.DealtIn, err = started.Positions, started.Stacks.Seats()&ts.taken, nil
		if today, _ := ts.Stakes.For(ts.game); today != started.Stakes {
			ts.Stakes = started.Stakes
		}
	}
	if err != nil {
		return err
	}
	deck, err := cards.deck(ts.game.Description().Deck(), &ts.shuffler)
	if err != nil {
		return err
	}
	setup := game.Setup{
		Game: ts.game, House: ts.house, Stakes: ts.Stakes, Positions: ts.Positions, PlayersLeft: progress.PlayersLeft,
		Deck: deck, Typed: cards.Typed,
	}
	for seat := range ts.DealtIn.All() {
		ts.chairs[seat].dealIn(seat, &setup)
	}
	ts.Open, ts.Redeal, ts.Rulings = true, false, 0
	ts.hand, err = setup.StartIn(ts.hand, sink)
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

// countSelfDealtHand counts a hand that the players dealt for themselves, or changes nothing.
func (ts *tableState) countSelfDealtHand() error {
	next := *ts
	next.finalize()
	if err := next.setLineup(); err != nil {
		return err
	}
	next.countHand()
	for seat := range next.DealtIn.All() {
		next.chairs[seat].Fine = 0
	}
	*ts = next
	return nil
}
