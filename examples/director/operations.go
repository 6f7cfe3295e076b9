package main

import (
	"cmp"
	"errors"
	"os"
	"slices"
	"time"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/journal"
)

// These functions turn what a director wants into a command for the journal.
// They read no typed text, print nothing and change nothing, so any front end can use them.

// withdrawal refunds a no-show, and sends home a player who has played.
func withdrawal(event *journal.Journal, at time.Time, id tournament.PlayerID) tournament.Command {
	_, err := event.Clone().Apply(at, tournament.Withdraw{Player: id})
	if refused := (*tournament.RefusedError)(nil); errors.As(err, &refused) && refused.Reason == tournament.HasPlayed {
		return tournament.Retire{Player: id}
	}
	return tournament.Withdraw{Player: id}
}

// playersLeft returns those who are still in, from the largest stack down.
func playersLeft(event *journal.Journal) []tournament.Player {
	return slices.DeleteFunc(event.Standings(), func(p tournament.Player) bool { return p.Place != 0 })
}

// bonusForAll gives chips to everybody who is still in.
func bonusForAll(event *journal.Journal, chips table.Chips) (bonus tournament.AddChips) {
	for _, p := range playersLeft(event) {
		bonus.Stacks = append(bonus.Stacks, tournament.Stack{Player: p.ID, Chips: chips})
	}
	return bonus
}

// correction brings the chips in play to a total, and leaves the counts as they are.
func correction(event *journal.Journal, total table.Chips) tournament.AddChips {
	return tournament.AddChips{Stacks: []tournament.Stack{{Chips: total - event.Ledger().InPlay()}}}
}

// newLevel replaces the stakes of the level of that number, and its length unless that is zero.
// The number after the last adds a level.
func newLevel(event *journal.Journal, number int, stakes table.Stakes, length time.Duration) (tournament.Amend, error) {
	levels := event.Config().Levels
	numbers := levelNumbers(levels)
	if last := len(levels) - 1; number == numbers[last]+1 {
		added := levels[last]
		if added.Duration == 0 && added.Hands+added.Eliminations == 0 { // it could not end, and now must
			levels[last].Duration = length
		}
		added.Race = 0
		levels, numbers = append(levels, added), append(numbers, number)
	}
	index := slices.Index(numbers, number)
	if index < 0 || number == 0 {
		return tournament.Amend{}, lang.Errorf("there is no level %d", number)
	}
	stakes.Limit = levels[index].Stakes.Limit
	levels[index].Stakes, levels[index].Duration = stakes, cmp.Or(length, levels[index].Duration)
	return tournament.Amend{Levels: levels}, nil
}

// newLengths gives every level that has not begun one length. Breaks keep theirs.
func newLengths(event *journal.Journal, at time.Time, length time.Duration) tournament.Amend {
	levels, clock := event.Config().Levels, event.Clock(at)
	for i := range levels {
		if !levels[i].Break && (i > clock.Index || !clock.Started) {
			levels[i].Duration = length
		}
	}
	return tournament.Amend{Levels: levels}
}

// qualifiersOf reads the journal of a bagged flight.
func qualifiersOf(path string) (_ tournament.Qualify, err error) {
	if _, err := os.Stat(path); err != nil { // opening it would create it
		return tournament.Qualify{}, err
	}
	file, err := journal.OpenFile(path)
	if err != nil {
		return tournament.Qualify{}, err
	}
	defer func() { err = cmp.Or(err, file.Close()) }()
	flight, err := journal.Reopen(file)
	if err != nil {
		return tournament.Qualify{}, err
	}
	return flight.Qualifiers()
}

// offer works a deal out from the last counts. The tournament wants those
// exact, and chips counted by hand seldom are, so a copy of it is made to agree with them.
func offer(event *journal.Journal, at time.Time, method tournament.DealMethod, keep tournament.Money) (tournament.Offer, error) {
	prizes := event.Prizes()
	switch gap := prizes.For(1) - prizes.For(2); { // the tournament would say these in cents
	case keep > gap && method != tournament.Evenly:
		return tournament.Offer{}, lang.Errorf("{director}at most %s can be kept for the winner, which is the first prize less the second", amount(gap))
	case keep > prizes.For(1):
		return tournament.Offer{}, lang.Errorf("%s is more than the first prize, %s", amount(keep), amount(prizes.For(1)))
	}
	trial := event.Clone()
	if ledger := event.Ledger(); ledger.Uncounted != 0 {
		_, _ = trial.Apply(at, correction(event, ledger.InPlay()-ledger.Uncounted)) // if that fails, Offer says why
	}
	return trial.Offer(method, keep)
}

// checkCounts refuses counts too far from the chips in play to be up to date.
func checkCounts(ledger tournament.Ledger) error {
	const toleranceOneIn = 50
	if max(ledger.Uncounted, -ledger.Uncounted) <= ledger.InPlay()/toleranceOneIn {
		return nil
	}
	return lang.Errorf(`the counts come to %s, and %s chips are in play: "count" every stack first`,
		grouped(ledger.InPlay()-ledger.Uncounted), grouped(ledger.InPlay()))
}

// typedDeal checks that shares, with what is kept for the winner, come to the prizes left.
func typedDeal(event *journal.Journal, shares []tournament.Share, keep tournament.Money) (tournament.Agree, error) {
	prizes, total := event.Prizes(), keep
	for _, share := range shares {
		total += min(share.Amount, tournament.MaxMoney)
	}
	left := len(playersLeft(event))
	switch atStake := prizes[:min(len(prizes), left)].Total(); {
	case len(shares) != left: // the tournament says so
	case total < atStake && keep == 0:
		return tournament.Agree{}, lang.Errorf(`the deal comes to %s, and the prizes left to %s: to play on for the rest, add "keep %s"`,
			amount(total), amount(atStake), amount(atStake-total))
	case total != atStake:
		return tournament.Agree{}, lang.Errorf("{director}the deal comes to %s, and the prizes left to %s", amount(total), amount(atStake))
	}
	return tournament.Agree{Shares: shares, Keep: keep}, nil
}

// amount is money in a message.
func amount(cents tournament.Money) lang.Text {
	return lang.Each(func(l lang.Language) string { return words{l}.money(cents) })
}

// grouped is chips in a message.
func grouped(chips table.Chips) lang.Text {
	return lang.Each(func(l lang.Language) string { return words{l}.chips(chips) })
}

// countDue says what a race is waiting for.
func countDue(ledger tournament.Ledger) error {
	counted := ledger.InPlay() - ledger.Uncounted
	return lang.Errorf(`a race is due, but the counts come to %s, and %s chips are in play: "count" every stack of a table, or if all are right type "chips %d". If you count only odd chips, type "race TABLE anyway"`,
		grouped(counted), grouped(ledger.InPlay()), counted)
}
