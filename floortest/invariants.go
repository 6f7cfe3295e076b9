package floortest

import (
	"slices"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

func (a *audit) checkChips() *breach {
	v, stacks := &a.view, a.hand.Stacks()
	total := stacks.Total()
	if v.Waiting != table.WaitNothing {
		total += v.Pot
	}
	switch start := a.setup.Stacks; {
	case total != start.Total() || slices.Min(stacks[:]) < 0:
		return broken(ChipsConserved, "the table began with %d, and has %d: stacks of %v", start.Total(), total, stacks[1:])
	case v.Street == table.Misdeal && stacks != start:
		return broken(ChipsConserved, "a misdeal leaves stacks of %v, which were %v", stacks[1:], start[1:])
	}
	if told := a.account.Stacks(); told != stacks {
		return broken(EventsComplete, "the stacks are %v, and the events add up to %v", stacks[1:], told[1:])
	}
	var onTable table.Chips
	for i := range v.Seats {
		s := &v.Seats[i]
		if s.Stack != stacks[s.Seat] || v.Waiting == table.WaitAction && s.Wager != a.account.Wager(s.Seat) {
			return broken(EventsComplete, "seat %d is seen with %d behind and %d in, and the events give %d and %d",
				s.Seat, s.Stack, s.Wager, stacks[s.Seat], a.account.Wager(s.Seat))
		}
		onTable += s.Wager
	}
	for _, pot := range v.Pots {
		onTable += pot.Amount
	}
	if v.Waiting != table.WaitNothing && onTable != v.Pot {
		return broken(ChipsConserved, "%d have been put in, and the pots and wagers come to %d", v.Pot, onTable)
	}
	return nil
}

// checkCards holds the view to the events, in which no card is in two places.
func (a *audit) checkCards() *breach {
	v, told := &a.view, &a.account
	if v.Street == table.Misdeal {
		return nil
	}
	if v.Live != told.Live || v.Shown&v.Live != told.Shown&told.Live || !slices.Equal(v.Board, told.Board) {
		return broken(EventsComplete, "the view has seats %v live, %v shown and the board %v; the events have %v, %v and %v",
			v.Live, v.Shown, v.Board, told.Live, told.Shown, told.Board)
	}
	if both := v.Exposed & v.Board.Set(); both != 0 {
		return broken(CardsDistinct, "%v is on the board, and out of play", both)
	}
	for i := range v.Seats {
		s := &v.Seats[i]
		mucked := !v.Live.Has(s.Seat) && s.Cards.Set() == 0
		if !mucked && !slices.Equal(s.Cards, told.Cards(s.Seat)) {
			return broken(EventsComplete, "seat %d holds %v, and the events gave it %v", s.Seat, s.Cards, told.Cards(s.Seat))
		}
	}
	return nil
}

// checkTurn makes sure that the hand waits for something that can come.
func (a *audit) checkTurn() *breach {
	v := &a.view
	over := v.Street == table.Over || v.Street == table.Misdeal
	switch {
	case v.Waiting != a.hand.Waiting() || v.Street != a.hand.Street() || v.Turn != a.hand.Turn() || v.Legal != a.hand.Legal():
		return broken(EventsComplete, "the view and the hand disagree on whose turn it is, or for what")
	case over != (v.Waiting == table.WaitNothing) || over != a.account.Over:
		return broken(EventsComplete, "the hand is at %v and waits for %v; an Ended event stands: %t", v.Street, v.Waiting, a.account.Over)
	case !over && v.Live.Len() < 2 && v.Waiting != table.WaitReveal && a.account.Street != table.NoStreet:
		return broken(HandsEnd, "the hand goes on with seats %v live", v.Live)
	case v.Waiting == table.WaitAction || v.Waiting == table.WaitShow:
		if !v.Live.Has(v.Turn) || v.Legal.Seat != v.Turn || v.Legal.Moves == 0 {
			return broken(HandsEnd, "the hand waits for seat %d with seats %v live, and offers %s", v.Turn, v.Live, spellOffer(v.Legal))
		}
	case v.Legal.Moves != 0:
		return broken(LegalActions, "the hand waits for %v, yet offers %s", v.Waiting, spellOffer(v.Legal))
	}
	return nil
}

// checkLegal holds what is on offer to the rulebook.
func (a *audit) checkLegal() *breach {
	v := &a.view
	offered := v.Legal
	if v.Waiting != table.WaitAction {
		offered = table.Legal{}
	}
	if b := checkRaiseRange(v, a.setup.House.Restricts()); b != nil || !a.account.Regular() || v.Street >= table.Showdown {
		return b
	}
	due := a.account.Legal()
	if a.account.Bound(due.Seat) {
		due.Moves &= offered.Moves
	}
	if trimmed(offered) != trimmed(due) {
		return broken(LegalActions, "the hand offers %s, and the rulebook %s", spellOffer(offered), spellOffer(due))
	}
	return nil
}

// trimmed drops the amounts of moves that are not on offer.
func trimmed(l table.Legal) table.Legal {
	if !l.Can(table.Call) && !l.Can(table.BringIn) {
		l.Call = 0
	}
	if !l.Can(table.Raise) {
		l.MinRaise, l.MaxRaise = 0, 0
	}
	return l
}

// checkRaiseRange holds the raises on offer to what no house may change (C1, C6).
func checkRaiseRange(v *table.View, capped bool) *breach {
	l := v.Legal
	if !l.Can(table.Raise) {
		return nil
	}
	me := v.Seat(l.Seat)
	all, chip := me.Stack+me.Wager, v.Stakes.Chip
	switch {
	case l.MinRaise <= v.ToMatch || l.MaxRaise < l.MinRaise || l.MaxRaise > all:
		return broken(LegalActions, "facing %d with %d in all, the hand offers %s", v.ToMatch, all, spellOffer(l))
	case l.MinRaise < min(v.Stakes.SmallBet, all) && (!capped || l.MinRaise != l.MaxRaise):
		return broken(LegalActions, "seat %d may raise to %d, under the smallest bet of %d (C6)", l.Seat, l.MinRaise, v.Stakes.SmallBet)
	case l.MinRaise%chip != 0 || l.MaxRaise%chip != 0:
		return broken(LegalActions, "the smallest chip is %d (C1), and the hand offers %s", chip, spellOffer(l))
	}
	return nil
}

// checkOffer makes sure that a strict call is accepted if and only if it was on offer.
func checkOffer(house rules.House, v *table.View, step *Step, err error) *breach {
	if step.Call != Act {
		return nil
	}
	l, action := v.Legal, step.Action
	offered := step.Seat == l.Seat && l.Can(action.Move)
	if action.Move == table.Raise {
		offered = offered && action.To >= l.MinRaise && action.To <= l.MaxRaise && action.To%v.Stakes.Chip == 0
		offered = offered && (v.Stakes.Limit != table.FixedLimit || action.To == l.MinRaise || action.To == l.MaxRaise)
	}
	if total, fixed := fixedTotal(v, step); fixed && action.To != 0 {
		offered = offered && action.To == total
	}
	if action.Move == table.Show && v.Street == table.Over && (v.Live &^ v.Shown).Has(step.Seat) {
		offered = len(v.Seat(step.Seat).Cards) > 0 // a winner may still show (P29)
	}
	if free, _ := house.TablesOutOfOrder(); free && v.Waiting == table.WaitShow && step.Seat != l.Seat && (v.Live &^ v.Shown).Has(step.Seat) {
		if announces, _ := house.MustAnnounce(); announces && action.Move == table.Show {
			return nil // it depends on whether they have announced, which no view says
		}
		offered = action.Move == table.Show || action.Move == table.Muck // (TDA17)
	}
	switch {
	case offered && err != nil:
		return broken(LegalActions, "the hand offers %s, and refuses %v: %v", spellOffer(l), action, err)
	case !offered && err == nil:
		return broken(LegalActions, "the hand offers %s, and accepts %v from seat %d", spellOffer(l), action, step.Seat)
	}
	return nil
}

// fixedTotal returns what the step's move comes to, if the player has no say in that.
func fixedTotal(v *table.View, step *Step) (total table.Chips, fixed bool) {
	switch me := v.Seat(step.Seat); step.Action.Move {
	case table.Check:
		return me.Wager, true
	case table.Call, table.BringIn:
		return v.Legal.Call, true
	case table.AllIn:
		return me.Wager + me.Stack, true
	default:
		return 0, false
	}
}

// checkShowing makes sure that only the floor exposes a card, or turns a hand up while there is betting to come.
func (a *audit) checkShowing(step *Step) *breach {
	turnedUp := a.view.Shown &^ a.before.Shown
	for _, event := range a.events {
		switch e := event.(type) {
		case table.Ruled:
			if e.Ruling.Remedy == table.ShowHand {
				turnedUp &^= e.Ruling.Seat.Set()
			}
		case table.Exposed:
			if !step.irregular() {
				return broken(SecretsKept, "%v is exposed by %q", e.Cards, step)
			}
		case table.Rewound:
			turnedUp = 0
		}
	}
	if turnedUp != 0 && a.view.Waiting == table.WaitAction {
		return broken(SecretsKept, "seats %v are turned up while seat %d is to act", turnedUp, a.view.Turn)
	}
	return nil
}

func (a *audit) checkPayouts() *breach {
	if a.view.Waiting != table.WaitNothing {
		return nil
	}
	result, err := a.hand.Result()
	if err != nil || result.Stacks != a.hand.Stacks() || result.Misdeal != a.account.Void {
		return broken(EventsComplete, "the hand is over with stacks of %v, and its result is %+v, %v", a.hand.Stacks(), result, err)
	}
	var won table.Stacks
	for _, pot := range result.Pots {
		for _, winner := range pot.Winners {
			won[winner.Seat] += winner.Amount
		}
	}
	if result.Misdeal {
		return nil
	}
	if told := a.account.Won(); won != told {
		return broken(EventsComplete, "the result pays %v, and the events %v", won[1:], told[1:])
	}
	if a.account.Directed() {
		return nil
	}
	for seat := range won.Seats().All() {
		if most := a.account.MostWinnable(seat); won[seat] > most {
			return broken(FairPayouts, "seat %d wins %d, and its wagers can win %d at most", seat, won[seat], most)
		}
	}
	due, err := a.account.Settle()
	if err != nil {
		return broken(FairPayouts, "%v", err)
	}
	if won != due {
		return broken(FairPayouts, "the seats win %v, and by the rulebook %v", won[1:], due[1:])
	}
	return nil
}
