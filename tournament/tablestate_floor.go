package tournament

import (
	"cmp"
	"slices"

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
		f.note(e.Ruling)
	case table.Rewound:
		f.sanctions = slices.DeleteFunc(slices.Clone(f.sanctions), func(s sanction) bool { return s.Ruling >= e.Ruling })
	}
	if f.sink != nil {
		f.sink(event)
	}
}

func (f *tableState) note(ruling table.Ruling) {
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

// settled returns a seat's chair as it will be once the table is settled.
func (f *tableState) settled(seat table.Seat) chair {
	ahead := *f
	ahead.settle()
	if ahead.running() {
		ahead.enforceSanctions()
	}
	return ahead.chairs[seat]
}

// apart reports whether seat holds a player with whom no open hand is concerned.
func (f *tableState) apart(seat table.Seat) bool { return f.taken.Has(seat) && !f.inHand(seat) }

// report has the open hand rule on an incident, or else the house on an offence.
func (f *tableState) report(incident table.Incident, progress rules.Progress, record *replay) (table.Ruling, error) {
	if f.Open && (!incident.Kind.Offence() || !f.apart(incident.Seat)) {
		return f.killDisqualified(f.hand.Report(incident))
	}
	if !incident.Kind.Offence() {
		return table.Ruling{}, refuse(NoHand, "with no hand in play only an offence can be reported, not %v", incident.Kind)
	}
	if !f.taken.Has(incident.Seat) {
		return table.Ruling{}, emptySeat(incident.Seat)
	}
	if record != nil {
		return f.pronounceRecorded(incident.Seat, record)
	}
	stakes, err := f.house.Blinds(progress)
	if err != nil {
		return table.Ruling{}, err
	}
	if complete, err := stakes.For(f.game); err == nil { // an offence does not wait for stakes to be set
		stakes = complete
	}
	verdict, err := f.house.Judge(incident, rules.Situation{Game: f.game, Stakes: stakes, Street: table.Over})
	if err != nil {
		return table.Ruling{}, err
	}
	fallback, err := f.house.Borrows(verdict.Articles[0])
	if err != nil {
		return table.Ruling{}, err
	}
	ruling := table.Ruling{
		Seat: incident.Seat, Outcome: verdict.Outcome, Incident: incident.Kind,
		Articles: verdict.Articles, Fallback: fallback,
	}
	if len(verdict.Alternatives) > 0 {
		ruling.Referral = append([]table.Outcome{verdict.Outcome}, verdict.Alternatives...)
	}
	return f.pronounce(ruling), nil
}

// decide carries out the director's decision, in the open hand if it concerns one.
func (f *tableState) decide(decision table.Decision, record *replay) (table.Ruling, error) {
	if f.Open && (decision.Overrules != 0 || !f.apart(decision.Seat)) {
		return f.killDisqualified(f.hand.Decide(decision))
	}
	if err := decision.Validate(); err != nil {
		return table.Ruling{}, refuse(BadCommand, "%v", err)
	}
	charter, err := f.house.Charter()
	if err != nil {
		return table.Ruling{}, err
	}
	switch remedy := decision.Remedy; {
	case remedy != table.Penalise && remedy != table.Fine && remedy != table.PlayOn:
		return table.Ruling{}, refuse(NoHand, "with no hand in play the director may fine or penalise, but not %v", remedy)
	case decision.Overrules != 0 && decision.Overrules != f.Overrulable.Ruling:
		return table.Ruling{}, refuse(NoHand, "ruling %d cannot be overruled: between hands only the latest can", decision.Overrules)
	case decision.Overrules != 0:
		decision.Seat = f.Overrulable.Seat
		f.onEvent(table.Rewound{Ruling: decision.Overrules})
	case !f.taken.Has(decision.Seat):
		return table.Ruling{}, emptySeat(decision.Seat)
	}
	if record != nil {
		return f.pronounceRecorded(decision.Seat, record)
	}
	return f.pronounce(table.Ruling{
		Seat: decision.Seat, Outcome: decision.Outcome, Articles: []table.Article{charter.Director},
		Reason: decision.Reason, Overrules: decision.Overrules,
	}), nil
}

// killDisqualified follows up a hand's ruling, which may have disqualified a
// player, or backed play up to when one who is disqualified still had cards.
func (f *tableState) killDisqualified(ruling table.Ruling, err error) (table.Ruling, error) {
	for seat := range f.disqualified().All() {
		if err == nil && f.running() {
			kill := table.Decision{Seat: seat, Outcome: table.Outcome{Remedy: table.KillHand}}
			kill.Reason = cmp.Or(ruling.Reason, table.Disqualification.String())
			_, _ = f.hand.Decide(kill) // refused only if his hand is dead already, or can no longer die
		}
	}
	return ruling, err
}

func (f *tableState) pronounceRecorded(seat table.Seat, record *replay) (table.Ruling, error) {
	ruling, err := record.ruling(seat)
	if err != nil {
		return table.Ruling{}, err
	}
	return f.pronounce(ruling), nil
}

// pronounce gives a ruling that no hand has a part in. While one is open the
// numbers are that hand's, so the ruling has none.
func (f *tableState) pronounce(ruling table.Ruling) table.Ruling {
	ruling.NextHand = ruling.Remedy == table.Fine
	if !f.Open {
		ruling.Number = f.Rulings + 1
		f.Overrulable = reference{ruling.Number, ruling.Seat}
	}
	f.onEvent(table.Ruled{Ruling: ruling})
	return ruling
}
