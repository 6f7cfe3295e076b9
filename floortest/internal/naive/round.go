package naive

import (
	"slices"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// round is the betting on one street.
type round struct {
	toMatch   table.Chips // B
	increment table.Chips // R
	lastFull  table.Chips // the last wager that counted as a full one
	fulls     int         // how many did: the bet, and then the raises
	unposted  table.Chips // what the blinds are short of, which pot-limit counts all the same (C6)
	antes     table.Chips // paid before the flop
	doubled   bool        // the big bet has been made on fourth street (S6)
	openPair  bool        // it may be

	last      table.Seat    // who acted last, or after whom the action starts
	acted     table.SeatSet // on this street
	sinceFull table.SeatSet // who have acted since the last full wager

	forfeiting table.Seat    // who has paid for a fold that is about to be told, perhaps with their last chips
	bound      table.SeatSet // whose choices a ruling has narrowed
	irregular  bool          // a ruling has left wagers that no legal betting gives
}

// noteBlind follows a live post. Short or not, it is matched in full (C3).
func (h *Hand) noteBlind(e table.Posted) {
	if h.Street == table.NoStreet {
		h.unposted += e.Due - e.Amount
	}
	switch total := h.wager[e.Seat] + e.Due; e.Kind {
	case table.PostStraddle, table.PostLate, table.PostBigBlind:
		if e.Kind == table.PostStraddle && total > h.toMatch {
			h.last = e.Seat
		}
		h.toMatch = max(h.toMatch, total)
	case table.PostForfeit:
		h.forfeiting = e.Seat
	default:
	}
}

// openStreet is called at a street's first card.
func (h *Hand) openStreet(street table.Street) *Discrepancy {
	if street <= h.Street {
		return discrepancy(Events, "%v is dealt after %v", street, h.Street)
	}
	first := h.Street == table.NoStreet
	if !first {
		if seat := h.Turn(); seat != table.NoSeat && !h.irregular {
			return discrepancy(Betting, "%v is dealt while seat %d has yet to act (C4)", street, seat)
		}
		if d := h.gather(); d != nil {
			return d
		}
		h.round = round{last: h.Positions.Button}
	}
	h.Street, h.increment = street, h.Stakes.SmallBet
	switch street {
	case table.Preflop:
		h.openPreflop()
	case table.Third:
		h.toMatch = h.Stakes.BringIn
		if h.toMatch == h.Stakes.SmallBet {
			h.lastFull, h.fulls = h.toMatch, 1
		}
	default:
	}
	return nil
}

func (h *Hand) openPreflop() {
	h.toMatch = max(h.toMatch, h.Stakes.BigBlind)
	h.lastFull, h.fulls = h.toMatch, 1
	if h.last == table.NoSeat {
		h.last = h.Positions.BigBlind
	}
	if h.doublesAnte() {
		h.increment += h.Stakes.Ante
	}
	if !h.Started.Stacks.Seats().Has(h.Positions.SmallBlind) {
		h.unposted += h.Stakes.SmallBlind
	}
}

// doublesAnte follows the option of D7.
func (h *Hand) doublesAnte() bool {
	buttonPosts, _ := h.house.ButtonPosts(h.Game, h.Stakes)
	doubles, _ := h.house.RaiseDoublesAnte()
	return h.Street == table.Preflop && h.Stakes.Limit != table.FixedLimit && buttonPosts && doubles
}

// Regular reports whether [Hand.Turn] and [Hand.Legal] speak for this street.
// They do not once a ruling has moved the wagers or the bring-in.
func (h *Hand) Regular() bool { return !h.irregular }

// Turn returns the seat that must act, or no seat once the round has closed (C4, C5).
func (h *Hand) Turn() table.Seat {
	if h.Live.Len() < 2 || h.Street == table.NoStreet {
		return table.NoSeat
	}
	withChips := h.Live & h.behind.Seats()
	after := h.last
	if after == table.NoSeat {
		after = h.opener - 1
	}
	for seat := range withChips.LeftOf(after) {
		owes := !h.acted.Has(seat) || h.wager[seat] < h.toMatch
		if owes && (withChips.Len() > 1 || !h.covers(seat)) {
			return seat
		}
	}
	return table.NoSeat
}

func (h *Hand) covers(seat table.Seat) bool {
	for other := range h.Live.All() {
		if h.wager[other] > h.wager[seat] {
			return false
		}
	}
	return true
}

// Bound reports whether a ruling has taken some of the seat's choices away.
func (h *Hand) Bound(seat table.Seat) bool { return h.bound.Has(seat) }

// Legal returns what the rulebook offers the seat on turn, unless it is [Hand.Bound].
func (h *Hand) Legal() table.Legal {
	seat := h.Turn()
	if seat == table.NoSeat {
		return table.Legal{}
	}
	all := h.wager[seat] + h.behind[seat]
	legal := table.Legal{Seat: seat, Moves: table.Fold.Set() | table.Check.Set()}
	if h.wager[seat] < h.toMatch {
		legal.Moves, legal.Call = table.Fold.Set()|table.Call.Set(), min(h.toMatch, all)
	}
	if h.Street == table.Third && h.last == table.NoSeat && seat == h.opener {
		legal.Moves = table.BringIn.Set()
	}
	if h.mayRaise(seat) {
		least, most := h.raiseRange(seat)
		if least, most = h.restrict(seat, min(least, all), min(most, all)); most >= least && most > h.toMatch {
			legal.Moves |= table.Raise.Set()
			legal.MinRaise, legal.MaxRaise = least, most
		}
	}
	if legal.Call == all || legal.MaxRaise == all {
		legal.Moves |= table.AllIn.Set()
	}
	return legal
}

// restrict narrows a range of raises as the house says, perhaps to nothing.
func (h *Hand) restrict(seat table.Seat, least, most table.Chips) (_, _ table.Chips) {
	if !h.house.Restricts() {
		return least, most
	}
	r, _ := h.house.Restrict(rules.Choice{
		Betting: h.betting(seat), Seat: seat, Street: h.Street, Stakes: h.Stakes,
		Stack: h.behind[seat], Paid: h.paid[seat], Pot: h.Pot(), Acted: h.acted.Has(seat), PlayersLeft: h.playersLeft,
	})
	if limit := r.Most - r.Most%h.Stakes.Chip; r.Most > 0 {
		least, most = min(least, limit), min(most, limit)
	}
	if r.NoAllIn && most == h.wager[seat]+h.behind[seat] {
		most -= h.Stakes.Chip
	}
	if r.NoRaise {
		most = 0
	}
	return least, most
}

func (h *Hand) betting(seat table.Seat) rules.Betting {
	b := rules.Betting{ToMatch: h.toMatch, Wager: h.wager[seat], Increment: h.increment, MinBet: h.Stakes.SmallBet}
	if h.doublesAnte() {
		b.MinBet += h.Stakes.BigBlind + h.Stakes.Ante
	}
	return b
}

func (h *Hand) mayRaise(seat table.Seat) bool {
	var deeper table.SeatSet
	for each := range h.Live.All() {
		if h.wager[each]+h.behind[each] > h.toMatch {
			deeper |= each.Set()
		}
	}
	if !deeper.Has(seat) || deeper.Len() < 2 {
		return false
	}
	if h.Stakes.Limit == table.FixedLimit {
		capped, _ := h.house.Capped(rules.Raising{Raises: h.fulls - 1, Live: h.Live.Len(), PlayersLeft: h.playersLeft})
		return !h.sinceFull.Has(seat) && (h.fulls == 0 || !capped)
	}
	if !h.sinceFull.Has(seat) {
		return true
	}
	reopens, _ := h.house.Reopens(h.betting(seat))
	return reopens
}

// raiseRange is the range of a full bet or raise, whatever the seat's stack (C6, C10).
func (h *Hand) raiseRange(seat table.Seat) (least, most table.Chips) {
	if h.openPair {
		return h.lastFull + h.fixedBet(), h.lastFull + h.Stakes.BigBet
	}
	if h.Stakes.Limit == table.FixedLimit {
		return h.lastFull + h.fixedBet(), h.lastFull + h.fixedBet()
	}
	least = h.Stakes.SmallBet
	if h.toMatch > 0 {
		least, _ = h.house.MinRaise(h.betting(seat))
		least = least.RoundUp(h.Stakes.Chip)
	}
	if h.Stakes.Limit == table.PotLimit {
		pot := h.Pot() + h.unposted
		if counted, _ := h.house.CountsAntesPreflop(); !counted {
			pot -= h.antes
		}
		return least, max(least, h.toMatch+pot+h.toMatch-h.wager[seat])
	}
	return least, table.MaxChips
}

func (h *Hand) fixedBet() table.Chips {
	if !h.doubled && slices.Contains([]table.Street{table.Preflop, table.Flop, table.Third, table.Fourth}, h.Street) {
		return h.Stakes.SmallBet
	}
	return h.Stakes.BigBet
}

func (h *Hand) act(e table.Acted) *Discrepancy {
	move := e.Action.Move
	if move == table.Show || move == table.Muck || move == table.Announce {
		return h.actAtShowdown(e)
	}
	if !h.Live.Has(e.Seat) {
		return discrepancy(Betting, "seat %d acts with a dead hand", e.Seat)
	}
	paidFor := move == table.Fold && e.Seat == h.forfeiting
	if legal := h.Legal(); !h.irregular && !paidFor && (legal.Seat != e.Seat || !allows(legal, e.Action)) {
		return discrepancy(Betting, "seat %d takes %+v where the rulebook offers %+v", e.Seat, e.Action, legal)
	}
	if move == table.Raise {
		h.raise(e.Seat, e.Action.To)
	}
	h.last = e.Seat
	h.acted |= e.Seat.Set()
	h.sinceFull |= e.Seat.Set()
	h.bound &^= e.Seat.Set()
	switch move {
	case table.Fold:
		return h.kill(e.Seat)
	case table.Check:
		return nil
	default:
		return h.bet(e.Seat, e.Action.To-h.wager[e.Seat])
	}
}

func allows(legal table.Legal, action table.Action) bool {
	switch action.Move {
	case table.Raise:
		return legal.Can(table.Raise) && action.To >= legal.MinRaise && action.To <= legal.MaxRaise
	case table.Call, table.BringIn:
		return legal.Can(action.Move) && action.To == legal.Call
	default:
		return legal.Can(action.Move)
	}
}

func (h *Hand) raise(seat table.Seat, to table.Chips) {
	if h.openPair && to >= h.lastFull+h.Stakes.BigBet {
		h.doubled = true
	}
	least, _ := h.raiseRange(seat)
	halfBet := func(total table.Chips) bool {
		return h.Stakes.Limit == table.FixedLimit && 2*(total-h.lastFull) >= h.fixedBet()
	}
	completed, _ := h.house.CompletesHalfBet()
	switch allIn := to == h.wager[seat]+h.behind[seat]; {
	case allIn && to < least && completed: // C17
		if halfBet(to) && !halfBet(h.toMatch) {
			h.sinceFull = 0
		}
	case !allIn || to >= least || halfBet(to):
		h.increment = max(h.increment, to-h.toMatch)
		h.lastFull, h.sinceFull = to, 0
		h.fulls++
	}
	h.toMatch = to
}
