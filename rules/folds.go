package rules

import "github.com/croupier/croupier/table"

// Folding is a player who gives their hand up by a gesture, or mucks one that they may have to show.
type Folding struct {
	Thrown bool // in silence, by throwing the cards away

	Unanswered  bool // they made the last bet or raise, and an opponent has yet to answer it
	CalledAllIn bool // they are all-in, and have been called
	CalledBet   bool // at the showdown they are the last aggressor, and nobody has shown
	PartlyShown bool // at the showdown they turned up only some of their cards
}

// FoldRule says whether giving a hand up is more, or less, than a fold.
type FoldRule interface {
	Rule
	// JudgeFold cites no article if the fold simply stands.
	JudgeFold(f Folding) Verdict
	// ShouldShow reports whether the player has committed [table.MuckedUnshown].
	ShouldShow(f Folding) bool
}

// JudgeFold asks the house's [FoldRule].
func (h House) JudgeFold(f Folding) (Verdict, error) {
	v, err := ask(h, TopicFold, func(r *hooks) Verdict { return r.fold.JudgeFold(f) })
	if len(v.Articles) == 0 {
		return Verdict{}, err
	}
	return h.askVerdict(h.Rule(TopicFold), func() Verdict { return v })
}

// ShouldShow asks the house's [FoldRule].
func (h House) ShouldShow(f Folding) (bool, error) {
	return ask(h, TopicFold, func(r *hooks) bool { return r.fold.ShouldShow(f) })
}

// FoldIsFinal lets every fold stand (P6).
type FoldIsFinal struct{}

// Name implements [Rule].
func (FoldIsFinal) Name() string { return "fold-is-final" }

// Articles implements [Rule].
func (FoldIsFinal) Articles() []Article { return articles("P6") }

// JudgeFold implements [FoldRule].
func (FoldIsFinal) JudgeFold(Folding) Verdict { return Verdict{} }

// ShouldShow implements [FoldRule].
func (FoldIsFinal) ShouldShow(Folding) bool { return false }

// ThrownCards keeps a called all-in live, and returns the uncalled bet of a player who
// throws their cards away too soon. It refers both to the director, and also the muck
// of a hand that was partly shown (TDA15, TDA16).
type ThrownCards struct{}

// Name implements [Rule].
func (ThrownCards) Name() string { return "thrown-cards" }

// Articles implements [Rule].
func (ThrownCards) Articles() []Article { return articles("TDA15", "TDA16", "TDA65") }

// JudgeFold implements [FoldRule].
func (ThrownCards) JudgeFold(f Folding) Verdict {
	switch {
	case f.CalledAllIn:
		return verdict(table.PlayOn, "TDA16").or(table.KillHand)
	case f.Unanswered && f.Thrown:
		return verdict(table.KillAndRefund, "TDA15", "TDA65").or(table.PlayOn)
	case f.PartlyShown:
		return take(table.Muck, "TDA15").or(table.ShowHand)
	}
	return Verdict{}
}

// ShouldShow implements [FoldRule].
func (ThrownCards) ShouldShow(Folding) bool { return false }

// MuckingPenalised is [ThrownCards] with an offence for mucking a hand that must be
// shown (WSOP72, WSOP91, WSOP109).
type MuckingPenalised struct{ ThrownCards }

// Name implements [Rule].
func (MuckingPenalised) Name() string { return "mucking-penalised" }

// Articles implements [Rule].
func (r MuckingPenalised) Articles() []Article {
	return append(r.ThrownCards.Articles(), articles("WSOP91", "WSOP109")...)
}

// JudgeFold implements [FoldRule].
func (r MuckingPenalised) JudgeFold(f Folding) Verdict {
	v := r.ThrownCards.JudgeFold(f)
	if v.Remedy == table.KillAndRefund {
		v.Articles = []table.Article{"WSOP91", "WSOP109"}
	}
	return v
}

// ShouldShow implements [FoldRule].
func (MuckingPenalised) ShouldShow(f Folding) bool { return f.CalledAllIn && f.Thrown || f.CalledBet }
