package ultimate

import (
	"slices"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
)

// Report rules on an irregular card or deal (U10 to U12), and applies the
// ruling. It reads the incident's Kind, its Seat, which may be the [Bank], and
// a miscount's Count. The remedy is [table.VoidHand] for the whole round,
// [table.KillAndRefund] for one seat, or [table.PlayOn].
func (r *Round) Report(incident table.Incident) (table.Ruling, error) {
	if err := r.checkIncident(incident); err != nil {
		return table.Ruling{}, err
	}
	seat := incident.Seat
	ruling := table.Ruling{Seat: seat, Incident: incident.Kind}
	ruling.Remedy = table.VoidHand
	switch incident.Kind {
	case table.CardExposed, table.CardDropped, table.CardFlashed, table.BurnExposed, table.Premature:
		ruling.Articles = []table.Article{"U11"}
		if r.house.playsOn(incident) {
			ruling.Remedy = table.PlayOn
		}
	case table.Miscount, table.FourCardFlop:
		ruling.Articles = []table.Article{"U12"}
		if incident.Kind == table.Miscount && r.house.MiscountVoidsSeat && seat != Bank && r.inPlay().Len() > 1 {
			ruling.Remedy = table.KillAndRefund
		}
	case table.BoxedCards, table.WrongSeat, table.ForeignCard, table.FouledDeck, table.UnburntFlop, table.StubDropped:
	default:
		return table.Ruling{}, refuse(table.Impossible, seat, "", "Ultimate has no rule on this incident: %v", incident.Kind)
	}
	switch ruling.Remedy {
	case table.VoidHand:
		ruling.Articles = append(ruling.Articles, "U10")
		r.announce(&ruling)
		r.end(table.Misdeal)
	case table.KillAndRefund:
		r.announce(&ruling)
		r.voidSeat(seat)
	default:
		r.announce(&ruling)
	}
	return ruling, nil
}

// playsOn reports whether the round survives a card that was seen (U11). A
// player's own slip never voids it, or anybody could undo a bad hand.
func (h *House) playsOn(incident table.Incident) bool {
	switch {
	case incident.Kind == table.BurnExposed:
		return true
	case incident.Kind == table.Premature, incident.Seat == Bank:
		return false
	}
	return incident.Kind == table.CardFlashed || h.ExposedCardPlays
}

func (r *Round) checkIncident(incident table.Incident) error {
	seat, miscount := incident.Seat, incident.Kind == table.Miscount
	needsSeat := slices.Contains([]table.IncidentKind{table.CardExposed, table.CardDropped, table.CardFlashed, table.Miscount}, incident.Kind)
	switch {
	case r.waiting == table.WaitNothing:
		return r.untimely(seat)
	case seat == table.NoSeat && needsSeat:
		return refuse(table.Impossible, seat, "C11", "the incident needs a seat, or the bank")
	case miscount && (incident.Count < 0 || incident.Count == holeCards || incident.Count > card.DeckSize):
		return refuse(table.Impossible, seat, "C11", "a wrong count is from 0 to 52 cards, other than 2, not %d", incident.Count)
	case seat == table.NoSeat, seat == Bank:
		return nil
	}
	return r.checkSeat(seat)
}

// PutOut rules on chips that a player has put on the Play, whatever their
// amount and whoever's turn it is (U13, U14), and applies the ruling. The
// remedy is [table.TakeAction] with the bet as the Action's To, or [table.Deny].
func (r *Round) PutOut(seat table.Seat, amount table.Chips) (table.Ruling, error) {
	if r.waiting == table.WaitNothing {
		return table.Ruling{}, r.untimely(seat)
	}
	if err := r.checkSeat(seat); err != nil {
		return table.Ruling{}, err
	}
	if err := checkAmount("the Play bet", amount, 1); err != nil {
		return table.Ruling{}, refuse(table.Impossible, seat, "C11", "%v", err)
	}
	ruling, p := table.Ruling{Seat: seat}, &r.players[seat]
	if !r.yetToAct(seat) {
		ruling.Remedy, ruling.Returned, ruling.Articles = table.Deny, amount, []table.Article{"U14"}
		if p.final.Antes() > 0 {
			ruling.Articles = []table.Article{"U2"}
		}
		r.announce(&ruling)
		return ruling, nil
	}
	action := nearestBet(r.street, amount/p.Ante)
	bet := p.Ante * table.Chips(action.Antes())
	ruling.Outcome, ruling.Opening = table.Take(table.RaiseTo(bet)), true
	ruling.Owed, ruling.Returned = max(0, bet-amount), max(0, amount-bet)
	if bet != amount {
		ruling.Articles = append(ruling.Articles, "U13")
	}
	if seat != r.turn {
		ruling.Articles = append(ruling.Articles, "U14")
	}
	ruling.Articles = append(ruling.Articles, "U2")
	r.announce(&ruling)
	r.take(seat, action)
	return ruling, nil
}

// nearestBet returns the street's largest bet of at most so many antes, or else its smallest.
func nearestBet(street table.Street, antes table.Chips) (nearest Action) {
	for _, action := range actionsOn[street].List() {
		if action.Antes() > 0 && (nearest == NoAction || table.Chips(action.Antes()) <= antes) {
			nearest = action
		}
	}
	return nearest
}

// yetToAct reports whether a seat is on turn, or will be on this street.
func (r *Round) yetToAct(seat table.Seat) bool {
	return r.waiting == table.WaitAction && seat >= r.turn && r.players[seat].undecided()
}

// announce numbers a ruling, and tells the sink before the ruling takes effect.
func (r *Round) announce(ruling *table.Ruling) {
	r.rulings++
	ruling.Number = int(r.rulings)
	if r.sink != nil {
		event := Ruled{*ruling}
		event.Articles = slices.Clone(ruling.Articles)
		r.sink(event)
	}
}

// voidSeat takes a seat out of the round, which goes on without it.
func (r *Round) voidSeat(seat table.Seat) {
	r.players[seat].void = true
	if r.waiting == table.WaitReveal {
		r.showDown()
	} else if r.turn == seat {
		r.passTurn()
	}
}

// inPlay returns the seats whose bets have not been voided.
func (r *Round) inPlay() (seats table.SeatSet) {
	for seat := range r.seated.All() {
		if !r.players[seat].void {
			seats |= seat.Set()
		}
	}
	return seats
}
