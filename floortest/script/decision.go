package script

import (
	"fmt"
	"time"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
)

// decide is an order of the director.
type decide struct {
	decision table.Decision
	latest   bool // it overrules the latest ruling, whatever its number
	option   int  // from 1: the outcome is that option of the ruling's referral
}

type outcomeFields = fields[table.Outcome]

var (
	becauseWord = word("because")
	optionWord  = word("option")
	orWord      = word("or")

	sum     = newField(amountWord, func(o *table.Outcome) *table.Chips { return &o.Amount }, (*parser).amount, printed)
	allowed = newField(timeWord, func(o *table.Outcome) *time.Duration { return &o.Time }, (*parser).duration, spellDuration)
	depth   = newField(word("depth"), func(o *table.Outcome) *int { return &o.Depth }, (*parser).number, printed)
	penalty = newField(word("penalty"), func(o *table.Outcome) *table.Penalty { return &o.Penalty }, (*parser).penalty, spellPenalty)
	winners = newField(word("winners"), func(o *table.Outcome) *table.SeatSet { return &o.Winners }, (*parser).seats, printed)
	taken   = newField(word("action"), func(o *table.Outcome) *table.Action { return &o.Action },
		func(p *parser) table.Action { return p.particulars(moves.read(p)) }, spellAction)

	outcomeDetails = outcomeFields{
		taken, sum, allowed, depth, penalty, winners,
		newField(word("pot"), func(o *table.Outcome) *int { return &o.Pot }, (*parser).number, printed),
	}
)

var remedies = options[table.Remedy]{
	{word("play-on"), table.PlayOn},
	{word("deny"), table.Deny},
	{word("take-action"), table.TakeAction},
	{word("must-raise"), table.MustRaise},
	{word("no-raise"), table.NoRaise},
	{word("no-fold"), table.NoFold},
	{word("fold-and-forfeit"), table.FoldAndForfeit},
	{word("let-stand"), table.LetStand},
	{word("correct-bet"), table.CorrectBet},
	{word("kill-hand, kill"), table.KillHand},
	{word("kill-and-refund"), table.KillAndRefund},
	{word("void-hand, misdeal"), table.VoidHand},
	{word("award-pot, award"), table.AwardPot},
	{word("fine"), table.Fine},
	{word("penalise, penalize, penalty"), table.Penalise},
	{word("start-clock"), table.StartClock},
	{word("count-stack"), table.CountStack},
	{word("show-hand"), table.ShowHand},
	{word("replace-card"), table.ReplaceCard},
	{word("turn-card-up"), table.TurnCardUp},
	{word("give-card"), table.GiveCard},
	{word("burn-early-card"), table.BurnEarlyCard},
	{word("set-aside"), table.SetAside},
	{word("reshuffle"), table.Reshuffle},
	{word("reshuffle-with-muck"), table.ReshuffleWithMuck},
	{word("redraw-flop"), table.RedrawFlop},
	{word("restart-street"), table.RestartStreet},
	{word("count-pot"), table.CountPot},
	{word("forfeit-chips"), table.ForfeitChips},
	{word("exclude-chips"), table.ExcludeChips},
	{word("fold-in-turn"), table.FoldInTurn},
}

// remedyFields are the particulars without which a remedy says nothing.
var remedyFields = map[table.Remedy]outcomeFields{
	table.TakeAction:     {taken},
	table.FoldAndForfeit: {sum},
	table.AwardPot:       {winners},
	table.Fine:           {sum},
	table.ForfeitChips:   {sum},
	table.ExcludeChips:   {sum},
	table.Penalise:       {penalty},
	table.StartClock:     {allowed},
	table.BurnEarlyCard:  {depth},
}

var (
	plainSanctions = options[table.Sanction]{
		{word("warning"), table.Warning},
		{word("disqualification"), table.Disqualification},
	}
	countedSanctions = options[table.Sanction]{
		{word("hands, hand"), table.MissedHands},
		{word("rounds, round"), table.MissedRounds},
	}
)

func (p *parser) penalty() table.Penalty {
	if isInteger(p.peek()) {
		count := p.number()
		return table.Penalty{Sanction: countedSanctions.read(p), Count: count}
	}
	sanction, found := plainSanctions.accept(p)
	if !found {
		p.want("warning, K hands, K rounds or disqualification")
	}
	return table.Penalty{Sanction: sanction}
}

func spellPenalty(p table.Penalty) string {
	if p.Sanction == table.MissedHands || p.Sanction == table.MissedRounds {
		return fmt.Sprintf("%d %s", p.Count, spell(countedSanctions, p.Sanction).String())
	}
	return p.Sanction.String()
}

// remedy reads the first word of an outcome. A move stands for taking it, and is left to be read.
func (p *parser) remedy() table.Remedy {
	if moves.at(p) {
		return table.TakeAction
	}
	remedy, found := remedies.accept(p)
	if !found {
		p.want("an action or one of %s", lang.OneOf(remedies.keywords()))
	}
	return remedy
}

// outcome reads the particulars of a remedy.
func (p *parser) outcome(remedy table.Remedy) table.Outcome {
	o := table.Outcome{Remedy: remedy}
	remedyFields[remedy].read(p, &o)
	outcomeDetails.readNamed(p, &o)
	return o
}

func spellOutcome(o table.Outcome) string {
	particulars := outcomeDetails.spell(&o, remedyFields[o.Remedy])
	if o.Remedy == table.TakeAction {
		return particulars
	}
	return join(o.Remedy.String(), particulars)
}

// because reads the reason with which every decision ends.
func (p *parser) because(d decide) command {
	if !p.accept(becauseWord) {
		p.want(`"because" and the director's reason`)
	}
	d.decision.Reason = p.reason()
	return d
}

// order returns the reader of a command that is short for one remedy.
func order(remedy table.Remedy) func(*parser) command {
	return func(p *parser) command {
		var d decide
		if remedy != table.VoidHand && remedy != table.AwardPot { // which concern no one seat
			d.decision.Seat = p.seat()
		}
		d.decision.Outcome = p.outcome(remedy)
		return p.because(d)
	}
}

func (p *parser) director() command {
	var d decide
	if p.atSeat() {
		d.decision.Seat = p.seat()
	}
	d.decision.Outcome = p.outcome(p.remedy())
	return p.because(d)
}

func (p *parser) overrule() command {
	d := decide{latest: !isInteger(p.peek())}
	if !d.latest {
		d.decision.Overrules = p.number()
		if d.decision.Overrules == 0 {
			p.refuse(refusedf("rulings are numbered from 1"))
		}
	}
	if p.accept(seatWord) {
		d.decision.Seat = p.seat()
	}
	if !p.accept(optionWord) {
		d.decision.Outcome = p.outcome(p.remedy())
	} else if d.option = p.number(); d.option == 0 {
		p.refuse(refusedf("options are numbered from 1"))
	}
	return p.because(d)
}

// FormatDecision returns the command that gives the director's order.
func FormatDecision(d table.Decision) string {
	var opening string
	switch {
	case d.Overrules != 0 && d.Seat != table.NoSeat:
		opening = fmt.Sprintf("overrule %d seat %d", d.Overrules, d.Seat)
	case d.Overrules != 0:
		opening = fmt.Sprintf("overrule %d", d.Overrules)
	case d.Seat != table.NoSeat:
		opening = fmt.Sprintf("director %d", d.Seat)
	default:
		opening = "director"
	}
	return join(opening, spellOutcome(d.Outcome), "because", quote(d.Reason))
}
