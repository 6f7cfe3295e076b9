package floortest

import (
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

var gameLaws = []law{
	{topics(rules.TopicRestriction), SoundRules, func(t *trial) {
		choice := rules.Choice{Betting: t.betting(), Seat: t.seat(everySeat), Street: table.Street(t.between(int(table.Preflop), int(table.River)))}
		choice.Stakes = table.Stakes{BigBlind: choice.MinBet, SmallBet: choice.MinBet, Chip: 1}
		choice.Stack = choice.ToMatch + t.amount(1, 100*choice.MinBet, 1)
		choice.Paid = choice.Wager + t.amount(0, 100*choice.MinBet, 1)
		choice.Pot, choice.Acted = 2*choice.Paid+choice.ToMatch, t.oneIn(2)
		askAbout(t, choice, t.house.Restrict)
	}},
	{topics(rules.TopicButtonBlind), sameAnswer, func(t *trial) {
		stakes := t.stakes(table.ShortDeck)
		ask(t, stakes, func() (bool, error) { return t.house.ButtonPosts(table.ShortDeck, stakes) })
		ask(t, rules.TopicButtonBlind, t.house.RaiseDoublesAnte)
	}},
	{topics(rules.TopicHalfBet, rules.TopicPotLimitAntes, rules.TopicTwoWayTie, rules.TopicOpenPair, rules.TopicShortDeckOrder), sameAnswer, func(t *trial) {
		ask(t, rules.TopicHalfBet, t.house.CompletesHalfBet)
		ask(t, rules.TopicPotLimitAntes, t.house.CountsAntesPreflop)
		ask(t, rules.TopicTwoWayTie, t.house.SplitsWholePot)
		ask(t, rules.TopicOpenPair, t.house.OpenPairAllowsBigBet)
		ask(t, rules.TopicShortDeckOrder, t.house.TripsBeatStraight)
	}},
}
