package tournament

import (
	"cmp"
	"slices"

	"github.com/croupier/croupier/internal/engine"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// sanction is the part of a ruling that outlasts the hand. It waits until the
// hand is final, because until then the ruling can be overruled.
type sanction struct {
	Ruling     int         `json:"ruling"`
	Seat       table.Seat  `json:"seat"`
	Fine       table.Chips `json:"fine,omitzero"`
	Misses     int         `json:"misses,omitzero"`
	Disqualify bool        `json:"disqualify,omitzero"`

	// These are for a player in no hand. A hand keeps its own.
	Offence table.IncidentKind `json:"offence,omitzero"`
	Forfeit table.Chips        `json:"forfeit,omitzero"` // already taken from the chair
}

// onEvent is the sink of the table's hands.
func (ts *tableState) onEvent(event table.Event) {
	switch e := event.(type) {
	case table.Ruled:
		ts.noteSanction(e.Ruling)
	case table.Rewound:
		ts.dropSanctionsFrom(e.Ruling)
	}
	if ts.sink != nil {
		ts.sink(event)
	}
}

// dropSanctionsFrom forgets the sanctions of that ruling and of all later ones.
func (ts *tableState) dropSanctionsFrom(ruling int) {
	for _, s := range ts.sanctions {
		if s.Ruling >= ruling {
			ts.chairs[s.Seat].Stack += s.Forfeit
		}
	}
	ts.sanctions = slices.DeleteFunc(slices.Clone(ts.sanctions), func(s sanction) bool { return s.Ruling >= ruling })
}

// noteSanction keeps what a ruling imposes beyond the hand.
func (ts *tableState) noteSanction(ruling table.Ruling) {
	ts.Rulings = max(ts.Rulings, ruling.Number)
	if ruling.Overrules != 0 {
		ts.sanctions = slices.DeleteFunc(slices.Clone(ts.sanctions), func(s sanction) bool { return s.Ruling == ruling.Overrules })
	}
	s := sanction{Ruling: ruling.Number, Seat: ruling.Seat}
	bystander := ts.isBystander(s.Seat)
	if bystander && engine.Recorded(ruling.Incident, ruling.Remedy) {
		s.Offence = ruling.Incident
	}
	switch penalty := ruling.Penalty; {
	case ruling.Remedy == table.ForfeitChips && bystander && ruling.Amount < ts.chairs[s.Seat].Stack:
		s.Forfeit = ruling.Amount
		ts.chairs[s.Seat].Stack -= s.Forfeit
	case ruling.Remedy == table.ForfeitChips && bystander: // their last chips leave play with them
		s.Disqualify = true
	case ruling.Remedy == table.Fine && ruling.NextHand:
		s.Fine = ruling.Amount
	case ruling.Remedy != table.Penalise || penalty.Sanction == table.Warning:
		if s.Offence == table.NoIncident {
			return
		}
	case penalty.Sanction == table.MissedHands:
		s.Misses = penalty.Count
	case penalty.Sanction == table.MissedRounds:
		players := ts.occupied()&^ts.disqualified() | ruling.Seat.Set()
		s.Misses = penalty.Count * players.Len()
	default:
		s.Disqualify = true
	}
	ts.sanctions = append(ts.sanctions, s)
}

func (ts *tableState) disqualified() table.SeatSet {
	var seats table.SeatSet
	for _, s := range ts.sanctions {
		if s.Disqualify {
			seats |= s.Seat.Set()
		}
	}
	return seats & ts.taken
}

func (ts *tableState) enforceSanctions() {
	const longestPenalty = 1_000_000
	for _, s := range ts.sanctions {
		if c := &ts.chairs[s.Seat]; ts.taken.Has(s.Seat) {
			c.Fine = min(c.Fine+s.Fine, c.Stack)
			c.Misses = min(c.Misses+s.Misses, longestPenalty)
			if s.Offence != table.NoIncident {
				c.Offences = c.Offences.With(table.NoSeat, s.Offence)
			}
		}
	}
	ts.sanctions = nil
}

// briefHand tells the hand just begun what the table remembers of its players.
func (ts *tableState) briefHand(record *replay) {
	floor := &engine.MachineOf(ts.hand).Floor
	for seat := range ts.DealtIn.All() {
		c := &ts.chairs[seat]
		if c.Offences != "" {
			floor.Offences += c.Offences.Moved(table.NoSeat, seat)
		}
		switch {
		case c.Misses > 0:
			floor.Penalised |= seat.Set()
		case c.MissedDeal && c.Presence != Away && record == nil && ts.barsFromRedeal(seat):
			floor.Away, floor.MissedDeal, floor.Standing = floor.Away|seat.Set(), floor.MissedDeal|seat.Set(), floor.Standing&^seat.Set()
		}
		c.MissedDeal = false
	}
}

// barsFromRedeal reports whether the house has anything to rule on a player who missed
// the misdeal. A faulty rule is left for the hand to meet.
func (ts *tableState) barsFromRedeal(seat table.Seat) bool {
	situation := rules.Situation{Game: ts.game.Description().Family, Street: ts.hand.Street(), DealtIn: ts.DealtIn, Live: ts.DealtIn}
	verdict, err := ts.house.Judge(table.Incident{Kind: table.MissedDeal, Seat: seat}, situation)
	return err != nil || verdict.Remedy != table.PlayOn
}

// finalChair returns a seat's chair as it will be once the last hand is final.
func (ts *tableState) finalChair(seat table.Seat) chair {
	ahead := *ts
	ahead.finalize()
	if ahead.running() {
		ahead.enforceSanctions()
	}
	return ahead.chairs[seat]
}

// isBystander reports whether seat holds a player who is in no open hand.
func (ts *tableState) isBystander(seat table.Seat) bool {
	return ts.taken.Has(seat) && !ts.inHand(seat)
}

// report has the open hand rule on an incident, or else the house on an offence.
func (ts *tableState) report(incident table.Incident, progress rules.Progress, record *replay) (table.Ruling, error) {
	if ts.Open && (!incident.Kind.Offence() || !ts.isBystander(incident.Seat)) {
		incident.Absent = incident.Absent || incident.Kind == table.ClockCalled && ts.taken.Has(incident.By) && ts.chairs[incident.By].Presence == Away
		return ts.callFloor(func() (table.Ruling, error) { return ts.hand.Report(incident) })
	}
	if !incident.Kind.Offence() {
		return table.Ruling{}, refuse(NoHand, "with no hand in play only an offence can be reported, not %v", incident.Kind)
	}
	if !ts.taken.Has(incident.Seat) {
		return table.Ruling{}, emptySeat(incident.Seat)
	}
	rulings, err := ts.judgeOffence(incident, progress)
	var last table.Ruling
	if record != nil {
		last, err = record.ruling(incident.Seat)
		rulings = []table.Ruling{last}
	}
	if err != nil {
		return table.Ruling{}, err
	}
	for _, ruling := range rulings {
		last = ts.announce(ruling)
	}
	return last, nil
}

// callFloor makes a ruling in the open hand, and takes any chips that it forfeits from their chairs too.
func (ts *tableState) callFloor(rule func() (table.Ruling, error)) (table.Ruling, error) {
	before := ts.lasting().Removed
	ruling, err := ts.killDisqualified(rule())
	for seat, removed := range ts.lasting().Removed {
		ts.chairs[seat].Stack -= removed - before[seat]
	}
	return ruling, err
}

func (ts *tableState) judgeOffence(offence table.Incident, progress rules.Progress) ([]table.Ruling, error) {
	stakes, err := ts.house.Blinds(progress)
	if err != nil {
		return nil, err
	}
	if complete, err := stakes.For(ts.game); err == nil { // an offence does not wait for stakes to be set
		stakes = complete
	}
	return ts.bystander(offence.Seat, progress.Level.Chip).Report(offence, ts.game, stakes)
}

// bystander describes a player who is in no open hand, less the fines that they already owe.
func (ts *tableState) bystander(seat table.Seat, chip table.Chips) engine.Bystander {
	player := ts.finalChair(seat)
	return engine.Bystander{House: ts.house, Seat: seat, Stack: player.Stack - min(player.Fine, player.Stack), Chip: chip, Offences: player.Offences}
}

// decide carries out the director's decision, in the open hand if it concerns one.
func (ts *tableState) decide(decision table.Decision, chip table.Chips, record *replay) (table.Ruling, error) {
	if ts.Open && (decision.Overrules != 0 || !ts.isBystander(decision.Seat)) {
		return ts.callFloor(func() (table.Ruling, error) { return ts.hand.Decide(decision) })
	}
	if err := decision.Validate(); err != nil {
		return table.Ruling{}, refuse(BadCommand, "%v", err)
	}
	before := *ts // the table without the ruling that this one replaces
	switch remedy := decision.Remedy; {
	case remedy != table.Penalise && remedy != table.Fine && remedy != table.ForfeitChips && remedy != table.PlayOn:
		return table.Ruling{}, refuse(NoHand, "with no hand in play the director may fine or penalise, but not %v", remedy)
	case decision.Overrules != 0 && decision.Overrules != ts.Overrulable.Ruling:
		return table.Ruling{}, refuse(NoHand, "ruling %d cannot be overruled: between hands only the latest can", decision.Overrules)
	case decision.Overrules != 0:
		decision.Seat = ts.Overrulable.Seat
		before.dropSanctionsFrom(decision.Overrules)
	case !ts.taken.Has(decision.Seat):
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
		if i := slices.IndexFunc(ts.sanctions, func(s sanction) bool { return s.Ruling == decision.Overrules }); i >= 0 && record == nil {
			ruling.Incident = ts.sanctions[i].Offence // which another penalty keeps on the player's record
		}
		ts.onEvent(table.Rewound{Ruling: decision.Overrules})
	}
	return ts.announce(ruling), nil
}

// killDisqualified follows up a hand's ruling, which may have disqualified a
// player, or backed play up to when one who is disqualified still had cards.
func (ts *tableState) killDisqualified(ruling table.Ruling, err error) (table.Ruling, error) {
	for seat := range ts.disqualified().All() {
		if err == nil && ts.running() {
			kill := table.Decision{Seat: seat, Outcome: table.Outcome{Remedy: table.KillHand}}
			kill.Reason = cmp.Or(ruling.Reason, table.Disqualification.String())
			_, _ = ts.hand.Decide(kill) // refused only if the hand is dead already, or can no longer die
		}
	}
	return ruling, err
}

// announce numbers a ruling on a bystander, and sends it out. While a hand is
// open the numbers are that hand's, so the ruling has none.
func (ts *tableState) announce(ruling table.Ruling) table.Ruling {
	ruling.Number = 0
	if !ts.Open {
		ruling.Number = ts.Rulings + 1
		ts.Overrulable = reference{ruling.Number, ruling.Seat}
	}
	ts.onEvent(table.Ruled{Ruling: ruling})
	return ruling
}
