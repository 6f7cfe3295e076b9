package rules

import (
	"github.com/croupier/croupier/table"
)

// ShortRaiseRule judges a raise that falls short of the smallest, and is not
// all-in, in no-limit and pot-limit. Fixed limit always uses [HalfRaise] (C10).
type ShortRaiseRule interface {
	Rule
	// Completes reports whether a total of to is made up to a raise, rather than cut to a call.
	Completes(to table.Chips, b Betting) bool
}

// Completes asks the house's [ShortRaiseRule].
func (h House) Completes(to table.Chips, b Betting) (bool, error) {
	return ask(h, TopicShortRaise, func(r *hooks) bool { return r.shortRaise.Completes(to, b) })
}

// OneAndAHalf completes a raise that reaches one and a half times the total to match (P4).
type OneAndAHalf struct{}

// Name implements [Rule].
func (OneAndAHalf) Name() string { return "one-and-a-half" }

// Articles implements [Rule].
func (OneAndAHalf) Articles() []Article { return articles("P4") }

// Completes implements [ShortRaiseRule].
func (OneAndAHalf) Completes(to table.Chips, b Betting) bool { return 2*to >= 3*b.ToMatch }

// HalfRaise completes a raise that adds at least half of a full one (TDA43).
type HalfRaise struct{}

// Name implements [Rule].
func (HalfRaise) Name() string { return "half-raise" }

// Articles implements [Rule].
func (HalfRaise) Articles() []Article { return articles("TDA43") }

// Completes implements [ShortRaiseRule].
func (HalfRaise) Completes(to table.Chips, b Betting) bool { return 2*(to-b.ToMatch) >= b.Increment }

// Undercall is too few chips, or too low a number, without the word "call".
type Undercall struct {
	To         table.Chips // the total that the player put out
	Chips      int         // how many chips they added; none if they spoke
	OpeningBet bool        // they face the street's first bet, or the big blind
	HeadsUp    bool
	Misquoted  bool // they put out what a wrong count of the all-in came to
}

// Token reports one chip that is at most a tenth of the call.
func (u Undercall) Token(b Betting) bool {
	return u.Chips == 1 && 10*(u.To-b.Wager) <= b.ToMatch-b.Wager
}

// UndercallRule judges an undercall.
type UndercallRule interface {
	Rule
	// JudgeUndercall typically takes a call, or folds with a forfeit.
	JudgeUndercall(u Undercall, b Betting) Verdict
}

// JudgeUndercall asks the house's [UndercallRule].
func (h House) JudgeUndercall(u Undercall, b Betting) (Verdict, error) {
	return h.askVerdict(h.Rule(TopicUndercall), func() Verdict { return h.parts().undercall.JudgeUndercall(u, b) })
}

// UndercallMadeUp makes every undercall up to the call (P4).
type UndercallMadeUp struct{}

// Name implements [Rule].
func (UndercallMadeUp) Name() string { return "undercall-made-up" }

// Articles implements [Rule].
func (UndercallMadeUp) Articles() []Article { return articles("P4") }

// JudgeUndercall implements [UndercallRule].
func (UndercallMadeUp) JudgeUndercall(Undercall, Betting) Verdict { return take(table.Call, "P4") }

// UndercallReferred makes an undercall up to the call. Against a raise in a multiway
// pot, or for a token chip, the director may instead let the player fold and lose what
// they put out, or just the last bet that they covered (TDA41, TDA51).
type UndercallReferred struct{}

// Name implements [Rule].
func (UndercallReferred) Name() string { return "undercall-referred" }

// Articles implements [Rule].
func (UndercallReferred) Articles() []Article { return articles("TDA51", "TDA41") }

// JudgeUndercall implements [UndercallRule].
func (UndercallReferred) JudgeUndercall(u Undercall, b Betting) Verdict {
	call := take(table.Call, "TDA51")
	if u.Token(b) {
		call.Articles = append(call.Articles, "TDA41")
	} else if u.OpeningBet || u.HeadsUp {
		return call
	}
	call.Alternatives = []table.Outcome{{Remedy: table.FoldAndForfeit, Amount: u.To}}
	if before := b.ToMatch - b.Increment; before > b.Wager && before < u.To {
		call.Alternatives = append(call.Alternatives, table.Outcome{Remedy: table.FoldAndForfeit, Amount: before})
	}
	return call
}

// TrueCountOwed is [UndercallReferred], but a player who was given a wrong count owes the
// true one (TDA49).
type TrueCountOwed struct{ UndercallReferred }

// Name implements [Rule].
func (TrueCountOwed) Name() string { return "true-count-owed" }

// Articles implements [Rule].
func (r TrueCountOwed) Articles() []Article {
	return append(r.UndercallReferred.Articles(), articles("TDA49")...)
}

// JudgeUndercall implements [UndercallRule].
func (r TrueCountOwed) JudgeUndercall(u Undercall, b Betting) Verdict {
	if u.Misquoted {
		return take(table.Call, "TDA49")
	}
	return r.UndercallReferred.JudgeUndercall(u, b)
}

// CorrectBets brings a bet of the wrong size to the right one until the next
// card. In pot-limit, one that was too low stands after substantial action (TDA52).
type CorrectBets struct{}

// Name implements [Rule].
func (CorrectBets) Name() string { return "correct-bets" }

// Articles implements [Rule].
func (CorrectBets) Articles() []Article { return articles("TDA52") }

// Covers implements [IncidentRule].
func (CorrectBets) Covers(_ table.Game, kind table.IncidentKind) bool {
	return kind == table.WrongBet || kind == table.WrongBetNoticed
}

// Judge implements [IncidentRule].
func (CorrectBets) Judge(incident table.Incident, s Situation) Verdict {
	wrong := s.WrongBet
	switch {
	case incident.Kind == table.WrongBet:
		return verdict(table.LetStand, "TDA52")
	case wrong.Made == 0, s.Stakes.Limit == table.PotLimit && wrong.Made < wrong.Right && wrong.Since.Substantial():
		return verdict(table.PlayOn, "TDA52")
	}
	return verdict(table.CorrectBet, "TDA52")
}
