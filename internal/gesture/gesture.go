// Package gesture takes what a player did through the house's rules, to the
// outcome that it stands for. It changes nothing.
package gesture

import (
	"slices"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// Spot is the choice that the player faces, or would face if it were their turn.
type Spot struct {
	House   rules.House
	Legal   table.Legal
	Betting rules.Betting
	// RaiseBarredBy holds the articles that keep the player from a raise that they could afford.
	RaiseBarredBy []table.Article
	Restricted    bool          // the greatest raise is set by the house's restriction
	BringIn       table.Article // says who must bring in

	Limit    table.Limit
	Chip     table.Chips
	Reach    table.Chips // the player's total if all-in
	Pot      table.Chips
	PotRaise table.Chips

	OpeningBet bool // the player faces the street's first bet
	HeadsUp    bool
	Quoted     table.Chips // the wrong count that was given of the bet, if any
}

// Judge returns the house's verdict on a valid gesture. An action in it is legal.
func Judge(spot Spot, g table.Gesture) (rules.Verdict, error) {
	if len(g.Withdrawn) > 0 && spot.Legal.Can(table.Call) {
		spot.Legal.Moves &^= table.Fold.Set()
		if len(g.Motions) == 0 {
			return cite(table.Outcome{Remedy: table.NoFold}, "TDA46"), nil
		}
	}
	if len(g.Motions) == 0 {
		return cite(table.Outcome{}, "TDA46"), nil
	}
	motions := g.Motions
	if spot.boundToRaise() {
		motions = table.Says(table.WordRaise, 0).Then(g).Motions
	}
	reading, err := spot.read(motions)
	if err != nil {
		return rules.Verdict{}, err
	}
	verdict, err := spot.judge(reading, g)
	if err != nil || reading.Alternative == nil {
		return verdict, err
	}
	other, err := spot.judge(*reading.Alternative, g)
	if other.Outcome != verdict.Outcome {
		verdict.Alternatives = append(slices.Clip(verdict.Alternatives), other.Outcome)
	}
	return verdict, err
}

// Folds reports whether the gesture begins by giving the hand up.
func Folds(g table.Gesture) bool {
	if len(g.Motions) == 0 {
		return false
	}
	m := g.Motions[0]
	return m.Says.Word == table.WordFold || m.ThrowsCards && m.Says.Silent() && len(m.Chips) == 0
}

// SplitAtFold separates a fold from the steps before it, since those bind and
// the fold is final (P6). Cards thrown along with words or chips come after them.
// If there is nothing to separate, first is g and fold is empty.
func SplitAtFold(g table.Gesture) (first, fold table.Gesture) {
	i := slices.IndexFunc(g.Motions, func(m table.Motion) bool { return m.Says.Word == table.WordFold || m.ThrowsCards })
	if i < 0 || Folds(g) {
		return g, table.Gesture{}
	}
	first, fold.Motions = g, slices.Clone(g.Motions[i:])
	first.Motions = g.Motions[:i:i]
	if !Folds(fold) {
		first.Motions = append(first.Motions, g.Motions[i])
		first.Motions[i].ThrowsCards = false
		fold.Motions[0] = table.Motion{ThrowsCards: true}
	}
	return first, fold
}

// read asks the house which words and chips count. Outside pot-limit "pot" names
// no amount, so its chips count only as they would after "raise" (P5, TDA54).
func (s *Spot) read(motions []table.Motion) (rules.Reading, error) {
	reading, err := s.House.Read(motions)
	if err != nil || reading.Says.Word != table.WordPot || s.Limit == table.PotLimit {
		return reading, err
	}
	motions = slices.Clone(motions)
	for i := range motions {
		if says := &motions[i].Says; says.Word == table.WordPot {
			says.Word, says.Amount = table.WordRaise, 0
		}
	}
	asRaise, err := s.House.Read(motions)
	asRaise.Says = reading.Says
	return asRaise, err
}

func (s *Spot) boundToRaise() bool {
	return s.Legal.Moves&^table.AllIn.Set() == table.Raise.Set()
}

func (s *Spot) judge(reading rules.Reading, g table.Gesture) (rules.Verdict, error) {
	var meant rules.Intent
	var err error
	if reading.Says.Silent() {
		push := rules.Push{Added: reading.Chips, Left: g.Left, Withdrawn: g.Withdrawn, Gathered: g.Gathered}
		counted := g
		counted.Motions = table.Pushes(reading.Chips...).Motions
		push.Last = PutOut(counted, s.Betting.Wager) == s.Reach
		meant, err = s.House.Count(push, s.Betting)
	} else {
		words := rules.Declaration{
			Says: reading.Says, Chips: reading.Chips, Left: g.Left, Withdrawn: g.Withdrawn,
			Limit: s.Limit, Pot: s.Pot, PotRaise: s.PotRaise,
		}
		meant, err = s.House.Hear(words, s.Betting)
	}
	if err != nil {
		return rules.Verdict{}, err
	}
	verdict, err := s.resolve(meant, len(reading.Chips))
	verdict.Articles = slices.Concat(reading.Articles, verdict.Articles, meant.Articles)
	return verdict, err
}

// resolve fits an intent to the limits. It cites an article only where they change it.
func (s *Spot) resolve(meant rules.Intent, chips int) (rules.Verdict, error) {
	b, reach := s.Betting, s.Reach
	switch meant.Aim {
	case rules.AimFold:
		return s.fold(), nil
	case rules.AimCheck:
		if s.Legal.Can(table.Call) {
			return cite(table.Outcome{Remedy: table.NoRaise}), nil
		}
		return s.call(), nil
	case rules.AimCall:
		return s.call(), nil
	case rules.AimAnyRaise:
		if s.Legal.Can(table.Raise) && !s.boundToRaise() {
			return cite(table.Outcome{Remedy: table.MustRaise}), nil
		}
		return s.raise(s.Legal.MinRaise), nil
	case rules.AimRaise:
		return s.raise(max(meant.To, s.Legal.MinRaise)), nil
	case rules.AimAllIn:
		meant.To = reach
	}
	to := meant.To
	allInForLess := to >= reach && reach <= b.ToMatch
	nothingToUndercall := to < b.ToMatch && !s.Legal.Can(table.Call)
	switch {
	case to == b.ToMatch, allInForLess, nothingToUndercall:
		return s.call(), nil
	case to < b.ToMatch, to == s.Quoted && meant.Aim == rules.AimAmount: // a count that was too high is also meant as a call
		return s.undercall(rules.Undercall{
			To: min(max(to, b.Wager), b.ToMatch), Chips: chips, OpeningBet: s.OpeningBet, HeadsUp: s.HeadsUp, Misquoted: s.Quoted > 0 && to >= s.Quoted,
		})
	case to >= s.Legal.MinRaise: // or the player may not raise, and there is no minimum
		return s.raise(to), nil
	}
	return s.shortRaise(to)
}

func cite(outcome table.Outcome, articles ...table.Article) rules.Verdict {
	return rules.Verdict{Outcome: outcome, Articles: articles}
}

func (s *Spot) call(articles ...table.Article) rules.Verdict {
	if s.Legal.Can(table.BringIn) {
		articles = append([]table.Article{s.BringIn}, articles...)
	}
	return cite(table.Take(s.Legal.Passive()), articles...)
}

func (s *Spot) fold() rules.Verdict {
	switch {
	case s.Legal.Can(table.Fold):
		return cite(table.Take(table.Action{Move: table.Fold}))
	case s.Legal.Can(table.BringIn):
		return cite(table.Outcome{Remedy: table.FoldAndForfeit, Amount: s.Legal.Call}, s.BringIn)
	}
	return s.call("TDA46")
}

func (s *Spot) raise(to table.Chips) rules.Verdict {
	switch {
	case !s.Legal.Can(table.Raise):
		return s.call(append(slices.Clip(s.RaiseBarredBy), "C11")...)
	case to > s.Legal.MaxRaise && s.Restricted:
		return cite(table.Take(table.RaiseTo(s.Legal.MaxRaise)), s.House.Cite(rules.TopicRestriction), "C11")
	case to > s.Legal.MaxRaise:
		return cite(table.Take(table.RaiseTo(s.Legal.MaxRaise)), "C11")
	case s.Limit == table.FixedLimit && to > s.Legal.MinRaise && to < s.Legal.MaxRaise:
		return cite(table.Take(table.RaiseTo(table.Stakes{Limit: s.Limit}.Nearest(to, s.Legal.RaiseRange))), "S6")
	case to%s.Chip != 0:
		return cite(table.Take(table.RaiseTo(to.RoundUp(s.Chip))), "C1")
	}
	return cite(table.Take(table.RaiseTo(to)))
}

func (s *Spot) undercall(u rules.Undercall) (rules.Verdict, error) {
	u.To = u.To.RoundUp(s.Chip)
	return s.House.JudgeUndercall(u, s.Betting)
}

func (s *Spot) shortRaise(to table.Chips) (verdict rules.Verdict, err error) {
	completes, articles := true, []table.Article{s.House.Cite(rules.TopicShortRaise)}
	switch b := s.Betting; {
	case b.ToMatch == 0 || s.boundToRaise(): // it cannot be cut to a call
	case s.Limit == table.FixedLimit:
		completes, articles = rules.HalfRaise{}.Completes(to, b), []table.Article{"TDA43", "C10"}
	default:
		completes, err = s.House.Completes(to, b)
	}
	if completes {
		return cite(table.Take(table.RaiseTo(s.Legal.MinRaise)), articles...), err
	}
	return s.call(articles...), err
}

// MinorOffence returns the offence that comes with a gesture in turn, if any (TDA41, TDA54).
func MinorOffence(spot Spot, g table.Gesture) table.IncidentKind {
	if len(g.Motions) == 0 {
		return table.NoIncident
	}
	first, b := g.Motions[0], spot.Betting
	pushed := rules.Undercall{To: b.Wager + Sum(first.Chips), Chips: len(first.Chips)}
	switch {
	case first.Says.Word == table.WordPot && spot.Limit != table.PotLimit:
		return table.SaidPot
	case first.Says.Silent() && len(g.Motions) == 1 && pushed.Token(b) && pushed.To < spot.Reach:
		return table.TokenChip
	}
	return table.NoIncident
}

// PutOut returns the street total that lies in front of a player who had wager in.
func PutOut(g table.Gesture, wager table.Chips) table.Chips {
	if len(g.Left)+len(g.Withdrawn) > 0 {
		wager = Sum(g.Left)
	}
	for _, motion := range g.Motions {
		wager += Sum(motion.Chips)
	}
	return wager
}

// Sum returns the value of the chips.
func Sum(chips []table.Chips) (total table.Chips) {
	for _, chip := range chips {
		total += chip
	}
	return total
}
