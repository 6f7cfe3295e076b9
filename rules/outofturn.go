package rules

import (
	"github.com/croupier/croupier/table"
)

// EarlyAction is an action made out of turn, now that the turn has come.
type EarlyAction struct {
	Held      table.Outcome // as it was ruled at the time
	Committed table.Chips   // the street total that the player put in or announced
	Risen     bool          // somebody has bet or raised since

	Unsized  bool // it called the raise that now stands, before that had a size
	HeadsUp  bool // the round began with two players who could bet
	Prompted bool // the dealer asked for it
}

// OutOfTurnRule says what becomes of an action out of turn. A fold is not put
// to it: that is final at once.
type OutOfTurnRule interface {
	Rule
	// Resume is asked when the player's turn arrives.
	Resume(early EarlyAction) Verdict
}

// Resume asks the house's [OutOfTurnRule].
func (h House) Resume(early EarlyAction) (Verdict, error) {
	return h.askVerdict(h.Rule(TopicOutOfTurn), func() Verdict { return h.parts().outOfTurn.Resume(early) })
}

// OutOfTurnCosts holds a player to their action. After a rise they may only call,
// or fold and lose what they committed (P11).
type OutOfTurnCosts struct{}

// Name implements [Rule].
func (OutOfTurnCosts) Name() string { return "out-of-turn-costs" }

// Articles implements [Rule].
func (OutOfTurnCosts) Articles() []Article { return articles("P11") }

// Resume implements [OutOfTurnRule].
func (OutOfTurnCosts) Resume(early EarlyAction) Verdict {
	v := Verdict{Outcome: early.Held, Articles: []table.Article{"P11"}}
	if early.Risen {
		v.Outcome = table.Outcome{Remedy: table.NoRaise, Amount: early.Committed}
	}
	return v
}

// ChangeReleases holds a player to their action, unless a rise gives them every option back (TDA53).
type ChangeReleases struct{}

// Name implements [Rule].
func (ChangeReleases) Name() string { return "change-releases" }

// Articles implements [Rule].
func (ChangeReleases) Articles() []Article { return articles("TDA53") }

// Resume implements [OutOfTurnRule].
func (ChangeReleases) Resume(early EarlyAction) Verdict {
	if early.Risen {
		return verdict(table.PlayOn, "TDA53")
	}
	return Verdict{Outcome: early.Held, Articles: []table.Article{"TDA53"}}
}

// EarlyCallReferred is [ChangeReleases], but a player who called a raise before it had a
// size calls it in full, unless the director frees them (TDA59).
type EarlyCallReferred struct{ ChangeReleases }

// Name implements [Rule].
func (EarlyCallReferred) Name() string { return "early-call-referred" }

// Articles implements [Rule].
func (r EarlyCallReferred) Articles() []Article {
	return append(r.ChangeReleases.Articles(), articles("TDA59")...)
}

// Resume implements [OutOfTurnRule].
func (r EarlyCallReferred) Resume(early EarlyAction) Verdict {
	if early.Unsized {
		return take(table.Call, "TDA59").or(table.PlayOn)
	}
	return r.ChangeReleases.Resume(early)
}

// HeadsUpBarsRaise is [EarlyCallReferred], but heads-up a check or a call out of turn bars
// a raise even after a bet, unless the dealer prompted it (WSOP90).
type HeadsUpBarsRaise struct{ EarlyCallReferred }

// Name implements [Rule].
func (HeadsUpBarsRaise) Name() string { return "heads-up-bars-raise" }

// Articles implements [Rule].
func (r HeadsUpBarsRaise) Articles() []Article {
	return append(r.EarlyCallReferred.Articles(), articles("WSOP90")...)
}

// Resume implements [OutOfTurnRule].
func (r HeadsUpBarsRaise) Resume(early EarlyAction) Verdict {
	move := early.Held.Action.Move
	passive := move == table.Check || move == table.Call || early.Held.Remedy == table.NoRaise
	if passive && early.HeadsUp && early.Risen && !early.Prompted && !early.Unsized {
		return verdict(table.NoRaise, "WSOP90")
	}
	return r.EarlyCallReferred.Resume(early)
}

// SkippedPlayer returns the turn to a skipped player. If they let substantial
// action happen behind them they may not raise, or the director may kill their hand (TDA53).
type SkippedPlayer struct{}

// Name implements [Rule].
func (SkippedPlayer) Name() string { return "skipped-player" }

// Articles implements [Rule].
func (SkippedPlayer) Articles() []Article { return articles("TDA53", "TDA36") }

// Covers implements [IncidentRule].
func (SkippedPlayer) Covers(_ table.Game, kind table.IncidentKind) bool { return kind == table.Skipped }

// Judge implements [IncidentRule].
func (SkippedPlayer) Judge(_ table.Incident, s Situation) Verdict {
	if s.OutOfTurn.Substantial() {
		return verdict(table.NoRaise, "TDA53", "TDA36").or(table.KillHand)
	}
	return verdict(table.PlayOn, "TDA53")
}
