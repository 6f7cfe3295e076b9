package phh

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/game"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/enum"
)

// Verdict is how a replay compares with the history's finishing stacks.
type Verdict uint8

// The verdicts.
const (
	Unchecked Verdict = iota // the history gives no stack to compare
	Match
	Differ
)

var verdictNames = enum.New[Verdict]("verdict", "unchecked", "match", "differ")

func (v Verdict) String() string { return verdictNames.String(v) }

// Replayed is where the engine got to with a history.
type Replayed struct {
	Verdict Verdict
	// Stacks are the players' chips behind, from p1. One that began as
	// [UnknownStack] stays so.
	Stacks []table.Chips
	// Unfinished says why the hand is not over, and is empty if it is.
	Unfinished string
	// Hand is the hand itself, with its cards typed in and no sink. It can be
	// viewed, or played on. In it an unknown stack is a very large one, and
	// another card stands in for an unknown upcard.
	Hand table.Hand
}

// Replay plays the history through the engine under house, which is usually
// [History.House], and sends the events to sink unless that is nil. In them an
// unknown stack is a very large one. A hand that cannot be played gets an [*Error].
func (h *History) Replay(house rules.House, sink table.Sink) (Replayed, error) {
	return h.Walk(house, sink, nil)
}

// Walk is [History.Replay] that calls visit before each of the history's
// actions, with the hand as it then stands. visit may view or clone the hand,
// and must not change it. The hand gets a street's cards once the last is
// dealt, and a show or a muck when its turn comes.
func (h *History) Walk(house rules.House, sink table.Sink, visit func(next Action, hand table.Hand)) (Replayed, error) {
	if err := h.validate(); err != nil {
		return Replayed{}, h.fault(err)
	}
	if h.Limit == table.FixedLimit {
		// The rules are found by trial, which the caller must not see.
		replayed, err := h.playByRoomRules(&house)
		if sink == nil && visit == nil {
			return replayed, err
		}
	}
	return h.play(house, sink, visit)
}

func (h *History) play(house rules.House, sink table.Sink, visit func(Action, table.Hand)) (Replayed, error) {
	r, err := h.newReplayer(house, sink)
	if err != nil {
		return Replayed{}, err
	}
	if err := r.run(visit); err != nil {
		return Replayed{}, err
	}
	r.hand.Listen(nil)
	return r.result(), nil
}

// replayer is a replay in progress.
type replayer struct {
	*History
	house rules.House
	hand  table.Hand
	seats [table.MaxSeats + 1]table.Seat // by player

	street    table.Cards   // named for the street that is due, and not yet dealt
	out       card.Set      // dealt so far
	standIns  card.Set      // for upcards that the history leaves unknown
	madeUp    card.Set      // those of them that it never names
	acted     table.SeatSet // since the last deal
	broughtIn bool
	showdown  showdown

	ruling int           // the number of the last one
	ruled  []table.Acted // what the last step had players do, which the actions may repeat
	killed table.SeatSet // by a step, which the actions may repeat as a fold
}

func (h *History) newReplayer(house rules.House, sink table.Sink) (*replayer, error) {
	r := &replayer{History: h, house: house, street: table.Cards{Seats: map[table.Seat]card.List{}}}
	if err := r.start(sink); err != nil {
		return nil, h.fault(r.reword(err))
	}
	return r, nil
}

func (r *replayer) start(sink table.Sink) error {
	house, err := r.swapRules(r.house)
	if err != nil {
		return err
	}
	f := r.forced()
	setup := game.Setup{Game: r.played(f), House: house, Positions: f.Positions, Posts: f.Posts, Typed: true}
	setup.Stakes = table.Stakes{
		Limit: r.Limit, SmallBlind: f.SmallBlind, BigBlind: f.BigBlind, Ante: f.Ante, BigBlindAnte: f.BigBlindAnte,
		SmallBet: r.SmallBet, BigBet: r.BigBet, BringIn: cmp.Or(f.BringIn, r.BringIn), Chip: r.Chip,
	}
	for i, stack := range r.StartingStacks {
		if stack == UnknownStack {
			chip := cmp.Or(r.Chip, 1)
			stack = max(table.MaxChips/(2*table.MaxSeats)/chip, 1) * chip
		}
		r.seats[i+1] = r.SeatOf(i + 1)
		setup.Stacks[r.seats[i+1]] = stack
	}
	for seat := range r.absences() {
		setup.Away |= seat.Set()
	}
	if sink != nil && r.Game.HasUpcards() {
		sink = r.hideStandIns(sink)
	}
	if len(r.Floor) > 0 {
		sink = r.watchRulings(sink)
	}
	r.hand, err = setup.Start(sink)
	return err
}

func (r *replayer) run(visit func(Action, table.Hand)) error {
	r.showdown.findMucks(r)
	step := 0
	for i := 0; ; i++ {
		for ; step < len(r.Floor) && r.Floor[step].After == i; step++ {
			if err := r.takeStep(r.Floor[step]); err != nil {
				return r.fault(fmt.Errorf("_floor entry %d, %v: %w", step+1, r.Floor[step].Remedy, err))
			}
		}
		if i == len(r.Actions) {
			break
		}
		if visit != nil {
			visit(r.Actions[i], r.hand)
		}
		if err := r.take(r.Actions[i]); err != nil {
			return r.faultAt(i, r.nameRoomHabit(r.Actions[i], r.reword(err)))
		}
	}
	if err := r.concludeShowdown(); err != nil {
		return r.fault(r.reword(err))
	}
	return nil
}

func (r *replayer) seatOf(a Action) table.Seat {
	if a.Verb == NoVerb || a.Verb == DealBoard {
		return table.NoSeat
	}
	return r.seats[a.Player]
}

func (r *replayer) take(a Action) (err error) {
	switch seat := r.seatOf(a); a.Verb {
	case NoVerb:
		return nil
	case DealHole:
		err = r.dealHole(seat, a.Cards)
	case DealBoard:
		err = r.dealBoard(a.Cards)
	case Show:
		r.showdown.begun |= seat.Set()
		err = r.show(seat, a.Cards)
	case Muck:
		r.showdown.begun |= seat.Set()
		err = r.muck(seat)
	default:
		err = r.bet(seat, a)
	}
	if err != nil {
		return err
	}
	return r.advanceShowdown()
}

func (r *replayer) result() Replayed {
	out := Replayed{Hand: r.hand, Stacks: slices.Clone(r.StartingStacks)}
	switch r.hand.Waiting() {
	case table.WaitNothing:
	case table.WaitShow, table.WaitReveal:
		out.Unfinished = "the history shows too few hands to tell who wins"
	default:
		out.Unfinished = "the history stops when " + r.awaited()
	}
	stacks := r.hand.Stacks()
	for i := range out.Stacks {
		if out.Stacks[i] == UnknownStack {
			continue
		}
		out.Stacks[i] = stacks[r.seats[i+1]]
		switch {
		case len(r.FinishingStacks) == 0 || r.FinishingStacks[i] == UnknownStack:
		case r.FinishingStacks[i] != out.Stacks[i]:
			out.Verdict = Differ
		case out.Verdict == Unchecked:
			out.Verdict = Match
		}
	}
	return out
}
