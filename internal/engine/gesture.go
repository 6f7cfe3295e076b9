package engine

import (
	"slices"

	"github.com/croupier/croupier/internal/gesture"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// Gesture has the house rule on what seat did. Giving the hand up after another
// step takes two rulings, as two gestures would (P6), and the second is returned.
func (m *Machine) Gesture(seat table.Seat, g table.Gesture) (table.Ruling, error) {
	return m.ruleAndAdvance(func() (table.Ruling, error) {
		if err := m.checkGesture(seat, g); err != nil {
			return table.Ruling{}, err
		}
		first, fold := gesture.SplitAtFold(g)
		ruling, err := m.gesture(seat, first)
		if err != nil || len(fold.Motions) == 0 {
			return ruling, err
		}
		m.Advance()
		if m.over() || !m.Live.Has(seat) || m.record != nil && !m.record.nextIsFor(seat) {
			return ruling, nil
		}
		return m.gesture(seat, fold)
	})
}

func (m *Machine) gesture(seat table.Seat, g table.Gesture) (table.Ruling, error) {
	betting := m.Waiting == table.WaitAction
	what := subject{Seat: seat, OutOfTurn: betting && seat != m.Turn}
	if betting {
		what.Gesture, what.PutOut = true, gesture.PutOut(g, m.Round.Wagers[seat])
	}
	if m.record != nil {
		return m.issueRecordedGesture(what, gesture.Folds(g))
	}
	spot := m.spot(seat)
	if m.Floor.Bindings[seat].mustRaise() && gesture.Folds(g) { // the raise is owed, but the hand dies all the same (P6)
		spot.Legal.Moves |= table.Fold.Set()
	}
	verdict, err := gesture.Judge(spot, g)
	if !betting || !m.Funded.Has(seat) {
		verdict.Alternatives = nil // the player has no bet to choose
	}
	folds := verdict.Action.Move == table.Fold
	switch {
	case err != nil:
		return table.Ruling{}, err
	case folds && m.Shown.Has(seat) && m.AllIn() == 0:
		verdict = playOn("TDA13")
	case folds && m.Shown.Has(seat):
		verdict = playOn(m.House.Cite(rules.TopicForcedShow))
	case folds && m.Street == table.Showdown:
		return m.concede(seat, g, verdict)
	case folds && what.OutOfTurn:
		return m.giveUp(what, isThrow(g), m.foldEarly(seat, verdict))
	case folds:
		return m.giveUp(what, isThrow(g), verdict)
	case !betting && m.Funded.Has(seat):
		return table.Ruling{}, m.untimely(seat)
	case !m.Funded.Has(seat):
		verdict = playOn("C11")
	case what.OutOfTurn:
		if verdict, err = m.actEarly(seat, g, verdict); err != nil {
			return table.Ruling{}, err
		}
	}
	ruling, err := m.applyVerdict(what, verdict, m.House.Rule(rules.TopicUndercall))
	switch {
	case err != nil:
	case ruling.OutOfTurn:
		err = m.noteEarlyAction(seat, g, ruling.Action.Move)
	case ruling.Remedy != table.PlayOn:
		err = m.noteMinor(seat, gesture.MinorOffence(spot, g))
	}
	return ruling, err
}

func isThrow(g table.Gesture) bool { return len(g.Motions) > 0 && g.Motions[0].Says.Silent() }

// noteEarlyAction keeps what the house will want to know of an action that is held for seat's turn.
func (m *Machine) noteEarlyAction(seat table.Seat, g table.Gesture, move table.Move) error {
	binding := &m.Floor.Bindings[seat]
	calls := move == table.Call || len(g.Motions) > 0 && g.Motions[0].Says.Word == table.WordCall
	if calls && m.Floor.Bindings[m.Turn].mustRaise() {
		binding.Unsized = m.Turn
	}
	if binding.Prompted = g.Prompted; g.Prompted {
		return nil
	}
	return m.noteMinor(seat, table.ActedOutOfTurn)
}

// actEarly rules on an action out of turn, of which verdict is the plain reading.
func (m *Machine) actEarly(seat table.Seat, g table.Gesture, verdict rules.Verdict) (_ rules.Verdict, err error) {
	early, held := m.House.Cite(rules.TopicOutOfTurn), &m.Floor.Bindings[seat]
	switch {
	case held.Remedy == table.MustRaise && held.ToMatch == m.Round.ToMatch: // this sets its size (P8)
		spot := m.spot(seat)
		spot.Legal = (&Binding{Barred: allButRaising}).restrict(spot.Legal, spot.Reach)
		verdict, err = gesture.Judge(spot, g)
	case m.Floor.Held.Has(seat): // the first action out of turn is the one that binds
		return playOn(early), nil
	case !m.Round.Pending.Has(seat): // the player has already acted, so this is a second motion
		return playOn(m.House.Cite(rules.TopicMotions)), nil
	}
	if verdict.Remedy != table.PlayOn && verdict.Remedy != table.NoFold {
		verdict.Articles = slices.Insert(slices.Clip(verdict.Articles), 0, early)
	}
	return verdict, err
}

// foldEarly makes a fold out of turn cost what it would if seat had waited, so
// that folding early escapes no forfeit (P11).
func (m *Machine) foldEarly(seat table.Seat, fold rules.Verdict) rules.Verdict {
	fold.Articles = append(slices.Clip(fold.Articles), m.House.Cite(rules.TopicOutOfTurn))
	if !m.Floor.Held.Has(seat) {
		return fold
	}
	onTurn, err := m.House.Resume(m.earlyAction(seat))
	m.Note(err)
	total := min(onTurn.Amount.RoundUp(m.Stakes.Chip), m.Reach(seat))
	if onTurn.Remedy == table.NoRaise && total > m.Round.Wagers[seat] {
		fold.Outcome = table.Outcome{Remedy: table.FoldAndForfeit, Amount: max(total, m.forfeitDue(seat))}
	}
	return fold
}

func playOn(article table.Article) rules.Verdict {
	return rules.Verdict{Articles: []table.Article{article}}
}

func (m *Machine) checkGesture(seat table.Seat, g table.Gesture) error {
	if err := m.checkLive(seat); err != nil {
		return err
	}
	if err := g.Validate(m.Stakes.Chip); err != nil {
		return Impossible(seat, "%v", err)
	}
	wager := m.Round.Wagers[seat]
	if m.Waiting != table.WaitAction {
		wager = 0
	}
	prior := gesture.Sum(g.Left) + gesture.Sum(g.Withdrawn)
	switch out, has := gesture.PutOut(g, wager), wager+m.Stacks[seat]; {
	case prior > 0 && (prior < wager || wager == 0 || prior > has):
		return Impossible(seat, "seat %d had a wager of %d out, which is not chips worth %d", seat, wager, prior)
	case out > has:
		return Impossible(seat, "seat %d cannot put out %d: they have %d behind", seat, out-wager, m.Stacks[seat])
	}
	return nil
}

func (m *Machine) spot(seat table.Seat) gesture.Spot {
	spot := gesture.Spot{
		House: m.House, Betting: m.Facing(seat), Limit: m.Stakes.Limit, Reach: m.Reach(seat),
		Legal: table.Legal{Seat: seat, Moves: table.Fold.Set() | table.Check.Set()},
		Chip:  m.Stakes.Chip, Pot: m.Pot, PotRaise: m.PotRaise(seat),
		OpeningBet: m.Round.Before.ToMatch == 0, HeadsUp: m.Live.Len() == 2, BringIn: m.variant.BringInArticle(),
	}
	if quote := m.Floor.Quote; quote.Right == m.Round.ToMatch {
		spot.Quoted = quote.Said
	}
	if m.Waiting == table.WaitAction && m.Funded.Has(seat) {
		spot.Legal, spot.RaiseBarredBy = m.offer(seat), m.raiseBarredBy(seat)
		spot.Restricted = m.forbidden(seat, spot.Reach)
	}
	return spot
}

// concede rules on giving a hand up at the showdown: words muck it, while cards
// pushed away in silence may yet be live (P30, TDA14).
func (m *Machine) concede(seat table.Seat, g table.Gesture, fold rules.Verdict) (table.Ruling, error) {
	if isThrow(g) {
		return m.report(table.Incident{Kind: table.Discarded, Seat: seat})
	}
	charter, err := m.House.Charter()
	if err != nil {
		return table.Ruling{}, err
	}
	fold.Articles = append([]table.Article{charter.Muck}, fold.Articles...)
	return m.giveUp(subject{Seat: seat}, false, fold)
}
