package phh

import (
	"cmp"
	"slices"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// transcriber turns the events that stand into actions and steps.
type transcriber struct {
	*History
	house   rules.House
	players [table.MaxSeats + 1]int // by seat

	hands    [table.MaxSeats + 1][]heldCard
	flop     card.List
	street   table.Street // of the last hole cards
	nextDeal int          // the index in Actions for the next hole cards
	mucked   card.Set     // shuffled back in, and so free to come again
	seen     card.Set     // exposed to everybody by accident

	shown   [table.MaxSeats + 1]int // how many cards the seat's last sm had
	tabled  table.SeatSet
	unnamed []unnamedShow
	wagers  table.Stacks // on this street
	opened  bool         // somebody has acted in the betting

	killedAt     map[table.Seat]int // how many actions came before the seat's hand died
	fines        table.Stacks       // and forfeits, paid since the forced bets
	replacements map[int]*card.Card // by index in Floor: the cards that may be named later

	cardRemedy  table.Remedy  // what the last ruling does to a card, until it is done
	exposed     card.Card     // that card
	atDeal      bool          // only rulings on absent players have followed the first deal
	absent      table.SeatSet // the players of those rulings
	orderedSeat table.Seat    // whom the last ruling may have made act
	remark      int           // the number of the last ruling, if it only remarked on a show
}

// heldCard is a player's card and, while it is unknown, the places where it is written.
type heldCard struct {
	card   card.Card
	places []*card.Card
}

// unnamedShow is a show of unknown cards. If they are never named, no action can say it.
type unnamedShow struct {
	step  int
	cards card.List
}

func (r *Recorder) transcribe(started table.Started) (*History, error) {
	stakes := started.Stakes
	h := &History{Game: started.Game, Limit: stakes.Limit, Chip: stakes.Chip, SmallBet: stakes.SmallBet}
	if h.Game == withOrdinaryBlinds(table.ShortDeck) {
		h.Game = table.ShortDeck
	}
	if h.Limit == table.FixedLimit {
		h.BigBet = stakes.BigBet
	}
	if h.Game.HasUpcards() {
		h.BringIn = stakes.BringIn
	}
	s := transcriber{History: h, house: *r.house, killedAt: map[table.Seat]int{}, replacements: map[int]*card.Card{}}
	s.seatPlayers(started, r.Names)
	if err := h.setHouse(*r.house); err != nil {
		return nil, err
	}

	events := s.dropOverruled(r.events[1:])
	var posts []table.Posted
	for _, event := range events {
		posted, ok := event.(table.Posted)
		if !ok {
			break
		}
		posts = append(posts, posted)
	}
	s.setForced(forcedBy(started, posts))
	for i := range events {
		s.write(events, i)
	}
	for i, replacement := range s.replacements {
		s.Floor[i].Replacement = *replacement
	}
	s.dropNamedShows()
	if err := cmp.Or(h.validate(), s.setTrimAntes(posts)); err != nil {
		return nil, err
	}
	s.restateShortBlind(events)
	s.restateFlop()
	s.restateUpcards()
	s.restateRulings()
	s.restateBringIn(events)
	s.nameLastHand()
	return h, nil
}

func (s *transcriber) seatPlayers(started table.Started, names map[table.Seat]string) {
	for seat := range started.Stacks.Seats().LeftOf(started.Positions.Button) {
		s.StartingStacks = append(s.StartingStacks, started.Stacks[seat])
		s.Seats = append(s.Seats, int(seat))
		s.players[seat] = len(s.Seats)
		if len(names) > 0 {
			s.Players = append(s.Players, names[seat])
		}
	}
}

// setTrimAntes sets the flag if the house cuts individual antes at an all-in.
// Under it other readers hand back the excess of the largest ante, so beside
// unequal antes it is set only if it may change the result.
func (s *transcriber) setTrimAntes(posts []table.Posted) error {
	var paid table.Stacks
	for _, post := range posts {
		if post.Kind == table.PostAnte {
			paid[post.Seat] += post.Amount
		}
	}
	whole, err := s.house.AntesWhole()
	switch {
	case err != nil || whole || paid.Total() == 0:
	case slices.Min(s.Antes) == slices.Max(s.Antes):
		s.TrimAntes = true
	case slices.ContainsFunc(s.Seats, func(seat int) bool { return paid[seat] != paid[s.Seats[0]] }):
		s.TrimAntes = !s.matches(s.house)
	}
	return err
}

// dropOverruled returns the events that no overruling has undone, and notes the rulings that were.
func (s *transcriber) dropOverruled(events []table.Event) []table.Event {
	var stand, undone []table.Event
	var absent table.SeatSet
	for _, event := range events {
		switch e := event.(type) {
		case table.Ruled:
			if isAbsence(e.Ruling) {
				absent |= e.Ruling.Seat.Set()
			} else if absent.Has(e.Ruling.Seat) && repeats(e.Ruling, undone) { // it has lost its incident
				e.Ruling.Incident = table.Away
			}
			stand = append(stand, e)
		case table.Rewound:
			i := slices.IndexFunc(stand, func(earlier table.Event) bool {
				ruled, ok := earlier.(table.Ruled)
				return ok && ruled.Ruling.Number == e.Ruling
			})
			if i < 0 {
				continue
			}
			ruled, _ := stand[i].(table.Ruled)
			s.Overruled = append(s.Overruled, s.explain(ruled.Ruling))
			stand, undone = stand[:i], slices.Clone(stand[i+1:])
			if s.isRemark(stand, ruled.Ruling) { // a replay makes it again, for the next ruling to undo
				stand = append(stand, ruled)
			}
		default:
			stand = append(stand, event)
		}
	}
	return stand
}

// repeats reports whether r is the engine making again one of the rulings that an overruling undid.
func repeats(r table.Ruling, undone []table.Event) bool {
	return r.Incident == table.NoIncident && slices.ContainsFunc(undone, func(event table.Event) bool {
		was, ok := event.(table.Ruled)
		return ok && was.Ruling.Seat == r.Seat && was.Ruling.Remedy == r.Remedy
	})
}

func isAbsence(r table.Ruling) bool { return r.Incident == table.Away || r.Incident == table.Standing }

// write writes events[i].
func (s *transcriber) write(events []table.Event, i int) {
	switch e := events[i].(type) {
	case table.Posted:
		if !isDead(e.Kind) {
			s.wagers[e.Seat] += e.Amount
		}
		if e.Kind == table.PostForfeit || e.Kind == table.PostFine && len(s.Actions) > 0 {
			s.fines[e.Seat] += e.Amount
		}
	case table.Killed:
		s.killedAt[e.Seat] = len(s.Actions)
	case table.Dealt:
		s.dealt(e)
	case table.BoardDealt:
		s.boardDealt(e)
	case table.Acted:
		s.acted(e)
	case table.Returned:
		s.wagers[e.Seat] -= e.Amount
		s.atDeal = false
	case table.Shown:
		s.show(e)
	case table.Exposed: // which does not say where in the hand they lie, so the deal stays as written
		s.seen |= e.Cards.Set()
		for _, c := range e.Cards {
			s.place(e.Seat, c, len(s.hands[e.Seat])-1)
		}
	case table.Redealt:
		s.redealt(e)
	case table.Reshuffled:
		s.reshuffled(e.Muck)
	case table.Ruled:
		s.ruled(e.Ruling, events[:i], events[i+1:])
	case table.Ended:
		s.ended(e)
	}
}

func (s *transcriber) add(verb Verb, seat table.Seat, cards card.List) {
	s.Actions = append(s.Actions, Action{Verb: verb, Player: s.players[seat], Cards: cards})
}

func (s *transcriber) dealt(e table.Dealt) {
	cards := slices.Concat(e.Down, e.Up)
	s.atDeal = len(s.hands[e.Seat]) == 0
	if !s.atDeal {
		s.wagers = table.Stacks{}
	}
	// A hand that lies face up is shown again as its last card comes, but PHH finishes a deal first.
	if e.Street != s.street {
		s.street, s.nextDeal = e.Street, len(s.Actions)
	}
	s.Actions = slices.Insert(s.Actions, s.nextDeal, Action{Verb: DealHole, Player: s.players[e.Seat], Cards: cards})
	s.nextDeal++
	for i, c := range cards {
		s.hands[e.Seat] = append(s.hands[e.Seat], heldCard{c, []*card.Card{&cards[i]}})
	}
}

func (s *transcriber) boardDealt(e table.BoardDealt) {
	if e.Redraw {
		s.redrawn(e.Cards)
		return
	}
	s.add(DealBoard, table.NoSeat, slices.Clone(e.Cards))
	s.wagers, s.atDeal = table.Stacks{}, false
	if e.Street == table.Flop {
		s.flop = e.Cards
	}
}

func (s *transcriber) acted(e table.Acted) {
	switch move := e.Action.Move; move {
	case table.Announce:
		s.addStep(Step{Seat: e.Seat, Outcome: table.Take(e.Action)})
	case table.Muck:
		s.add(Muck, e.Seat, nil)
	case table.Show:
		if indexOfCard(s.hands[e.Seat], card.Unknown) >= 0 {
			s.unnamed = append(s.unnamed, unnamedShow{len(s.Floor), s.cardsOf(e.Seat)})
			s.addStep(Step{Seat: e.Seat, Outcome: table.Outcome{Remedy: table.ShowHand}})
		}
	default:
		s.add(verbOf(move), e.Seat, nil)
		switch written := &s.Actions[len(s.Actions)-1]; {
		case move == table.Raise:
			written.To = e.Action.To
		case move == table.Call && s.Game.HasUpcards() && !s.opened && len(s.Floor) == 0: // PHH has no call before a bring-in (R3)
			written.Verb, written.Commentary = BringIn, "calls, as the player who must bring in is all-in"
		}
		s.opened = true
		s.wagers[e.Seat] = max(s.wagers[e.Seat], e.Action.To)
		s.atDeal = s.atDeal && e.Seat == s.orderedSeat
	}
}

// cardsOf returns seat's cards, in which those named later will be filled in.
func (s *transcriber) cardsOf(seat table.Seat) card.List {
	cards := make(card.List, len(s.hands[seat]))
	for i := range cards {
		held := &s.hands[seat][i]
		cards[i] = held.card
		if !held.card.Known() {
			held.places = append(held.places, &cards[i])
		}
	}
	return cards
}

func (s *transcriber) show(e table.Shown) {
	s.atDeal, s.tabled = false, s.tabled|e.Seat.Set()
	s.learn(e.Seat, e.Cards)
	if s.shown[e.Seat] != len(e.Cards) {
		s.shown[e.Seat] = len(e.Cards)
		s.add(Show, e.Seat, s.cardsOf(e.Seat))
	}
}

// learn writes cards that have just been named wherever they stood as unknown.
func (s *transcriber) learn(seat table.Seat, cards card.List) {
	for i, c := range cards {
		held := s.place(seat, c, i)
		switch {
		case held == nil:
		case s.mucked.Has(c): // at the deal it was still in another hand
			s.shown[seat] = 0
		default:
			for _, place := range held.places {
				*place = c
			}
		}
	}
}

// place makes c one of seat's unknown cards, the one at that index if it can.
// It returns nil if c is unknown, already placed, or has no room.
func (s *transcriber) place(seat table.Seat, c card.Card, index int) *heldCard {
	hand := s.hands[seat]
	if !c.Known() || indexOfCard(hand, c) >= 0 {
		return nil
	}
	if index < 0 || index >= len(hand) || hand[index].card.Known() {
		index = indexOfCard(hand, card.Unknown)
		if index < 0 {
			return nil
		}
	}
	hand[index].card = c
	return &hand[index]
}

func indexOfCard(hand []heldCard, c card.Card) int {
	return slices.IndexFunc(hand, func(held heldCard) bool { return held.card == c })
}

func (s *transcriber) dropNamedShows() {
	for _, show := range slices.Backward(s.unnamed) {
		if !slices.Contains(show.cards, card.Unknown) {
			s.Floor = slices.Delete(s.Floor, show.step, show.step+1)
		}
	}
	if len(s.Floor) == 0 {
		s.Floor = nil
	}
}

func (s *transcriber) reshuffled(muck table.SeatSet) {
	for seat := range muck.All() {
		for _, held := range s.hands[seat] {
			s.mucked |= held.card.Set()
		}
		s.hands[seat] = nil
	}
	var held card.Set
	for _, hand := range s.hands {
		for _, c := range hand {
			held |= c.card.Set()
		}
	}
	s.seen &= held
}

func (s *transcriber) ended(e table.Ended) {
	if last := len(s.Floor) - 1; e.Misdeal && (last < 0 || s.Floor[last].Remedy != table.VoidHand) {
		s.addStep(Step{Outcome: table.Outcome{Remedy: table.VoidHand}, Reason: "a rule of the house was faulty"})
	}
	s.atDeal = false
	s.FinishingStacks = nil
	for _, seat := range s.Seats {
		s.FinishingStacks = append(s.FinishingStacks, e.Stacks[seat])
	}
}
