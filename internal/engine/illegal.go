package engine

import (
	"github.com/croupier/croupier/internal/betting"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
)

// illegal says why legal does not offer the action.
func (m *Machine) illegal(action table.Action, legal table.Legal) error {
	switch seat, move := legal.Seat, action.Move; {
	case move == table.NoMove:
		return forbid(seat, 0, "", "the action has no move: seat %d may %v", seat, lang.OneOf(legal.Moves.List()))
	case move == table.Announce && legal.Can(move):
		return Impossible(seat, "there is no category %d to announce", uint8(action.Category))
	case move == table.Show && m.Street == table.Showdown:
		return forbid(seat, 0, m.House.Cite(rules.TopicHandValue), "seat %d must announce their hand before showing it", seat)
	case m.Street == table.Showdown:
		return forbid(seat, 0, "", "seat %d must show or muck: the betting is over", seat)
	case move < table.Fold || move >= table.BringIn:
		return forbid(seat, 0, "", "seat %d cannot %v now: they may %v", seat, move, lang.OneOf(legal.Moves.List()))
	case legal.Can(table.BringIn) && move != table.Raise && move != table.AllIn:
		return forbid(seat, legal.Call, m.variant.BringInArticle(), "seat %d must bring in for %d, or complete", seat, legal.Call)
	case m.Floor.Bound.Has(seat) && m.Floor.Bindings[seat].bars(move):
		return forbid(seat, 0, m.bindingArticle(seat, move), "seat %d is held by a ruling to %v", seat, lang.OneOf(legal.Moves.List()))
	case move == table.Check:
		return forbid(seat, legal.Call, "C4", "seat %d cannot check: they must call %d or fold", seat, legal.Call)
	case move == table.Call:
		return forbid(seat, 0, "C4", "seat %d has nothing to call, and may check", seat)
	case move == table.AllIn:
		return m.illegalRaise(m.Reach(seat), legal)
	}
	return m.illegalRaise(action.To, legal)
}

// bindingArticle returns the grounds on which a ruling bars the move, if it is a raise.
func (m *Machine) bindingArticle(seat table.Seat, move table.Move) table.Article {
	if (move == table.Raise || move == table.AllIn) && m.Floor.Bindings[seat].Barred.Has(table.Raise) {
		return m.noRaiseArticle(seat)
	}
	return ""
}

func (m *Machine) illegalRaise(to table.Chips, legal table.Legal) error {
	seat := legal.Seat
	bar, _ := m.RaiseBar(seat, &m.Terms) // it answered when legal was offered
	switch reach := m.Reach(seat); {
	case to > reach || reach <= m.Round.ToMatch:
		return forbid(seat, reach, "C11", "seat %d has only enough to make it %d", seat, reach)
	case bar == betting.NobodyToCall:
		return forbid(seat, 0, bar.Article(&m.Terms), "seat %d may not bet or raise: no opponent could call any of it", seat)
	case bar == betting.Capped:
		return forbid(seat, 0, bar.Article(&m.Terms), "seat %d may not raise: the betting is capped", seat)
	case bar == betting.NotReopened:
		return forbid(seat, 0, bar.Article(&m.Terms), "seat %d may not raise: a short all-in has not re-opened the betting to them", seat)
	case m.forbidden(seat, to) && !legal.Can(table.Raise):
		return forbid(seat, 0, m.House.Cite(rules.TopicRestriction), "seat %d may not bet or raise: the house forbids it", seat)
	}
	return m.illegalSize(to, legal)
}

func (m *Machine) illegalSize(to table.Chips, legal table.Legal) error {
	seat, opening, chip := legal.Seat, m.Round.ToMatch == 0, m.Stakes.Chip
	least, most := m.House.Cite(rules.TopicMinRaise), table.Article("C6")
	if m.Stakes.Limit == table.FixedLimit {
		least, most = "C10", "C10"
	} else if opening {
		least = "C6"
	}
	if m.forbidden(seat, to) {
		most = m.House.Cite(rules.TopicRestriction)
	}
	switch {
	case to < legal.MinRaise && opening:
		return forbid(seat, legal.MinRaise, least, "seat %d must bet at least %d", seat, legal.MinRaise)
	case to < legal.MinRaise:
		return forbid(seat, legal.MinRaise, least, "seat %d must raise to at least %d", seat, legal.MinRaise)
	case to > legal.MaxRaise && opening:
		return forbid(seat, legal.MaxRaise, most, "seat %d may bet at most %d", seat, legal.MaxRaise)
	case to > legal.MaxRaise:
		return forbid(seat, legal.MaxRaise, most, "seat %d may raise to at most %d", seat, legal.MaxRaise)
	case m.Stakes.Limit == table.FixedLimit:
		return forbid(seat, legal.MaxRaise, "S6", "seat %d must make it %d or %d", seat, legal.MinRaise, legal.MaxRaise)
	case opening:
		return forbid(seat, chip, "C1", "seat %d must bet a multiple of the smallest chip, %d", seat, chip)
	}
	return forbid(seat, chip, "C1", "seat %d must raise to a multiple of the smallest chip, %d", seat, chip)
}

// forbid refuses an illegal action. amount is the one that the cause names, or 0.
func forbid(seat table.Seat, amount table.Chips, article table.Article, format string, args ...any) error {
	why := lang.Format(format, args...)
	return &table.RefusedError{Kind: table.Illegal, Seat: seat, Amount: amount, Article: article, Cause: why.English, French: why.French, Others: why.Others}
}
