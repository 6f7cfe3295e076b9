package script

import (
	"time"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
)

// report is an incident.
type report struct {
	incident table.Incident
	early    table.Street // the street that came too soon, if the command names it
}

type incidentFields = fields[table.Incident]

var (
	seatWord   = word("seat")
	amountWord = word("amount")
	timeWord   = word("time")

	whom    = newField(seatWord, func(i *table.Incident) *table.Seat { return &i.Seat }, (*parser).seat, printed)
	nth     = newField(word("card"), func(i *table.Incident) *int { return &i.Nth }, (*parser).number, printed)
	howMany = newField(word("count"), func(i *table.Incident) *int { return &i.Count }, (*parser).number, printed)
	howMuch = newField(amountWord, func(i *table.Incident) *table.Chips { return &i.Amount }, (*parser).amount, printed)
	howLong = newField(timeWord, func(i *table.Incident) *time.Duration { return &i.Elapsed }, (*parser).duration, spellDuration)

	incidentDetails = incidentFields{
		whom, nth, howMany, howMuch, howLong,
		newField(word("by"), func(i *table.Incident) *table.Seat { return &i.By }, (*parser).seat, printed),
		newFlag(word("outsider"), func(i *table.Incident) *bool { return &i.Outsider }),
		newFlag(word("absent"), func(i *table.Incident) *bool { return &i.Absent }),
		newFlag(word("identifiable"), func(i *table.Incident) *bool { return &i.Identifiable }),
		newFlag(word("consent"), func(i *table.Incident) *bool { return &i.Consent }),
		newFlag(word("acted"), func(i *table.Incident) *bool { return &i.Acted }),
		newFlag(word("substantial"), func(i *table.Incident) *bool { return &i.Substantial }),
		newFlag(word("mixed"), func(i *table.Incident) *bool { return &i.Mixed }),
		{
			keyword: word("seen"),
			read:    func(p *parser, i *table.Incident) { i.Seen = p.cards() },
			write:   func(i *table.Incident) (string, bool) { return i.Seen.String(), len(i.Seen) > 0 },
		},
		newField(word("replacement"), func(i *table.Incident) *card.Card { return &i.Replacement }, (*parser).card, printed),
	}
)

// incidentForm is how a kind of incident is written: its words, and the fields that follow them.
type incidentForm struct {
	words      string
	positional incidentFields
}

// incidentForms has every kind but the offences, which share one command.
var incidentForms = map[table.IncidentKind]incidentForm{
	table.ClockCalled:     {"clock", nil},
	table.TimePassed:      {"wait", incidentFields{howLong}},
	table.CountAsked:      {"count-asked", incidentFields{whom}},
	table.Away:            {"was-away", incidentFields{whom}},
	table.Standing:        {"was-standing", incidentFields{whom}},
	table.Skipped:         {"skipped", nil},
	table.AskedToSee:      {"asked-to-see", incidentFields{whom}},
	table.Discarded:       {"discarded", incidentFields{whom}},
	table.ShownToOne:      {"shown-to-one", incidentFields{whom}},
	table.RabbitHunt:      {"rabbit-hunt", nil},
	table.CardExposed:     {"exposed", incidentFields{whom, nth}},
	table.CardDropped:     {"dropped", incidentFields{whom, nth}},
	table.CardFlashed:     {"flashed", incidentFields{whom, nth}},
	table.BurnExposed:     {"exposed burn", nil},
	table.Miscount:        {"miscount", incidentFields{whom, howMany}},
	table.BoxedCards:      {"boxed-cards", incidentFields{howMany}},
	table.WrongSeat:       {"wrong-seat", nil},
	table.ForeignCard:     {"foreign-card", nil},
	table.FouledDeck:      {"fouled-deck", nil},
	table.Premature:       {"premature", incidentFields{howMany}},
	table.FourCardFlop:    {"four-card-flop", nil},
	table.UnburntFlop:     {"unburnt-flop", nil},
	table.StubDropped:     {"stub-dropped", nil},
	table.HandKilled:      {"killed", incidentFields{whom}},
	table.WrongBet:        {"wrong-bet", incidentFields{howMuch}},
	table.WrongBetNoticed: {"wrong-bet-noticed", nil},
	table.WrongBringIn:    {"wrong-bring-in", incidentFields{whom}},
	table.PotAsked:        {"pot-asked", nil},
	table.ChipsBehind:     {"chips-behind", incidentFields{whom, howMuch}},
	table.BurnMissed:      {"missed-burn", nil},
	table.BurnDoubled:     {"double-burn", nil},
	table.OldLevel:        {"old-level", nil},
	table.MissedDeal:      {"missed-deal", incidentFields{whom}},
	table.HandFouled:      {"fouled-hand", incidentFields{whom}},
	table.Joker:           {"joker", incidentFields{whom}},
	table.PickedUpCards:   {"picked-up", incidentFields{whom}},
	table.TokenPushed:     {"token-pushed", nil},
}

var offences = options[table.IncidentKind]{
	{word("shows-hand"), table.ShowedHand},
	{word("talk"), table.Talked},
	{word("advice"), table.Advised},
	{word("peek"), table.Peeked},
	{word("passes-chips"), table.PassedChips},
	{word("hides-chips"), table.HidChips},
	{word("conditional"), table.Conditional},
	{word("dodges-blind"), table.DodgedBlind},
	{word("leaves-hand"), table.LeftLiveHand},
	{word("soft-play, soft-plays"), table.SoftPlayed},
	{word("collusion, colludes, chip-dumping"), table.Colluded},
	{word("phone, phones"), table.Phoned},
	{word("device, uses-device"), table.UsedDevice},
	{word("strategy-tool"), table.UsedTool},
	{word("miscall, miscalls"), table.Miscalled},
	{word("disclosure, discloses"), table.Disclosed},
	{word("delay, stalling"), table.Delayed},
	{word("touching, touches"), table.Touched},
	{word("abuse"), table.Abused},
	{word("chatter"), table.Chattered},
	{word("card-off-table, throws-card"), table.ThrewCardOff},
	{word("bets-fouled-deck"), table.BetFouledDeck},
	{word("token-chip"), table.TokenChip},
	{word("out-of-turn"), table.ActedOutOfTurn},
	{word("says-pot"), table.SaidPot},
	{word("folds-early"), table.FoldedEarly},
	{word("exposes-card"), table.ExposedCard},
	{word("mucks-unshown"), table.MuckedUnshown},
}

var burnWord = word("burn")

// incident returns the reader of a kind that has the usual form.
func incident(kind table.IncidentKind) func(*parser) command {
	return func(p *parser) command {
		r := report{incident: table.Incident{Kind: kind}}
		incidentForms[kind].positional.read(p, &r.incident)
		return p.details(r)
	}
}

func (p *parser) details(r report) report {
	incidentDetails.readNamed(p, &r.incident)
	return r
}

func (p *parser) exposed() command {
	if p.accept(burnWord) {
		return incident(table.BurnExposed)(p)
	}
	return incident(table.CardExposed)(p)
}

func (p *parser) premature() command {
	r := report{incident: table.Incident{Kind: table.Premature, Count: 1}}
	r.early, _ = streets.accept(p)
	if isInteger(p.peek()) {
		r.incident.Count = p.number()
	}
	return p.details(r)
}

func (p *parser) offence() command {
	seat := p.seat()
	if p.atClubArticle() {
		return p.clubOffence(seat)
	}
	return p.details(report{incident: table.Incident{Seat: seat, Kind: offences.read(p)}})
}

// FormatIncident returns the command that reports an incident.
func FormatIncident(i table.Incident) string {
	if i.Kind == table.ClubOffence {
		return spellClubOffence(i)
	}
	if i.Kind.Offence() {
		seat, offence := i.Seat, spell(offences, i.Kind).String()
		i.Seat = table.NoSeat
		return join("offence", printed(seat), offence, incidentDetails.spell(&i, nil))
	}
	form, ok := incidentForms[i.Kind]
	if !ok {
		form.words = i.Kind.String()
	}
	return join(form.words, incidentDetails.spell(&i, form.positional))
}

// advice says how to name the typed-in cards that the report needs, if it leaves any out.
func (r report) advice(s *Session) lang.Phrase {
	hand, in := s.hand(), r.incident
	if hand == nil || !s.HandTyped() {
		return ""
	}
	flopUnnamed := hand.Street() == table.Flop && (len(in.Seen) == 0 || in.Replacement == card.Unknown)
	switch {
	case in.Kind == table.FourCardFlop && flopUnnamed:
		return `Add "seen" and the flop's fourth card, then "replacement" and the card put aside`
	case in.Kind == table.UnburntFlop && flopUnnamed:
		return `Add "seen" and the burnt card, then "replacement" and the new one`
	case in.Kind == table.CardExposed && hand.Street() == table.Third && len(in.Seen) == 0 && (in.Nth == 1 || in.Nth == 2):
		return `Add "seen CARD"`
	}
	return ""
}
