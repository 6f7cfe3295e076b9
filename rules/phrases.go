package rules

import (
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
)

// The arguments of these phrases are the player, a number, a category of hand,
// and to whom a pot goes.
var (
	remedyPhrases = map[table.Remedy]lang.Phrase{
		table.PlayOn:            "play goes on",
		table.Deny:              "the request is refused",
		table.MustRaise:         "%s must bet or raise",
		table.NoRaise:           "%s may not bet or raise",
		table.NoFold:            "%s may not fold",
		table.FoldAndForfeit:    "%s folds and leaves %d in the pot",
		table.LetStand:          "%s's bet stands as it was made",
		table.CorrectBet:        "the bet is corrected to %[2]d for everybody",
		table.KillHand:          "%s's hand is dead",
		table.KillAndRefund:     "%s has a dead hand",
		table.VoidHand:          "it is a misdeal, and all chips go back",
		table.AwardPot:          "pot %[2]d goes %[4]s",
		table.Fine:              "%s pays a fine of %d into the pot",
		table.StartClock:        "%s has %d {second|seconds} to act",
		table.CountStack:        "%s is all-in for %d",
		table.ShowHand:          "%s's cards are shown to everybody",
		table.ReplaceCard:       "%s gets a new card, and the exposed one is burnt",
		table.TurnCardUp:        "the exposed card is %s's upcard",
		table.GiveCard:          "%s gets their missing card",
		table.BurnEarlyCard:     "the early card is burnt, and the betting goes on",
		table.SetAside:          "the early cards are set aside, and the betting goes on",
		table.Reshuffle:         "the stub is shuffled, and play goes on",
		table.ReshuffleWithMuck: "the stub is shuffled with the muck, and play goes on",
		table.RedrawFlop:        "the flop is mixed face down and drawn again",
		table.RestartStreet:     "this street's wagers go back, and its betting begins again",
		table.CountPot:          "the pot comes to %[2]d",
		table.ForfeitChips:      "%s forfeits %d, which leave play",
		table.ExcludeChips:      "%s was all-in for %d less, and those chips go with the main pot",
		table.FoldInTurn:        "%s will be folded in turn",
	}
	movePhrases = map[table.Move]lang.Phrase{
		table.Fold:     "%s folds",
		table.Check:    "%s checks",
		table.Call:     "%s calls %d",
		table.Raise:    "%s raises to %d",
		table.AllIn:    "%s is all-in",
		table.BringIn:  "%s brings in for %d",
		table.Show:     "%s shows",
		table.Muck:     "%s mucks",
		table.Announce: "%s announces their hand",
	}
	sanctionPhrases = map[table.Sanction]lang.Phrase{
		table.Warning:          "%s gets a warning",
		table.MissedHands:      "%s misses %d {hand|hands}",
		table.MissedRounds:     "%s misses %d {round|rounds}",
		table.Disqualification: "%s is disqualified",
	}
)

// phraseFor returns the phrase for a ruling, and the number that goes into it.
func phraseFor(r *table.Ruling) (phrase lang.Phrase, n int64) {
	switch {
	case r.Remedy == table.PlayOn:
		return playOnPhrase(r), 0
	case r.Remedy == table.TakeAction && r.Completes:
		return "%s completes to %d", int64(r.Action.To)
	case r.Remedy == table.TakeAction && r.Opening:
		return "%s bets %d", int64(r.Action.To)
	case r.Remedy == table.TakeAction:
		return movePhrases[r.Action.Move], int64(r.Action.To)
	case r.Remedy == table.NoRaise && r.Amount > 0:
		return "%s may only call, or fold and leave %d in the pot", int64(r.Amount)
	case r.Remedy == table.Fine && r.Amount == 0:
		return "%s has no chips left to pay a fine", 0
	case r.Remedy == table.Penalise:
		return sanctionPhrases[r.Penalty.Sanction], int64(r.Penalty.Count)
	case r.Remedy == table.StartClock:
		return remedyPhrases[r.Remedy], int64(r.Time.Seconds())
	case r.Remedy == table.AwardPot && r.Pot == 0:
		return "the whole pot goes %[4]s", 0
	case r.Remedy == table.AwardPot:
		return remedyPhrases[r.Remedy], int64(r.Pot)
	}
	return remedyPhrases[r.Remedy], int64(r.Amount)
}

// playOnPhrase says what it means for the player that nothing is changed.
func playOnPhrase(r *table.Ruling) lang.Phrase {
	switch {
	case r.Action.Move == table.Show:
		return "%s's hand counts as %[3]s"
	case r.Returned > 0 || r.Owed > 0:
		return "%s changes nothing by that"
	case isExposure(r.Incident) || r.Incident == table.CardFlashed:
		return "%s keeps their card"
	case r.Incident == table.NoIncident && r.Choices.Can(table.Fold):
		return "%s is free to act"
	}
	return remedyPhrases[table.PlayOn]
}
