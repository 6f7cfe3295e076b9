package script

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
)

// expectation holds if what it wants is among what is found. Both are spelt
// as the script spells them, so a failure shows the expectation that would hold.
type expectation struct {
	want string
	find func(*Session) []string
}

func (e expectation) run(s *Session) error {
	found := e.find(s)
	if slices.ContainsFunc(found, func(each string) bool { return strings.EqualFold(each, e.want) }) {
		return nil
	}
	if len(found) == 0 {
		return unmetf("found no ruling")
	}
	return unmetf("found %s", strings.Join(found, ", "))
}

// fact returns the expectation that "name value" is so of the session.
func fact(name, want string, find func(*Session) string) expectation {
	return expectation{join(name, want), func(s *Session) []string { return []string{join(name, find(s))} }}
}

// ofHand returns the expectation that find gives want for the last hand begun.
func ofHand(want string, find func(*table.View) string) expectation {
	return expectation{want, func(s *Session) []string {
		var view table.View
		if hand := s.hand(); hand != nil {
			view = hand.OpenView()
		}
		return []string{find(&view)}
	}}
}

// viewed returns the expectation that "name value" is so of the last hand begun.
func viewed(name, want string, find func(*table.View) string) expectation {
	return ofHand(join(name, want), func(v *table.View) string { return join(name, find(v)) })
}

// ruled returns the expectation that "name value" is so of one of the last command's rulings.
func ruled(name, want string, find func(table.Ruling) string) expectation {
	return expectation{join(name, want), func(s *Session) (found []string) {
		for _, ruling := range s.said.rulings {
			found = append(found, join(name, find(ruling)))
		}
		return found
	}}
}

func (p *parser) expectTurn() command {
	return viewed("turn", p.seatOrNone().Set().String(), func(v *table.View) string { return v.Turn.Set().String() })
}

func (p *parser) expectCall() command    { return ofHand("call "+printed(p.amount()), toCall) }
func (p *parser) expectBringIn() command { return ofHand("bring-in "+printed(p.amount()), toCall) }
func (*parser) expectCheck() command     { return ofHand("check", toCall) }

func toCall(v *table.View) string {
	own := v.Seat(v.Turn)
	switch {
	case v.Waiting != table.WaitAction:
		return "nobody to bet"
	case v.Legal.Can(table.BringIn):
		return "bring-in " + printed(v.Legal.Call)
	case v.Legal.Can(table.Call):
		return "call " + printed(v.Legal.Call)
	case v.Legal.Can(table.Check), v.ToMatch <= own.Wager:
		return "check"
	}
	return "call " + printed(min(v.ToMatch, own.Wager+own.Stack)) // they are bound to raise
}

func (p *parser) expectRaise() command {
	want := noneWord.String()
	if !p.accept(noneWord) {
		want = fmt.Sprint(p.amount(), p.amount())
	}
	return viewed("raise", want, func(v *table.View) string {
		if !v.Legal.Can(table.Raise) {
			return noneWord.String()
		}
		return fmt.Sprint(v.Legal.MinRaise, v.Legal.MaxRaise)
	})
}

func (p *parser) expectWager() command {
	seat := p.seat()
	return viewed("wager "+printed(seat), printed(p.amount()), func(v *table.View) string { return printed(v.Seat(seat).Wager) })
}

func (p *parser) expectPot() command {
	return viewed("pot", printed(p.amount()), func(v *table.View) string { return printed(v.Pot) })
}

func (p *parser) expectStacks() command {
	return fact("stacks", spellStacks(p.stackList()), func(s *Session) string { return spellStacks(s.Stacks()) })
}

func (p *parser) expectStreet() command {
	return viewed("street", streets.read(p).String(), func(v *table.View) string { return v.Street.String() })
}

var waits = options[table.Wait]{
	{word("cards"), table.WaitCards},
	{word("action"), table.WaitAction},
	{word("show"), table.WaitShow},
	{word("reveal"), table.WaitReveal},
	{word("nothing"), table.WaitNothing},
}

func (p *parser) expectWaiting() command {
	return viewed("waiting", waits.read(p).String(), func(v *table.View) string { return v.Waiting.String() })
}

func (p *parser) expectLive() command {
	return viewed("live", p.seats().String(), func(v *table.View) string { return v.Live.String() })
}

func (p *parser) expectShown() command {
	return viewed("shown", p.seats().String(), func(v *table.View) string { return v.Shown.String() })
}

// inAnyOrder spells cards so that the order of the first n makes no difference.
func inAnyOrder(cards card.List, n int) string {
	cards = slices.Clone(cards)
	slices.SortFunc(cards[:min(n, len(cards))], func(a, b card.Card) int {
		return cmp.Or(cmp.Compare(b.Rank(), a.Rank()), cmp.Compare(b, a))
	})
	return spellCards(cards)
}

func (p *parser) expectBoard() command {
	const flop = 3
	return viewed("board", inAnyOrder(p.lastCards(), flop), func(v *table.View) string { return inAnyOrder(v.Board, flop) })
}

func (p *parser) expectCards() command {
	seat := p.seat()
	return viewed("cards "+printed(seat), inAnyOrder(p.lastCards(), card.DeckSize), func(v *table.View) string {
		return inAnyOrder(v.Seat(seat).Cards, card.DeckSize)
	})
}

func (p *parser) expectUp() command {
	seat := p.seat()
	return viewed("up "+printed(seat), inAnyOrder(p.lastCards(), card.DeckSize), func(v *table.View) string {
		return inAnyOrder(v.Seat(seat).Up.List(), card.DeckSize)
	})
}

func (p *parser) expectPositions() command {
	return viewed("positions", spellPositions(p.positions()), func(v *table.View) string {
		v.Positions.SmallBlind = v.Seat(v.Positions.SmallBlind).Seat // nobody, if the seat is not dealt in
		return spellPositions(v.Positions)
	})
}

func (p *parser) expectBlinds() command {
	return viewed("blinds", fmt.Sprint(p.pair()), func(v *table.View) string { return fmt.Sprint(v.Stakes.SmallBlind, v.Stakes.BigBlind) })
}

func (p *parser) expectPlace() command {
	seat, place := p.seat(), 0
	if !p.accept(noneWord) {
		place = p.number()
	}
	return fact("place "+printed(seat), spellPlace(place), func(s *Session) string { return spellPlace(s.table.Place(seat)) })
}

func spellPlace(place int) string {
	if place == 0 {
		return noneWord.String()
	}
	return printed(place)
}

func (p *parser) expectMisses() command {
	seat := p.seat()
	return fact("misses "+printed(seat), printed(p.number()), func(s *Session) string { return printed(s.table.Misses(seat)) })
}

func (p *parser) expectCites() command {
	if p.done() {
		p.want("an article, such as P4 or TDA45")
	}
	want := "cites " + plain(p.next())
	return expectation{want, func(s *Session) (found []string) {
		for _, article := range s.said.articles {
			found = append(found, "cites "+string(article))
		}
		return found
	}}
}

// expectRemedy compares as much as is written: the remedy or the move alone, or with all its particulars.
func (p *parser) expectRemedy() command {
	if _, rest := cutToken(p.rest); rest != "" {
		return ruled("remedy", spellOutcome(p.outcome(p.remedy())), func(r table.Ruling) string { return spellOutcome(r.Outcome) })
	}
	want := p.remedy().String()
	move, isMove := moves.accept(p)
	if isMove {
		want = move.String()
	}
	return ruled("remedy", want, func(r table.Ruling) string {
		if isMove && r.Remedy == table.TakeAction {
			return r.Action.Move.String()
		}
		return r.Remedy.String()
	})
}

func (*parser) expectDenied() command {
	return ruled("remedy", table.Deny.String(), func(r table.Ruling) string { return r.Remedy.String() })
}

func (p *parser) expectOwed() command {
	return ruled("owed", printed(p.amount()), func(r table.Ruling) string { return printed(r.Owed) })
}

func (p *parser) expectReturned() command {
	return ruled("returned", printed(p.amount()), func(r table.Ruling) string { return printed(r.Returned) })
}

func (p *parser) expectForfeited() command {
	return ruled("forfeited", printed(p.amount()), func(r table.Ruling) string { return printed(r.Forfeited) })
}

// whether returns the expectation that some ruling of the last command has a mark, or after "none" that none has.
func (p *parser) whether(name string, marked func(table.Ruling) bool) expectation {
	want := ""
	if p.accept(noneWord) {
		want = noneWord.String()
	}
	return fact(name, want, func(s *Session) string {
		if slices.ContainsFunc(s.said.rulings, marked) {
			return ""
		}
		return noneWord.String()
	})
}

func (p *parser) expectRuling() command {
	return p.whether("ruling", func(table.Ruling) bool { return true })
}

func (p *parser) expectFallback() command {
	return p.whether("fallback", func(r table.Ruling) bool { return r.Fallback })
}

func (p *parser) expectReferral() command {
	if p.done() || noneWord.is(p.peek()) {
		return p.whether("referral", func(r table.Ruling) bool { return len(r.Referral) > 0 })
	}
	want := []table.Outcome{p.outcome(p.remedy())}
	for p.accept(orWord) {
		want = append(want, p.outcome(p.remedy()))
	}
	return ruled("referral", spellReferral(want), func(r table.Ruling) string { return spellReferral(r.Referral) })
}

func spellReferral(options []table.Outcome) string {
	var each []string
	for _, option := range options {
		each = append(each, spellOutcome(option))
	}
	return cmp.Or(strings.Join(each, " or "), noneWord.String())
}
