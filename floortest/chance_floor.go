package floortest

import (
	"slices"
	"time"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
)

// total picks a street total near one of the thresholds that rulings turn on.
func (c chance) total(v *table.View, me table.SeatView) table.Chips {
	chip, bet := max(v.Stakes.Chip, 1), v.Stakes.SmallBet
	least := max(v.Legal.MinRaise, v.ToMatch+chip)
	near := pick(c, v.ToMatch, least, (v.ToMatch+least)/2, 3*v.ToMatch/2, 2*v.ToMatch+bet, v.ToMatch/2,
		v.Legal.MaxRaise, me.Stack+me.Wager, v.Pot, bet)
	return min(max(near.RoundUp(chip)+pick(c, 0, 0, chip, -chip), chip), table.MaxChips)
}

// chips picks what a player pushes, which they nearly always have.
func (c chance) chips(v *table.View, me table.SeatView, stack *table.Chips) []table.Chips {
	chip := max(v.Stakes.Chip, 1)
	amount := c.total(v, me) - me.Wager
	if !c.oneIn(30) {
		amount = min(amount, *stack)
	}
	amount = max(amount, chip)
	*stack -= amount
	if c.oneIn(3) {
		return []table.Chips{amount}
	}
	chips := countOut(amount, chip)
	if c.oneIn(3) {
		slices.Reverse(chips)
	}
	return chips
}

// countOut returns amount as a handful of chips, the largest first.
func countOut(amount, smallest table.Chips) (chips []table.Chips) {
	const handful = 8
	for chip := max(smallest, 1); amount > 0; {
		if amount%(5*chip) == 0 {
			chip *= 5
			continue
		}
		if len(chips) == handful-1 {
			chip = amount
		}
		chips, amount = append(chips, chip), amount-chip
	}
	slices.Reverse(chips)
	return chips
}

func (c chance) speech(v *table.View, me table.SeatView) table.Speech {
	says := table.Speech{Word: pick(c, table.WordCall, table.WordCheck, table.WordRaise, table.WordRaise, table.NoWord,
		table.WordCall, table.WordFold, table.WordAllIn, table.WordPot)}
	hasAmount := says.Word == table.NoWord || says.Word == table.WordRaise && !c.oneIn(3) || c.oneIn(20)
	if hasAmount {
		says.Amount = c.total(v, me) + pick[table.Chips](c, 0, 0, 0, 0, 0, 1)
		if c.oneIn(10) {
			says.Amount, says.Shorthand = table.Chips(c.between(1, 12)), true
		}
	}
	says.Unclear = c.oneIn(15)
	return says
}

func (c chance) gesture(v *table.View, seat table.Seat) table.Gesture {
	var g table.Gesture
	me := v.Seat(seat)
	stack := me.Stack
	for range pick(c, 1, 1, 1, 2, 2, 3) {
		var m table.Motion
		kind := c.below(20) // 0 to 7 are words, 8 to 10 words with chips, 11 to 18 chips, and 19 the cards
		if kind < 11 || stack <= 0 {
			m.Says = c.speech(v, me)
		}
		if kind >= 8 && kind < 19 && stack > 0 {
			m.Chips = c.chips(v, me, &stack)
			m.Splash = len(m.Chips) > 1 && c.oneIn(5)
		}
		m.ThrowsCards = kind == 19
		g.Motions = append(g.Motions, m)
	}
	if me.Wager > 0 && c.oneIn(4) {
		out := countOut(me.Wager, v.Stakes.Chip)
		left := len(out) - c.below(len(out)+1)
		g.Left, g.Withdrawn, g.Gathered = out[:left:left], out[left:], c.oneIn(4)
		if c.oneIn(8) {
			g.Motions = nil
		}
	}
	return g
}

// timely lists the incidents that can happen only now, which an even pick would seldom hit.
func timely(v *table.View) []table.IncidentKind {
	switch {
	case v.Street >= table.Showdown:
		return []table.IncidentKind{table.AskedToSee, table.Discarded, table.ShownToOne, table.RabbitHunt, table.HandKilled, table.CardFlashed}
	case v.Street == table.Flop:
		return []table.IncidentKind{table.FourCardFlop, table.UnburntFlop, table.Premature, table.WrongBet, table.WrongBetNoticed}
	case v.Street == table.Third:
		return []table.IncidentKind{table.CardExposed, table.WrongBringIn, table.Premature, table.WrongBet, table.WrongBetNoticed}
	}
	return []table.IncidentKind{
		table.CardExposed, table.Premature, table.ClockCalled, table.TimePassed, table.WrongBet, table.WrongBetNoticed,
		table.Skipped, table.HandKilled, table.StubDropped,
	}
}

// incidentKinds lists every kind of incident.
var incidentKinds = func() (kinds []table.IncidentKind) {
	for kind := table.NoIncident + 1; kind.Valid(); kind++ {
		kinds = append(kinds, kind)
	}
	return kinds
}()

func (c chance) incident(v *table.View, typed bool) table.Incident {
	in := table.Incident{Kind: pick(c, incidentKinds...)}
	if c.oneIn(2) {
		in.Kind = pick(c, timely(v)...)
	}
	switch in.Kind {
	case table.ClockCalled:
		c.asker(&in, v)
	case table.TimePassed:
		in.Elapsed = time.Second * pick[time.Duration](c, 71, 70, 31, 30, 10, 3600)
	case table.CountAsked:
		in.Seat, in.Amount = pick(c, c.seat(v.AllIn), c.player(v)), pick(c, 0, v.ToMatch/2)
		c.asker(&in, v)
	case table.AskedToSee:
		in.Seat, in.Consent = c.player(v), c.oneIn(2)
		c.asker(&in, v)
	case table.CardExposed, table.CardDropped, table.CardFlashed:
		in.Seat = c.player(v)
		in.Nth = pick(c, 1, 2, len(v.Seat(in.Seat).Cards), c.below(9))
	case table.Miscount:
		in.Seat = pick(c, c.player(v), v.Positions.Button)
		in.Count = len(v.Seat(in.Seat).Cards) + pick(c, -1, 1, -2, 0)
	case table.BoxedCards:
		in.Count = c.between(1, 3)
	case table.Premature:
		in.Count = pick(c, 1, 1, 1, 2, 3)
		in.Acted, in.Mixed = c.oneIn(5), c.oneIn(4)
		in.Substantial = in.Acted && c.oneIn(2)
	case table.StubDropped:
		in.Mixed = c.oneIn(2)
	case table.WrongBet:
		chip, l := v.Stakes.Chip, v.Legal
		in.Amount = max(pick(c, l.MinRaise-chip, l.MaxRaise+chip, v.ToMatch+chip, c.total(v, v.Seat(v.Turn))), 0)
	case table.HandKilled, table.HandFouled, table.Discarded:
		in.Seat, in.Identifiable, in.Mixed = c.player(v), c.oneIn(4), c.oneIn(4)
	case table.ChipsBehind:
		in.Seat, in.Amount = pick(c, c.seat(v.AllIn), c.player(v)), max(v.Stakes.Chip, 1)
	case table.WrongBringIn:
		in.Seat, in.Acted = c.player(v), c.oneIn(2)
	case table.Skipped, table.RabbitHunt, table.BurnExposed, table.WrongSeat, table.ForeignCard, table.FouledDeck,
		table.FourCardFlop, table.UnburntFlop, table.WrongBetNoticed, table.PotAsked, table.BurnMissed, table.BurnDoubled,
		table.OldLevel, table.TokenPushed:
	default:
		in.Seat = c.player(v)
	}
	if typed && !c.oneIn(4) {
		c.typeIn(&in, v)
	}
	return in
}

func (c chance) asker(in *table.Incident, v *table.View) {
	in.By = pick(c, table.NoSeat, v.Turn, c.player(v))
	in.Outsider = in.By == table.NoSeat && c.oneIn(3)
}

// typeIn names the cards that the incident brought to light.
func (c chance) typeIn(in *table.Incident, v *table.View) {
	free := unseen(v)
	switch in.Kind {
	case table.CardExposed, table.CardDropped, table.CardFlashed:
		held := v.Seat(in.Seat).Cards
		in.Seen = card.List{c.take(&free)}
		if in.Nth >= 1 && in.Nth <= len(held) && held[in.Nth-1].Known() {
			in.Seen[0] = held[in.Nth-1]
		}
		if in.Kind != table.CardFlashed && !c.oneIn(3) {
			in.Replacement = c.take(&free)
		}
	case table.ShownToOne:
		in.Seen = c.revealed(v, in.Seat)
	case table.BurnExposed, table.Premature:
		for range max(in.Count, 1) {
			in.Seen = append(in.Seen, c.take(&free))
		}
	case table.FourCardFlop:
		in.Seen = card.List{c.take(&free)}
		in.Replacement = pick(c, slices.Concat(in.Seen, v.Board)...)
	case table.UnburntFlop:
		if len(v.Board) > 0 {
			in.Seen, in.Replacement = card.List{pick(c, v.Board...)}, c.take(&free)
		}
	default:
	}
}

func (c chance) decision(v *table.View, rulings []table.Ruling) table.Decision {
	const reachable = 9 // one more than may be overruled
	d := table.Decision{Reason: "in the interest of the game"}
	if len(rulings) == 0 || c.oneIn(2) {
		d.Seat = pick(c, c.seat(v.Live), v.Turn, c.player(v))
		d.Outcome = c.outcome(v, d.Seat)
		return d
	}
	ruling := rulings[len(rulings)-1-pick(c, 0, 0, c.below(min(len(rulings), reachable)))]
	d.Overrules = ruling.Number
	switch {
	case len(ruling.Referral) > 0 && !c.oneIn(4):
		if d.Outcome = pick(c, ruling.Referral...); d.Remedy == table.ExcludeChips { // which the second account cannot follow
			d.Outcome = ruling.Outcome
		}
	case !c.oneIn(3):
		d.Outcome = c.outcome(v, ruling.Seat)
	}
	return d
}

// outcome picks any remedy that the second account can follow, and the director's usual ones more often.
func (c chance) outcome(v *table.View, seat table.Seat) table.Outcome {
	o := table.Outcome{Remedy: table.Remedy(c.below(int(table.CountPot) + 1))}
	if !c.oneIn(2) {
		o.Remedy = pick(c, table.KillHand, table.Fine, table.TakeAction, table.TakeAction, table.AwardPot, table.Penalise)
	}
	switch o.Remedy {
	case table.TakeAction:
		o.Action.Move = pick(c, table.Call, table.Fold, table.Check, table.Raise, table.AllIn, table.Show, table.Muck, table.BringIn)
		if o.Action.Move == table.Raise {
			o.Action.To = c.total(v, v.Seat(seat))
		}
	case table.NoRaise, table.FoldAndForfeit, table.Fine:
		o.Amount = pick(c, v.Stakes.SmallBet, 0, c.total(v, v.Seat(seat)))
	case table.AwardPot:
		o.Pot, o.Winners = pick(c, 0, 0, 1, 2), c.seat(v.Live).Set()
		if c.oneIn(3) {
			o.Winners |= c.player(v).Set()
		}
	case table.Penalise:
		o.Penalty.Sanction = table.Sanction(c.below(int(table.Disqualification) + 1))
		if o.Penalty.Sanction == table.MissedHands || o.Penalty.Sanction == table.MissedRounds {
			o.Penalty.Count = c.between(1, 3)
		}
	case table.StartClock:
		o.Time = time.Minute
	case table.BurnEarlyCard:
		o.Depth = pick(c, 1, 3, card.DeckSize)
	default:
	}
	return o
}
