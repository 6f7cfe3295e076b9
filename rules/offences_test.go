package rules_test

import (
	"testing"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

func offence(kind table.IncidentKind) table.Incident { return table.Incident{Kind: kind, Seat: 2} }

// standing is a hand at 10/20 in which these seats are live, and those face up.
func standing(street table.Street, live, shown table.SeatSet) rules.Situation {
	return rules.Situation{Stakes: table.Stakes{SmallBlind: 10, BigBlind: 20}, Street: street, Live: live, Shown: shown}
}

var (
	holdingCards  = standing(table.Flop, table.Seats(1, 2), 0)
	havingFolded  = standing(table.Flop, table.Seats(1, 3), 0)
	turnedUp      = standing(table.Flop, table.Seats(1, 2), table.Seats(1, 2))
	atTheShowdown = standing(table.Showdown, table.Seats(1, 2), 0)

	penaltyScale = outcomes{
		{Remedy: table.Penalise, Penalty: table.Penalty{Sanction: table.Warning}},
		{Remedy: table.Penalise, Penalty: table.Penalty{Sanction: table.MissedHands, Count: 1}},
		{Remedy: table.Penalise, Penalty: table.Penalty{Sanction: table.MissedRounds, Count: 1}},
		{Remedy: table.Penalise, Penalty: table.Penalty{Sanction: table.Disqualification}},
	}
)

func TestP45ShowingKillsOnlyAHandStillInPlay(t *testing.T) {
	showed := offence(table.ShowedHand)
	checkJudgements(t, rules.Partouche(), []judgement{
		{"live", showed, holdingCards, remedies(table.KillHand, table.PlayOn, table.Penalise), "P45"},
		{"folded", showed, havingFolded, penaltyScale, "P47"},
		{"already turned up", showed, turnedUp, remedies(table.PlayOn), "P45"},
		{"at the showdown", showed, atTheShowdown, remedies(table.PlayOn), "P45"},
	})
}

func TestTDA71NoOffenceKillsAHand(t *testing.T) {
	checkJudgements(t, rules.TDA2024(), []judgement{
		{"showing with action pending", offence(table.ShowedHand), holdingCards, penaltyScale, "TDA68"},
		{"showing at the showdown", offence(table.ShowedHand), atTheShowdown, remedies(table.PlayOn), "TDA68"},
		{"advice, even then", offence(table.Advised), atTheShowdown, penaltyScale, "TDA67"},
		{"leaving a live hand", offence(table.LeftLiveHand), holdingCards, penaltyScale, "TDA31"},
		{"dodging a blind", offence(table.DodgedBlind), holdingCards, penaltyScale[1:], "TDA33"},
		{"a conditional statement", offence(table.Conditional), holdingCards, remedies(table.PlayOn, table.Penalise), "TDA59"},
		{"looking before posting is no offence", offence(table.Peeked), holdingCards, remedies(table.PlayOn), "TDA1"},
	})
}

func TestA4AndA5Fines(t *testing.T) {
	fine := func(amount table.Chips) outcomes { return outcomes{{Remedy: table.Fine, Amount: amount}} }
	showed := offence(table.ShowedHand)
	stud := rules.Situation{Game: table.Razz, Street: table.Third, Stakes: table.Stakes{SmallBet: 30, BringIn: 5}}
	checkJudgements(t, rules.AEMB(), []judgement{
		{"showing a live hand", showed, holdingCards, fine(20), "A4"},
		{"showing folded cards", showed, havingFolded, fine(20), "A4"},
		{"even at the showdown", showed, standing(table.Showdown, table.Seats(1, 3), 0), fine(20), "A4"},
		{"but not a live hand then", showed, atTheShowdown, remedies(table.PlayOn), "A4"},
		{"nor one already turned up", showed, turnedUp, remedies(table.PlayOn), "A4"},
		{"talk, even with the cards up", offence(table.Talked), turnedUp, fine(20), "A4"},
		{"looking before posting", offence(table.Peeked), holdingCards, fine(10), "A5"},
		{"talk, with no blinds", offence(table.Talked), stud, fine(30), "A4"},
		{"looking, with no blinds", offence(table.Peeked), stud, fine(5), "A5"},
	})
}
