package script

import (
	"slices"

	"github.com/croupier/croupier/table"
)

// command is a command that has been read.
type command interface {
	run(*Session) error
}

// effect is a command of which nothing but running it is ever asked.
type effect func(*Session) error

func (e effect) run(s *Session) error { return e(s) }

// between is an effect that the table allows only between hands, and that makes the last one final.
type between effect

func (b between) run(s *Session) error {
	s.single, s.movedOn = nil, true
	return b(s)
}

// oneCall is a command that may come to a single call of the library.
type oneCall interface {
	isOneCall() bool
}

func (a act) isOneCall() bool   { return len(a.cards) == 0 }
func (gesture) isOneCall() bool { return true }
func (report) isOneCall() bool  { return true }
func (decide) isOneCall() bool  { return true }

// dealt returns the last hand begun, and refuses if there is none.
func (s *Session) dealt() (table.Hand, error) {
	if s.hand() == nil {
		return nil, refusedf(`no hand has been dealt: "deal" begins one`)
	}
	return s.hand(), nil
}

// actor returns the hand, and seat or else the seat on turn.
func (s *Session) actor(seat table.Seat) (table.Hand, table.Seat, error) {
	hand, err := s.dealt()
	if err != nil || seat != table.NoSeat {
		return hand, seat, err
	}
	if hand.Turn() == table.NoSeat {
		return nil, seat, refusedf("it is nobody's turn")
	}
	return hand, hand.Turn(), nil
}

func (a act) run(s *Session) error {
	hand, seat, err := s.actor(a.seat)
	if err != nil {
		return err
	}
	if len(a.cards) > 0 {
		// A hand that the rules have turned up waits only for its cards' names.
		tabled := hand.View(table.NoSeat).Shown.Has(seat)
		if err := hand.Reveal(seat, a.cards...); err != nil || tabled {
			return err
		}
	}
	if legal := hand.Legal(); a.fixed {
		if legal.MinRaise != legal.MaxRaise {
			return malformedf("expected an amount")
		}
		a.action.To = legal.MinRaise
	}
	return hand.Act(seat, a.action)
}

func (g gesture) run(s *Session) error {
	_, err := g.judge(s)
	return err
}

func (g gesture) judge(s *Session) (table.Ruling, error) {
	hand, seat, err := s.actor(g.seat)
	if err != nil {
		return table.Ruling{}, err
	}
	return hand.Gesture(seat, g.gesture)
}

// floor takes incidents and decisions. A table does so with no hand too.
type floor interface {
	Report(table.Incident) (table.Ruling, error)
	Decide(table.Decision) (table.Ruling, error)
}

func (s *Session) floor() floor {
	if s.single != nil {
		return s.single
	}
	return s.table
}

func (r report) run(s *Session) error {
	if r.incident.Kind == table.TimePassed && s.single == nil && !s.table.Playing() {
		return nil // time passes between hands too, though no clock is running
	}
	_, err := r.judge(s)
	return err
}

func (r report) judge(s *Session) (table.Ruling, error) {
	if err := r.checkStreet(s.hand()); err != nil {
		return table.Ruling{}, err
	}
	ruling, err := s.floor().Report(r.incident)
	return ruling, advise(err, r.advice(s))
}

func (r report) checkStreet(hand table.Hand) error {
	if r.early == table.NoStreet || hand == nil {
		return nil
	}
	if now := hand.Street(); r.early != now+1 || r.early == table.Third || r.early >= table.Showdown {
		return refusedf("%s is not the next street to be dealt: the hand is at %s",
			quoted(r.early), quoted(now))
	}
	return nil
}

func (d decide) run(s *Session) error {
	if d.latest || d.option > 0 {
		ruling, err := d.overruled(s.standing)
		if err != nil {
			return err
		}
		d.decision.Overrules = ruling.Number
		if d.option > 0 {
			d.decision.Outcome = ruling.Referral[d.option-1]
		}
	}
	_, err := s.floor().Decide(d.decision)
	return err
}

// overruled finds the ruling that the decision replaces, with the option that it takes.
func (d decide) overruled(standing []table.Ruling) (table.Ruling, error) {
	for _, ruling := range slices.Backward(standing) {
		if !d.means(ruling) {
			continue
		}
		if d.option > len(ruling.Referral) {
			return ruling, refusedf("ruling %d has %d options, and so no option %d",
				ruling.Number, len(ruling.Referral), d.option)
		}
		return ruling, nil
	}
	return table.Ruling{}, refusedf("there is no such ruling to overrule")
}

// means reports whether the decision may be about ruling: that of its number,
// or with no number any that it could replace.
func (d decide) means(ruling table.Ruling) bool {
	if d.latest {
		return d.option == 0 || len(ruling.Referral) > 0
	}
	return ruling.Number == d.decision.Overrules
}

// checkdown checks and shows until the hand is over, or waits for the dealer.
func checkdown(s *Session) error {
	hand, err := s.dealt()
	for err == nil && (hand.Waiting() == table.WaitAction || hand.Waiting() == table.WaitShow) {
		seat, action := hand.Turn(), table.Action{Move: table.Check}
		if hand.Waiting() == table.WaitShow {
			action = hand.Legal().Passive()
		}
		if err = hand.Act(seat, action); err == nil {
			err = s.dealOn()
		}
	}
	return err
}
