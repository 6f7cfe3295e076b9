package floortest

import (
	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

func (c chance) showdown() rules.Showdown {
	s := rules.Showdown{Live: c.seats(everySeat, c.between(2, 6))}
	s.AllIn = c.seats(s.Live, c.below(s.Live.Len()+1))
	s.Bettors = s.Live &^ c.seats(s.AllIn, c.below(s.AllIn.Len()+1))
	s.Leader, s.Aggressor = c.seat(s.Live), pick(c, table.NoSeat, c.seat(s.Live))
	return s
}

// hand takes n cards from free.
func (c chance) hand(free *card.Set, n int) card.Set {
	var cards card.Set
	for range n {
		cards |= c.take(free).Set()
	}
	return cards
}

// studHands gives two to four seats n cards each.
func (c chance) studHands(n int) rules.StudHands {
	hands, free := rules.StudHands{Seats: c.seats(everySeat, c.between(2, 4))}, card.All
	for seat := range hands.Seats.All() {
		hands.Cards[seat] = c.hand(&free, n)
	}
	return hands
}

// The house itself refuses a seat that is not among those offered, so a law that only asks checks that.
var showdownLaws = []law{
	{topics(rules.TopicShowOrder), SoundRules, func(t *trial) { askAbout(t, t.showdown(), t.house.FirstToShow) }},
	{topics(rules.TopicTiedBoards), SoundRules, func(t *trial) { askAbout(t, t.studHands(t.between(2, 4)), t.house.BreakTie) }},
	{topics(rules.TopicStudOddChip), SoundRules, func(t *trial) { askAbout(t, t.studHands(7), t.house.NextStudOddChip) }},
	{topics(rules.TopicTabling), SoundRules, func(t *trial) { ask(t, rules.TopicTabling, t.house.TablesOutOfOrder) }},
	{topics(rules.TopicFold), SoundRules, func(t *trial) {
		f := rules.Folding{Thrown: t.oneIn(2), Unanswered: t.oneIn(2), CalledAllIn: t.oneIn(2)}
		if t.oneIn(3) {
			f = rules.Folding{CalledBet: t.oneIn(2), PartlyShown: t.oneIn(2)}
		}
		askAbout(t, f, t.house.JudgeFold)
		askAbout(t, f, t.house.ShouldShow)
	}},
	{topics(rules.TopicOddChip), SoundRules, func(t *trial) {
		split := struct {
			Winners table.SeatSet
			Button  table.Seat
		}{t.seats(everySeat, t.between(1, 4)), t.seat(everySeat)}
		ask(t, split, func() (table.Seat, error) { return t.house.NextOddChip(split.Winners, split.Button) })
	}},
	{topics(rules.TopicForcedShow), "a further all-in does not let hands stay hidden", func(t *trial) {
		fewer := t.showdown()
		more := fewer
		more.AllIn |= t.seat(fewer.Live).Set()
		t.require(!askAbout(t, fewer, t.house.MustShow) || askAbout(t, more, t.house.MustShow),
			"among seats %v, hands are turned up with seats %v all-in, and not with %v", fewer.Live, fewer.AllIn, more.AllIn)
	}},
	{topics(rules.TopicHandValue), "a hand that is announced rightly counts in full", func(t *trial) {
		ask(t, rules.TopicHandValue, t.house.MustAnnounce)
		free := card.All
		cards := t.hand(&free, 7)
		held := eval.High(cards)
		announced := pick(t.chance, held.Category(), eval.Category(t.between(int(eval.HighCard), int(eval.StraightFlush))))
		five := ask(t, cards, func() (card.Set, error) { return t.house.Plays(cards, announced) })
		t.require(announced != held.Category() || eval.High(five) == held, "%v, announced as %v, counts as %v", cards, announced, five)
	}},
	{topics(rules.TopicCharter), "a house does not borrow the article that empowers its director", func(t *trial) {
		director := ask(t, rules.TopicCharter, t.house.Charter).Director
		t.require(!askAbout(t, director, t.house.Borrows), "%s is borrowed", director)
	}},
}
