package floortest

import (
	"cmp"
	"fmt"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/chiprace"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

var raceTopics = topics(rules.TopicRaceRounding, rules.TopicRaceRescue, rules.TopicRaceWitness,
	rules.TopicRaceDeal, rules.TopicRaceOrder, rules.TopicRaceLimit)

var eventLaws = []law{
	{topics(rules.TopicButton), "the big blind never skips or repeats a player", tryButton},
	{topics(rules.TopicButton), "everybody is dealt in once the button has gone round", func(t *trial) {
		occupied := t.seats(everySeat, t.between(2, table.MaxSeats))
		lineup := rules.Lineup{Positions: occupied.Positions(t.seat(occupied))}
		occupied |= t.seat(everySeat).Set()
		for range table.MaxSeats + 1 {
			lineup = t.moveButton(lineup.Positions, occupied)
		}
		t.require(lineup.DealtIn == occupied, "of seats %v, only %v are dealt in", occupied, lineup.DealtIn)
	}},
	{topics(rules.TopicBlinds), "the blinds can be played, and do not fall as the event goes on", func(t *trial) {
		now := rules.Progress{Level: t.stakes(table.Holdem), Eliminations: t.below(100), PlayersLeft: pick(t.chance, 2, 3, 50)}
		later := now
		if now.PlayersLeft == 2 {
			now.HeadsUpHands = t.below(1000)
			later.HeadsUpHands = now.HeadsUpHands + 1
		} else {
			later.Eliminations, later.PlayersLeft = now.Eliminations+1, now.PlayersLeft-1
		}
		before, after := askAbout(t, now, t.house.Blinds), askAbout(t, later, t.house.Blinds)
		_, err := before.For(table.Holdem)
		t.require(err == nil, "at %+v: %v", now, err)
		t.require(after.BigBlind >= before.BigBlind, "the big blind is %d at %+v, and %d a hand later", before.BigBlind, now, after.BigBlind)
	}},
	{topics(rules.TopicPlacing), "players are placed alike in either order, and a larger stack never lower", func(t *trial) {
		small := rules.Bust{Stack: t.amount(1, 1000, 1)}
		large := rules.Bust{Stack: small.Stack + t.amount(0, pick[table.Chips](t.chance, 1, 1000), 1)}
		compare := func(a, b rules.Bust) int {
			return cmp.Compare(ask(t, [...]rules.Bust{a, b}, func() (int, error) { return t.house.ComparePlaces(a, b) }), 0)
		}
		ahead, behind := compare(large, small), compare(small, large)
		t.require(ahead >= 0 && behind == -ahead, "%d against %d gives %d, and the other way round %d", large.Stack, small.Stack, ahead, behind)
	}},
	{topics(rules.TopicBubble, rules.TopicBalancing), sameAnswer, func(t *trial) {
		ask(t, rules.TopicBubble, t.house.SharesBubble)
		ask(t, rules.TopicBalancing, t.house.MovesIntoSmallBlind)
	}},
	{topics(rules.TopicRaceRounding), "more odd chips never make fewer new ones", func(t *trial) {
		chip := pick[table.Chips](t.chance, 4, 5, 100)
		rounded := func(odd table.Chips) int {
			return ask(t, fmt.Sprintf("%d into chips of %d", odd, chip), func() (int, error) { return t.house.RaceChips(odd, chip) })
		}
		odd := t.amount(0, 9*chip, 1)
		less, more := rounded(odd), rounded(odd+1)
		t.require(more >= less, "in chips of %d, %d makes %d and %d makes %d", chip, odd, less, odd+1, more)
	}},
	{topics(rules.TopicRaceDeal), "more odd chips never give a worse chance", func(t *trial) {
		perChip := pick[int64](t.chance, 4, 5, 20)
		cards := func(odd int64) int64 {
			return ask(t, fmt.Sprintf("%d odd chips", odd), func() (int64, error) { return t.house.RaceCards(odd, perChip) })
		}
		odd := int64(t.between(1, int(perChip)-2))
		less, more := cards(odd), cards(odd+1)
		t.require(more == 0 || less > 0 && more >= less, "%d odd chips draw %d cards and %d draw %d, where no card is a sure chip", odd, less, odd+1, more)
	}},
	{raceTopics, "nobody is raced out, and chips move only as accounted", tryRace},
}

func (t *trial) moveButton(last table.Positions, occupied table.SeatSet) rules.Lineup {
	about := fmt.Sprintf("seats %v after %+v", occupied, last)
	return ask(t, about, func() (rules.Lineup, error) { return t.house.MoveButton(last, occupied) })
}

// tryButton moves the button through a few arrivals and exits. A newcomer may be passed over.
func tryButton(t *trial) {
	occupied := t.seats(everySeat, t.between(2, table.MaxSeats))
	last := rules.Lineup{Positions: occupied.Positions(t.seat(occupied)), DealtIn: occupied}
	for hands := t.between(1, 6); hands > 0 && t.failure == nil; hands-- {
		occupied &^= t.seats(occupied, min(t.below(3), occupied.Len()-1))
		stayed := last.DealtIn & occupied
		occupied |= t.seats(everySeat&^occupied, max(t.below(3), 2-occupied.Len()))

		next := t.moveButton(last.Positions, occupied)
		due := (stayed | next.BigBlind.Set()).After(last.BigBlind)
		t.require(next.BigBlind == due && next.BigBlind != last.BigBlind,
			"with seats %v occupied, it goes from seat %d to seat %d", occupied, last.BigBlind, next.BigBlind)
		if b := checkLineup(t.house, last.Positions, next, nil); b != nil {
			t.fail(b.property, "%s", b.cause)
		}
		last = next
	}
}

func tryRace(t *trial) {
	shuffler := card.Seeded(t.seed())
	setup := chiprace.Setup{House: t.house, Old: 1, New: pick[table.Chips](t.chance, 4, 5, 100), Deck: shuffler.Deck()}
	for seat := range t.between(1, table.MaxSeats) {
		setup.Stacks[seat+1] = t.amount(1, 3*setup.New, 1)
	}
	about := fmt.Sprintf("stacks %v raced into chips of %d", setup.Stacks[1:1+setup.Stacks.Seats().Len()], setup.New)
	account := ask(t, about, func() (chiprace.Account, error) { return chiprace.Run(setup) })
	for _, p := range account.Players {
		t.require(p.After > 0 && p.After%setup.New == 0 && p.Before-p.After < setup.New, "%s: seat %d is left with %d", about, p.Seat, p.After)
	}
	moved := account.Stacks().Total() - setup.Stacks.Total()
	accounted := table.Chips(account.Pool+account.Added)*setup.New - account.OddTotal
	t.require(moved == accounted && accounted == account.Change, "%s: the total moves by %d, and the account is %+v", about, moved, account)
}
