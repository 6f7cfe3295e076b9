package engine

import (
	"errors"
	"fmt"
	"slices"

	"github.com/croupier/croupier/internal/betting"
	"github.com/croupier/croupier/internal/pots"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// check refuses a state that play could not have reached, as far as that can
// be told without its history.
func (m *Machine) check() error {
	for _, check := range []func() error{m.checkSetup, m.checkProgress, m.checkChips, m.checkRound, m.checkPots, m.checkCards, m.checkFloor} {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

// check refuses an undo point that the hand, as it is now, cannot have set.
func (p *undoPoint) check(v *Variant, now *State) error {
	then := Machine{State: p.State, variant: v, record: new(Record)}
	if err := then.check(); err != nil {
		return err
	}
	what, incident := p.Subject, p.Subject.Incident
	stranger := what.Seat != table.NoSeat && !then.DealtIn.Has(what.Seat)
	seatsDiffer := incident.Kind != table.NoIncident && incident.Seat != what.Seat
	switch {
	case then.Start != now.Start || then.Stakes != now.Stakes || p.number() > now.Floor.Rulings:
		return errors.New("the state is that of another hand")
	case stranger, seatsDiffer, !inRange(what.PutOut):
		return errors.New("what was ruled on is impossible")
	case p.Outcome.Validate() != nil, len(p.Articles) == 0, p.outlastsPlay() && what.Seat == table.NoSeat:
		return errors.New("the ruling is impossible")
	case incident.Kind == table.NoIncident:
		return nil
	}
	then.legal = then.choices(then.Turn)
	if isAbsence(incident.Kind) {
		return then.checkLive(incident.Seat)
	}
	return then.checkIncident(&incident)
}

func inRange(amounts ...table.Chips) bool {
	return !slices.ContainsFunc(amounts, func(c table.Chips) bool { return c < 0 || c > 2*table.MaxChips })
}

// payable reports whether the chips in play can make each of the amounts (C1).
func (m *Machine) payable(amounts ...table.Chips) bool {
	return !slices.ContainsFunc(amounts, func(c table.Chips) bool { return c%m.Stakes.Chip != 0 })
}

func (m *Machine) checkSetup() error {
	stakes, err := m.Stakes.For(m.variant.Played)
	if err != nil {
		return err
	}
	if _, err := checkedSeats(&m.Start, stakes.Chip, m.variant); err != nil {
		return err
	}
	switch {
	case stakes != m.Stakes:
		return errors.New("the stakes are incomplete")
	case m.DealtIn != m.Start.Seats():
		return fmt.Errorf("seats %v are dealt in, but seats %v had chips", m.DealtIn, m.Start.Seats())
	case m.PlayersLeft < 0:
		return fmt.Errorf("%d players are left", m.PlayersLeft)
	case !m.positionsFit():
		return fmt.Errorf("the positions %+v are impossible", m.Positions)
	}
	return nil
}

func (m *Machine) positionsFit() bool {
	p := m.Positions
	if m.variant.HasUpcards() {
		return p == table.Positions{}
	}
	return p.Button.Valid() && p.SmallBlind <= table.MaxSeats && m.DealtIn.Has(p.BigBlind)
}

func (m *Machine) checkProgress() error {
	streets := m.variant.Streets
	if m.Dealt < 0 || m.Dealt > len(streets) {
		return fmt.Errorf("%d streets are dealt", m.Dealt)
	}
	fits := m.Street == streets[max(m.Dealt-1, 0)]
	switch m.Waiting {
	case table.WaitNothing:
		fits = m.Street >= table.Over && m.Turn == table.NoSeat
	case table.WaitCards:
		fits = fits && m.Dealt < len(streets) && m.Turn == table.NoSeat
	case table.WaitAction:
		fits = fits && m.Dealt > 0 && m.DealtIn.Has(m.Turn)
	default:
		fits = m.Street == table.Showdown && m.Dealt == len(streets) && m.DealtIn.Has(m.Turn)
	}
	f := &m.Floor
	named := m.Live | m.Funded | m.Entered | m.Shown | m.Announced | m.Round.Pending | f.Away | f.Standing | f.Penalised | f.Held | f.Bound |
		f.MissedDeal | f.SittingOut | f.Discarded | f.PartlyShown | f.Absent
	leaderDue := m.Dealt > 0 || !m.variant.HasUpcards() // in stud the upcards choose the leader
	switch {
	case !fits:
		return fmt.Errorf("a hand at %v, with %d streets dealt, cannot wait for %v from seat %d", m.Street, m.Dealt, m.Waiting, m.Turn)
	case named&^m.DealtIn != 0:
		return fmt.Errorf("seats %v take part without being dealt in", named&^m.DealtIn)
	case m.Street != table.Misdeal && (m.Live == 0 || leaderDue && !m.DealtIn.Has(m.Leader)):
		return errors.New("no hand is live, or nobody leads the betting")
	}
	return nil
}

func (m *Machine) checkChips() error {
	start := m.Start // less what has left play
	for seat, removed := range m.Floor.Removed {
		if !inRange(removed) || !m.payable(removed) || removed > 0 && start[seat] == 0 {
			return fmt.Errorf("seat %d cannot have forfeited %d", seat, removed)
		}
		start[seat] -= removed
	}
	if m.Street == table.Misdeal {
		if m.Stacks != start || slices.Min(start[:]) < 0 || m.Pot != 0 {
			return errors.New("the misdeal has not returned all chips")
		}
		return nil
	}
	if !inRange(m.Dead) || !m.payable(m.Dead) || m.Pot != m.Paid.Total()+m.Dead {
		return fmt.Errorf("the pot of %d is not what was put in", m.Pot)
	}
	behind := m.Stacks
	if m.Street == table.Over {
		if err := m.checkPots(); err != nil {
			return err
		}
		unpaid := *m
		unpaid.pay(-1)
		behind = unpaid.Stacks
	}
	var late table.SeatSet // who may have forfeited chips since the payout
	if m.Street == table.Over {
		late = m.Floor.Removed.Seats()
	}
	for seat, start := range start {
		stack, paid, wager := behind[seat], m.Paid[seat], m.Round.Wagers[seat]
		if m.Stacks[seat] < 0 || stack < 0 && !late.Has(table.Seat(seat)) || stack+paid > start || wager > paid || !m.payable(stack, paid, wager) {
			return fmt.Errorf("seat %d began with %d, and cannot have %d behind, %d in and %d wagered", seat, start, stack, paid, wager)
		}
	}
	switch {
	case behind.Total()+m.Pot != start.Total():
		return fmt.Errorf("there are %d chips, and the hand began with %d", behind.Total()+m.Pot, start.Total())
	case (behind.Seats()^m.Funded)&^late != 0:
		return fmt.Errorf("seats %v have chips, not seats %v", behind.Seats(), m.Funded)
	}
	return nil
}

func (m *Machine) checkRound() error {
	r := &m.Round
	if m.Street == table.Misdeal {
		return nil
	}
	for _, level := range [...]betting.Level{r.Level, r.Before} {
		switch {
		case !inRange(level.ToMatch, level.Increment, level.Full, max(r.Unposted, -r.Unposted)), level.Full > level.ToMatch,
			!m.payable(level.ToMatch, level.Full, r.Unposted),
			level.Bets < 0, level.Aggressor != table.NoSeat && !m.DealtIn.Has(level.Aggressor):
			return fmt.Errorf("the betting level %+v is impossible", level)
		}
	}
	switch {
	case !m.betFitsStakes(), r.Before.ToMatch > r.ToMatch:
		return fmt.Errorf("a bet of %d with raises of %d does not fit the stakes", r.Bet, r.Increment)
	case m.Stakes.Limit == table.FixedLimit && r.ToMatch >= r.Full+r.Bet:
		return fmt.Errorf("%d to match is a full raise over %d", r.ToMatch, r.Full)
	case r.BringIn != table.NoSeat && (m.Street != table.Third || !m.DealtIn.Has(r.BringIn)):
		return fmt.Errorf("seat %d cannot owe the bring-in", r.BringIn)
	}
	for seat := range m.Bettors().All() {
		hasActed := m.Waiting == table.WaitAction && !r.Pending.Has(seat)
		if wager := r.Wagers[seat]; wager > r.ToMatch || wager < r.ToMatch && hasActed {
			return fmt.Errorf("seat %d has wagered %d against %d to match", seat, r.Wagers[seat], r.ToMatch)
		}
	}
	return nil
}

func (m *Machine) checkPots() error {
	var total table.Chips
	for i, pot := range m.Pots.All() {
		if !m.potFits(pot) {
			return fmt.Errorf("pot %d is impossible", i+1)
		}
		total += pot.Amount
	}
	if m.Street < table.Showdown && total != 0 || m.Street >= table.Showdown && total != m.Pot {
		return fmt.Errorf("the pots hold %d of %d at %v", total, m.Pot, m.Street)
	}
	return nil
}

func (m *Machine) potFits(pot pots.Pot) bool {
	claimed := pot.Claims != 0 && pot.Claims&^pot.Eligible == 0
	amongPlayers := (pot.Eligible|pot.Winners|pot.Low.Winners)&^m.DealtIn == 0
	splitExactly := pot.Low.Winners == 0 || pot.Winners != 0 && len(m.variant.Rankings) > 1
	for i, half := range pot.Halves() {
		spare := half.SpareChips(pot.Amounts(m.Stakes.Chip)[i], m.Stakes.Chip)
		splitExactly = splitExactly && half.OddChips&^half.Winners == 0 && half.OddChips.Len() == spare
	}
	unpaid := m.Street == table.Over && pot.Winners == 0
	return inRange(pot.Amount) && m.payable(pot.Amount) && claimed && amongPlayers && splitExactly && !unpaid
}

func (m *Machine) checkCards() error {
	s := &m.Stub
	all := slices.Concat(s.Deck.Cards(), s.Burns.Cards(), s.Aside.Cards(), m.Board.Cards())
	for seat := range m.Hands {
		all = append(all, m.Hands[seat].Cards()...)
	}
	if err := all.Validate(); err != nil {
		return err
	}
	unknown := len(all) - all.Set().Len()
	switch {
	case all.Set()&^m.variant.Deck != 0:
		return fmt.Errorf("the cards %v are not in this game's deck", all.Set()&^m.variant.Deck)
	case all.Set() != m.variant.Deck:
		return fmt.Errorf("the cards %v are missing", m.variant.Deck&^all.Set())
	case unknown != s.Unnamed || s.Len() < 0 || unknown > 0 && !s.Typed || !m.Board.Known():
		return fmt.Errorf("%d cards cannot be unknown", unknown)
	case s.Burns.Len() > m.Dealt || s.Burnt && s.Burns.Len() == 0:
		return fmt.Errorf("%d cards cannot have been burnt", s.Burns.Len())
	}
	return m.checkCardCounts()
}

func (m *Machine) checkCardCounts() error {
	var own, board int
	for _, street := range m.variant.Cards[:m.Dealt] {
		own, board = own+street.Down+street.Up, board+street.Board
	}
	if m.variant.HasUpcards() && m.Dealt == len(m.variant.Streets) && m.Board.Len() == 1 {
		own, board = own-1, 1 // a community card (R8)
	}
	if m.Board.Len() != board {
		return fmt.Errorf("the board has %d cards, not %d", m.Board.Len(), board)
	}
	for seat := range table.Seat(len(m.Hands)) {
		if n := m.Hands[seat].Len(); n > own || n < own && m.Live.Has(seat) || n > 0 && !m.DealtIn.Has(seat) {
			return fmt.Errorf("seat %d cannot hold %d cards", seat, n)
		}
	}
	if needed := m.CardsNeeded(); m.Street < table.Showdown && m.Stub.Len() < needed {
		return fmt.Errorf("the stub has %d cards, and the hand needs %d", m.Stub.Len(), needed)
	}
	return nil
}

func (m *Machine) checkFloor() error {
	f := &m.Floor
	for seat, b := range f.Bindings {
		held := table.Outcome{Remedy: b.Remedy, Action: table.Action{Move: b.Move, To: b.Committed}, Amount: b.Forfeit}
		stray := b != (Binding{}) && !(f.Held | f.Bound).Has(table.Seat(seat))
		if stray || held.Validate() != nil || !inRange(b.ToMatch) || b.Unsized > table.MaxSeats {
			return fmt.Errorf("seat %d cannot be bound to %+v", seat, b)
		}
	}
	switch {
	case f.Rulings < 0 || f.Clock < 0 || f.Elapsed < 0 || f.Round.Actions < 0:
		return errors.New("a count or a time is negative")
	case !inRange(f.Quote.Said, f.Quote.Right) || !f.Offences.among(m.DealtIn) || f.SittingOut&^m.Live != 0:
		return errors.New("a count, an offence or an absence is impossible")
	case f.WrongBet.Made != 0 && !m.correctable(f.WrongBet):
		return fmt.Errorf("the wrong bet %+v is impossible", f.WrongBet)
	}
	return nil
}

// correctable reports whether wrong is the hand's last bet, and could be put right.
func (m *Machine) correctable(wrong rules.WrongBet) bool {
	isLastBet := m.Dealt > 0 && !m.over() && wrong.Made == m.Round.ToMatch
	return isLastBet && wrong.Right > m.Round.Before.ToMatch && inRange(wrong.Right) && m.payable(wrong.Right)
}
