package tournament

import (
	"cmp"
	"slices"

	"github.com/croupier/croupier/internal/engine"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// sanction is the part of a ruling that outlasts the hand. It waits until the
// table is settled, because until then the ruling can be overruled.
type sanction struct {
	Ruling     int         `json:"ruling"`
	Seat       table.Seat  `json:"seat"`
	Fine       table.Chips `json:"fine,omitzero"`
	Misses     int         `json:"misses,omitzero"`
	Disqualify bool        `json:"disqualify,omitzero"`
}

// onEvent is the sink of the table's hands.
func (f *tableState) onEvent(event table.Event) {
	switch e := event.(type) {
	case table.Ruled:
		f.noteSanction(e.Ruling)
	case table.Rewound:
		f.dropSanctionsFrom(e.Ruling)
	}
	if f.sink != nil {
		f.sink(event)
	}
}

// dropSanctionsFrom forgets the sanctions of that ruling and of all later ones.
func (f *tableState) dropSanctionsFrom(ruling int) {
	f.sanctions = slices.DeleteFunc(slices.Clone(f.sanctions), func(s sanction) bool { return s.Ruling >= ruling })
}

// noteSanction keeps what a ruling imposes beyond the hand.
func (f *tableState) noteSanction(ruling table.Ruling) {
	f.Rulings = max(f.Rulings, ruling.Number)
	if ruling.Overrules != 0 {
		f.sanctions = slices.DeleteFunc(slices.Clone(f.sanctions), func(s sanction) bool { return s.Ruling == ruling.Overrules })
	}
	s := sanction{Ruling: ruling.Number, Seat: ruling.Seat}
	switch penalty := ruling.Penalty; {
	case ruling.Remedy == table.Fine && ruling.NextHand:
		s.Fine = ruling.Amount
	case ruling.Remedy != table.Penalise || penalty.Sanction == table.Warning:
		return
	case penalty.Sanction == table.MissedHands:
		s.Misses = penalty.Count
	case penalty.Sanction == table.MissedRounds:
		players := f.occupied()&^f.disqualified() | ruling.Seat.Set()
		s.Misses = penalty.Count * players.Len()
	default:
		s.Disqualify = true
	}
	f.sanctions = append(f.sanctions, s)
}

func (f *tableState) disqualified() table.SeatSet {
	var seats table.SeatSet
	for _, s := range f.sanctions {
		if s.Disqualify {
			seats |= s.Seat.Set()
		}
	}
	return seats & f.taken
}

func (f *tableState) enforceSanctions() {
	const longestPenalty = 1_000_000
	for _, s := range f.sanctions {
		if c := &f.chairs[s.Seat]; f.taken.Has(s.Seat) {
			c.Fine = min(c.Fine+s.Fine, c.Stack)
			c.Misses = min(c.Misses+s.Misses, longestPenalty)
		}
	}
	f.sanctions = nil
}

// markPenalised tells the hand just begun which of its absent players are serving a penalty.
func (f *tableState) markPenalised() {
	for seat := range f.DealtIn.All() {
		if f.chairs[seat].Misses > 0 {
			engine.MachineOf(f.hand).Floor.Penalised |= seat.Set()
		}
	}
}

// settled returns a seat's chair as it will be once the table is settled.
func (f *tableState) settled(seat table.Seat) chair {
	ahead := *f
	ahead.settle()
	if ahead.running() {
		ahead.enforceSanctions()
	}
	return ahead.chairs[seat]
}

// isBystander reports whether seat holds a player who is in no open hand.
func (f *tableState) isBystander(seat table.Seat) bool { return f.taken.Has(seat) && !f.inHand(seat) }

// report has the open hand rule on an incident, or else the house on an offence.
func (f *tableState) report(incident table.Incident, progress rules.Progress, record *replay) (table.Ruling, error) {
	if f.Open && (!incident.Kind.Offence() || !f.isBystander(incident.Seat)) {
		return f.killDisqualified(f.hand.Report(incident))
	}
	if !incident.Kind.Offence() {
		return table.Ruling{}, refuse(NoHand, "with no hand in play only an offence can be reported, not %v", incident.Kind)
	}
	if !f.taken.Has(incident.Seat) {
		return table.Ruling{}, emptySeat(incident.Seat)
	}
	ruling, err := f.judgeOffence(incident, progress)
	if record != nil {
		ruling, err = record.ruling(incident.Seat)
	}
	if err != nil {
		return table.Ruling{}, err
	}
	return f.announce(ruling), nil
}

func (f *tableState) judgeOffence(offence table.Incident, progress rules.Progress) (table.Ruling, error) {
	stakes, err := f.house.Blinds(progress)
	if err != nil {
		return table.Ruling{}, err
	}
	if complete, err := stakes.For(f.game); err == nil { // an offence does not wait for stakes to be set
		stakes = complete
	}
	return f.bystander(offence.Seat, progress.Level.Chip).Report(offence, f.game, stakes)
}

// bystander describes a player who is in no open hand, less the fines that they already owe.
func (f *tableState) bystander(seat table.Seat, chip table.Chips) engine.Bystander {
	player := f.settled(seat)
	return engine.Bystander{House: f.house, Seat: seat, Stack: player.Stack - min(player.Fine, player.Stack), Chip: chip}
}

// decide carries out the director's decision, in the open hand if it concerns one.
func (f *tableState) decide(decision table.Decision, chip table.Chips, record *replay) (table.Ruling, error) {
	if f.Open && (decision.Overrules != 0 || !f.isBystander(decision.Seat)) {
		return f.killDisqualified(f.hand.Decide(decision))
	}
	if err := decision.Validate(); err != nil {
		return table.Ruling{}, refuse(BadCommand, "%v", err)
	}
	before := *f // the table without the ruling that this one replaces
	switch remedy := decision.Remedy; {
	case remedy != table.Penalise && remedy != table.Fine && remedy != table.PlayOn:
		return table.Ruling{}, refuse(NoHand, "with no hand in play the director may fine or penalise, but not %v", remedy)
	case decision.Overrules != 0 && decision.Overrules != f.Overrulable.Ruling:
		return table.Ruling{}, refuse(NoHand, "ruling %d cannot be overruled: between hands only the latest can", decision.Overrules)
	case decision.Overrules != 0:
		decision.Seat = f.Overrulable.Seat
		before.dropSanctionsFrom(decision.Overrules)
	case !f.taken.Has(decision.Seat):
		return table.Ruling{}, emptySeat(decision.Seat)
	}
	ruling, err := before.bystander(decision.Seat, chip).Decide(decision)
	if record != nil {
		ruling, err = record.ruling(decision.Seat)
	}
	if err != nil {
		return table.Ruling{}, err
	}
	if decision.Overrules != 0 {
		f.onEvent(table.Rewound{Ruling: decision.Overrules})
	}
	return f.announce(ruling), nil
}

// killDisqualified follows up a hand's ruling, which may have disqualified a
// player, or backed play up to when one who is disqualified still had cards.
func (f *tableState) killDisqualified(ruling table.Ruling, err error) (table.Ruling, error) {
	for seat := range f.disqualified().All() {
		if err == nil && f.running() {
			kill := table.Decision{Seat: seat, Outcome: table.Outcome{Remedy: table.KillHand}}
			kill.Reason = cmp.Or(ruling.Reason, table.Disqualification.String())
			_, _ = f.hand.Decide(kill) // refused only if the hand is dead already, or can no longer die
		}
	}
	return ruling, err
}

// announce numbers a ruling on a bystander, and sends it out. While a hand is
// open the numbers are that hand's, so the ruling has none.
func (f *tableState) announce(ruling table.Ruling) table.Ruling {
	ruling.Number = 0
	if !f.Open {
		ruling.Number = f.Rulings + 1
		f.Overrulable = reference{ruling.Number, ruling.Seat}
	}
	f.onEvent(table.Ruled{Ruling: ruling})
	return ruling
}
