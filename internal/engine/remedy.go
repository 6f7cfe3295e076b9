package engine

import (
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
)

// noRemedyError reports an outcome that does not fit the hand as it stands.
type noRemedyError struct {
	why lang.Text
}

func (e *noRemedyError) Error() string { return e.why.English }

func noRemedy(format string, args ...any) error { return &noRemedyError{lang.Format(format, args...)} }

// WrongRemedy is a variant's answer to a remedy that is not for that incident.
func WrongRemedy() error { return noRemedy("that remedy does not fit what happened") }

// carryOut applies the ruling's outcome, and fills in the amounts that follow from it.
func (m *Machine) carryOut(what subject, r *table.Ruling) error {
	switch r.Remedy {
	case table.PlayOn, table.Deny:
		return nil
	case table.VoidHand:
		m.Floor.OldLevel = what.Incident.Kind == table.OldLevel
		m.void()
		return nil
	case table.AwardPot:
		return m.checkRepaid(m.award(r.Pot, r.Winners))
	case table.ExcludeChips:
		return m.checkRepaid(m.excludeChips(r.Seat, r.Amount))
	case table.RestartStreet:
		return m.restartStreet()
	case table.CountPot:
		r.Amount = m.AtStake()
		return nil
	case table.CorrectBet:
		r.Amount = m.Floor.WrongBet.Right
		return m.correctBet()
	case table.Penalise, table.Fine, table.CountStack, table.ShowHand, table.ForfeitChips:
		if !m.DealtIn.Has(r.Seat) {
			return noRemedy("it concerns nobody who was dealt in")
		}
		return m.remedyForPlayer(what, r)
	case table.TakeAction, table.MustRaise, table.NoRaise, table.NoFold, table.FoldAndForfeit,
		table.KillHand, table.KillAndRefund, table.StartClock, table.GiveCard, table.FoldInTurn:
		if m.over() || !m.Live.Has(r.Seat) {
			return noRemedy("it concerns no live hand")
		}
		return m.remedyForHand(what, r)
	}
	if m.over() || m.Dealt == 0 {
		return noRemedy("no cards are in play")
	}
	return m.remedyForDealing(what, r.Outcome)
}

func (m *Machine) remedyForPlayer(what subject, r *table.Ruling) error {
	switch seat := r.Seat; r.Remedy {
	case table.CountStack:
		r.Amount = m.Reach(seat)
		if said := what.Incident.Amount; said > 0 && said != r.Amount && m.record == nil {
			m.Floor.Quote = Quote{Said: said, Right: r.Amount}
		}
	case table.ForfeitChips:
		m.forfeitChips(r)
	case table.ShowHand:
		if m.Street < table.Showdown {
			return noRemedy("the showdown has not begun")
		}
		if !m.Live.Has(seat) {
			m.Expose(seat, m.Hands[seat].Cards()...)
		} else if !m.Shown.Has(seat) {
			m.turnUp(seat)
		}
	case table.Fine:
		r.Amount = min(r.Amount.RoundUp(m.Stakes.Chip), m.Stacks[seat]-m.finesCarried(seat))
		r.Forfeited, r.NextHand = r.Amount, m.over()
		if r.NextHand {
			return nil
		}
		m.PostDead(table.Post{Seat: seat, Kind: table.PostFine, Amount: r.Amount})
		if m.Street == table.Showdown {
			m.fineAtShowdown(r.Amount)
		}
	}
	return nil
}

// finesCarried returns what earlier rulings, made since the hand ended, have fined seat.
func (m *Machine) finesCarried(seat table.Seat) (total table.Chips) {
	for _, p := range m.undoPoints {
		if p.Subject.Seat == seat && p.Outcome.Remedy == table.Fine && p.State.Street >= table.Over && p.number() < m.Floor.Rulings {
			total += p.Outcome.Amount.RoundUp(m.Stakes.Chip)
		}
	}
	return min(total, m.Stacks[seat])
}

// fineAtShowdown adds a fine to the main pot, which the director may already have awarded.
func (m *Machine) fineAtShowdown(amount table.Chips) {
	m.Pots.AddDead(amount, m.Live)
	if all := m.Pots.All(); len(all) > 0 {
		m.split(&all[0], all[0].Winners)
	}
}

func (m *Machine) remedyForHand(what subject, r *table.Ruling) error {
	seat := r.Seat
	switch move := r.Action.Move; {
	case r.Remedy == table.GiveCard: // the hand already counts the card
	case r.Remedy == table.FoldInTurn:
		m.Floor.SittingOut |= seat.Set()
	case r.Remedy == table.StartClock:
		if !m.onTurn(seat) {
			return noRemedy("seat %d is not on turn", seat)
		}
		m.passTurn(seat)
		m.Floor.Clock, m.Floor.Elapsed = r.Time, 0
	case r.Remedy == table.KillHand, r.Remedy == table.KillAndRefund:
		m.killByRuling(r)
	case r.Remedy == table.FoldAndForfeit:
		return m.foldAndForfeit(r)
	case r.Remedy == table.TakeAction && (move == table.Fold || move == table.Muck):
		m.fold(seat)
	case m.choices(seat).Moves == 0:
		return noRemedy("seat %d has no choice to make", seat)
	case r.Remedy == table.MustRaise && !m.choices(seat).Can(table.Raise) && m.record == nil:
		return noRemedy("seat %d may not bet or raise", seat)
	case what.OutOfTurn && r.Remedy != table.NoFold: // NoFold is no action, and binds at once
		r.OutOfTurn = true
		m.hold(seat, r.Outcome)
	case r.Remedy == table.TakeAction && m.onTurn(seat):
		m.play(seat, r.Action)
	case r.Remedy != table.TakeAction && m.Waiting == table.WaitAction:
		m.bar(seat, r.Outcome)
	default:
		return noRemedy("it is not seat %d's turn to bet", seat)
	}
	return nil
}

func (m *Machine) killByRuling(r *table.Ruling) {
	if r.Remedy == table.KillAndRefund {
		r.Returned = m.uncalledBet(r.Seat)
		m.refundUncalledBet(r.Seat)
	}
	total := m.Round.Wagers[r.Seat] + r.Forfeited
	m.TakeBringIn(r.Seat)
	m.PostLive(table.Post{Seat: r.Seat, Kind: table.PostForfeit, Amount: max(total-m.Round.Wagers[r.Seat], 0)})
	m.kill(r.Seat)
}

func (m *Machine) foldAndForfeit(r *table.Ruling) error {
	seat := r.Seat
	if m.Waiting != table.WaitAction {
		return noRemedy("there is no betting to forfeit chips in")
	}
	before := m.Round.Wagers[seat]
	m.TakeBringIn(seat)
	r.Amount = min(max(r.Amount.RoundUp(m.Stakes.Chip), m.Round.Wagers[seat]), m.Reach(seat))
	r.Forfeited = r.Amount - before
	m.PostLive(table.Post{Seat: seat, Kind: table.PostForfeit, Amount: r.Amount - m.Round.Wagers[seat]})
	m.fold(seat)
	return nil
}

// fold gives seat's hand up: by its own action if it is on turn, and at once if not (P6).
func (m *Machine) fold(seat table.Seat) {
	switch onTurn := m.onTurn(seat); {
	case onTurn && m.Waiting == table.WaitShow:
		m.play(seat, table.Action{Move: table.Muck})
	case onTurn && m.Round.BringIn != seat:
		m.play(seat, table.Action{Move: table.Fold})
	default:
		m.kill(seat)
		m.Floor.Acted |= seat.Set()
		if m.Waiting == table.WaitAction && !onTurn {
			m.Floor.FoldedEarly |= seat.Set()
		}
	}
}

// uncalledBet returns how much of seat's own bet or raise nobody has matched (TDA65).
func (m *Machine) uncalledBet(seat table.Seat) table.Chips {
	if top, excess := m.Uncalled(); top == seat && m.Waiting == table.WaitAction && m.Round.Aggressor == seat {
		return min(excess, m.Round.Wagers[seat]-m.Round.Before.ToMatch)
	}
	return 0
}

func (m *Machine) refundUncalledBet(seat table.Seat) {
	if excess := m.uncalledBet(seat); excess > 0 {
		m.GiveBack(seat, excess)
		m.Resize(m.Round.Wagers[seat])
		m.Floor.WrongBet = rules.WrongBet{}
		for held := range m.Floor.Held.All() { // so that a bet from here counts as a rise (TDA53)
			m.Floor.Bindings[held].ToMatch = min(m.Floor.Bindings[held].ToMatch, m.Round.ToMatch)
		}
	}
}
